//! A game whose moves travel as links. Each link is the whole game, so a lost one costs nothing.

use super::random_bytes;
use crate::core::play::{Action, Event, Mover, Refusal};
use crate::core::record::{Record, Turn};
use crate::core::rules::{Seat, SeatSet};

#[derive(Clone, Debug, PartialEq)]
pub struct LinkGame {
    /// The same on every device.
    pub number: u64,
    /// The seats that are played on this device.
    pub seats: SeatSet,
    pub record: Record,
    /// Whether something has happened here that no link has told the others.
    pub unsent: bool,
    /// How many of the moves the others may know. Only later ones can be taken back.
    pub shared_plies: usize,
}

/// What a link means for the game as this device knows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    News,
    /// The game stands exactly there.
    Same,
    /// The game has gone on since, by so many moves.
    Old {
        moves: usize,
    },
    /// It goes on from here, but plays for this device's own seats too.
    PlaysForYou,
    /// The two agree on the first `plies` moves only.
    Differs {
        plies: usize,
    },
    /// Its start or its players are not this game's.
    Unrelated,
}

/// Whether everything that has happened in `earlier` has happened in `later`.
fn leads_to(earlier: &Record, later: &Record) -> bool {
    let plies = earlier.game.routes().len();
    let same_end = later.game.routes().len() == plies && later.resigned == earlier.resigned;
    earlier.game.shared_plies(&later.game) == plies
        && later.leavers.starts_with(&earlier.leavers)
        && (same_end || !earlier.is_over())
}

/// Whether `ended` is `other` as it stood when somebody resigned, who had yet to see the others' latest moves.
fn resignation_crosses(ended: &Record, other: &Record) -> bool {
    let plies = ended.game.routes().len();
    let mut later_movers = (plies..other.game.routes().len()).map(|ply| other.game.mover(ply));
    ended.resigned.is_some_and(|resigner| later_movers.all(|mover| mover != resigner))
        && ended.game.shared_plies(&other.game) == plies
        && ended.leavers == other.leavers
        && !other.is_over()
}

/// The seats of whoever sits at `seat`: with pairs, one named person may have both.
fn seats_of_person(record: &Record, seat: Seat) -> SeatSet {
    let name = record.player(seat).map(|player| &player.name).filter(|name| !name.is_empty());
    let side = record.game.start().rules().side(seat);
    let is_theirs = |&other: &Seat| other == seat || record.player(other).map(|player| &player.name) == name;
    side.iter().filter(is_theirs).collect()
}

impl LinkGame {
    /// A game that begins on this device, which has the first person's seats.
    pub fn new(record: Record) -> Self {
        let number = u64::from_le_bytes(random_bytes());
        let seats = record.people().first().map(|seat| seats_of_person(&record, seat)).unwrap_or_default();
        Self { number, seats, record, unsent: true, shared_plies: 0 }
    }

    /// The same table again. Its number follows from this one's, so two people who both ask get one game.
    pub fn rematch(&self) -> Self {
        let record = self.record.same_players_at(*self.record.game.start());
        Self { number: self.number.wrapping_add(1), seats: self.seats, ..Self::new(record) }
    }

    /// Who the receiver of a link may be, beginning with the person to move.
    pub fn receivers(turn: &Turn) -> Vec<SeatSet> {
        let players = turn.record.players.iter().filter(|player| player.is_person());
        let mut seats: Vec<_> = players.map(|player| player.seat).filter(|&seat| !turn.sender.contains(seat)).collect();
        seats.sort_by_key(|&seat| seat != turn.record.game.position().to_move());
        let mut people = Vec::new();
        for person in seats.into_iter().map(|seat| seats_of_person(&turn.record, seat)) {
            if !people.contains(&person) {
                people.push(person);
            }
        }
        people
    }

    /// A game that this device first hears of by a link.
    pub fn received(turn: Turn, seats: SeatSet) -> Self {
        let shared_plies = turn.record.game.routes().len();
        Self { number: turn.game, seats, record: turn.record, unsent: false, shared_plies }
    }

    pub fn is_own_turn(&self) -> bool {
        self.record.next_mover() == Some(Mover::Person) && self.seats.contains(self.record.game.position().to_move())
    }

    /// Whether there is news to send, and nothing more to do here first. Computers move on the sender's device.
    pub fn is_ready_to_send(&self) -> bool {
        self.unsent && !self.is_own_turn() && self.record.next_mover().is_none_or(|mover| mover == Mover::Person)
    }

    /// Whether what waits to be sent is an invitation or a resignation, and no move of the person's.
    pub fn has_only_news_to_send(&self) -> bool {
        self.is_ready_to_send() && self.undo_point().is_none()
    }

    /// Whether the resignation, or the last move by a person, was made on this device.
    pub fn has_ended_here(&self) -> bool {
        let game = &self.record.game;
        let last_person =
            (0..game.routes().len()).map(|ply| game.mover(ply)).rfind(|&seat| self.record.people().contains(seat));
        self.record.resigned.or(last_person).is_some_and(|seat| self.seats.contains(seat))
    }

    /// # Errors
    /// If the action is not possible now, and then nothing changes.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = self.record.apply(action)?;
        self.unsent = true;
        Ok(events)
    }

    /// The person's latest move, unless it has been sent.
    pub fn undo_point(&self) -> Option<usize> {
        let is_own = |&ply: &usize| self.seats.contains(self.record.game.mover(ply));
        self.record.undo_point().filter(|&ply| ply >= self.shared_plies).filter(is_own)
    }

    pub fn undo(&mut self) {
        if let Some(ply) = self.undo_point() {
            self.record.truncate(ply);
        }
    }

    /// What a link says: the game, without the notes that were made on it here.
    pub fn turn(&self) -> Turn {
        let mut record = self.record.clone();
        record.side_lines.clear();
        record.comments.clear();
        Turn::new(self.number, self.seats, record)
    }

    pub fn mark_sent(&mut self) {
        self.unsent = false;
        self.shared_plies = self.record.game.routes().len();
    }

    pub fn compare(&self, theirs: &Record) -> Arrival {
        let own = &self.record;
        if own.game.start() != theirs.game.start() || own.players != theirs.players {
            return Arrival::Unrelated;
        }
        let plies = own.game.routes().len();
        match (leads_to(own, theirs) || resignation_crosses(theirs, own), leads_to(theirs, own)) {
            (true, true) => Arrival::Same,
            (false, true) => Arrival::Old { moves: plies - theirs.game.routes().len() },
            (false, false) if resignation_crosses(own, theirs) => Arrival::Old { moves: 0 },
            (false, false) => Arrival::Differs { plies: own.game.shared_plies(&theirs.game) },
            (true, false) => {
                let playing = self.seats - (self.seats - own.people());
                let mut movers = (plies..theirs.game.routes().len()).map(|ply| theirs.game.mover(ply));
                let acts = |seat| playing.contains(seat);
                if movers.any(acts) || theirs.quitters().into_iter().any(acts) {
                    Arrival::PlaysForYou
                } else {
                    Arrival::News
                }
            }
        }
    }

    /// Makes a link's game the game. Moves that it lacks stay as a side line.
    pub fn follow(&mut self, theirs: &Record) {
        let shared = self.record.game.shared_plies(&theirs.game);
        self.record.take_back(shared);
        for route in &theirs.game.routes()[shared..] {
            self.record.advance(route).expect("a legal move from the same position");
        }
        self.record.resigned = theirs.resigned;
        self.record.leavers.clone_from(&theirs.leavers);
        self.mark_sent();
    }
}
