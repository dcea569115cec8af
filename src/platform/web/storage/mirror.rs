//! Writes that IndexedDB has yet to commit, in localStorage, which takes them at once.

use std::collections::BTreeMap;

/// Followed by a key, these name the item that holds its text, and the item that says it was removed.
#[derive(Clone, Copy)]
pub struct Prefixes {
    written: &'static str,
    removed: &'static str,
}

pub const USUAL: Prefixes = Prefixes { written: "pegstar:", removed: "pegstar-removed:" };
/// For a visit that could not read IndexedDB, and so does not know what its writes would replace.
pub const BLIND: Prefixes = Prefixes { written: "pegstar-blind:", removed: "pegstar-blind-removed:" };

/// Pegstar 0.1 listed its mirrored keys here.
const OLD_LIST: &str = "pegstar:.recent";

#[derive(Clone, PartialEq)]
pub enum Change {
    Written(String),
    Removed,
}

impl Change {
    /// `None` for bytes that are not text, which localStorage cannot hold.
    pub fn to(data: Option<&[u8]>) -> Option<Self> {
        match data {
            Some(data) => Some(Self::Written(str::from_utf8(data).ok()?.into())),
            None => Some(Self::Removed),
        }
    }

    pub fn into_data(self) -> Option<Vec<u8>> {
        match self {
            Self::Written(text) => Some(text.into_bytes()),
            Self::Removed => None,
        }
    }
}

pub struct Mirror {
    /// `None` where the browser denies it.
    items: Option<web_sys::Storage>,
    prefixes: Prefixes,
}

impl Mirror {
    pub fn new(window: &web_sys::Window, prefixes: Prefixes) -> Self {
        Self { items: window.local_storage().ok().flatten(), prefixes }
    }

    fn written_item(&self, key: &str) -> String {
        format!("{}{key}", self.prefixes.written)
    }

    fn removed_item(&self, key: &str) -> String {
        format!("{}{key}", self.prefixes.removed)
    }

    /// The key that an item of localStorage is about, if it is one of this mirror's.
    pub fn key_of<'a>(&self, item: &'a str) -> Option<&'a str> {
        if item == OLD_LIST {
            return None;
        }
        item.strip_prefix(self.prefixes.written).or(item.strip_prefix(self.prefixes.removed))
    }

    pub fn changes(&self) -> BTreeMap<String, Change> {
        let mut changes = BTreeMap::new();
        let Some(items) = &self.items else { return changes };
        for index in 0..items.length().unwrap_or(0) {
            if let Ok(Some(item)) = items.key(index)
                && let Some(key) = self.key_of(&item)
                && let Some(change) = self.get(key)
            {
                changes.insert(key.into(), change);
            }
        }
        changes
    }

    pub fn get(&self, key: &str) -> Option<Change> {
        let items = self.items.as_ref()?;
        if let Some(text) = items.get_item(&self.written_item(key)).ok()? {
            return Some(Change::Written(text));
        }
        items.get_item(&self.removed_item(key)).ok()?.map(|_| Change::Removed)
    }

    /// Says whether there was room. If not, the key's earlier change stays, as the best that is kept.
    pub fn put(&self, key: &str, change: &Change) -> bool {
        let Some(items) = &self.items else { return false };
        let outcome = match change {
            Change::Written(text) => {
                items.set_item(&self.written_item(key), text).and_then(|()| items.remove_item(&self.removed_item(key)))
            }
            Change::Removed => {
                items.set_item(&self.removed_item(key), "").and_then(|()| items.remove_item(&self.written_item(key)))
            }
        };
        outcome.is_ok()
    }

    pub fn forget(&self, key: &str) {
        if let Some(items) = &self.items {
            let _ = items.remove_item(&self.removed_item(key));
            let _ = items.remove_item(&self.written_item(key));
        }
    }
}
