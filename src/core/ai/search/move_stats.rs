//! What a two-player search has learned about each move. Its positions are much alike, so a move that was good or bad
//! in one is usually so in the next.

use crate::core::ai::net::{CELLS, cell};
use crate::core::rules::{Move, Seat};

/// The usual gain of a move that has never been evaluated: so high that it always is.
const UNSEEN: i16 = 2000;
/// How far, in sixteenths, a usual gain moves towards a new one above or below it. It errs upwards, since a move that
/// is underrated is not looked at again.
const RISE_SIXTEENTHS: i32 = 12;
const FALL_SIXTEENTHS: i32 = 8;
/// A history lies between plus and minus this.
const FULL_HISTORY: i32 = 4096;
/// What a success or a failure adds to a history, for each ply that was searched below it.
const HISTORY_PER_PLY: i32 = 100;
/// What a full history adds to a move's first glance, in hundredths of a move.
const FULL_HISTORY_BONUS: i32 = 50;

/// One player's move, as a place in the tables.
#[derive(Clone, Copy)]
pub(super) struct MoveIndex(usize);

impl MoveIndex {
    #[inline(always)]
    pub fn new(mover: Seat, rival: Seat, Move { from, to }: Move) -> Self {
        // Holes in reading order keep a peg's moves in few cache lines.
        let player = usize::from(mover < rival);
        Self((player * CELLS + cell(Seat::BOTTOM, from)) * CELLS + cell(Seat::BOTTOM, to))
    }
}

/// Empty until [`reserve`](Self::reserve) is called, since only two-player searches need it.
#[derive(Default)]
pub(in crate::core::ai) struct MoveStats {
    /// How much each move has lately added to its mover's lead at first glance.
    usual_gains: Vec<i16>,
    /// How often each has lately proved best when searched, and not been beaten by a later one.
    histories: Vec<i16>,
}

impl MoveStats {
    pub fn reserve(&mut self) {
        self.usual_gains.resize(2 * CELLS * CELLS, UNSEEN);
        self.histories.resize(2 * CELLS * CELLS, 0);
    }

    #[inline(always)]
    pub(super) fn usual_gain(&self, index: MoveIndex) -> i32 {
        self.usual_gains[index.0].into()
    }

    #[inline(always)]
    pub(super) fn note_gain(&mut self, index: MoveIndex, gain: i32) {
        let usual = &mut self.usual_gains[index.0];
        let old = i32::from(*usual);
        let pace = if gain > old { RISE_SIXTEENTHS } else { FALL_SIXTEENTHS };
        let new = if *usual == UNSEEN { gain } else { old + (((gain - old) * pace + 8) >> 4) };
        *usual = new as i16;
    }

    /// What a move's history adds to its first glance when moves are ordered and pruned.
    #[inline(always)]
    pub(super) fn bonus(&self, index: MoveIndex) -> i32 {
        (i32::from(self.histories[index.0]) * FULL_HISTORY_BONUS).div_euclid(FULL_HISTORY)
    }

    pub(super) fn note_success(&mut self, index: MoveIndex, depth: i32) {
        self.add_history(index, HISTORY_PER_PLY * depth);
    }

    pub(super) fn note_failure(&mut self, index: MoveIndex, depth: i32) {
        self.add_history(index, -HISTORY_PER_PLY * depth);
    }

    /// Older results fade in proportion, which keeps a history within its bounds.
    #[inline(always)]
    fn add_history(&mut self, index: MoveIndex, change: i32) {
        let change = change.clamp(-FULL_HISTORY / 2, FULL_HISTORY / 2);
        let old = i32::from(self.histories[index.0]);
        self.histories[index.0] = (old + change - old * change.abs() / FULL_HISTORY) as i16;
    }
}
