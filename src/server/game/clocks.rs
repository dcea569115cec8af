//! Clocks, and the wait after which a game counts as abandoned.

use super::{Game, Now};
use crate::core::rules::Seat;
use crate::online::Departure;
use crate::online::api::{ErrorCode, Refusal};
use crate::server::uptime::Millis;

/// The most of a turn that is put down to the network, and not charged.
const LAG_ALLOWANCE: Millis = 1_000;

impl Game {
    /// No clock runs in the first round, since a game may begin while its maker is away.
    fn have_clocks_started(&self) -> bool {
        self.keeps_clocks_running || !self.is_in_first_round()
    }

    pub(super) fn running_clock(&self) -> Option<Seat> {
        self.clock.filter(|_| self.have_clocks_started()).and_then(|_| self.person_to_move())
    }

    fn turn_length(&self, now: Millis) -> Millis {
        now.saturating_sub(self.turn_began)
    }

    pub(super) fn time_left(&self, seat: Seat, now: Millis) -> Millis {
        let used = if self.running_clock() == Some(seat) { self.turn_length(now) } else { 0 };
        self.place(seat).clock_ms.saturating_sub(used)
    }

    pub fn is_out_of_time(&self, now: Millis) -> bool {
        self.running_clock().is_some_and(|seat| self.turn_length(now) > self.place(seat).clock_ms + LAG_ALLOWANCE)
    }

    pub fn lose_on_time(&mut self, now: Millis) -> Result<(), Refusal> {
        let Some(seat) = self.running_clock().filter(|_| self.is_out_of_time(now)) else { return Ok(()) };
        self.remove_person(self.place(seat).owner, Departure::OutOfTime, now)
    }

    fn set_clock(&mut self, seat: Seat, left: Millis) {
        self.places.iter_mut().filter(|place| place.seat == seat).for_each(|place| place.clock_ms = left);
    }

    /// Charges the seat to move for its move.
    pub(super) fn press_clock(&mut self, seat: Seat, think_ms: Option<Millis>, now: Millis) {
        let Some(clock) = self.clock.filter(|_| self.running_clock() == Some(seat)) else { return };
        let length = self.turn_length(now);
        let charged = think_ms.unwrap_or(length).clamp(length.saturating_sub(LAG_ALLOWANCE), length);
        let before = self.place(seat).clock_ms;
        self.clocks_before.insert(self.plies(), before);
        self.set_clock(seat, before.saturating_sub(charged) + 1000 * clock.increment);
    }

    /// Sets every clock to what it showed when the turn for `ply` began.
    pub(super) fn rewind_clocks(&mut self, ply: usize, now: Millis) {
        self.keeps_clocks_running = self.have_clocks_started();
        for (undone, before) in self.clocks_before.split_off(&ply).into_iter().rev() {
            self.set_clock(self.record.game.mover(undone), before);
        }
        self.turn_began = now;
    }

    /// Ends a turn in which no move was made.
    pub(super) fn stop_clock(&mut self, now: Millis) {
        if let Some(seat) = self.running_clock() {
            self.set_clock(seat, self.time_left(seat, now));
        }
        self.turn_began = now;
    }

    pub(super) fn abandoned_in(&self, now: Now) -> Option<Millis> {
        let is_unclocked = self.person_to_move().is_some() && self.running_clock().is_none();
        is_unclocked.then(|| now.abandon_after.saturating_sub(self.turn_length(now.time)))
    }

    pub(super) fn claim(&mut self, owner: Seat, how: Departure, now: Now) -> Result<(), Refusal> {
        self.require_playing()?;
        let absent = self.person_to_move().filter(|_| self.abandoned_in(now) == Some(0));
        let Some(absent) = absent.map(|seat| self.place(seat).owner).filter(|&absent| absent != owner) else {
            return Err(Refusal::new(ErrorCode::NotNow, "nobody else has abandoned the game"));
        };
        if self.has_left(owner) {
            return Err(Refusal::new(ErrorCode::NotAllowed, "you have left the game"));
        }
        // A computer whose partner has given up has lost with them, so it could not play on for the win.
        let side = self.record.game.start().rules().side(absent);
        let is_lost = self.record.leavers.iter().any(|leaver| side.contains(leaver.seat));
        self.remove_person(absent, if is_lost { Departure::Abandoned } else { how }, now.time)
    }
}
