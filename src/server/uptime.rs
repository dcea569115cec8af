//! The server's only clock. It stands still while the server is down, so an outage runs out nobody's time.

use std::time::{Duration, Instant};

/// Milliseconds for which a server has run on this data, over all its runs.
pub type Millis = u64;

pub fn millis(duration: Duration) -> Millis {
    duration.as_millis().try_into().unwrap_or(Millis::MAX)
}

pub struct Uptime {
    before_this_run: Millis,
    started: Instant,
}

impl Uptime {
    pub fn resume(before_this_run: Millis) -> Self {
        Self { before_this_run, started: Instant::now() }
    }

    pub fn now(&self) -> Millis {
        self.before_this_run + millis(self.started.elapsed())
    }
}
