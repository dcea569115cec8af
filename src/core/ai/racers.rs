//! Easy, Normal, Hard and Crazy: short looks ahead over a cost for each hole.

use rand::{Rng, RngExt};

use super::Level;
use super::manners::{fair_moves, keep_least};
use super::stragglers::leave_camp_in_time;
use crate::core::rules::{Hole, Move, Position, Seat};

/// How one racer differs from another.
#[derive(Clone, Copy)]
struct Taste {
    /// The cost of each half-hole away from the middle, where the hops are.
    centring: i32,
    /// How much the second and third best follow-ups count, in case a rival spoils the best.
    caution: i32,
}

impl Taste {
    const PLAIN: Self = Self { centring: 2, caution: 0 };
    const WARY: Self = Self { centring: 4, caution: 2 };
}

/// What it costs one seat to have a peg in each hole, as the board stands.
struct Costs {
    seat: Seat,
    taste: Taste,
    by_hole: [i32; 256],
}

impl Costs {
    const STEP: i32 = 32;

    fn new(position: &Position, seat: Seat, taste: Taste) -> Self {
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
                by_hole[hole.index()] += 6 * to_vacancy + taste.centring * off_centre(hole, seat);
            } else if !target.contains(hole) {
                by_hole[hole.index()] += 8 * steps;
            }
        }
        Self { seat, taste, by_hole }
    }

    fn gain(&self, Move { from, to }: Move) -> i32 {
        self.by_hole[from.index()] - self.by_hole[to.index()]
    }

    /// What the seat's next turn promises, which is a great deal once it has finished. A gain counts about 16 times.
    fn follow_up(&self, position: &Position) -> i32 {
        let (seat, mut gains) = (self.seat, [0; 3]);
        position.generator(seat).for_each_peg(position.pegs(seat), |from, destinations| {
            let mut gain = destinations.iter().map(|to| self.gain(Move { from, to })).fold(0, i32::max);
            for kept in &mut gains {
                (*kept, gain) = (gain.max(*kept), gain.min(*kept));
            }
        });
        let [best, second, third] = if position.has_finished(seat) { [100 * Self::STEP; 3] } else { gains };
        16 * best + self.taste.caution * (2 * (second - best) + third)
    }

    /// Keeps the moves whose gain and `sequel` come to most.
    fn keep_best_plans(&self, position: &Position, moves: &mut Vec<Move>, sequel: impl Fn(&Position) -> i32) {
        // A plan that starts by gaining nothing could be put off for ever.
        if moves.iter().any(|&m| self.gain(m) > 0) {
            moves.retain(|&m| self.gain(m) > 0);
        }
        // Of two equal plans, the one with the larger move first leaves less to be spoilt.
        keep_least(moves, |m| -(18 * self.gain(m) + sequel(&position.play_unchecked(m))));
    }
}

/// Half-holes between a hole and the line from a seat's tip to the opposite one.
pub(super) fn off_centre(hole: Hole, seat: Seat) -> i32 {
    (hole.rows_towards(seat.rotated(1)) - hole.rows_towards(seat.rotated(5))).abs()
}

/// The move of a level below Master, or `None` if the game is over.
pub(super) fn choose(position: &Position, level: Level, rng: &mut impl Rng) -> Option<Move> {
    let seat = position.to_move();
    let mut moves = fair_moves(position);
    leave_camp_in_time(position, level, &mut moves);
    let costs = Costs::new(position, seat, if level == Level::Crazy { Taste::WARY } else { Taste::PLAIN });
    let tip = position.rules().board.tip(seat.opposite());
    let advance = |m: Move| m.from.distance(tip) - m.to.distance(tip);
    match level {
        Level::Easy if moves.iter().any(|&m| advance(m) > 0) => {
            if rng.random_ratio(1, 3) {
                moves.retain(|&m| advance(m) > 0);
            } else {
                keep_least(&mut moves, |m| -advance(m));
            }
        }
        Level::Hard => costs.keep_best_plans(position, &mut moves, |after| costs.follow_up(after)),
        Level::Crazy => {
            let next = Costs::new(position, position.racing().after(seat), Taste::PLAIN);
            costs.keep_best_plans(position, &mut moves, |after| after_answer(after, &costs, &next));
        }
        _ => keep_least(&mut moves, |m| -costs.gain(m)),
    }
    any_of(&moves, rng)
}

/// The move of a stranger who looks two of their own moves ahead, with a taste drawn at random.
pub(super) fn guess(position: &Position, rng: &mut impl Rng) -> Option<Move> {
    let (centring, caution) = (rng.random_range(1..=5), rng.random_range(0..=3));
    let (costs, mut moves) =
        (Costs::new(position, position.to_move(), Taste { centring, caution }), fair_moves(position));
    costs.keep_best_plans(position, &mut moves, |after| costs.follow_up(after));
    any_of(&moves, rng)
}

fn any_of(moves: &[Move], rng: &mut impl Rng) -> Option<Move> {
    (!moves.is_empty()).then(|| moves[rng.random_range(..moves.len())])
}

/// The follow-up less the next player's gain, after the most harmful of that player's best answers.
fn after_answer(position: &Position, own: &Costs, next: &Costs) -> i32 {
    if position.to_move() != next.seat || position.rules().side(own.seat).contains(next.seat) {
        return own.follow_up(position);
    }
    let mut answers = position.moves();
    keep_least(&mut answers, |answer| -next.gain(answer));
    let outcome = |answer| own.follow_up(&position.play_unchecked(answer)) - 4 * next.gain(answer);
    answers.into_iter().map(outcome).min().unwrap_or(0)
}
