//! What is asked about a friend's link before it is taken in.

use super::{Next, show};
use crate::app::services::{Request, Services};
use crate::app::widgets::controls;
use crate::app::widgets::dialog::{Question, Reply};
use crate::core::record::Turn;
use crate::online::{Arrival, Invitation, LinkGame, ServerAddress};
use crate::text::{tr, words};

pub fn who_ui(ctx: &egui::Context, turn: &Turn, services: &mut Services) -> Next {
    let players = &turn.record.players;
    show(ctx, &tr!("who-are-you"), 380.0, |ui| {
        controls::paragraph(ui, tr!("who-are-you-note", name = words::names(players, turn.sender)));
        for seats in LinkGame::receivers(turn) {
            if controls::button(ui, &tr!("i-am", name = words::names(players, seats))) {
                // Another window may have taken the game in while this one asked.
                if services.store.link_game(turn.game).is_none() {
                    services.store.save_link_game(LinkGame::received(turn.clone(), seats));
                }
                services.requests.push(Request::OpenTurn(turn.game));
            }
        }
        None
    })
}

pub fn history_ui(
    ctx: &egui::Context,
    turn: &Turn,
    arrival: Arrival,
    question: &mut Question,
    services: &mut Services,
) -> Next {
    let detail = match arrival {
        Arrival::Differs { plies } => tr!("link-differs", round = turn.record.game.position_at(plies).round()),
        _ => tr!("link-plays-for-you"),
    };
    let Some(own_seats) = services.store.link_games().get(&turn.game).map(|game| game.seats) else {
        return Next::Close;
    };
    let mut choices = vec![(own_seats, tr!("link-follow"))];
    // Such a link also comes when this device has been given the wrong side.
    let others =
        LinkGame::receivers(turn).into_iter().filter(|&seats| seats != own_seats && arrival == Arrival::PlaysForYou);
    choices.extend(others.map(|seats| (seats, tr!("i-am", name = words::names(&turn.record.players, seats)))));
    match question.ui(ctx, &tr!("link-differs-title"), &detail, &choices) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => {}
        Some(Reply::Chosen(seats)) => {
            if let Some(mut game) = services.store.link_game(turn.game) {
                game.seats = seats;
                game.follow(&turn.record);
                services.store.save_link_game(game);
                services.requests.push(Request::OpenTurn(turn.game));
            }
        }
    }
    Next::Close
}

/// Anybody who has watched a game could write such a link, and the seat's token would go to their address.
pub fn moved_ui(
    ctx: &egui::Context,
    old: &ServerAddress,
    place: &Invitation,
    question: &mut Question,
    services: &mut Services,
) -> Next {
    let detail = tr!("moved-detail", old = old.to_string(), new = place.server.to_string());
    match question.ui(ctx, &tr!("moved-title"), &detail, &[((), tr!("moved-confirm"))]) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => {}
        Some(Reply::Chosen(())) => {
            if let Some(follower) = services.live.followers.get_mut(&place.id) {
                follower.move_to(place.server.clone());
            }
        }
    }
    Next::Close
}
