//! The network between a device and a test's server. It can be cut, and can lose, repeat and delay requests.
#![allow(dead_code, reason = "the app's tests use a part of it")]

use std::sync::mpsc;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use pegstar::online::{Awaited, Call, Http, Reply};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// What devices call the server, whichever port it has now. Nothing is ever sent to this name.
pub const SITE: &str = "http://pegstar.invalid/";

#[derive(Clone)]
pub struct Wire(Arc<Mutex<Ends>>);

struct Ends {
    server: Option<String>,
    /// With this, requests are lost, repeated and delayed by lot.
    mischief: Option<Xoshiro256PlusPlus>,
    /// Each order that the server has answered with success, whether or not the answer got through.
    acknowledged: Vec<Call>,
    /// Every poll that has been sent.
    polls: Vec<Call>,
    /// Whether answers vanish without a sign, as when a phone changes network.
    is_deaf: bool,
}

#[derive(Default)]
struct Fate {
    delay: Duration,
    request_lost: bool,
    answer_lost: bool,
    repeated_after: Option<Duration>,
}

/// A client that takes any status for an answer. A busy machine must not be taken for a lost request.
pub fn agent() -> ureq::Agent {
    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
    config.timeout_global(Some(Duration::from_secs(120))).build().into()
}

pub fn fetch(call: &Call) -> Reply {
    let mut request = http::Request::builder().method(if call.body.is_some() { "POST" } else { "GET" }).uri(&call.url);
    if let Some(token) = &call.token {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    let request = request.body(call.body.clone().unwrap_or_default()).map_err(|error| error.to_string())?;
    let mut response = agent().run(request).map_err(|error| error.to_string())?;
    Ok((response.status().as_u16(), response.body_mut().read_to_vec().map_err(|error| error.to_string())?))
}

impl Wire {
    pub fn to(server: &str) -> Self {
        Self(Arc::new(Mutex::new(Ends {
            server: Some(server.into()),
            mischief: None,
            acknowledged: Vec::new(),
            polls: Vec::new(),
            is_deaf: false,
        })))
    }

    pub fn unreliable(self, seed: u64) -> Self {
        self.0.lock().unwrap().mischief = Some(Xoshiro256PlusPlus::seed_from_u64(seed));
        self
    }

    pub fn cut(&self) {
        self.0.lock().unwrap().server = None;
    }

    pub fn connect(&self, server: &str) {
        self.0.lock().unwrap().server = Some(server.into());
    }

    /// Loses and delays nothing from now on.
    pub fn steady(&self) {
        self.0.lock().unwrap().mischief = None;
    }

    pub fn set_deaf(&self, is_deaf: bool) {
        self.0.lock().unwrap().is_deaf = is_deaf;
    }

    pub fn polls(&self) -> Vec<Call> {
        self.0.lock().unwrap().polls.clone()
    }

    pub fn acknowledged(&self) -> Vec<Call> {
        self.0.lock().unwrap().acknowledged.clone()
    }

    pub fn acknowledgements(&self) -> usize {
        self.0.lock().unwrap().acknowledged.len()
    }

    fn draw_fate(&self) -> Fate {
        let Some(lot) = &mut self.0.lock().unwrap().mischief else { return Fate::default() };
        Fate {
            delay: Duration::from_millis(if lot.random_bool(0.2) { lot.random_range(0..200) } else { 0 }),
            request_lost: lot.random_bool(0.1),
            answer_lost: lot.random_bool(0.1),
            repeated_after: lot.random_bool(0.2).then(|| Duration::from_millis(lot.random_range(0..500))),
        }
    }

    fn carry(&self, call: &Call) -> Reply {
        let server = self.0.lock().unwrap().server.clone().ok_or("the wire is cut")?;
        let path = call.url.strip_prefix(SITE).ok_or("this wire leads to one server only")?;
        let (status, body) = fetch(&Call { url: format!("{server}/{path}"), ..call.clone() })?;
        let mut ends = self.0.lock().unwrap();
        if call.body.is_some() && !call.is_watch && status < 300 {
            ends.acknowledged.push(call.clone());
        }
        ends.server.as_ref().ok_or("the wire is cut")?;
        Ok((status, body))
    }
}

struct Silence;

impl Awaited for Silence {
    fn take(&self) -> Option<Reply> {
        None
    }
}

impl Http for Wire {
    fn send(&self, call: Call) -> Box<dyn Awaited> {
        let mut ends = self.0.lock().unwrap();
        ends.polls.extend(call.is_watch.then(|| call.clone()));
        if ends.is_deaf {
            return Box::new(Silence);
        }
        drop(ends);
        let (sender, reply) = mpsc::channel();
        let (wire, fate) = (self.clone(), self.draw_fate());
        std::thread::spawn(move || {
            std::thread::sleep(fate.delay);
            if fate.request_lost {
                return;
            }
            let answer = wire.carry(&call);
            let _ = sender.send(if fate.answer_lost { Err("the answer was lost".into()) } else { answer });
            if let Some(delay) = fate.repeated_after.filter(|_| call.body.is_some() && !call.is_watch) {
                std::thread::sleep(delay);
                let _ = wire.carry(&call);
            }
        });
        Box::new(reply)
    }
}
