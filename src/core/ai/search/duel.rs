//! Two players: principal-variation search. A score is the lead of the seat to move, in hundredths of a move.
//!
//! Evaluating a move costs less than playing it, so a node first glances at its moves (`shortlist`). The glances
//! order the moves, and say which to reduce and which to drop (`pruning`).

use arrayvec::ArrayVec;

use super::bookmarks::Place;
use super::shortlist::{Candidates, Glanced};
use super::transposition::{Bound, Entry, key, settles};
use super::{INFINITE, RootMove, Search, is_near_finish, pruning};
use crate::core::ai::evaluator::{MAX_PLY, MOVE};
use crate::core::rules::{Move, Position, Seat};

/// The seat to move wins a tie, which is worth half a move.
pub(super) const TEMPO: i32 = MOVE / 2;
/// Playing a move takes about as long as this many evaluations.
const PLAYED_MOVE_NODES: u64 = 2;
/// How many of a node's moves have their history updated; nodes seldom search more.
const MOST_TRIED: usize = 32;

/// A score at or below `alpha`, or at or above `beta`, need only be a bound.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    #[inline(always)]
    fn just_above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// Whether an exact score is wanted, which is so only on the main line.
    #[inline(always)]
    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// A position in the tree.
pub(super) struct Node<'a> {
    pub position: &'a Position,
    pub ply: usize,
    /// The mover's lead by the network alone.
    pub standing: i32,
    pub is_near_finish: bool,
}

#[derive(Clone, Copy)]
struct Best {
    played: Move,
    score: i32,
}

/// How far a node has got with its moves.
#[derive(Clone)]
pub(super) struct Scan {
    remembered: Option<Move>,
    window: Window,
    best: Option<Best>,
    tried: ArrayVec<Move, MOST_TRIED>,
    /// The candidate that comes next, once they are listed.
    next_rank: Option<usize>,
}

#[inline(always)]
pub(super) fn rival(position: &Position) -> Seat {
    position.seats().after(position.to_move())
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
        let node = self.root_node(position);
        let first = self.glance(&node, root.line[0]);
        self.best_root_glance = self.best_root_glance.max(first.lead.into());
        let window = Window { alpha, beta: INFINITE };
        if alpha == -INFINITE {
            return self.try_move(&node, first, depth - 1, window);
        }
        let reduction = pruning::root_reduction(depth, rank, self.best_root_glance - i32::from(first.lead));
        self.challenge(&node, first, depth - 1, reduction, window)
    }

    pub(super) fn root_node<'p>(&self, position: &'p Position) -> Node<'p> {
        Node { position, ply: 0, standing: self.lead(position, 0), is_near_finish: is_near_finish(position) }
    }

    #[inline(always)]
    fn lead(&self, position: &Position, ply: usize) -> i32 {
        let theirs = self.evaluator.to_go(ply, position, rival(position));
        theirs - self.evaluator.to_go(ply, position, position.to_move()) + TEMPO
    }

    /// A move's score with `depth` plies after it. It is played only if its first glance leaves that in doubt.
    #[inline(always)]
    pub(super) fn try_move(&mut self, node: &Node<'_>, glanced: Glanced, depth: i32, window: Window) -> i32 {
        self.lines[node.ply + 1].clear();
        let lead = i32::from(glanced.lead);
        if depth <= 0 {
            return lead;
        }
        if !window.is_open() && lead + pruning::FUTILITY.at(depth) <= window.alpha {
            return lead + pruning::FUTILE_MOVE_CREDIT.at(depth);
        }
        play_and_search(self, node, glanced, depth, window)
    }

    /// Tests cheaply whether a move beats the best so far, and searches it fully only if it does.
    #[inline(always)]
    fn challenge(&mut self, node: &Node<'_>, glanced: Glanced, depth: i32, reduction: i32, window: Window) -> i32 {
        // The tests that the move passed before the search was suspended are not repeated.
        let reduction = match self.bookmarks.next_at(node.ply + 1) {
            Some(place) if place.window.is_open() => return self.try_move(node, glanced, depth, window),
            Some(place) if place.depth == depth => 0,
            _ => reduction,
        };
        let narrow = Window::just_above(window.alpha);
        let mut score = self.try_move(node, glanced, depth - reduction, narrow);
        if score > window.alpha && reduction > 0 {
            score = self.try_move(node, glanced, depth, narrow);
        }
        if score > window.alpha && score < window.beta {
            score = self.try_move(node, glanced, depth, window);
        }
        score
    }

    /// Searches the move that was best here before, and then the others from the most promising down.
    #[inline(always)]
    fn search_moves(&mut self, node: &Node<'_>, remembered: Option<Move>, depth: i32, start: Window) -> Option<Best> {
        let on_main_line = start.is_open();
        let place = || Place { key: key(node.position), ply: node.ply, depth, window: start };
        let mut scan = Scan { remembered, window: start, best: None, tried: ArrayVec::new(), next_rank: None };
        let mut candidates = Candidates::new();
        if !self.bookmarks.is_empty() {
            self.resume(place(), &mut scan, &mut candidates);
        }
        if scan.next_rank.is_none() {
            if let Some(played) = scan.remembered {
                let glanced = self.glance(node, played);
                let score = self.try_move(node, glanced, depth - 1, start);
                if self.must_suspend() {
                    self.suspend(place(), &scan, &candidates);
                    return None;
                }
                self.note_score(node, &mut scan, Best { played, score }, on_main_line);
            }
            if scan.window.alpha < scan.window.beta {
                self.find_candidates(node, depth, scan.window, &mut candidates);
            }
        }

        let patience = if on_main_line { pruning::MAIN_LINE_PATIENCE } else { 0 };
        for rank in scan.next_rank.unwrap_or(0)..candidates.len() {
            // Few moves are reached, so picking the next best beats sorting.
            let next = (rank..candidates.len()).max_by_key(|&index| candidates[index].promise).unwrap_or(rank);
            candidates.swap(rank, next);
            let glanced = candidates[rank];
            if Some(glanced.played) == scan.remembered {
                continue;
            }
            let promise = i32::from(glanced.promise);
            let is_hopeless = promise + pruning::HOPELESS.at(depth) + patience <= scan.window.alpha;
            let score = if scan.best.is_none() {
                self.try_move(node, glanced, depth - 1, scan.window)
            } else if is_hopeless || pruning::is_too_late(depth, rank) {
                break;
            } else {
                let gap = i32::from(candidates[0].promise) - promise;
                let reduction = pruning::reduction(depth, rank, gap) - i32::from(on_main_line);
                self.challenge(node, glanced, depth - 1, reduction.clamp(0, depth - 2), scan.window)
            };
            if self.must_suspend() {
                // With the order restored, the same move is picked again, even among equals.
                candidates.swap(rank, next);
                scan.next_rank = Some(rank);
                self.suspend(place(), &scan, &candidates);
                return None;
            }
            self.note_score(node, &mut scan, Best { played: glanced.played, score }, on_main_line);
            if scan.window.alpha >= scan.window.beta {
                break;
            }
        }

        let best = scan.best?;
        if best.score <= start.alpha {
            // Upper bounds do not show which move is best.
            return Some(Best { played: scan.remembered.unwrap_or(best.played), ..best });
        }
        for &played in &scan.tried {
            if played == best.played {
                self.move_stats.note_success(node.index(played), depth);
            } else {
                self.move_stats.note_failure(node.index(played), depth);
            }
        }
        Some(best)
    }

    #[inline(always)]
    fn note_score(&mut self, node: &Node<'_>, scan: &mut Scan, scored: Best, on_main_line: bool) {
        let _ = scan.tried.try_push(scored.played);
        if scan.best.is_none_or(|best| scored.score > best.score) {
            scan.best = Some(scored);
            scan.window.alpha = scan.window.alpha.max(scored.score);
            if on_main_line {
                self.extend_line(node.ply, scored.played);
            }
        }
    }

    /// The score of `position`, which `played` has led to from `parent`, for the seat that is to move there.
    #[inline(always)]
    fn search_node(
        &mut self,
        parent: &Node<'_>,
        played: Glanced,
        position: &Position,
        depth: i32,
        window: Window,
    ) -> i32 {
        let key = key(position);
        let entry = self.transpositions.get(key);
        // The table is slow to answer, and the network's sums are updated in the meantime.
        self.evaluator.push(parent.ply, parent.position, played.played);
        self.budget.nodes += PLAYED_MOVE_NODES;

        let ply = parent.ply + 1;
        let glance_holds = position.to_move() != parent.position.to_move() && !position.is_over();
        let standing = if glance_holds { -i32::from(played.lead) } else { self.lead(position, ply) };
        if position.is_over() || ply + 2 >= MAX_PLY || self.budget.is_spent() {
            return standing;
        }
        if let Some(entry) = entry
            && !window.is_open()
            && settles(entry, depth, window)
        {
            return entry.score;
        }

        let node = Node { position, ply, standing, is_near_finish: is_near_finish(position) };
        let best = if depth == 1 {
            let glanced = self.best_glance(&node, window);
            self.lines[ply].extend(glanced.map(|glanced| glanced.played));
            glanced.map(|glanced| Best { played: glanced.played, score: glanced.lead.into() })
        } else {
            // Another position's entry can share the key, so its move is checked.
            let mut remembered = None;
            if let Some(entry) = entry
                && position.allows(entry.best)
            {
                remembered = Some(entry.best);
            }
            self.search_moves(&node, remembered, depth, window)
        };
        // With no way onwards, the turn is wasted.
        let Some(Best { played: best, score }) = best else { return standing - MOVE };
        let bound = match score {
            _ if score >= window.beta => Bound::Lower,
            _ if score > window.alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        if !self.budget.ran_out() {
            self.transpositions.set(key, Entry { best, score, depth, bound });
        }
        score
    }
}

vectorised! {
    /// Plays a move and searches what follows. The score is the mover's.
    fn play_and_search<'a, 'b>(
        search: &mut Search<'a>,
        node: &Node<'b>,
        glanced: Glanced,
        depth: i32,
        window: Window,
    ) -> i32 {
        let next = node.position.play_unchecked_inline(glanced.played);
        // If the rival is skipped, the same seat moves again.
        let same_seat = next.to_move() == node.position.to_move();
        let window = if same_seat { window } else { Window { alpha: -window.beta, beta: -window.alpha } };
        let score = search.search_node(node, glanced, &next, depth, window);
        if same_seat { score } else { -score }
    }
}
