//! A device's side of a live game. It keeps up with the server, and sends what the person does until that is answered.

use std::time::Duration;

use serde::de::DeserializeOwned;
use web_time::Instant;

use super::api::{Action, ErrorCode, Join, NewAction, NewMove, POLL_WAIT, Refusal, Ticket};
use super::{Call, Failure, Http, LiveGame, Offer, Order, Pending, ServerAddress, Stage, State, new_secret};
use crate::core::record::Record;
use crate::core::rules::{Route, Seat, SeatSet};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(4);
/// A browser allows six connections to a host, so only the game in view holds one open.
const GLANCE_EVERY: Duration = Duration::from_secs(15);
/// No server that works answers polls at once without end, but a cache in between might.
const QUICKEST_POLLS: Duration = Duration::from_millis(50);

/// How closely a game is followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Attention {
    /// Each change is seen at once, and the others see that the person is there.
    Close,
    Occasional,
    /// Orders are still sent.
    None,
}

/// A request, and how many states had been taken in when it left.
struct Flight<T> {
    answer: Pending<T>,
    states_seen: u64,
    left_at: Instant,
}

enum Sending {
    Join(Flight<Ticket>),
    Other(Flight<State>),
}

pub struct Follower {
    game: LiveGame,
    /// The state's game, with any unsent move played.
    record: Option<Record>,
    /// When the state came, unless it was read from storage. Its clocks count from then.
    received_at: Option<Instant>,
    /// When its moves last changed.
    turn_seen_at: Instant,
    states_seen: u64,
    sending: Option<Sending>,
    poll: Option<Flight<State>>,
    glance: Option<Flight<State>>,
    wants_glance: bool,
    /// Nothing is asked before this.
    resting_until: Instant,
    next_poll: Instant,
    retry: Duration,
    failure: Option<Failure>,
    refusals: Vec<Refusal>,
}

impl Follower {
    pub fn new(game: LiveGame) -> Self {
        let now = Instant::now();
        let mut follower = Self {
            game,
            record: None,
            received_at: None,
            turn_seen_at: now,
            states_seen: 0,
            sending: None,
            poll: None,
            glance: None,
            wants_glance: true,
            resting_until: now,
            next_poll: now,
            retry: FIRST_RETRY,
            failure: None,
            refusals: Vec::new(),
        };
        follower.rebuild_record();
        follower
    }

    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    pub fn state(&self) -> Option<&State> {
        self.game.state.as_ref()
    }

    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    pub fn stage(&self) -> Option<Stage> {
        self.state().map(|state| state.stage)
    }

    /// The seat that the token is for.
    pub fn seat(&self) -> Option<Seat> {
        self.game.ticket.as_ref().map(|ticket| ticket.seat)
    }

    pub fn seats(&self) -> SeatSet {
        self.state().zip(self.seat()).map(|(state, seat)| state.seats_of(seat)).unwrap_or_default()
    }

    pub fn is_own_turn(&self) -> bool {
        let Some(record) = self.record().filter(|_| self.stage() == Some(Stage::Playing)) else { return false };
        let seat = record.game.position().to_move();
        !record.is_over() && self.seats().contains(seat) && record.people().contains(seat)
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.state()?.offer.as_ref()
    }

    /// The seat, unless a computer has taken it over.
    pub fn persons_seat(&self) -> Option<Seat> {
        self.state()?.seat(self.seat()?).filter(|seat| seat.computer.is_none()).map(|seat| seat.seat)
    }

    pub fn is_sending(&self) -> bool {
        !self.game.unsent.is_empty()
    }

    /// Why the latest request got no state.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// Whether the server says that it has no such game.
    pub fn is_gone(&self) -> bool {
        matches!(&self.failure, Some(Failure::Refused(refusal)) if refusal.error == ErrorCode::NotFound)
    }

    /// Why orders were turned down, since this was last asked.
    pub fn take_refusals(&mut self) -> Vec<Refusal> {
        std::mem::take(&mut self.refusals)
    }

    /// How long ago the state was true.
    fn age(&self) -> Duration {
        self.received_at.map(|at| at.elapsed()).unwrap_or_default()
    }

    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let state = self.state()?;
        let left = Duration::from_millis(state.seat(seat)?.clock_ms?);
        Some(if state.clock?.running == Some(seat) { left.saturating_sub(self.age()) } else { left })
    }

    pub fn abandoned_in(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.state()?.abandoned_in_ms?).saturating_sub(self.age()))
    }

    pub fn join(&mut self, name: String) {
        if self.game.ticket.is_none() && !self.is_sending() {
            self.order(Order::Join { name });
        }
    }

    pub fn play(&mut self, route: &Route) {
        let Some(record) = self.record().filter(|_| self.is_own_turn()) else { return };
        self.order(Order::Move(NewMove {
            ply: record.game.routes().len(),
            route: route.text(record.game.start().rules().board),
            version: self.game.version(),
            think_ms: Some(self.turn_seen_at.elapsed().as_millis() as u64),
        }));
    }

    pub fn act(&mut self, action: Action) {
        let order = Order::Act(NewAction { action, version: self.game.version() });
        if self.game.ticket.is_some() && !self.game.unsent.contains(&order) {
            self.order(order);
        }
    }

    pub fn put_away(&mut self, date: String) {
        self.game.put_away = Some(date);
        if self.failure.is_some() {
            self.game.unsent.clear();
            self.sending = None;
            self.rebuild_record();
        }
    }

    /// Looks for the game, and sends its token, to another address from now on.
    pub fn move_to(&mut self, server: ServerAddress) {
        self.game.place.server = server;
        self.ask_afresh();
        self.sending = None;
    }

    /// Whether it holds a connection open.
    pub fn is_polling(&self) -> bool {
        self.poll.is_some()
    }

    fn order(&mut self, order: Order) {
        self.game.unsent.push(order);
        self.resting_until = Instant::now();
        self.rebuild_record();
    }

    /// Asks for the state at once, as after a sleep or when the network is back.
    pub fn wake(&mut self) {
        self.wants_glance = true;
        self.resting_until = Instant::now();
    }

    /// Takes in what another window, or a backup, knows of the same game.
    pub fn take_in(&mut self, other: &LiveGame) {
        if self.game.ticket.is_none() && other.ticket.is_some() {
            self.game.key.clone_from(&other.key);
            self.game.ticket.clone_from(&other.ticket);
            self.game.unsent.clear();
            self.sending = None;
            self.ask_afresh();
        }
        if self.game.place != other.place {
            self.move_to(other.place.server.clone());
        }
        // That window may be closed before its move has got through.
        if let Some(order @ Order::Move(played)) = other.unsent.first()
            && played.version >= self.game.version()
            && self.is_own_turn()
            && !self.is_sending()
        {
            self.order(order.clone());
        }
        if other.put_away.is_some() {
            self.game.put_away.clone_from(&other.put_away);
        }
        self.wants_glance |= other.version() > self.game.version();
    }

    /// Reads the answers that have come, and sends what is due. Says when to call again, if no answer comes first.
    pub fn tick(&mut self, http: &dyn Http, attention: Attention) -> Option<Duration> {
        self.hear_of_order();
        self.hear_of_state();
        let now = Instant::now();
        if attention == Attention::None && !self.is_sending() || self.is_gone() && !self.wants_glance {
            return None;
        }
        if now < self.resting_until {
            return Some(self.resting_until - now);
        }
        if self.sending.is_none() {
            self.sending = self.game.unsent.first().map(|order| self.send(http, order));
        }
        let glance_due = self.received_at.map_or(now, |at| at + GLANCE_EVERY);
        self.wants_glance |= attention == Attention::Occasional && glance_due <= now;
        if self.glance.is_some() {
            return None;
        }
        if std::mem::take(&mut self.wants_glance) || self.failure.is_some() {
            self.glance = Some(self.launch(http, Call::get(self.url(""))));
            return None;
        }
        match attention {
            Attention::Close if self.poll.is_some() => None,
            Attention::Close if now < self.next_poll => Some(self.next_poll - now),
            Attention::Close => {
                self.poll = self.state().map(|state| self.launch(http, self.poll_call(state)));
                self.next_poll = now + QUICKEST_POLLS;
                None
            }
            Attention::Occasional => Some(glance_due - now),
            Attention::None => None,
        }
    }

    fn url(&self, rest: &str) -> String {
        self.game.place.server.api(&format!("games/{}{rest}", self.game.place.id))
    }

    fn token(&self) -> Option<String> {
        self.game.ticket.as_ref().map(|ticket| ticket.token.clone())
    }

    fn poll_call(&self, state: &State) -> Call {
        let connected: String = state.connected().iter().map(|seat| seat.to_string()).collect();
        let call = Call::get(self.url(&format!("?after={}&connected={connected}", state.version)));
        Call { token: self.token(), timeout: call.timeout + POLL_WAIT, ..call }
    }

    fn launch<T: DeserializeOwned>(&self, http: &dyn Http, call: Call) -> Flight<T> {
        Flight { answer: Pending::send(http, call), states_seen: self.states_seen, left_at: Instant::now() }
    }

    fn send(&self, http: &dyn Http, order: &Order) -> Sending {
        let call = match order {
            Order::Join { name } => {
                let join = Join { name: name.clone(), key: Some(self.game.key.clone()) };
                return Sending::Join(self.launch(http, Call::post(self.url("/seats"), &join)));
            }
            Order::Move(played) => Call::post(self.url("/moves"), played),
            Order::Act(action) => Call::post(self.url("/actions"), action),
        };
        Sending::Other(self.launch(http, Call { token: self.token(), ..call }))
    }

    fn hear_of_order(&mut self) {
        let outcome = match &self.sending {
            Some(Sending::Join(flight)) if let Some(answer) = flight.answer.take() => {
                answer.map(|ticket| self.sit_down(ticket))
            }
            Some(Sending::Other(flight)) if let Some(answer) = flight.answer.take() => {
                let states_seen = flight.states_seen;
                answer.and_then(|state| self.take_state(state, states_seen))
            }
            _ => return,
        };
        self.sending = None;
        let refusal = match outcome {
            Ok(()) => None,
            Err(Failure::Refused(refusal)) if !refusal.is_passing() => Some(refusal),
            Err(failure) => return self.fail(failure),
        };
        let is_leaving = matches!(self.game.unsent.remove(0), Order::Act(NewAction { action: Action::Leave, .. }));
        let is_void = refusal.as_ref().is_some_and(|refusal| refusal.error == ErrorCode::Unauthorized);
        if is_void || is_leaving && refusal.is_none() {
            self.lose_seat();
        }
        // A seat that is left has no token, so the repeat of that order is refused.
        if let Some(refusal) = refusal.filter(|_| !(is_leaving && is_void)) {
            self.refusals.push(refusal);
            self.wants_glance = true;
        }
        self.retry = FIRST_RETRY;
        self.rebuild_record();
    }

    fn sit_down(&mut self, ticket: Ticket) {
        self.game.ticket = Some(ticket);
        self.ask_afresh();
    }

    fn lose_seat(&mut self) {
        if self.game.ticket.take().is_some() {
            self.game.key = new_secret();
        }
    }

    /// Passes over the states that are on their way.
    fn ask_afresh(&mut self) {
        self.poll = None;
        self.glance = None;
        self.wake();
    }

    fn hear_of_state(&mut self) {
        for is_poll in [true, false] {
            let slot = if is_poll { &mut self.poll } else { &mut self.glance };
            let Some(answer) = slot.as_ref().and_then(|flight| flight.answer.take()) else { continue };
            let Some(flight) = slot.take() else { continue };
            let version = self.game.version();
            // A server that is too busy for a poll or a move may still answer a glance.
            let was_busy = !is_poll && matches!(self.failure, Some(Failure::Refused(_)));
            if let Err(failure) = answer.and_then(|state| self.take_state(state, flight.states_seen)) {
                self.fail(failure);
                continue;
            }
            if !was_busy {
                self.retry = FIRST_RETRY;
            }
            if !is_poll && self.game.version() != version {
                // An older poll should have brought this news, so its connection has died unnoticed.
                self.poll.take_if(|poll| poll.left_at < flight.left_at);
            }
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.failure = Some(failure);
        self.resting_until = Instant::now() + self.retry;
        self.retry = (2 * self.retry).min(SLOWEST_RETRY);
    }

    /// Answers may overtake each other, so an older version is passed over, unless it was asked for after the newer
    /// one came: then the server has been restored from a backup.
    fn take_state(&mut self, state: State, states_seen: u64) -> Result<(), Failure> {
        if Some(state.version) >= self.game.version() || states_seen == self.states_seen {
            state.record().map_err(|_| Failure::Unreachable)?;
            let now = Instant::now();
            if self.state().is_none_or(|old| old.moves != state.moves) {
                self.turn_seen_at = now;
            }
            if self.seat().and_then(|seat| state.seat(seat)).is_some_and(|seat| seat.name.is_none()) {
                self.lose_seat();
            }
            if state.stage != Stage::Over {
                self.game.put_away = None;
            }
            self.game.state = Some(state);
            self.received_at = Some(now);
            self.states_seen += 1;
            self.rebuild_record();
        }
        self.failure = None;
        Ok(())
    }

    fn rebuild_record(&mut self) {
        self.record = self.state().and_then(|state| state.record().ok());
        let Some(record) = &mut self.record else { return };
        record.date.clone_from(&self.game.date);
        for order in &self.game.unsent {
            if let Order::Move(played) = order
                && played.ply == record.game.routes().len()
                && !record.is_over()
            {
                // If it no longer fits, the server is about to say so.
                let _ = record.game.play_text(&played.route);
            }
        }
    }
}
