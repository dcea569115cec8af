//! The thread that reads the engine's input, and what a search needs to know of it.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use super::command::{self, Command};

/// In bytes, far beyond any command. The rest of a longer line is read as a line of its own.
const MAX_LINE: u64 = 1 << 16;

/// A line's number, and its command or fault.
type Numbered = (u64, Result<Command, String>);

#[derive(Default)]
pub struct Signals {
    /// The number of the latest line that ends searches.
    stopped: AtomicU64,
    ended: AtomicBool,
    /// The numbers of the `isready` lines that have had no answer.
    ready_requests: Mutex<VecDeque<u64>>,
}

impl Signals {
    /// Whether the search that a line began has been told to stop.
    pub fn stops(&self, number: u64) -> bool {
        self.stopped.load(SeqCst) > number
    }

    pub fn has_ended(&self) -> bool {
        self.ended.load(SeqCst)
    }

    /// Whether any `isready` is unanswered. If so, the caller must answer it.
    pub fn take_ready_request(&self) -> bool {
        self.ready_requests().pop_front().is_some()
    }

    /// Whether the `isready` on a line is still unanswered. If so, the caller must answer it.
    pub fn take_ready_turn(&self, number: u64) -> bool {
        self.ready_requests().pop_front_if(|first| *first == number).is_some()
    }

    fn ready_requests(&self) -> MutexGuard<'_, VecDeque<u64>> {
        self.ready_requests.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Starts reading standard input.
pub fn listen() -> (Arc<Signals>, mpsc::Receiver<Numbered>) {
    let signals = Arc::new(Signals::default());
    let shared = signals.clone();
    let (sender, commands) = mpsc::channel();
    std::thread::spawn(move || {
        read_lines(&sender, &shared);
        shared.ended.store(true, SeqCst);
    });
    (signals, commands)
}

fn read_lines(commands: &mpsc::Sender<Numbered>, signals: &Signals) {
    let mut input = io::stdin().lock();
    for number in 1.. {
        let mut line = Vec::new();
        if !matches!(input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line), Ok(1..)) {
            return;
        }
        let command = command::parse(&String::from_utf8_lossy(&line));
        let quits = command == Ok(Command::Quit);
        match command {
            Ok(Command::Stop | Command::Quit) => signals.stopped.store(number, SeqCst),
            Ok(Command::IsReady) => signals.ready_requests().push_back(number),
            _ => {}
        }
        if commands.send((number, command)).is_err() || quits {
            return;
        }
    }
}
