//! The library: one record a file, with an index of summaries that can always be rebuilt.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Store, checksum, decode};
use crate::core::record::{Cause, Player, Record};
use crate::core::rules::Seat;
use crate::text::refusals;
use crate::text::tr;

const INDEX: &str = "summaries.ron";
const SAMPLES: [&str; 4] = [
    include_str!("../../assets/games/master-v-crazy.ron"),
    include_str!("../../assets/games/master-v-master.ron"),
    include_str!("../../assets/games/three-players.ron"),
    include_str!("../../assets/games/six-players.ron"),
];

/// A game's file name without its ending: `game-…` if it counts in the statistics, and `study-…` if not.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub(super) String);

impl GameId {
    pub fn new(counts: bool, now: jiff::civil::DateTime) -> Self {
        Self(format!("{}-{}", if counts { "game" } else { "study" }, now.strftime("%Y%m%d-%H%M%S"))).varied()
    }

    fn varied(&self) -> Self {
        use rand::TryRng;
        let stem: String = self.0.chars().take(21).collect();
        Self(format!(
            "{}-{:08x}",
            stem.trim_end_matches('-'),
            rand::rngs::SysRng.try_next_u32().unwrap_or(self.seed() as u32)
        ))
    }

    pub fn counts(&self) -> bool {
        self.0.starts_with("game-")
    }

    /// Seeds the computers' tie-breaks.
    pub fn seed(&self) -> u64 {
        checksum(self.0.as_bytes())
    }

    pub(super) fn key(&self) -> String {
        format!("games/{}.ron", self.0)
    }

    pub(super) fn from_key(key: &str, folder: &str) -> Option<Self> {
        Some(Self(key.strip_prefix(folder)?.strip_suffix(".ron")?.into()))
    }
}

/// What the library shows of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub title: String,
    pub date: String,
    pub players: Vec<Player>,
    pub moves: usize,
    pub over: bool,
    pub winners: Vec<Seat>,
    pub resigned: Option<Seat>,
    /// Of the file as this window last saw it.
    pub checksum: u64,
}

impl Summary {
    fn new(record: &Record, checksum: u64) -> Self {
        Self {
            title: record.title.clone(),
            date: record.date.clone(),
            players: record.players.clone(),
            moves: record.game.routes().len(),
            over: record.is_over(),
            winners: record.game.outcome().iter().flat_map(|outcome| outcome.winners().iter()).collect(),
            resigned: record.resigned,
            checksum,
        }
    }
}

impl Store {
    pub(super) fn index_games(&mut self, keys: &[String]) {
        let stored = self.storage.read(INDEX).ok().flatten();
        let index: BTreeMap<GameId, Summary> = stored.and_then(|data| decode(&data).ok()).unwrap_or_default();
        let known = std::mem::take(&mut self.games);
        for id in keys.iter().filter_map(|key| GameId::from_key(key, "games/")) {
            let Some(data) = self.read(&id.key()) else { continue };
            let sum = checksum(&data);
            match [&known, &index]
                .into_iter()
                .find_map(|summaries| summaries.get(&id).filter(|summary| summary.checksum == sum))
            {
                Some(summary) => drop(self.games.insert(id, summary.clone())),
                None => drop(self.admit(&id, data)),
            }
        }
        if self.games.is_empty() {
            self.add_samples();
        }
        if self.games != index {
            self.write(INDEX, Some(super::encode(&self.games)));
        }
        self.revision += 1;
    }

    pub fn add_samples(&mut self) {
        for (text, number) in SAMPLES.into_iter().zip(1..) {
            if let Ok(record) = Record::read(text.as_bytes()) {
                self.save_game(&mut GameId(format!("sample-{number}")), &record);
            }
        }
    }

    /// Reads a game's file and notes its summary. Of a damaged one, the legal moves are kept.
    fn admit(&mut self, id: &GameId, data: Vec<u8>) -> Option<Record> {
        self.games.remove(id);
        self.revision += 1;
        match Record::read(&data) {
            Ok(record) => {
                self.games.insert(id.clone(), Summary::new(&record, checksum(&data)));
                Some(record)
            }
            // A later Pegstar's game is left where that version will look for it.
            Err(error) if matches!(error.cause, Cause::Version(_)) => {
                self.leave_alone(&id.key(), &refusals::read_error(&error));
                None
            }
            Err(error) => {
                self.set_aside(&id.key(), data, &refusals::read_error(&error));
                error.salvaged.map(|record| *record).inspect(|record| self.save_game(&mut id.clone(), record))
            }
        }
    }

    pub fn games(&self) -> &BTreeMap<GameId, Summary> {
        &self.games
    }

    pub fn game(&mut self, id: &GameId) -> Option<Record> {
        let data = self.read(&id.key())?;
        self.admit(id, data)
    }

    /// Saves a game. If another window has changed it meanwhile, this version gets a new id and both are kept.
    pub fn save_game(&mut self, id: &mut GameId, record: &Record) {
        let stored = self.read(&id.key());
        let expected = self.games.get(id).map(|summary| summary.checksum);
        if self.untouchable.contains(&id.key())
            || stored.as_deref().is_some_and(|data| Some(checksum(data)) != expected)
        {
            stored.and_then(|data| self.admit(id, data));
            self.notices.push(tr!("data-forked"));
            *id = id.varied();
        }
        let data = record.to_ron().into_bytes();
        self.games.insert(id.clone(), Summary::new(record, checksum(&data)));
        self.write(&id.key(), Some(data));
        self.revision += 1;
    }

    /// The id of a game in the library with the same date, players and moves.
    pub fn find_game(&mut self, record: &Record) -> Option<GameId> {
        let wanted = Summary::new(record, 0);
        let alike = self.games.iter().filter(|(_, summary)| Summary { checksum: 0, ..(*summary).clone() } == wanted);
        let alike: Vec<_> = alike.map(|(id, _)| id.clone()).collect();
        let same = |own: Record| {
            (&own.game, &own.comments, &own.side_lines) == (&record.game, &record.comments, &record.side_lines)
        };
        alike.into_iter().find(|id| self.game(id).is_some_and(same))
    }

    /// Removes a game and returns it, so that the removal can be undone. Its result still counts.
    pub fn remove_game(&mut self, id: &GameId) -> Option<Record> {
        let record = self.game(id);
        self.games.remove(id);
        self.write(&id.key(), None);
        self.revision += 1;
        record
    }
}
