//! What one address may ask of the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::options::Options;
use crate::online::api::{ErrorCode, Refusal};

const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// Addresses that have gone quiet are forgotten after every so many requests.
const REQUESTS_BETWEEN_TIDYING: usize = 50_000;

/// An IPv4 address, or the first half of an IPv6 one, since a household has all of the second.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(pub IpAddr);

impl Client {
    pub fn of(peer: IpAddr, headers: &HeaderMap, behind_proxy: bool) -> Self {
        // A client can send the header too, so only the entry that the proxy added is believed.
        let forwarded = || headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?.rsplit(',').next();
        let forwarded = forwarded().filter(|_| behind_proxy).and_then(|entry| entry.trim().parse().ok());
        Self(match forwarded.unwrap_or(peer).to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Limits {
    rate: DefaultKeyedRateLimiter<Client>,
    requests: AtomicUsize,
    polls: Mutex<Polls>,
    max_polls: usize,
    max_total_polls: usize,
}

#[derive(Default)]
struct Polls {
    by_client: HashMap<Client, usize>,
    in_all: usize,
}

/// A poll's place within the limits, for as long as it lasts.
pub struct OpenPoll<'a> {
    limits: &'a Limits,
    client: Client,
}

impl Limits {
    pub fn new(options: &Options) -> Self {
        let rate = options.max_rate;
        Self {
            rate: RateLimiter::keyed(Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS))),
            requests: AtomicUsize::new(0),
            polls: Mutex::default(),
            max_polls: options.max_polls,
            max_total_polls: options.max_total_polls,
        }
    }

    pub fn count_request(&self, client: Client) -> Result<(), Refusal> {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(REQUESTS_BETWEEN_TIDYING) {
            self.rate.retain_recent();
        }
        let refusal = |_| Refusal::new(ErrorCode::TooManyRequests, "too many requests from your address");
        self.rate.check_key(&client).map_err(refusal)
    }

    fn polls(&self) -> MutexGuard<'_, Polls> {
        self.polls.lock().expect("nothing panics while it holds this lock")
    }

    pub fn open_poll(&self, client: Client) -> Result<OpenPoll<'_>, Refusal> {
        let mut polls = self.polls();
        if polls.by_client.get(&client).copied().unwrap_or(0) >= self.max_polls {
            return Err(Refusal::new(ErrorCode::TooManyRequests, "too many polls are open from your address"));
        }
        if polls.in_all >= self.max_total_polls {
            return Err(Refusal::new(ErrorCode::TooManyRequests, "the server has no room for another poll"));
        }
        polls.in_all += 1;
        *polls.by_client.entry(client).or_default() += 1;
        Ok(OpenPoll { limits: self, client })
    }
}

impl Drop for OpenPoll<'_> {
    fn drop(&mut self) {
        let mut polls = self.limits.polls();
        polls.in_all -= 1;
        if let Some(open) = polls.by_client.remove(&self.client).filter(|&open| open > 1) {
            polls.by_client.insert(self.client, open - 1);
        }
    }
}
