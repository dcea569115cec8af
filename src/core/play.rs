//! A game in progress. Its whole state is its [`Record`], which takes an [`Action`] and answers with [`Event`]s.
//! Screens, sounds and storage react to those.
//!
//! ```
//! use pegstar::core::play::{Action, Event};
//! use pegstar::core::record::Record;
//! use pegstar::core::rules::{Position, Seat};
//!
//! let start: Position = "start".parse()?;
//! let mut record = Record::from(start);
//! record.apply(Action::Move(start.read_route("o11-m11")?.ends()))?;
//! assert_eq!(record.apply(Action::Resign(Seat::TOP))?, [Event::Ended]);
//! assert_eq!(record.winners(), Seat::BOTTOM.into());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::ai::Level;
pub use super::record::Mover;
use super::record::{Departure, Leaver, MAX_MOVES, Record};
use super::rules::{IllegalMove, Move, Position, Route, Seat, SeatSet};

/// Who moves the pegs of a person who has left. It cannot win, and getting home does not end the game.
pub const STAND_IN: Level = Level::Easy;

/// Something that is done to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The seat to move plays this.
    Move(Move),
    /// The latest move of a person is taken back, with the computers' answers to it.
    Undo,
    /// What was taken back is played again, up to a person's next turn.
    Redo,
    /// A person has seen what the engine thinks.
    TakeHelp,
    /// The person in this seat gives up, with all their seats, or stops a game in which they have finished and only
    /// computers still race.
    Resign(Seat),
}

/// Something that has happened in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// This seat played this move.
    Moved(Seat, Route),
    /// These seats had no move, and lost their turn.
    Skipped(SeatSet),
    /// Moves were taken back.
    TookBack,
    /// This person gave up, and the others play on.
    Left(Seat),
    /// The game is over.
    Ended,
}

/// Why an action or an edit changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("no move has been taken back")]
    NothingToRedo,
    #[error("seat {0} has no game to give up")]
    CannotResign(Seat),
    #[error("a record holds at most {MAX_MOVES} moves")]
    Full,
    #[error("the record has no such move")]
    NoSuchNode,
    #[error("a move of the game as played cannot be deleted")]
    Played,
    #[error("a drawing lies off the board")]
    OffBoard,
}

impl Record {
    /// Who makes a seat's moves now, if it is in play.
    pub fn mover_of(&self, seat: Seat) -> Option<Mover> {
        let has_left = self.leavers.iter().any(|leaver| leaver.seat == seat);
        let player = self.player(seat)?;
        Some(if has_left && player.is_person() { Mover::Computer(STAND_IN) } else { player.mover })
    }

    /// Who must move next, unless the game is over.
    pub fn next_mover(&self) -> Option<Mover> {
        self.mover_of(self.game.position().to_move()).filter(|_| !self.is_over())
    }

    /// The seats that people move.
    pub fn people(&self) -> SeatSet {
        self.game.start().seats().iter().filter(|&seat| self.mover_of(seat) == Some(Mover::Person)).collect()
    }

    /// The seats that may resign: the people who still race or, once they have all finished, any of them.
    pub fn resigners(&self) -> SeatSet {
        if self.is_over() {
            return SeatSet::EMPTY;
        }
        let racing = self.racing_people();
        if racing.is_empty() { self.people() } else { racing }
    }

    /// Whether the game would go on if this person gave up: somebody is left to play it, with a rival to race.
    pub fn goes_on_without(&self, seat: Seat) -> bool {
        let mut without = self.clone();
        without.leavers = self.leavers_with(seat);
        let racing = self.game.position().racing();
        let rivals = without.contenders().into_iter().filter(|&side| (side - racing).is_empty());
        !without.racing_people().is_empty() && rivals.count() > 1
    }

    /// How many moves would be left after [`Action::Undo`], if it is possible. It never goes back past a resignation.
    pub fn undo_point(&self) -> Option<usize> {
        self.take_back_point(self.people())
    }

    /// The moves that would be left if the latest by one of `seats` were taken back. Nothing is taken back past
    /// somebody's leaving, or after the end.
    pub fn take_back_point(&self, seats: SeatSet) -> Option<usize> {
        let earliest = self.leavers.last().map_or(0, |leaver| leaver.ply);
        (earliest..self.game.routes().len())
            .rfind(|&ply| seats.contains(self.game.mover(ply)))
            .filter(|_| !self.is_over())
    }

    /// Whether [`Action::Redo`] is possible.
    pub fn can_redo(&self) -> bool {
        self.continuation().is_some() && self.next_mover() == Some(Mover::Person)
    }

    /// Whether one more move would pass a record's limit.
    pub fn is_full(&self) -> bool {
        self.move_count() >= MAX_MOVES
    }

    /// Carries out an action, and says what happened.
    ///
    /// # Errors
    /// If the action is not possible now, and then nothing changes.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let mut events = match action {
            Action::Resign(seat) => return self.depart(seat, Departure::Resigned),
            _ if self.is_over() => return Err(IllegalMove::GameOver.into()),
            Action::Move(_) if self.is_full() => return Err(Refusal::Full),
            Action::Move(chosen) => self.play(self.game.position().route(chosen)?)?,
            Action::Undo => self.undo()?,
            Action::Redo => self.redo()?,
            Action::TakeHelp => {
                self.assisted = true;
                Vec::new()
            }
        };
        if self.is_over() {
            events.push(Event::Ended);
        }
        Ok(events)
    }

    /// [`Action::Resign`] with its reason. For [`Departure::Replaced`] only the reason is noted, and the caller gives
    /// the seats to a computer. Doing it again for a person's other colour changes nothing.
    ///
    /// ```
    /// use pegstar::core::record::{Departure, Record};
    /// use pegstar::core::rules::Seat;
    ///
    /// let mut record = Record::read(b"position start")?;
    /// record.depart(Seat::TOP, Departure::OutOfTime)?;
    /// assert_eq!((record.winners(), record.departure(Seat::TOP)), (Seat::BOTTOM.into(), Some(Departure::OutOfTime)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over or this person has none to give up, and then nothing changes.
    pub fn depart(&mut self, seat: Seat, why: Departure) -> Result<Vec<Event>, Refusal> {
        let seats = self.seats_with(seat);
        if seats.len() > 1 && seats.iter().all(|seat| self.departure(seat).is_some()) {
            return Ok(Vec::new());
        }
        if self.is_over() {
            return Err(IllegalMove::GameOver.into());
        }
        let events = if why == Departure::Replaced && self.player(seat).is_some() {
            Vec::new()
        } else if !seats.iter().any(|seat| self.resigners().contains(seat)) {
            return Err(Refusal::CannotResign(seat));
        } else if self.goes_on_without(seat) {
            self.set_leavers(self.leavers_with(seat));
            vec![Event::Left(seat)]
        } else {
            self.resigned = Some(seat);
            vec![Event::Ended]
        };
        seats.iter().for_each(|seat| self.set_reason(seat, why));
        Ok(events)
    }

    /// The leavers, were the person in this seat to leave now.
    fn leavers_with(&self, seat: Seat) -> Vec<Leaver> {
        let leaving = self.seats_with(seat) - self.leavers.iter().map(|leaver| leaver.seat).collect();
        let ply = self.game.routes().len();
        self.leavers.iter().copied().chain(leaving.iter().map(|seat| Leaver { seat, ply })).collect()
    }

    pub(crate) fn move_count(&self) -> usize {
        let in_side_lines = self.tree().move_count() - self.tree().ply(self.played());
        self.game.routes().len() + in_side_lines
    }

    fn racing_people(&self) -> SeatSet {
        let racing = self.game.position().racing();
        self.people().iter().filter(|&seat| racing.contains(seat)).collect()
    }

    fn play(&mut self, route: Route) -> Result<Vec<Event>, Refusal> {
        let seat = self.game.position().to_move();
        self.advance(&route)?;
        let mut events = vec![Event::Moved(seat, route)];
        let skipped = skipped_since(seat, self.game.position());
        if !skipped.is_empty() && !self.is_over() {
            events.push(Event::Skipped(skipped));
        }
        Ok(events)
    }

    fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        let ply = self.undo_point().ok_or(Refusal::NothingToUndo)?;
        self.take_back(ply);
        self.assisted = true;
        Ok(vec![Event::TookBack])
    }

    fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        let routes = self.continuation().filter(|_| self.can_redo()).ok_or(Refusal::NothingToRedo)?;
        let mut events = Vec::new();
        for route in routes {
            events.extend(self.play(route)?);
            if self.next_mover().is_none_or(|mover| mover == Mover::Person) {
                break;
            }
        }
        Ok(events)
    }
}

/// The seats between the last mover and the next that wanted to move, and could not.
fn skipped_since(mover: Seat, now: &Position) -> SeatSet {
    let mut skipped = SeatSet::EMPTY;
    let mut seat = now.seats().after(mover);
    while seat != now.to_move() {
        if now.racing().contains(seat) && !now.all_home(seat) {
            skipped = skipped.with(seat);
        }
        seat = now.seats().after(seat);
    }
    skipped
}
