use std::collections::BTreeMap;

use rand::TryRng;
use serde::{Deserialize, Serialize};

use super::checksum;
use crate::core::record::Player;
use crate::core::rules::Seat;

/// What joins a game's id to the number of a copy that went its own way.
const COPY: &str = ".copy-";

/// How a game came into the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Played here against the rank that the rating chose. It counts too.
    Ranked,
    /// Played here from a usual start, so that it counts in the statistics.
    Counted,
    /// Played here from a set-up position.
    Practice,
    /// Played or watched by link or live.
    Friends,
    /// Opened from a file or a link, so it may be anybody's.
    Study,
    Sample,
    /// One of the best known solitaires.
    Crossing,
}

impl Origin {
    const ALL: [Self; 7] =
        [Self::Ranked, Self::Counted, Self::Practice, Self::Friends, Self::Study, Self::Sample, Self::Crossing];

    fn prefix(self) -> &'static str {
        match self {
            Self::Ranked => "game-ranked-",
            Self::Counted => "game-",
            Self::Practice => "practice-",
            Self::Friends => "friends-",
            Self::Study => "study-",
            Self::Sample => "sample-",
            Self::Crossing => "crossing-",
        }
    }
}

/// A game's file name without its ending.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(String);

impl GameId {
    pub fn new(origin: Origin, now: jiff::civil::DateTime) -> Self {
        let random = rand::rngs::SysRng.try_next_u32().unwrap_or(now.subsec_nanosecond() as u32);
        Self::named(origin, &format!("{}-{random:08x}", now.strftime("%Y%m%d-%H%M%S")))
    }

    /// A game with people elsewhere. Its record is the same for all of them, so the id says which seat was this device's.
    pub fn with_friends(own_seat: Option<Seat>, name: &str) -> Self {
        Self::named(Origin::Friends, &format!("{}-{name}", own_seat.map_or(0, Seat::number)))
    }

    /// The seat that was played here, in a game with people elsewhere.
    pub fn seat_among_friends(&self) -> Option<Seat> {
        let (seat, _) = self.0.strip_prefix(Origin::Friends.prefix())?.split_once('-')?;
        Seat::new(seat.parse().ok()?)
    }

    pub(super) fn named(origin: Origin, name: &str) -> Self {
        Self(format!("{}{name}", origin.prefix()))
    }

    pub fn origin(&self) -> Origin {
        Origin::ALL.into_iter().find(|origin| self.0.starts_with(origin.prefix())).unwrap_or(Origin::Study)
    }

    pub fn counts(&self) -> bool {
        matches!(self.origin(), Origin::Ranked | Origin::Counted)
    }

    /// Whether the person at this device played it.
    pub fn is_own(&self) -> bool {
        self.counts() || self.origin() == Origin::Practice || self.seat_among_friends().is_some()
    }

    /// The seat that is called "you": that of the only person who played the game on this device.
    pub fn own_seat(&self, players: &[Player]) -> Option<Seat> {
        self.seat_among_friends().or(Player::lone_person(players).filter(|_| self.is_own()))
    }

    /// Seeds the computers' tie-breaks.
    pub fn seed(&self) -> u64 {
        checksum(self.0.as_bytes())
    }

    /// The id that this game and all its copies began with.
    fn family(&self) -> &str {
        self.0.split_once(COPY).map_or(&self.0, |(original, _)| original)
    }

    pub(super) fn copy(&self, number: u64) -> Self {
        Self(format!("{}{COPY}{:08x}", self.family(), number as u32))
    }

    /// The entries for this game and for its copies.
    pub(super) fn relatives<'a, T>(
        &'a self,
        entries: &'a BTreeMap<Self, T>,
    ) -> impl Iterator<Item = (&'a Self, &'a T)> {
        let family = self.family();
        let alike = entries.range(Self(family.into())..).take_while(move |(id, _)| id.0.starts_with(family));
        alike.filter(move |(id, _)| id.family() == family)
    }

    pub(super) fn key(&self, folder: &str) -> String {
        format!("{folder}/{}.ron", self.0)
    }

    pub(super) fn from_key(key: &str, folder: &str) -> Option<Self> {
        Some(Self(key.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".ron")?.into()))
    }
}
