use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr};

/// One line on a terminal that says how a long command is getting on. It is wiped when dropped.
pub struct Progress {
    visible: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self { visible: stderr().is_terminal() }
    }

    pub fn show(&self, state: impl Display) {
        if self.visible {
            let _ = write!(stderr(), "\r{state}\x1b[K");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
