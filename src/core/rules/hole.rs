use serde::{Deserialize, Serialize};

use super::{Board, Seat};

/// The six directions, in axial coordinates.
pub(super) const DIRECTIONS: [(i32, i32); 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)];

/// One hole. Both boards share a centre, so a hole of the small board is also one of the standard board.
///
/// A hop keeps the parity of both axial coordinates, which sorts the holes into four classes of under 64.
/// A hole is stored as its class and its bit within the class.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "(i32, i32)", into = "(i32, i32)")]
pub struct Hole(u8);

/// The bit that coordinates have within their class, whether or not a hole is there.
#[inline(always)]
pub(super) const fn bit_of(q: i32, r: i32) -> i32 {
    (q + 8) / 2 + 8 * ((r + 8) / 2) - 5
}

#[inline(always)]
pub(super) const fn class_of(q: i32, r: i32) -> usize {
    ((q & 1) + 2 * (r & 1)) as usize
}

static COORDINATES: [(i8, i8); 256] = {
    let mut table = [(0, 0); 256];
    let mut cell = 0;
    while cell < 17 * 17 {
        let (q, r) = (cell % 17 - 8, cell / 17 - 8);
        if let Some(hole) = Hole::at(q, r) {
            table[hole.index()] = (q as i8, r as i8);
        }
        cell += 1;
    }
    table
};

impl Hole {
    /// The middle of the board.
    pub const CENTRE: Self = Self::at(0, 0).unwrap();

    /// The hole at axial coordinates from the centre: `q` grows to the right, `r` down and to the right.
    pub const fn at(q: i32, r: i32) -> Option<Self> {
        if Board::Standard.covers(q, r) { Some(Self((class_of(q, r) * 64) as u8 + bit_of(q, r) as u8)) } else { None }
    }

    /// The axial coordinates `(q, r)`.
    #[inline]
    pub fn coordinates(self) -> (i32, i32) {
        let (q, r) = COORDINATES[self.index()];
        (q.into(), r.into())
    }

    /// The number of steps to `other` on an empty board.
    pub fn distance(self, other: Self) -> i32 {
        let ((q, r), (x, y)) = (self.coordinates(), other.coordinates());
        (q - x).abs().max((r - y).abs()).max((q + r - x - y).abs())
    }

    /// How many rows this lies from the centre towards the tip of `seat`'s point.
    #[inline]
    pub fn rows_towards(self, seat: Seat) -> i32 {
        let (q, r) = self.coordinates();
        [r, -q, -q - r, -r, q, q + r][seat.index()]
    }

    /// How far this is from the line between `seat`'s two points, in half holes.
    pub(crate) fn off_centre(self, seat: Seat) -> i32 {
        (self.rows_towards(seat.rotated(1)) - self.rows_towards(seat.rotated(5))).abs()
    }

    /// The hole that this one becomes when the board turns clockwise by sixths of a circle.
    pub fn rotated(self, sixths: usize) -> Self {
        let (q, r) = (0..sixths % 6).fold(self.coordinates(), |(q, r), _| (-r, q + r));
        Self::at(q, r).expect("the star has six-fold symmetry")
    }

    /// The hole opposite this one across the upright centre line.
    pub fn mirrored(self) -> Self {
        let (q, r) = self.coordinates();
        Self::at(-q - r, r).expect("the star has mirror symmetry")
    }

    /// A key that sorts holes from the top row down, left to right.
    pub fn reading_order(self) -> (i32, i32) {
        let (q, r) = self.coordinates();
        (r, q)
    }

    /// A number below 256, for tables.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }
}

impl TryFrom<(i32, i32)> for Hole {
    type Error = &'static str;

    fn try_from((q, r): (i32, i32)) -> Result<Self, Self::Error> {
        Self::at(q, r).ok_or("no hole has these coordinates")
    }
}

impl From<Hole> for (i32, i32) {
    fn from(hole: Hole) -> Self {
        hole.coordinates()
    }
}

impl std::fmt::Debug for Hole {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Board::Standard.name(*self))
    }
}
