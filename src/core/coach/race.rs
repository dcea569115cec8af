//! Positions where nobody can get in the mover's way, so that the ways home are counted.

use serde::{Deserialize, Serialize};

use super::branch::Branch;
use super::geometry::{longest_move, with_turn};
use crate::core::ai::{Finish, Limit, Master, Stop};
use crate::core::rules::{Move, Position};

/// The longest way in a solitaire that the solver can be trusted to count to the move.
const SURE_LENGTH: usize = 12;
/// Beyond that, it may be out by one move in so many.
const MOVES_PER_ERROR: usize = 6;

/// The mover's own moves home, while the other pegs stand still.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Race {
    /// The shortest way found.
    pub best: Finish,
    /// The shortest way found that begins with the move played.
    pub played: Option<Finish>,
}

impl Race {
    /// Gives `limit` to each of the two ways. It is `None` unless both are found.
    pub(super) fn solve(
        master: &mut Master,
        position: &Position,
        played: Option<Move>,
        limit: Limit,
        stop: Stop<'_>,
    ) -> Option<Self> {
        let mut best = master.solve(position, limit, stop).filter(|finish| !finish.moves.is_empty())?;
        let Some(played) = played else { return Some(Self { best, played: None }) };
        if best.moves[0] == played {
            return Some(Self { played: Some(best.clone()), best });
        }
        let seat = position.to_move();
        let after = position.play_unchecked(played);
        let mut way = Finish { moves: Vec::new(), proven: true };
        if !after.has_finished(seat) {
            let mut setup = after.setup();
            setup.to_move = seat;
            setup.round = position.round() + 1;
            way = master.solve(&with_turn(&Position::try_from(&setup).ok()?, seat)?, limit, stop)?;
        }
        way.moves.insert(0, played);
        if way.moves.len() <= best.moves.len() {
            best.moves.clone_from(&way.moves);
        }
        Some(Self { best, played: Some(way) })
    }

    /// Whether the way played looks longer, but by less than the solver's own error on a long solitaire.
    pub fn is_too_close_to_call(&self, position: &Position) -> bool {
        let Some(way) = self.played.as_ref().filter(|way| !way.proven && position.seats().len() == 1) else {
            return false;
        };
        let error = self.best.moves.len().saturating_sub(SURE_LENGTH).div_ceil(MOVES_PER_ERROR);
        (1..=error).contains(&way.moves.len().saturating_sub(self.best.moves.len()))
    }

    /// The moves that the move played can be said to add to the way home.
    pub(super) fn loss(&self, position: &Position) -> Option<f32> {
        let added = self.played.as_ref()?.moves.len() - self.best.moves.len();
        Some(if self.is_too_close_to_call(position) { 0.0 } else { added as f32 })
    }
}

/// The mover's `way` with the others' moves from `expected` in between, for as long as that is legal.
pub(super) fn interleaved(position: &Position, way: &[Move], expected: &[Move]) -> Vec<Move> {
    let mut plans: [Vec<Move>; 6] = Default::default();
    if let Some(branch) = Branch::new(position, expected) {
        for (before, &played) in branch.positions.iter().zip(&branch.moves) {
            plans[before.to_move().index()].push(played);
        }
    }
    let mover = position.to_move();
    plans[mover.index()] = way.to_vec();
    let mut plans = plans.map(Vec::into_iter);
    let mut now = *position;
    let mut line = Vec::new();
    while plans[mover.index()].len() > 0 {
        let planned = plans[now.to_move().index()].next().filter(|&planned| now.play(planned).is_ok());
        let chosen = if now.to_move() == mover { planned } else { planned.or_else(|| longest_move(&now)) };
        let Some(chosen) = chosen else { break };
        line.push(chosen);
        now = now.play_unchecked(chosen);
    }
    line
}
