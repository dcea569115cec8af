//! What is asked about a friend's link before it is taken in.

use super::{Next, show};
use crate::app::services::{Request, Services};
use crate::app::widgets::controls;
use crate::app::widgets::dialog::{Question, Reply};
use crate::core::record::Turn;
use crate::online::{Arrival, LinkGame};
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
    match question.ui(ctx, &tr!("link-differs-title"), &detail, &[((), tr!("link-follow"))]) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => {}
        Some(Reply::Chosen(())) => {
            if let Some(mut game) = services.store.link_game(turn.game) {
                game.follow(&turn.record);
                services.store.save_link_game(game);
                services.requests.push(Request::OpenTurn(turn.game));
            }
        }
    }
    Next::Close
}
