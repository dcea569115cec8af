//! A game in memory, and who is looking at it.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, watch};

use super::game::Game;
use crate::core::rules::{Seat, SeatSet};

/// How long a person still counts as connected after a request, which covers the gap before their next poll.
const LINGER: Duration = Duration::from_secs(5);
/// How often a poll looks whether somebody has gone. It hears at once of somebody who comes.
const PRESENCE_CHECK: Duration = Duration::from_secs(2);

pub struct Room {
    /// Only ever what is on disk.
    pub game: watch::Sender<Arc<Game>>,
    /// Held from reading the game for a change until that change is published.
    pub changing: tokio::sync::Mutex<()>,
    pub has_computer_at_work: AtomicBool,
    /// Told when somebody who was away has come.
    arrivals: Notify,
    visits: Mutex<Visits>,
}

struct Visits {
    latest: Instant,
    by_seat: [Presence; 6],
}

#[derive(Clone, Copy, Default)]
struct Presence {
    open_requests: usize,
    last_left: Option<Instant>,
}

impl Presence {
    fn is_there(self) -> bool {
        self.open_requests > 0 || self.last_left.is_some_and(|left| left.elapsed() < LINGER)
    }
}

/// A request by a seated person, for as long as it lasts.
pub struct Visit<'a> {
    room: &'a Room,
    seat: Seat,
}

impl Room {
    pub fn new(game: Game) -> Self {
        Self {
            game: watch::Sender::new(Arc::new(game)),
            changing: tokio::sync::Mutex::default(),
            has_computer_at_work: AtomicBool::new(false),
            arrivals: Notify::new(),
            visits: Mutex::new(Visits { latest: Instant::now(), by_seat: Default::default() }),
        }
    }

    pub fn game(&self) -> Arc<Game> {
        Arc::clone(&self.game.borrow())
    }

    fn visits(&self) -> std::sync::MutexGuard<'_, Visits> {
        self.visits.lock().expect("nothing panics while it holds this lock")
    }

    pub fn touch(&self) {
        self.visits().latest = Instant::now();
    }

    pub fn idle_for(&self) -> Duration {
        self.visits().latest.elapsed()
    }

    pub fn visit(&self, seat: Seat) -> Visit<'_> {
        let presence = &mut self.visits().by_seat[seat.index()];
        if !presence.is_there() {
            self.arrivals.notify_waiters();
        }
        presence.open_requests += 1;
        Visit { room: self, seat }
    }

    pub fn connected(&self) -> SeatSet {
        let by_seat = self.visits().by_seat;
        let is_there = |seat: &Seat| by_seat[seat.index()].is_there();
        self.game().seats_held_by(Seat::ALL.into_iter().filter(is_there).collect())
    }

    pub async fn version_becomes(&self, is_wanted: impl Fn(u64) -> bool) {
        let _ = self.game.subscribe().wait_for(|game| is_wanted(game.version)).await;
    }

    /// Coming and going is no change to the game and has no version, so only a poll that asks is told of it.
    pub async fn presence_becomes(&self, is_wanted: impl Fn(SeatSet) -> bool) {
        loop {
            let arrival = self.arrivals.notified();
            if is_wanted(self.connected()) {
                return;
            }
            let _ = tokio::time::timeout(PRESENCE_CHECK, arrival).await;
        }
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        let presence = &mut self.room.visits().by_seat[self.seat.index()];
        presence.open_requests -= 1;
        presence.last_left = Some(Instant::now());
    }
}
