//! A write that IndexedDB has yet to take, and what becomes of the version that it meets there.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};

use super::database::{Contents, Writes};
use super::keys;

/// By key.
pub type Changes = BTreeMap<String, Change>;

#[derive(Clone, Default, PartialEq)]
pub struct Change {
    /// `None` removes the file.
    pub data: Option<Vec<u8>>,
    /// The checksums of the versions that the writer knew of.
    pub replaces: Vec<u64>,
    /// The items of the mirror that can go once this is committed.
    pub items: Vec<String>,
    /// Whether one of them holds this very change.
    pub is_mirrored: bool,
}

pub fn checksum(data: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(data);
    hasher.finish()
}

/// What to write over the stored files, so that the changes are made and no unknown version is lost.
pub fn settle(changes: &Changes, stored: &Contents) -> Writes {
    let mut writes = Writes::new();
    for (key, change) in changes {
        let met = stored.get(key);
        if met == change.data.as_ref() {
            continue;
        }
        writes.insert(key.clone(), change.data.clone());
        if let Some(met) = met.filter(|met| !keys::is_cache(key) && !change.replaces.contains(&checksum(met))) {
            writes.insert(keys::displaced(key, checksum(met)), Some(met.clone()));
        }
    }
    writes
}
