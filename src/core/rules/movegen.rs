//! The one move generator. It follows the hops of four pegs at a time, one in each parity class.

use super::hole::{DIRECTIONS, bit_of, class_of};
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
    let (dq, dr) = DIRECTIONS[DIRECTION];
    let word = |q: i32, r: i32| shifted(holes.0[class_of(q - dq, r - dr)], bit_of(q, r) - bit_of(q - dq, r - dr));
    HoleSet([word(0, 0), word(1, 0), word(0, 1), word(1, 1)])
}

/// The moves of one seat's pegs among a fixed set of pegs.
pub(crate) struct MoveGenerator {
    /// For each direction, the holes where a hop in that direction can land.
    landings: [HoleSet; 6],
    /// Where a move may end.
    stops: HoleSet,
    /// The holes that a peg cannot leave once it is among them.
    locked: HoleSet,
}

impl MoveGenerator {
    #[inline(always)]
    pub fn new(rules: Rules, seat: Seat, occupied: HoleSet) -> Self {
        let empty = rules.board.holes() - occupied;
        let stops = if rules.foreign == Foreign::Open { empty } else { empty - rules.foreign_points(seat) };
        let open = if rules.foreign == Foreign::Closed { stops } else { empty };
        let landings = [
            stepped::<0>(occupied) & open,
            stepped::<1>(occupied) & open,
            stepped::<2>(occupied) & open,
            stepped::<3>(occupied) & open,
            stepped::<4>(occupied) & open,
            stepped::<5>(occupied) & open,
        ];
        Self { landings, stops, locked: if rules.lock { rules.target(seat) } else { HoleSet::EMPTY } }
    }

    #[inline(always)]
    fn free_hops(&self, from: HoleSet) -> HoleSet {
        let hop = |direction: usize| {
            let (dq, dr) = DIRECTIONS[direction];
            from.map_words(|word| shifted(word, dq + 8 * dr)) & self.landings[direction]
        };
        hop(0) | hop(1) | hop(2) | hop(3) | hop(4) | hop(5)
    }

    /// Where a single hop from any of `from` lands.
    #[inline(always)]
    pub fn hops(&self, from: HoleSet) -> HoleSet {
        if self.locked.is_empty() {
            self.free_hops(from)
        } else {
            self.free_hops(from - self.locked) | (self.free_hops(from & self.locked) & self.locked)
        }
    }

    #[inline(always)]
    fn chains(&self, from: HoleSet) -> HoleSet {
        let mut reached = self.hops(from);
        loop {
            let further = self.hops(reached) - reached;
            if further.is_empty() {
                return reached & self.stops;
            }
            reached = reached | further;
        }
    }

    #[inline(always)]
    pub fn steps(&self, from: Hole) -> HoleSet {
        let steps = NEIGHBOURS[from.index()] & self.stops;
        if self.locked.contains(from) { steps & self.locked } else { steps }
    }

    #[inline(always)]
    pub fn destinations(&self, from: Hole) -> HoleSet {
        self.steps(from) | self.chains(from.into())
    }

    /// Calls `visit` with each of `pegs` and all its destinations.
    #[inline(always)]
    pub fn for_each_peg(&self, mut pegs: HoleSet, mut visit: impl FnMut(Hole, HoleSet)) {
        const CLASSES: [HoleSet; 4] =
            [HoleSet([!0, 0, 0, 0]), HoleSet([0, !0, 0, 0]), HoleSet([0, 0, !0, 0]), HoleSet([0, 0, 0, !0])];
        while !pegs.is_empty() {
            let batch = pegs.map_words(|word| word & word.wrapping_neg());
            let chains = self.chains(batch);
            for (class, (word, members)) in batch.0.into_iter().zip(CLASSES).enumerate() {
                if word != 0 {
                    let from = Hole::from_index((class * 64) as u8 + word.trailing_zeros() as u8);
                    visit(from, self.steps(from) | (chains & members));
                }
            }
            pegs = pegs ^ batch;
        }
    }

    /// A shortest route for a move, if the move is possible.
    pub fn route(&self, Move { from, to }: Move) -> Option<Route> {
        if self.steps(from).contains(to) {
            return Some(Route(vec![from, to]));
        }
        if !self.stops.contains(to) {
            return None;
        }
        let (mut layers, mut seen) = (vec![HoleSet::from(from)], HoleSet::EMPTY);
        while !seen.contains(to) {
            let next = Some(self.hops(*layers.last()?) - seen).filter(|next| !next.is_empty())?;
            seen = seen | next;
            layers.push(next);
        }
        let mut holes = vec![to];
        for layer in layers.iter().rev().skip(1) {
            let later = *holes.last()?;
            holes.push(layer.iter().find(|&hole| self.hops(hole.into()).contains(later))?);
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
            assert_eq!(generator.hops(from.into()), behind, "{from:?} over {over:?}");
        }
    }
}
