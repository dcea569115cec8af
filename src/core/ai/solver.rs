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
        let problem = Problem { position, seat, pegs: position.pegs(seat) };
        let play = |pegs: &mut HoleSet, &m: &Move| problem.generator(std::mem::replace(pegs, moved(*pegs, m))).route(m);
        self.moves.iter().scan(problem.pegs, play).collect()
    }
}

/// One player's pegs among others that stand still.
#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub position: &'a Position,
    pub seat: Seat,
    pub pegs: HoleSet,
}

/// A position in the beam: a move, and the position in the layer before that it is played from.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    played: Move,
    score: i16,
}

#[inline(always)]
pub(super) fn moved(pegs: HoleSet, Move { from, to }: Move) -> HoleSet {
    pegs ^ from.into() ^ to.into()
}

impl Problem<'_> {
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
        let (mut best, mut width) = (known, 24);
        for pass in 1.. {
            let shorter_than = best.as_ref().map_or(MAX_MOVES, |finish| finish.moves.len());
            let must_finish = pass == 1 && best.is_none();
            let (before, proven) = (budget.used(), best.as_ref().is_some_and(|finish| finish.proven));
            if proven || !(must_finish || budget.allows_depth(pass) && !budget.is_spent()) {
                break;
            }
            let (moves, exhaustive) = beam(self, evaluator, budget, width, shorter_than, must_finish);
            best = moves.or(best.map(|finish| finish.moves)).map(|moves| Finish { moves, proven: exhaustive });
            // The last beam is sized to the time that is left, since one cut short finds nothing.
            let affordable = 0.8 * (1.0 - budget.used()) / (budget.used() - before).max(1e-9);
            let wider = ((width as f64 * if affordable < 12.0 { affordable } else { 4.0 }) as usize).min(MAX_WIDTH);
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
        problem: Problem<'p>,
        evaluator: &mut Evaluator,
        budget: &mut Budget<'b>,
        width: usize,
        shorter_than: usize,
        must_finish: bool,
    ) -> (Option<Vec<Move>>, bool) {
        let Problem { position, seat, .. } = problem;
        let target = position.rules().target(seat);
        // Pegs that may stay outside because others' pegs count in their place.
        let spare = position.excused(seat, u32::MAX).len();
        let (mut layer, mut history, mut exhaustive) = (vec![problem.pegs], Vec::<Vec<Link>>::new(), true);
        let mut previous = Vec::new();
        let mut links = Vec::new();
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
                            links.push(Link { parent: parent as u32, played: candidate, score });
                        }
                    }
                });
                if let Some(last) = finish {
                    return (Some(trace(&history, parent, last)), exhaustive);
                }
                // Several orders of moves reach one position, so the beam is drawn from a few times its width.
                if links.len() >= 8 * width {
                    cutoff = links.select_nth_unstable_by_key(4 * width, |link| link.score).1.score;
                    links.truncate(4 * width);
                    exhaustive = false;
                }
            }
            links.sort_unstable_by_key(|link| (link.score, link.parent, link.played));
            // Leaving out the last two layers stops a peg from going to and fro. Waiting can pay with stayers.
            seen.clear();
            seen.extend(previous.iter().chain(&layer).filter(|_| spare == 0).map(fingerprint));
            let mut kept: Vec<_> = (links.drain(..))
                .filter(|link| seen.insert(fingerprint(&moved(layer[link.parent as usize], link.played))))
                .take(width + 1)
                .collect();
            exhaustive &= kept.len() <= width;
            kept.truncate(width);
            kept.shrink_to_fit();
            let next = kept.iter().map(|link| moved(layer[link.parent as usize], link.played)).collect();
            previous = std::mem::replace(&mut layer, next);
            history.push(kept);
        }
        (None, exhaustive)
    }
}

fn fingerprint(pegs: &HoleSet) -> u64 {
    pegs.fingerprint(0)
}

fn trace(history: &[Vec<Link>], mut index: usize, last: Move) -> Vec<Move> {
    let mut moves = vec![last];
    for layer in history.iter().rev() {
        moves.push(layer[index].played);
        index = layer[index].parent as usize;
    }
    moves.reverse();
    moves
}
