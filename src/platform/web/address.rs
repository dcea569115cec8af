//! The fragment of the page's address. It brings links in, and names what a reload should open.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::Window;

pub struct Address {
    window: Window,
    /// What the app wants there. Any other fragment with a `=` is a link that it has yet to take.
    own_fragment: RefCell<String>,
}

impl Address {
    pub fn new(window: Window) -> Self {
        Self { window, own_fragment: RefCell::default() }
    }

    pub fn link(&self) -> Option<String> {
        let fragment = self.window.location().hash().ok()?;
        (fragment.contains('=') && fragment != *self.own_fragment.borrow()).then_some(fragment)
    }

    /// Takes a link out of the address, so that it opens only once.
    pub fn take_link(&self) -> Option<String> {
        let link = self.link()?;
        self.show_own_fragment().ok()?;
        Some(link)
    }

    pub fn set_fragment(&self, fragment: &str) {
        if fragment == *self.own_fragment.borrow() {
            return;
        }
        let holds_a_link = self.link().is_some();
        self.own_fragment.replace(fragment.into());
        if !holds_a_link {
            let _ = self.show_own_fragment();
        }
    }

    /// Rewrites the present entry of the history, and adds none.
    pub fn show_own_fragment(&self) -> Result<(), JsValue> {
        let (location, history) = (self.window.location(), self.window.history()?);
        let url = location.origin()? + &location.pathname()? + &location.search()? + &self.own_fragment.borrow();
        history.replace_state_with_url(&history.state()?, "", Some(&url))
    }
}
