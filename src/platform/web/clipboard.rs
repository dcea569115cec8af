//! The clipboard, through `clipboard.js`.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::platform::{Clipboard, ClipboardEvent};

#[wasm_bindgen(js_namespace = pegstarClipboard)]
extern "C" {
    /// Gives whether the text reached the clipboard.
    fn copy(text: &str, apology: &str) -> Promise;
    /// Gives "copied" for want of a share sheet, "cancelled" or "handed over".
    fn share(link: &str, apology: &str) -> Promise;
    /// Gives the text, unless the person cancels.
    fn paste(apology: &str) -> Promise;
}

pub struct WebClipboard {
    ctx: egui::Context,
    events: Rc<RefCell<VecDeque<ClipboardEvent>>>,
}

impl WebClipboard {
    pub fn new(ctx: egui::Context) -> Self {
        Self { ctx, events: Rc::default() }
    }

    fn report(&self, promise: Promise, to_event: fn(JsValue) -> Option<ClipboardEvent>) {
        let ctx = self.ctx.clone();
        let events = Rc::clone(&self.events);
        spawn_local(async move {
            if let Some(event) = JsFuture::from(promise).await.ok().and_then(to_event) {
                events.borrow_mut().push_back(event);
                ctx.request_repaint();
            }
        });
    }
}

/// Safari opens its clipboard only while a tap is being handled, so the page is called at once and not from a task.
impl Clipboard for WebClipboard {
    fn copy(&mut self, text: String, apology: &str) {
        self.report(copy(&text, apology), |copied| copied.is_truthy().then_some(ClipboardEvent::Copied));
    }

    fn share(&mut self, link: String, apology: &str) {
        self.report(share(&link, apology), |outcome| match outcome.as_string()?.as_str() {
            "copied" => Some(ClipboardEvent::LinkCopied),
            "cancelled" => Some(ClipboardEvent::NotShared),
            _ => None,
        });
    }

    fn paste(&mut self, apology: &str) {
        self.report(paste(apology), |text| text.as_string().map(ClipboardEvent::Pasted));
    }

    fn poll(&mut self) -> Option<ClipboardEvent> {
        self.events.borrow_mut().pop_front()
    }
}
