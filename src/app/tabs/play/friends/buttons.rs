//! The buttons under a game with people who are elsewhere.

use egui::Ui;

use super::notes;
use crate::app::services::{Request, Services};
use crate::app::tabs::play::Session;
use crate::app::tabs::play::new_game::Choice;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::dialog::ARMING_SECONDS;
use crate::core::record::Record;
use crate::online::api::Action;
use crate::online::{Follower, Invitation, LinkGame};
use crate::text::tr;

pub fn ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    if session.table().is_some() { live_ui(ui, session, services) } else { by_link_ui(ui, session, services) }
}

/// The buttons change with what they do, and the second tap of a double tap must not press the new one.
fn is_armed(ui: &Ui, session: &Session, services: &Services) -> bool {
    let wait = session.company.as_ref().map_or(0.0, |company| company.ordered_at + ARMING_SECONDS - services.time());
    if wait > 0.0 {
        ui.ctx().request_repaint_after_secs(wait as f32);
    }
    wait <= 0.0
}

fn send(session: &mut Session, services: &mut Services) {
    let Some(fragment) = session.link_game(services).and_then(|game| game.turn().to_link_fragment()) else { return };
    services.share(services.link_prefix() + &fragment);
    session.change_link_game(services, LinkGame::mark_sent);
    if let Some(company) = &mut session.company {
        company.ordered_at = services.time();
    }
}

fn by_link_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    let Some(game) = session.link_game(services) else { return };
    let (can_undo, is_ready) = (game.undo_point().is_some(), game.is_ready_to_send());
    let is_waiting = !game.unsent && !game.is_own_turn();
    ui.columns_const(|[first, second]| {
        if is_waiting {
            if controls::button(first, &tr!("open-reply")) {
                services.clipboard.paste(&tr!("paste-by-hand"));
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
    let has_moved = record.take_back_point(follower.seats()).is_some();
    let is_armed = is_armed(ui, session, services);
    let is_idle = !follower.is_sending() && is_armed;
    let offer = notes::offer(session, services).zip(follower.seat()).filter(|_| is_playing);
    let must_answer = offer.map(|(offer, you)| offer.waiting_for.contains(&you));
    let is_abandoned = notes::absentee(session, services).is_some();
    let action = ui.columns_const(|[first, second]| {
        let button = |ui: &mut Ui, key: &str, action| controls::button_if(ui, is_idle, &tr!(key)).then_some(action);
        match must_answer {
            Some(true) => button(first, "decline", Action::Decline).or(button(second, "agree", Action::Agree)),
            _ if is_abandoned => {
                if controls::button_if(second, is_idle, &tr!("stop-waiting")) {
                    services.requests.push(Request::ClaimGame);
                }
                None
            }
            Some(false) => button(first, "withdraw", Action::Decline),
            None => {
                if controls::button_if(second, is_armed, &tr!("invite-watchers")) {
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
        let game = services.put_away_live_game(id);
        services.requests.push(Request::Home);
        services.requests.extend(game.map(|game| Request::Review(game.id)));
    }
}

/// Among the results: the last link may not have arrived, and a rematch may be turned down.
pub fn results_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    notes::alerts_ui(ui, session, services);
    let you = session.follower(services).and_then(Follower::persons_seat);
    if let Some((offer, you)) = notes::offer(session, services).zip(you) {
        if controls::button(ui, &if offer.waiting_for.contains(&you) { tr!("decline") } else { tr!("withdraw") }) {
            session.order(Action::Decline, services);
        }
    } else if let Some(game) = session.link_game(services) {
        if game.unsent {
            controls::paragraph(ui, tr!("result-unsent"));
        } else if game.has_ended_here() && controls::button(ui, &tr!("send-again")) {
            send(session, services);
        }
    }
}

/// Whether the others wait for something from the person after the game: its result, or an answer.
pub fn is_asked(session: &Session, services: &Services) -> bool {
    let offer = notes::offer(session, services).zip(session.you());
    offer.is_some_and(|(offer, you)| offer.waiting_for.contains(&you))
        || session.link_game(services).is_some_and(|game| game.unsent)
}

/// The button beside Review, once the game is over.
pub fn after_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) -> Option<Choice> {
    if let Some(game) = session.link_game(services) {
        if game.unsent {
            if controls::primary(ui, &tr!("send-result")) {
                send(session, services);
            }
            return None;
        }
        let mut record = Record::from(*game.record.game.start());
        record.players.clone_from(&game.record.players);
        let pressed = controls::button_if(ui, is_armed(ui, session, services), &tr!("rematch"));
        return pressed.then(|| Choice::StartByLink(Box::new(record), Some(game.seats)));
    }
    let follower = session.follower(services)?;
    let you = follower.persons_seat()?;
    if let Some(id) = follower.state()?.rematch.clone() {
        let place = Invitation { id, ..follower.game().place.clone() };
        let is_wanted = session.company.as_ref().is_some_and(|company| company.wants_rematch);
        return (controls::button(ui, &tr!("go-to-rematch")) || is_wanted).then_some(Choice::Visit(place));
    }
    let (label, enabled) = match notes::offer(session, services) {
        Some(offer) if offer.waiting_for.contains(&you) => (tr!("accept-rematch"), true),
        Some(_) => (tr!("rematch-asked"), false),
        None => (tr!("rematch"), !follower.is_gone()),
    };
    let tone = if is_asked(session, services) { Tone::Primary } else { Tone::Plain };
    let button = |ui: &mut Ui| controls::sized_button(ui, ui.available_width(), &label, tone).clicked();
    if ui.add_enabled_ui(enabled && !follower.is_sending(), button).inner {
        session.order(Action::Rematch, services);
        session.company.as_mut()?.wants_rematch = true;
    }
    None
}
