//! A connection that is kept open, as a browser's is.

use axum::body::Body;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;

pub struct Connection(SendRequest<Body>);

impl Connection {
    pub async fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address.trim_start_matches("http://")).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (sender, connection) = handshake(TokioIo::new(stream)).await.unwrap();
        tokio::spawn(connection);
        Self(sender)
    }

    /// A call with a body is a POST. Any refusal stops the benchmark.
    pub async fn call<T: DeserializeOwned>(
        &mut self,
        path: &str,
        token: Option<&str>,
        body: Option<serde_json::Value>,
    ) -> T {
        let method = if body.is_some() { "POST" } else { "GET" };
        let mut request =
            hyper::Request::builder().method(method).uri(format!("/api/v1/{path}")).header("Host", "localhost");
        if let Some(token) = token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let request = request.body(body.map(|body| Body::from(body.to_string())).unwrap_or_default()).unwrap();
        self.0.ready().await.unwrap();
        let (head, body) = self.0.send_request(request).await.unwrap().into_parts();
        let bytes = axum::body::to_bytes(Body::new(body), usize::MAX).await.unwrap();
        assert!(head.status.is_success(), "{path}: {bytes:?}");
        serde_json::from_slice(&bytes).unwrap()
    }
}
