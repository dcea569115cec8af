use serde::{Deserialize, Serialize};

use super::{Board, Hole, Seat};

/// A move is its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Move {
    /// Where the peg stands.
    pub from: Hole,
    /// Where it ends.
    pub to: Hole,
}

impl Move {
    /// Whether this is a single step rather than a chain of hops.
    pub fn is_step(self) -> bool {
        self.from.distance(self.to) == 1
    }
}

/// The rows that a move gains towards `seat`'s target.
pub(crate) fn gain(seat: Seat, played: Move) -> i32 {
    played.from.rows_towards(seat) - played.to.rows_towards(seat)
}

/// A legal move with every hole that it lands on, its origin first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route(pub(super) Vec<Hole>);

impl Route {
    /// The holes: two or more.
    pub fn holes(&self) -> &[Hole] {
        &self.0
    }

    /// The two ends.
    pub fn ends(&self) -> Move {
        Move { from: self.0[0], to: self.0[self.0.len() - 1] }
    }

    /// How many hops it has. A step has none.
    pub fn hops(&self) -> usize {
        if self.0.len() == 2 && self.ends().is_step() { 0 } else { self.0.len() - 1 }
    }

    /// The hole names joined by hyphens, such as `o11-m11-k9`.
    pub fn text(&self, board: Board) -> String {
        self.0.iter().map(|&hole| board.name(hole)).collect::<Vec<_>>().join("-")
    }
}

/// Why a move cannot be played. Holes are given by name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum IllegalMove {
    #[error("a move is two or more holes joined by hyphens, such as o11-m11")]
    NotAMove,
    #[error("this board has no hole \"{0}\"")]
    NoSuchHole(String),
    #[error("the game is already over")]
    GameOver,
    #[error("there is no peg on {0}")]
    NoPeg(String),
    #[error("the peg on {hole} is seat {owner}'s, and seat {to_move} is to move")]
    WrongTurn { hole: String, owner: Seat, to_move: Seat },
    #[error("a move cannot end where it began")]
    GoesNowhere,
    #[error("{0} is occupied")]
    Occupied(String),
    #[error("no step or chain of hops that the rules allow leads from {from} to {to}")]
    OutOfReach { from: String, to: String },
    #[error("{from} to {to} is not a hop that the rules allow")]
    NotAHop { from: String, to: String },
}
