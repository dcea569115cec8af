//! Changing the game as played, so that the tree keeps in step with it.

use std::borrow::Cow;
use std::iter::successors;

use super::edited::Edited;
use super::{Record, Tree};
use crate::core::rules::{IllegalMove, Route};

impl Record {
    /// Brings [`Record::tree`] up to date after `game` has been changed directly. Moves that the game has lost stay as
    /// a side line. Writing, merging and editing a record never need this first.
    pub fn catch_up(&mut self) {
        self.tree.follow(&self.game);
        self.title_edits.change(self.title.clone(), None);
    }

    /// The tree as it would be once it had caught up.
    pub(crate) fn current_tree(&self) -> Cow<'_, Tree> {
        let mut tree = Cow::Borrowed(&self.tree);
        if !tree.agrees_with(&self.game) {
            tree.to_mut().follow(&self.game);
        }
        tree
    }

    /// The same for the title's edits.
    pub(crate) fn current_title(&self) -> Edited<String> {
        let mut title = self.title_edits.clone();
        title.change(self.title.clone(), None);
        title
    }

    /// Adds a move to the game. A side line that begins with it becomes the game, as far as that move.
    ///
    /// # Errors
    /// If the move is illegal, and then nothing changes.
    pub fn advance(&mut self, route: &Route) -> Result<(), IllegalMove> {
        self.withdraw_leavers();
        let (end, plies) = (self.played(), self.game.routes().len());
        // Comparing every move each time would make a long game slow.
        if (self.tree.ply(end), self.tree.position(end)) != (plies, self.game.position()) {
            self.tree.follow(&self.game);
        }
        self.game.play_route(route)?;
        self.tree.play(&self.game.routes()[plies]);
        Ok(())
    }

    /// Takes back every move after the first `plies`. They stay as a side line, with all that was said about them.
    pub fn take_back(&mut self, plies: usize) {
        self.catch_up();
        for id in self.tree.played().to_vec().into_iter().skip(1).skip(plies) {
            self.tree.put_first(id);
        }
        self.game.truncate(plies);
        self.evaluations.retain(|&ply, _| ply < plies);
        self.tree.follow(&self.game);
    }

    /// The first side line that goes on from the end of the game, such as the moves last taken back.
    pub fn continuation(&self) -> Option<Vec<Route>> {
        let tree = self.current_tree();
        let line = successors(Some(tree.played_end()), |&id| tree.children(id).first().copied()).skip(1);
        Some(line.filter_map(|id| tree.route(id).cloned()).collect::<Vec<_>>()).filter(|routes| !routes.is_empty())
    }

    /// Takes back every move after the first `plies` and returns them. Whatever was noted about them goes too.
    /// Nobody's leaving is taken back: it moves to the new end of the game.
    pub fn truncate(&mut self, plies: usize) -> Vec<Route> {
        self.catch_up();
        if let Some(&first) = self.tree.played()[1..].get(plies) {
            self.tree.forget(first);
        }
        self.evaluations.retain(|&ply, _| ply < plies);
        for leaver in &mut self.leavers {
            leaver.ply = leaver.ply.min(plies);
        }
        let taken_back = self.game.truncate(plies);
        self.withdraw_leavers();
        taken_back
    }

    /// Makes another copy's game this record's, with who left it and how it ended. Moves that it lacks stay as a side
    /// line, and the notes are this record's own. Both must have the same start.
    pub fn follow(&mut self, other: &Self) {
        self.take_back(self.game.shared_plies(&other.game));
        self.game.clone_from(&other.game);
        self.resigned = other.resigned;
        self.leavers.clone_from(&other.leavers);
        self.reasons.clone_from(&other.reasons);
        self.tree.follow(&self.game);
    }

    /// The record without its side lines and notes.
    pub fn as_played(&self) -> Self {
        Self { tree: Tree::of(&self.game), opens_at: None, ..self.clone() }
    }
}
