//! Asking again after a failure, ever more slowly.

use std::time::Duration;

use web_time::Instant;

const FIRST_REST: Duration = Duration::from_millis(250);
const LONGEST_REST: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(super) struct Backoff {
    latest_rest: Duration,
    resting_until: Option<Instant>,
}

impl Backoff {
    pub fn fail(&mut self) {
        self.latest_rest = (2 * self.latest_rest).clamp(FIRST_REST, LONGEST_REST);
        self.rest_for(self.latest_rest);
    }

    pub fn rest_for(&mut self, rest: Duration) {
        self.resting_until = Some(Instant::now() + rest);
    }

    pub fn cut_short(&mut self) {
        self.resting_until = None;
    }

    /// How long until the next try, unless it is due.
    pub fn rest(&self) -> Option<Duration> {
        self.resting_until?.checked_duration_since(Instant::now())
    }
}
