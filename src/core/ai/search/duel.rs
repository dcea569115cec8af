//! Two players: principal-variation search. A score is the lead of the seat to move, in hundredths of a move.
//!
//! Evaluating a move costs far less than playing it, so every node evaluates all its moves. Those values order
//! the moves, and say which to reduce and which to drop.

use arrayvec::ArrayVec;

use super::memory::{Bound, Entry};
use super::{Candidates, INFINITE, RootMove, Search, is_finishing, is_near_finish};
use crate::core::ai::evaluator::{MAX_PLY, MOVE};
use crate::core::rules::{Hole, HoleSet, Move, NO_BLOCKING_ROUND, Position, Seat};

/// The seat to move wins a tie, which is worth half a move.
const TEMPO: i32 = MOVE / 2;
/// On the last ply, how much better than the best leap a quiet move is allowed to be.
const QUIET_MARGIN: i32 = 40;
/// A lead this far above the window, and `SAFE_PER_PLY` more for each ply left, is taken to hold.
const SAFE_LEAD: i32 = 10;
const SAFE_PER_PLY: i32 = 20;

#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    #[inline(always)]
    fn just_above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }
}

#[inline(always)]
fn key(position: &Position) -> u64 {
    let seat = position.to_move();
    let turn = 2 * seat.index() as u64 + u64::from(position.round() >= NO_BLOCKING_ROUND);
    position.pegs(seat).fingerprint(position.occupied().fingerprint(turn))
}

#[inline(always)]
fn rival(position: &Position) -> Seat {
    position.seats().after(position.to_move())
}

/// The plies to take off a move of some rank whose first glance falls `gap` short of the best.
#[inline(always)]
fn reduction(depth: i32, rank: usize, gap: i32) -> i32 {
    let logs = (depth.max(1).ilog2() * (rank + 1).ilog2()) as i32;
    (40 * logs + 2 * gap) / 100
}

/// Whether a move ranks too low to be searched, or its first glance falls too far short of the window.
#[inline(always)]
fn is_hopeless(depth: i32, rank: usize, shortfall: i32) -> bool {
    shortfall >= 20 + 15 * depth || rank as i32 >= 3 + 3 * depth
}

impl Search<'_> {
    pub(super) fn duel_root(
        &mut self,
        position: &Position,
        root: &RootMove,
        rank: usize,
        depth: i32,
        alpha: i32,
    ) -> i32 {
        let first = root.line[0];
        if alpha > -INFINITE {
            let reduction = reduction(depth, rank, 0).min(depth / 2);
            return self.challenge(position, first, 0, depth - 1, reduction, Window { alpha, beta: INFINITE });
        }
        after(self, position, first, 0, depth - 1, Window::FULL)
    }

    #[inline(always)]
    fn lead(&self, position: &Position, ply: usize) -> i32 {
        self.evaluator.to_go(ply, position, rival(position)) - self.evaluator.to_go(ply, position, position.to_move())
            + TEMPO
    }

    /// The mover's lead after a move, without playing it.
    #[inline(always)]
    fn glance(&mut self, position: &Position, ply: usize, candidate: Move, near_finish: bool) -> i32 {
        self.budget.nodes += 1;
        let seat = position.to_move();
        let theirs = self.evaluator.after(ply, rival(position), true, seat, candidate);
        if near_finish && is_finishing(position, candidate) {
            return theirs.max(MOVE) - TEMPO;
        }
        theirs - self.evaluator.after(ply, seat, false, seat, candidate) - TEMPO
    }

    /// Tests cheaply whether a move beats the best so far, and searches it fully only if it does.
    #[inline(always)]
    fn challenge(
        &mut self,
        position: &Position,
        played: Move,
        ply: usize,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> i32 {
        let narrow = Window::just_above(window.alpha);
        let mut score = after(self, position, played, ply, depth - reduction, narrow);
        if score > window.alpha && reduction > 0 {
            score = after(self, position, played, ply, depth, narrow);
        }
        if score > window.alpha && score < window.beta {
            score = after(self, position, played, ply, depth, window);
        }
        score
    }

    /// The last ply: the best of the first glances. Leaps come first, since one of them usually ends it.
    #[inline(always)]
    fn last_ply(&mut self, position: &Position, ply: usize, window: Window) -> i32 {
        let (seat, near_finish, mut best) = (position.to_move(), is_near_finish(position), -INFINITE);
        let mut pegs = ArrayVec::<(Hole, HoleSet), 15>::new();
        position.for_each_peg(
            #[inline(always)]
            |from, destinations| pegs.push((from, destinations)),
        );
        for leaping in [true, false] {
            if !leaping && best > -INFINITE && !near_finish && best + QUIET_MARGIN <= window.alpha {
                return best + QUIET_MARGIN;
            }
            for &(from, destinations) in &pegs {
                let (leaps, onward) =
                    (self.evaluator.course.leaps(seat, from), self.evaluator.course.onward(seat, from));
                for to in (destinations & if leaping { leaps } else { onward - leaps }).iter() {
                    let score = self.glance(position, ply, Move { from, to }, near_finish);
                    if score > best {
                        best = score;
                        if score >= window.beta {
                            return score;
                        }
                        self.lines[ply].clear();
                        self.lines[ply].push(Move { from, to });
                    }
                }
            }
        }
        if best == -INFINITE { self.lead(position, ply) - MOVE } else { best }
    }

    #[inline(always)]
    fn candidates(&mut self, position: &Position, ply: usize, candidates: &mut Candidates) {
        let (seat, near_finish) = (position.to_move(), is_near_finish(position));
        position.for_each_peg(
            #[inline(always)]
            |from, destinations| {
                for to in (destinations & self.evaluator.course.onward(seat, from)).iter() {
                    let score = self.glance(position, ply, Move { from, to }, near_finish);
                    let _ = candidates.try_push((score as i16, Move { from, to }));
                }
            },
        );
    }
}

vectorised! {
    /// Plays a move and searches what follows. The score is the mover's.
    fn after<'a>(search: &mut Search<'a>, position: &Position, played: Move, ply: usize, depth: i32, window: Window) -> i32 {
        let next = position.play_unchecked_inline(played);
        search.evaluator.push(ply, position, played);
        // If the rival is skipped, the same seat moves again.
        let same_seat = next.to_move() == position.to_move();
        let window = if same_seat { window } else { Window { alpha: -window.beta, beta: -window.alpha } };
        let score = node(search, &next, ply + 1, depth, window);
        if same_seat { score } else { -score }
    }
}

#[inline(always)]
fn node(search: &mut Search<'_>, position: &Position, ply: usize, depth: i32, mut window: Window) -> i32 {
    search.lines[ply].clear();
    search.budget.nodes += 1;
    let standing = search.lead(position, ply);
    if depth <= 0 || position.is_over() || ply + 2 >= MAX_PLY || search.budget.is_spent() {
        return standing;
    }
    let on_main_line = window.beta - window.alpha > 1;
    if !on_main_line && standing - SAFE_LEAD - SAFE_PER_PLY * depth >= window.beta {
        return standing - SAFE_LEAD;
    }
    if depth == 1 {
        return search.last_ply(position, ply, window);
    }

    let key = key(position);
    let entry = search.memory.get(key);
    if let Some(Entry { score, depth: known, bound, .. }) = entry
        && !on_main_line
        && known >= depth
        && bound != if score >= window.beta { Bound::Upper } else { Bound::Lower }
    {
        return score;
    }
    // Another position's entry can share the key, so its move is checked.
    let remembered = entry.map(|entry| entry.best).filter(|m| position.destinations(m.from).contains(m.to));
    let (floor, mut best) = (window.alpha, None);
    let mut best_score = -INFINITE;
    if let Some(first) = remembered {
        (best_score, best) = (after(search, position, first, ply, depth - 1, window), remembered);
        window.alpha = window.alpha.max(best_score);
        search.extend_line(ply, first);
    }

    let mut candidates = Candidates::new();
    if best_score < window.beta {
        search.candidates(position, ply, &mut candidates);
    }
    let mut top = None;
    for rank in 0..candidates.len() {
        // Few moves are reached, so picking the next best beats sorting.
        let next = (rank..candidates.len()).max_by_key(|&index| candidates[index].0).unwrap_or(rank);
        candidates.swap(rank, next);
        let (glance, candidate) = (i32::from(candidates[rank].0), candidates[rank].1);
        let gap = *top.get_or_insert(glance) - glance;
        if Some(candidate) == remembered {
            continue;
        }
        let score = if best.is_none() {
            after(search, position, candidate, ply, depth - 1, window)
        } else if is_hopeless(depth, rank, window.alpha - glance) {
            break;
        } else {
            let reduction = reduction(depth, rank, gap) - i32::from(on_main_line);
            search.challenge(position, candidate, ply, depth - 1, reduction.clamp(0, depth - 2), window)
        };
        if score > best_score {
            (best_score, best) = (score, Some(candidate));
            window.alpha = window.alpha.max(score);
            search.extend_line(ply, candidate);
        }
        if best_score >= window.beta {
            break;
        }
    }

    let Some(best) = best else { return standing - MOVE };
    let bound = match best_score {
        score if score >= window.beta => Bound::Lower,
        score if score > floor => Bound::Exact,
        _ => Bound::Upper,
    };
    if !search.budget.ran_out() {
        search.memory.set(key, Entry { best, score: best_score, depth, bound });
    }
    best_score
}
