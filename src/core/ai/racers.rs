//! Easy, Normal, Hard and Crazy: short looks ahead over a cost for each hole.

use rand::{Rng, RngExt};

use super::Level;
use super::manners::{fair_moves, keep_least};
use crate::core::rules::{Hole, Move, Position, Seat};

/// What it costs one seat to have a peg in each hole, as the board stands.
struct Costs {
    seat: Seat,
    by_hole: [i32; 256],
}

impl Costs {
    const STEP: i32 = 32;

    fn new(position: &Position, seat: Seat, level: Level) -> Self {
        // Crazy cares more for the middle of the board, where the hops are.
        let centring = if level == Level::Crazy { 4 } else { 2 };
        let rules = position.rules();
        let (target, tip) = (rules.target(seat), rules.board.tip(seat.opposite()));
        let empty = target - position.occupied();
        let vacant = if empty.is_empty() { target - position.pegs(seat) } else { empty };
        let mut by_hole = [0; 256];
        for hole in rules.board.holes().iter() {
            let steps = hole.distance(tip);
            // The square makes a step by a rear peg worth more than one by a leader.
            by_hole[hole.index()] = Self::STEP * steps + 2 * steps * steps;
            if !target.contains(hole) && !rules.camp(seat).contains(hole) {
                let to_vacancy = vacant.iter().map(|place| hole.distance(place)).min().unwrap_or(0);
                by_hole[hole.index()] += 6 * to_vacancy + centring * off_centre(hole, seat);
            } else if !target.contains(hole) {
                by_hole[hole.index()] += 8 * steps;
            }
        }
        Self { seat, by_hole }
    }

    fn gain(&self, Move { from, to }: Move) -> i32 {
        self.by_hole[from.index()] - self.by_hole[to.index()]
    }

    /// The gains of the seat's best pegs if it were to move, largest first. They are huge once it has finished.
    fn best_gains<const PEGS: usize>(&self, position: &Position) -> [i32; PEGS] {
        let (seat, mut best) = (self.seat, [0; PEGS]);
        position.generator(seat).for_each_peg(position.pegs(seat), |from, destinations| {
            let mut gain = destinations.iter().map(|to| self.gain(Move { from, to })).fold(0, i32::max);
            for kept in &mut best {
                (*kept, gain) = (gain.max(*kept), gain.min(*kept));
            }
        });
        if position.has_finished(seat) { [100 * Self::STEP; PEGS] } else { best }
    }

    /// What the next turn promises. Rivals may spoil the best follow-up, so two others count too.
    fn follow_up(&self, position: &Position) -> i32 {
        let [best, second, third] = self.best_gains(position);
        6 * best + 2 * second + third
    }
}

/// Half-holes between a hole and the line from a seat's tip to the opposite one.
pub(super) fn off_centre(hole: Hole, seat: Seat) -> i32 {
    (hole.rows_towards(seat.rotated(1)) - hole.rows_towards(seat.rotated(5))).abs()
}

/// The move of a level below Master, or `None` if the game is over.
pub(super) fn choose(position: &Position, level: Level, rng: &mut impl Rng) -> Option<Move> {
    let (seat, mut moves) = (position.to_move(), fair_moves(position));
    let costs = Costs::new(position, seat, level);
    let tip = position.rules().board.tip(seat.opposite());
    let advance = |m: Move| m.from.distance(tip) - m.to.distance(tip);
    // A plan that starts by gaining nothing could be put off for ever.
    let can_gain = moves.iter().any(|&m| costs.gain(m) > 0);
    if can_gain && level != Level::Easy {
        moves.retain(|&m| costs.gain(m) > 0);
    }
    match level {
        Level::Easy if moves.iter().any(|&m| advance(m) > 0) => {
            if rng.random_ratio(1, 3) {
                moves.retain(|&m| advance(m) > 0);
            } else {
                keep_least(&mut moves, |m| -advance(m));
            }
        }
        // Of two equal pairs, the one with the larger move first leaves less to be spoilt.
        Level::Hard => {
            keep_least(&mut moves, |m| -(9 * costs.gain(m) + 8 * costs.best_gains::<1>(&position.play_unchecked(m))[0]))
        }
        Level::Crazy => {
            let next = Costs::new(position, position.racing().after(seat), Level::Normal);
            keep_least(&mut moves, |m| -(9 * costs.gain(m) + after_answer(&position.play_unchecked(m), &costs, &next)));
        }
        _ => keep_least(&mut moves, |m| -costs.gain(m)),
    }
    (!moves.is_empty()).then(|| moves[rng.random_range(..moves.len())])
}

/// The follow-up less the next player's gain, after the most harmful of that player's best answers.
fn after_answer(position: &Position, own: &Costs, next: &Costs) -> i32 {
    if position.to_move() != next.seat || position.rules().side(own.seat).contains(next.seat) {
        return own.follow_up(position);
    }
    let mut answers = position.moves();
    keep_least(&mut answers, |answer| -next.gain(answer));
    let outcome = |answer| own.follow_up(&position.play_unchecked(answer)) - 2 * next.gain(answer);
    answers.into_iter().map(outcome).min().unwrap_or(0)
}
