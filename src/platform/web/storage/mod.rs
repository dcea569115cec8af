//! Storage in IndexedDB, read whole at the start and shared with the other tabs.
//!
//! A page can close before IndexedDB has written, so a write also goes to a mirror in localStorage, and leaves it
//! once it is committed. Other tabs hear of it from the mirror, and again on a channel after the commit.

mod database;
mod mirror;
mod state;

use std::cell::{Cell, RefCell};
use std::mem::take;
use std::rc::Rc;
use std::time::Duration;

use js_sys::Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent, PageTransitionEvent, StorageEvent, Window};

use super::{after, listen};
use crate::platform::Storage;
use database::Transaction;
use state::State;

/// How soon IndexedDB is tried again after a failure, if no write comes first.
const RETRY_DELAY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
enum Persistence {
    NotAsked,
    AskedOrGranted,
    Refused,
}

/// What the app's handle shares with the listeners and the task that talks to IndexedDB.
struct Shared {
    state: RefCell<State>,
    /// Carries the keys of each commit to the other tabs.
    channel: Option<BroadcastChannel>,
    ctx: RefCell<egui::Context>,
    /// One task at a time talks to IndexedDB, which keeps this tab's writes in order.
    syncing: Cell<bool>,
    retry_due: Cell<bool>,
    persistence: Cell<Persistence>,
}

impl Shared {
    fn repaint(&self) {
        self.ctx.borrow().request_repaint();
    }

    fn start_sync(self: &Rc<Self>) {
        if self.state.borrow().blind || self.syncing.replace(true) {
            return;
        }
        let shared = Rc::clone(self);
        spawn_local(async move {
            let trouble = shared.sync().await.err();
            shared.syncing.set(false);
            if trouble.is_some() {
                shared.retry_later();
            }
            if shared.state.borrow().trouble != trouble {
                shared.state.borrow_mut().trouble = trouble;
                shared.repaint();
            }
        });
    }

    fn retry_later(self: &Rc<Self>) {
        if !self.retry_due.replace(true) {
            let shared = Rc::clone(self);
            after(RETRY_DELAY, move || {
                shared.retry_due.set(false);
                shared.start_sync();
            });
        }
    }

    async fn sync(&self) -> Result<(), String> {
        while self.state.borrow().owes_a_commit() || !self.state.borrow().stale.is_empty() {
            // Where the disk is full, what other tabs have stored can still be read.
            let committed = self.commit().await;
            self.refresh().await?;
            committed?;
        }
        Ok(())
    }

    async fn commit(&self) -> Result<(), String> {
        let transaction = Transaction::default();
        let batch = self.state.borrow_mut().begin_commit(&transaction);
        if batch.keys.is_empty() {
            return Ok(());
        }
        if let Err(trouble) = transaction.commit().await {
            self.state.borrow_mut().not_committed(batch);
            return Err(trouble);
        }
        self.state.borrow_mut().committed(&batch);
        if let Some(channel) = &self.channel {
            let keys: Array = batch.keys.keys().map(JsValue::from).collect();
            let _ = channel.post_message(&keys);
        }
        Ok(())
    }

    async fn refresh(&self) -> Result<(), String> {
        let keys = take(&mut self.state.borrow_mut().stale);
        if keys.is_empty() {
            return Ok(());
        }
        match database::read(&keys).await {
            Ok(stored) => {
                self.state.borrow_mut().refresh(keys, stored);
                self.repaint();
                Ok(())
            }
            Err(trouble) => {
                self.state.borrow_mut().stale.extend(keys);
                Err(trouble)
            }
        }
    }

    fn hear_mirror(self: &Rc<Self>, event: &StorageEvent) {
        let mut state = self.state.borrow_mut();
        match event.key() {
            Some(item) => {
                let Some(key) = state.mirror.key_of(&item) else { return };
                state.mirror_changed(key);
            }
            None => state.mirror_cleared(),
        }
        drop(state);
        self.repaint();
        self.start_sync();
    }

    fn hear_commit(self: &Rc<Self>, event: &MessageEvent) {
        let keys = Array::from(&event.data());
        self.state.borrow_mut().stale.extend(keys.iter().filter_map(|key| key.as_string()));
        self.start_sync();
    }

    /// Finds what has changed while this tab was not listening.
    async fn catch_up(self: Rc<Self>) {
        let Ok(stored) = database::read_all().await else { return };
        self.state.borrow_mut().mark_differences(&stored);
        self.start_sync();
    }

    /// Firefox puts the question to the person, so it waits until there is a game of theirs to keep.
    fn ask_to_persist(self: &Rc<Self>) {
        if self.persistence.get() != Persistence::NotAsked {
            return;
        }
        self.persistence.set(Persistence::AskedOrGranted);
        let shared = Rc::clone(self);
        spawn_local(async move {
            if !database::ask_to_persist().await {
                shared.persistence.set(Persistence::Refused);
                shared.repaint();
            }
        });
    }
}

pub struct WebStorage(Rc<Shared>);

impl WebStorage {
    pub async fn open(window: &Window) -> Self {
        let stored = database::read_all().await;
        let shared = Rc::new(Shared {
            state: RefCell::new(State::new(window, stored)),
            channel: BroadcastChannel::new("pegstar").ok(),
            ctx: RefCell::default(),
            syncing: Cell::new(false),
            retry_due: Cell::new(false),
            persistence: Cell::new(Persistence::NotAsked),
        });
        let storage = Self(shared);
        storage.listen_to_other_tabs(window);
        storage.0.start_sync();
        // Another tab may have committed between the reading and the listening.
        spawn_local(Rc::clone(&storage.0).catch_up());
        if storage.keys().iter().any(|key| is_own_game(key)) {
            storage.0.ask_to_persist();
        }
        storage
    }

    fn listen_to_other_tabs(&self, window: &Window) {
        let shared = Rc::clone(&self.0);
        listen(window, "storage", move |event| shared.hear_mirror(&event));
        if let Some(channel) = &self.0.channel {
            let shared = Rc::clone(&self.0);
            listen(channel, "message", move |event| shared.hear_commit(&event));
        }
        let shared = Rc::clone(&self.0);
        listen(window, "pageshow", move |event: PageTransitionEvent| {
            // The page is back from the browser's history.
            if event.persisted() {
                spawn_local(Rc::clone(&shared).catch_up());
            }
        });
    }

    /// Repaints `ctx` whenever there is something new to tell.
    pub fn waking(self, ctx: egui::Context) -> Self {
        self.0.ctx.replace(ctx);
        self
    }
}

/// The samples are written at the first visit, when there is nothing yet to lose.
fn is_own_game(key: &str) -> bool {
    key.starts_with("games/") && !key.starts_with("games/sample-")
}

impl Storage for WebStorage {
    fn keys(&self) -> Vec<String> {
        self.0.state.borrow().data.keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.state.borrow().data.get(key).cloned())
    }

    fn write(&mut self, key: &str, data: Option<Vec<u8>>) {
        if is_own_game(key) {
            self.0.ask_to_persist();
        }
        self.0.state.borrow_mut().write(key, data);
        self.0.start_sync();
    }

    fn trouble(&self) -> Option<String> {
        self.0.state.borrow().trouble.clone()
    }

    fn take_outside_change(&mut self) -> bool {
        take(&mut self.0.state.borrow_mut().changed_outside)
    }

    fn may_be_cleared(&self) -> bool {
        self.0.persistence.get() == Persistence::Refused
    }
}
