//! Requests to a game server, by the browser's `fetch`.

use std::sync::mpsc::{self, Receiver};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, AbortSignal, Headers, RequestCache, RequestInit, Response};

use super::describe;
use crate::online::{Awaited, Call, Http, Reply};

/// Its answers wake the app.
pub struct Network(pub egui::Context);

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
        let (sender, reply) = mpsc::channel();
        let controller = AbortController::new().unwrap_throw();
        let (signal, ctx) = (controller.signal(), self.0.clone());
        spawn_local(async move {
            let _ = sender.send(fetch(call, &signal).await.map_err(|error| describe(&error)));
            ctx.request_repaint();
        });
        Box::new(Fetch { reply, controller })
    }
}

async fn fetch(call: Call, signal: &AbortSignal) -> Result<(u16, Vec<u8>), JsValue> {
    let (options, headers) = (RequestInit::new(), Headers::new()?);
    if let Some(token) = &call.token {
        headers.set("Authorization", &format!("Bearer {token}"))?;
    }
    if let Some(body) = &call.body {
        options.set_method("POST");
        options.set_body(&js_sys::Uint8Array::from(&body[..]));
    }
    options.set_headers(&headers);
    options.set_cache(RequestCache::NoStore);
    options.set_signal(Some(signal));
    let window = web_sys::window().ok_or("there is no window")?;
    let response: Response = JsFuture::from(window.fetch_with_str_and_init(&call.url, &options)).await?.dyn_into()?;
    let body = JsFuture::from(response.array_buffer()?).await?;
    Ok((response.status(), js_sys::Uint8Array::new(&body).to_vec()))
}
