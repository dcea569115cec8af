//! One request to the server, whoever carries it.

use std::marker::PhantomData;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use web_time::Instant;

use super::api::Refusal;

/// How long the server has to answer, beyond the wait of a poll.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Call {
    pub url: String,
    pub token: Option<String>,
    /// JSON. A call that has it is a POST.
    pub body: Option<Vec<u8>>,
    pub timeout: Duration,
    /// Whether the body is a [`Watch`](super::api::Watch), which a browser's tabs may send as one.
    pub is_watch: bool,
}

/// The status and the body, or why there was no answer.
pub type Reply = Result<(u16, Vec<u8>), String>;

pub trait Http {
    fn send(&self, call: Call) -> Box<dyn Awaited>;
}

/// A request on its way. Dropping it calls the request off, where that can be done.
pub trait Awaited {
    /// The reply, once it is there.
    fn take(&self) -> Option<Reply>;
}

impl Awaited for Receiver<Reply> {
    fn take(&self) -> Option<Reply> {
        match self.try_recv() {
            Ok(reply) => Some(reply),
            Err(TryRecvError::Empty) => None,
            Err(lost) => Some(Err(lost.to_string())),
        }
    }
}

impl Call {
    pub fn get(url: String) -> Self {
        Self { url, token: None, body: None, timeout: PATIENCE, is_watch: false }
    }

    pub fn post(url: String, body: &impl Serialize) -> Self {
        Self { body: Some(serde_json::to_vec(body).expect("plain data always has a JSON form")), ..Self::get(url) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// No answer came, or only a proxy's word that the server is down.
    Unreachable,
    /// What answered is no Pegstar server, or not one that this version can talk to.
    Stranger,
    /// The server has no such game.
    Gone,
    Refused(Refusal),
}

/// A request on its way, whose answer will be a `T`.
pub struct Pending<T> {
    reply: Box<dyn Awaited>,
    /// A browser's requests have no time limit of their own.
    deadline: Instant,
    answer: PhantomData<T>,
}

impl<T: DeserializeOwned> Pending<T> {
    pub fn send(http: &dyn Http, call: Call) -> Self {
        Self { deadline: Instant::now() + call.timeout, reply: http.send(call), answer: PhantomData }
    }

    /// How long until it is given up.
    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// The answer, once it is there.
    pub fn take(&self) -> Option<Result<T, Failure>> {
        Some(match self.reply.take() {
            None if Instant::now() < self.deadline => return None,
            Some(Ok((200..300, body))) => serde_json::from_slice(&body).map_err(|_| Failure::Stranger),
            Some(Ok((status, body))) => Err(match serde_json::from_slice(&body) {
                Ok(refusal) => Failure::Refused(refusal),
                Err(_) if status >= 500 => Failure::Unreachable,
                Err(_) => Failure::Stranger,
            }),
            Some(Err(_)) | None => Err(Failure::Unreachable),
        })
    }
}
