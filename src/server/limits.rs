//! What one address may ask of the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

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
        let forwarded = forwarded().filter(|_| behind_proxy).and_then(|entry| forwarded_address(entry.trim()));
        Self::at(forwarded.unwrap_or(peer))
    }

    pub fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// Some proxies add the port, or put brackets around an IPv6 address.
fn forwarded_address(entry: &str) -> Option<IpAddr> {
    let with_port = entry.parse().map(|address: SocketAddr| address.ip());
    with_port.or_else(|_| entry.trim_matches(['[', ']']).parse()).ok()
}

pub struct Limits {
    rate: DefaultKeyedRateLimiter<Client>,
    requests: AtomicUsize,
    pub polls: Arc<Tally>,
}

impl Limits {
    pub fn new(options: &Options) -> Self {
        let rate = options.max_rate;
        Self {
            rate: RateLimiter::keyed(Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS))),
            requests: AtomicUsize::new(0),
            polls: Tally::new("polls", options.max_polls, options.max_total_polls),
        }
    }

    pub fn count_request(&self, client: Client) -> Result<(), Refusal> {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(REQUESTS_BETWEEN_TIDYING) {
            self.rate.retain_recent();
        }
        let refusal = |_| Refusal::new(ErrorCode::TooManyRequests, "too many requests from your address");
        self.rate.check_key(&client).map_err(refusal)
    }
}

/// Things that are held open, counted for each address and in all.
pub struct Tally {
    things: &'static str,
    most_each: usize,
    most_in_all: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    by_client: HashMap<Client, usize>,
    in_all: usize,
}

/// One thing's place in a tally, for as long as it lasts.
pub struct Counted {
    tally: Arc<Tally>,
    client: Client,
}

impl Tally {
    pub fn new(things: &'static str, most_each: usize, most_in_all: usize) -> Arc<Self> {
        Arc::new(Self { things, most_each, most_in_all, counts: Mutex::default() })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().expect("nothing panics while it holds this lock")
    }

    pub fn admit(self: &Arc<Self>, client: Client) -> Result<Counted, Refusal> {
        let refusal =
            |place| Refusal::new(ErrorCode::TooManyRequests, format!("too many {} are open {place}", self.things));
        let mut counts = self.counts();
        if counts.by_client.get(&client).copied().unwrap_or(0) >= self.most_each {
            return Err(refusal("from your address"));
        }
        if counts.in_all >= self.most_in_all {
            return Err(refusal("on this server"));
        }
        counts.in_all += 1;
        *counts.by_client.entry(client).or_default() += 1;
        Ok(Counted { tally: Arc::clone(self), client })
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.tally.counts();
        counts.in_all -= 1;
        if let Some(open) = counts.by_client.remove(&self.client).filter(|&open| open > 1) {
            counts.by_client.insert(self.client, open - 1);
        }
    }
}
