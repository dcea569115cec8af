//! Games by link. They are kept apart from the library until they end, so that nothing reviews one that is running.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::{self, Document};
use super::{GameId, Store};
use crate::core::record::Record;
use crate::core::rules::Seat;
use crate::online::{Arrival, LinkGame};

pub(super) const FOLDER: &str = "by-link";

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
struct Stored(LinkGame);

#[derive(Serialize, Deserialize)]
struct Written {
    number: u64,
    seats: Vec<Seat>,
    unsent: bool,
    shared_plies: usize,
    /// A record, in its own format.
    record: String,
}

impl Document for Stored {}

impl From<Stored> for Written {
    fn from(Stored(game): Stored) -> Self {
        let LinkGame { number, seats, record, unsent, shared_plies } = game;
        Self { number, seats: seats.iter().collect(), unsent, shared_plies, record: record.to_ron() }
    }
}

impl TryFrom<Written> for Stored {
    type Error = crate::core::record::ReadError;

    fn try_from(Written { number, seats, unsent, shared_plies, record }: Written) -> Result<Self, Self::Error> {
        let record = Record::from_ron(&record)?;
        Ok(Self(LinkGame { number, seats: seats.into_iter().collect(), record, unsent, shared_plies }))
    }
}

fn key(number: u64) -> String {
    format!("{FOLDER}/{number:016x}.ron")
}

impl GameId {
    pub fn of_link_game(game: &LinkGame) -> Self {
        Self::with_friends(game.seats.first(), &format!("{:016x}", game.number))
    }
}

impl Store {
    pub fn link_games(&self) -> &BTreeMap<u64, LinkGame> {
        &self.link_games
    }

    pub(super) fn refresh_link_games(&mut self, keys: &[String]) {
        self.link_games.clear();
        for key in keys.iter().filter(|key| key.starts_with(FOLDER)) {
            self.load_link_game(key);
        }
    }

    fn load_link_game(&mut self, key: &str) {
        if let Some(Stored(game)) = self.load(key) {
            self.link_games.insert(game.number, game);
        }
    }

    /// The game as it is stored now, whichever window wrote it.
    pub fn link_game(&mut self, number: u64) -> Option<LinkGame> {
        self.load_link_game(&key(number));
        self.link_games.get(&number).cloned()
    }

    pub fn save_link_game(&mut self, game: LinkGame) {
        if game.record.is_over() {
            self.add_game(GameId::of_link_game(&game), game.record.clone());
        }
        self.save(&key(game.number), &Stored(game.clone()));
        self.link_games.insert(game.number, game);
    }

    /// Its moves go to the library.
    pub fn remove_link_game(&mut self, number: u64) {
        if let Some(game) = self.link_games.remove(&number).filter(|game| !game.record.game.routes().is_empty()) {
            self.add_game(GameId::of_link_game(&game), game.record);
        }
        self.write(&key(number), None);
    }

    /// Takes in a backup's copy. Gives `None` if it cannot be read, or is not the game of that number here.
    pub(super) fn merge_link_game(&mut self, text: &str) -> Option<()> {
        let Stored(other) = format::decode(text).ok()?;
        let Some(mut own) = self.link_game(other.number) else {
            self.save_link_game(other);
            return Some(());
        };
        // What has been sent, and what has not, goes with the copy whose moves stand.
        let kept = match own.compare(&other.record) {
            Arrival::Same | Arrival::Old { .. } => return Some(()),
            Arrival::Unrelated => return None,
            Arrival::News | Arrival::PlaysForYou => other,
            Arrival::Differs { .. } => {
                let kept = own.clone();
                own.follow(&other.record);
                kept
            }
        };
        own.follow(&kept.record);
        self.save_link_game(LinkGame { unsent: kept.unsent, shared_plies: kept.shared_plies, ..own });
        Some(())
    }
}
