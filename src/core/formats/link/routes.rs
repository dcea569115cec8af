//! A route as a series of choices: the peg, then each landing, then where to stop.
//!
//! The choices are listed by the board's geometry alone, so a link outlives any change to the move generator.
//! Changing their order here would break every link that has been sent.

use super::bits::{BitReader, BitWriter};
use crate::core::rules::{Hole, Position, Route};

/// In axial coordinates, clockwise from the right.
const DIRECTIONS: [(i32, i32); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];
/// In holes: half of the longest line across the star.
const LONG_HOP_REACH: i32 = 6;

/// The board as a peg that has been lifted from `origin` finds it.
struct Flight<'a> {
    position: &'a Position,
    origin: Hole,
    /// How far away the peg that is hopped may be.
    reach: i32,
}

impl<'a> Flight<'a> {
    fn new(position: &'a Position, origin: Hole) -> Self {
        let long = position.rules().options().any(|option| option == ("hops", "long"));
        Self { position, origin, reach: if long { LONG_HOP_REACH } else { 1 } }
    }

    fn is_taken(&self, hole: Hole) -> bool {
        hole != self.origin && self.position.occupied().contains(hole)
    }

    fn along(&self, from: Hole, direction: (i32, i32), distance: i32) -> Option<Hole> {
        let (q, r) = from.coordinates();
        let hole = Hole::at(q + direction.0 * distance, r + direction.1 * distance)?;
        self.position.rules().board.holes().contains(hole).then_some(hole)
    }

    fn hop(&self, from: Hole, direction: (i32, i32)) -> Option<Hole> {
        let has_peg = |&distance: &i32| self.along(from, direction, distance).is_some_and(|hole| self.is_taken(hole));
        let over = (1..=self.reach).find(has_peg)?;
        self.along(from, direction, 2 * over).filter(|&hole| !self.is_taken(hole))
    }

    /// What may follow the holes of a route so far. `None` is to stop.
    fn choices(&self, holes: &[Hole]) -> Vec<Option<Hole>> {
        let mut choices = Vec::new();
        let mut from = self.origin;
        if let [.., previous, last] = *holes {
            choices.push(None);
            if previous.distance(last) == 1 {
                return choices;
            }
            from = last;
        } else {
            let neighbours = DIRECTIONS.into_iter().filter_map(|direction| self.along(from, direction, 1));
            choices.extend(neighbours.filter(|&hole| !self.is_taken(hole)).map(Some));
        }
        choices.extend(DIRECTIONS.into_iter().filter_map(|direction| self.hop(from, direction)).map(Some));
        choices
    }
}

fn movable_pegs(position: &Position) -> Vec<Hole> {
    position.pegs(position.to_move()).in_reading_order().into_iter().collect()
}

/// Gives `None` if the route cannot be taken from this position.
pub(super) fn write(bits: &mut BitWriter, position: &Position, route: &Route) -> Option<()> {
    let holes = route.holes();
    bits.choose(&movable_pegs(position), &holes[0])?;
    let flight = Flight::new(position, holes[0]);
    for length in 1..=holes.len() {
        bits.choose(&flight.choices(&holes[..length]), &holes.get(length).copied())?;
    }
    Some(())
}

/// Gives `None` if the bits run out, or the route is against the rules.
pub(super) fn read(bits: &mut BitReader<'_>, position: &Position) -> Option<Route> {
    let mut holes = vec![bits.choice(&movable_pegs(position))?];
    let flight = Flight::new(position, holes[0]);
    while let Some(hole) = bits.choice(&flight.choices(&holes))? {
        holes.push(hole);
    }
    position.route_through(&holes).ok()
}
