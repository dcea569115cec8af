//! The one statement of who has won a recorded game, resignations included.

use super::Record;
use crate::core::rules::{Outcome, Seat, SeatSet};

impl Record {
    /// The players from first to last as things stand, partners together. Those who gave up come last, and the
    /// earliest of them last of all.
    ///
    /// ```
    /// use pegstar::core::record::Record;
    /// use pegstar::core::rules::Seat;
    ///
    /// let mut record = Record::read(b"position start\no11-m11")?;
    /// assert_eq!(record.standings(), [Seat::BOTTOM.into(), Seat::TOP.into()]);
    /// record.resigned = Some(Seat::BOTTOM);
    /// assert_eq!(record.standings(), [Seat::TOP.into(), Seat::BOTTOM.into()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn standings(&self) -> Vec<SeatSet> {
        let mut standings = self.contenders();
        standings.extend(self.forfeits().into_iter().rev());
        standings
    }

    /// Who has won. Nobody has while the game goes on, after a draw, or in a solitaire that did not get home.
    pub fn winners(&self) -> SeatSet {
        if !self.is_over() || self.game.outcome() == Some(Outcome::Draw) {
            return SeatSet::EMPTY;
        }
        self.contenders().first().copied().unwrap_or_default()
    }

    /// The people who gave up, earliest first, each by one of their seats. Stopping a game after one's own finish is
    /// not giving up.
    pub fn quitters(&self) -> Vec<Seat> {
        self.seats_given_up().into_iter().filter_map(SeatSet::first).collect()
    }

    /// The seats that each of those people had.
    fn seats_given_up(&self) -> Vec<SeatSet> {
        let racing = self.game.position().racing();
        let last = self.resigned.filter(|&seat| racing.contains(seat) && self.game.outcome().is_none());
        let last = last.into_iter().flat_map(|seat| self.seats_with(seat).iter());
        let mut people: Vec<SeatSet> = Vec::new();
        for seat in self.leavers.iter().map(|leaver| leaver.seat).chain(last) {
            match people.iter_mut().find(|person| (**person - self.seats_with(seat)).is_empty()) {
                Some(person) => *person = person.with(seat),
                None => people.push(seat.into()),
            }
        }
        people
    }

    /// The sides from first to last, without those who gave up.
    pub(crate) fn contenders(&self) -> Vec<SeatSet> {
        let mut sides = self.game.ranking();
        for forfeit in self.forfeits() {
            sides.iter_mut().for_each(|side| *side = *side - forfeit);
        }
        sides.retain(|side| !side.is_empty());
        sides
    }

    /// The seats that each quitter gave up for.
    fn forfeits(&self) -> Vec<SeatSet> {
        let forfeit = |person: SeatSet| person.iter().flat_map(|seat| self.forfeited_with(seat).iter()).collect();
        self.seats_given_up().into_iter().map(forfeit).collect()
    }

    /// A seat that is given up, with its partner if that is a computer. A person speaks for no other.
    pub(super) fn forfeited_with(&self, given_up: Seat) -> SeatSet {
        let is_computer = |seat| self.player(seat).is_some_and(|player| !player.is_person());
        self.game.start().rules().side(given_up).iter().filter(|&seat| seat == given_up || is_computer(seat)).collect()
    }
}
