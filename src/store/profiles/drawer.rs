//! One person's part of the device's storage.

use std::cell::RefCell;
use std::rc::Rc;

use crate::platform::Storage;

const FOLDER_PREFIX: &str = "profile-";

/// Where a person's files lie. The first person has the top of the storage, and each other a folder in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Slot(String);

impl Slot {
    pub(super) fn numbered(number: u64) -> Self {
        Self(format!("{FOLDER_PREFIX}{number:016x}/"))
    }

    /// Whose a key of the device is, and what it is called in their drawer.
    pub(super) fn split(key: &str) -> (Self, &str) {
        match key.split_once('/').filter(|(folder, _)| folder.starts_with(FOLDER_PREFIX)) {
            Some((folder, rest)) => (Self(format!("{folder}/")), rest),
            None => (Self::default(), key),
        }
    }

    pub(super) fn key(&self, key: &str) -> String {
        format!("{}{key}", self.0)
    }
}

struct Shared {
    storage: Box<dyn Storage>,
    /// Displaced files that wait for their owner's store to merge them.
    displaced: Vec<(String, Vec<u8>)>,
}

#[derive(Clone)]
pub(super) struct Drawer {
    shared: Rc<RefCell<Shared>>,
    slot: Slot,
}

impl Drawer {
    /// The first person's.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { shared: Rc::new(RefCell::new(Shared { storage, displaced: Vec::new() })), slot: Slot::default() }
    }

    pub fn of(&self, slot: &Slot) -> Self {
        Self { shared: Rc::clone(&self.shared), slot: slot.clone() }
    }

    /// Every slot that has files, and the first.
    pub fn slots(&self) -> std::collections::BTreeSet<Slot> {
        let keys = self.shared.borrow().storage.keys();
        keys.iter().map(|key| Slot::split(key).0).chain([Slot::default()]).collect()
    }

    /// Somebody who has displaced files waiting.
    pub fn slot_with_displaced_files(&self) -> Option<Slot> {
        self.shared.borrow().displaced.first().map(|(key, _)| Slot::split(key).0)
    }

    fn own(&self, key: &str) -> Option<String> {
        let (slot, own_key) = Slot::split(key);
        (slot == self.slot).then(|| own_key.into())
    }
}

impl Storage for Drawer {
    fn keys(&self) -> Vec<String> {
        self.shared.borrow().storage.keys().iter().filter_map(|key| self.own(key)).collect()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        self.shared.borrow().storage.read(&self.slot.key(key))
    }

    fn write(&mut self, key: &str, data: Option<Vec<u8>>) {
        self.shared.borrow_mut().storage.write(&self.slot.key(key), data);
    }

    fn trouble(&self) -> Option<String> {
        self.shared.borrow().storage.trouble()
    }

    fn place(&self, key: &str) -> String {
        self.slot.key(key)
    }

    fn take_outside_change(&mut self) -> bool {
        self.shared.borrow_mut().storage.take_outside_change()
    }

    fn take_displaced(&mut self) -> Vec<(String, Vec<u8>)> {
        let Shared { storage, displaced } = &mut *self.shared.borrow_mut();
        displaced.extend(storage.take_displaced());
        let own = displaced.extract_if(.., |(key, _)| self.own(key).is_some());
        own.filter_map(|(key, data)| Some((self.own(&key)?, data))).collect()
    }

    fn may_be_cleared(&self) -> bool {
        self.shared.borrow().storage.may_be_cleared()
    }
}
