//! What every request and answer has in common: limits, bodies, tokens and refusals.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::HttpBody;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, MatchedPath, Path, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;

use super::Server;
use crate::core::rules::Seat;
use crate::online::api::{ErrorCode, Refusal};
use crate::server::game::Game;
use crate::server::hall::no_such_game;
use crate::server::limits::Client;
use crate::server::room::Room;
use crate::server::secrets::TokenHash;

const BODY_TIME: Duration = Duration::from_secs(10);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.error {
            ErrorCode::Malformed => StatusCode::BAD_REQUEST,
            ErrorCode::Unauthorized => StatusCode::UNAUTHORIZED,
            ErrorCode::NotYourTurn | ErrorCode::NotAllowed => StatusCode::FORBIDDEN,
            ErrorCode::NotFound => StatusCode::NOT_FOUND,
            ErrorCode::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            ErrorCode::TooSlow => StatusCode::REQUEST_TIMEOUT,
            ErrorCode::NoFreeSeat | ErrorCode::WrongPly | ErrorCode::NotUnderWay | ErrorCode::NotNow => {
                StatusCode::CONFLICT
            }
            ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::IllegalMove | ErrorCode::IllegalPosition => StatusCode::UNPROCESSABLE_ENTITY,
            ErrorCode::TooManyRequests | ErrorCode::TooManyGames => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::Unavailable | ErrorCode::Other => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(self)).into_response()
    }
}

/// Counts a request against its address, and logs it.
pub async fn admit(
    State(server): State<Server>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let client = Client::of(peer.ip(), request.headers(), server.hall.options.behind_proxy);
    request.extensions_mut().insert(client);
    // The pattern is logged and not the path, since a game's id lets its holder in.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let method = request.method().clone();
    let mut response = match server.limits.count_request(client) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let route = route.as_ref().map_or("unknown", MatchedPath::as_str);
    tracing::debug!(client = %client.0, %method, route, status = response.status().as_u16());
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// A JSON body, whatever its `Content-Type` says.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Server> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, server: &Server) -> Result<Self, Refusal> {
        read_json(request, server.hall.options.max_body).await.map(Self)
    }
}

pub async fn read_json<T: DeserializeOwned>(request: Request, limit: usize) -> Result<T, Refusal> {
    let too_large = || Refusal::new(ErrorCode::TooLarge, format!("a body has at most {limit} bytes"));
    if request.body().size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    let reading = tokio::time::timeout(BODY_TIME, axum::body::to_bytes(request.into_body(), limit));
    let bytes = reading.await.map_err(|_| Refusal::new(ErrorCode::TooSlow, "the body did not arrive in time"))?;
    serde_json::from_slice(&bytes.map_err(|_| too_large())?).map_err(|error| Refusal::new(ErrorCode::Malformed, error))
}

/// The game that the path names.
pub struct InRoom(pub Arc<Room>);

impl FromRequestParts<Server> for InRoom {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self, Refusal> {
        let Path(id) = Path::from_request_parts(parts, server).await.map_err(|_| no_such_game())?;
        server.hall.room(&id).await.map(Self)
    }
}

/// The token in the `Authorization` header, if there is one.
pub struct Bearer(Option<TokenHash>);

impl FromRequestParts<Server> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Server) -> Result<Self, Refusal> {
        let words = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let token = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Self(token.map(|(_, token)| TokenHash::of(token.trim()))))
    }
}

impl Bearer {
    pub fn seat_in(&self, game: &Game) -> Result<Seat, Refusal> {
        let refusal = |message| Refusal::new(ErrorCode::Unauthorized, message);
        let token = self.0.as_ref().ok_or_else(|| refusal("send your token as `Authorization: Bearer TOKEN`"))?;
        game.seat_of(token).ok_or_else(|| refusal("this token holds no seat in this game"))
    }
}
