//! The files under every part of the store. What cannot be read is set aside and reported, never overwritten.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::format::{self, Document, FormatError, checksum};
use super::notice::{Damage, Notice};
use crate::platform::Storage;

pub(super) const SET_ASIDE: &str = "set-aside";

/// Its clones are the same shelf.
#[derive(Clone)]
pub(super) struct Shelf(Rc<Shared>);

struct Shared {
    storage: RefCell<Box<dyn Storage>>,
    /// Keys that could not be read at all, and so must not be written.
    untouchable: RefCell<BTreeSet<String>>,
    notices: RefCell<Vec<Notice>>,
}

pub(super) fn folder_of(key: &str) -> &str {
    key.split_once('/').map_or("", |(folder, _)| folder)
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self(Rc::new(Shared { storage: storage.into(), untouchable: RefCell::default(), notices: RefCell::default() }))
    }

    /// For asking how it fares. Files go through the shelf's own methods.
    pub fn storage(&self) -> std::cell::RefMut<'_, Box<dyn Storage>> {
        self.0.storage.borrow_mut()
    }

    pub fn tell(&self, notice: Notice) {
        self.0.notices.borrow_mut().push(notice);
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        self.0.notices.take()
    }

    pub fn is_untouchable(&self, key: &str) -> bool {
        self.0.untouchable.borrow().contains(key)
    }

    pub fn read(&self, key: &str) -> Option<Vec<u8>> {
        self.storage().read(key).unwrap_or_else(|cause| {
            self.leave_alone(key, Notice::Unreadable { key: key.into(), cause });
            None
        })
    }

    pub fn write(&self, key: &str, data: Option<Vec<u8>>) {
        if !self.is_untouchable(key) {
            self.storage().write(key, data);
        }
    }

    fn leave_alone(&self, key: &str, notice: Notice) {
        if self.0.untouchable.borrow_mut().insert(key.into()) {
            self.tell(notice);
        }
    }

    /// A later Pegstar's file stays where that version will look for it.
    pub fn leave_for_later_version(&self, key: &str, version: u32) {
        self.leave_alone(key, Notice::LaterVersion { key: key.into(), version });
    }

    /// Keeps a copy of a damaged file, which the caller then mends or removes.
    pub fn set_aside(&self, key: &str, data: &[u8], damage: Damage) {
        let place = format!("{SET_ASIDE}/{:08x}-{}", checksum(data) as u32, key.replace('/', "-"));
        self.write(&place, Some(data.into()));
        let place = self.storage().place(&place);
        self.tell(Notice::SetAside { key: key.into(), place, damage });
    }

    pub fn load<T: Document>(&self, key: &str) -> Option<T> {
        let data = self.read(key)?;
        let (text, _, bytes_lost) = encoding_rs::UTF_8.decode(&data);
        match format::decode_with_version(&text) {
            Ok((document, version)) => {
                if bytes_lost {
                    self.set_aside(key, &data, Damage::Bytes);
                }
                // An earlier version's local times must be settled before the device moves to another zone.
                if bytes_lost || version < format::VERSION {
                    self.save(key, &document);
                }
                return Some(document);
            }
            Err(FormatError::LaterVersion(version)) => self.leave_for_later_version(key, version),
            Err(FormatError::Syntax(detail)) => {
                self.set_aside(key, &data, Damage::Syntax(detail));
                self.write(key, None);
            }
        }
        None
    }

    /// A cache can be made again, so one that is damaged or of another version is passed over in silence.
    pub fn load_cache<T: Document>(&self, key: &str) -> Option<T> {
        let data = self.storage().read(key).ok()??;
        let (document, version) = format::decode_with_version(&String::from_utf8_lossy(&data)).ok()?;
        (version == format::VERSION).then_some(document)
    }

    pub fn save<T: Document>(&self, key: &str, document: &T) {
        self.write(key, Some(format::encode(document).into()));
    }
}
