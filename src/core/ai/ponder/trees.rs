//! Three or more players: one of Master's trees for every move.

use super::scorer::{Order, Scorer, Step, in_parallel};
use crate::core::ai::Forecast;
use crate::core::ai::crowd::{ROOM, Tree, share_of, visits_at};
use crate::core::ai::search::{MAX_DEPTH, Search};
use crate::core::rules::{Move, Position};

/// The nodes that a position's trees keep while another is analysed.
const ROOM_ASIDE: u64 = 2_000;

/// Each tree with its line at the last depth.
pub(super) struct Trees(Vec<(Tree, Vec<Move>)>);

impl Trees {
    pub fn new(position: &Position, search: &mut Search<'_>) -> Self {
        let trees = Tree::plant(position, &position.moves(), search.evaluator, &mut search.budget);
        Self(trees.into_iter().map(|tree| (tree, Vec::new())).collect())
    }

    fn all_visits(&self) -> u64 {
        self.0.iter().map(|(tree, _)| u64::from(tree.visits())).sum()
    }
}

impl Scorer for Trees {
    fn deepest(&self) -> u32 {
        MAX_DEPTH
    }

    fn depths_per_doubling(&self) -> f32 {
        2.4
    }

    fn deepen(&mut self, searches: &mut [Search<'_>], orders: &[Order]) -> Vec<(Order, Step)> {
        let all = self.all_visits();
        in_parallel(searches, &mut self.0, orders, |Search { evaluator, budget, .. }, (tree, line), depth| {
            let visits = visits_at(depth);
            if !tree.grow(visits, share_of(ROOM, visits, all), evaluator, budget) {
                return Step::Suspended;
            }
            *line = tree.line(evaluator, budget).moves;
            Step::Done
        })
    }

    fn forecast(&self, index: usize) -> Forecast {
        self.0[index].0.forecast()
    }

    fn line(&self, index: usize) -> Vec<Move> {
        let (tree, line) = &self.0[index];
        if line.is_empty() { vec![tree.played()] } else { line.clone() }
    }

    fn put_aside(&mut self) {
        let all = self.all_visits();
        self.0.iter_mut().for_each(|(tree, _)| tree.prune(share_of(ROOM_ASIDE, tree.visits(), all)));
    }
}
