//! The shortest way home for one player while nobody else moves.
//!
//! It is a beam search that widens for as long as it may. A beam that never had to drop a position has tried
//! everything that could be shorter, which proves its answer.

use foldhash::{HashSet, HashSetExt};
use serde::{Deserialize, Serialize};

use super::evaluator::Evaluator;
use super::limit::Budget;
use crate::core::rules::{HoleSet, Move, MoveGenerator, Position, Route, Seat};

/// Wider beams would take the engine beyond its 128 MB.
const MAX_WIDTH: usize = 150_000;
/// A beam that has not finished by now is going round in circles.
const MAX_MOVES: usize = 120;
/// The first beam takes about a millisecond, and each later one is so many times wider.
const FIRST_WIDTH: usize = 24;
const WIDENING: f64 = 4.0;
/// With less than so many times the last beam's cost in hand, the next is the last and takes all of it.
const LAST_WIDENING: f64 = 12.0;
/// The share of what is left that a beam is planned to take, since one that is cut short finds nothing.
const PLANNED_SHARE: f64 = 0.8;
/// Several orders of moves reach one position, so a layer is drawn from so many times its width.
const CANDIDATES_PER_PLACE: usize = 4;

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

/// A position in the beam: a move, and the position in the layer before that it is played from.
#[derive(Clone, Copy)]
struct BeamNode {
    parent: u32,
    played: Move,
    score: i16,
}

impl BeamNode {
    /// Best first. No two nodes tie, so the beam does not depend on how a library sorts.
    #[inline(always)]
    fn rank(&self) -> i64 {
        let played = self.played.from.index() << 8 | self.played.to.index();
        i64::from(self.score) << 48 | i64::from(self.parent) << 16 | played as i64
    }
}

#[inline(always)]
pub(super) fn moved(pegs: HoleSet, Move { from, to }: Move) -> HoleSet {
    pegs ^ from.into() ^ to.into()
}

impl FinishProblem<'_> {
    #[inline(always)]
    fn generator(self, pegs: HoleSet) -> MoveGenerator {
        let others = self.position.occupied() - self.position.pegs(self.seat);
        MoveGenerator::new(self.position.rules(), self.seat, others | pegs)
    }

    #[inline(always)]
    fn is_finish(self, pegs: HoleSet, moves: usize) -> bool {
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
            let (moves, exhaustive) = beam(self, evaluator, budget, width, shorter_than, must_finish);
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

vectorised! {
    /// A finish shorter than `shorter_than`, if the beam finds one, and whether it tried everything.
    fn beam<'p, 'b>(
        problem: FinishProblem<'p>,
        evaluator: &mut Evaluator,
        budget: &mut Budget<'b>,
        width: usize,
        shorter_than: usize,
        must_finish: bool,
    ) -> (Option<Vec<Move>>, bool) {
        let FinishProblem { position, seat, .. } = problem;
        let target = position.rules().target(seat);
        // Pegs that may stay outside because others' pegs count in their place.
        let spare = position.excused(seat, u32::MAX).len();
        let mut layer = vec![problem.pegs];
        let mut history = Vec::<Vec<BeamNode>>::new();
        let mut exhaustive = true;
        let mut previous = Vec::new();
        let mut nodes = Vec::new();
        let mut seen = HashSet::new();
        for played in 1..shorter_than {
            let mut cutoff = i16::MAX;
            for (parent, &pegs) in layer.iter().enumerate() {
                if !must_finish && budget.is_spent() {
                    return (None, false);
                }
                evaluator.add_own(0, seat, pegs);
                let outside = (pegs - target).len();
                let mut finish = None;
                problem.generator(pegs).for_each_peg(pegs, #[inline(always)] |from, destinations| {
                    for to in destinations.iter() {
                        let candidate = Move { from, to };
                        let outside = outside + usize::from(target.contains(from)) - usize::from(target.contains(to));
                        // Each peg outside needs a move of its own.
                        if played + outside.saturating_sub(spare) >= shorter_than {
                            continue;
                        }
                        budget.nodes += 1;
                        if outside <= spare && problem.is_finish(moved(pegs, candidate), played) {
                            finish = Some(candidate);
                        }
                        let score = evaluator.after(0, seat, false, seat, candidate) as i16;
                        if score < cutoff {
                            nodes.push(BeamNode { parent: parent as u32, played: candidate, score });
                        }
                    }
                });
                if let Some(last) = finish {
                    return (Some(trace(&history, parent, last)), exhaustive);
                }
                let candidates = CANDIDATES_PER_PLACE * width;
                if nodes.len() >= 2 * candidates {
                    cutoff = nodes.select_nth_unstable_by_key(candidates, BeamNode::rank).1.score;
                    nodes.truncate(candidates);
                    exhaustive = false;
                }
            }
            nodes.sort_unstable_by_key(BeamNode::rank);
            // Leaving out the last two layers stops a peg from going to and fro. Waiting can pay with stayers.
            seen.clear();
            seen.extend(previous.iter().chain(&layer).filter(|_| spare == 0).map(fingerprint));
            let mut kept: Vec<_> = (nodes.drain(..))
                .filter(|node| seen.insert(fingerprint(&moved(layer[node.parent as usize], node.played))))
                .take(width + 1)
                .collect();
            exhaustive &= kept.len() <= width;
            kept.truncate(width);
            kept.shrink_to_fit();
            let next = kept.iter().map(|node| moved(layer[node.parent as usize], node.played)).collect();
            previous = std::mem::replace(&mut layer, next);
            history.push(kept);
        }
        (None, exhaustive)
    }
}

fn fingerprint(pegs: &HoleSet) -> u64 {
    pegs.fingerprint(0)
}

fn trace(history: &[Vec<BeamNode>], mut index: usize, last: Move) -> Vec<Move> {
    let mut moves = vec![last];
    for layer in history.iter().rev() {
        moves.push(layer[index].played);
        index = layer[index].parent as usize;
    }
    moves.reverse();
    moves
}
