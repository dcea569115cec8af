use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

/// Asked often during a search; returning `true` ends it with the best answer so far.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// How long the engine may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Limit {
    /// So much time.
    Time(Duration),
    /// About so many evaluated positions. With one thread the result is the same on every machine.
    Nodes(u64),
    /// So many plies with two players. With more, each depth is a third more work than the last.
    Depth(u32),
}

impl Limit {
    /// A time in milliseconds.
    pub const fn millis(milliseconds: u64) -> Self {
        Self::Time(Duration::from_millis(milliseconds))
    }

    /// One of `parts` equal shares.
    pub(crate) fn share(self, parts: usize) -> Self {
        match self {
            Self::Time(time) => Self::Time(time / parts as u32),
            Self::Nodes(nodes) => Self::Nodes(nodes / parts as u64),
            Self::Depth(_) => self,
        }
    }
}

impl Default for Limit {
    fn default() -> Self {
        Self::millis(1000)
    }
}

/// Counts a search's nodes and says when its limit is reached.
#[derive(Clone)]
pub(super) struct Budget<'a> {
    pub nodes: u64,
    limit: Limit,
    stop: Stop<'a>,
    began: Instant,
    next_look: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    /// Reading the clock costs as much as a few nodes, and far more in a browser.
    const NODES_BETWEEN_LOOKS: u64 = 2048;

    pub fn new(limit: Limit, stop: Stop<'a>) -> Self {
        Self { nodes: 0, limit, stop, began: Instant::now(), next_look: 0, spent: false }
    }

    #[inline(always)]
    pub fn is_spent(&mut self) -> bool {
        if self.nodes >= self.next_look && !self.spent {
            self.look();
        }
        self.spent
    }

    /// Whether an earlier call of `is_spent` said so.
    #[inline(always)]
    pub fn ran_out(&self) -> bool {
        self.spent
    }

    pub fn allows_depth(&self, depth: u32) -> bool {
        !matches!(self.limit, Limit::Depth(deepest) if depth > deepest)
    }

    /// The share of the limit that is used up, where that can be told.
    pub fn used(&self) -> f64 {
        match self.limit {
            Limit::Time(time) => self.began.elapsed().as_secs_f64() / time.as_secs_f64().max(1e-6),
            Limit::Nodes(nodes) => self.nodes as f64 / nodes.max(1) as f64,
            Limit::Depth(_) => 0.0,
        }
    }

    #[cold]
    fn look(&mut self) {
        self.spent = self.used() >= 1.0 || (self.stop)();
        self.next_look = self.nodes + Self::NODES_BETWEEN_LOOKS;
        if let Limit::Nodes(nodes) = self.limit {
            self.next_look = self.next_look.min(nodes);
        }
    }
}
