//! What one tab holds, and what it still owes to IndexedDB or has yet to learn from it.

use std::collections::BTreeSet;
use std::mem::take;

use super::change::{Change, Changes, checksum};
use super::database::{Contents, Writes};
use super::keys;
use super::mirror::{Mirror, Write};

pub struct State {
    pub data: Contents,
    pub uncommitted: Changes,
    mirror: Mirror,
    /// Whether IndexedDB could not be read at the start. It is then left alone until the next visit.
    pub blind: bool,
    /// Keys that another tab may have changed in IndexedDB.
    pub stale: BTreeSet<String>,
    pub changed_outside: bool,
    pub trouble: Option<String>,
}

impl State {
    pub fn new(window: &web_sys::Window, stored: Result<Contents, String>) -> Self {
        let mut state = Self {
            blind: stored.is_err(),
            trouble: stored.as_ref().err().cloned(),
            data: stored.unwrap_or_default(),
            uncommitted: Changes::new(),
            mirror: Mirror::new(window),
            stale: BTreeSet::new(),
            changed_outside: false,
        };
        for (item, write) in state.mirror.writes() {
            state.take_over(item, write);
        }
        state
    }

    /// Takes on a write that an earlier visit left uncommitted. It gives way to a version that it did not know of.
    fn take_over(&mut self, item: String, Write { mut key, text, replaces }: Write) {
        let data = text.map(String::into_bytes);
        let met = self.data.get(&key);
        if met == data.as_ref() && !self.blind && !self.uncommitted.contains_key(&key) {
            return self.mirror.forget(&[item]);
        }
        if met.zip(replaces.as_ref()).is_some_and(|(met, known)| !known.contains(&checksum(met))) {
            match &data {
                Some(data) if !keys::is_cache(&key) => key = keys::displaced(&key, checksum(data)),
                _ => return self.mirror.forget(&[item]),
            }
        }
        let change = self.change(&key, data);
        change.replaces.extend(replaces.into_iter().flatten());
        change.items.push(item);
        change.is_mirrored = true;
    }

    /// Makes a change in memory, and notes that it is owed.
    fn change(&mut self, key: &str, data: Option<Vec<u8>>) -> &mut Change {
        let before = self.set(key, data.clone());
        let change = self.uncommitted.entry(key.into()).or_default();
        change.replaces.extend(before.as_deref().map(checksum));
        change.data = data;
        change.is_mirrored = false;
        change
    }

    /// Gives what was there before.
    fn set(&mut self, key: &str, data: Option<Vec<u8>>) -> Option<Vec<u8>> {
        match data {
            Some(data) => self.data.insert(key.into(), data),
            None => self.data.remove(key),
        }
    }

    pub fn write(&mut self, key: &str, data: Option<Vec<u8>>) {
        if self.data.get(key) != data.as_ref() {
            self.change(key, data);
            self.put_in_mirror(key);
        }
    }

    /// If that fails, the key's earlier change stays there, as the best that is kept.
    fn put_in_mirror(&mut self, key: &str) -> Option<()> {
        // A file that is being set aside is touched only once its copy is safe.
        let mut copies = self.uncommitted.iter();
        if copies.any(|(copy, change)| copy.contains(keys::SET_ASIDE) && copy != key && !change.is_mirrored) {
            return None;
        }
        let change = self.uncommitted.get_mut(key)?;
        let text = change.data.clone().map(String::from_utf8).transpose().ok()?;
        let item = self.mirror.put(&Write { key: key.into(), text, replaces: Some(change.replaces.clone()) })?;
        self.mirror.forget(&take(&mut change.items));
        change.items.push(item);
        change.is_mirrored = true;
        Some(())
    }

    /// Their removal is not mirrored, so they stay stored until the commit that holds what the app has made of them.
    pub fn take_displaced(&mut self) -> Vec<(String, Vec<u8>)> {
        let waiting = self.data.range(keys::DISPLACED.to_owned()..);
        let displaced: Vec<_> = waiting
            .map_while(|(key, data)| Some((key.clone(), (keys::displaced_from(key)?.to_owned(), data.clone()))))
            .collect();
        for (key, _) in &displaced {
            self.change(key, None);
        }
        displaced.into_iter().map(|(_, version)| version).collect()
    }

    /// Takes in a commit of those changes, which came to those writes.
    pub fn committed(&mut self, changes: &Changes, writes: Writes) {
        for (key, change) in changes {
            self.mirror.forget(&change.items);
            if self.uncommitted.get(key).is_some_and(|latest| latest.data == change.data) {
                self.mirror.forget(&self.uncommitted.remove(key).unwrap_or_default().items);
            }
        }
        for (key, data) in writes.into_iter().filter(|(key, _)| !changes.contains_key(key)) {
            self.adopt(&key, data);
        }
    }

    /// Marks as stale each key that is otherwise in IndexedDB.
    pub fn mark_differences(&mut self, stored: &Contents) {
        for key in stored.keys().chain(self.data.keys()) {
            if stored.get(key) != self.data.get(key) {
                self.stale.insert(key.clone());
            }
        }
    }

    /// Takes in what IndexedDB holds for keys that were stale.
    pub fn refresh(&mut self, keys: BTreeSet<String>, mut stored: Contents) {
        for key in keys {
            self.adopt(&key, stored.remove(&key));
        }
    }

    /// A change of this tab's own stands, and will meet the other version when it is committed.
    fn adopt(&mut self, key: &str, data: Option<Vec<u8>>) {
        if !self.uncommitted.contains_key(key) && self.data.get(key) != data.as_ref() {
            self.set(key, data);
            self.changed_outside = true;
        }
    }
}
