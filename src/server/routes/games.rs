//! The routes under `/api/v1/games`.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;

use super::Server;
use super::envelope::{Bearer, Body, InRoom};
use crate::core::rules::SeatSet;
use crate::online::State as GameState;
use crate::online::api::{ErrorCode, Join, NewAction, NewGame, NewMove, POLL_WAIT, Refusal, Ticket};
use crate::server::game::{Game, Now};
use crate::server::limits::Client;
use crate::server::secrets::{Key, TokenHash};

type Seated = Result<(StatusCode, Json<Ticket>), Refusal>;
type Shown = Result<Json<GameState>, Refusal>;

pub async fn create(
    State(server): State<Server>,
    Extension(client): Extension<Client>,
    Body(plan): Body<NewGame>,
) -> Seated {
    Ok((StatusCode::CREATED, Json(server.hall.create(client, plan).await?)))
}

pub async fn join(State(server): State<Server>, InRoom(room): InRoom, Body(join): Body<Join>) -> Seated {
    let id = room.game().id.clone();
    let token = Key::or_random(join.key)?.token(&id);
    let hash = TokenHash::of(&token);
    let seat = server.hall.change(&room, move |game, now| game.join(&hash, &join.name, now.time)).await?;
    Ok((StatusCode::CREATED, Json(Ticket { id, seat, token })))
}

pub async fn play(
    State(server): State<Server>,
    InRoom(room): InRoom,
    bearer: Bearer,
    Body(played): Body<NewMove>,
) -> Shown {
    let play = move |game: &mut Game, now: Now| game.play(bearer.seat_in(game)?, &played, now.time);
    server.hall.change(&room, play).await?;
    Ok(Json(server.hall.state(&room)))
}

pub async fn act(
    State(server): State<Server>,
    InRoom(room): InRoom,
    bearer: Bearer,
    Body(action): Body<NewAction>,
) -> Shown {
    server.hall.change(&room, move |game, now| game.act(bearer.seat_in(game)?, action, now)).await?;
    Ok(Json(server.hall.state(&room)))
}

/// What the client knows already.
#[derive(Deserialize)]
pub struct Known {
    /// Signed, so that a script may begin with -1.
    after: Option<i64>,
    /// The numbers of the connected seats, run together.
    connected: Option<String>,
}

pub async fn show(
    State(server): State<Server>,
    Extension(client): Extension<Client>,
    InRoom(room): InRoom,
    bearer: Bearer,
    known: Result<Query<Known>, QueryRejection>,
) -> Shown {
    let Query(known) = known.map_err(|rejection| Refusal::new(ErrorCode::Malformed, rejection.body_text()))?;
    let _visit = bearer.seat_in(&room.game()).ok().map(|seat| room.visit(seat));
    let after = known.after.and_then(|after| u64::try_from(after).ok());
    if let Some(after) = after.filter(|&after| room.game().version <= after) {
        let _poll = server.limits.polls.admit(client)?;
        let numbers = |seats: SeatSet| seats.iter().map(|seat| seat.to_string()).collect::<String>();
        let is_news = |seats| known.connected != Some(numbers(seats));
        tokio::select! {
            () = room.version_becomes(|version| version > after) => {}
            () = room.presence_becomes(is_news), if known.connected.is_some() => {}
            () = tokio::time::sleep(POLL_WAIT) => {}
            () = server.hall.stopping() => {}
        }
    }
    Ok(Json(server.hall.state(&room)))
}
