//! Every level leaves its camp before the no-blocking rule starts, since a peg left there ends the game oddly.

use super::Level;
use super::manners::keep_least;
use crate::core::rules::{Move, NO_BLOCKING_ROUND, Position};

/// When a level starts to put its stragglers first.
struct Haste {
    /// Before this round it plays its own opening: a full camp always looks too slow to empty.
    first_round: u32,
    /// The rounds kept in hand for pegs that find their way out barred.
    spare_rounds: u32,
    /// With so many of the opposite seat's pegs in the camp, the next few could wall a straggler in.
    threatening_arrivals: usize,
}

impl Haste {
    fn of(level: Level) -> Self {
        match level {
            // These build no ladders, so their pegs mostly have to walk out.
            Level::Easy | Level::Normal => Self { first_round: 4, spare_rounds: 12, threatening_arrivals: 2 },
            Level::Hard | Level::Crazy => Self { first_round: 10, spare_rounds: 10, threatening_arrivals: 3 },
            // Master sees a wall coming, and may have a use for a peg that it keeps back.
            Level::Master => Self { first_round: 16, spare_rounds: 3, threatening_arrivals: usize::MAX },
        }
    }
}

/// Keeps the moves that help to empty the camp, if it might otherwise not be empty in time.
pub(super) fn leave_camp_in_time(position: &Position, level: Level, moves: &mut Vec<Move>) {
    let seat = position.to_move();
    let camp = position.rules().camp(seat);
    let front_row = camp.iter().map(|hole| hole.rows_towards(seat)).min().unwrap_or(0);
    let stragglers = position.pegs(seat) & camp;
    let steps_out: i32 = stragglers.iter().map(|peg| peg.rows_towards(seat) - front_row + 1).sum();

    let haste = Haste::of(level);
    let round = position.round();
    let is_late = round >= haste.first_round && round + steps_out as u32 + haste.spare_rounds >= NO_BLOCKING_ROUND;
    let is_filling_up = position.home(seat.opposite()).len() >= haste.threatening_arrivals;
    if !is_late && !is_filling_up {
        return;
    }
    let rows_gained = |m: Move| m.from.rows_towards(seat) - m.to.rows_towards(seat);
    keep_least(moves, |m| !(stragglers.contains(m.from) && rows_gained(m) > 0));
    // A straggler with no way forwards may find one after a step aside.
    let opens_a_way = |m: Move| {
        if !stragglers.contains(m.from) || rows_gained(m) < 0 {
            return false;
        }
        let onward = position.play_unchecked(m).generator(seat).destinations(m.to);
        rows_gained(m) > 0 || onward.iter().any(|to| rows_gained(Move { from: m.to, to }) > 0)
    };
    keep_least(moves, |m| !opens_a_way(m));
}
