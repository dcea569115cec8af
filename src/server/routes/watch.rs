//! `/api/v1/watch`: one poll for all of a device's games.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::{Extension, Json};
use tokio::task::JoinSet;

use super::Server;
use super::envelope::read_json;
use crate::core::rules::SeatSet;
use crate::online::api::{Bulletin, ErrorCode, MOST_WATCHED, News, POLL_WAIT, Refusal, Watch, Watched};
use crate::server::hall::Hall;
use crate::server::limits::Client;
use crate::server::room::{Room, Visit};
use crate::server::secrets::TokenHash;

/// An entry with every field takes about 180 bytes, and twice that if it is indented.
const LARGEST_BODY: usize = MOST_WATCHED * 400;

struct Entry {
    room: Result<Arc<Room>, Refusal>,
    version: Option<u64>,
    token: Option<TokenHash>,
    connected: Option<SeatSet>,
}

impl Entry {
    async fn look_up(hall: &Arc<Hall>, watched: Watched) -> Self {
        Self {
            room: hall.room(&watched.id).await,
            version: watched.version,
            token: watched.token.as_deref().map(TokenHash::of),
            connected: watched.connected.map(SeatSet::from_iter),
        }
    }

    fn visit(&self) -> Option<Visit<'_>> {
        let room = self.room.as_ref().ok().filter(|_| self.connected.is_some())?;
        Some(room.visit(room.game().seat_of(self.token.as_ref()?)?))
    }

    fn news(&self, hall: &Hall) -> Option<News> {
        let room = match &self.room {
            Ok(room) => room,
            Err(refusal) if refusal.error == ErrorCode::NotFound => return Some(News { state: None, seat: None }),
            // A game that cannot be read has been logged. It is not gone, and must not silence the others.
            Err(_) => return None,
        };
        let (game, connected) = (room.game(), room.connected());
        let is_news = self.version != Some(game.version) || self.connected.is_some_and(|known| known != connected);
        is_news.then(|| News {
            state: Some(game.state(connected, hall.now())),
            seat: self.token.as_ref().and_then(|token| game.seat_of(token)),
        })
    }

    fn next_news(&self) -> Option<impl Future<Output = ()> + use<>> {
        let (room, version, connected) = (self.room.clone().ok()?, self.version, self.connected);
        Some(async move {
            tokio::select! {
                () = room.version_becomes(|latest| version != Some(latest)) => {}
                () = room.presence_becomes(|latest| connected != Some(latest)), if connected.is_some() => {}
            }
        })
    }
}

pub async fn watch(
    State(Server { hall, limits }): State<Server>,
    Extension(client): Extension<Client>,
    request: Request,
) -> Result<Json<Bulletin>, Refusal> {
    let Watch { games, wait_ms } = read_json(request, LARGEST_BODY).await?;
    if games.len() > MOST_WATCHED {
        return Err(Refusal::new(ErrorCode::TooLarge, format!("a watch has at most {MOST_WATCHED} games")));
    }
    let mut entries = Vec::new();
    for watched in games {
        entries.push(Entry::look_up(&hall, watched).await);
    }
    let _visits: Vec<_> = entries.iter().filter_map(Entry::visit).collect();
    let bulletin = || Bulletin { games: entries.iter().map(|entry| entry.news(&hall)).collect() };

    let wait = wait_ms.map_or(POLL_WAIT, Duration::from_millis).min(POLL_WAIT);
    let at_once = bulletin();
    if wait.is_zero() || at_once.games.iter().any(Option::is_some) {
        return Ok(Json(at_once));
    }
    drop(at_once);
    let _poll = limits.polls.admit(client)?;
    let mut waiting: JoinSet<()> = entries.iter().filter_map(Entry::next_news).collect();
    tokio::select! {
        Some(_) = waiting.join_next() => {}
        () = tokio::time::sleep(wait) => {}
        () = hall.stopping() => {}
    }
    Ok(Json(bulletin()))
}
