//! The seats that this device holds at live games.

use std::collections::BTreeMap;

use super::format::Document;
use super::shelf::{Shelf, folder_of};
use crate::online::{LiveGame, TableId};

pub(super) const FOLDER: &str = "live";

impl Document for LiveGame {}

fn key(id: &TableId) -> String {
    format!("{FOLDER}/{id}.ron")
}

pub struct Seats {
    shelf: Shelf,
    by_table: BTreeMap<TableId, LiveGame>,
}

impl Seats {
    pub(super) fn new(shelf: Shelf) -> Self {
        Self { shelf, by_table: BTreeMap::new() }
    }

    pub fn all(&self) -> &BTreeMap<TableId, LiveGame> {
        &self.by_table
    }

    pub(super) fn refresh(&mut self, keys: &[String]) {
        let games = keys.iter().filter(|key| folder_of(key) == FOLDER).filter_map(|key| self.shelf.load(key));
        self.by_table = games.map(|game: LiveGame| (game.place.id.clone(), game)).collect();
    }

    pub fn save(&mut self, game: LiveGame) {
        // A write wakes the other tabs.
        if self.by_table.get(&game.place.id) != Some(&game) {
            self.shelf.save(&key(&game.place.id), &game);
            self.by_table.insert(game.place.id.clone(), game);
        }
    }

    pub fn remove(&mut self, id: &TableId) {
        if self.by_table.remove(id).is_some() {
            self.shelf.write(&key(id), None);
        }
    }

    /// Takes in a copy from a backup or another tab, and says whether its seat is new here.
    pub(super) fn merge(&mut self, other: LiveGame) -> bool {
        let Some(mut own) = self.by_table.get(&other.place.id).filter(|own| own.ticket.is_some()).cloned() else {
            // What was unsent then has long been sent or overtaken.
            self.save(LiveGame { unsent: Vec::new(), ..other });
            return true;
        };
        if own.ticket == other.ticket && own.unsent.is_empty() && own.version() <= other.version() && !own.removed {
            own.unsent = other.unsent;
        }
        self.save(own);
        false
    }
}
