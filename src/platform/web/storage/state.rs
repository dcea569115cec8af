//! What one tab holds, and what it still owes to IndexedDB or has yet to learn from it.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use super::database::{Contents, Transaction};
use super::mirror::{self, Change, Mirror};

pub struct State {
    pub data: Contents,
    pub mirror: Mirror,
    blind_mirror: Mirror,
    /// Whether IndexedDB could not be read at the start. It is then left alone until the next visit.
    pub blind: bool,
    /// Uncommitted keys whose latest change is in the mirror.
    mirrored: BTreeSet<String>,
    /// Uncommitted keys whose latest change is only in memory.
    unmirrored: BTreeSet<String>,
    /// Keys that another tab may have changed in IndexedDB.
    pub stale: BTreeSet<String>,
    pub changed_outside: bool,
    pub trouble: Option<String>,
}

/// The keys of a transaction that is under way.
pub struct Batch {
    /// With what the mirror held for each as it began.
    pub keys: BTreeMap<String, Option<Change>>,
    mirrored: BTreeSet<String>,
}

impl State {
    /// Lays what earlier visits left uncommitted over what IndexedDB holds.
    pub fn new(window: &web_sys::Window, stored: Result<Contents, String>) -> Self {
        let mut state = Self {
            blind: stored.is_err(),
            trouble: stored.as_ref().err().cloned(),
            data: stored.unwrap_or_default(),
            mirror: Mirror::new(window, mirror::USUAL),
            blind_mirror: Mirror::new(window, mirror::BLIND),
            mirrored: BTreeSet::new(),
            unmirrored: BTreeSet::new(),
            stale: BTreeSet::new(),
            changed_outside: false,
        };
        for (key, change) in state.mirror.changes() {
            state.set(&key, change.into_data());
            state.mirrored.insert(key);
        }
        // A blind visit's games are added, but its fresh settings and samples must not replace the real ones.
        for (key, change) in state.blind_mirror.changes() {
            if state.data.contains_key(&key) || change == Change::Removed {
                state.blind_mirror.forget(&key);
            } else {
                state.write(&key, change.into_data());
            }
        }
        state
    }

    fn set(&mut self, key: &str, data: Option<Vec<u8>>) {
        match data {
            Some(data) => self.data.insert(key.into(), data),
            None => self.data.remove(key),
        };
    }

    pub fn write(&mut self, key: &str, data: Option<Vec<u8>>) {
        if self.put_in_mirror(key, data.as_deref()) {
            self.unmirrored.remove(key);
            self.mirrored.insert(key.into());
        } else {
            self.mirrored.remove(key);
            self.unmirrored.insert(key.into());
        }
        self.set(key, data);
    }

    fn put_in_mirror(&self, key: &str, data: Option<&[u8]>) -> bool {
        // A file that is being set aside is touched only once its copy is safe.
        let next_unmirrored = self.unmirrored.range("set-aside/".to_owned()..).next();
        if next_unmirrored.is_some_and(|key| key.starts_with("set-aside/")) {
            return false;
        }
        let Some(change) = Change::to(data) else { return false };
        if self.blind && self.mirror.get(key).is_none() {
            self.blind_mirror.put(key, &change)
        } else {
            self.mirror.put(key, &change)
        }
    }

    pub fn owes_a_commit(&self) -> bool {
        !self.mirrored.is_empty() || !self.unmirrored.is_empty()
    }

    /// Moves every uncommitted change into a transaction.
    pub fn begin_commit(&mut self, transaction: &Transaction) -> Batch {
        let mut batch = Batch { keys: BTreeMap::new(), mirrored: take(&mut self.mirrored) };
        for key in batch.mirrored.union(&take(&mut self.unmirrored)) {
            let data = self.data.get(key).map(Vec::as_slice);
            let in_mirror = self.mirror.get(key);
            if batch.mirrored.contains(key) && in_mirror != Change::to(data) {
                // Another tab has since committed this change, or made a later one.
                self.stale.insert(key.clone());
            } else {
                transaction.write(key, data);
                batch.keys.insert(key.clone(), in_mirror);
            }
        }
        batch
    }

    pub fn committed(&mut self, batch: &Batch) {
        for (key, in_mirror) in &batch.keys {
            if self.mirror.get(key) == *in_mirror {
                self.mirror.forget(key);
            }
            self.blind_mirror.forget(key);
        }
    }

    pub fn not_committed(&mut self, batch: Batch) {
        for key in batch.keys.into_keys() {
            if self.is_uncommitted(&key) {
                continue;
            }
            if batch.mirrored.contains(&key) {
                self.mirrored.insert(key);
            } else {
                self.unmirrored.insert(key);
            }
        }
    }

    fn is_uncommitted(&self, key: &str) -> bool {
        self.mirrored.contains(key) || self.unmirrored.contains(key)
    }

    /// Marks as stale each key that may be otherwise in IndexedDB or in the mirror.
    pub fn mark_differences(&mut self, stored: &Contents) {
        for key in stored.keys().chain(self.data.keys()) {
            if stored.get(key) != self.data.get(key) {
                self.stale.insert(key.clone());
            }
        }
        self.stale.extend(self.mirror.changes().into_keys());
    }

    /// Takes in what IndexedDB holds for keys that were stale.
    pub fn refresh(&mut self, keys: BTreeSet<String>, mut stored: Contents) {
        for key in keys {
            if !self.is_uncommitted(&key) {
                let latest = match self.mirror.get(&key) {
                    Some(change) => change.into_data(),
                    None => stored.remove(&key),
                };
                self.adopt(&key, latest);
            }
        }
    }

    /// Follows another tab's change to a key in the mirror.
    pub fn mirror_changed(&mut self, key: &str) {
        match self.mirror.get(key) {
            Some(change) if !self.unmirrored.contains(key) => self.adopt(key, change.into_data()),
            _ => {
                self.stale.insert(key.into());
            }
        }
    }

    /// Another page of the host has emptied localStorage.
    pub fn mirror_cleared(&mut self) {
        self.unmirrored.append(&mut self.mirrored);
    }

    fn adopt(&mut self, key: &str, data: Option<Vec<u8>>) {
        if self.data.get(key) != data.as_ref() {
            self.set(key, data);
            self.changed_outside = true;
        }
    }
}
