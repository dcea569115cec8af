//! What the two-player search leaves out. Scores are in hundredths of a move, and depths in plies.
//!
//! The numbers were tuned together in matches. All margins grow with depth, so a longer search overlooks less.

/// A margin that widens with the depth that is left.
#[derive(Clone, Copy)]
pub(super) struct Margin {
    base: i32,
    per_ply: i32,
}

impl Margin {
    #[inline(always)]
    pub fn at(self, depth: i32) -> i32 {
        self.base + self.per_ply * depth
    }
}

/// A move whose first glance is this far below the score to beat is not played.
pub(super) const FUTILITY: Margin = Margin { base: 2, per_ply: 12 };
/// What such a move is taken to be worth above its first glance.
pub(super) const FUTILE_MOVE_CREDIT: Margin = Margin { base: 2, per_ply: 6 };
/// Once the best move left falls this far short, so do all the rest.
pub(super) const HOPELESS: Margin = Margin { base: 12, per_ply: 14 };
/// On the main line they must fall so much further.
pub(super) const MAIN_LINE_PATIENCE: i32 = 25;
/// A stored lower bound from a shallower search still cuts off if it has this much to spare for each ply it lacks.
pub(super) const SHALLOW_BOUND_PER_PLY: i32 = 30;

/// How much better than usual a move might turn out to be: on the last ply, and above it beyond [`HOPELESS`].
pub(super) const LAST_PLY_SURPRISE: i32 = 38;
pub(super) const SURPRISE: i32 = 15;
/// Moves whose usual gain is this far behind the best one's get no glance.
pub(super) const SHORTLIST_WIDTH: Margin = Margin { base: 28, per_ply: 8 };
/// A usual gain above this is not trusted to crowd the others out.
pub(super) const MOST_TRUSTED_GAIN: i32 = 20;
/// With more plies left, every move gets a glance, which keeps the usual gains fresh.
pub(super) const DEEPEST_SHORTLIST: i32 = 9;

/// How many moves a node searches at most.
const MOVES_SEARCHED: Margin = Margin { base: 3, per_ply: 2 };

// Reductions are summed in hundredths of a ply.
const BASE_REDUCTION: i32 = -25;
/// For each unit of log2(depth) × log2(place in the order).
const LATE_MOVE_REDUCTION: i32 = 32;
/// For each tenth of a move by which a first glance trails the best.
const TRAILING_REDUCTION: i32 = 17;

/// Whether a move ranks too low to be searched, counting from 0.
#[inline(always)]
pub(super) fn is_too_late(depth: i32, rank: usize) -> bool {
    rank as i32 >= MOVES_SEARCHED.at(depth)
}

/// Sixteen times log2, with straight lines between the powers of two.
#[inline(always)]
fn log2_sixteenths(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + ((16 * number) >> whole) - 16) as i32
}

/// The plies to take off a move of some rank whose first glance trails the best by `gap`.
#[inline(always)]
pub(super) fn reduction(depth: i32, rank: usize, gap: i32) -> i32 {
    let logs = log2_sixteenths(depth.max(1) as u32) * log2_sixteenths(rank as u32 + 1);
    (BASE_REDUCTION + LATE_MOVE_REDUCTION * logs / (16 * 16) + TRAILING_REDUCTION * gap / 10) / 100
}

/// The same at the root, where every move keeps a quarter of the depth.
pub(super) fn root_reduction(depth: i32, rank: usize, gap: i32) -> i32 {
    reduction(depth, rank, gap).min(depth * 3 / 4).min(depth - 2).max(0)
}
