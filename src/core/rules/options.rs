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
    ];

    /// Each option's key and current value.
    pub fn options(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let Self { wide, pairs, blocking, lock, foreign, places, .. } = self;
        let chosen =
            [wide as usize, pairs as usize, blocking as usize, lock as usize, foreign as usize, places as usize];
        Self::OPTIONS.iter().zip(chosen).map(|(&(key, values), choice)| (key, values[choice]))
    }

    /// The options that are not at their default.
    pub fn changed_options(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.options().zip(Self::default().options()).filter(|(own, default)| own != default).map(|(own, _)| own)
    }

    /// Sets an option from its lower-case key and value.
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
            _ => self.places = choice == 1,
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
