//! What the screen says about the others: whose turn, who is there, and what they ask.

use std::time::Duration;

use egui::{RichText, Ui};

use crate::app::services::{Person, Services};
use crate::app::tabs::play::Session;
use crate::app::theme::Palette;
use crate::app::widgets::controls;
use crate::core::play::Mover;
use crate::core::rules::{Seat, SeatSet};
use crate::online::{Following, Offer, SeatState};
use crate::text::{online, tr, words};

/// What to say in place of whose turn it is, if anything.
pub fn status(session: &Session, person: &Person) -> Option<String> {
    let following = session.following(person);
    if following.is_some_and(Following::is_gone) {
        return Some(tr!("status-gone"));
    }
    if following.is_some_and(Following::is_sending) {
        return Some(tr!("status-sending"));
    }
    if let Some(why) = following.and_then(|following| following.state()?.called_off) {
        return Some(online::called_off(why));
    }
    if let Some(game) =
        session.link_game(&person.store).filter(|game| game.is_ready_to_send() && !game.record.is_over())
    {
        return Some(if game.has_only_news_to_send() { tr!("status-send-link") } else { tr!("status-send") });
    }
    let record = session.record();
    let seat = record.game.position().to_move();
    let is_theirs = record.next_mover() == Some(Mover::Person) && !session.own_seats().contains(seat);
    is_theirs.then(|| tr!("status-waiting-for", name = words::names(&record.players, seat.into())))
}

fn seat_state<'a>(session: &Session, seat: Seat, person: &'a Person) -> Option<&'a SeatState> {
    session.following(person)?.state()?.seat(seat)
}

/// Whether another person of a live game is connected, as far as this device can know.
fn is_connected(session: &Session, seat: Seat, person: &Person) -> Option<bool> {
    let is_known = session.following(person)?.is_current() && !session.own_seats().contains(seat);
    let state = seat_state(session, seat, person).filter(|seat| seat.computer.is_none() && seat.left.is_none())?;
    is_known.then_some(state.connected)
}

pub fn presence(session: &Session, seat: Seat, person: &Person) -> Option<String> {
    is_connected(session, seat, person).map(|is_there| if is_there { tr!("connected") } else { tr!("away") })
}

/// A seat's clock. While it runs, the screen is kept in step with it.
pub fn clock(session: &Session, seat: Seat, services: &Services) -> Option<String> {
    let following = session.following(&services.person)?;
    let left = following.time_left(seat)?;
    if following.state()?.clock?.running == Some(seat) && following.is_current() && !left.is_zero() {
        services.device.ctx.request_repaint_after(Duration::from_millis(u64::from(left.subsec_millis()) + 20));
    }
    Some(online::clock(left))
}

pub fn offer<'a>(session: &Session, person: &'a Person) -> Option<&'a Offer> {
    session.following(person)?.offer()
}

/// The person to move, if they have abandoned the game and this device's person may claim it.
pub fn absentee(session: &Session, person: &Person) -> Option<Seat> {
    let following = session.following(person)?;
    let may_claim = seat_state(session, following.seat()?, person)?.left.is_none() && following.is_current();
    let to_move = following.state()?.to_move.filter(|&seat| !following.seats().contains(seat))?;
    (may_claim && following.abandoned_in()?.is_zero()).then_some(to_move)
}

/// What needs the person's attention: a lost connection, an offer, or an abandoned game.
pub fn alerts_ui(ui: &mut Ui, session: &Session, person: &Person) {
    let Some(following) = session.following(person) else { return };
    let record = session.record();
    let sentence = match (following.failure(), offer(session, person).zip(following.seat())) {
        (Some(failure), _) => {
            controls::warning(ui, online::failure(failure));
            return;
        }
        (None, Some((offer, you))) => online::offer(offer, record, you),
        (None, None) => match absentee(session, person) {
            Some(seat) => tr!("live-abandoned", name = words::names(&record.players, seat.into())),
            None if following.is_own_turn() && following.abandoned_in() == Some(Duration::ZERO) => tr!("live-overdue"),
            None => return,
        },
    };
    controls::paragraph(ui, RichText::new(sentence).color(Palette::of(ui).accent_ink));
}

/// For the line of small facts under the board.
pub fn facts(session: &Session, person: &Person) -> Vec<String> {
    if session.table().is_none() {
        return vec![tr!("way-link")];
    }
    let players = &session.record().players;
    let mut facts = Vec::from_iter(session.own_seats().is_empty().then(|| tr!("watching")));
    for (is_there, key) in [(true, "who-is-connected"), (false, "who-is-away")] {
        let seats = players.iter().map(|player| player.seat);
        let seats: SeatSet = seats.filter(|&seat| is_connected(session, seat, person) == Some(is_there)).collect();
        facts.extend((!seats.is_empty()).then(|| tr!(key, name = words::names(players, seats))));
    }
    facts
}
