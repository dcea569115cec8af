//! Three or more players. Each move has a `tree` of its own, and the moves in contention get the same number of visits,
//! so that their scores can be compared.

mod aims;
mod scout;
mod tree;

pub(super) use tree::Tree;

use super::evaluator::Evaluator;
use super::limit::Budget;
use super::search::{FORCED_DEPTH, MAX_DEPTH};
use super::threads::share_out;
use super::{Analysis, Query};
use crate::core::rules::{Move, Position};

/// Moves to go, by seat.
type ToGo = [f32; 6];

/// About how far the first glance strays from the truth, in moves. Sixteen times the visits halve it.
const DOUBT: f32 = 0.5;
/// A move out of contention that trails by ten times this gets a hundredth of the visits.
const TELLING_GAP: f32 = 0.08;
/// The nodes that all the trees of a position share, at 44 bytes each.
pub(super) const ROOM: u64 = 1 << 19;
const LEAST_ROOM: u64 = 32;
/// For fewer visits than this, starting a thread costs more than it saves.
const VISITS_WORTH_A_THREAD: u32 = 60;

/// How many visits a move has had at a depth.
pub(super) fn visits_at(depth: u32) -> u32 {
    (1..depth).fold(1, |visits, _| visits + 1 + visits / 3)
}

/// The nodes of `room` that a tree gets for so many `visits`, out of `all` the trees' visits.
pub(super) fn share_of(room: u64, visits: u32, all: u64) -> usize {
    (room * u64::from(visits) / all.max(visits.into())).max(LEAST_ROOM) as usize
}

struct Worker<'a, 'b> {
    evaluator: &'a mut Evaluator,
    budget: Budget<'b>,
}

/// Master's search at a crowded table.
pub(super) struct Crowd<'a> {
    pub position: &'a Position,
    pub query: &'a Query,
    /// Whether a lone move is searched as deeply as a choice would be, because its score is what is wanted.
    pub deepens_lone_move: bool,
}

impl Crowd<'_> {
    /// Searches `moves` on a thread for each of the `evaluators`, and reports after each depth.
    pub fn analyse<'a>(
        &self,
        moves: &[Move],
        evaluators: impl Iterator<Item = &'a mut Evaluator>,
        budget: &Budget<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut workers: Vec<_> = evaluators.map(|evaluator| Worker { evaluator, budget: budget.clone() }).collect();
        workers.iter_mut().for_each(|worker| worker.evaluator.load(self.position));
        let extra = self.query.include.iter().filter(|&m| !moves.contains(m));
        let moves: Vec<Move> = moves.iter().chain(extra).copied().collect();
        let Worker { evaluator, budget } = &mut workers[0];
        let mut trees = Tree::plant(self.position, &moves, evaluator, budget);
        let deepest = if trees.len() == 1 && !self.deepens_lone_move { FORCED_DEPTH } else { MAX_DEPTH };
        let mut analysis = Analysis::default();
        for depth in 1..=deepest {
            let is_whole = self.deepen(&mut trees, visits_at(depth), &mut workers);
            // A move that has lain by must catch up before it can be the best.
            let proven = visits_at(if is_whole { depth } else { depth - 1 });
            trees.sort_by(|a, b| {
                (b.visits() >= proven).cmp(&(a.visits() >= proven)).then(b.worth().total_cmp(&a.worth()))
            });
            let depth = if is_whole { depth } else { depth - 1 };
            let best_since = if analysis.best_move() == Some(trees[0].played()) { analysis.best_since } else { depth };
            analysis = Analysis { depth, best_since, ..self.summarise(&trees, &mut workers) };
            report(&analysis);
            let budget = &mut workers[0].budget;
            if !is_whole || budget.is_spent() || !budget.allows_depth(depth + 1) {
                break;
            }
        }
        analysis
    }

    /// Brings the moves that are asked for, and those that may yet be, to so many `visits`. The best come first.
    fn deepen(&self, trees: &mut [Tree], visits: u32, workers: &mut [Worker<'_, '_>]) -> bool {
        let all: u64 = trees.iter().map(|tree| u64::from(tree.visits())).sum();
        let wanted = self.query.lines.clamp(1, trees.len());
        let to_beat = trees[wanted - 1].worth();
        let least_contenders = (wanted + 1).max(workers.len());
        let deserved = |rank: usize, tree: &Tree| {
            let gap = to_beat - tree.worth();
            let doubt = DOUBT / (tree.visits() as f32).sqrt().sqrt();
            if rank < least_contenders || gap <= doubt || self.query.include.contains(&tree.played()) {
                return visits;
            }
            // The others get a few, since the point of a move may lie deeper than a glance.
            (visits as f32 / (1.0 + gap * gap / (TELLING_GAP * TELLING_GAP))) as u32
        };
        let jobs = trees.iter_mut().enumerate().map(|(rank, tree)| (deserved(rank, tree), tree));
        let jobs = jobs.filter(|(visits, tree)| tree.visits() < *visits).collect();
        let grow = |worker: &mut Worker<'_, '_>, (visits, tree): (u32, &mut Tree)| {
            tree.grow(visits, share_of(ROOM, visits, all), worker.evaluator, &mut worker.budget)
        };
        let threads = if visits < VISITS_WORTH_A_THREAD { 1 } else { workers.len() };
        !share_out(&mut workers[..threads], jobs, grow).contains(&false)
    }

    fn summarise(&self, trees: &[Tree], workers: &mut [Worker<'_, '_>]) -> Analysis {
        let Query { lines, include, .. } = self.query;
        let wanted =
            trees.iter().enumerate().filter(|(rank, tree)| rank < lines.max(&1) || include.contains(&tree.played()));
        let Worker { evaluator, budget } = &mut workers[0];
        let lines = wanted.map(|(_, tree)| tree.line(evaluator, budget)).collect();
        Analysis {
            nodes: workers.iter().map(|worker| worker.budget.nodes).sum(),
            ..Analysis::of_lines(self.position, lines)
        }
    }
}
