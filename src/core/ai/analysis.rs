use serde::{Deserialize, Serialize};

pub(super) use super::forecast::delay;
use super::{Forecast, Limit};
use crate::core::rules::Move;

/// What to find out about a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Query {
    /// How long to think.
    pub limit: Limit,
    /// How many of the best moves to score.
    pub lines: usize,
    /// Moves to score as well, however bad. Illegal ones are left out.
    pub include: Vec<Move>,
}

impl Query {
    /// Asks for the best move alone.
    pub fn new(limit: Limit) -> Self {
        Self { limit, lines: 1, include: Vec::new() }
    }
}

/// A move with the play expected after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// The moves in order of play: at least one.
    pub moves: Vec<Move>,
    /// The mover's lead in moves over their best rival, if they play it.
    pub lead: f32,
}

/// The engine's view of a position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The outlook with best play.
    pub forecast: Forecast,
    /// The scored moves, best first; none if the game is over.
    pub lines: Vec<Line>,
    /// How deep the search went.
    pub depth: u32,
    /// How many positions it evaluated.
    pub nodes: u64,
}

impl Analysis {
    /// The first move of the best line.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    /// How many moves worse than the best `played` is, if it was scored. The best move loses exactly 0.
    pub fn loss(&self, played: Move) -> Option<f32> {
        let line = self.lines.iter().find(|line| line.moves.first() == Some(&played))?;
        Some((self.lines[0].lead - line.lead).max(0.0))
    }
}
