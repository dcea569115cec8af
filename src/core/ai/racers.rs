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

    fn new(position: &Position, seat: Seat) -> Self {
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
                by_hole[hole.index()] += 6 * to_vacancy + 2 * off_centre(hole, seat);
            } else if !target.contains(hole) {
                by_hole[hole.index()] += 8 * steps;
            }
        }
        Self { seat, by_hole }
    }

    fn gain(&self, Move { from, to }: Move) -> i32 {
        self.by_hole[from.index()] - self.by_hole[to.index()]
    }

    /// The seat's largest gain if it were to move, which is a great deal once it has finished.
    fn best_gain(&self, position: &Position) -> i32 {
        let (seat, mut best) = (self.seat, 0);
        position.generator(seat).for_each_peg(position.pegs(seat), |from, destinations| {
            best = destinations.iter().map(|to| self.gain(Move { from, to })).fold(best, i32::max);
        });
        if position.has_finished(seat) { 100 * Self::STEP } else { best }
    }
}

/// Half-holes between a hole and the line from a seat's tip to the opposite one.
pub(super) fn off_centre(hole: Hole, seat: Seat) -> i32 {
    (hole.rows_towards(seat.rotated(1)) - hole.rows_towards(seat.rotated(5))).abs()
}

/// The move of a level below Master, or `None` if the game is over.
pub(super) fn choose(position: &Position, level: Level, rng: &mut impl Rng) -> Option<Move> {
    let (seat, mut moves) = (position.to_move(), fair_moves(position));
    let costs = Costs::new(position, seat);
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
            keep_least(&mut moves, |m| -(9 * costs.gain(m) + 8 * costs.best_gain(&position.play_unchecked(m))))
        }
        Level::Crazy => {
            let next = Costs::new(position, position.racing().after(seat));
            keep_least(&mut moves, |m| -(9 * costs.gain(m) + after_answer(&position.play_unchecked(m), &costs, &next)));
        }
        _ => keep_least(&mut moves, |m| -costs.gain(m)),
    }
    (!moves.is_empty()).then(|| moves[rng.random_range(..moves.len())])
}

/// The follow-up's gain less the next player's, after the answer that is best for that player.
fn after_answer(position: &Position, own: &Costs, next: &Costs) -> i32 {
    if position.to_move() != next.seat || position.rules().side(own.seat).contains(next.seat) {
        return 8 * own.best_gain(position);
    }
    let mut answers = position.moves();
    answers.sort_by_key(|&answer| -next.gain(answer));
    // Answers that fall two steps short of the best are not worth a follow-up search.
    let floor = answers.first().map_or(0, |&best| next.gain(best) - 2 * Costs::STEP);
    // With more rivals, holding up one of them matters less.
    let weight = if position.racing().len() == 2 { 2 } else { 1 };
    let answers = answers.into_iter().take_while(|&answer| next.gain(answer) >= floor);
    let outcomes = answers.map(|answer| (own.best_gain(&position.play_unchecked(answer)), next.gain(answer)));
    let strongest = outcomes.min_by_key(|(follow_up, answer)| follow_up - 2 * answer);
    strongest.map_or(0, |(follow_up, answer)| 8 * follow_up - weight * answer)
}
