//! The browser's Back button.
//!
//! A page cannot hear the button, only a move within its own history. So while the app has somewhere to go back to,
//! a spare entry lies on top of the page's own, and a fall from the one to the other is a press.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{History, Window};

use super::address::Address;
use super::listen;
use super::waker::Waker;

/// The states that mark the two entries. A link that is followed within the page makes an entry with neither.
const OWN_ENTRY: &str = "pegstar";
const SPARE_ENTRY: &str = "pegstar-back";

/// Where the page is in its history.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    OnSpare,
    BelowSpare,
    ClimbingToSpare,
    Elsewhere,
}

struct State {
    window: Window,
    address: Rc<Address>,
    place: Cell<Place>,
    offered: Cell<bool>,
    pressed: Cell<bool>,
}

pub struct BackButton(Rc<State>);

fn is_on(history: &History, entry: &str) -> bool {
    history.state().is_ok_and(|state| state == entry)
}

impl State {
    fn follow_move(&self) -> Result<(), JsValue> {
        let history = self.window.history()?;
        let (on_own, on_spare) = (is_on(&history, OWN_ENTRY), is_on(&history, SPARE_ENTRY));
        let has_fallen = on_own && self.place.get() == Place::OnSpare;
        self.place.set(if has_fallen {
            Place::BelowSpare
        } else if on_spare {
            Place::OnSpare
        } else {
            Place::Elsewhere
        });
        if on_own || on_spare {
            // The entry still names what was open when it was left, which would pass for a link.
            self.address.show_own_fragment()?;
        }
        if has_fallen && self.offered.get() {
            self.pressed.set(true);
        } else if has_fallen {
            // The spare entry was left from earlier, and this press is meant to leave the site.
            history.back()?;
        }
        Ok(())
    }

    fn go_to_spare_entry(&self) -> Result<(), JsValue> {
        let history = self.window.history()?;
        match self.place.get() {
            Place::OnSpare | Place::ClimbingToSpare => {}
            // Once a page adds an entry without a tap or a key, Chrome's Back skips the page altogether.
            Place::BelowSpare => {
                history.forward()?;
                self.place.set(Place::ClimbingToSpare);
            }
            Place::Elsewhere => {
                history.replace_state(&OWN_ENTRY.into(), "")?;
                history.push_state(&SPARE_ENTRY.into(), "")?;
                self.place.set(Place::OnSpare);
            }
        }
        Ok(())
    }
}

impl BackButton {
    pub fn new(window: &Window, address: Rc<Address>, waker: Waker) -> Self {
        // A reload stays on the entry that it found.
        let on_spare = window.history().is_ok_and(|history| is_on(&history, SPARE_ENTRY));
        let state = Rc::new(State {
            window: window.clone(),
            address,
            place: Cell::new(if on_spare { Place::OnSpare } else { Place::Elsewhere }),
            offered: Cell::new(false),
            pressed: Cell::new(false),
        });
        let button = Self(Rc::clone(&state));
        listen(window, "popstate", move |_: JsValue| {
            let _ = state.follow_move();
            waker.wake();
        });
        button
    }

    pub fn offer(&self, offered: bool) {
        self.0.offered.set(offered);
        // Leaving the entry would lose a link that has yet to be taken from it.
        if offered && !self.0.pressed.get() && self.0.address.link().is_none() {
            let _ = self.0.go_to_spare_entry();
        }
    }

    pub fn take_press(&self) -> bool {
        self.0.pressed.take()
    }
}
