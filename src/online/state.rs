//! A live game as the server shows it to anybody. Every answer is the whole of it.

use serde::{Deserialize, Serialize};

use super::TableId;
use crate::core::ai::{Level, Rank};
pub use crate::core::record::Departure;
use crate::core::record::{Cause, Colour, Leaver, Mover, Player, ReadError, Record};
use crate::core::rules::{Position, Seat, SeatSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub version: u64,
    /// The starting line.
    pub position: String,
    pub moves: Vec<String>,
    pub seats: Vec<SeatState>,
    pub result: Option<String>,
    pub stage: Stage,
    /// Why a game that is over has no result.
    #[serde(default)]
    pub called_off: Option<CalledOff>,
    pub to_move: Option<Seat>,
    /// The fields of the same names in a [`Record`].
    pub resigned: Option<Seat>,
    pub leavers: Vec<Leaver>,
    pub clock: Option<ClockState>,
    pub offer: Option<Offer>,
    /// How long until the others may claim the game from the person to move.
    pub abandoned_in_ms: Option<u64>,
    /// The game that followed this one. The same tokens hold its seats.
    pub rematch: Option<TableId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CalledOff {
    /// By a player, before everybody had moved.
    Aborted,
    /// It reached the server's limit of moves.
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatState {
    pub seat: Seat,
    /// `None` while the seat is free.
    pub name: Option<String>,
    pub colour: Colour,
    pub computer: Option<Level>,
    pub rank: Option<Rank>,
    /// The seat whose token moves this one: itself, or with two colours each the first of its pair.
    pub owner: Seat,
    pub connected: bool,
    pub left: Option<Departure>,
    pub clock_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClockState {
    pub seconds: u64,
    pub increment: u64,
    pub running: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: Proposal,
    pub by: Seat,
    /// Those who have yet to agree.
    pub waiting_for: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    TakeBack,
    Rematch,
}

impl SeatState {
    pub fn player(&self) -> Player {
        let mut player = Player::new(self.seat, None);
        player.name = self.name.clone().unwrap_or_default();
        player.mover = Mover::from_fields(self.computer, self.rank);
        player.colour = self.colour;
        player
    }
}

impl State {
    /// # Errors
    /// If the position or a move is illegal, which no sound server sends.
    pub fn record(&self) -> Result<Record, ReadError> {
        let record = self.replayed(&self.leavers);
        let has_result = |record: &Record| self.result.as_ref().is_none_or(|result| *result == record.result());
        if self.leavers.is_empty() || record.as_ref().is_ok_and(has_result) {
            return record;
        }
        // A game from before format version 3 may have been ended by a leaver's stand-in.
        self.replayed(&[]).or(record)
    }

    /// The game in which the stand-ins of `withdrawn` cannot end it.
    fn replayed(&self, withdrawn: &[Leaver]) -> Result<Record, ReadError> {
        let start: Position = self.position.parse().map_err(Cause::Position)?;
        let mut record = Record::from(start);
        for player in &mut record.players {
            if let Some(seat) = self.seat(player.seat) {
                *player = seat.player();
                player.same_as_partner = self.seats_of(seat.owner).len() > 1 && player.is_person();
            }
        }
        record.set_leavers(withdrawn.to_vec());
        for route in &self.moves {
            record.game.play_text(route)?;
        }
        record.catch_up();
        record.set_leavers(self.leavers.clone());
        record.resigned = self.resigned;
        for seat in &self.seats {
            if let Some(why) = seat.left {
                record.set_reason(seat.seat, why);
            }
        }
        Ok(record)
    }

    pub fn seat(&self, seat: Seat) -> Option<&SeatState> {
        self.seats.iter().find(|other| other.seat == seat)
    }

    /// The seats that one token holds.
    pub fn seats_of(&self, owner: Seat) -> SeatSet {
        self.seats.iter().filter(|seat| seat.owner == owner).map(|seat| seat.seat).collect()
    }

    pub fn connected(&self) -> SeatSet {
        self.seats.iter().filter(|seat| seat.connected).map(|seat| seat.seat).collect()
    }

    /// Whoever has the first of the seats that people have taken. They may start without the others.
    pub fn host(&self) -> Option<Seat> {
        self.seats.iter().find(|seat| seat.name.is_some() && seat.computer.is_none()).map(|seat| seat.seat)
    }
}
