//! What stays the same throughout a game: each hole's cost, and the moves worth searching from it.

use super::manners::fair_destinations;
use crate::core::rules::{Hole, HoleSet, Move, Position, Rules, Seat};

// The hand-written costs are in hundredths of a move. The networks are trained to correct exactly these.

/// What a step costs in a long ladder of pegs.
const LADDER_STEP_COST: i32 = 10;
/// What it costs a lone peg besides. More pegs share this out, since they hop over each other.
const LONE_STEP_COST: i32 = 90;
/// What a peg costs for not being home yet.
const OUTSIDE_COST: i32 = 20;
/// What it costs for each half-hole away from the middle, where the hops are.
const OFF_CENTRE_COST: i32 = 3;

/// One seat's tables, by [`Hole::index`].
struct SeatTables {
    costs: [i16; 256],
    /// The least that the seat's pegs can cost.
    floor: i32,
    onward: [HoleSet; 256],
}

impl SeatTables {
    fn new(position: &Position, seat: Seat) -> Self {
        let mut tables = Self { costs: [0; 256], floor: 0, onward: [HoleSet::EMPTY; 256] };
        let rules = position.rules();
        let pegs = position.pegs(seat).len();
        if pegs == 0 {
            return tables;
        }
        let tip = rules.board.tip(seat.opposite());
        let step_cost = LADDER_STEP_COST + LONE_STEP_COST / pegs as i32;
        for from in rules.board.holes().iter() {
            let steps = from.distance(tip);
            // The square makes a step by a rear peg worth more than one by a leader.
            let mut cost = step_cost * steps + steps * steps / 4;
            if !rules.target(seat).contains(from) {
                cost += OUTSIDE_COST + OFF_CENTRE_COST * from.off_centre(seat);
            }
            tables.costs[from.index()] = cost as i16;
            let is_onward = |to: &Hole| to.rows_towards(seat) <= from.rows_towards(seat) || to.distance(tip) < steps;
            tables.onward[from.index()] = fair_destinations(position, seat, from).iter().filter(is_onward).collect();
        }
        let mut costs: Vec<i32> = rules.board.holes().iter().map(|hole| tables.costs[hole.index()].into()).collect();
        costs.sort_unstable();
        tables.floor = costs[..pegs].iter().sum();
        tables
    }
}

/// The tables of every seat, for one set of rules and one number of pegs each.
pub(super) struct HoleTables {
    rules: Rules,
    peg_counts: [usize; 6],
    seats: [SeatTables; 6],
}

fn peg_counts(position: &Position) -> [usize; 6] {
    Seat::ALL.map(|seat| position.pegs(seat).len())
}

impl HoleTables {
    pub fn new(position: &Position) -> Self {
        let seats = Seat::ALL.map(|seat| SeatTables::new(position, seat));
        Self { rules: position.rules(), peg_counts: peg_counts(position), seats }
    }

    pub fn fit(&self, position: &Position) -> bool {
        self.rules == position.rules() && self.peg_counts == peg_counts(position)
    }

    /// The hand-written estimate of moves to go, in hundredths.
    #[inline(always)]
    pub fn cost(&self, seat: Seat, pegs: HoleSet) -> i32 {
        let tables = &self.seats[seat.index()];
        pegs.iter().map(|hole| i32::from(tables.costs[hole.index()])).sum::<i32>() - tables.floor
    }

    /// How much a move changes that estimate.
    #[inline(always)]
    pub fn change(&self, seat: Seat, Move { from, to }: Move) -> i32 {
        let costs = &self.seats[seat.index()].costs;
        i32::from(costs[to.index()] - costs[from.index()])
    }

    /// The destinations that neither spoil nor retreat.
    #[inline(always)]
    pub fn onward(&self, seat: Seat, from: Hole) -> HoleSet {
        self.seats[seat.index()].onward[from.index()]
    }
}
