//! Measures of the board that the facts are stated in.

pub(crate) use crate::core::rules::gain;
use crate::core::rules::{Hole, HoleSet, Move, Position, Route, Seat, SeatSet};

/// The fewest rows that make a move a chain worth naming: two hops forward.
pub(super) const CHAIN_ROWS: i32 = 4;

/// The move that gains the most rows. Of equals it is that of the peg furthest back.
pub(super) fn longest_move(position: &Position) -> Option<Move> {
    let seat = position.to_move();
    position.moves().into_iter().max_by_key(|&legal| (gain(seat, legal), legal.from.rows_towards(seat), legal))
}

/// The same board with `seat` to move, if it can.
pub(super) fn with_turn(position: &Position, seat: Seat) -> Option<Position> {
    let mut setup = position.setup();
    setup.to_move = seat;
    Position::try_from(&setup).ok().filter(|turned| turned.to_move() == seat && !turned.is_over())
}

/// The holes where a route lands.
pub(super) fn landings(route: &Route) -> HoleSet {
    route.holes().iter().skip(1).copied().collect()
}

/// The pegs that a route hops over. Each is half-way along its hop, however long that is.
pub(super) fn stones(route: &Route) -> HoleSet {
    if route.hops() == 0 {
        return HoleSet::EMPTY;
    }
    let middle = |hop: &[Hole]| {
        let from = hop[0].coordinates();
        let to = hop[1].coordinates();
        Hole::at((from.0 + to.0) / 2, (from.1 + to.1) / 2)
    };
    route.holes().windows(2).filter_map(middle).collect()
}

/// How many of `seat`'s pegs are further from the target than `hole`.
pub(super) fn pegs_behind(position: &Position, seat: Seat, hole: Hole) -> usize {
    position.pegs(seat).iter().filter(|peg| peg.rows_towards(seat) > hole.rows_towards(seat)).count()
}

/// The rows by which at least half of `seat`'s other pegs are ahead of the one on `peg`.
pub(super) fn lag(position: &Position, seat: Seat, peg: Hole) -> i32 {
    let others = position.pegs(seat).without(peg).iter();
    let mut leads: Vec<i32> = others.map(|other| peg.rows_towards(seat) - other.rows_towards(seat)).collect();
    leads.sort_unstable();
    leads.get(leads.len() / 2).copied().unwrap_or(0)
}

/// The steps that the side's furthest peg needs to reach its target on an empty board.
pub(super) fn last_peg_steps(position: &Position, side: SeatSet) -> i32 {
    let steps = |seat: Seat| {
        let target = position.rules().target(seat);
        position.pegs(seat).iter().filter_map(move |peg| target.iter().map(|hole| peg.distance(hole)).min())
    };
    side.iter().flat_map(steps).max().unwrap_or(0)
}
