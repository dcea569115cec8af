//! What is asked about a friend's link before it is taken in.

use super::{Next, show};
use crate::app::services::{Person, Request, Services};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::dialog::{self, Reply};
use crate::core::record::Turn;
use crate::core::rules::SeatSet;
use crate::online::api::LONGEST_NAME;
use crate::online::{Arrival, Invitation, LinkGame, ServerAddress};
use crate::text::{tr, words};

pub fn who_ui(ctx: &egui::Context, turn: &Turn, name: &mut String, services: &mut Services) -> Next {
    let players = &turn.record.players;
    let is_unnamed =
        |seats: SeatSet| players.iter().any(|player| seats.contains(player.seat) && player.name.is_empty());
    show(ctx, &tr!("who-are-you"), 380.0, |ui| {
        controls::paragraph(ui, tr!("link-first", name = words::names(players, turn.sender)));
        let readers = LinkGame::readers(turn);
        if readers.iter().copied().any(is_unnamed) {
            controls::text_box(ui, name, &tr!("your-name"), 1, LONGEST_NAME);
        }
        for (index, seats) in readers.into_iter().enumerate() {
            let key = if seats == turn.sender { "i-am-sender" } else { "i-am" };
            let tone = if index == 0 { Tone::Primary } else { Tone::Plain };
            let label = tr!(key, name = words::names(players, seats));
            if !controls::sized_button(ui, ui.available_width(), &label, tone).clicked() {
                continue;
            }
            let mut game = LinkGame::received(turn.clone(), seats);
            if is_unnamed(seats) && !game.record.is_over() {
                services.person.settings.name = name.trim().into();
                game.set_name(name.trim());
            }
            // Another window may have taken the game in while this one asked.
            if services.person.store.link_games.latest(turn.game).is_none() {
                services.person.store.save_link_game(game);
            }
            services.requests.push(Request::OpenTurn(turn.game));
        }
        None
    })
}

pub fn history_ui(ctx: &egui::Context, turn: &Turn, arrival: Arrival, services: &mut Services) -> Next {
    let detail = match arrival {
        Arrival::Differs { plies } => tr!("link-differs", round = turn.record.game.position_at(plies).round()),
        _ => tr!("link-plays-for-you"),
    };
    let Some(own_seats) = services.person.store.link_games.all().get(&turn.game).map(|game| game.seats) else {
        return Next::Close;
    };
    let mut choices = vec![(own_seats, tr!("link-follow"))];
    // Such a link also comes when this device has been given the wrong side.
    let may_be_meant = |&seats: &SeatSet| seats != own_seats && seats != turn.sender && arrival == Arrival::PlaysForYou;
    let others = LinkGame::readers(turn).into_iter().filter(may_be_meant);
    choices.extend(others.map(|seats| (seats, tr!("i-am", name = words::names(&turn.record.players, seats)))));
    match dialog::ask(ctx, &tr!("link-differs-title"), &detail, &choices) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => {}
        Some(Reply::Chosen(seats)) => {
            if let Some(mut game) = services.person.store.link_games.latest(turn.game) {
                game.seats = seats;
                game.follow(&turn.record);
                services.person.store.save_link_game(game);
                services.requests.push(Request::OpenTurn(turn.game));
            }
        }
    }
    Next::Close
}

/// Anybody who has watched a game could write such a link, and the seat's token would go to their address.
pub fn moved_ui(ctx: &egui::Context, old: &ServerAddress, place: &Invitation, person: &mut Person) -> Next {
    let detail = tr!("moved-detail", old = old.to_string(), new = place.server.to_string());
    match dialog::ask(ctx, &tr!("moved-title"), &detail, &[((), tr!("moved-confirm"))]) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => {}
        Some(Reply::Chosen(())) => {
            if let Some(following) = person.live.follower.get_mut(&place.id) {
                following.move_to(place.server.clone());
            }
        }
    }
    Next::Close
}
