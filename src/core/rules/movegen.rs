//! The one move generator. It follows the hops of four pegs at a time, one in each parity class.

use wide::u64x4;

use super::hole::{DIRECTIONS, bit_of, class_of};
use super::long_hops::LongHops;
use super::{Foreign, Hole, HoleSet, Move, Route, Rules, Seat};

static NEIGHBOURS: [HoleSet; 256] = {
    let (mut table, mut entry) = ([HoleSet::EMPTY; 256], 0);
    while entry < 17 * 17 * 6 {
        let (q, r, (dq, dr)) = (entry % 17 - 8, entry / 17 % 17 - 8, DIRECTIONS[entry as usize / (17 * 17)]);
        if let (Some(hole), Some(next)) = (Hole::at(q, r), Hole::at(q + dq, r + dr)) {
            table[hole.index()] = table[hole.index()].with(next);
        }
        entry += 1;
    }
    table
};

#[inline(always)]
const fn shifted(word: u64, by: i32) -> u64 {
    if by >= 0 { word << by } else { word >> -by }
}

/// The holes one step from `holes` in a direction, with stray bits where the board ends.
#[inline(always)]
fn stepped<const DIRECTION: usize>(holes: HoleSet) -> HoleSet {
    #[inline(always)]
    fn word<const DIRECTION: usize>(holes: &HoleSet, q: i32, r: i32) -> u64 {
        let (dq, dr) = DIRECTIONS[DIRECTION];
        shifted(holes.0[class_of(q - dq, r - dr)], bit_of(q, r) - bit_of(q - dq, r - dr))
    }
    HoleSet([
        word::<DIRECTION>(&holes, 0, 0),
        word::<DIRECTION>(&holes, 1, 0),
        word::<DIRECTION>(&holes, 0, 1),
        word::<DIRECTION>(&holes, 1, 1),
    ])
}

/// Left to itself, the compiler does not keep the four classes together in vector registers.
#[inline(always)]
fn vector(holes: HoleSet) -> u64x4 {
    u64x4::from_array(holes.0)
}

/// Takes out one peg of each class that has any.
#[inline(always)]
fn take_batch(pegs: &mut HoleSet) -> HoleSet {
    let batch = pegs.map_words(|word| word & word.wrapping_neg());
    *pegs = *pegs ^ batch;
    batch
}

/// The moves of one seat's pegs among a fixed set of pegs.
pub(crate) struct MoveGenerator {
    /// For each direction, the holes where a short hop in that direction can land.
    landings: [u64x4; 6],
    /// Where a move may end.
    stops: HoleSet,
    target: HoleSet,
    rules: Rules,
    seat: Seat,
    occupied: HoleSet,
}

impl MoveGenerator {
    #[inline(always)]
    pub fn new(rules: Rules, seat: Seat, occupied: HoleSet) -> Self {
        let empty = rules.board.holes() - occupied;
        let stops = if rules.foreign == Foreign::Open { empty } else { empty - rules.foreign_points(seat) };
        let open = if rules.foreign == Foreign::Closed { stops } else { empty };
        let landings = [
            vector(stepped::<0>(occupied)) & vector(open),
            vector(stepped::<1>(occupied)) & vector(open),
            vector(stepped::<2>(occupied)) & vector(open),
            vector(stepped::<3>(occupied)) & vector(open),
            vector(stepped::<4>(occupied)) & vector(open),
            vector(stepped::<5>(occupied)) & vector(open),
        ];
        Self { landings, stops, target: rules.target(seat), rules, seat, occupied }
    }

    #[inline(always)]
    fn free_hops(&self, from: u64x4) -> u64x4 {
        // A hop moves a peg one bit along its class's row, or eight to the next row.
        let [east, west, south_east, north_west, north_east, south_west] = self.landings;
        (from << 1 & east | from >> 1 & west)
            | (from << 8 & south_east | from >> 8 & north_west)
            | (from >> 7 & north_east | from << 7 & south_west)
    }

    #[inline(always)]
    fn allowed_hops(&self, from: u64x4) -> u64x4 {
        if !self.rules.lock {
            return self.free_hops(from);
        }
        let target = vector(self.target);
        self.free_hops(from & !target) | (self.free_hops(from & target) & target)
    }

    #[inline(always)]
    fn long_hops(&self) -> LongHops {
        LongHops::new(self.rules, self.seat, self.occupied)
    }

    /// Where the peg that set out from `origin` lands with a single hop from any of `from`.
    pub fn hops(&self, origin: Hole, from: HoleSet) -> HoleSet {
        if self.rules.long_hops {
            return self.long_hops().hops(origin, from);
        }
        HoleSet(self.allowed_hops(vector(from)).to_array())
    }

    #[inline(always)]
    fn short_chains(&self, from: HoleSet) -> HoleSet {
        let mut reached = self.allowed_hops(vector(from));
        loop {
            // Two hops between tests, since a mispredicted branch costs more than a hop.
            let once = reached | self.allowed_hops(reached);
            reached = once | self.allowed_hops(once);
            if reached == once {
                return HoleSet((reached & vector(self.stops)).to_array());
            }
        }
    }

    #[inline(always)]
    pub fn steps(&self, from: Hole) -> HoleSet {
        let steps = NEIGHBOURS[from.index()] & self.stops;
        if self.rules.lock && self.target.contains(from) { steps & self.target } else { steps }
    }

    #[inline(always)]
    pub fn destinations(&self, from: Hole) -> HoleSet {
        if self.rules.long_hops {
            return self.steps(from) | (self.long_hops().chains(from.into()) & self.stops);
        }
        self.steps(from) | self.short_chains(from.into())
    }

    /// Calls `visit` with each of `pegs` and all its destinations.
    #[inline(always)]
    pub fn for_each_peg(&self, mut pegs: HoleSet, mut visit: impl FnMut(Hole, HoleSet)) {
        const CLASSES: [HoleSet; 4] =
            [HoleSet([!0, 0, 0, 0]), HoleSet([0, !0, 0, 0]), HoleSet([0, 0, !0, 0]), HoleSet([0, 0, 0, !0])];
        let mut long_hops = None;
        if self.rules.long_hops {
            long_hops = Some(self.long_hops());
        }
        while !pegs.is_empty() {
            let batch = take_batch(&mut pegs);
            let chains = match &mut long_hops {
                Some(long_hops) => long_hops.chains(batch) & self.stops,
                None => self.short_chains(batch),
            };
            for (class, (word, members)) in batch.0.into_iter().zip(CLASSES).enumerate() {
                if word != 0 {
                    let from = Hole::from_index((class * 64) as u8 + word.trailing_zeros() as u8);
                    visit(from, self.steps(from) | (chains & members));
                }
            }
        }
    }

    /// Whether any of `pegs` can move.
    #[inline(always)]
    pub fn can_move(rules: Rules, seat: Seat, pegs: HoleSet, occupied: HoleSet) -> bool {
        // Nearly always some peg outside the target can step sideways, which is quick to see.
        let free = pegs - rules.target(seat);
        let beside = stepped::<0>(free) | stepped::<1>(free);
        let plain = rules.foreign == Foreign::Open && !((beside & rules.board.holes()) - occupied).is_empty();
        plain || Self::can_move_at_all(rules, seat, pegs, occupied)
    }

    #[cold]
    fn can_move_at_all(rules: Rules, seat: Seat, pegs: HoleSet, occupied: HoleSet) -> bool {
        let generator = Self::new(rules, seat, occupied);
        pegs.iter().any(|from| !generator.destinations(from).is_empty())
    }

    /// A shortest route for a move, if the move is possible.
    pub fn route(&self, Move { from, to }: Move) -> Option<Route> {
        if self.steps(from).contains(to) {
            return Some(Route(vec![from, to]));
        }
        if !self.stops.contains(to) {
            return None;
        }
        let mut layers = vec![HoleSet::from(from)];
        let mut seen = HoleSet::from(from);
        while !seen.contains(to) {
            let next = Some(self.hops(from, *layers.last()?) - seen).filter(|next| !next.is_empty())?;
            seen = seen | next;
            layers.push(next);
        }
        let mut holes = vec![to];
        for layer in layers.iter().rev().skip(1) {
            let later = *holes.last()?;
            holes.push(layer.iter().find(|&hole| self.hops(from, hole.into()).contains(later))?);
        }
        holes.reverse();
        Some(Route(holes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::rules::Board;

    #[test]
    fn a_hop_lands_just_behind_the_peg_and_never_wraps_round_the_board() {
        let holes = Board::Standard.holes();
        for (from, over) in holes.iter().flat_map(|from| holes.without(from).iter().map(move |over| (from, over))) {
            let ((q, r), (x, y)) = (from.coordinates(), over.coordinates());
            let behind: HoleSet =
                Hole::at(2 * x - q, 2 * y - r).filter(|_| from.distance(over) == 1).into_iter().collect();
            let generator = MoveGenerator::new(Rules::default(), Seat::BOTTOM, HoleSet::from(from).with(over));
            assert_eq!(generator.hops(from, from.into()), behind, "{from:?} over {over:?}");
            let beside = stepped::<0>(from.into()) | stepped::<1>(from.into());
            assert_eq!(beside.contains(over), from.distance(over) == 1 && r == y, "{from:?} beside {over:?}");
        }
    }
}
