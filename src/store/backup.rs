//! All data as one file, and taking in files from elsewhere. That adds to what is here, and replaces nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::format::{self, Document, FormatError};
use super::link_games::Stored;
use super::result::GameResult;
use super::shelf::{SET_ASIDE, Shelf, folder_of};
use super::{
    Damage, GameId, NamedPosition, Origin, Settings, Store, games, learning, link_games, mistakes, positions, profiles,
    results, seats, settings,
};
use crate::core::record::Record;

/// A backup's first line, which is a comment to RON.
const HEADING: &str = "// Pegstar backup";
/// Room for the heading in any encoding, after any byte-order mark.
const HEADING_BYTES: usize = 64;
const LONGEST_NAME: usize = 200;

/// The text of each file, by key. Each has its own format version.
pub(super) type Files = BTreeMap<String, String>;

impl Document for Files {}

/// What a backup added.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    /// Those who were not on this device.
    pub people: usize,
    /// The samples aside.
    pub new_games: usize,
    /// Games that were here, and have gained moves or notes.
    pub updated_games: usize,
    /// Seats at live games, and games by link that still run.
    pub games_with_friends: usize,
    pub results: usize,
    pub positions: usize,
    pub puzzles: usize,
}

impl std::ops::AddAssign for Restored {
    fn add_assign(&mut self, other: Self) {
        self.people += other.people;
        self.new_games += other.new_games;
        self.updated_games += other.updated_games;
        self.games_with_friends += other.games_with_friends;
        self.results += other.results;
        self.positions += other.positions;
        self.puzzles += other.puzzles;
    }
}

pub fn is_backup(data: &[u8]) -> bool {
    encoding_rs::UTF_8.decode(&data[..data.len().min(HEADING_BYTES)]).0.starts_with(HEADING)
}

/// Whether a key is one that the app could have made. A backup must not be able to write anywhere else.
fn is_ours(key: &str) -> bool {
    let (folder, name) = key.split_once('/').unwrap_or(("", key));
    let plain = name.chars().all(|mark| mark.is_alphanumeric() || "-_. ".contains(mark)) && !name.starts_with('.');
    match folder {
        games::FOLDER | link_games::FOLDER | seats::FOLDER | results::FOLDER | positions::FOLDER | SET_ASIDE => {
            plain && (1..LONGEST_NAME).contains(&name.len())
        }
        _ => [settings::KEY, positions::DRAFT, learning::SOLVED, learning::KEY, mistakes::KEY].contains(&key),
    }
}

pub(super) fn files_on(shelf: &Shelf) -> Files {
    let keys = shelf.storage().keys().into_iter().filter(|key| is_ours(key) || key == profiles::KEY);
    let with_text = |key: String| shelf.read(&key).map(|data| (key, encoding_rs::UTF_8.decode(&data).0.into_owned()));
    keys.filter_map(with_text).collect()
}

pub(super) fn pack(files: &Files) -> Vec<u8> {
    format!("{HEADING}\n{}", format::encode(files)).into()
}

pub(super) fn unpack(data: &[u8]) -> Result<Files, FormatError> {
    format::decode(&encoding_rs::UTF_8.decode(data).0)
}

impl Store {
    /// Of this person alone.
    pub fn backup(&self) -> Vec<u8> {
        pack(&files_on(&self.shelf))
    }

    /// Merges in what this window's writes have displaced, and says whether anything has changed from outside.
    pub fn take_outside_change(&mut self, own_settings: &mut Settings) -> bool {
        let displaced = self.shelf.storage().take_displaced();
        let has_changed = self.shelf.storage().take_outside_change() || !displaced.is_empty();
        // One key may come several times, and each round takes it once.
        let mut rounds: Vec<Files> = Vec::new();
        for (key, data) in displaced {
            if rounds.last().is_none_or(|files| files.contains_key(&key)) {
                rounds.push(Files::new());
            }
            let last = rounds.len() - 1;
            rounds[last].insert(key, encoding_rs::UTF_8.decode(&data).0.into_owned());
        }
        for files in rounds {
            self.merge(files, own_settings);
        }
        has_changed
    }

    /// Of the files' settings, those are taken that are still at their default here.
    pub(super) fn merge(&mut self, mut files: Files, own_settings: &mut Settings) -> Restored {
        files.retain(|key, _| is_ours(key));
        self.refresh();
        self.sync_settings(own_settings);
        let games_before = self.games.all().clone();
        let counts = |store: &Self| [store.results.len(), store.positions.all().len(), store.learning.solved_count()];
        let counts_before = counts(self);
        let mut restored = Restored::default();
        let mut settings = take::<Settings>(&mut files, settings::KEY).unwrap_or_default();
        // Games come before the other results, so that each can bring its own.
        for key in files.keys().cloned().collect::<Vec<_>>() {
            let Some(id) = GameId::from_key(&key, games::FOLDER) else { continue };
            let Some(id_here) = self.merge_game(&id, &mut files) else { continue };
            if settings.current == Some(id) {
                settings.current = Some(id_here);
            }
        }
        for (key, text) in files {
            if self.merge_file(&key, &text, &mut restored).is_none() {
                self.keep_unread(&key, text);
            }
        }
        self.refresh();
        let games = self.games.all();
        if settings.current.is_some() {
            own_settings.current.take_if(|id| games.get(id).is_none_or(|game| game.over || game.moves_each == 0));
        }
        for (id, game) in games.iter().filter(|(id, _)| id.origin != Origin::Sample) {
            match games_before.get(id) {
                None => restored.new_games += 1,
                Some(before) => restored.updated_games += usize::from(before.checksum != game.checksum),
            }
        }
        own_settings.take_changes(&Settings::default(), settings);
        self.sync_settings(own_settings);
        let [results, positions, puzzles] =
            std::array::from_fn(|kind| counts(self)[kind].saturating_sub(counts_before[kind]));
        Restored { results, positions, puzzles, ..restored }
    }

    /// Takes a game and its result out of the files, and returns the id that it has here.
    fn merge_game(&mut self, id: &GameId, files: &mut Files) -> Option<GameId> {
        let key = id.key(games::FOLDER);
        let record = Record::from_ron(files.get(&key)?).ok()?;
        files.remove(&key);
        if let Some(result) = take::<GameResult>(files, &id.key(results::FOLDER)) {
            self.results.add(id.clone(), result.mended(&record));
        }
        Some(self.games.add(id.clone(), record).id)
    }

    /// Gives `None` for a file that cannot be read, or that is not the same thing as the one in its place.
    fn merge_file(&mut self, key: &str, text: &str, restored: &mut Restored) -> Option<()> {
        match (folder_of(key), key) {
            (results::FOLDER, _) => {
                self.results.add(GameId::from_key(key, results::FOLDER)?, format::decode(text).ok()?)
            }
            (positions::FOLDER, _) => self.positions.keep(&format::decode::<NamedPosition>(text).ok()?),
            (seats::FOLDER, _) => {
                restored.games_with_friends += usize::from(self.seats.merge(format::decode(text).ok()?))
            }
            (link_games::FOLDER, _) => {
                let Stored(other) = format::decode(text).ok()?;
                let own = self.link_games.latest(other.number);
                let merged = own.as_ref().map_or(Some(other.clone()), |own| own.merged(&other))?;
                let is_running = !merged.removed && !merged.record.is_over();
                restored.games_with_friends += usize::from(is_running && own.as_ref() != Some(&merged));
                self.save_link_game(merged);
            }
            (_, learning::SOLVED) => self.learning.mark_solved(format::decode::<BTreeSet<String>>(text).ok()?),
            (_, learning::KEY) => self.learning.add(format::decode(text).ok()?),
            (_, mistakes::KEY) => self.mistakes.add(format::decode(text).ok()?),
            (_, positions::DRAFT) => self.positions.add_draft(format::decode(text).ok()?),
            _ => return None,
        }
        Some(())
    }

    /// Keeps a file that cannot be merged: in its own place if that is free, and otherwise aside.
    fn keep_unread(&mut self, key: &str, text: String) {
        match self.shelf.read(key) {
            None => self.shelf.write(key, Some(text.into())),
            Some(present) if present == text.as_bytes() || folder_of(key) == SET_ASIDE => {}
            Some(_) => self.shelf.set_aside(key, text.as_bytes(), Damage::Unmerged),
        }
    }
}

/// Takes a file out of a backup, if it can be read.
fn take<T: Document>(files: &mut Files, key: &str) -> Option<T> {
    let document = format::decode(files.get(key)?).ok()?;
    files.remove(key);
    Some(document)
}
