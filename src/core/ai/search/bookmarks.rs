//! Where a two-player search stood when its budget ran out, so that it can go on from that very node.
//!
//! The transposition table alone would not do. It forgets, so a search that started afresh every few milliseconds would
//! at some depth lose as much as it gained.

use super::Search;
use super::duel::{Scan, Window};
use super::shortlist::{Candidates, Glanced};
use crate::core::rules::Move;

/// What tells one visit to a node from another.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place {
    pub key: u64,
    pub ply: usize,
    pub depth: i32,
    pub window: Window,
}

struct Bookmark {
    place: Place,
    scan: Scan,
    candidates: Vec<Glanced>,
    line: Vec<Move>,
}

/// One for each node on the way to where the search stopped, the root's child last.
#[derive(Default)]
pub(in crate::core::ai) struct Bookmarks(Vec<Bookmark>);

impl Bookmarks {
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The place that the search is about to go back to, if that is at `ply`.
    #[inline(always)]
    pub(super) fn next_at(&self, ply: usize) -> Option<&Place> {
        self.0.last().map(|bookmark| &bookmark.place).filter(|place| place.ply == ply)
    }
}

impl Search<'_> {
    #[inline(always)]
    pub(super) fn must_suspend(&self) -> bool {
        self.budget.ran_out() && self.is_resumable
    }

    #[cold]
    pub(super) fn suspend(&mut self, place: Place, scan: &Scan, candidates: &[Glanced]) {
        let line = self.lines[place.ply].to_vec();
        self.bookmarks.0.push(Bookmark { place, scan: scan.clone(), candidates: candidates.to_vec(), line });
    }

    /// Restores a node from its bookmark. If the search has taken another way, the bookmarks are of no more use.
    #[cold]
    pub(super) fn resume(&mut self, place: Place, scan: &mut Scan, candidates: &mut Candidates) {
        let Some(bookmark) = self.bookmarks.0.pop_if(|bookmark| bookmark.place == place) else {
            return self.bookmarks.0.clear();
        };
        *scan = bookmark.scan;
        candidates.extend(bookmark.candidates);
        self.lines[place.ply] = bookmark.line.into_iter().collect();
    }
}
