//! The buttons under a game with people who are elsewhere.

use egui::Ui;

use super::notes;
use crate::app::services::{Request, Services};
use crate::app::tabs::play::Session;
use crate::app::tabs::play::new_game::Choice;
use crate::app::widgets::arming::Arming;
use crate::app::widgets::controls::{self, Tone};
use crate::online::api::Action;
use crate::online::{Follower, Invitation, LinkGame};
use crate::text::{online, tr};

pub fn ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    if session.table().is_some() { live_ui(ui, session, services) } else { by_link_ui(ui, session, services) }
}

fn by_link_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    let Some(game) = session.link_game(services) else { return };
    let (can_undo, is_ready) = (game.undo_point().is_some(), game.is_ready_to_send());
    let is_waiting = !game.unsent && !game.is_own_turn();
    let names = if is_waiting { [tr!("open-reply"), tr!("send-again")] } else { [tr!("undo"), online::sending(game)] };
    let (arming, [other, send]) = (Arming::of(ui.ctx(), &names), &names);
    ui.columns_const(|[first, second]| {
        if arming.button(first, is_waiting || can_undo, other, Tone::Plain) {
            if is_waiting {
                services.clipboard.paste(&tr!("paste-by-hand"));
            } else {
                session.change_link_game(services, LinkGame::undo);
            }
        }
        if arming.button(second, is_waiting || is_ready, send, if is_waiting { Tone::Plain } else { Tone::Primary }) {
            session.send_link(services);
        }
    });
}

#[derive(Clone, Copy)]
enum Press {
    Order(Action),
    StopWaiting,
    Invite,
}

/// A button's message key, and what it does unless it is disabled.
type LiveButton = (&'static str, Option<Press>);

fn live_buttons(session: &Session, follower: &Follower, services: &Services) -> [Option<LiveButton>; 2] {
    let record = session.record();
    let you = follower.seat().filter(|&seat| record.people().contains(seat));
    let when_idle = |press| (!follower.is_sending()).then_some(press);
    let order = |key, action| Some((key, when_idle(Press::Order(action))));
    match follower.offer().zip(you).map(|(offer, you)| offer.waiting_for.contains(&you)) {
        Some(true) => [order("decline", Action::Decline), order("agree", Action::Agree)],
        _ if session.is_abandoned(services) => [None, Some(("stop-waiting", when_idle(Press::StopWaiting)))],
        Some(false) => [order("withdraw", Action::Decline), None],
        None => {
            let can_ask = record.take_back_point(follower.seats()).is_some();
            let take_back = when_idle(Press::Order(Action::TakeBack)).filter(|_| can_ask);
            [you.map(|_| ("take-back", take_back)), Some(("invite-watchers", Some(Press::Invite)))]
        }
    }
}

fn live_ui(ui: &mut Ui, session: &Session, services: &mut Services) {
    let Some(follower) = session.follower(services) else { return };
    if follower.is_gone() {
        return gone_ui(ui, session, services);
    }
    let buttons = live_buttons(session, follower, services);
    let names: Vec<_> = buttons.iter().flatten().map(|(key, _)| tr!(*key)).collect();
    let arming = Arming::of(ui.ctx(), &names);
    let mut pressed = None;
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, button) in columns.iter_mut().zip(buttons) {
            if let Some((key, press)) = button
                && arming.button(ui, press.is_some(), &tr!(key), Tone::Plain)
            {
                pressed = press;
            }
        }
    });
    match pressed {
        Some(Press::Order(action)) => {
            session.order(action, services);
            // With nobody else to ask, a take-back is granted at once and the buttons keep their names.
            Arming::restart(ui.ctx());
        }
        Some(Press::StopWaiting) => services.requests.push(Request::ClaimGame),
        Some(Press::Invite) => services.share(follower.game().place.to_string()),
        None => {}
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
            session.send_link(services);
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
                session.send_link(services);
            }
            return None;
        }
        // It takes the place of the button that sends the result.
        let pressed = Arming::of(ui.ctx(), &[tr!("rematch")]).button(ui, true, &tr!("rematch"), Tone::Plain);
        return pressed.then(|| Choice::StartByLink(Box::new(game.rematch())));
    }
    let follower = session.follower(services)?;
    if let Some(id) = follower.state()?.rematch.clone() {
        let place = Invitation { id, ..follower.game().place.clone() };
        let is_wanted = session.company.as_ref().is_some_and(|company| company.wants_rematch);
        return (controls::button(ui, &tr!("go-to-rematch")) || is_wanted).then_some(Choice::Visit(place));
    }
    let you = follower.persons_seat()?;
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
