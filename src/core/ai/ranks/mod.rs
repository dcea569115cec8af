//! Sixteen rivals in even steps of strength, and the scale on which they and the named levels stand.

mod habit;
mod style;
mod table;

use std::fmt;
use std::str::FromStr;

pub use habit::{Habit, Statistic};
use serde::{Deserialize, Serialize};
pub use style::{RankedComputer, Style, Taste};

use super::{Level, Stop};
use crate::core::rules::{Move, Position};

/// A rival, from 1 (Snail) to 16 (Dragon). It is written `rank7`, and stored as its number.
///
/// ```
/// use pegstar::core::ai::Rank;
///
/// let rank = Rank::nearest(1500.0);
/// let position = "start".parse()?;
/// let choice = rank.choose(&position, 7, &|| false);
/// assert!(position.moves().contains(&choice.unwrap()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Rank(u8);

const COUNT: usize = 16;
const PREFIX: &str = "rank";

impl Rank {
    /// Every rank, weakest first.
    pub const ALL: [Self; COUNT] = {
        let mut all = [Self(1); COUNT];
        let mut index = 0;
        while index < COUNT {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    /// The rank with this number, if it is from 1 to 16.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.0 == number)
    }

    /// From 1 to 16.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its place in [`Self::ALL`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// Its English name in lower case, such as `rabbit`.
    pub fn name(self) -> &'static str {
        self.rival().name
    }

    /// What it is fond of. An all-rounder has no habit.
    pub fn habit(self) -> Option<Habit> {
        self.rival().duel.taste.map(|taste| taste.habit)
    }

    /// Its measured strength with two players, on the scale where Normal has 1,000.
    pub fn rating(self) -> f64 {
        self.rival().rating
    }

    /// The named level that is nearest in strength.
    pub fn level(self) -> Level {
        let gap = |level: &Level| (level.rating() - self.rating()).abs();
        Level::ALL.iter().copied().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or_default()
    }

    /// The rank whose rating is nearest to this one.
    pub fn nearest(rating: f64) -> Self {
        let mut nearest = Self::ALL[0];
        for rank in Self::ALL {
            if rating > f64::midpoint(nearest.rating(), rank.rating()) {
                nearest = rank;
            }
        }
        nearest
    }

    /// Chooses a move, or `None` if the game is over. A seed gives the same move on every machine, unless `stop`
    /// cuts the thinking short.
    pub fn choose(self, position: &Position, seed: u64, stop: Stop<'_>) -> Option<Move> {
        RankedComputer::default().choose(self, position, seed, stop)
    }

    fn rival(self) -> &'static table::Rival {
        &table::RIVALS[self.index()]
    }

    #[doc(hidden)]
    pub fn style(self, position: &Position) -> Style {
        if position.seats().len() == 2 { self.rival().duel } else { self.rival().crowd }
    }
}

impl Level {
    /// Its measured strength on the scale of [`Rank::rating`]. Master has the top rank's, for about 100,000 nodes.
    pub fn rating(self) -> f64 {
        table::level_rating(self)
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> Self {
        rank.0
    }
}

impl TryFrom<u8> for Rank {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("the ranks are 1 to 16")
    }
}

/// As in `rank7`.
impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}", self.0)
    }
}

/// Reads `rank7` or `squirrel`, in any letter case.
impl FromStr for Rank {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let name = name.trim().to_ascii_lowercase();
        let digits = name.strip_prefix(PREFIX).unwrap_or_default();
        let named = Self::ALL.into_iter().find(|rank| rank.name() == name);
        named.or(digits.parse().ok().and_then(Self::new)).ok_or("the rivals are snail to dragon, or rank1 to rank16")
    }
}
