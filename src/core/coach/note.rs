//! A fact together with the moves and holes that show it.

use serde::{Deserialize, Serialize};

use super::{Flaw, Virtue};
use crate::core::rules::{Hole, Move, Position, Route, Seat};

/// Why a move is worse than another.
pub type Reason = Note<Flaw>;

/// What is good about a move.
pub type Merit = Note<Virtue>;

/// A fact about a move, with what to draw for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Note<Fact> {
    /// Its kind and its numbers.
    pub fact: Fact,
    /// The moves that show it, legal from the position before the move. There is at least one.
    pub line: Vec<Move>,
    /// The moves of `line` that are the point, by index, such as a rival's chain.
    pub focus: Vec<usize>,
    /// For a fact that compares two later turns: the other line, as far as the best that it has at that turn.
    pub contrast: Vec<Move>,
    /// Where the better move ends, or for a merit the move itself. It is drawn green.
    pub better_hole: Hole,
    /// The peg or hole that the fact is about, if any.
    pub ringed: Option<Hole>,
}

impl<Fact> Note<Fact> {
    /// A note whose point is the last move of `line`.
    pub(super) fn new(fact: Fact, line: &[Move], better_hole: Hole) -> Self {
        Self { fact, line: line.to_vec(), focus: vec![line.len() - 1], contrast: Vec::new(), better_hole, ringed: None }
    }

    pub(super) fn ringing(self, hole: Hole) -> Self {
        Self { ringed: Some(hole), ..self }
    }

    pub(super) fn against(self, contrast: Vec<Move>) -> Self {
        Self { contrast, ..self }
    }

    /// The board to draw on: `position` with the line played up to its first move in focus.
    pub fn stage(&self, position: &Position) -> Position {
        let first = self.focus.first().copied().unwrap_or(0);
        self.line.iter().take(first).fold(*position, |now, &played| now.play(played).unwrap_or(now))
    }

    /// The moves in focus, each with its mover.
    pub fn routes(&self, position: &Position) -> Vec<(Seat, Route)> {
        let mut now = *position;
        let mut routes = Vec::new();
        for (index, route) in position.routes(&self.line).into_iter().enumerate() {
            let mover = now.to_move();
            now = now.play_unchecked(route.ends());
            if self.focus.contains(&index) {
                routes.push((mover, route));
            }
        }
        routes
    }
}
