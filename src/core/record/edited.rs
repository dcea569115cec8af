//! A value that remembers its edits, so that two copies can tell an edit that followed from one made apart.
//! That goes by which edits each copy has seen, and never by a clock.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;

use jiff::Timestamp;
use serde::Serialize;

/// Names one edit, which may touch many values.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stamp {
    pub id: u32,
    pub at: i64,
}

impl Stamp {
    pub fn new(now: Timestamp) -> Self {
        Self { id: foldhash::quality::RandomState::default().hash_one(now) as u32, at: now.as_second() }
    }
}

/// What one edit made of a value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Version<T> {
    /// In seconds. It only puts edits that were made apart in order.
    pub at: i64,
    /// How often the edit has gone on, as typing does.
    pub revision: u32,
    /// By this the value is recognised when it comes back in a link, which has no stamps.
    pub digest: u32,
    /// Gone once a later edit has replaced it.
    pub value: Option<T>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Edited<T> {
    value: T,
    /// By the edit's id. A value that came with no stamp has its digest for an id.
    versions: BTreeMap<u32, Version<T>>,
}

/// FNV-1a. It is stored, so it must be the same on every machine.
pub(crate) fn digest(value: &impl Serialize) -> u32 {
    let bytes = serde_json::to_vec(value).expect("plain data always has a JSON form");
    bytes.into_iter().fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl<T: Clone + Default + PartialEq + Serialize> Edited<T> {
    /// A value that came with no stamp.
    pub fn unstamped(value: T) -> Self {
        Self::restored(value, BTreeMap::new())
    }

    /// As a file gives it. A value that its versions do not account for may be damaged, so it replaces none of them.
    pub fn restored(value: T, versions: BTreeMap<u32, Version<T>>) -> Self {
        let mut edited = Self { value, versions };
        if edited.value != T::default() {
            let digest = digest(&edited.value);
            if !edited.has_held(digest) {
                edited
                    .versions
                    .insert(digest, Version { at: 0, revision: 0, digest, value: Some(edited.value.clone()) });
            } else if edited.standing().is_empty() {
                edited.set(edited.value.clone(), None);
            }
        }
        edited
    }

    pub fn value(&self) -> &T {
        &self.value
    }

    pub fn versions(&self) -> &BTreeMap<u32, Version<T>> {
        &self.versions
    }

    /// Replaces all that stands, and returns the earlier value. With no stamp, equal copies stay equal.
    pub fn set(&mut self, value: T, stamp: Option<Stamp>) -> T {
        let own_digest = digest(&value);
        let Stamp { id, at } = stamp.unwrap_or_else(|| match self.versions.values().map(|version| version.at).max() {
            Some(at) => Stamp { id: digest(&(own_digest, Vec::from_iter(self.versions.keys()))), at },
            None => Stamp { id: own_digest, at: 0 },
        });
        self.versions.values_mut().for_each(|version| version.value = None);
        let revision = self.versions.get(&id).map_or(0, |version| version.revision.saturating_add(1));
        self.versions.insert(id, Version { at, revision, digest: own_digest, value: Some(value.clone()) });
        std::mem::replace(&mut self.value, value)
    }

    /// The same, unless the value is as it was.
    pub fn change(&mut self, value: T, stamp: Option<Stamp>) -> Option<T> {
        (self.value != value).then(|| self.set(value, stamp))
    }

    /// Takes in another copy's edits. `join` makes one value of those that stand, which come earliest first.
    pub fn merge(&mut self, other: &Self, join: impl Fn(&[&T]) -> T) {
        if self.versions == other.versions {
            return;
        }
        let progress = |version: &Version<T>| (version.revision, version.value.is_none(), version.digest, version.at);
        for (&id, theirs) in &other.versions {
            if self.versions.get(&id).is_none_or(|own| progress(own) < progress(theirs)) {
                self.versions.insert(id, theirs.clone());
            }
        }
        let stamped = self.versions.iter().filter(|&(&id, version)| id != version.digest);
        let stamped: HashSet<_> = stamped.map(|(_, version)| version.digest).collect();
        self.versions.retain(|id, version| !(*id == version.digest && version.value.is_some() && stamped.contains(id)));
        self.value = match self.standing()[..] {
            [only] => only.clone(),
            ref several => join(several),
        };
        // The joined value may come back in a link too.
        let joined = digest(&self.value);
        if !self.has_held(joined) {
            self.versions.insert(joined, Version { at: 0, revision: 0, digest: joined, value: None });
        }
    }

    fn has_held(&self, digest: u32) -> bool {
        self.versions.values().any(|version| version.digest == digest)
    }

    fn standing(&self) -> Vec<&T> {
        let mut versions: Vec<_> = self.versions.values().collect();
        versions.sort_by_key(|version| version.at);
        versions.into_iter().filter_map(|version| version.value.as_ref()).collect()
    }
}

/// Texts that were written apart, one after another, without the parts that an earlier one has.
pub(super) fn join_texts(texts: &[&String], separator: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for text in texts.iter().filter(|text| !text.is_empty()) {
        let known: HashSet<_> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
        let new: Vec<_> = text.split(separator).filter(|part| !known.contains(part)).collect();
        if new.iter().any(|part| !part.is_empty()) {
            parts.extend(new);
        }
    }
    parts.join(separator)
}
