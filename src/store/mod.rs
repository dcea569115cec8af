//! Everything that is kept between runs. What cannot be read is set aside and reported, never overwritten.

mod backup;
mod games;
mod results;
mod settings;

use std::collections::{BTreeMap, BTreeSet};

pub use backup::is_backup;
pub use games::{GameId, Summary};
pub use results::{Statistics, Table};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use settings::{Appearance, Pace, Settings, Skin};

use crate::platform::Storage;
use crate::text::tr;

/// The format version of everything here but game records, which have their own.
const VERSION: u32 = 1;
const SOLVED: &str = "solved.ron";

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// A position kept under a name in the editor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedPosition {
    pub name: String,
    pub line: String,
}

pub struct Store {
    storage: Box<dyn Storage>,
    games: BTreeMap<GameId, Summary>,
    results: BTreeMap<GameId, results::GameResult>,
    /// By key.
    positions: BTreeMap<String, NamedPosition>,
    /// The position lines of the puzzles that have been solved.
    solved: BTreeSet<String>,
    /// Keys that could not be read at all, and so must not be written.
    untouchable: BTreeSet<String>,
    /// Sentences for the person, about data that could not be read.
    pub notices: Vec<String>,
    /// Goes up whenever a game is saved or removed.
    pub revision: u64,
}

/// Tells changed data from unchanged. It is stored, so unlike a hash map's it is the same on every machine.
fn checksum(data: &[u8]) -> u64 {
    let mix = |sum: u64, word: u64| (sum ^ word).wrapping_mul(0x100_0000_01b3).rotate_left(29);
    let (words, rest) = data.as_chunks();
    words
        .iter()
        .map(|&word| u64::from_le_bytes(word))
        .chain(rest.iter().map(|&byte| byte.into()))
        .fold(data.len() as u64, mix)
}

fn encode<T: Serialize>(data: &T) -> Vec<u8> {
    let layout = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    ron::ser::to_string_pretty(&Versioned { version: VERSION, data }, layout)
        .expect("plain data always has a RON form")
        .into()
}

/// The version of data that a later Pegstar wrote. It is read alone, since the rest may mean nothing here.
fn later_version(data: &[u8]) -> Option<u32> {
    let stored = ron::de::from_bytes::<Versioned<serde::de::IgnoredAny>>(data).ok()?;
    (stored.version > VERSION).then_some(stored.version)
}

fn decode<T: DeserializeOwned>(data: &[u8]) -> Result<T, String> {
    match ron::de::from_bytes::<Versioned<T>>(data) {
        Ok(Versioned { version: VERSION, data }) => Ok(data),
        Ok(Versioned { version, .. }) => Err(tr!("read-version", version = version)),
        Err(error) => {
            Err(later_version(data).map_or(error.to_string(), |version| tr!("read-version", version = version)))
        }
    }
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let (games, results, positions, solved, untouchable) = Default::default();
        let mut store =
            Self { storage, games, results, positions, solved, untouchable, notices: Vec::new(), revision: 0 };
        store.refresh();
        store
    }

    /// Catches up with the storage, which another window may have added to.
    pub fn refresh(&mut self) {
        let keys = self.storage.keys();
        self.index_games(&keys);
        self.index_results(&keys);
        self.solved = self.load(SOLVED).unwrap_or_default();
        let positions = keys.into_iter().filter(|key| key.starts_with("positions/"));
        self.positions = positions.filter_map(|key| Some((key.clone(), self.load(&key)?))).collect();
    }

    /// Why some data is held only in memory, while any is.
    pub fn trouble(&self) -> Option<String> {
        self.storage.trouble()
    }

    fn read(&mut self, key: &str) -> Option<Vec<u8>> {
        self.storage.read(key).map_err(|cause| self.leave_alone(key, &cause)).ok()?
    }

    fn leave_alone(&mut self, key: &str, cause: &str) {
        if self.untouchable.insert(key.into()) {
            self.notices.push(tr!("data-unreadable", file = key, cause = cause));
        }
    }

    fn write(&mut self, key: &str, data: Option<Vec<u8>>) {
        if !self.untouchable.contains(key) {
            self.storage.write(key, data);
        }
    }

    fn set_aside(&mut self, key: &str, data: Vec<u8>, cause: &str) {
        let place = format!("set-aside/{:08x}-{}", checksum(&data) as u32, key.replace('/', "-"));
        self.notices.push(tr!("data-set-aside", file = key, cause = cause, place = place.as_str()));
        self.write(&place, Some(data));
        self.write(key, None);
    }

    pub fn load<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let data = self.read(key)?;
        let refuse = |cause: String| match later_version(&data) {
            Some(_) => self.leave_alone(key, &cause),
            None => self.set_aside(key, data.clone(), &cause),
        };
        decode(&data).map_err(refuse).ok()
    }

    pub fn save<T: Serialize>(&mut self, key: &str, data: &T) {
        self.write(key, Some(encode(data)));
    }

    pub fn is_solved(&self, puzzle: &str) -> bool {
        self.solved.contains(puzzle)
    }

    pub fn mark_solved(&mut self, puzzle: &str) {
        let mut solved: BTreeSet<String> = self.load(SOLVED).unwrap_or_default();
        solved.extend(std::mem::take(&mut self.solved).into_iter().chain([puzzle.to_owned()]));
        self.save(SOLVED, &solved);
        self.solved = solved;
    }

    pub fn positions(&self) -> Vec<NamedPosition> {
        let mut positions: Vec<_> = self.positions.values().cloned().collect();
        positions.sort_by_key(|position| position.name.to_lowercase());
        positions
    }

    /// Keeps or forgets a named position. Its key comes from what it holds, so one never replaces another.
    pub fn keep_position(&mut self, position: &NamedPosition, keep: bool) {
        let data = encode(position);
        let key = format!("positions/{:016x}.ron", checksum(&data));
        for old in self.positions.extract_if(.., |_, other| other == position).map(|(key, _)| key).collect::<Vec<_>>() {
            self.write(&old, None);
        }
        if keep {
            self.write(&key, Some(data));
            self.positions.insert(key, position.clone());
        }
    }
}
