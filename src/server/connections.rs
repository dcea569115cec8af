//! Accepting connections, and closing those that ask nothing or stop reading.

use std::sync::Arc;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;

use super::hall::Hall;
use super::limits::{Client, Tally};

/// Serves until the hall stops and the requests under way are answered. `axum::serve` would keep a silent connection
/// for ever.
pub async fn serve(mut listener: TcpListener, router: Router, hall: Arc<Hall>) {
    let options = &hall.options;
    // Behind a proxy, every connection comes from its address.
    let most_each = if options.behind_proxy { usize::MAX } else { options.max_connections };
    let tally = Tally::new("connections", most_each, options.max_total_connections);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(options.max_idle);
    let shutdown = GracefulShutdown::new();
    loop {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = hall.stopping() => break,
        };
        let Ok(place) = tally.admit(Client::at(peer.ip())) else {
            tracing::debug!(client = %peer.ip(), "too many connections");
            continue;
        };
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(options.max_idle));
        let routes = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let connection = shutdown.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
        tokio::spawn(async move {
            // A client that goes away or falls silent is no fault of the server's.
            let _ = connection.await;
            drop(place);
        });
    }
    drop(listener);
    shutdown.shutdown().await;
}
