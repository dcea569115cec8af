//! The library: one record a file.

use std::collections::BTreeMap;

use super::format::{Document, checksum};
use super::game_id::{GameId, Origin};
use super::notice::{Damage, Notice};
use super::shelf::Shelf;
use super::summary::{Summary, fingerprint};
use crate::core::record::{Cause, Record};

pub(super) const FOLDER: &str = "games";
/// The summaries, as a cache.
const INDEX: &str = "summaries.ron";
/// This file's presence says that the samples have been offered, so that deleted ones stay deleted.
const SAMPLES_OFFERED: &str = "samples.ron";
const SAMPLES: [(&str, &str); 4] = [
    ("1", include_str!("../../assets/games/master-v-crazy.ron")),
    ("2", include_str!("../../assets/games/master-v-master.ron")),
    ("3", include_str!("../../assets/games/three-players.ron")),
    ("4", include_str!("../../assets/games/six-players.ron")),
];

impl Document for () {}

impl Document for BTreeMap<GameId, Summary> {}

/// A game that somebody holds and may change.
#[derive(Clone, Debug)]
pub struct OpenGame {
    pub id: GameId,
    pub record: Record,
    /// The checksum of the file that the holder last saw. Any other means that somebody else has written it.
    seen: Option<u64>,
}

impl OpenGame {
    /// A game that is not in the library.
    pub fn unsaved(id: GameId, record: Record) -> Self {
        Self { id, record, seen: None }
    }

    /// Whether it has been in the library.
    pub fn is_saved(&self) -> bool {
        self.seen.is_some()
    }

    pub fn is_rated(&self) -> bool {
        self.id.origin == Origin::Rated && !self.record.assisted
    }

    /// Whether help would move this game to the statistics of assisted games.
    pub fn is_unaided(&self) -> bool {
        self.id.counts() && !self.record.is_over() && !self.record.assisted && !self.record.people().is_empty()
    }
}

pub struct Games {
    shelf: Shelf,
    summaries: BTreeMap<GameId, Summary>,
    revision: u64,
}

impl Games {
    pub(super) fn open(shelf: Shelf, keys: &[String]) -> Self {
        let index: BTreeMap<_, _> = shelf.load_cache(INDEX).unwrap_or_default();
        let mut games = Self { shelf, summaries: index.clone(), revision: 0 };
        games.refresh(keys);
        games.offer_samples();
        if games.summaries != index {
            games.shelf.save(INDEX, &games.summaries);
        }
        games
    }

    pub fn all(&self) -> &BTreeMap<GameId, Summary> {
        &self.summaries
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// The games that count and could be continued, newest first.
    pub fn unfinished(&self) -> Vec<(&GameId, &Summary)> {
        let mut games: Vec<_> = self.summaries.iter().rev().filter(|(id, game)| id.counts() && !game.over).collect();
        games.sort_by_key(|(_, game)| std::cmp::Reverse(game.began));
        games
    }

    pub(super) fn refresh(&mut self, keys: &[String]) {
        let mut known = std::mem::take(&mut self.summaries);
        for id in keys.iter().filter_map(|key| GameId::from_key(key, FOLDER)) {
            let Some(data) = self.shelf.read(&id.key(FOLDER)) else { continue };
            if let Some(summary) = known.remove(&id).filter(|summary| summary.checksum == checksum(&data)) {
                self.summaries.insert(id, summary);
            } else {
                self.admit(&id, &data);
            }
        }
        self.revision += 1;
    }

    fn offer_samples(&mut self) {
        if self.shelf.read(SAMPLES_OFFERED).is_some() {
            return;
        }
        if self.summaries.is_empty() {
            for (name, text) in SAMPLES {
                self.write(&GameId::named(Origin::Sample, name), &Record::from_ron(text).expect("a sample is valid"));
            }
        }
        self.shelf.save(SAMPLES_OFFERED, &());
    }

    /// Reads a game's file and notes its summary. Of a damaged one, all that is intact is kept.
    fn admit(&mut self, id: &GameId, data: &[u8]) -> Option<OpenGame> {
        let key = id.key(FOLDER);
        let (text, _, bytes_lost) = encoding_rs::UTF_8.decode(data);
        self.summaries.remove(id);
        self.revision += 1;
        let (damage, intact) = match Record::from_ron(&text) {
            Ok(record) if bytes_lost => (Damage::Bytes, Some(record)),
            Ok(record) => {
                self.summaries.insert(id.clone(), Summary::new(&record, checksum(data)));
                return Some(OpenGame { id: id.clone(), record, seen: Some(checksum(data)) });
            }
            Err(mut error) => {
                if let Cause::Version(version) = error.cause {
                    self.shelf.leave_for_later_version(&key, version);
                    return None;
                }
                let intact = error.salvaged.take().map(|record| *record);
                (Damage::Record(error), intact)
            }
        };
        self.shelf.set_aside(&key, data, damage);
        let Some(record) = intact else {
            self.shelf.write(&key, None);
            return None;
        };
        let seen = Some(self.write(id, &record));
        Some(OpenGame { id: id.clone(), record, seen })
    }

    /// Returns the checksum of the file.
    fn write(&mut self, id: &GameId, record: &Record) -> u64 {
        let data = record.to_ron().into_bytes();
        let sum = checksum(&data);
        self.summaries.insert(id.clone(), Summary::new(record, sum));
        self.shelf.write(&id.key(FOLDER), Some(data));
        self.revision += 1;
        sum
    }

    pub fn get(&mut self, id: &GameId) -> Option<OpenGame> {
        let data = self.shelf.read(&id.key(FOLDER))?;
        self.admit(id, &data)
    }

    /// Puts a game in the library. If a copy of it is there, the two become one; nothing is ever replaced.
    pub fn add(&mut self, id: GameId, record: Record) -> OpenGame {
        let mut copies: Vec<_> = id.relatives(&self.summaries).map(|(copy, _)| copy.clone()).collect();
        // The very same course comes first, or a copy that it began as could grow into its twin.
        let course = fingerprint(&record);
        copies.retain(|copy| *copy != id);
        copies.insert(0, id.clone());
        copies.sort_by_key(|copy| self.summaries.get(copy).is_none_or(|game| game.fingerprint != course));
        for copy in copies {
            let Some(mut game) = self.get(&copy) else { continue };
            let Some(merged) = game.record.merged(&record) else { continue };
            if merged != game.record {
                game.seen = Some(self.write(&copy, &merged));
                game.record = merged;
            }
            return game;
        }
        let mut id = id;
        let mut number = course;
        while self.summaries.contains_key(&id) || self.shelf.is_untouchable(&id.key(FOLDER)) {
            id = id.copy(number);
            number = number.wrapping_add(1);
        }
        let seen = Some(self.write(&id, &record));
        OpenGame { id, record, seen }
    }

    /// Saves a game. What another window has done to it meanwhile is taken in or, if the two have gone different
    /// ways, kept under the old id while this one gets a new id.
    pub fn save(&mut self, game: &mut OpenGame) {
        let key = game.id.key(FOLDER);
        let stored = self.shelf.read(&key).map(|data| checksum(&data));
        if (stored.is_none() || stored == game.seen) && !self.shelf.is_untouchable(&key) {
            game.seen = Some(self.write(&game.id, &game.record));
            return;
        }
        let mut saved = self.add(game.id.clone(), game.record.clone());
        // This way round, the holder's node ids still hold.
        saved.record = game.record.merged(&saved.record).unwrap_or(saved.record);
        if saved.id != game.id {
            self.shelf.tell(Notice::Forked);
        }
        *game = saved;
    }

    /// The id of a game in the library that already holds all of this record, even if it has since been renamed.
    pub fn find(&mut self, record: &Record) -> Option<GameId> {
        let course = fingerprint(record);
        // Only its date tells a game that has since gone further from another that began with the same moves.
        let is_alike =
            |game: &Summary| game.date == record.date && (game.fingerprint == course || !game.date.is_empty());
        let mut alike: Vec<_> = self.summaries.iter().filter(|(_, game)| is_alike(game)).collect();
        alike.sort_by_key(|(_, game)| (game.fingerprint != course, game.title != record.title));
        let alike: Vec<_> = alike.into_iter().map(|(id, _)| id.clone()).collect();
        alike.into_iter().find(|id| self.get(id).is_some_and(|own| own.record.holds_all_of(record)))
    }

    /// Removes a game and returns it, so that the removal can be undone. Its result still counts.
    pub fn remove(&mut self, id: &GameId) -> Option<OpenGame> {
        let game = self.get(id)?;
        self.summaries.remove(id);
        self.shelf.write(&id.key(FOLDER), None);
        self.revision += 1;
        Some(game)
    }
}
