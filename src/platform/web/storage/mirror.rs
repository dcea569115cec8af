//! Writes that IndexedDB has yet to commit, in localStorage, which takes them at once.
//!
//! Each write is an item of its own, so that no tab's can replace another's.

use serde::{Deserialize, Serialize};

const PREFIX: &str = "pegstar-write:";

#[derive(Serialize, Deserialize)]
pub struct Write {
    pub key: String,
    /// `None` removes the file.
    pub text: Option<String>,
    /// The checksums of the versions that the writer knew of. With `None` it replaces whatever is there.
    pub replaces: Option<Vec<u64>>,
}

impl Write {
    fn read(item: &str, value: String) -> Option<Self> {
        let (prefix, key) = item.split_once(':')?;
        let (text, replaces) = match prefix {
            _ if item.starts_with(PREFIX) => return serde_json::from_str(&value).ok(),
            // Pegstar 0.1 and 0.2 kept one item for each key. The first also kept a list of them.
            "pegstar" if key != ".recent" => (Some(value), None),
            "pegstar-removed" => (None, None),
            "pegstar-blind" => (Some(value), Some(Vec::new())),
            "pegstar-blind-removed" => (None, Some(Vec::new())),
            _ => return None,
        };
        Some(Self { key: key.into(), text, replaces })
    }
}

/// It is empty and has no room where the browser denies localStorage.
pub struct Mirror(Option<web_sys::Storage>);

impl Mirror {
    pub fn new(window: &web_sys::Window) -> Self {
        Self(window.local_storage().ok().flatten())
    }

    /// Every write that is there, with the name of its item.
    pub fn writes(&self) -> Vec<(String, Write)> {
        let Some(items) = &self.0 else { return Vec::new() };
        let write_at = |index| {
            let item = items.key(index).ok()??;
            let write = Write::read(&item, items.get_item(&item).ok()??)?;
            Some((item, write))
        };
        let mut writes: Vec<_> = (0..items.length().unwrap_or(0)).filter_map(write_at).collect();
        // One that replaces anything must not come after one that it did not know of.
        writes.sort_by_key(|(_, write)| write.replaces.is_some());
        writes
    }

    /// Gives the name of the item, if there was room.
    pub fn put(&self, write: &Write) -> Option<String> {
        let item = format!("{PREFIX}{}", js_sys::Math::random());
        self.0.as_ref()?.set_item(&item, &serde_json::to_string(write).ok()?).ok()?;
        Some(item)
    }

    pub fn forget(&self, names: &[String]) {
        let Some(items) = &self.0 else { return };
        for name in names {
            let _ = items.remove_item(name);
        }
    }
}
