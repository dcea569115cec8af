//! The web app's files.

use std::io;
use std::path::{Component, Path, PathBuf};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;

use crate::server::options::Options;

const NO_SITE: &str = "This is a Pegstar server with no web app. Paste your invitation into Pegstar to play.\n";

#[derive(Clone)]
struct Folders {
    site: PathBuf,
    data: PathBuf,
}

pub fn router(options: &Options) -> Router {
    let files = match &options.site {
        Some(site) => {
            let folders = Folders { site: site.clone(), data: options.data.clone() };
            let files = Router::new().fallback_service(ServeDir::new(site).precompressed_gzip());
            files.layer(middleware::from_fn_with_state(folders, only_public))
        }
        None => Router::new().route("/", get(NO_SITE)),
    };
    files.layer(middleware::from_fn(say_how_long_to_keep))
}

/// A build's folder is named after its contents. A browser must ask again for the rest, or it would keep an old build.
async fn say_how_long_to_keep(request: Request, next: Next) -> Response {
    let is_in_a_build = request.uri().path().strip_prefix("/build-").is_some_and(|rest| rest.contains('/'));
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let keep = if is_in_a_build && is_found { "public, max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(keep));
    response
}

async fn only_public(State(folders): State<Folders>, request: Request, next: Next) -> Response {
    let path = percent_decode_str(request.uri().path()).decode_utf8_lossy().trim_start_matches('/').to_owned();
    match tokio::task::spawn_blocking(move || folders.is_public(path.as_ref())).await {
        Ok(Ok(true)) => next.run(request).await,
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

impl Folders {
    /// It judges the file that the path leads to as well, which links, letter case and short names cannot disguise.
    fn is_public(&self, path: &Path) -> io::Result<bool> {
        if path.components().any(|part| !matches!(part, Component::Normal(_))) || is_hidden(path) {
            return Ok(false);
        }
        let (site, data) = (self.site.canonicalize()?, self.data.canonicalize()?);
        let file = site.join(path).canonicalize()?;
        Ok(match file.strip_prefix(&site) {
            Ok(within) => !is_hidden(within) && (site.starts_with(&data) || !file.starts_with(&data)),
            Err(_) => !file.starts_with(&data),
        })
    }
}

fn is_hidden(path: &Path) -> bool {
    path.iter().any(|name| name.as_encoded_bytes().starts_with(b".") && name != ".well-known")
}
