use serde::{Deserialize, Serialize};

use super::{Hole, HoleSet, Seat};

/// The size of the star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Board {
    /// 121 holes, with points of 10.
    #[default]
    Standard,
    /// 73 holes, with points of 6.
    Small,
}

struct Regions {
    holes: HoleSet,
    /// By width, then by seat.
    camps: [[HoleSet; 6]; 2],
}

static REGIONS: [Regions; 2] = [Regions::of(Board::Standard), Regions::of(Board::Small)];

impl Regions {
    const fn of(board: Board) -> Self {
        let mut regions = Self { holes: HoleSet::EMPTY, camps: [[HoleSet::EMPTY; 6]; 2] };
        let (size, mut cell) = (board.point_rows(), 0);
        while cell < 17 * 17 {
            let (q, r) = (cell % 17 - 8, cell / 17 - 8);
            cell += 1;
            if !board.covers(q, r) {
                continue;
            }
            let hole = Hole::at(q, r).unwrap();
            regions.holes = regions.holes.with(hole);
            let in_hexagon = q.abs() <= size && r.abs() <= size && (q + r).abs() <= size;
            let (rows, mut seat) = ([r, -q, -q - r, -r, q, q + r], 0);
            while seat < 6 {
                if rows[seat] > size {
                    regions.camps[0][seat] = regions.camps[0][seat].with(hole);
                }
                if rows[seat] > size || (rows[seat] == size && in_hexagon) {
                    regions.camps[1][seat] = regions.camps[1][seat].with(hole);
                }
                seat += 1;
            }
        }
        regions
    }
}

impl Board {
    /// Both boards.
    pub const ALL: [Self; 2] = [Self::Standard, Self::Small];

    /// The number of rows in a point.
    pub const fn point_rows(self) -> i32 {
        match self {
            Self::Standard => 4,
            Self::Small => 3,
        }
    }

    /// Every hole.
    #[inline(always)]
    pub fn holes(self) -> HoleSet {
        REGIONS[self as usize].holes
    }

    /// The holes of a seat's point.
    #[inline(always)]
    pub fn point(self, seat: Seat) -> HoleSet {
        self.camp(seat, false)
    }

    /// The outermost hole of a seat's point.
    pub fn tip(self, seat: Seat) -> Hole {
        let size = self.point_rows();
        Hole::at(-size, 2 * size).expect("the bottom tip is a hole").rotated(seat.index())
    }

    /// The rows from the top, each from left to right.
    pub fn rows(self) -> Vec<Vec<Hole>> {
        let holes = self.holes().in_reading_order();
        holes.chunk_by(|a, b| a.coordinates().1 == b.coordinates().1).map(<[Hole]>::to_vec).collect()
    }

    /// A hole's name: its row's letter and its diagonal's number, such as `m11`.
    pub fn name(self, hole: Hole) -> String {
        let ((q, r), reach) = (hole.coordinates(), 2 * self.point_rows());
        format!("{}{}", char::from((i32::from(b'a') + r + reach) as u8), q + r + reach + 1)
    }

    /// The hole with this name, in either letter case.
    pub fn hole(self, name: &str) -> Option<Hole> {
        let (letter, digits) = name.split_at_checked(1)?;
        let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        let reach = 2 * self.point_rows();
        let r = i32::from(letter.as_bytes()[0].to_ascii_lowercase()) - i32::from(b'a') - reach;
        let q = i32::from(number) - r - reach - 1;
        Hole::at(q, r).filter(|_| self.covers(q, r))
    }

    #[inline(always)]
    pub(super) fn camp(self, seat: Seat, wide: bool) -> HoleSet {
        REGIONS[self as usize].camps[usize::from(wide)][seat.index()]
    }

    /// The star is two overlapping triangles.
    pub(super) const fn covers(self, q: i32, r: i32) -> bool {
        let (size, s) = (self.point_rows() as i64, -(q as i64) - r as i64);
        let (q, r) = (q as i64, r as i64);
        (q <= size && r <= size && s <= size) || (q >= -size && r >= -size && s >= -size)
    }
}
