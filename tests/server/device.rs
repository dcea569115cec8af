//! The app's own client, with one game in view.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use pegstar::online::{Follower, Following, Invitation, LiveGame, TableId};

use crate::client::{Table, eventually, good_route};
use crate::wire::{SITE, Wire};

pub struct Device {
    pub follower: Follower,
    id: TableId,
}

pub fn live_game(table: &Table, person: Option<usize>) -> LiveGame {
    let place = Invitation::find(&format!("{SITE}#live={}", table.id)).unwrap();
    let ticket = person.map(|person| serde_json::from_value(table.tickets[person].clone()).unwrap());
    LiveGame::new(place, String::new(), ticket)
}

/// A device that holds a person's seat or, with no person, has only opened the invitation.
pub fn device(table: &Table, person: Option<usize>) -> Device {
    Device::with(live_game(table, person))
}

impl Device {
    fn with(game: LiveGame) -> Self {
        let mut device = Self { follower: Follower::default(), id: game.place.id.clone() };
        device.follower.follow(game);
        device
    }

    /// It knows only what it had stored.
    pub fn reloaded(&self) -> Self {
        Self::with(self.game().clone())
    }

    pub fn tick(&mut self, wire: &Wire) -> Option<Duration> {
        self.follower.tick(wire, Some(&self.id))
    }

    pub fn make_a_move(&mut self) {
        let route = good_route(self.record().unwrap().game.position());
        self.play(&route);
    }

    #[track_caller]
    pub fn follow_until(&mut self, wire: &Wire, done: impl Fn(&Following) -> bool) {
        eventually(|| {
            self.tick(wire);
            done(self)
        });
    }
}

impl Deref for Device {
    type Target = Following;

    fn deref(&self) -> &Following {
        self.follower.get(&self.id).unwrap()
    }
}

impl DerefMut for Device {
    fn deref_mut(&mut self) -> &mut Following {
        self.follower.get_mut(&self.id).unwrap()
    }
}
