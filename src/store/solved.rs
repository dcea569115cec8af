//! The puzzles that have been solved, each by its position line.

use std::collections::BTreeSet;

use super::Store;
use super::format::Document;

pub(super) const KEY: &str = "solved.ron";

impl Document for BTreeSet<String> {}

impl Store {
    pub(super) fn refresh_solved(&mut self) {
        let stored: BTreeSet<String> = self.load(KEY).unwrap_or_default();
        self.solved.extend(stored);
    }

    pub fn is_solved(&self, puzzle: &str) -> bool {
        self.solved.contains(puzzle)
    }

    /// Puzzles that are no longer built in count too.
    pub fn solved_count(&self) -> usize {
        self.solved.len()
    }

    pub fn mark_solved(&mut self, puzzles: impl IntoIterator<Item = String>) {
        self.refresh_solved();
        self.solved.extend(puzzles);
        self.save(KEY, &self.solved.clone());
    }
}
