//! One pass of the finish solver: a beam search of one width, which can be suspended.

use foldhash::{HashSet, HashSetExt};

use super::evaluator::Evaluator;
use super::limit::Budget;
use super::solver::{FinishProblem, moved};
use crate::core::rules::{HoleSet, Move};

/// Several orders of moves reach one position, so a layer is drawn from so many times its width.
const CANDIDATES_PER_PLACE: usize = 4;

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

/// What a beam has to show at its end.
#[derive(Default)]
pub(super) struct Found {
    /// A finish that is short enough, if it met one.
    pub moves: Option<Vec<Move>>,
    /// Whether it tried everything.
    pub exhaustive: bool,
}

pub(super) struct Beam {
    width: usize,
    shorter_than: usize,
    /// How each layer so far was reached.
    history: Vec<Vec<BeamNode>>,
    previous: Vec<HoleSet>,
    layer: Vec<HoleSet>,
    /// How many of the layer's positions have had their moves tried.
    expanded: usize,
    /// The best of those moves, and the score from which no more are taken.
    nodes: Vec<BeamNode>,
    cutoff: i16,
    exhaustive: bool,
}

impl Beam {
    pub fn new(pegs: HoleSet, width: usize, shorter_than: usize) -> Self {
        Self {
            width,
            shorter_than,
            history: Vec::new(),
            previous: Vec::new(),
            layer: vec![pegs],
            expanded: 0,
            nodes: Vec::new(),
            cutoff: i16::MAX,
            exhaustive: true,
        }
    }

    /// Searches on from where it was. It gives `None` if the budget runs out first, which `must_finish` forbids.
    pub fn advance(
        &mut self,
        problem: FinishProblem<'_>,
        evaluator: &mut Evaluator,
        budget: &mut Budget<'_>,
        must_finish: bool,
    ) -> Option<Found> {
        advance(self, problem, evaluator, budget, must_finish)
    }

    /// Makes the best of the nodes the next layer.
    #[inline(always)]
    fn descend(&mut self, seen: &mut HashSet<u64>, may_wait: bool) {
        let Self { layer, width, .. } = self;
        self.nodes.sort_unstable_by_key(BeamNode::rank);
        // Leaving out the last two layers stops a peg from going to and fro.
        seen.clear();
        seen.extend(self.previous.iter().chain(&*layer).filter(|_| !may_wait).map(fingerprint));
        let mut kept: Vec<_> = (self.nodes.drain(..))
            .filter(|node| seen.insert(fingerprint(&moved(layer[node.parent as usize], node.played))))
            .take(*width + 1)
            .collect();
        self.exhaustive &= kept.len() <= *width;
        kept.truncate(*width);
        kept.shrink_to_fit();
        let next = kept.iter().map(|node| moved(layer[node.parent as usize], node.played)).collect();
        self.previous = std::mem::replace(layer, next);
        self.history.push(kept);
        self.expanded = 0;
        self.cutoff = i16::MAX;
    }
}

vectorised! {
    fn advance<'p, 'b>(
        beam: &mut Beam,
        problem: FinishProblem<'p>,
        evaluator: &mut Evaluator,
        budget: &mut Budget<'b>,
        must_finish: bool,
    ) -> Option<Found> {
        let FinishProblem { position, seat, .. } = problem;
        let target = position.rules().target(seat);
        // Pegs that may stay outside because others' pegs count in their place.
        let spare = position.excused(seat, u32::MAX).len();
        let shorter_than = beam.shorter_than;
        let mut seen = HashSet::new();
        for played in beam.history.len() + 1..shorter_than {
            while let Some(&pegs) = beam.layer.get(beam.expanded) {
                if !must_finish && budget.is_spent() {
                    return None;
                }
                let (parent, cutoff) = (beam.expanded, beam.cutoff);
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
                            beam.nodes.push(BeamNode { parent: parent as u32, played: candidate, score });
                        }
                    }
                });
                if let Some(last) = finish {
                    return Some(Found { moves: Some(trace(&beam.history, parent, last)), exhaustive: beam.exhaustive });
                }
                let candidates = CANDIDATES_PER_PLACE * beam.width;
                if beam.nodes.len() >= 2 * candidates {
                    beam.cutoff = beam.nodes.select_nth_unstable_by_key(candidates, BeamNode::rank).1.score;
                    beam.nodes.truncate(candidates);
                    beam.exhaustive = false;
                }
                beam.expanded += 1;
            }
            // Waiting can pay with stayers.
            beam.descend(&mut seen, spare > 0);
        }
        Some(Found { moves: None, exhaustive: beam.exhaustive })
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
