//! The shortest way home for one player while nobody else moves.
//!
//! It is a beam search that widens for as long as it may. A beam that never had to drop a position has tried
//! everything that could be shorter, which proves its answer.

use serde::{Deserialize, Serialize};

use super::beam::{Beam, Found};
use super::evaluator::Evaluator;
use super::limit::Budget;
use crate::core::rules::{HoleSet, Move, MoveGenerator, Position, Route, Seat};

/// Wider beams would take the engine beyond its 128 MB.
const MAX_WIDTH: usize = 150_000;
/// A beam that has not finished by now is going round in circles.
pub(super) const MAX_MOVES: usize = 120;
/// The first beam takes about a millisecond, and each later one is so many times wider.
const FIRST_WIDTH: usize = 24;
const WIDENING: f64 = 4.0;
/// With less than so many times the last beam's cost in hand, the next is the last and takes all of it.
const LAST_WIDENING: f64 = 12.0;
/// The share of what is left that a beam is planned to take, since one that is cut short finds nothing.
const PLANNED_SHARE: f64 = 0.8;

/// A way home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finish {
    /// One player's moves, in order.
    pub moves: Vec<Move>,
    /// Whether nothing shorter exists.
    pub proven: bool,
}

impl Finish {
    /// The moves' routes, in the position that was solved.
    pub fn routes(&self, position: &Position) -> Vec<Route> {
        let seat = position.to_move();
        let problem = FinishProblem { position, seat, pegs: position.pegs(seat) };
        let play = |pegs: &mut HoleSet, &m: &Move| problem.generator(std::mem::replace(pegs, moved(*pegs, m))).route(m);
        self.moves.iter().scan(problem.pegs, play).collect()
    }
}

/// One player's pegs among others that stand still.
#[derive(Clone, Copy)]
pub(super) struct FinishProblem<'a> {
    pub position: &'a Position,
    pub seat: Seat,
    pub pegs: HoleSet,
}

#[inline(always)]
pub(super) fn moved(pegs: HoleSet, Move { from, to }: Move) -> HoleSet {
    pegs ^ from.into() ^ to.into()
}

impl FinishProblem<'_> {
    #[inline(always)]
    pub fn generator(self, pegs: HoleSet) -> MoveGenerator {
        let others = self.position.occupied() - self.position.pegs(self.seat);
        MoveGenerator::new(self.position.rules(), self.seat, others | pegs)
    }

    #[inline(always)]
    pub fn is_finish(self, pegs: HoleSet, moves: usize) -> bool {
        self.position.is_finish(self.seat, pegs, self.position.round() + moves as u32)
    }

    /// Whether these moves are legal and finish.
    pub fn is_solved_by(self, moves: &[Move]) -> bool {
        let play = |pegs: HoleSet, &m: &Move| {
            (pegs.contains(m.from) && self.generator(pegs).destinations(m.from).contains(m.to)).then(|| moved(pegs, m))
        };
        moves.iter().try_fold(self.pegs, play).is_some_and(|end| self.is_finish(end, moves.len()))
    }

    /// Improves on `known` for as long as the budget allows. Without it, one narrow beam runs in any case.
    pub fn solve(self, evaluator: &mut Evaluator, budget: &mut Budget<'_>, known: Option<Finish>) -> Option<Finish> {
        evaluator.load_others(self.position, self.seat);
        self.solve_loaded(evaluator, budget, known)
    }

    /// The same, guided by whichever other pegs the evaluator has been given.
    pub fn solve_loaded(
        self,
        evaluator: &mut Evaluator,
        budget: &mut Budget<'_>,
        known: Option<Finish>,
    ) -> Option<Finish> {
        if self.is_finish(self.pegs, 0) {
            return Some(Finish { moves: Vec::new(), proven: true });
        }
        if self.position.seats().len() == 1 && !self.position.has_way_home(self.seat) {
            return None;
        }
        let mut best = known;
        let mut width = FIRST_WIDTH;
        for pass in 1.. {
            let shorter_than = best.as_ref().map_or(MAX_MOVES, |finish| finish.moves.len());
            let must_finish = pass == 1 && best.is_none();
            let before = budget.used();
            let proven = best.as_ref().is_some_and(|finish| finish.proven);
            if proven || !(must_finish || budget.allows_depth(pass) && !budget.is_spent()) {
                break;
            }
            let found = Beam::new(self.pegs, width, shorter_than).advance(self, evaluator, budget, must_finish);
            let Found { moves, exhaustive } = found.unwrap_or_default();
            best = moves.or(best.map(|finish| finish.moves)).map(|moves| Finish { moves, proven: exhaustive });
            let affordable = PLANNED_SHARE * (1.0 - budget.used()) / (budget.used() - before).max(1e-9);
            let widening = if affordable < LAST_WIDENING { affordable } else { WIDENING };
            let wider = ((width as f64 * widening) as usize).min(MAX_WIDTH);
            if exhaustive || wider <= width {
                break;
            }
            width = wider;
        }
        best
    }
}
