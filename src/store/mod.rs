//! Everything that is kept between runs. What cannot be read is set aside and reported, never overwritten.

mod backup;
mod format;
mod game_id;
mod games;
mod learning;
mod link_games;
mod live_games;
mod mistakes;
mod notice;
mod positions;
mod progress;
mod results;
mod reviews;
mod settings;
mod solved;
mod statistics;
mod summary;
mod table;

use std::collections::{BTreeMap, BTreeSet};

pub use backup::{Restored, is_backup};
pub use format::FormatError;
use format::{Document, checksum};
pub use game_id::{GameId, Origin};
pub use games::OpenGame;
pub use mistakes::Mistake;
pub use notice::{Damage, Notice};
pub use positions::NamedPosition;
pub use progress::{Digest, RatingStep};
pub use settings::{Appearance, CustomTable, Pace, Settings, Skin};
pub use statistics::Statistics;
pub use summary::Summary;
pub use table::Table;

use crate::online::{LinkGame, LiveGame, TableId};
use crate::platform::Storage;

pub struct Store {
    storage: Box<dyn Storage>,
    games: BTreeMap<GameId, Summary>,
    results: BTreeMap<GameId, results::GameResult>,
    link_games: BTreeMap<u64, LinkGame>,
    live_games: BTreeMap<TableId, LiveGame>,
    /// By key.
    positions: BTreeMap<String, NamedPosition>,
    /// The position lines of the puzzles that have been solved.
    solved: BTreeSet<String>,
    learning: learning::Learning,
    mistakes: mistakes::Mistakes,
    /// The settings as this window last read or wrote them.
    settings_seen: Settings,
    /// Keys that could not be read at all, and so must not be written.
    untouchable: BTreeSet<String>,
    /// What the person has yet to be told about their data.
    pub notices: Vec<Notice>,
    /// Goes up whenever a game or a result changes.
    pub revision: u64,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut store = Self {
            storage,
            games: BTreeMap::new(),
            results: BTreeMap::new(),
            link_games: BTreeMap::new(),
            live_games: BTreeMap::new(),
            positions: BTreeMap::new(),
            solved: BTreeSet::new(),
            learning: learning::Learning::default(),
            mistakes: BTreeMap::new(),
            settings_seen: Settings::default(),
            untouchable: BTreeSet::new(),
            notices: Vec::new(),
            revision: 0,
        };
        let index = store.read_index();
        store.games.clone_from(&index);
        store.refresh();
        store.offer_samples();
        if store.games != index {
            store.write_index();
        }
        store
    }

    /// Catches up with the storage, which another window may have changed.
    pub fn refresh(&mut self) {
        let keys = self.storage.keys();
        self.refresh_games(&keys);
        self.refresh_results(&keys);
        self.refresh_link_games(&keys);
        self.refresh_live_games(&keys);
        self.refresh_positions(&keys);
        self.refresh_solved();
        self.refresh_learning();
        self.refresh_mistakes();
    }

    /// Whether another tab has written since this was last asked.
    pub fn take_outside_change(&mut self) -> bool {
        self.storage.take_outside_change()
    }

    /// Why some data is held only in memory, while any is.
    pub fn trouble(&self) -> Option<String> {
        self.storage.trouble()
    }

    /// Whether the browser has refused to promise that it will keep the data.
    pub fn may_be_cleared(&self) -> bool {
        self.storage.may_be_cleared()
    }

    fn read(&mut self, key: &str) -> Option<Vec<u8>> {
        self.storage.read(key).unwrap_or_else(|cause| {
            self.leave_alone(key, Notice::Unreadable { key: key.into(), cause });
            None
        })
    }

    fn write(&mut self, key: &str, data: Option<Vec<u8>>) {
        if !self.untouchable.contains(key) {
            self.storage.write(key, data);
        }
    }

    fn leave_alone(&mut self, key: &str, notice: Notice) {
        if self.untouchable.insert(key.into()) {
            self.notices.push(notice);
        }
    }

    /// A later Pegstar's file stays where that version will look for it.
    fn leave_for_later_version(&mut self, key: &str, version: u32) {
        self.leave_alone(key, Notice::LaterVersion { key: key.into(), version });
    }

    /// Keeps a copy of a damaged file, which the caller then mends or removes.
    fn set_aside(&mut self, key: &str, data: &[u8], damage: Damage) {
        let place = format!("set-aside/{:08x}-{}", checksum(data) as u32, key.replace('/', "-"));
        self.write(&place, Some(data.into()));
        self.notices.push(Notice::SetAside { key: key.into(), place, damage });
    }

    fn load<T: Document>(&mut self, key: &str) -> Option<T> {
        let data = self.read(key)?;
        let (text, _, bytes_lost) = encoding_rs::UTF_8.decode(&data);
        match format::decode(&text) {
            Ok(document) => {
                if bytes_lost {
                    self.set_aside(key, &data, Damage::Bytes);
                    self.save(key, &document);
                }
                return Some(document);
            }
            Err(FormatError::LaterVersion(version)) => self.leave_for_later_version(key, version),
            Err(FormatError::Syntax(detail)) => {
                self.set_aside(key, &data, Damage::Syntax(detail));
                self.write(key, None);
            }
        }
        None
    }

    fn save<T: Document>(&mut self, key: &str, document: &T) {
        self.write(key, Some(format::encode(document).into()));
    }
}
