//! Requests to a game server, each on a thread of its own.

use std::sync::{Arc, mpsc};
use std::time::Instant;

use http::{Request, Response, StatusCode, Uri, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

use crate::online::{Awaited, Call, Http};

const MOST_REDIRECTS: usize = 5;

/// Its answers wake the app.
pub struct Network {
    agent: Agent,
    ctx: egui::Context,
}

impl Network {
    pub fn new(ctx: egui::Context) -> Self {
        #[expect(
            deprecated,
            reason = "it lacks post-quantum key exchange, but the provider that has it takes minutes to build"
        )]
        let provider = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(provider));
        // ureq's own redirects would turn a POST into a GET.
        let config = Agent::config_builder().tls_config(tls.build()).http_status_as_error(false).max_redirects(0);
        Self { agent: config.build().into(), ctx }
    }
}

impl Http for Network {
    fn send(&self, call: Call) -> Box<dyn Awaited> {
        let (sender, reply) = mpsc::channel();
        let (agent, ctx) = (self.agent.clone(), self.ctx.clone());
        std::thread::spawn(move || {
            let _ = sender.send(fetch(&agent, call).map_err(|error| error.to_string()));
            ctx.request_repaint();
        });
        Box::new(reply)
    }
}

fn fetch(agent: &Agent, mut call: Call) -> Result<(u16, Vec<u8>), ureq::Error> {
    let deadline = Instant::now() + call.timeout;
    let mut address: Uri = call.url.parse().map_err(http::Error::from)?;
    for _ in 0..=MOST_REDIRECTS {
        let mut request = Request::builder().method(if call.body.is_some() { "POST" } else { "GET" }).uri(&address);
        if let Some(token) = &call.token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let request = agent.configure_request(request.body(call.body.clone().unwrap_or_default())?);
        let time_left = deadline.saturating_duration_since(Instant::now());
        let mut response = agent.run(request.timeout_global(Some(time_left)).build())?;
        let Some(next) = redirect(&address, &response) else {
            return Ok((response.status().as_u16(), response.body_mut().read_to_vec()?));
        };
        call.token.take_if(|_| next.host() != address.host());
        call.body.take_if(|_| response.status() == StatusCode::SEE_OTHER);
        address = next;
    }
    Err(ureq::Error::TooManyRedirects)
}

/// Where an answer says to ask instead. What was encrypted is never sent on in the clear.
fn redirect(from: &Uri, response: &Response<Body>) -> Option<Uri> {
    let location = response.headers().get(header::LOCATION).filter(|_| response.status().is_redirection())?;
    let mut parts = Uri::try_from(location.as_bytes()).ok()?.into_parts();
    if parts.scheme.is_none() {
        (parts.scheme, parts.authority) = (from.scheme().cloned(), from.authority().cloned());
    }
    Uri::from_parts(parts).ok().filter(|next| next.scheme_str() == Some("https") || from.scheme_str() == Some("http"))
}
