use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the star's points, numbered 1 to 6 clockwise from the bottom, and the player who starts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    /// Every seat, in playing order.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];
    /// Seat 1.
    pub const BOTTOM: Self = Self(0);
    /// Seat 4.
    pub const TOP: Self = Self(3);

    /// The seat with a number from 1 to 6.
    pub fn new(number: u8) -> Option<Self> {
        (1..=6).contains(&number).then(|| Self(number - 1))
    }

    /// The number, from 1 to 6.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The number less one, for arrays.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat so many places clockwise.
    #[inline(always)]
    pub const fn rotated(self, sixths: usize) -> Self {
        Self(((self.index() + sixths) % 6) as u8)
    }

    /// The seat across the board, whose camp is this seat's target.
    #[inline(always)]
    pub const fn opposite(self) -> Self {
        self.rotated(3)
    }

    /// The seat across the upright centre line.
    pub const fn mirrored(self) -> Self {
        Self((6 - self.0) % 6)
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a seat is a number from 1 to 6")
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.number()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of seats: those in play, or a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeatSet(u8);

impl SeatSet {
    /// No seats.
    pub const EMPTY: Self = Self(0);

    /// Where one to six players sit at the start of a game.
    pub fn for_players(players: usize) -> Option<Self> {
        [0b000001, 0b001001, 0b010101, 0b011011, 0b011111, 0b111111].get(players.checked_sub(1)?).copied().map(Self)
    }

    /// Whether `seat` is in the set.
    #[inline(always)]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 != 0
    }

    /// The set with `seat` added.
    #[inline(always)]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    /// The number of seats.
    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no seats.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats, lowest first.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let seat = (rest != 0).then(|| Seat(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(seat)
        })
    }

    /// The lowest seat.
    pub fn first(self) -> Option<Seat> {
        self.iter().next()
    }

    /// The next seat of the set clockwise from `seat`, which is `seat` itself if there is no other.
    #[inline(always)]
    pub fn after(self, seat: Seat) -> Seat {
        Self(self.0 & (0xfe << seat.0)).first().or(self.first()).unwrap_or(seat)
    }
}

impl std::ops::Sub for SeatSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl From<Seat> for SeatSet {
    #[inline(always)]
    fn from(seat: Seat) -> Self {
        Self::EMPTY.with(seat)
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// The seat numbers with spaces between.
impl fmt::Display for SeatSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|seat| seat.to_string()).collect::<Vec<_>>().join(" "))
    }
}
