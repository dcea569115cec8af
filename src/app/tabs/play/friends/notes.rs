//! What the screen says about the others: whose turn, who is there, and what they ask.

use std::time::Duration;

use egui::{RichText, Ui};

use crate::app::services::Services;
use crate::app::tabs::play::Session;
use crate::app::theme::Palette;
use crate::app::widgets::controls;
use crate::core::play::Mover;
use crate::core::record::Record;
use crate::core::rules::{Seat, SeatSet};
use crate::online::{Departure, Follower, Offer, SeatState};
use crate::text::{online, tr, words};

/// What to say in place of whose turn it is, if anything.
pub fn status(session: &Session, services: &Services) -> Option<String> {
    let follower = session.follower(services);
    if follower.is_some_and(Follower::is_gone) {
        return Some(tr!("status-gone"));
    }
    if follower.is_some_and(Follower::is_sending) {
        return Some(tr!("status-sending"));
    }
    if let Some(game) = session.link_game(services).filter(|game| game.is_ready_to_send() && !game.record.is_over()) {
        return Some(if game.has_only_news_to_send() { tr!("status-send-link") } else { tr!("status-send") });
    }
    let record = session.record();
    let seat = record.game.position().to_move();
    let is_theirs = record.next_mover() == Some(Mover::Person) && !session.own_seats().contains(seat);
    is_theirs.then(|| tr!("status-waiting-for", name = words::names(&record.players, seat.into())))
}

fn seat_state<'a>(session: &Session, seat: Seat, services: &'a Services) -> Option<&'a SeatState> {
    session.follower(services)?.state()?.seat(seat)
}

pub fn departure(session: &Session, record: &Record, seat: Seat, services: &Services) -> String {
    let why = seat_state(session, seat, services).and_then(|seat| seat.left).unwrap_or(Departure::Resigned);
    online::departure(why, seat, record, session.you())
}

/// Whether another person of a live game is connected, as far as this device can know.
fn is_connected(session: &Session, seat: Seat, services: &Services) -> Option<bool> {
    let is_known = session.follower(services)?.failure().is_none() && !session.own_seats().contains(seat);
    let state = seat_state(session, seat, services).filter(|seat| seat.computer.is_none() && seat.left.is_none())?;
    is_known.then_some(state.connected)
}

pub fn presence(session: &Session, seat: Seat, services: &Services) -> Option<String> {
    is_connected(session, seat, services).map(|is_there| if is_there { tr!("connected") } else { tr!("away") })
}

/// A seat's clock. While it runs, the screen is kept in step with it.
pub fn clock(session: &Session, seat: Seat, services: &Services) -> Option<String> {
    let follower = session.follower(services)?;
    let left = follower.time_left(seat)?;
    if follower.state()?.clock?.running == Some(seat) && !left.is_zero() {
        services.ctx.request_repaint_after(Duration::from_millis(u64::from(left.subsec_millis()) + 20));
    }
    Some(online::clock(left))
}

pub fn offer<'a>(session: &Session, services: &'a Services) -> Option<&'a Offer> {
    session.follower(services)?.offer()
}

/// The person to move, if they have abandoned the game and this device's person may claim it.
pub fn absentee(session: &Session, services: &Services) -> Option<Seat> {
    let follower = session.follower(services)?;
    let may_claim = seat_state(session, follower.seat()?, services)?.left.is_none() && follower.failure().is_none();
    let to_move = follower.state()?.to_move.filter(|&seat| !follower.seats().contains(seat))?;
    (may_claim && follower.abandoned_in()?.is_zero()).then_some(to_move)
}

/// What needs the person's attention: a lost connection, an offer, or an abandoned game.
pub fn alerts_ui(ui: &mut Ui, session: &Session, services: &Services) {
    let Some(follower) = session.follower(services) else { return };
    let record = session.record();
    let sentence = match (follower.failure(), offer(session, services).zip(follower.seat())) {
        (Some(failure), _) => {
            controls::warning(ui, online::failure(failure));
            return;
        }
        (None, Some((offer, you))) => online::offer(offer, record, you),
        (None, None) => match absentee(session, services) {
            Some(seat) => tr!("live-abandoned", name = words::names(&record.players, seat.into())),
            None if follower.is_own_turn() && follower.abandoned_in() == Some(Duration::ZERO) => tr!("live-overdue"),
            None => return,
        },
    };
    controls::paragraph(ui, RichText::new(sentence).color(Palette::of(ui).accent_ink));
}

/// For the line of small facts under the board.
pub fn facts(session: &Session, services: &Services) -> Vec<String> {
    if session.table().is_none() {
        return vec![tr!("way-link")];
    }
    let players = &session.record().players;
    let mut facts = Vec::from_iter(session.own_seats().is_empty().then(|| tr!("watching")));
    for (is_there, key) in [(true, "who-is-connected"), (false, "who-is-away")] {
        let seats = players.iter().map(|player| player.seat);
        let seats: SeatSet = seats.filter(|&seat| is_connected(session, seat, services) == Some(is_there)).collect();
        facts.extend((!seats.is_empty()).then(|| tr!(key, name = words::names(players, seats))));
    }
    facts
}
