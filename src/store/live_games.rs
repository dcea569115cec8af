//! The seats that this device holds at live games.

use std::collections::BTreeMap;

use super::Store;
use super::format::{self, Document};
use crate::online::{LiveGame, TableId};

pub(super) const FOLDER: &str = "live";

impl Document for LiveGame {}

fn key(id: &TableId) -> String {
    format!("{FOLDER}/{id}.ron")
}

impl Store {
    pub fn live_games(&self) -> &BTreeMap<TableId, LiveGame> {
        &self.live_games
    }

    pub(super) fn refresh_live_games(&mut self, keys: &[String]) {
        self.live_games.clear();
        for key in keys.iter().filter(|key| key.starts_with(FOLDER)) {
            if let Some(game) = self.load::<LiveGame>(key) {
                self.live_games.insert(game.place.id.clone(), game);
            }
        }
    }

    pub fn save_live_game(&mut self, mut game: LiveGame) {
        // Its moves are in the library by then. Only the seat is kept, for a rematch.
        if game.put_away.is_some() {
            game.state.take_if(|state| state.offer.is_none());
        }
        // A write makes other tabs ask the server, and they would then write in their turn.
        if self.live_games.get(&game.place.id) == Some(&game) {
            return;
        }
        self.save(&key(&game.place.id), &game);
        self.live_games.insert(game.place.id.clone(), game);
    }

    pub fn remove_live_game(&mut self, id: &TableId) {
        if self.live_games.remove(id).is_some() {
            self.write(&key(id), None);
        }
    }

    /// Takes in a backup's seat, unless this device has one at that game. Gives `None` if it cannot be read.
    pub(super) fn merge_live_game(&mut self, text: &str) -> Option<()> {
        let game: LiveGame = format::decode(text).ok()?;
        if self.live_games.get(&game.place.id).is_none_or(|own| own.ticket.is_none()) {
            // What was unsent then has long been sent or overtaken.
            self.save_live_game(LiveGame { unsent: Vec::new(), ..game });
        }
        Some(())
    }
}
