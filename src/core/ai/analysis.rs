use serde::{Deserialize, Serialize};

use super::{Forecast, Limit};
use crate::core::rules::{Move, Position};

/// A choice has settled once it has had this much thought, and the last few depths have not changed it.
const SETTLING_NODES: u64 = 5_000_000;
const DEPTHS_UNCHANGED: u32 = 4;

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
    /// The mover's lead in moves over their best rival, once the first move is played.
    pub lead: f32,
    /// The outlook in the position after the first move. Its [`lead`](Forecast::lead) there is the mover's `lead`.
    pub forecast: Forecast,
}

impl Line {
    /// The line of `moves` from `position`, where `forecast` is of the position after the first.
    pub(super) fn new(position: &Position, moves: Vec<Move>, forecast: Forecast) -> Self {
        let lead = forecast.lead(&position.play_unchecked(moves[0]), position.to_move());
        Self { moves, lead, forecast }
    }

    /// The outlook in `position` itself, if this line is played from it.
    pub(super) fn forecast_before(&self, position: &Position) -> Forecast {
        let mut to_go = self.forecast.to_go;
        to_go[position.to_move().index()] += 1.0;
        Forecast::from_moves(position, to_go)
    }
}

/// The engine's view of a position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The outlook with best play.
    pub forecast: Forecast,
    /// The scored moves, best first; none if the game is over.
    pub lines: Vec<Line>,
    /// How deep the search went: plies with two players, and otherwise steps that each take more work than the last.
    pub depth: u32,
    /// The depth since which the best move has been the same.
    pub best_since: u32,
    /// How many positions it evaluated.
    pub nodes: u64,
    /// Whether more thought would add nothing.
    pub is_exhausted: bool,
}

impl Analysis {
    /// The analysis whose choice is the first of `lines`. Any that has a larger lead is shown level with it.
    pub(super) fn of_lines(position: &Position, mut lines: Vec<Line>) -> Self {
        let best_lead = lines[0].lead;
        for line in lines.iter_mut().filter(|line| line.lead > best_lead) {
            let after = position.play_unchecked(line.moves[0]);
            line.forecast = Forecast::leading_by(&after, line.forecast.to_go, position.to_move(), best_lead);
            line.lead = best_lead;
        }
        lines[1..].sort_by(|a, b| b.lead.total_cmp(&a.lead));
        Self { forecast: lines[0].forecast_before(position), lines, ..Self::default() }
    }

    /// The first move of the best line.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    /// Whether the best move has held for long enough to be unlikely to change.
    pub fn is_settled(&self) -> bool {
        self.is_exhausted || (self.nodes >= SETTLING_NODES && self.depth >= self.best_since + DEPTHS_UNCHANGED)
    }

    /// How many moves worse than the best `played` is, if it was scored. The best move loses exactly 0.
    pub fn loss(&self, played: Move) -> Option<f32> {
        let line = self.lines.iter().find(|line| line.moves.first() == Some(&played))?;
        Some((self.lines[0].lead - line.lead).max(0.0))
    }
}
