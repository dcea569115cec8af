//! What stays the same throughout a game: each hole's cost and the moves worth searching from it.

use super::manners::fair_destinations;
use super::racers::off_centre;
use crate::core::rules::{Hole, HoleSet, Move, Position, Rules, Seat};

/// One seat's way across the board.
struct Lane {
    /// In hundredths of a move.
    costs: [i16; 256],
    /// The least that the seat's pegs can cost.
    floor: i32,
    onward: [HoleSet; 256],
    leaps: [HoleSet; 256],
}

pub(super) struct Course {
    table: (Rules, [usize; 6]),
    lanes: [Lane; 6],
}

fn table_of(position: &Position) -> (Rules, [usize; 6]) {
    (position.rules(), Seat::ALL.map(|seat| position.pegs(seat).len()))
}

impl Lane {
    fn new(position: &Position, seat: Seat) -> Self {
        let mut lane = Self { costs: [0; 256], floor: 0, onward: [HoleSet::EMPTY; 256], leaps: [HoleSet::EMPTY; 256] };
        let (rules, pegs) = (position.rules(), position.pegs(seat).len());
        if pegs == 0 {
            return lane;
        }
        let (tip, holes) = (rules.board.tip(seat.opposite()), rules.board.holes());
        // The fewer the pegs, the fewer the hops, so the more a step costs.
        let step = 10 + 90 / pegs as i32;
        for from in holes.iter() {
            let steps = from.distance(tip);
            let outside = if rules.target(seat).contains(from) { 0 } else { 20 + 3 * off_centre(from, seat) };
            lane.costs[from.index()] = (step * steps + steps * steps / 4 + outside) as i16;
            let rows_gained = |to: Hole| from.rows_towards(seat) - to.rows_towards(seat);
            let fair = fair_destinations(position, seat, from).iter();
            lane.onward[from.index()] =
                fair.clone().filter(|&to| rows_gained(to) >= 0 || to.distance(tip) < steps).collect();
            lane.leaps[from.index()] = fair.filter(|&to| rows_gained(to) >= 2).collect();
        }
        let mut costs: Vec<i32> = holes.iter().map(|hole| lane.costs[hole.index()].into()).collect();
        costs.sort_unstable();
        lane.floor = costs[..pegs].iter().sum();
        lane
    }
}

impl Course {
    pub fn new(position: &Position) -> Self {
        Self { table: table_of(position), lanes: Seat::ALL.map(|seat| Lane::new(position, seat)) }
    }

    pub fn fits(&self, position: &Position) -> bool {
        self.table == table_of(position)
    }

    /// The hand-written estimate of moves to go, in hundredths.
    #[inline(always)]
    pub fn cost(&self, seat: Seat, pegs: HoleSet) -> i32 {
        let lane = &self.lanes[seat.index()];
        pegs.iter().map(|hole| i32::from(lane.costs[hole.index()])).sum::<i32>() - lane.floor
    }

    /// How much a move changes that estimate.
    #[inline(always)]
    pub fn change(&self, seat: Seat, Move { from, to }: Move) -> i32 {
        let costs = &self.lanes[seat.index()].costs;
        i32::from(costs[to.index()] - costs[from.index()])
    }

    /// The destinations that neither spoil nor retreat.
    #[inline(always)]
    pub fn onward(&self, seat: Seat, from: Hole) -> HoleSet {
        self.lanes[seat.index()].onward[from.index()]
    }

    /// Those among them that gain two rows or more.
    #[inline(always)]
    pub fn leaps(&self, seat: Seat, from: Hole) -> HoleSet {
        self.lanes[seat.index()].leaps[from.index()]
    }
}
