//! The record that is open, with its edits to undo. It is saved after each.

use crate::app::services::Services;
use crate::core::play::Refusal;
use crate::core::record::{Edit, History, NodeId, Record};
use crate::store::{GameId, OpenGame, Store};

pub struct Document {
    game: OpenGame,
    history: History,
    /// Goes up with every change.
    revision: u64,
}

impl Document {
    pub fn new(game: OpenGame) -> Self {
        Self { game, history: History::default(), revision: 0 }
    }

    pub fn id(&self) -> &GameId {
        &self.game.id
    }

    pub fn record(&self) -> &Record {
        &self.game.record
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// For the review, whose evaluations are no edit.
    pub fn game_mut(&mut self) -> &mut OpenGame {
        &mut self.game
    }

    pub fn is_saved(&self) -> bool {
        self.game.is_saved()
    }

    /// Makes an edit, and gives the node to show.
    pub fn edit(&mut self, edit: Edit, services: &Services) -> Result<NodeId, Refusal> {
        self.revision += 1;
        self.history.apply(&mut self.game.record, edit, services.device.now())
    }

    pub fn undo(&mut self, services: &Services) -> Option<NodeId> {
        self.revision += 1;
        self.history.undo(&mut self.game.record, services.device.now())
    }

    pub fn redo(&mut self, services: &Services) -> Option<NodeId> {
        self.revision += 1;
        self.history.redo(&mut self.game.record, services.device.now())
    }

    /// Saves the record, joined with whatever another window has done to it.
    pub fn save(&mut self, services: &mut Services) {
        if !self.is_saved() && self.game.record.date.is_empty() {
            self.game.record.date = services.device.date();
        }
        services.person.store.games.save(&mut self.game);
        self.revision += 1;
    }

    /// Takes in what has been saved elsewhere, and says whether the game is still there.
    pub fn reload(&mut self, store: &mut Store) -> bool {
        if !self.is_saved() {
            return true;
        }
        let Some(mut stored) = store.games.get(&self.game.id) else { return false };
        // Merged this way round, the ids of the nodes still hold, and so the edits can still be undone.
        if stored.record.game == self.game.record.game {
            stored.record = self.game.record.merged(&stored.record).unwrap_or(stored.record);
        }
        self.game = stored;
        self.revision += 1;
        true
    }
}
