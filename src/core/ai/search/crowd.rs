//! Three or more players. The searching side branches; each rival plays what looks best to that rival.
//! A score is always the searching side's.

use super::{Candidates, INFINITE, RootMove, Search, is_finishing, is_near_finish};
use crate::core::ai::analysis::delay;
use crate::core::ai::evaluator::{MAX_PLY, MOVE};
use crate::core::rules::{Move, Position, Seat, SeatSet};

/// What the search expects of rivals when three or more play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableSearch {
    /// Each plays the one move that looks best for themselves.
    #[default]
    Selfish,
    /// Opponent-pruning paranoid search: the next rival plays whichever of their good moves hurts most.
    Paranoid,
}

impl Search<'_> {
    pub(super) fn crowd_root(
        &mut self,
        position: &Position,
        root: &RootMove,
        rank: usize,
        depth: i32,
        alpha: i32,
    ) -> i32 {
        // Moves far behind keep their shallower score.
        let hopeless = rank >= self.tune[10] as usize || root.score + self.tune[11] < alpha;
        if depth > 2 && alpha > -INFINITE && hopeless {
            return root.score.min(alpha - 1);
        }
        let next = position.play_unchecked(root.line[0]);
        self.evaluator.push(0, position, root.line[0]);
        node(self, &next, 1, depth - 1, true)
    }

    /// When a side is home. A pair waits for its slower partner, but the faster one's moves count a little too.
    #[inline(always)]
    fn arrival(&self, position: &Position, ply: usize, side: SeatSet) -> i32 {
        let time =
            |seat: Seat| self.evaluator.to_go(ply, position, seat) + (delay(position, seat) * MOVE as f32) as i32;
        let (latest, total) =
            side.iter().map(time).fold((-INFINITE, 0), |(latest, total), t| (latest.max(t), total + t));
        (latest + total / side.len() as i32) / 2
    }

    /// The lead over the best rival, blended with that over the average one, who may yet become the best.
    #[inline(always)]
    fn standing(&self, position: &Position, ply: usize) -> i32 {
        let own = position.rules().side(self.seat);
        let (mut first, mut total, mut rivals) = (INFINITE, 0, 0);
        for side in position.sides().filter(|&side| side != own) {
            let arrival = self.arrival(position, ply, side);
            (first, total, rivals) = (first.min(arrival), total + arrival, rivals + 1);
        }
        (first + total / rivals) / 2 - self.arrival(position, ply, own)
    }

    /// The mover's moves with their own moves to go after each, fewest first, at most `count`.
    #[inline(always)]
    fn promising(&mut self, position: &Position, ply: usize, count: usize, best: &mut Candidates) {
        let (seat, near_finish) = (position.to_move(), is_near_finish(position));
        let partner = Some(seat.opposite()).filter(|&partner| position.rules().pairs && !position.all_home(partner));
        position.for_each_peg(
            #[inline(always)]
            |from, destinations| {
                for to in (destinations & self.evaluator.course.onward(seat, from)).iter() {
                    self.budget.nodes += 1;
                    let candidate = Move { from, to };
                    let finishes = near_finish && is_finishing(position, candidate);
                    let own = if finishes { -MOVE } else { self.evaluator.after(ply, seat, false, seat, candidate) };
                    let helped =
                        partner.map_or(0, |partner| self.evaluator.after(ply, partner, false, seat, candidate));
                    let to_go = (own + helped) as i16;
                    if best.len() < count || to_go < best[count - 1].0 {
                        best.truncate(count - 1);
                        best.insert(best.partition_point(|other| other.0 <= to_go), (to_go, candidate));
                    }
                }
            },
        );
    }
}

vectorised! {
    /// `depth` counts the searching side's moves still to play. `replying` says that it has just moved.
    fn node<'a>(search: &mut Search<'a>, position: &Position, ply: usize, depth: i32, replying: bool) -> i32 {
        search.lines[ply].clear();
        search.budget.nodes += 1;
        let done = position.is_over() || !position.racing().contains(search.seat);
        if depth <= 0 || done || ply + 2 >= MAX_PLY || search.budget.is_spent() {
            return search.standing(position, ply);
        }
        let ours = position.rules().side(search.seat).contains(position.to_move());
        let width = match search.style {
            _ if ours => search.tune[12] as usize,
            TableSearch::Paranoid if replying => 3,
            _ => 1,
        };
        let mut candidates = Candidates::new();
        search.promising(position, ply, width, &mut candidates);
        let Some(&(least, _)) = candidates.first() else { return search.standing(position, ply) - MOVE * i32::from(ours) };
        let sign = if ours { 1 } else { -1 };
        let mut best = -INFINITE * sign;
        let margin = search.tune[13];
        for &(_, candidate) in candidates.iter().take_while(|other| i32::from(other.0 - least) <= margin) {
            let next = position.play_unchecked(candidate);
            search.evaluator.push(ply, position, candidate);
            let score = node(search, &next, ply + 1, depth - i32::from(ours), ours);
            if score * sign > best * sign {
                best = score;
                search.extend_line(ply, candidate);
            }
        }
        // Rivals often play otherwise than expected, so what lies beyond their moves is only partly believed.
        if replying { (best * search.tune[14] + search.standing(position, ply) * (100 - search.tune[14])) / 100 } else { best }
    }
}
