//! Searching one move of the root by itself, for a caller who shares out the effort.

use std::iter::once;

use super::crowd::{TRIAL_ROUNDS, trial};
use super::duel::Window;
use super::{Bookmarks, INFINITE, Search};
use crate::core::ai::evaluator::MOVE;
use crate::core::rules::{Move, Position};

impl Search<'_> {
    /// With two players: the mover's lead after `played`, and the line from it, by a search of `depth` plies in all.
    ///
    /// If the budget runs out it gives `None`, and the next call goes on from the `bookmarks`.
    pub fn duel_line(
        &mut self,
        root: &Position,
        played: Move,
        depth: u32,
        bookmarks: &mut Bookmarks,
    ) -> Option<(f32, Vec<Move>)> {
        self.is_resumable = true;
        self.bookmarks = std::mem::take(bookmarks);
        let node = self.root_node(root);
        let glanced = self.glance(&node, played);
        let score = self.try_move(&node, glanced, depth as i32 - 1, Window { alpha: -INFINITE, beta: INFINITE });
        let left = std::mem::take(&mut self.bookmarks);
        if self.budget.ran_out() {
            *bookmarks = left;
            return None;
        }
        Some((score as f32 / MOVE as f32, self.line_from(played)))
    }

    /// With more players: `played`, and so many rounds in which everybody plays what looks best to them.
    pub fn crowd_line(&mut self, root: &Position, played: Move, rounds: i32) -> Vec<Move> {
        self.lines[1].clear();
        self.evaluator.push(0, root, played);
        trial(self, &root.play_unchecked(played), 0, rounds);
        self.line_from(played)
    }

    /// With more players: each seat's moves to go after `played`, by the trial with this number, from 1.
    pub fn crowd_trial(&mut self, root: &Position, played: Move, number: u32) -> [f32; 6] {
        // A trial that ends at once must still bring the budget's end nearer.
        self.budget.nodes += 1;
        self.evaluator.push(0, root, played);
        trial(self, &root.play_unchecked(played), number, TRIAL_ROUNDS).to_go.map(|to_go| to_go as f32 / MOVE as f32)
    }

    /// Everybody's moves to go after the first move of `line`, judged by where it leads.
    pub fn outlook_after_first(&mut self, root: &Position, line: &[Move]) -> [f32; 6] {
        let mut to_go = self.outlook(root, line);
        to_go[root.to_move().index()] -= 1.0;
        to_go
    }

    fn line_from(&self, played: Move) -> Vec<Move> {
        once(played).chain(self.lines[1].iter().copied()).collect()
    }
}
