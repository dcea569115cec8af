//! The server's only clock. It stands still while the server is down, asleep or unable to write, so an outage runs out
//! nobody's time.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// Milliseconds for which a server has run on this data, over all its runs.
pub type Millis = u64;

pub fn millis(duration: Duration) -> Millis {
    duration.as_millis().try_into().unwrap_or(Millis::MAX)
}

/// No more than this counts from one tick to the next. A longer gap is a host that slept, which `Instant` counts on
/// Windows, or a disk that hung.
const LONGEST_GAP: Duration = Duration::from_secs(1);

pub struct Uptime(Mutex<Reading>);

struct Reading {
    at_last_tick: Duration,
    last_tick: Instant,
    /// The latest time that is on disk.
    written: Duration,
    is_halted: bool,
}

impl Reading {
    fn at(&self, instant: Instant) -> Duration {
        if self.is_halted {
            return self.written;
        }
        self.written.max(self.at_last_tick + (instant - self.last_tick).min(LONGEST_GAP))
    }

    fn tick(&mut self) {
        let instant = Instant::now();
        (self.at_last_tick, self.last_tick) = (self.at(instant), instant);
    }
}

impl Uptime {
    pub fn resume(before_this_run: Millis) -> Self {
        let written = Duration::from_millis(before_this_run);
        Self(Mutex::new(Reading { at_last_tick: written, last_tick: Instant::now(), written, is_halted: false }))
    }

    fn reading(&self) -> MutexGuard<'_, Reading> {
        self.0.lock().expect("nothing panics while it holds this lock")
    }

    pub fn now(&self) -> Millis {
        millis(self.reading().at(Instant::now()))
    }

    pub fn tick(&self) {
        self.reading().tick();
    }

    pub fn note_written(&self, time: Millis) {
        let mut reading = self.reading();
        reading.written = reading.written.max(Duration::from_millis(time));
    }

    pub fn is_halted(&self) -> bool {
        self.reading().is_halted
    }

    /// Goes back to the latest time on disk, and stays there. Says whether it was running.
    pub fn halt(&self) -> bool {
        !std::mem::replace(&mut self.reading().is_halted, true)
    }

    /// Says whether it was halted.
    pub fn go_on(&self) -> bool {
        let mut reading = self.reading();
        reading.tick();
        std::mem::replace(&mut reading.is_halted, false)
    }
}
