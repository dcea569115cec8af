//! Storage in IndexedDB, read whole at the start.
//!
//! A page can close before IndexedDB has written, so the latest writes also go to localStorage, which is
//! synchronous and which other tabs see at once.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use idb::{DatabaseEvent, ObjectStoreParams, TransactionMode};
use js_sys::Uint8Array;

use crate::platform::Storage;

const STORE: &str = "data";
const MIRROR_PREFIX: &str = "pegstar:";
/// The key of the list of mirrored keys, oldest first. No key of the app's begins with a dot.
const MIRROR_LIST: &str = "pegstar:.recent";
const MIRRORED_KEYS: usize = 12;

#[derive(Default)]
struct Shared {
    data: BTreeMap<String, Vec<u8>>,
    /// The keys whose last write failed. They are tried again with the next.
    unwritten: BTreeSet<String>,
    trouble: Option<String>,
}

pub struct Database {
    connection: Option<Rc<idb::Database>>,
    mirror: Option<web_sys::Storage>,
    shared: Rc<RefCell<Shared>>,
    ctx: egui::Context,
}

async fn connect() -> Result<(idb::Database, BTreeMap<String, Vec<u8>>), idb::Error> {
    let mut request = idb::Factory::new()?.open("pegstar", Some(1))?;
    request.on_upgrade_needed(|event| {
        drop(event.database().and_then(|new| new.create_object_store(STORE, ObjectStoreParams::new())))
    });
    let connection = request.await?;
    let store = connection.transaction(&[STORE], TransactionMode::ReadOnly)?.object_store(STORE)?;
    let (keys, values) = (store.get_all_keys(None, None)?.into_future(), store.get_all(None, None)?.into_future());
    let entries = keys.await?.into_iter().zip(values.await?);
    Ok((
        connection,
        entries.filter_map(|(key, value)| Some((key.as_string()?, Uint8Array::new(&value).to_vec()))).collect(),
    ))
}

/// Writes keys in one transaction, so that a file is never removed without its set-aside copy.
async fn commit(connection: &idb::Database, shared: &RefCell<Shared>, keys: &BTreeSet<String>) -> Result<(), String> {
    let start = || {
        let transaction = connection.transaction(&[STORE], TransactionMode::ReadWrite)?;
        let store = transaction.object_store(STORE)?;
        for key in keys {
            match shared.borrow().data.get(key) {
                Some(data) => drop(store.put(&Uint8Array::from(&data[..]), Some(&key.into()))?),
                None => drop(store.delete(wasm_bindgen::JsValue::from(key))?),
            }
        }
        Ok::<_, idb::Error>(transaction)
    };
    let outcome = start().map_err(|error| error.to_string())?.await.map_err(|error| error.to_string())?;
    if outcome.is_committed() { Ok(()) } else { Err("IndexedDB: aborted".into()) }
}

impl Database {
    pub async fn open(window: &web_sys::Window) -> Self {
        let (connection, shared) = match connect().await {
            Ok((connection, data)) => (Some(Rc::new(connection)), Shared { data, ..Shared::default() }),
            Err(error) => (None, Shared { trouble: Some(format!("IndexedDB: {error}")), ..Shared::default() }),
        };
        let mirror = window.local_storage().ok().flatten();
        let mut database =
            Self { connection, mirror, shared: Rc::new(RefCell::new(shared)), ctx: egui::Context::default() };
        for key in database.mirrored_keys() {
            let newer = database.mirrored(&key).filter(|data| database.shared.borrow().data.get(&key) != Some(data));
            if newer.is_some() {
                database.write(&key, newer);
            }
        }
        database
    }

    /// Repaints `ctx` when a write fails.
    pub fn waking(self, ctx: egui::Context) -> Self {
        Self { ctx, ..self }
    }

    fn mirrored_keys(&self) -> Vec<String> {
        let list = self.mirror.as_ref().and_then(|mirror| mirror.get_item(MIRROR_LIST).ok()?);
        list.unwrap_or_default().lines().map(str::to_owned).collect()
    }

    fn mirrored(&self, key: &str) -> Option<Vec<u8>> {
        Some(self.mirror.as_ref()?.get_item(&format!("{MIRROR_PREFIX}{key}")).ok()??.into_bytes())
    }

    fn update_mirror(&self, key: &str, data: Option<&[u8]>) {
        let (Some(mirror), mut keys) = (&self.mirror, self.mirrored_keys()) else { return };
        let item = |key: &str| format!("{MIRROR_PREFIX}{key}");
        keys.retain(|other| other != key);
        // Removed first, so that a write that does not fit leaves no stale copy to hide the new data.
        let _ = mirror.remove_item(&item(key));
        let text = data.and_then(|data| std::str::from_utf8(data).ok());
        keys.extend(text.and_then(|text| mirror.set_item(&item(key), text).ok()).map(|()| key.to_owned()));
        if self.shared.borrow().trouble.is_none() {
            keys.drain(..keys.len().saturating_sub(MIRRORED_KEYS))
                .for_each(|old| drop(mirror.remove_item(&item(&old))));
        }
        if mirror.set_item(MIRROR_LIST, &keys.join("\n")).is_err() {
            let _ = mirror.remove_item(&item(key));
        }
    }
}

impl Storage for Database {
    fn keys(&self) -> Vec<String> {
        self.shared.borrow().data.keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.mirrored(key).or_else(|| self.shared.borrow().data.get(key).cloned()))
    }

    fn write(&mut self, key: &str, data: Option<Vec<u8>>) {
        self.update_mirror(key, data.as_deref());
        let mut shared = self.shared.borrow_mut();
        match data {
            Some(data) => shared.data.insert(key.into(), data),
            None => shared.data.remove(key),
        };
        shared.unwritten.insert(key.into());
        let (Some(connection), shared, ctx) = (self.connection.clone(), Rc::clone(&self.shared), self.ctx.clone())
        else {
            return;
        };
        wasm_bindgen_futures::spawn_local(async move {
            let keys = std::mem::take(&mut shared.borrow_mut().unwritten);
            if keys.is_empty() {
                return;
            }
            let trouble = commit(&connection, &shared, &keys).await.err();
            let mut shared = shared.borrow_mut();
            if trouble.is_some() {
                shared.unwritten.extend(keys);
                ctx.request_repaint();
            }
            shared.trouble = trouble;
        });
    }

    fn trouble(&self) -> Option<String> {
        self.shared.borrow().trouble.clone()
    }
}
