//! The HTTP interface.

mod envelope;
mod games;
mod site;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::{Method, header};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use tower_http::cors::{Any, CorsLayer};

use super::hall::Hall;
use super::limits::Limits;
use crate::online::api::{ErrorCode, Health, Refusal};

#[derive(Clone)]
struct Server {
    hall: Arc<Hall>,
    limits: Arc<Limits>,
}

pub fn router(hall: Arc<Hall>) -> Router {
    let server = Server { limits: Arc::new(Limits::new(&hall.options)), hall };
    // Tokens travel in a header and never in a cookie, so a page from elsewhere gains nothing by asking.
    let any_page = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(3600));
    let api = Router::new()
        .route("/v1/health", get(health))
        .route("/v1/watch", post(watch::watch))
        .route("/v1/games", post(games::create))
        .route("/v1/games/{id}", get(games::show))
        .route("/v1/games/{id}/seats", post(games::join))
        .route("/v1/games/{id}/moves", post(games::play))
        .route("/v1/games/{id}/actions", post(games::act))
        .fallback(async || Refusal::new(ErrorCode::NotFound, "there is no such route"))
        .method_not_allowed_fallback(async || Refusal::new(ErrorCode::WrongMethod, "this route takes another method"))
        .layer(middleware::from_fn_with_state(server.clone(), envelope::admit))
        .layer(any_page)
        .with_state(server.clone());
    site::router(&server.hall.options).nest("/api", api)
}

async fn health(State(server): State<Server>) -> Result<Json<Health>, Refusal> {
    server.hall.note_the_time().await?;
    Ok(Json(Health { pegstar: env!("CARGO_PKG_VERSION").into() }))
}
