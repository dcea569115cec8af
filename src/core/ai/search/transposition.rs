//! The transposition table, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::duel::Window;
use super::pruning;
use crate::core::ai::Limit;
use crate::core::rules::{Hole, Move, NO_BLOCKING_ROUND, Position};

/// How a stored score stands to the true one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub best: Move,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

#[inline(always)]
pub(super) fn key(position: &Position) -> u64 {
    let seat = position.to_move();
    let turn = 2 * seat.index() as u64 + u64::from(position.round() >= NO_BLOCKING_ROUND);
    position.pegs(seat).fingerprint(position.occupied().fingerprint(turn))
}

/// Whether a stored score makes a search needless.
#[inline(always)]
pub(super) fn settles(entry: Entry, depth: i32, window: Window) -> bool {
    let plies_lacking = (depth - entry.depth).max(0);
    let is_high = entry.score - pruning::SHALLOW_BOUND_PER_PLY * plies_lacking >= window.beta;
    let is_low = plies_lacking == 0 && entry.score <= window.alpha;
    (is_high && entry.bound != Bound::Upper) || (is_low && entry.bound != Bound::Lower)
}

// An entry is one word, so that no thread can see half of one. These are the bits at which its fields start.
const FROM_SHIFT: u32 = 0;
const TO_SHIFT: u32 = 8;
const SCORE_SHIFT: u32 = 16;
const BOUND_SHIFT: u32 = 32;
const DEPTH_SHIFT: u32 = 34;
const KEY_SHIFT: u32 = 40;
const DEEPEST: i32 = (1 << (KEY_SHIFT - DEPTH_SHIFT)) - 1;

/// From 32 kB to 32 MB.
const FEWEST_SLOTS: u64 = 1 << 12;
const MOST_SLOTS: u64 = 1 << 22;
/// A table larger than a search can fill only costs cache misses.
const NODES_PER_SLOT: u64 = 8;
const SLOTS_PER_MILLISECOND: u64 = 2048;
const SLOTS_AT_DEPTH_ZERO: u64 = 64;

#[derive(Default)]
pub(in crate::core::ai) struct TranspositionTable(Vec<AtomicU64>);

impl TranspositionTable {
    /// Makes room for a search with this limit. A table that has to grow starts empty.
    pub fn reserve(&mut self, limit: Limit) {
        let wanted = match limit {
            Limit::Time(time) => (time.as_millis() as u64).saturating_mul(SLOTS_PER_MILLISECOND),
            Limit::Nodes(nodes) => nodes / NODES_PER_SLOT,
            Limit::Depth(depth) => SLOTS_AT_DEPTH_ZERO.saturating_mul(2u64.saturating_pow(depth)),
        };
        let slots = wanted.clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two() as usize;
        if self.0.len() < slots {
            self.0 = (0..slots).map(|_| AtomicU64::new(0)).collect();
        }
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        if word == 0 || word >> KEY_SHIFT != key >> KEY_SHIFT {
            return None;
        }
        let hole = |shift: u32| Hole::from_index((word >> shift) as u8);
        Some(Entry {
            best: Move { from: hole(FROM_SHIFT), to: hole(TO_SHIFT) },
            score: ((word >> SCORE_SHIFT) as i16).into(),
            bound: [Bound::Upper, Bound::Lower, Bound::Exact, Bound::Exact][(word >> BOUND_SHIFT) as usize % 4],
            depth: (word >> DEPTH_SHIFT) as i32 & DEEPEST,
        })
    }

    #[inline(always)]
    pub(super) fn set(&self, key: u64, Entry { best, score, depth, bound }: Entry) {
        let word = key >> KEY_SHIFT << KEY_SHIFT
            | (depth.min(DEEPEST) as u64) << DEPTH_SHIFT
            | (bound as u64) << BOUND_SHIFT
            | u64::from(score as u16) << SCORE_SHIFT
            | (best.to.index() as u64) << TO_SHIFT
            | (best.from.index() as u64) << FROM_SHIFT;
        self.slot(key).store(word, Relaxed);
    }
}
