use serde::{Deserialize, Serialize};

use super::{Board, HoleSet, Seat, SeatSet};

/// Whether other pegs in a player's target can keep them from finishing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Blocking {
    /// From round 30, pegs that never left their camp count as filled holes.
    #[default]
    Stayers,
    /// A full target with one peg of one's own is always a finish.
    Any,
    /// Only having every peg home is a finish.
    Off,
}

/// What a peg may do in the four points that are neither its camp nor its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Foreign {
    /// Anything.
    #[default]
    Open,
    /// Hop through, but not stop.
    Pass,
    /// Not land at all.
    Closed,
}

/// The board and the options of a game. Start from `Rules::default()` and change fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rules {
    /// The size of the star.
    pub board: Board,
    /// Camps and targets take in the next row of the centre.
    pub wide: bool,
    /// Opposite seats are partners.
    pub pairs: bool,
    /// What counts as a finish.
    pub blocking: Blocking,
    /// A peg that has landed in its target stays there.
    pub lock: bool,
    /// The use of other players' points.
    pub foreign: Foreign,
    /// After the first finisher, the others play on for places.
    pub places: bool,
    /// A hop crosses one peg at any distance, and lands as far beyond it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub long_hops: bool,
    /// The game goes on however long nobody makes progress.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub no_stall: bool,
}

/// Why a `key=value` word is not an option.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// There is no option of that name.
    #[error("there is no option \"{0}\"")]
    UnknownKey(String),
    /// The option does not take that value.
    #[error("{key} cannot be \"{value}\"; it is one of: {allowed}")]
    #[allow(missing_docs)]
    UnknownValue { key: String, value: String, allowed: String },
}

impl Rules {
    /// Each option's key and values, the default first, in the order of the position line.
    pub const OPTIONS: &[(&str, &[&str])] = &[
        ("camp", &["point", "wide"]),
        ("teams", &["none", "pairs"]),
        ("blocking", &["stayers", "any", "off"]),
        ("lock", &["off", "on"]),
        ("foreign", &["open", "pass", "closed"]),
        ("places", &["off", "on"]),
        ("hops", &["short", "long"]),
        ("stall", &["on", "off"]),
    ];

    /// Each option's key and current value.
    pub fn options(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        // Every field is named, so that a new one does not compile until it is listed here.
        let Self { board: _, wide, pairs, blocking, lock, foreign, places, long_hops, no_stall } = self;
        let chosen: [usize; Self::OPTIONS.len()] = [
            wide.into(),
            pairs.into(),
            blocking as usize,
            lock.into(),
            foreign as usize,
            places.into(),
            long_hops.into(),
            no_stall.into(),
        ];
        Self::OPTIONS.iter().zip(chosen).map(|(&(key, values), choice)| (key, values[choice]))
    }

    /// The options that are not at their default.
    pub fn changed_options(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.options().zip(Self::default().options()).filter(|(own, default)| own != default).map(|(own, _)| own)
    }

    /// Sets an option from its lower-case key and value.
    ///
    /// ```
    /// use pegstar::core::rules::Rules;
    ///
    /// let mut rules = Rules::default();
    /// rules.set_option("hops", "long")?;
    /// assert!(rules.long_hops);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the key or the value is not in [`OPTIONS`](Self::OPTIONS).
    pub fn set_option(&mut self, key: &str, value: &str) -> Result<(), OptionError> {
        let (_, values) =
            Self::OPTIONS.iter().find(|option| option.0 == key).ok_or_else(|| OptionError::UnknownKey(key.into()))?;
        let choice = values.iter().position(|&known| known == value).ok_or_else(|| OptionError::UnknownValue {
            key: key.into(),
            value: value.into(),
            allowed: values.join(", "),
        })?;
        match key {
            "camp" => self.wide = choice == 1,
            "teams" => self.pairs = choice == 1,
            "blocking" => self.blocking = [Blocking::Stayers, Blocking::Any, Blocking::Off][choice],
            "lock" => self.lock = choice == 1,
            "foreign" => self.foreign = [Foreign::Open, Foreign::Pass, Foreign::Closed][choice],
            "places" => self.places = choice == 1,
            "hops" => self.long_hops = choice == 1,
            "stall" => self.no_stall = choice == 1,
            _ => return Err(OptionError::UnknownKey(key.into())),
        }
        Ok(())
    }

    /// Where a seat's pegs start.
    #[inline(always)]
    pub fn camp(self, seat: Seat) -> HoleSet {
        self.board.camp(seat, self.wide)
    }

    /// Where a seat's pegs must go.
    #[inline(always)]
    pub fn target(self, seat: Seat) -> HoleSet {
        self.camp(seat.opposite())
    }

    /// A seat together with its partner, if it has one.
    #[inline(always)]
    pub fn side(self, seat: Seat) -> SeatSet {
        if self.pairs { SeatSet::from(seat).with(seat.opposite()) } else { seat.into() }
    }

    #[inline(always)]
    pub(super) fn foreign_points(self, seat: Seat) -> HoleSet {
        let point = |turn| self.board.point(seat.rotated(turn));
        point(1) | point(2) | point(4) | point(5)
    }
}
