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

    /// The people who gave up, earliest first. Stopping a game after one's own finish is not giving up.
    pub fn quitters(&self) -> Vec<Seat> {
        let racing = self.game.position().racing();
        let last = self.resigned.filter(|&seat| racing.contains(seat) && self.game.outcome().is_none());
        self.leavers.iter().map(|leaver| leaver.seat).chain(last).collect()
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

    /// The seats that each quitter gave up for: their own and a computer partner's. A person speaks for no other.
    fn forfeits(&self) -> Vec<SeatSet> {
        let rules = self.game.start().rules();
        let is_computer = |seat| self.player(seat).is_some_and(|player| !player.is_person());
        let forfeit =
            |quitter| rules.side(quitter).iter().filter(|&seat| seat == quitter || is_computer(seat)).collect();
        self.quitters().into_iter().map(forfeit).collect()
    }
}
