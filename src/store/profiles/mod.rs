//! The people who share a device. Each has a whole store of their own.

mod backup;
mod drawer;

use std::collections::BTreeMap;

use drawer::Drawer;
pub use drawer::Slot;
use jiff::{SignedDuration, Timestamp};
use rand::TryRng;
use serde::{Deserialize, Serialize};

use super::format::Document;
use super::shelf::Shelf;
use super::{OpenGame, Settings, Store};
use crate::platform::Storage;

pub(super) const KEY: &str = "profile.ron";
/// Who was chosen last. It lies with the first person's files, but is the device's.
const CHOSEN: &str = "chosen.ron";
/// In characters.
pub const LONGEST_NAME: usize = 24;
/// For so many days, a deleted profile can be brought back.
pub const KEEPING_DAYS: i64 = 7;

/// Somebody who is alone on a device has none stored, and goes by the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub name: String,
    pub picture: usize,
    /// Tells a person's backups from another's, whatever they have been called since.
    identity: Option<u64>,
    deleted: Option<Timestamp>,
}

impl Document for Profile {}

impl Document for Slot {}

impl Profile {
    pub fn is_called(&self, name: &str) -> bool {
        !self.name.is_empty() && self.name.to_lowercase() == name.trim().to_lowercase()
    }

    /// All that is left of it, once its files are gone.
    fn is_erased(&self) -> bool {
        self.deleted.is_some() && self.identity.is_none()
    }
}

pub struct Profiles {
    first_drawer: Drawer,
    all: BTreeMap<Slot, Profile>,
    /// This window's person. Another window may have another.
    current: Slot,
}

fn new_identity(now: Timestamp) -> u64 {
    rand::rngs::SysRng.try_next_u64().unwrap_or(now.as_nanosecond() as u64)
}

impl Profiles {
    pub fn open(storage: Box<dyn Storage>, now: Timestamp) -> Self {
        let mut profiles = Self { first_drawer: Drawer::new(storage), all: BTreeMap::new(), current: Slot::default() };
        profiles.current = profiles.shelf(&Slot::default()).load_cache(CHOSEN).unwrap_or_default();
        profiles.refresh();
        let is_due = |deleted| now.duration_since(deleted) > SignedDuration::from_hours(24 * KEEPING_DAYS);
        let due = profiles.deleted().filter(|(_, profile)| profile.deleted.is_some_and(is_due));
        for slot in due.map(|(slot, _)| slot.clone()).collect::<Vec<_>>() {
            profiles.erase(&slot, now);
        }
        profiles
    }

    /// Catches up with other windows. If one has deleted this window's person, somebody else takes their place.
    pub fn refresh(&mut self) {
        let load = |slot: Slot| {
            let profile = self.shelf(&slot).load(KEY).unwrap_or_default();
            (slot, profile)
        };
        self.all = self.first_drawer.slots().into_iter().map(load).collect();
        if self.present().all(|(slot, _)| *slot != self.current) {
            let other = self.present().next().map(|(slot, _)| slot.clone());
            self.current = other.unwrap_or_else(|| self.bring_somebody_back());
        }
    }

    /// Two windows may each have deleted the other's person.
    fn bring_somebody_back(&mut self) -> Slot {
        let slot = self.deleted().next().map(|(slot, _)| slot.clone()).unwrap_or_default();
        self.bring_back(&slot);
        slot
    }

    fn shelf(&self, slot: &Slot) -> Shelf {
        Shelf::new(Box::new(self.first_drawer.of(slot)))
    }

    pub fn store(&self, slot: &Slot) -> Store {
        Store::open(Box::new(self.first_drawer.of(slot)))
    }

    pub fn current(&self) -> &Slot {
        &self.current
    }

    pub fn get(&self, slot: &Slot) -> Profile {
        self.all.get(slot).cloned().unwrap_or_default()
    }

    /// The first person, and then the others by name.
    pub fn present(&self) -> impl Iterator<Item = (&Slot, &Profile)> {
        let mut present: Vec<_> = self.all.iter().filter(|(_, profile)| profile.deleted.is_none()).collect();
        present.sort_by_key(|&(slot, profile)| (*slot != Slot::default(), profile.name.to_lowercase()));
        present.into_iter()
    }

    /// Those that can still be brought back.
    pub fn deleted(&self) -> impl Iterator<Item = (&Slot, &Profile)> {
        self.all.iter().filter(|(_, profile)| profile.deleted.is_some() && !profile.is_erased())
    }

    pub fn called(&self, name: &str) -> Option<(&Slot, &Profile)> {
        self.present().find(|(_, profile)| profile.is_called(name))
    }

    /// Games find their people by name, so no two may share one. A deleted profile keeps its own.
    pub fn is_name_free(&self, name: &str, owner: Option<&Slot>) -> bool {
        self.all.iter().all(|(slot, profile)| Some(slot) == owner || !profile.is_called(name))
    }

    pub fn choose(&mut self, slot: &Slot) {
        self.current = slot.clone();
        self.shelf(&Slot::default()).save(CHOSEN, slot);
        self.refresh();
    }

    fn change(&mut self, slot: &Slot, change: impl FnOnce(&mut Profile)) {
        let shelf = self.shelf(slot);
        let mut profile = shelf.load(KEY).unwrap_or_default();
        change(&mut profile);
        shelf.save(KEY, &profile);
        self.all.insert(slot.clone(), profile);
    }

    /// From now on a backup must be able to tell whoever was alone from the newcomer.
    fn new_slot(&mut self, now: Timestamp) -> Slot {
        self.change(&self.current.clone(), |profile| _ = profile.identity.get_or_insert_with(|| new_identity(now)));
        Slot::numbered(new_identity(now))
    }

    /// A new person, who starts with the settings that suit the device.
    pub fn add(&mut self, name: &str, picture: usize, like: &Settings, now: Timestamp) -> Slot {
        let slot = self.new_slot(now);
        self.rename(&slot, name, picture, now);
        self.store(&slot).sync_settings(&mut like.for_newcomer());
        slot
    }

    pub fn rename(&mut self, slot: &Slot, name: &str, picture: usize, now: Timestamp) {
        self.change(slot, |profile| {
            profile.name = name.trim().into();
            profile.picture = picture;
            profile.identity.get_or_insert_with(|| new_identity(now));
        });
    }

    /// Hides a person and all their data. The last one present stays.
    pub fn delete(&mut self, slot: &Slot, now: Timestamp) {
        self.refresh();
        if self.present().count() > 1 {
            self.change(slot, |profile| profile.deleted = Some(now));
            self.refresh();
        }
    }

    pub fn bring_back(&mut self, slot: &Slot) {
        self.change(slot, |profile| profile.deleted = None);
    }

    fn erase(&mut self, slot: &Slot, now: Timestamp) {
        let mut drawer = self.first_drawer.of(slot);
        for key in drawer.keys().into_iter().filter(|key| ![KEY, CHOSEN].contains(&key.as_str())) {
            drawer.write(&key, None);
        }
        self.change(slot, |profile| *profile = Profile { deleted: Some(now), ..Profile::default() });
    }

    /// Gives a finished game to each other person of the device who played in it, where it counts too.
    pub fn share(&self, game: &OpenGame, now: Timestamp) {
        if !game.id.counts() || !game.record.is_over() || game.record.persons().len() < 2 {
            return;
        }
        let has_played = |profile: &Profile| {
            game.record.players.iter().any(|player| player.is_person() && profile.is_called(&player.name))
        };
        for (slot, _) in self.present().filter(|(slot, profile)| **slot != self.current && has_played(profile)) {
            let mut store = self.store(slot);
            store.results.count(&game.id, &game.record, now);
            store.games.add(game.id.clone(), game.record.clone());
        }
    }

    /// Merges the displaced files that the current person's store has left, since they are somebody else's.
    pub fn merge_displaced_files(&self) {
        while let Some(slot) = self.first_drawer.slot_with_displaced_files() {
            self.store(&slot).take_outside_change(&mut Settings::default());
        }
    }
}
