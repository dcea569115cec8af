//! Games by link. They are kept apart from the library until they end, so that nothing reviews one that is running.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::Document;
use super::shelf::{Shelf, folder_of};
use crate::core::record::Record;
use crate::core::rules::Seat;
use crate::online::LinkGame;

pub(super) const FOLDER: &str = "by-link";

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub(super) struct Stored(pub LinkGame);

#[derive(Serialize, Deserialize)]
struct Written {
    number: u64,
    seats: Vec<Seat>,
    unsent: bool,
    shared_plies: usize,
    #[serde(default)]
    removed: bool,
    /// A record, in its own format.
    record: String,
}

impl Document for Stored {}

impl From<Stored> for Written {
    fn from(Stored(game): Stored) -> Self {
        let LinkGame { number, seats, record, unsent, shared_plies, removed } = game;
        Self { number, seats: seats.iter().collect(), unsent, shared_plies, removed, record: record.to_ron() }
    }
}

impl TryFrom<Written> for Stored {
    type Error = crate::core::record::ReadError;

    fn try_from(
        Written { number, seats, unsent, shared_plies, removed, record }: Written,
    ) -> Result<Self, Self::Error> {
        let record = Record::from_ron(&record)?;
        Ok(Self(LinkGame { number, seats: seats.into_iter().collect(), record, unsent, shared_plies, removed }))
    }
}

fn key(number: u64) -> String {
    format!("{FOLDER}/{number:016x}.ron")
}

pub struct LinkGames {
    shelf: Shelf,
    by_number: BTreeMap<u64, LinkGame>,
}

impl LinkGames {
    pub(super) fn new(shelf: Shelf) -> Self {
        Self { shelf, by_number: BTreeMap::new() }
    }

    /// Those that were removed too, so that no backup brings them back.
    pub fn all(&self) -> &BTreeMap<u64, LinkGame> {
        &self.by_number
    }

    pub(super) fn refresh(&mut self, keys: &[String]) {
        self.by_number.clear();
        keys.iter().filter(|key| folder_of(key) == FOLDER).for_each(|key| self.load(key));
    }

    fn load(&mut self, key: &str) {
        if let Some(Stored(game)) = self.shelf.load(key) {
            self.by_number.insert(game.number, game);
        }
    }

    /// The game as it is stored now, whichever window wrote it.
    pub fn latest(&mut self, number: u64) -> Option<LinkGame> {
        self.load(&key(number));
        self.by_number.get(&number).cloned()
    }

    pub(super) fn save(&mut self, game: LinkGame) {
        self.shelf.save(&key(game.number), &Stored(game.clone()));
        self.by_number.insert(game.number, game);
    }
}
