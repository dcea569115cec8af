use std::collections::BTreeMap;
use std::fmt;

use jiff::Timestamp;
use rand::TryRng;
use serde::{Deserialize, Serialize};

use super::format::checksum;
use crate::core::record::Player;
use crate::core::rules::Seat;
use crate::online::LinkGame;

/// What stands before the mark of a copy.
const COPY: &str = ".copy-";

/// How a game came into the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    /// Played here for the rating. It counts in the statistics too.
    Rated,
    /// Played here from a usual start, so that it counts in the statistics.
    Counted,
    /// Played here from a set-up position.
    Practice,
    /// Played by link or live. Its record is the same for everybody, so this says which seat was this device's, if any.
    Friends(Option<Seat>),
    /// Opened from a file or a link, so it may be anybody's.
    Study,
    /// Begun on the analysis board, from a position that was set up.
    Analysis,
    /// The same from a puzzle.
    Puzzle,
    Sample,
    /// One of the best known solitaires.
    Crossing,
    /// Put into the data folder by hand.
    Stray,
}

impl Origin {
    /// Of two whose prefixes begin alike, the longer comes first.
    fn all() -> impl Iterator<Item = Self> {
        let friends = Seat::ALL.into_iter().map(Some).chain([None]).map(Self::Friends);
        let played = [Self::Rated, Self::Counted, Self::Practice];
        friends.chain(played).chain([Self::Study, Self::Analysis, Self::Puzzle, Self::Sample, Self::Crossing])
    }

    fn prefix(self) -> String {
        match self {
            Self::Rated => "game-ranked-".into(),
            Self::Counted => "game-".into(),
            Self::Practice => "practice-".into(),
            Self::Friends(seat) => format!("friends-{}-", seat.map_or(0, Seat::number)),
            Self::Study => "study-".into(),
            Self::Analysis => "analysis-".into(),
            Self::Puzzle => "puzzle-".into(),
            Self::Sample => "sample-".into(),
            Self::Crossing => "crossing-".into(),
            Self::Stray => String::new(),
        }
    }
}

/// Which game of the library. It is written as its file's name without the ending.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct GameId {
    pub origin: Origin,
    name: String,
    /// Tells a copy that went its own way from the game that it began as.
    copy: Option<String>,
}

impl GameId {
    pub fn new(origin: Origin, now: Timestamp) -> Self {
        let random = rand::rngs::SysRng.try_next_u32().unwrap_or(now.subsec_nanosecond() as u32);
        Self::named(origin, &format!("{}-{random:08x}", now.strftime("%Y%m%d-%H%M%S")))
    }

    pub fn named(origin: Origin, name: &str) -> Self {
        Self { origin, name: name.into(), copy: None }
    }

    pub fn of_link_game(game: &LinkGame) -> Self {
        Self::named(Origin::Friends(game.seats.first()), &format!("{:016x}", game.number))
    }

    pub fn counts(&self) -> bool {
        matches!(self.origin, Origin::Rated | Origin::Counted)
    }

    /// Whether the person at this device played it.
    pub fn is_own(&self) -> bool {
        self.counts() || matches!(self.origin, Origin::Practice | Origin::Friends(Some(_)))
    }

    /// The seat that is called "you": that of the only person who played the game on this device.
    pub fn own_seat(&self, players: &[Player]) -> Option<Seat> {
        match self.origin {
            Origin::Friends(seat) => seat,
            _ => Player::lone_person(players).filter(|_| self.is_own()),
        }
    }

    /// Seeds the computers' tie-breaks. Everybody's copy of a game with friends has the same one.
    pub fn seed(&self) -> u64 {
        checksum(self.name.as_bytes())
    }

    pub(super) fn copy(&self, number: u64) -> Self {
        Self { copy: Some(format!("{:08x}", number as u32)), ..self.clone() }
    }

    /// The entries for this game and for its copies.
    pub(super) fn relatives<'a, T>(
        &'a self,
        entries: &'a BTreeMap<Self, T>,
    ) -> impl Iterator<Item = (&'a Self, &'a T)> {
        let original = Self { copy: None, ..self.clone() };
        entries.range(original..).take_while(|(id, _)| id.origin == self.origin && id.name == self.name)
    }

    pub(super) fn key(&self, folder: &str) -> String {
        format!("{folder}/{self}.ron")
    }

    pub(super) fn from_key(key: &str, folder: &str) -> Option<Self> {
        Some(key.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".ron")?.to_owned().into())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin.prefix(), self.name)?;
        self.copy.iter().try_for_each(|copy| write!(f, "{COPY}{copy}"))
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl From<String> for GameId {
    fn from(text: String) -> Self {
        let known = Origin::all().find_map(|origin| Some((origin, text.strip_prefix(&origin.prefix())?)));
        let (origin, rest) = known.unwrap_or((Origin::Stray, &text));
        match rest.split_once(COPY) {
            Some((name, copy)) => Self { copy: Some(copy.into()), ..Self::named(origin, name) },
            None => Self::named(origin, rest),
        }
    }
}
