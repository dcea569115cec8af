//! The Editor's board in progress, and the positions saved from it.

use serde::{Deserialize, Serialize};

use super::format::{self, Document};
use super::{Store, checksum};

pub(super) const FOLDER: &str = "positions";
pub(super) const DRAFT: &str = "editor.ron";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedPosition {
    /// Empty for a board in progress that came from a backup.
    pub name: String,
    pub line: String,
}

impl Document for NamedPosition {}
impl Document for String {}

impl Store {
    pub(super) fn refresh_positions(&mut self, keys: &[String]) {
        self.positions.clear();
        for key in keys.iter().filter(|key| key.split_once('/').is_some_and(|(folder, _)| folder == FOLDER)) {
            if let Some(position) = self.load(key) {
                self.positions.insert(key.clone(), position);
            }
        }
    }

    pub fn positions(&self) -> Vec<NamedPosition> {
        let mut positions: Vec<_> = self.positions.values().cloned().collect();
        positions.sort_by_key(|position| position.name.to_lowercase());
        positions
    }

    /// Its key comes from what it holds, so one position never replaces another.
    pub fn keep_position(&mut self, position: &NamedPosition) {
        if self.positions.values().all(|other| other != position) {
            let key = format!("{FOLDER}/{:016x}.ron", checksum(format::encode(position).as_bytes()));
            self.save(&key, position);
            self.positions.insert(key, position.clone());
        }
    }

    pub fn forget_position(&mut self, position: &NamedPosition) {
        let keys: Vec<_> = self.positions.extract_if(.., |_, other| other == position).map(|(key, _)| key).collect();
        for key in keys {
            self.write(&key, None);
        }
    }

    /// The position line of the board in progress.
    pub fn draft(&mut self) -> Option<String> {
        self.load(DRAFT)
    }

    pub fn save_draft(&mut self, line: String) {
        self.save(DRAFT, &line);
    }

    /// Takes a backup's board in progress. If there is one here too, it goes among the saved positions.
    pub(super) fn add_draft(&mut self, line: String) {
        match self.draft() {
            None => self.save_draft(line),
            Some(own) if own == line || self.positions.values().any(|saved| saved.line == line) => {}
            Some(_) => self.keep_position(&NamedPosition { name: String::new(), line }),
        }
    }
}
