//! What keeps a player from finishing: other players' pegs, or a peg that can never get home.

use super::hole::DIRECTIONS;
use super::{Foreign, Hole, HoleSet, Position, Rules, Seat, SeatSet};

/// No line is longer than 13 holes, so no hop crosses a peg further away than this.
const LONGEST_REACH: i32 = 6;
/// The fewest pegs that can wall off a hole: the tip's two neighbours, and the two holes that hops into it start from.
const SMALLEST_WALL: usize = 4;

/// The hole so many steps along a direction.
fn along(hole: Hole, (dq, dr): (i32, i32), steps: i32) -> Option<Hole> {
    let (q, r) = hole.coordinates();
    Hole::at(q + dq * steps, r + dr * steps)
}

fn neighbours(hole: Hole) -> HoleSet {
    DIRECTIONS.into_iter().filter_map(|direction| along(hole, direction, 1)).collect()
}

/// Where a hop from `hole` could land if a peg stood wherever it needed one among `crossable`.
/// The pegs on `fixed` are always there, so a long hop cannot look past them.
fn conceivable_hops(rules: Rules, hole: Hole, crossable: HoleSet, fixed: HoleSet) -> HoleSet {
    let reach = if rules.long_hops { LONGEST_REACH } else { 1 };
    let mut landings = HoleSet::EMPTY;
    for direction in DIRECTIONS {
        for steps in 1..=reach {
            let Some(over) = along(hole, direction, steps) else { break };
            if let Some(landing) = along(hole, direction, 2 * steps)
                && crossable.contains(over)
            {
                landings = landings.with(landing);
            }
            if fixed.contains(over) {
                break;
            }
        }
    }
    landings & rules.board.holes()
}

/// `start` and all that `next` leads to from there, again and again.
fn flood(start: HoleSet, next: impl Fn(Hole) -> HoleSet) -> HoleSet {
    let mut reached = start;
    let mut frontier = start;
    while !frontier.is_empty() {
        frontier = frontier.iter().fold(HoleSet::EMPTY, |all, hole| all | next(hole)) - reached;
        reached = reached | frontier;
    }
    reached
}

impl Position {
    /// The other seats whose pegs in `seat`'s target are now all that keeps it from finishing: it has a peg there,
    /// and has filled every hole that they leave within reach.
    ///
    /// ```
    /// use pegstar::core::rules::{Position, Seat};
    ///
    /// let start: Position = "start".parse()?;
    /// assert!(start.blockers(Seat::BOTTOM).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn blockers(&self, seat: Seat) -> SeatSet {
        let rules = self.rules();
        let target = rules.target(seat);
        let guests = (self.occupied() & target) - self.pegs(seat);
        if guests.is_empty() || self.home(seat).is_empty() || self.has_finished(seat) {
            return SeatSet::EMPTY;
        }
        let board = rules.board.holes();
        let empty = target - self.occupied();
        let is_walled_off = |hole: Hole| {
            let ways_in = |hole| (neighbours(hole) | conceivable_hops(rules, hole, board, guests)) & board;
            // One hole outside shows that there is a way in, so the flood need not go on from there.
            let next = |hole| if target.contains(hole) { ways_in(hole) - guests } else { HoleSet::EMPTY };
            (flood(hole.into(), next) - target).is_empty()
        };
        // The flood is slow, and searches ask often.
        if !empty.is_empty() && guests.len() < SMALLEST_WALL {
            return SeatSet::EMPTY;
        }
        if !empty.iter().all(is_walled_off) {
            return SeatSet::EMPTY;
        }
        let in_the_way = if empty.is_empty() { guests - self.excused(seat, self.round()) } else { guests };
        in_the_way.iter().filter_map(|hole| self.owner(hole)).collect()
    }

    /// Whether each of `seat`'s pegs might yet get home. It is false when one is stranded for good in a point where
    /// it may not stop, which only a set-up position can bring about.
    ///
    /// ```
    /// use pegstar::core::rules::{Position, Seat};
    ///
    /// let start: Position = "start:1 foreign=pass".parse()?;
    /// assert!(start.has_way_home(Seat::BOTTOM));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn has_way_home(&self, seat: Seat) -> bool {
        self.rules().foreign == Foreign::Open || (self.stranded() & self.pegs(seat)).is_empty()
    }

    /// The pegs that cannot leave a point where they may not stop, wherever the others go to help.
    fn stranded(&self) -> HoleSet {
        let rules = self.rules();
        let stops = |seat| rules.board.holes() - rules.foreign_points(seat);
        let mut stranded = HoleSet::EMPTY;
        for seat in self.seats().iter() {
            stranded = stranded | (self.pegs(seat) - stops(seat));
        }
        // Each peg that gets out may help the next.
        loop {
            let mut crossable = stranded;
            for seat in self.seats().iter() {
                if !(self.pegs(seat) - stranded).is_empty() {
                    crossable = crossable | stops(seat);
                }
            }
            let gets_out = |&peg: &Hole| {
                let stops = self.owner(peg).map_or(HoleSet::EMPTY, stops) - stranded;
                let landings = if rules.foreign == Foreign::Closed { stops } else { rules.board.holes() - stranded };
                let hops = |hole| conceivable_hops(rules, hole, crossable.without(peg), stranded.without(peg));
                let chains = flood(peg.into(), |hole| hops(hole) & landings);
                !((neighbours(peg) | chains) & stops).is_empty()
            };
            match stranded.iter().find(gets_out) {
                Some(peg) => stranded = stranded.without(peg),
                None => return stranded,
            }
        }
    }
}
