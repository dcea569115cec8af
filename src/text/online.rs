//! What is said about games with people who are elsewhere.

use std::time::Duration;

use super::{tr, words};
use crate::core::record::Record;
use crate::core::rules::Seat;
use crate::online::api::{ErrorCode, Refusal};
use crate::online::{CalledOff, Departure, Failure, LinkGame, Offer, Proposal};

pub fn refusal(refusal: &Refusal) -> String {
    match refusal.error {
        ErrorCode::NotFound => tr!("live-gone"),
        ErrorCode::NoFreeSeat => tr!("live-full"),
        ErrorCode::Unauthorized => tr!("live-no-seat"),
        ErrorCode::WrongPly | ErrorCode::NotYourTurn | ErrorCode::NotUnderWay | ErrorCode::NotNow => {
            tr!("live-too-late")
        }
        ErrorCode::TooManyGames => tr!("live-too-many-games"),
        ErrorCode::TooManyRequests | ErrorCode::Unavailable | ErrorCode::TooSlow => tr!("live-busy"),
        _ => tr!("live-refused", reason = refusal.message.as_str()),
    }
}

pub fn failure(failure: &Failure) -> String {
    match failure {
        Failure::Unreachable => tr!("live-unreachable"),
        Failure::Stranger => tr!("live-stranger"),
        Failure::Gone => tr!("live-gone"),
        Failure::Refused(reason) => refusal(reason),
    }
}

/// An offer, as it is put to the person in `you`.
pub fn offer(offer: &Offer, record: &Record, you: Seat) -> String {
    let name = words::names(&record.players, offer.by.into());
    let others = words::names(&record.players, offer.waiting_for.iter().copied().collect());
    match offer.kind {
        _ if !offer.waiting_for.contains(&you) => tr!("offer-waiting", name = others),
        Proposal::TakeBack => tr!("offer-take-back", name = name),
        Proposal::Rematch => tr!("offer-rematch", name = name),
    }
}

/// Why the player in `seat` has gone, as it is put to the person in `you`.
pub fn departure(seat: Seat, record: &Record, you: Option<Seat>) -> String {
    let key = match record.departure(seat) {
        Some(Departure::OutOfTime) => "ended-out-of-time",
        Some(Departure::Abandoned) => "ended-abandoned",
        Some(Departure::Replaced) => "ended-replaced",
        Some(Departure::Resigned) | None => "ended-resigned",
    };
    let seats = record.seats_with(seat);
    if you.is_some_and(|you| seats.contains(you)) {
        return tr!(format!("{key}-you"));
    }
    tr!(key, name = words::names(&record.players, seats))
}

pub fn called_off(why: CalledOff) -> String {
    match why {
        CalledOff::Aborted => tr!("status-aborted"),
        CalledOff::TooLong => tr!("status-too-long"),
    }
}

/// The name of the button that sends a game by link.
pub fn sending(game: &LinkGame) -> String {
    match game.record.is_over() {
        true => tr!("send-result"),
        false if game.has_only_news_to_send() => tr!("send-link"),
        false => tr!("send-move"),
    }
}

/// Minutes and seconds, rounded up so that 0:00 means no time at all.
pub fn clock(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
