//! Easy, Normal, Hard and Crazy: short looks ahead over a cost for each hole.

use std::sync::LazyLock;

use rand::{Rng, RngExt};

use super::Level;
use super::gridlock::give_way;
use super::manners::{fair_moves, keep_least};
use super::stragglers::leave_camp_in_time;
use crate::core::rules::{Board, Move, Position, Seat};

/// How one racer differs from another.
#[derive(Clone, Copy)]
struct Taste {
    /// The cost of each half-hole away from the middle, where the hops are.
    centring: i16,
    /// How much the second and third best follow-ups count, in case a rival spoils the best.
    caution: i32,
}

impl Taste {
    const PLAIN: Self = Self { centring: 2, caution: 0 };
    const WARY: Self = Self { centring: 4, caution: 2 };
}

/// For each hole, the steps to every other. Whole rows are worked on at once, which compiles to vector code.
static STEPS: LazyLock<Vec<[u8; 256]>> = LazyLock::new(|| {
    let holes = Board::Standard.holes();
    let mut steps = vec![[0; 256]; 256];
    for from in holes.iter() {
        for to in holes.iter() {
            steps[from.index()][to.index()] = from.distance(to) as u8;
        }
    }
    steps
});

/// `Hole::off_centre` for each seat and hole.
static OFF_CENTRE: LazyLock<[[u8; 256]; 6]> = LazyLock::new(|| {
    let mut table = [[0; 256]; 6];
    for seat in Seat::ALL {
        for hole in Board::Standard.holes().iter() {
            table[seat.index()][hole.index()] = hole.off_centre(seat) as u8;
        }
    }
    table
});

/// What it costs one seat to have a peg in each hole, as the board stands.
struct Costs {
    seat: Seat,
    taste: Taste,
    by_hole: [i16; 256],
}

impl Costs {
    /// The cost of each step from the far tip.
    const STEP: i16 = 32;
    /// What a peg on its way pays for each step from the nearest free hole of its target.
    const STEP_FROM_VACANCY: i16 = 6;
    /// What a peg in its camp pays besides for each step from the far tip.
    const STEP_IN_CAMP: i16 = 8;
    /// A finish is worth more than any move's gain.
    const FINISH: i32 = 100 * Self::STEP as i32;
    /// The weights of a plan's two moves. Of two equal plans, the one with the larger move first leaves less to spoil.
    const FIRST_MOVE_WEIGHT: i32 = 18;
    const FOLLOW_UP_WEIGHT: i32 = 16;
    /// On the same scale, what the next player's gain counts against a plan.
    const ANSWER_WEIGHT: i32 = 4;

    #[inline(always)]
    fn new(position: &Position, seat: Seat, taste: Taste) -> Self {
        let rules = position.rules();
        let target = rules.target(seat);
        let empty = target - position.occupied();
        let vacant = if empty.is_empty() { target - position.pegs(seat) } else { empty };
        let mut to_vacancy = [if vacant.is_empty() { 0 } else { u8::MAX }; 256];
        for vacancy in vacant.iter() {
            for (nearest, &steps) in to_vacancy.iter_mut().zip(&STEPS[vacancy.index()]) {
                *nearest = steps.min(*nearest);
            }
        }

        let to_tip = &STEPS[rules.board.tip(seat.opposite()).index()];
        let off_centre = &OFF_CENTRE[seat.index()];
        // The square makes a step by a rear peg worth more than one by a leader.
        let way_cost = |steps: u8| (Self::STEP + 2 * i16::from(steps)) * i16::from(steps);
        let mut by_hole = [0; 256];
        for (index, cost) in by_hole.iter_mut().enumerate() {
            *cost = way_cost(to_tip[index])
                + Self::STEP_FROM_VACANCY * i16::from(to_vacancy[index])
                + taste.centring * i16::from(off_centre[index]);
        }
        for hole in target.iter() {
            by_hole[hole.index()] = way_cost(to_tip[hole.index()]);
        }
        for hole in rules.camp(seat).iter() {
            let steps = to_tip[hole.index()];
            by_hole[hole.index()] = way_cost(steps) + Self::STEP_IN_CAMP * i16::from(steps);
        }
        Self { seat, taste, by_hole }
    }

    #[inline(always)]
    fn gain(&self, Move { from, to }: Move) -> i32 {
        i32::from(self.by_hole[from.index()] - self.by_hole[to.index()])
    }

    /// What the seat's next turn promises, which is a great deal once it has finished.
    #[inline(always)]
    fn follow_up(&self, position: &Position) -> i32 {
        let mut gains = [0; 3];
        position.generator(self.seat).for_each_peg(
            position.pegs(self.seat),
            #[inline(always)]
            |from, destinations| {
                let mut gain = 0;
                destinations.for_each(|to| gain = self.gain(Move { from, to }).max(gain));
                // The three largest are kept in order.
                for kept in &mut gains {
                    let smaller = gain.min(*kept);
                    *kept = gain.max(*kept);
                    gain = smaller;
                }
            },
        );
        let [best, second, third] = if position.has_finished(self.seat) { [Self::FINISH; 3] } else { gains };
        Self::FOLLOW_UP_WEIGHT * best + self.taste.caution * (2 * (second - best) + third)
    }

    /// Keeps the moves whose gain and `sequel` come to most.
    fn keep_best_plans(&self, moves: &mut Vec<Move>, sequel: impl Fn(Move) -> i32) {
        // A plan that starts by gaining nothing could be put off for ever.
        if moves.iter().any(|&m| self.gain(m) > 0) {
            moves.retain(|&m| self.gain(m) > 0);
        }
        keep_least(moves, |m| -(Self::FIRST_MOVE_WEIGHT * self.gain(m) + sequel(m)));
    }
}

vectorised! {
    fn follow_up_after(costs: &Costs, position: &Position, played: Move) -> i32 {
        costs.follow_up(&position.play_unchecked_inline(played))
    }
}

/// The move of a level below Master, or `None` if the game is over.
pub(super) fn choose(position: &Position, level: Level, rng: &mut impl Rng) -> Option<Move> {
    let seat = position.to_move();
    let mut moves = fair_moves(position);
    leave_camp_in_time(position, level, &mut moves);
    give_way(position, &mut moves);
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
        Level::Hard => costs.keep_best_plans(&mut moves, |m| follow_up_after(&costs, position, m)),
        Level::Crazy => {
            let next = Costs::new(position, position.racing().after(seat), Taste::PLAIN);
            costs.keep_best_plans(&mut moves, |m| after_answer(&position.play_unchecked(m), &costs, &next));
        }
        _ => keep_least(&mut moves, |m| -costs.gain(m)),
    }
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
    let outcome = |answer| follow_up_after(own, position, answer) - Costs::ANSWER_WEIGHT * next.gain(answer);
    answers.into_iter().map(outcome).min().unwrap_or(0)
}
