//! Long hops, for the move generator.
//!
//! A long hop can cross the hole that its peg has left, so pegs cannot be followed several at a time as with short
//! hops. Instead each line of the board is kept as a word, once for each direction, and a hop is a few bit operations.

use super::hole::{DIRECTIONS, bit_of};
use super::{Board, Foreign, Hole, HoleSet, Rules, Seat};

/// The lines in each direction, and the places along each, of the grid that holds the star.
const SPAN: usize = 17;

/// Where a hole lies, seen along one direction.
#[derive(Clone, Copy)]
struct Place {
    line: u8,
    /// Grows in that direction.
    bit: u8,
}

const fn place_of(q: i32, r: i32, direction: usize) -> Place {
    let [line, along] = [[r, q], [r, -q], [q, r], [q, -r], [q + r, q], [q + r, -q]][direction];
    Place { line: (line + 8) as u8, bit: (along + 8) as u8 }
}

/// By hole, then by direction.
static PLACES: [[Place; 6]; 256] = {
    let mut places = [[Place { line: 0, bit: 0 }; 6]; 256];
    let mut entry = 0;
    while entry < SPAN * SPAN * 6 {
        let q = (entry % SPAN) as i32 - 8;
        let r = (entry / SPAN % SPAN) as i32 - 8;
        let direction = entry / (SPAN * SPAN);
        if let Some(hole) = Hole::at(q, r) {
            places[hole.index()][direction] = place_of(q, r, direction);
        }
        entry += 1;
    }
    places
};

/// By direction, then by line: a bit for each place that is not an empty hole.
type Lines = [[u32; SPAN]; 6];

/// With all that lies off the board counted as full, no hop can leave it.
const fn empty_lines(board: Board) -> Lines {
    let mut lines = [[u32::MAX; SPAN]; 6];
    let mut entry = 0;
    while entry < SPAN * SPAN * 6 {
        let q = (entry % SPAN) as i32 - 8;
        let r = (entry / SPAN % SPAN) as i32 - 8;
        let direction = entry / (SPAN * SPAN);
        if board.covers(q, r) {
            let place = place_of(q, r, direction);
            lines[direction][place.line as usize] &= !(1 << place.bit);
        }
        entry += 1;
    }
    lines
}

static EMPTY_LINES: [Lines; 2] = [empty_lines(Board::Standard), empty_lines(Board::Small)];

/// The long hops of one seat's pegs among a fixed set of pegs.
pub(super) struct LongHops {
    lines: Lines,
    /// Where the seat may land, if the hole is empty.
    allowed: HoleSet,
    /// The holes that a peg cannot leave once it is in them.
    locked: HoleSet,
}

impl LongHops {
    #[inline(never)]
    pub fn new(rules: Rules, seat: Seat, occupied: HoleSet) -> Self {
        let mut lines = EMPTY_LINES[rules.board as usize];
        for peg in occupied.iter() {
            for (lines, place) in lines.iter_mut().zip(PLACES[peg.index()]) {
                lines[usize::from(place.line)] |= 1 << place.bit;
            }
        }
        let closed = if rules.foreign == Foreign::Closed { rules.foreign_points(seat) } else { HoleSet::EMPTY };
        let locked = if rules.lock { rules.target(seat) } else { HoleSet::EMPTY };
        Self { lines, allowed: rules.board.holes() - closed, locked }
    }

    /// Runs `work` with the hole of `peg` empty.
    #[inline(always)]
    fn with_lifted<T>(&mut self, peg: Hole, work: impl FnOnce(&Self) -> T) -> T {
        let places = PLACES[peg.index()];
        let mut before = [0; 6];
        for (direction, place) in places.into_iter().enumerate() {
            let line = &mut self.lines[direction][usize::from(place.line)];
            before[direction] = *line;
            *line &= !(1 << place.bit);
        }
        let result = work(self);
        for (direction, place) in places.into_iter().enumerate() {
            self.lines[direction][usize::from(place.line)] = before[direction];
        }
        result
    }

    /// Where one hop from a hole lands, as the word of its parity class, which no hop leaves.
    #[inline(always)]
    fn landings(&self, from: Hole) -> u64 {
        let class = from.index() / 64;
        let start = 1u64 << (from.index() % 64);
        let mut landings = 0;
        for (direction, place) in PLACES[from.index()].into_iter().enumerate() {
            let ahead = self.lines[direction][usize::from(place.line)] >> (place.bit + 1);
            let steps_to_peg = ahead.trailing_zeros() + 1;
            let clear_beyond = (ahead >> steps_to_peg).trailing_zeros() >= steps_to_peg;
            // A hop over a peg so many steps away goes as far as so many short hops.
            let (dq, dr) = DIRECTIONS[direction];
            let bits = (bit_of(2 * dq, 2 * dr) - bit_of(0, 0)) * steps_to_peg as i32;
            landings |= start.rotate_left(bits as u32) * u64::from(clear_beyond);
        }
        let area = if self.locked.contains(from) { &self.locked } else { &self.allowed };
        landings & area.0[class]
    }

    /// Where the peg that set out from `origin` lands with a single hop from any of `from`.
    pub fn hops(&mut self, origin: Hole, from: HoleSet) -> HoleSet {
        self.with_lifted(origin, |board| {
            let mut landings = HoleSet::EMPTY;
            for hole in from.iter() {
                landings.0[hole.index() / 64] |= board.landings(hole);
            }
            landings
        })
    }

    /// Every hole that chains can take `pegs` to. No two of them may be in one parity class.
    #[inline(never)]
    pub fn chains(&mut self, pegs: HoleSet) -> HoleSet {
        let mut ends = HoleSet::EMPTY;
        for peg in pegs.iter() {
            let class = peg.index() / 64;
            ends.0[class] = self.with_lifted(peg, |board| {
                let start = pegs.0[class];
                let mut reached = start;
                let mut frontier = start;
                while frontier != 0 {
                    let hole = Hole::from_index((class * 64) as u8 + frontier.trailing_zeros() as u8);
                    let new = board.landings(hole) & !reached;
                    reached |= new;
                    frontier = (frontier & (frontier - 1)) | new;
                }
                reached & !start
            });
        }
        ends
    }
}
