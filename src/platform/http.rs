//! Requests to a game server, the same natively and on the web.

use std::sync::mpsc::{self, Receiver};

use crate::online::{Call, Http, Reply};

/// Its answers wake the app.
pub struct Network(pub egui::Context);

impl Http for Network {
    fn send(&self, call: Call) -> Receiver<Reply> {
        let mut request = match call.body {
            Some(body) => ehttp::Request::post(call.url, body),
            None => ehttp::Request::get(call.url),
        };
        if let Some(token) = call.token {
            request.headers.insert("Authorization", format!("Bearer {token}"));
        }
        let (sender, reply) = mpsc::channel();
        let ctx = self.0.clone();
        ehttp::fetch(request.with_timeout(Some(call.timeout)), move |response| {
            let _ = sender.send(response.map(|response| (response.status, response.bytes)));
            ctx.request_repaint();
        });
        reply
    }
}
