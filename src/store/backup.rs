//! All data as one file. Restoring one adds to what is here, and replaces nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::format::{self, Document};
use super::results::GameResult;
use super::{
    Damage, FormatError, GameId, NamedPosition, Settings, Store, games, learning, link_games, live_games, mistakes,
    positions, results, settings, solved,
};
use crate::core::record::Record;

/// A backup's first line, which is a comment to RON.
const HEADING: &str = "// Pegstar backup";
/// Room for the heading in any encoding, after any byte-order mark.
const HEADING_BYTES: usize = 64;
const LONGEST_NAME: usize = 200;

/// The text of each file, by key. Each has its own format version.
type Files = BTreeMap<String, String>;

impl Document for Files {}

/// What a backup added.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    pub new_games: usize,
    /// Games that were here, and have gained moves or notes.
    pub updated_games: usize,
}

pub fn is_backup(data: &[u8]) -> bool {
    encoding_rs::UTF_8.decode(&data[..data.len().min(HEADING_BYTES)]).0.starts_with(HEADING)
}

/// Whether a key is one that the app could have made. A backup must not be able to write anywhere else.
fn is_ours(key: &str) -> bool {
    let (folder, name) = key.split_once('/').unwrap_or(("", key));
    let plain = name.chars().all(|mark| mark.is_alphanumeric() || "-_. ".contains(mark)) && !name.starts_with('.');
    match folder {
        games::FOLDER | link_games::FOLDER | live_games::FOLDER | results::FOLDER | positions::FOLDER | "set-aside" => {
            plain && (1..LONGEST_NAME).contains(&name.len())
        }
        _ => [settings::KEY, positions::DRAFT, solved::KEY, learning::KEY, mistakes::KEY].contains(&key),
    }
}

impl Store {
    pub fn backup(&mut self) -> Vec<u8> {
        let mut files = Files::new();
        for key in self.storage.keys().into_iter().filter(|key| is_ours(key)) {
            if let Some(data) = self.read(&key) {
                files.insert(key, encoding_rs::UTF_8.decode(&data).0.into_owned());
            }
        }
        format!("{HEADING}\n{}", format::encode(&files)).into()
    }

    /// Merges a backup into the store. Of its settings, those are taken that are still at their default here.
    pub fn restore(&mut self, data: &[u8], own_settings: &mut Settings) -> Result<Restored, FormatError> {
        let mut files: Files = format::decode(&encoding_rs::UTF_8.decode(data).0)?;
        files.retain(|key, _| is_ours(key));
        self.refresh();
        let before = self.games.clone();
        let mut settings = take::<Settings>(&mut files, settings::KEY).unwrap_or_default();
        // Games come before the other results, so that each can bring its own.
        for key in files.keys().cloned().collect::<Vec<_>>() {
            let Some(id) = GameId::from_key(&key, games::FOLDER) else { continue };
            let Some(id_here) = self.restore_game(&id, &mut files) else { continue };
            if settings.current == Some(id) {
                settings.current = Some(id_here);
            }
        }
        for (key, text) in files {
            if self.merge_file(&key, &text).is_none() {
                self.keep_unread(&key, text);
            }
        }
        self.refresh();
        let under_way = |id: &GameId| self.games.get(id).is_some_and(|game| !game.over && game.moves_each > 0);
        if settings.current.is_some() {
            own_settings.current.take_if(|id| !under_way(id));
        }
        own_settings.take_changes(&Settings::default(), settings);
        self.sync_settings(own_settings);

        let updated =
            before.iter().filter(|(id, old)| self.games.get(id).is_some_and(|now| now.checksum != old.checksum));
        let new_games = self.games.keys().filter(|id| !before.contains_key(id)).count();
        Ok(Restored { new_games, updated_games: updated.count() })
    }

    /// Takes a game and its result out of the files, and returns the id that it has here.
    fn restore_game(&mut self, id: &GameId, files: &mut Files) -> Option<GameId> {
        let key = id.key(games::FOLDER);
        let record = Record::from_ron(files.get(&key)?).ok()?;
        files.remove(&key);
        if let Some(result) = take::<GameResult>(files, &id.key(results::FOLDER)) {
            self.add_result(id.clone(), result.mended(&record));
        }
        Some(self.add_game(id.clone(), record).id)
    }

    /// Gives `None` for a file that cannot be read.
    fn merge_file(&mut self, key: &str, text: &str) -> Option<()> {
        if let Some(id) = GameId::from_key(key, results::FOLDER) {
            self.add_result(id, format::decode(text).ok()?);
        } else if key == solved::KEY {
            self.mark_solved(format::decode::<BTreeSet<String>>(text).ok()?);
        } else if key == learning::KEY {
            self.add_learning(format::decode(text).ok()?);
        } else if key == mistakes::KEY {
            self.add_mistakes(format::decode(text).ok()?);
        } else if key == positions::DRAFT {
            self.add_draft(format::decode(text).ok()?);
        } else if key.starts_with(link_games::FOLDER) {
            self.merge_link_game(text)?;
        } else if key.starts_with(live_games::FOLDER) {
            self.merge_live_game(text)?;
        } else if key.starts_with(positions::FOLDER) {
            self.keep_position(&format::decode::<NamedPosition>(text).ok()?);
        } else {
            return None;
        }
        Some(())
    }

    /// Keeps a file of a backup that cannot be merged: in its own place if that is free, and otherwise aside.
    fn keep_unread(&mut self, key: &str, text: String) {
        match self.read(key) {
            None => self.write(key, Some(text.into())),
            Some(present) if present == text.as_bytes() || key.starts_with("set-aside/") => {}
            Some(_) => self.set_aside(key, text.as_bytes(), Damage::Unmerged),
        }
    }
}

/// Takes a file out of a backup, if it can be read.
fn take<T: Document>(files: &mut Files, key: &str) -> Option<T> {
    let document = format::decode(files.get(key)?).ok()?;
    files.remove(key);
    Some(document)
}
