//! The count of pegs home.

use crate::core::record::Record;
use crate::core::rules::{Seat, SeatSet};
use crate::text::{tr, words};

/// The pegs that a seat's side has home.
pub fn pegs_home(record: &Record, seat: Seat) -> usize {
    let position = record.game.position();
    position.rules().side(seat).iter().map(|seat| position.home(seat).len()).sum()
}

/// The seat, outside `seat`'s side, with the most pegs home.
pub fn leading_rival(record: &Record, seat: Seat) -> Option<Seat> {
    let position = record.game.position();
    let rivals = (position.seats() - position.rules().side(seat)).iter();
    rivals.max_by_key(|&rival| (position.winners().contains(rival), pegs_home(record, rival)))
}

pub fn score_line(record: &Record, you: Option<Seat>) -> String {
    let Some(you) = you else { return leader_line(record) };
    let home = pegs_home(record, you);
    let pegs = record.game.position().pegs(you).len();
    let Some(rival) = leading_rival(record, you) else {
        return tr!("score-solo", home = home, pegs = pegs, moves = record.game.routes().len());
    };
    let position = record.game.position();
    let best = pegs_home(record, rival);
    if position.rules().pairs {
        tr!("score-teams", home = home, best = best, rivals = position.sides().count() - 1)
    } else {
        tr!("score-home", home = home, pegs = pegs, name = words::names(&record.players, rival.into()), best = best)
    }
}

fn leader_line(record: &Record) -> String {
    let home = |side: SeatSet| side.first().map_or(0, |seat| pegs_home(record, seat));
    match record.game.position().sides().max_by_key(|&side| home(side)).filter(|&side| home(side) > 0) {
        Some(side) => tr!("score-leader", name = words::names(&record.players, side), home = home(side)),
        None => tr!("score-nobody"),
    }
}
