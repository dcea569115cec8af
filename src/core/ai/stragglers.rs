//! Every level leaves its camp before the no-blocking rule starts, since a peg left there ends the game oddly.

use super::Level;
use super::manners::keep_least;
use crate::core::rules::{Board, Hole, Move, NO_BLOCKING_ROUND, Position, Seat};

/// From the tip of a wide camp.
const MOST_STEPS_OUT: i32 = 5;
/// A step saved now counts for more than one that a rival may yet prevent.
const THIS_MOVE_WEIGHT: i32 = 3;
const NEXT_MOVE_WEIGHT: i32 = 2;
/// In a crowd, pegs that stop just outside wall the rest in. So any row gained counts, and a step out this much more.
const STEP_OUT_WEIGHT: i32 = 4;
/// From this round on, no chain elsewhere is worth a step out.
const URGENT_ROUND: u32 = 18;
const URGENT_STEP_OUT_WEIGHT: i32 = 16;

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
    fn of(level: Level, position: &Position) -> Self {
        match level {
            // Three wide camps take nearly every move to empty.
            Level::Easy | Level::Normal if position.rules().wide && position.seats().len() > 2 => {
                Self { first_round: 4, spare_rounds: 14, threatening_arrivals: 3 }
            }
            // With many players the centre fills early, and bars the way out.
            Level::Easy | Level::Normal if position.seats().len() > 3 && position.rules().board == Board::Standard => {
                Self { first_round: 12, spare_rounds: 18, threatening_arrivals: 3 }
            }
            // These build no ladders, so their pegs mostly walk out. Sooner, and they would jam the centre.
            Level::Easy | Level::Normal => Self { first_round: 16, spare_rounds: 14, threatening_arrivals: 3 },
            Level::Hard | Level::Crazy => Self { first_round: 10, spare_rounds: 10, threatening_arrivals: 3 },
            // Master sees a wall coming, and may have a use for a peg that it keeps back.
            Level::Master => Self { first_round: 16, spare_rounds: 3, threatening_arrivals: usize::MAX },
        }
    }
}

/// The steps that a peg in `hole` needs to get out of `seat`'s camp.
fn steps_out(position: &Position, seat: Seat, hole: Hole) -> i32 {
    let rules = position.rules();
    let first_row_outside = rules.board.point_rows() - i32::from(rules.wide);
    if rules.camp(seat).contains(hole) { hole.rows_towards(seat) - first_row_outside } else { 0 }
}

/// How much a move does to empty the camp, counting the best that it leaves for the next turn.
fn help(position: &Position, played: Move) -> i32 {
    let seat = position.to_move();
    if played.to.rows_towards(seat) > played.from.rows_towards(seat) {
        return 0;
    }
    let step_weight = if position.round() < URGENT_ROUND { STEP_OUT_WEIGHT } else { URGENT_STEP_OUT_WEIGHT };
    let row_weight = i32::from(position.seats().len() > 2);
    let saved = |Move { from, to }: Move| {
        step_weight * (steps_out(position, seat, from) - steps_out(position, seat, to))
            + row_weight * (from.rows_towards(seat) - to.rows_towards(seat))
    };
    let after = position.play_unchecked(played);
    let is_empty = (after.pegs(seat) & after.rules().camp(seat)).is_empty();
    let mut saved_next = if is_empty { step_weight * MOST_STEPS_OUT } else { 0 };
    after.generator(seat).for_each_peg(after.pegs(seat), |from, destinations| {
        for to in destinations.iter() {
            saved_next = saved_next.max(saved(Move { from, to }));
        }
    });
    THIS_MOVE_WEIGHT * saved(played) + NEXT_MOVE_WEIGHT * saved_next
}

/// Keeps the moves that do most to empty the camp, if it might otherwise not be empty in time.
pub(super) fn leave_camp_in_time(position: &Position, level: Level, moves: &mut Vec<Move>) {
    let seat = position.to_move();
    let steps_needed: i32 = position.pegs(seat).iter().map(|peg| steps_out(position, seat, peg)).sum();
    if steps_needed == 0 {
        return;
    }
    let haste = Haste::of(level, position);
    let round = position.round();
    let is_late = round >= haste.first_round && round + steps_needed as u32 + haste.spare_rounds >= NO_BLOCKING_ROUND;
    let is_filling_up = position.home(seat.opposite()).len() >= haste.threatening_arrivals;
    if !is_late && !is_filling_up {
        return;
    }
    // Any way forwards will do for those who can judge the rest themselves.
    let advances = |m: Move| steps_out(position, seat, m.to) < steps_out(position, seat, m.from);
    if level >= Level::Hard && moves.iter().copied().any(advances) {
        moves.retain(|&m| advances(m));
    } else {
        keep_least(moves, |m| -help(position, m));
    }
}
