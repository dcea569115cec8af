use serde::{Deserialize, Serialize};

use crate::core::ai::{Level, Rank};
use crate::core::rules::Seat;

/// The colour of a player's pegs. It is only looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Blue,
    Purple,
    Pink,
}

impl Colour {
    /// The colours that seats 1 to 6 have unless others are chosen.
    pub const ALL: [Self; 6] = [Self::Red, Self::Orange, Self::Yellow, Self::Blue, Self::Purple, Self::Pink];
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Player {
    /// Where.
    pub seat: Seat,
    /// May be empty.
    #[serde(default)]
    pub name: String,
    /// The level of a computer; `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// The rank at which a computer plays. `computer` is then the nearest named level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    /// The colour of their pegs.
    pub colour: Colour,
}

impl Player {
    /// The seat of the only person at a table.
    pub fn lone_person(players: &[Self]) -> Option<Seat> {
        let mut people = players.iter().filter(|player| player.computer.is_none());
        people.next().filter(|_| people.next().is_none()).map(|player| player.seat)
    }

    /// A player with no name, in the seat's usual colour.
    pub fn new(seat: Seat, computer: Option<Level>) -> Self {
        Self { seat, name: String::new(), computer, rank: None, colour: Colour::ALL[seat.index()] }
    }

    /// A computer of this rank, with no name, in the seat's usual colour.
    pub fn ranked(seat: Seat, rank: Rank) -> Self {
        Self { rank: Some(rank), ..Self::new(seat, Some(rank.level())) }
    }
}
