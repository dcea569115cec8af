//! One live game: the app's own [`Record`], with who holds each seat, the clocks and any offer. It has no I/O.

mod clocks;
mod offers;
mod seating;
mod stored;
mod view;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
pub use stored::{Changes, StoredMove};

use super::secrets::TokenHash;
use super::uptime::Millis;
use crate::core::play::{Action as Play, Mover};
use crate::core::record::Record;
use crate::core::rules::{Move, Seat, SeatSet};
use crate::online::api::{Action, Clock, ErrorCode, NewAction, NewMove, Refusal};
use crate::online::{CalledOff, Departure, Offer, Stage, TableId};

/// Every answer holds all the moves, so this bounds its size. Six players need about 300.
const MOST_MOVES: usize = 3_000;

/// It is read whole, but written without the parts that the database keeps apart.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub id: TableId,
    pub version: u64,
    /// The hash of the address that the game counts against.
    #[serde(skip_serializing)]
    pub creator: String,
    pub changed_at: Millis,
    pub rematch: Option<TableId>,
    #[serde(skip_serializing, deserialize_with = "stored::from_ron")]
    record: Record,
    /// In the order of the record's players.
    places: Vec<Place>,
    /// The latest tokens to have left the table, so that a late copy of a request cannot seat one again.
    #[serde(default)]
    former_tokens: Vec<TokenHash>,
    clock: Option<Clock>,
    /// For each ply that was played on a running clock, what that clock showed when the turn began.
    #[serde(skip)]
    clocks_before: BTreeMap<usize, Millis>,
    /// Whether a take-back has found the clocks started. They then run in the first round too.
    #[serde(default)]
    keeps_clocks_running: bool,
    turn_began: Millis,
    offer: Option<Offer>,
    /// The version in which an offer was last made or closed.
    offer_version: u64,
    /// The version in which moves were last taken back.
    rewound_version: u64,
    #[serde(default)]
    is_aborted: bool,
    /// Those whom the rematch began without.
    #[serde(default)]
    left_out: Vec<Seat>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Place {
    seat: Seat,
    /// The seat whose token moves this one.
    owner: Seat,
    token: Option<TokenHash>,
    /// As it stood when the turn began.
    clock_ms: Millis,
}

/// When something is done, and the server's rule that depends on the time.
#[derive(Clone, Copy)]
pub struct Now {
    pub time: Millis,
    pub abandon_after: Millis,
}

impl Game {
    pub fn record(&self) -> &Record {
        &self.record
    }

    fn stage(&self) -> Stage {
        match self.free_seat() {
            Some(_) => Stage::Waiting,
            None if self.record.is_over() || self.called_off().is_some() => Stage::Over,
            None => Stage::Playing,
        }
    }

    fn called_off(&self) -> Option<CalledOff> {
        if self.is_aborted {
            return Some(CalledOff::Aborted);
        }
        (self.plies() >= MOST_MOVES && !self.record.is_over()).then_some(CalledOff::TooLong)
    }

    fn is_in_first_round(&self) -> bool {
        self.plies() < self.places.len()
    }

    fn plies(&self) -> usize {
        self.record.game.routes().len()
    }

    /// The number that the change now being made will have.
    fn next_version(&self) -> u64 {
        self.version + 1
    }

    fn seats_of(&self, owner: Seat) -> SeatSet {
        self.places.iter().filter(|place| place.owner == owner).map(|place| place.seat).collect()
    }

    fn place(&self, seat: Seat) -> &Place {
        self.places.iter().find(|place| place.seat == seat).expect("every seat in play has a place")
    }

    fn places_of(&mut self, owner: Seat) -> impl Iterator<Item = &mut Place> {
        self.places.iter_mut().filter(move |place| place.owner == owner)
    }

    fn has_left(&self, seat: Seat) -> bool {
        self.record.departure(seat).is_some()
    }

    pub fn next_mover(&self) -> Option<Mover> {
        self.record.next_mover().filter(|_| self.stage() == Stage::Playing)
    }

    fn person_to_move(&self) -> Option<Seat> {
        (self.next_mover() == Some(Mover::Person)).then(|| self.record.game.position().to_move())
    }

    pub fn awaits_computer(&self) -> bool {
        self.next_mover().is_some_and(|mover| mover != Mover::Person)
    }

    /// Whether it can change with no request, and so must stay in memory.
    pub fn is_busy(&self) -> bool {
        self.awaits_computer() || self.running_clock().is_some()
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        match self.stage() {
            Stage::Playing => Ok(()),
            Stage::Waiting => Err(Refusal::new(ErrorCode::NotUnderWay, "the game is waiting for players")),
            Stage::Over => Err(Refusal::new(ErrorCode::NotUnderWay, "the game is over")),
        }
    }

    pub fn play(&mut self, owner: Seat, played: &NewMove, now: Millis) -> Result<(), Refusal> {
        if self.has_played(owner, played) {
            return Ok(());
        }
        self.require_playing()?;
        if played.ply != self.plies() {
            return Err(Refusal::new(ErrorCode::WrongPly, format!("the next move is ply {}", self.plies())));
        }
        if played.version.is_some_and(|version| version < self.rewound_version) {
            return Err(Refusal::new(ErrorCode::WrongPly, "moves have been taken back since that version"));
        }
        let position = self.record.game.position();
        let Some(seat) = self.person_to_move().filter(|&seat| self.place(seat).owner == owner) else {
            return Err(Refusal::new(ErrorCode::NotYourTurn, format!("seat {} is to move", position.to_move())));
        };
        if self.is_out_of_time(now) {
            return Err(Refusal::new(ErrorCode::NotUnderWay, "your time has run out"));
        }
        let illegal = |reason| Refusal::new(ErrorCode::IllegalMove, reason);
        let given = position.read_route(&played.route).map_err(illegal)?;
        // A route may go round in circles, and every answer would carry them.
        let shortest = position.route(given.ends()).map_err(illegal)?;
        let route = if shortest.holes().len() < given.holes().len() { shortest } else { given };
        self.press_clock(seat, played.think_ms, now);
        self.record.advance(&route).map_err(illegal)?;
        self.turn_began = now;
        self.close_offer();
        Ok(())
    }

    fn has_played(&self, owner: Seat, played: &NewMove) -> bool {
        let game = &self.record.game;
        let Some(route) = game.routes().get(played.ply) else { return false };
        let again = game.position_at(played.ply).read_route(&played.route);
        self.place(game.mover(played.ply)).owner == owner && again.is_ok_and(|again| again.ends() == route.ends())
    }

    pub fn play_for_computer(&mut self, chosen: Move, now: Millis) -> Result<(), Refusal> {
        self.record.apply(Play::Move(chosen)).map_err(|reason| Refusal::new(ErrorCode::IllegalMove, reason))?;
        self.turn_began = now;
        if self.stage() == Stage::Over {
            self.close_offer();
        }
        Ok(())
    }

    pub fn act(&mut self, owner: Seat, NewAction { action, version }: NewAction, now: Now) -> Result<(), Refusal> {
        let is_stale = version.is_some_and(|version| version < self.offer_version);
        match action {
            Action::Start => self.start_with_computers(owner, now.time),
            Action::Leave => self.free_seats_of(owner),
            Action::Abort => self.abort(owner),
            Action::Resign => self.resign(owner, now.time),
            Action::Claim => self.claim(owner, Departure::Abandoned, now),
            Action::Replace => self.claim(owner, Departure::Replaced, now),
            // Two people who ask for a rematch at once have agreed.
            Action::Rematch if is_stale && self.offer.is_none() => Ok(()),
            Action::Rematch => self.offer_rematch(owner, now.time),
            Action::TakeBack | Action::Agree | Action::Decline if is_stale => Ok(()),
            Action::TakeBack => self.offer_take_back(owner, now.time),
            Action::Agree => self.agree(owner, now.time),
            Action::Decline => self.decline(owner),
        }
    }

    fn abort(&mut self, owner: Seat) -> Result<(), Refusal> {
        if self.is_aborted {
            return Ok(());
        }
        self.require_playing()?;
        if self.has_left(owner) {
            return Err(Refusal::new(ErrorCode::NotAllowed, "you have left the game"));
        }
        if !self.is_in_first_round() {
            return Err(Refusal::new(ErrorCode::NotNow, "everybody has moved"));
        }
        self.is_aborted = true;
        self.close_offer();
        Ok(())
    }

    fn resign(&mut self, owner: Seat, now: Millis) -> Result<(), Refusal> {
        if self.has_left(owner) {
            return Ok(());
        }
        self.require_playing()?;
        if self.seats_of(owner).iter().all(|seat| !self.record.resigners().contains(seat)) {
            return Err(Refusal::new(ErrorCode::NotNow, "you have finished, and others still race"));
        }
        self.remove_person(owner, Departure::Resigned, now)
    }

    /// The game ends, or goes on with a computer in this person's seats.
    fn remove_person(&mut self, owner: Seat, why: Departure, now: Millis) -> Result<(), Refusal> {
        let seats = self.seats_of(owner);
        if seats.contains(self.record.game.position().to_move()) || !self.record.goes_on_without(owner) {
            self.stop_clock(now);
        }
        self.record.depart(owner, why).map_err(|reason| Refusal::new(ErrorCode::NotNow, reason))?;
        if why == Departure::Replaced {
            self.give_to_computer(seats);
        }
        self.close_offer();
        Ok(())
    }
}
