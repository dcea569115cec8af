//! Whoever is using the app: their choices, their data and their games with friends.

use jiff::Timestamp;

use super::device::Device;
use super::live::LiveGames;
use crate::online::api::Ticket;
use crate::online::{Invitation, TableId};
use crate::store::{OpenGame, Profiles, Settings, Slot, Store};

pub struct Person {
    pub slot: Slot,
    pub settings: Settings,
    pub store: Store,
    pub live: LiveGames,
}

impl Person {
    /// The one who is chosen.
    pub fn open(profiles: &Profiles, now: Timestamp) -> Self {
        let (slot, store) = (profiles.current().clone(), profiles.store(profiles.current()));
        let mut person = Self { slot, settings: Settings::default(), store, live: LiveGames::default() };
        person.sync_settings();
        person.live.reload(&mut person.store, now);
        person
    }

    /// Saves the settings, and takes in any other window's changes to them.
    pub fn sync_settings(&mut self) {
        self.store.sync_settings(&mut self.settings);
    }

    /// Takes in whatever another window, or a backup, has stored.
    pub fn catch_up(&mut self, now: Timestamp) {
        self.store.refresh();
        self.sync_settings();
        self.live.reload(&mut self.store, now);
    }

    pub fn follow_live_games(&mut self, in_view: Option<&TableId>, device: &mut Device) {
        self.live.tick(&mut self.store, in_view, device);
    }

    /// Begins to follow a game: from the seat that the person holds there or has just been given, or else as a watcher.
    pub fn visit(&mut self, place: Invitation, ticket: Option<Ticket>, date: String) {
        self.live.visit(&mut self.store, place, ticket, date);
    }

    /// Notes that the person has seen a live game's end, and gives its copy in the library.
    pub fn put_away_live_game(&mut self, id: &TableId, now: Timestamp) -> Option<OpenGame> {
        self.live.follower.get_mut(id)?.put_away(now);
        self.live.file(&mut self.store, id)
    }

    /// Takes a live game off the home screen for good, and gives its copy in the library.
    pub fn remove_live_game(&mut self, id: &TableId) -> Option<OpenGame> {
        let following = self.live.follower.get_mut(id)?;
        following.set_removed(true);
        if following.seat().is_some() {
            self.store.seats.save(following.game().clone());
        }
        self.live.file(&mut self.store, id)
    }
}
