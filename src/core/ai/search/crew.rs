//! How the threads of a two-player search pool their results.
//!
//! Each searches the same position, and profits by the others' entries in the transposition table.

use std::sync::{Mutex, PoisonError};

use super::RootMove;

#[derive(Default)]
struct Furthest {
    depth: u32,
    /// How many of the roots were searched to that depth.
    searched: usize,
    roots: Vec<RootMove>,
}

/// The result of whichever thread has come furthest.
#[derive(Default)]
pub(in crate::core::ai) struct Crew(Mutex<Furthest>);

impl Crew {
    /// Notes a thread's result, unless another's has come further. Then it gives the thread that one, and says so.
    pub(super) fn compare(&self, roots: &mut Vec<RootMove>, depth: &mut u32, searched: usize) -> bool {
        let mut furthest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let own_depth = if searched == 0 { *depth - 1 } else { *depth };
        let own_searched = if searched == 0 { roots.len() } else { searched };
        let is_overtaken = (furthest.depth, furthest.searched) > (own_depth, own_searched);
        if is_overtaken {
            roots.clone_from(&furthest.roots);
            *depth = furthest.depth;
        } else if searched > 0 {
            (furthest.depth, furthest.searched) = (*depth, searched);
            furthest.roots.clone_from(roots);
        }
        is_overtaken
    }
}
