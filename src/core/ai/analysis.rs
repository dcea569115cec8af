use serde::{Deserialize, Serialize};

use super::Limit;
use crate::core::rules::{Move, Position, Seat, SeatSet};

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

/// How the race is expected to go. Seats that are not in play have zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forecast {
    /// The moves that each seat still needs, by [`Seat::index`].
    pub to_go: [f32; 6],
    /// Each seat's chance of finishing first, or of its pair doing so.
    pub win: [f32; 6],
}

/// How much later in the round `seat` moves than the seat to move, as a share of the round.
pub(super) fn delay(position: &Position, seat: Seat) -> f32 {
    let place = |seat: Seat| position.seats().iter().take_while(|&other| other != seat).count();
    let count = position.seats().len();
    ((place(seat) + count - place(position.to_move())) % count) as f32 / count as f32
}

impl Forecast {
    /// Adds win chances to moves to go. `exact` says that those were counted, not estimated.
    pub(super) fn new(position: &Position, to_go: [f32; 6], exact: bool) -> Self {
        let mut forecast = Self { to_go, win: [0.0; 6] };
        let arrivals: Vec<_> = position.sides().map(|side| (side, forecast.arrival(position, side))).collect();
        let first = arrivals.iter().map(|&(_, arrival)| arrival).fold(f32::INFINITY, f32::min);
        // The longer the way and the fuller the table, the less a lead is worth. Fitted to self-play of two and of
        // six; `train calibrate` checks it.
        let upset = 0.016 + 0.023 * position.seats().len().saturating_sub(2) as f32;
        let spread = if exact { 0.05 } else { 0.03 + upset * first.max(0.0) };
        let weight = |&(side, arrival): &(SeatSet, f32)| match position.winners() {
            SeatSet::EMPTY => ((first - arrival) / spread).exp(),
            winners => f32::from(side == winners),
        };
        let total: f32 = arrivals.iter().map(weight).sum();
        for entry in &arrivals {
            entry.0.iter().for_each(|seat| forecast.win[seat.index()] = weight(entry) / total);
        }
        forecast
    }

    /// When a side is home, in rounds from now. Counting the wait for its turn keeps leads steady from ply to ply.
    fn arrival(&self, position: &Position, side: SeatSet) -> f32 {
        side.iter().map(|seat| self.to_go[seat.index()] + delay(position, seat)).fold(0.0, f32::max)
    }

    /// The side other than `seat`'s that is expected home first, if there is one.
    pub fn best_rival(&self, position: &Position, seat: Seat) -> Option<SeatSet> {
        let racing = |side: &SeatSet| position.is_over() || (*side - position.racing()).is_empty();
        let rivals = position.sides().filter(|side| !side.contains(seat)).filter(racing);
        rivals.min_by(|&a, &b| self.arrival(position, a).total_cmp(&self.arrival(position, b)))
    }

    /// By how many moves `seat`'s side leads its best rival. In solitaire it is minus the moves to go.
    pub fn lead(&self, position: &Position, seat: Seat) -> f32 {
        let rival = self.best_rival(position, seat).map_or(0.0, |side| self.arrival(position, side));
        rival - self.arrival(position, position.rules().side(seat))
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
