//! Requests to a game server, through `network.js`.

use std::sync::mpsc::{self, Receiver};

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, AbortSignal};

use super::describe;
use super::waker::Waker;
use crate::online::{Awaited, Call, Http, Reply};

#[wasm_bindgen]
extern "C" {
    /// Both give an [`Answer`].
    #[wasm_bindgen(js_namespace = pegstarNetwork)]
    fn request(url: &str, signal: &AbortSignal, body: Option<&str>, token: Option<&str>) -> Promise;
    #[wasm_bindgen(js_namespace = pegstarNetwork)]
    fn watch(url: &str, signal: &AbortSignal, body: &str) -> Promise;

    type Answer;
    #[wasm_bindgen(method, getter)]
    fn status(this: &Answer) -> u16;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Answer) -> String;
}

/// Its answers wake the app.
pub struct Network(pub Waker);

struct Fetch {
    reply: Receiver<Reply>,
    controller: AbortController,
}

impl Awaited for Fetch {
    fn take(&self) -> Option<Reply> {
        self.reply.try_recv().ok()
    }
}

impl Drop for Fetch {
    fn drop(&mut self) {
        self.controller.abort();
    }
}

impl Http for Network {
    fn send(&self, call: Call) -> Box<dyn Awaited> {
        let controller = AbortController::new().unwrap_throw();
        let answer = match call.body.as_deref().map(String::from_utf8_lossy).as_deref() {
            Some(body) if call.is_watch => watch(&call.url, &controller.signal(), body),
            body => request(&call.url, &controller.signal(), body, call.token.as_deref()),
        };
        let (sender, reply) = mpsc::channel();
        let (answer, waker) = (JsFuture::from(answer), self.0.clone());
        spawn_local(async move {
            let answer = answer.await.map(Answer::unchecked_from_js).map_err(|error| describe(&error));
            if sender.send(answer.map(|answer| (answer.status(), answer.body().into()))).is_ok() {
                waker.wake();
            }
        });
        Box::new(Fetch { reply, controller })
    }
}
