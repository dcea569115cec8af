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

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Mover {
    Person,
    Computer(Level),
    Ranked(Rank),
}

impl Mover {
    /// From the two fields in which the formats write it. A rank goes before a level.
    pub fn from_fields(computer: Option<Level>, rank: Option<Rank>) -> Self {
        rank.map(Self::Ranked).or(computer.map(Self::Computer)).unwrap_or(Self::Person)
    }

    /// A computer's level, which for a rank is the nearest one.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(level),
            Self::Ranked(rank) => Some(rank.level()),
        }
    }

    /// A computer's rank, if it plays at one.
    pub fn rank(self) -> Option<Rank> {
        if let Self::Ranked(rank) = self { Some(rank) } else { None }
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredPlayer", into = "StoredPlayer")]
#[non_exhaustive]
pub struct Player {
    /// Where.
    pub seat: Seat,
    /// May be empty.
    pub name: String,
    /// A person, or which computer.
    pub mover: Mover,
    /// The colour of their pegs.
    pub colour: Colour,
}

impl Player {
    /// The seat of the only person at a table.
    pub fn lone_person(players: &[Self]) -> Option<Seat> {
        let mut people = players.iter().filter(|player| player.is_person());
        people.next().filter(|_| people.next().is_none()).map(|player| player.seat)
    }

    /// A player with no name, in the seat's usual colour.
    pub fn new(seat: Seat, computer: Option<Level>) -> Self {
        Self { seat, name: String::new(), mover: Mover::from_fields(computer, None), colour: Colour::ALL[seat.index()] }
    }

    /// A computer of this rank, with no name, in the seat's usual colour.
    pub fn ranked(seat: Seat, rank: Rank) -> Self {
        Self { mover: Mover::Ranked(rank), ..Self::new(seat, None) }
    }

    /// Whether a person took this seat, even if they have since left it.
    pub fn is_person(&self) -> bool {
        self.mover == Mover::Person
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Player", deny_unknown_fields)]
struct StoredPlayer {
    seat: Seat,
    #[serde(default)]
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    computer: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rank: Option<Rank>,
    colour: Colour,
}

impl From<StoredPlayer> for Player {
    fn from(StoredPlayer { seat, name, computer, rank, colour }: StoredPlayer) -> Self {
        Self { seat, name, mover: Mover::from_fields(computer, rank), colour }
    }
}

impl From<Player> for StoredPlayer {
    fn from(Player { seat, name, mover, colour }: Player) -> Self {
        Self { seat, name, computer: mover.level(), rank: mover.rank(), colour }
    }
}
