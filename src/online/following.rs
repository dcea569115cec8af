//! One live game as a device knows it. What the person does is sent until the server has answered it.

use std::time::Duration;

use jiff::Timestamp;
use web_time::Instant;

use super::api::{Action, ErrorCode, Join, NewAction, NewMove, News, Refusal, Ticket, Watched};
use super::backoff::Backoff;
use super::http::{Call, Failure, Http, Pending};
use super::invitation::{Invitation, ServerAddress};
use super::live_game::{LiveGame, Order};
use super::new_secret;
use super::state::{Offer, Stage, State};
use crate::core::record::Record;
use crate::core::rules::{Route, Seat, SeatSet};

/// While a clock runs, an order with no answer is sent again this soon.
const CLOCKED_PATIENCE: Duration = Duration::from_secs(4);

/// What a game wants of the person here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// It has ended, and they have yet to see how.
    Result,
    Move,
    Answer,
}

enum Sending {
    Join(Pending<Ticket>),
    /// With how many states had been taken in when it left.
    Other(Pending<State>, u64),
}

pub struct Following {
    game: LiveGame,
    /// The state's game, with any unsent move played.
    record: Option<Record>,
    /// When the state came, unless it was read from storage. Its clocks count from then.
    received_at: Option<Instant>,
    /// When its moves last changed.
    turn_seen_at: Instant,
    states_seen: u64,
    /// Whether the next poll asks for the state even if its version is the same.
    wants_state: bool,
    /// Why polls have brought nothing since that time.
    out_of_touch: Option<(Failure, Instant)>,
    sending: Option<Sending>,
    send_failure: Option<Failure>,
    backoff: Backoff,
    refusals: Vec<Refusal>,
}

impl Following {
    pub(super) fn new(game: LiveGame) -> Self {
        let mut following = Self {
            game,
            record: None,
            received_at: None,
            turn_seen_at: Instant::now(),
            states_seen: 0,
            wants_state: true,
            out_of_touch: None,
            sending: None,
            send_failure: None,
            backoff: Backoff::default(),
            refusals: Vec::new(),
        };
        following.rebuild_record();
        following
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

    pub fn is_over(&self) -> bool {
        self.stage() == Some(Stage::Over)
    }

    pub fn rematch(&self) -> Option<Invitation> {
        Some(Invitation { id: self.state()?.rematch.clone()?, server: self.game.place.server.clone() })
    }

    /// Whether the person plays in it against a clock.
    pub fn is_on_the_clock(&self) -> bool {
        self.seat().is_some()
            && self.state().is_some_and(|state| state.clock.is_some() && state.stage == Stage::Playing)
    }

    /// Whether the person may still call it off.
    pub fn may_abort(&self) -> bool {
        let Some(record) = self.record().filter(|_| self.stage() == Some(Stage::Playing)) else { return false };
        let is_first_round = record.game.routes().len() < record.players.len();
        is_first_round && self.seat().is_some_and(|seat| record.people().contains(seat))
    }

    /// Whether the server has confirmed the state, and has been heard from ever since.
    pub fn is_current(&self) -> bool {
        self.received_at.is_some() && self.out_of_touch.is_none()
    }

    /// Nothing is asked of the person on the strength of a state that may be stale.
    pub fn need(&self) -> Option<Need> {
        let seat = self.seat().filter(|_| self.is_current() && !self.is_sending() && !self.game.removed)?;
        if self.offer().is_some_and(|offer| offer.waiting_for.contains(&seat)) {
            Some(Need::Answer)
        } else if self.is_own_turn() {
            Some(Need::Move)
        } else {
            (self.is_over() && self.game.put_away.is_none() && self.rematch().is_none()).then_some(Need::Result)
        }
    }

    /// Why the game cannot be kept up to date, or an order has not got through.
    pub fn failure(&self) -> Option<&Failure> {
        self.out_of_touch.as_ref().map(|(failure, _)| failure).or(self.send_failure.as_ref())
    }

    /// Whether the server says that it has no such game.
    pub fn is_gone(&self) -> bool {
        matches!(self.failure(), Some(Failure::Gone))
    }

    /// Why orders were turned down, since this was last asked.
    pub fn take_refusals(&mut self) -> Vec<Refusal> {
        std::mem::take(&mut self.refusals)
    }

    /// How long the clocks are known to have run since the state. A server that is down stops them.
    fn age(&self) -> Duration {
        let until = self.out_of_touch.as_ref().map_or_else(Instant::now, |&(_, since)| since);
        self.received_at.map(|at| until.saturating_duration_since(at)).unwrap_or_default()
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

    /// Notes when the person first saw its end.
    pub fn put_away(&mut self, now: Timestamp) {
        self.game.put_away.get_or_insert(now);
    }

    /// What a removed game had yet to send is never sent.
    pub fn set_removed(&mut self, removed: bool) {
        self.game.removed = removed;
        if removed {
            self.drop_orders();
        }
    }

    /// Looks for the game, and sends its token, to another address from now on.
    pub fn move_to(&mut self, server: ServerAddress) {
        self.game.place.server = server;
        self.sending = None;
        self.wake();
    }

    fn order(&mut self, order: Order) {
        self.game.unsent.push(order);
        self.backoff.cut_short();
        self.rebuild_record();
    }

    fn drop_orders(&mut self) {
        self.game.unsent.clear();
        (self.sending, self.send_failure) = (None, None);
        self.rebuild_record();
    }

    pub fn wake(&mut self) {
        self.wants_state = true;
        self.backoff.cut_short();
    }

    /// Takes in what another window, or a backup, knows of the same game.
    pub fn take_in(&mut self, other: &LiveGame) {
        if self.game.ticket.is_none() && other.ticket.is_some() {
            self.game.key.clone_from(&other.key);
            self.game.ticket.clone_from(&other.ticket);
            self.drop_orders();
            // The seat may have been given up since.
            self.received_at = None;
            self.wake();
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
        self.game.put_away = self.game.put_away.or(other.put_away);
        self.set_removed(other.removed);
    }

    pub(super) fn may_have_news(&self, is_in_view: bool) -> bool {
        let is_running = self.seat().is_some() && !self.game.removed && self.rematch().is_none();
        (is_in_view || is_running) && (self.wants_state || !self.is_gone())
    }

    pub(super) fn states_seen(&self) -> u64 {
        self.states_seen
    }

    /// Its entry in a poll.
    pub(super) fn watched(&self, is_in_view: bool) -> Watched {
        let connected = || self.state().map(State::connected).unwrap_or_default().iter().collect();
        Watched {
            id: self.game.place.id.clone(),
            version: self.game.version().filter(|_| !self.wants_state),
            token: self.token(),
            connected: is_in_view.then(connected),
        }
    }

    /// Takes in a poll's answer, and says whether the next poll will differ for it.
    pub(super) fn hear(&mut self, asked: &Watched, news: Option<News>, states_seen: u64) -> bool {
        let Some(News { state, seat }) = news else { return false };
        self.wants_state &= asked.version.is_some();
        let Some(state) = state else {
            self.out_of_touch = Some((Failure::Gone, Instant::now()));
            return true;
        };
        if let Err(failure) = self.take_state(state, states_seen) {
            self.lose_touch(failure);
            return false;
        }
        self.out_of_touch = None;
        match (&mut self.game.ticket, seat) {
            (Some(ticket), Some(seat)) if asked.token.as_ref() == Some(&ticket.token) => ticket.seat = seat,
            (Some(ticket), None) if asked.token.as_ref() == Some(&ticket.token) => self.lose_seat(),
            _ => {}
        }
        self.watched(asked.connected.is_some()) != *asked
    }

    pub(super) fn lose_touch(&mut self, failure: Failure) {
        let since = self.out_of_touch.take().map_or_else(Instant::now, |(_, since)| since);
        self.out_of_touch = Some((failure, since));
        self.wants_state = true;
    }

    /// Sends the oldest order, or hears what came of it. Says when to call again, if no answer comes first.
    pub(super) fn send_orders(&mut self, http: &dyn Http) -> Option<Duration> {
        self.hear_of_order();
        let order = self.game.unsent.first()?;
        if let Some(rest) = self.backoff.rest() {
            return Some(rest);
        }
        let sending = self.sending.take().unwrap_or_else(|| self.send(http, order));
        Some(match self.sending.insert(sending) {
            Sending::Join(answer) => answer.time_left(),
            Sending::Other(answer, _) => answer.time_left(),
        })
    }

    fn url(&self, rest: &str) -> String {
        self.game.place.server.api(&format!("games/{}{rest}", self.game.place.id))
    }

    fn token(&self) -> Option<String> {
        self.game.ticket.as_ref().map(|ticket| ticket.token.clone())
    }

    fn send(&self, http: &dyn Http, order: &Order) -> Sending {
        let mut call = match order {
            Order::Join { name } => {
                let join = Join { name: name.clone(), key: Some(self.game.key.clone()) };
                return Sending::Join(Pending::send(http, Call::post(self.url("/seats"), &join)));
            }
            Order::Move(played) => Call::post(self.url("/moves"), played),
            Order::Act(action) => Call::post(self.url("/actions"), action),
        };
        call.token = self.token();
        if self.is_on_the_clock() && self.send_failure.is_none() {
            call.timeout = CLOCKED_PATIENCE;
        }
        Sending::Other(Pending::send(http, call), self.states_seen)
    }

    fn hear_of_order(&mut self) {
        let outcome = match &self.sending {
            Some(Sending::Join(answer)) if let Some(answer) = answer.take() => {
                answer.map(|ticket| self.sit_down(ticket))
            }
            Some(Sending::Other(answer, states_seen)) if let Some(answer) = answer.take() => {
                let states_seen = *states_seen;
                answer.and_then(|state| self.take_state(state, states_seen))
            }
            _ => return,
        };
        self.sending = None;
        let refusal = match outcome {
            Ok(()) => None,
            Err(Failure::Refused(refusal)) if !refusal.is_passing() => Some(refusal),
            Err(failure) => {
                self.send_failure = Some(failure);
                return self.backoff.fail();
            }
        };
        (self.send_failure, self.backoff) = (None, Backoff::default());
        let is_leaving = matches!(self.game.unsent.remove(0), Order::Act(NewAction { action: Action::Leave, .. }));
        let is_void = refusal.as_ref().is_some_and(|refusal| refusal.error == ErrorCode::Unauthorized);
        if is_void || is_leaving && refusal.is_none() {
            self.lose_seat();
        }
        // A seat that is left has no token, so the repeat of that order is refused.
        if let Some(refusal) = refusal.filter(|_| !(is_leaving && is_void)) {
            self.refusals.push(refusal);
            self.wants_state = true;
        }
        self.rebuild_record();
    }

    fn sit_down(&mut self, ticket: Ticket) {
        self.game.ticket = Some(ticket);
        self.wake();
    }

    fn lose_seat(&mut self) {
        if self.game.ticket.take().is_some() {
            self.game.key = new_secret();
            self.drop_orders();
        }
    }

    /// Answers may overtake each other, so an older version is passed over, unless it was asked for after the newer
    /// one came: then the server has been restored from a backup.
    fn take_state(&mut self, state: State, states_seen: u64) -> Result<(), Failure> {
        if Some(state.version) >= self.game.version() || states_seen == self.states_seen {
            state.record().map_err(|_| Failure::Stranger)?;
            let now = Instant::now();
            if self.state().is_none_or(|old| old.moves != state.moves) {
                self.turn_seen_at = now;
            }
            if state.stage != Stage::Over {
                self.game.put_away = None;
            }
            self.game.state = Some(state);
            self.received_at = Some(now);
            self.states_seen += 1;
            self.rebuild_record();
        }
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
        record.catch_up();
    }
}
