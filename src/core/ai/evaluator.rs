//! Each player's moves to go, in hundredths, kept up to date along a line of play.

use std::sync::Arc;

use super::hole_tables::HoleTables;
use super::net::{ACTIVATION_SCALE, Kernel, Lanes, Network, OUTPUT_SCALE, input};
use crate::core::rules::{HoleSet, Move, Position, Seat};

/// The longest line that a search follows.
pub(super) const MAX_PLY: usize = 96;
/// One move, in the units of scores.
pub(super) const MOVE: i32 = 100;

/// A stack of positions, each as every player's network sees it.
#[derive(Clone)]
pub(super) struct Evaluator {
    pub tables: Arc<HoleTables>,
    /// Of width 0 at a table that has none, which leaves the hand-written estimate alone.
    network: Arc<Network>,
    kernel: Kernel,
    sums: Vec<Lanes>,
    costs: [[i32; 6]; MAX_PLY + 1],
}

impl Evaluator {
    pub fn new(position: &Position, network: Arc<Network>, kernel: Kernel) -> Self {
        let sums = vec![Lanes::default(); (MAX_PLY + 1) * 6 * network.width];
        Self { tables: Arc::new(HoleTables::new(position)), network, kernel, sums, costs: [[0; 6]; MAX_PLY + 1] }
    }

    #[inline(always)]
    fn slot(&self, ply: usize, viewer: Seat) -> std::ops::Range<usize> {
        let start = (ply * 6 + viewer.index()) * self.network.width;
        start..start + self.network.width
    }

    /// Puts a position at the bottom of the stack.
    pub fn load(&mut self, position: &Position) {
        for viewer in position.seats().iter() {
            self.load_others(position, viewer);
            self.add_own(0, viewer, position.pegs(viewer));
        }
    }

    /// Prepares `add_own` with everybody's pegs but the viewer's.
    pub fn load_others(&mut self, position: &Position, viewer: Seat) {
        let slot = self.slot(MAX_PLY, viewer);
        self.sums[slot].copy_from_slice(self.network.biases());
        for owner in (position.seats() - viewer.into()).iter() {
            self.add_pegs(MAX_PLY, viewer, owner, position.pegs(owner));
        }
    }

    /// Sets one view at `ply` to the pegs given to `load_others`, and these of the viewer's own.
    #[inline(always)]
    pub fn add_own(&mut self, ply: usize, viewer: Seat, pegs: HoleSet) {
        let (others, slot) = (self.slot(MAX_PLY, viewer), self.slot(ply, viewer));
        self.sums.copy_within(others, slot.start);
        self.add_pegs(ply, viewer, viewer, pegs);
        self.costs[ply][viewer.index()] = self.tables.cost(viewer, pegs);
    }

    #[inline(always)]
    fn add_pegs(&mut self, ply: usize, viewer: Seat, owner: Seat, pegs: HoleSet) {
        let slot = self.slot(ply, viewer);
        for hole in pegs.iter() {
            let row = self.network.row(input(viewer, owner, hole));
            self.sums[slot.clone()].iter_mut().zip(row).for_each(|(sum, weights)| sum.add(weights));
        }
    }

    /// Sets `ply + 1` to `position`, which stands at `ply`, after a move.
    #[inline(always)]
    pub fn push(&mut self, ply: usize, position: &Position, played: Move) {
        let mover = position.to_move();
        self.costs[ply + 1] = self.costs[ply];
        self.costs[ply + 1][mover.index()] += self.tables.change(mover, played);
        for viewer in position.seats().iter() {
            let (old, new) = (self.slot(ply, viewer), self.slot(ply + 1, viewer));
            let (below, above) = self.sums.split_at_mut(new.start);
            let added = self.network.row(input(viewer, mover, played.to));
            let removed = self.network.row(input(viewer, mover, played.from));
            for (((next, sum), added), removed) in above.iter_mut().zip(&below[old]).zip(added).zip(removed) {
                let mut lanes = *sum;
                lanes.add(added);
                lanes.subtract(removed);
                *next = lanes;
            }
        }
    }

    /// The viewer's moves to go at `ply` if `mover` played a move there, without playing it.
    #[inline(always)]
    pub fn after(&self, ply: usize, viewer: Seat, to_move: bool, mover: Seat, played: Move) -> i32 {
        let change = if viewer == mover { self.tables.change(mover, played) } else { 0 };
        self.output(ply, viewer, to_move, input(viewer, mover, played.to), input(viewer, mover, played.from)) + change
    }

    #[inline(always)]
    fn output(&self, ply: usize, viewer: Seat, to_move: bool, added: usize, removed: usize) -> i32 {
        const SCALE: i32 = ACTIVATION_SCALE as i32 * ACTIVATION_SCALE as i32 * OUTPUT_SCALE as i32 / MOVE;
        let (network, sums) = (&*self.network, &self.sums[self.slot(ply, viewer)]);
        let rows = [sums, network.row(added), network.row(removed), network.output_weights(to_move)];
        self.costs[ply][viewer.index()] + self.kernel.output(rows) / SCALE
    }

    /// Everybody's moves to go in `position`, which stands at `ply`, in moves.
    pub fn outlook(&self, ply: usize, position: &Position) -> [f32; 6] {
        Seat::ALL.map(|seat| self.to_go(ply, position, seat) as f32 / MOVE as f32)
    }

    /// A seat's moves to go in `position`, which stands at `ply`.
    #[inline(always)]
    pub fn to_go(&self, ply: usize, position: &Position, seat: Seat) -> i32 {
        if !position.racing().contains(seat) || position.all_home(seat) {
            return 0;
        }
        let estimate = self.output(ply, seat, position.to_move() == seat, 0, 0);
        if position.is_over() { estimate.max(MOVE) } else { estimate }
    }
}
