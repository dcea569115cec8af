//! The person's live games. They are followed whichever screen shows, so that a turn is announced anywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::Services;
use crate::app::widgets::captions::players_line;
use crate::online::api::Ticket;
use crate::online::{
    Attention, Departure, Follower, Invitation, LiveGame, Offer, Proposal, ServerAddress, Stage, State, TableId,
};
use crate::platform::Sound;
use crate::store::{GameId, OpenGame};
use crate::text::{online, tr};

/// While a game is followed, the app looks this often for a request that has had no answer.
const HEARTBEAT: Duration = Duration::from_secs(5);

/// For so many days after a game, the app looks for the offer of a rematch whenever it starts or comes to the front.
const REMATCH_DAYS: i64 = 7;
/// A browser allows six connections to a host, and the poll of a game that has left the screen cannot be called back.
const MOST_POLLS: usize = 4;

#[derive(Default)]
pub struct LiveGames {
    pub followers: BTreeMap<TableId, Follower>,
    /// What the person has been told of each game, and what has been stored of it.
    noted: BTreeMap<TableId, Noted>,
    /// The games that this window has seen in the store. One that goes from there was left in another window.
    stored: BTreeSet<TableId>,
}

#[derive(Clone, PartialEq)]
struct Noted {
    version: Option<u64>,
    stage: Option<Stage>,
    plies: usize,
    is_own_turn: bool,
    offer: Option<Offer>,
    unsent: usize,
    is_seated: bool,
    put_away: bool,
    server: ServerAddress,
}

impl Noted {
    fn of(follower: &Follower) -> Self {
        let game = follower.game();
        Self {
            version: game.version(),
            stage: follower.stage(),
            plies: follower.state().map_or(0, |state| state.moves.len()),
            is_own_turn: follower.is_own_turn(),
            offer: follower.offer().cloned(),
            unsent: game.unsent.len(),
            is_seated: game.ticket.is_some(),
            put_away: game.put_away.is_some(),
            server: game.place.server.clone(),
        }
    }
}

impl LiveGames {
    pub fn wake(&mut self) {
        self.followers.values_mut().for_each(Follower::wake);
    }

    pub fn has_own_turn(&self) -> bool {
        self.followers.values().any(|follower| follower.is_own_turn() && follower.game().put_away.is_none())
    }

    /// A game that cannot wait for the person to find it again.
    pub fn game_on_the_clock(&self) -> Option<Invitation> {
        let is_timed = |state: &State| state.clock.is_some() && state.stage == Stage::Playing;
        let mut games = self.followers.values().map(Follower::game);
        games.find(|game| game.state.as_ref().is_some_and(is_timed)).map(|game| game.place.clone())
    }

    fn follow(&mut self, game: LiveGame) {
        let id = game.place.id.clone();
        let follower = Follower::new(game);
        self.noted.insert(id.clone(), Noted::of(&follower));
        self.followers.insert(id, follower);
    }

    fn forget(&mut self, id: &TableId) {
        self.followers.remove(id);
        self.noted.remove(id);
        self.stored.remove(id);
    }
}

fn attention(follower: &Follower) -> Attention {
    let game = follower.game();
    let may_change = match follower.stage() {
        _ if game.put_away.is_some() && follower.failure().is_some() => false,
        Some(Stage::Over) => follower.offer().is_some(),
        Some(Stage::Waiting | Stage::Playing) | None => true,
    };
    if game.ticket.is_some() && may_change { Attention::Occasional } else { Attention::None }
}

impl Services {
    /// Follows the store's live games, as another window or a backup has left them.
    pub fn reload_live_games(&mut self) {
        let games = self.store.live_games();
        let lately = self.host.now().date().saturating_sub(jiff::Span::new().days(REMATCH_DAYS)).to_string();
        for id in self.live.stored.clone().iter().filter(|id| !games.contains_key(id)) {
            self.live.forget(id);
        }
        for (id, game) in games {
            match self.live.followers.get_mut(id) {
                Some(follower) => follower.take_in(game),
                None if game.state.is_none() && game.put_away.as_ref().is_some_and(|date| *date < lately) => continue,
                None => self.live.follow(game.clone()),
            }
            self.live.stored.insert(id.clone());
        }
        self.live.wake();
    }

    /// Begins to follow a game: from the seat that this device holds there, or else as a watcher.
    pub fn visit(&mut self, place: Invitation) {
        match self.live.followers.get_mut(&place.id) {
            Some(follower) => follower.wake(),
            None => {
                let known = self.store.live_games().get(&place.id).cloned();
                self.live.follow(known.unwrap_or_else(|| LiveGame::new(place, self.date(), None)));
            }
        }
    }

    /// Keeps a seat that the server has given.
    pub fn keep_seat(&mut self, place: Invitation, ticket: Ticket) {
        if !self.store.live_games().contains_key(&place.id) {
            self.store.save_live_game(LiveGame::new(place.clone(), self.date(), Some(ticket)));
            self.live.stored.insert(place.id.clone());
            self.visit(place);
        }
    }

    pub fn tick_live_games(&mut self, in_view: Option<&TableId>) {
        for id in self.live.followers.keys().cloned().collect::<Vec<_>>() {
            let polls = self.live.followers.values().filter(|follower| follower.is_polling()).count();
            let Some(follower) = self.live.followers.get_mut(&id) else { continue };
            let is_in_view = in_view == Some(&id);
            let attention = match is_in_view {
                true if follower.is_polling() || polls < MOST_POLLS => Attention::Close,
                true => Attention::Occasional,
                false => attention(follower),
            };
            let next = follower.tick(&*self.http, attention);
            let is_active = attention != Attention::None || follower.is_sending();
            if is_active {
                self.ctx.request_repaint_after(next.map_or(HEARTBEAT, |next| next.min(HEARTBEAT)));
            }
            let now = Noted::of(follower);
            for refusal in follower.take_refusals() {
                self.say(online::refusal(&refusal));
            }
            if let Some(before) = self.live.noted.insert(id.clone(), now.clone()).filter(|before| *before != now) {
                self.keep_live_game(&id, &before);
                self.tell_of_live_game(&id, &before, is_in_view);
                self.tell_of_answer(&id, &before, &now);
                self.ctx.request_repaint();
            }
            if !is_active && (!now.is_seated || now.put_away) {
                self.live.forget(&id);
            }
        }
    }

    fn keep_live_game(&mut self, id: &TableId, before: &Noted) {
        let follower = &self.live.followers[id];
        let game = follower.game().clone();
        let has_ended = follower.stage() == Some(Stage::Over) && before.stage != Some(Stage::Over);
        let rematch = follower.persons_seat().and(follower.state()).and_then(|state| state.rematch.clone());
        if game.ticket.is_none() && game.unsent.is_empty() {
            // A window that only watches must not remove the seat that another is taking.
            if before.is_seated || before.unsent > 0 {
                self.store.remove_live_game(id);
                self.live.stored.remove(id);
            }
            return;
        }
        if has_ended && game.put_away.is_none() {
            self.file_live_game(id);
        }
        if let Some((rematch, ticket)) = rematch.zip(game.ticket.clone()) {
            self.keep_seat(Invitation { id: rematch.clone(), ..game.place.clone() }, Ticket { id: rematch, ..ticket });
        }
        self.store.save_live_game(game);
        self.live.stored.insert(id.clone());
    }

    fn tell_of_live_game(&mut self, id: &TableId, before: &Noted, is_in_view: bool) {
        let follower = &self.live.followers[id];
        let (Some(record), Some(seat)) = (follower.record(), follower.seat()) else { return };
        let new_offer = follower.offer().filter(|_| before.offer.is_none());
        let sentence = match new_offer.filter(|offer| offer.waiting_for.contains(&seat)) {
            Some(offer) => Some(online::offer(offer, record, seat)),
            None if follower.is_own_turn() && !before.is_own_turn => {
                (!is_in_view).then(|| tr!("live-your-move-in", game = players_line(&record.players)))
            }
            None => return,
        };
        self.sound(Sound::Turn);
        if let Some(sentence) = sentence {
            self.say(sentence);
        }
    }

    /// What has come of an offer.
    fn tell_of_answer(&mut self, id: &TableId, before: &Noted, now: &Noted) {
        let Some(offer) = before.offer.as_ref().filter(|_| now.offer.is_none()) else { return };
        let has_rematch = self.live.followers[id].state().is_some_and(|state| state.rematch.is_some());
        match offer.kind {
            Proposal::TakeBack if now.plies < before.plies => self.say(tr!("taken-back")),
            Proposal::TakeBack => self.say(tr!("not-taken-back")),
            Proposal::Rematch if has_rematch => {}
            Proposal::Rematch => self.say(tr!("no-rematch")),
        }
    }

    /// Takes a live game off the home screen, and gives its copy in the library.
    pub fn put_away_live_game(&mut self, id: &TableId) -> Option<OpenGame> {
        let date = self.date();
        let follower = self.live.followers.get_mut(id)?;
        follower.put_away(date);
        if follower.stage() == Some(Stage::Waiting) { None } else { self.file_live_game(id) }
    }

    /// Puts a live game in the library, as far as it has gone.
    fn file_live_game(&mut self, id: &TableId) -> Option<OpenGame> {
        let follower = self.live.followers.get(id)?;
        let mut record = follower.record()?.clone();
        // A record knows only that somebody gave up.
        let seats = follower.state()?.seats.iter().filter(|seat| seat.seat == seat.owner);
        let departures =
            seats.filter_map(|seat| Some((seat.seat, seat.left.filter(|&why| why != Departure::Resigned)?)));
        let reasons: Vec<_> = departures.map(|(seat, why)| online::departure(why, seat, &record, None)).collect();
        record.set_comment(0, record.game.routes().len(), &reasons.join("\n"));
        Some(self.store.add_game(GameId::with_friends(follower.seat(), id.as_str()), record))
    }
}
