//! Searching one move of the root by itself, for a caller who shares out the effort.

use std::iter::once;

use super::duel::Window;
use super::{Bookmarks, INFINITE, Search};
use crate::core::ai::evaluator::MOVE;
use crate::core::rules::{Move, Position};

impl Search<'_> {
    /// The mover's lead after `played`, and the line from it, by a search of `depth` plies in all.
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
