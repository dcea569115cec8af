//! The transposition table, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::core::rules::{Hole, Move};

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

/// Each word is 24 bits of key, then the depth, the bound, the score and the move.
#[derive(Default)]
pub(in crate::core::ai) struct Memory(Vec<AtomicU64>);

impl Memory {
    /// A table of `2^bits` entries.
    pub fn new(bits: u32) -> Self {
        Self((0..1usize << bits).map(|_| AtomicU64::new(0)).collect())
    }

    pub fn bits(&self) -> u32 {
        self.0.len().checked_ilog2().unwrap_or(0)
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize & (self.0.len() - 1)]
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        (word >> 40 == key >> 40 && word != 0).then(|| Entry {
            best: Move { from: Hole::from_index(word as u8), to: Hole::from_index((word >> 8) as u8) },
            score: ((word >> 16) as i16).into(),
            bound: [Bound::Upper, Bound::Lower, Bound::Exact, Bound::Exact][(word >> 32) as usize & 3],
            depth: (word >> 34) as i32 & 63,
        })
    }

    #[inline(always)]
    pub(super) fn set(&self, key: u64, Entry { best, score, depth, bound }: Entry) {
        let facts = (depth.min(63) as u64) << 34 | (bound as u64) << 32 | u64::from(score as i16 as u16) << 16;
        self.slot(key)
            .store(key >> 40 << 40 | facts | (best.to.index() as u64) << 8 | best.from.index() as u64, Relaxed);
    }
}
