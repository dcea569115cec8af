//! Keeps the follower of live games and the store in step, and tells the person what it hears.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};

use super::device::Device;
use crate::app::widgets::captions::players_line;
use crate::online::api::Ticket;
use crate::online::{CalledOff, Follower, Following, Invitation, LiveGame, Offer, Proposal, Stage, TableId};
use crate::platform::Sound;
use crate::store::{GameId, OpenGame, Origin, Store};
use crate::text::{online, tr};

/// For so long after a game, the app listens for the offer of a rematch.
const REMATCH_WAIT: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Default)]
pub struct LiveGames {
    pub follower: Follower,
    /// What the person has been told of each game, and what has been stored of it.
    noted: BTreeMap<TableId, Noted>,
    /// The games that this window has seen in the store. One that goes from there was left in another window.
    stored: BTreeSet<TableId>,
}

#[derive(Clone, PartialEq)]
struct Noted {
    /// Without its state, whose clocks differ from one answer to the next.
    game: LiveGame,
    version: Option<u64>,
    stage: Option<Stage>,
    plies: usize,
    is_own_turn: bool,
    offer: Option<Offer>,
    has_rematch: bool,
}

impl Noted {
    fn of(following: &Following) -> Self {
        Self {
            game: following.game().without_state(),
            version: following.game().version(),
            stage: following.stage(),
            plies: following.state().map_or(0, |state| state.moves.len()),
            is_own_turn: following.is_own_turn(),
            offer: following.offer().cloned(),
            has_rematch: following.rematch().is_some(),
        }
    }
}

impl LiveGames {
    /// Follows the store's live games, as another window or a backup has left them.
    pub(super) fn reload(&mut self, store: &mut Store, now: Timestamp) {
        for id in self.stored.clone().iter().filter(|id| !store.seats.all().contains_key(id)) {
            self.forget(id);
        }
        for (id, game) in store.seats.all().clone() {
            match self.follower.get_mut(&id) {
                Some(following) => following.take_in(&game),
                None if game.removed || game.put_away.is_some_and(|seen| now.duration_since(seen) > REMATCH_WAIT) => {
                    // Its moves are in the library.
                    store.seats.save(game.without_state());
                    continue;
                }
                None => self.follow(game),
            }
            self.stored.insert(id);
        }
    }

    pub(super) fn visit(&mut self, store: &mut Store, place: Invitation, ticket: Option<Ticket>, date: String) {
        let id = place.id.clone();
        let known = store.seats.all().get(&id).cloned();
        let game = LiveGame { removed: false, ..known.unwrap_or_else(|| LiveGame::new(place, date, ticket)) };
        if game.ticket.is_some() {
            store.seats.save(game.clone());
            self.stored.insert(id.clone());
        }
        match self.follower.get_mut(&id) {
            Some(following) => following.take_in(&game),
            None => self.follow(game),
        }
    }

    fn follow(&mut self, game: LiveGame) {
        let id = game.place.id.clone();
        self.noted.insert(id, Noted::of(self.follower.follow(game)));
    }

    fn forget(&mut self, id: &TableId) {
        self.follower.forget(id);
        self.noted.remove(id);
        self.stored.remove(id);
    }

    pub(super) fn tick(&mut self, store: &mut Store, in_view: Option<&TableId>, device: &mut Device) {
        if let Some(delay) = self.follower.tick(&*device.http, in_view) {
            device.wake_after(delay);
        }
        for id in self.noted.keys().cloned().collect::<Vec<_>>() {
            let Some(following) = self.follower.get_mut(&id) else { continue };
            for refusal in following.take_refusals() {
                device.say(online::refusal(&refusal));
            }
            let (now, is_in_view) = (Noted::of(following), in_view == Some(&id));
            if let Some(before) = self.noted.insert(id.clone(), now.clone()).filter(|before| *before != now) {
                tell_of_news(following, &before, is_in_view, device);
                tell_of_answer(&before, &now, device);
                self.keep(store, &id, &before, device.date());
                // A rematch may have come, which is yet to be asked about.
                device.wake_after(std::time::Duration::ZERO);
            }
            if !is_in_view && now.game.unsent.is_empty() && (now.game.ticket.is_none() || now.game.removed) {
                self.forget(&id);
            }
        }
    }

    fn keep(&mut self, store: &mut Store, id: &TableId, before: &Noted, date: String) {
        let Some(following) = self.follower.get(id) else { return };
        let game = following.game().clone();
        if game.ticket.is_none() && game.unsent.is_empty() {
            // A window that only watches must not remove the seat that another is taking.
            if before.game.ticket.is_some() || !before.game.unsent.is_empty() {
                store.seats.remove(id);
                self.stored.remove(id);
            }
            return;
        }
        let rematch = following.rematch().filter(|_| !before.has_rematch && following.persons_seat().is_some());
        if following.stage() == Some(Stage::Over) && before.stage != Some(Stage::Over) && game.put_away.is_none() {
            self.file(store, id);
        }
        if let Some((place, ticket)) = rematch.zip(game.ticket.clone()) {
            let ticket = Ticket { id: place.id.clone(), ..ticket };
            self.visit(store, place, Some(ticket), date);
        }
        store.seats.save(game);
        self.stored.insert(id.clone());
    }

    /// Puts a live game in the library as far as it has gone, unless it never really began.
    pub(super) fn file(&self, store: &mut Store, id: &TableId) -> Option<OpenGame> {
        let following = self.follower.get(id)?;
        let state = following.state()?;
        let record = following.record()?.clone();
        let has_begun = state.stage != Stage::Waiting && state.called_off != Some(CalledOff::Aborted);
        has_begun.then(|| store.games.add(GameId::named(Origin::Friends(following.seat()), id.as_str()), record))
    }
}

fn tell_of_news(following: &Following, before: &Noted, is_in_view: bool, device: &mut Device) {
    let (Some(record), Some(seat)) = (following.record(), following.seat()) else { return };
    let new_offer = following.offer().filter(|_| before.offer.is_none());
    let sentence = match new_offer.filter(|offer| offer.waiting_for.contains(&seat)) {
        Some(offer) => Some(online::offer(offer, record, seat)),
        None if following.is_own_turn() && !before.is_own_turn => {
            (!is_in_view).then(|| tr!("live-your-move-in", game = players_line(&record.players)))
        }
        None => return,
    };
    device.sound(Sound::Turn);
    if let Some(sentence) = sentence {
        device.say(sentence);
    }
}

/// What has come of an offer.
fn tell_of_answer(before: &Noted, now: &Noted, device: &mut Device) {
    let Some(offer) = before.offer.as_ref().filter(|_| now.offer.is_none()) else { return };
    match offer.kind {
        Proposal::TakeBack if now.plies < before.plies => device.say(tr!("taken-back")),
        Proposal::TakeBack => device.say(tr!("not-taken-back")),
        Proposal::Rematch if now.has_rematch => {}
        Proposal::Rematch => device.say(tr!("no-rematch")),
    }
}
