//! The buttons under a game with people who are elsewhere.

use egui::Ui;

use super::notes;
use crate::app::services::{Request, Services};
use crate::app::tabs::play::Session;
use crate::app::tabs::play::new_game::Choice;
use crate::app::widgets::controls;
use crate::app::widgets::dialog::ARMING_SECONDS;
use crate::core::record::Record;
use crate::online::api::Action;
use crate::online::{Follower, Invitation, LinkGame};
use crate::text::tr;

pub fn ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    if session.table().is_some() { live_ui(ui, session, services) } else { by_link_ui(ui, session, services) }
}

fn send(session: &mut Session, services: &mut Services) {
    let Some(fragment) = session.link_game(services).and_then(|game| game.turn().to_link_fragment()) else { return };
    services.share(services.link_prefix() + &fragment);
    session.change_link_game(services, LinkGame::mark_sent);
}

fn by_link_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    let Some(game) = session.link_game(services) else { return };
    let (can_undo, is_ready) = (game.undo_point().is_some(), game.is_ready_to_send());
    let is_waiting = !game.unsent && !game.is_own_turn();
    ui.columns_const(|[first, second]| {
        if is_waiting {
            if controls::button(first, &tr!("open-reply")) {
                services.requests.push(Request::ShowOpen);
            }
            if controls::button(second, &tr!("send-again")) {
                send(session, services);
            }
            return;
        }
        if controls::button_if(first, can_undo, &tr!("undo")) {
            session.change_link_game(services, LinkGame::undo);
        }
        if second.add_enabled_ui(is_ready, |ui| controls::primary(ui, &tr!("send-move"))).inner {
            send(session, services);
        }
    });
}

fn live_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    let Some(follower) = session.follower(services) else { return };
    if follower.is_gone() {
        return gone_ui(ui, session, services);
    }
    let (record, invitation) = (session.record(), follower.game().place.to_string());
    let is_playing = follower.seat().is_some_and(|seat| record.people().contains(seat));
    let earliest = record.leavers.last().map_or(0, |leaver| leaver.ply);
    let has_moved = (earliest..record.game.routes().len()).any(|ply| follower.seats().contains(record.game.mover(ply)));
    // The buttons change with the server's answer, which can come between the taps of a double tap.
    let wait = session.company.as_ref().map_or(0.0, |company| company.ordered_at + ARMING_SECONDS - services.time());
    if wait > 0.0 {
        ui.ctx().request_repaint_after_secs(wait as f32);
    }
    let is_idle = !follower.is_sending() && wait <= 0.0;
    let offer = notes::offer(session, services).zip(follower.seat()).filter(|_| is_playing);
    let is_asked = offer.map(|(offer, you)| offer.waiting_for.contains(&you));
    let is_abandoned = notes::absentee(session, services).is_some();
    let action = ui.columns_const(|[first, second]| {
        let button = |ui: &mut Ui, key: &str, action| controls::button_if(ui, is_idle, &tr!(key)).then_some(action);
        match is_asked {
            Some(true) => button(first, "decline", Action::Decline).or(button(second, "agree", Action::Agree)),
            _ if is_abandoned => {
                button(first, "live-replace", Action::Replace).or(button(second, "live-claim", Action::Claim))
            }
            Some(false) => button(first, "withdraw", Action::Decline),
            None => {
                if controls::button_if(second, wait <= 0.0, &tr!("invite-watchers")) {
                    services.share(invitation);
                }
                let can_ask = is_playing && has_moved && is_idle;
                controls::button_if(first, can_ask, &tr!("take-back")).then_some(Action::TakeBack)
            }
        }
    });
    if let Some(action) = action {
        session.order(action, services);
    }
}

/// The server no longer has the game, so the library takes what this device knows of it.
fn gone_ui(ui: &mut Ui, session: &Session, services: &mut Services) {
    if let Some(id) = session.table().filter(|_| controls::primary(ui, &tr!("live-keep"))) {
        services.live.followers.entry(id.clone()).and_modify(Follower::put_away);
        if let Some(game) = services.file_live_game(id) {
            services.requests.extend([Request::Home, Request::Review(game.id)]);
        }
    }
}

/// The button beside Review, once the game is over.
pub fn after_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) -> Option<Choice> {
    if let Some(game) = session.link_game(services) {
        if game.unsent {
            if controls::primary(ui, &tr!("send-move")) {
                send(session, services);
            }
            return None;
        }
        let mut record = Record::from(*game.record.game.start());
        record.players.clone_from(&game.record.players);
        return controls::button(ui, &tr!("rematch")).then(|| Choice::StartByLink(Box::new(record), Some(game.seats)));
    }
    let follower = session.follower(services)?;
    if let Some(id) = follower.state()?.rematch.clone() {
        let place = Invitation { id, ..follower.game().place.clone() };
        let is_wanted = session.company.as_ref().is_some_and(|company| company.wants_rematch);
        return (controls::button(ui, &tr!("go-to-rematch")) || is_wanted).then_some(Choice::Visit(place));
    }
    let you = follower.seat()?;
    let (label, enabled) = match notes::offer(session, services) {
        Some(offer) if offer.waiting_for.contains(&you) => (tr!("accept-rematch"), true),
        Some(_) => (tr!("rematch-asked"), false),
        None => (tr!("rematch"), !follower.is_gone()),
    };
    if controls::button_if(ui, enabled && !follower.is_sending(), &label) {
        session.order(Action::Rematch, services);
        session.company.as_mut()?.wants_rematch = true;
    }
    None
}
