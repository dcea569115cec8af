//! A backup of everybody, and finding whose each part of a backup is.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{KEY, Profile, Profiles, Slot};
use crate::store::backup::{Files, files_on, pack, unpack};
use crate::store::format::{self, FormatError};
use crate::store::{Restored, Settings, Store};

impl Profiles {
    pub fn backup(&self) -> Vec<u8> {
        let mut files = Files::new();
        for (slot, _) in self.present() {
            files.extend(files_on(&self.shelf(slot)).into_iter().map(|(key, text)| (slot.key(&key), text)));
        }
        pack(&files)
    }

    /// Gives each person in a backup their own data, and adds those who are new here.
    /// `store` and `settings` are the current person's, who also gets a backup that names nobody.
    pub fn restore(
        &mut self,
        data: &[u8],
        (store, settings): (&mut Store, &mut Settings),
        now: Timestamp,
    ) -> Result<Restored, FormatError> {
        let mut parts: BTreeMap<Slot, Files> = BTreeMap::new();
        for (key, text) in unpack(data)? {
            let (slot, own_key) = Slot::split(&key);
            parts.entry(slot).or_default().insert(own_key.into(), text);
        }
        let profile_in = |files: &Files| files.get(KEY).map(|text| format::decode::<Profile>(text)).transpose();
        let profiles = parts.values().map(profile_in).collect::<Result<Vec<_>, _>>()?;
        self.refresh();
        let mut restored = Restored::default();
        for (files, profile) in parts.into_values().zip(profiles) {
            let people_before = self.present().count();
            let slot = profile.map_or(self.current.clone(), |profile| self.place_for(profile, store, now));
            restored.people += self.present().count() - people_before;
            restored += if slot == self.current {
                store.merge(files, settings)
            } else {
                self.store(&slot).merge(files, &mut Settings::default())
            };
        }
        Ok(restored)
    }

    fn place_for(&mut self, profile: Profile, current: &Store, now: Timestamp) -> Slot {
        let find = |is_same: &dyn Fn(&Profile) -> bool| {
            self.all.iter().find(|(_, own)| is_same(own)).map(|(slot, _)| slot.clone())
        };
        let known = find(&|own| own.identity.is_some() && own.identity == profile.identity)
            .or_else(|| find(&|own| own.is_called(&profile.name)));
        if let Some(slot) = known {
            self.bring_back(&slot);
            return slot;
        }
        // Somebody with no name and nothing of their own is whoever has just set up this device.
        let is_vacant = self.get(&self.current).identity.is_none() && current.is_unused();
        let slot = if is_vacant { self.current.clone() } else { self.new_slot(now) };
        self.change(&slot, |own| *own = Profile { deleted: None, ..profile });
        slot
    }
}
