//! On a full board the players can block each other for good. Somebody must then back off.

use super::manners::{fair_destinations, keep_least};
use crate::core::rules::{Hole, HoleSet, Move, NO_BLOCKING_ROUND, Position, Seat};

/// Before this round a crowded centre is usual, and mostly clears by itself.
const FIRST_ROUND: u32 = 20;

/// How many pegs would have to go before one of `seat`'s could get up to its target by advances alone.
/// It is 0 too where no removal would help.
fn pegs_in_the_way(position: &Position, seat: Seat) -> u32 {
    let rules = position.rules();
    let tip = rules.board.tip(seat.opposite());
    let doorstep = rules.target(seat).iter().map(|hole| hole.distance(tip)).max().unwrap_or(0) + 1;
    let mut frontier: Vec<Hole> = position.pegs(seat).iter().filter(|peg| peg.distance(tip) > doorstep).collect();
    let mut reached: HoleSet = frontier.iter().copied().collect();
    let generator = position.generator(seat);
    let is_past = |from: Hole, to: Hole| to.distance(tip) < from.distance(tip);
    for removed in 0.. {
        let mut obstacles = HoleSet::EMPTY;
        while let Some(from) = frontier.pop() {
            if from.distance(tip) <= doorstep {
                return removed;
            }
            let fair = fair_destinations(position, seat, from) - reached;
            // Hops would make it seem enough to move one peg deep in the crowd, which cannot move.
            let open = if removed == 0 { generator.destinations(from) } else { generator.steps(from) };
            for to in (open & fair).iter().filter(|&to| is_past(from, to)) {
                reached = reached.with(to);
                frontier.push(to);
            }
            let neighbours = (position.occupied() & fair).iter().filter(|&peg| peg.distance(from) == 1);
            obstacles = obstacles | neighbours.filter(|&peg| is_past(from, peg)).collect();
        }
        frontier.extend((obstacles - reached).iter());
        reached = reached | obstacles;
        if frontier.is_empty() {
            break;
        }
    }
    0
}

/// If the mover has no way through, keeps the moves that leave the fewest pegs in everybody's way.
pub(super) fn give_way(position: &Position, moves: &mut Vec<Move>) {
    let mover = position.to_move();
    // Two players always leave room to go round.
    if position.seats().len() < 3 || position.round() < FIRST_ROUND || pegs_in_the_way(position, mover) == 0 {
        return;
    }
    let in_all =
        |position: &Position| position.racing().iter().map(|seat| pegs_in_the_way(position, seat)).sum::<u32>();
    let now = in_all(position);
    // A peg that is home stays there.
    let left = |m: Move| if position.home(mover).contains(m.from) { now } else { in_all(&position.play_unchecked(m)) };
    keep_least(moves, left);
    // Good manners can leave no room to back into, and then they serve nobody.
    let is_deadlock = position.racing().iter().all(|seat| pegs_in_the_way(position, seat) > 0);
    if is_deadlock && position.round() >= NO_BLOCKING_ROUND && moves.first().is_some_and(|&best| left(best) >= now) {
        let mut any = position.moves();
        keep_least(&mut any, left);
        if left(any[0]) < now {
            *moves = any;
        }
    }
}
