//! The browser's Back button.
//!
//! A page cannot hear the button, only a move within its own history. So while the app has somewhere to go back to,
//! a spare entry lies on top of the page's own, and a fall from the one to the other is a press.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{History, Window};

use super::listen;

/// The states that mark the two entries. A link that is followed within the page makes an entry with neither.
const OWN_ENTRY: &str = "pegstar";
const SPARE_ENTRY: &str = "pegstar-back";

#[derive(Default)]
struct State {
    offered: Cell<bool>,
    on_spare_entry: Cell<bool>,
    pressed: Cell<bool>,
}

pub struct BackButton {
    window: Window,
    state: Rc<State>,
}

fn is_on(history: &History, entry: &str) -> bool {
    history.state().is_ok_and(|state| state == entry)
}

impl BackButton {
    pub fn new(window: &Window, ctx: egui::Context) -> Self {
        let state = Rc::new(State::default());
        if let Ok(history) = window.history() {
            // A reload stays on the entry that it found.
            state.on_spare_entry.set(is_on(&history, SPARE_ENTRY));
            let state = Rc::clone(&state);
            listen(window, "popstate", move |_: JsValue| {
                let was_on_spare_entry = state.on_spare_entry.replace(is_on(&history, SPARE_ENTRY));
                if !was_on_spare_entry || !is_on(&history, OWN_ENTRY) {
                    return;
                }
                if state.offered.get() {
                    state.pressed.set(true);
                    ctx.request_repaint();
                } else {
                    // The spare entry was left from earlier, and this press is meant to leave the site.
                    let _ = history.back();
                }
            });
        }
        Self { window: window.clone(), state }
    }

    pub fn offer(&self, offered: bool) {
        self.state.offered.set(offered);
        if offered && !self.state.on_spare_entry.get() && !self.state.pressed.get() {
            let _ = self.add_spare_entry();
        }
    }

    fn add_spare_entry(&self) -> Result<(), JsValue> {
        // A link that has yet to be taken out of the address would open again at Back.
        if self.window.location().hash()?.contains('=') {
            return Ok(());
        }
        let history = self.window.history()?;
        history.replace_state(&OWN_ENTRY.into(), "")?;
        history.push_state(&SPARE_ENTRY.into(), "")?;
        self.state.on_spare_entry.set(true);
        Ok(())
    }

    pub fn take_press(&self) -> bool {
        self.state.pressed.take()
    }
}
