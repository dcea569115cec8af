//! The moves that a two-player node looks at.
//!
//! A *glance* is the network's view of a move, taken without playing it. Most moves are not worth even that: their
//! usual gain shows that they cannot matter.

use arrayvec::ArrayVec;

use super::duel::{Node, TEMPO, Window, rival};
use super::move_stats::MoveIndex;
use super::{INFINITE, MAX_MOVES, Search, is_finishing, pruning};
use crate::core::ai::evaluator::MOVE;
use crate::core::rules::{Hole, Move};

/// Generating a position's moves takes about as long as this many evaluations.
const GENERATION_NODES: u64 = 6;

/// A move with its mover's lead at first glance.
#[derive(Clone, Copy)]
pub(super) struct Glanced {
    pub played: Move,
    pub lead: i16,
    /// The lead, adjusted by the move's history.
    pub promise: i16,
}

pub(super) type Candidates = ArrayVec<Glanced, MAX_MOVES>;

#[derive(Clone, Copy)]
struct Listed {
    usual_gain: i16,
    played: Move,
}

/// Room for one node's moves, which every node uses in turn.
pub(super) struct Shortlist {
    moves: [Listed; MAX_MOVES],
    len: usize,
}

impl Default for Shortlist {
    fn default() -> Self {
        let unused = Listed { usual_gain: 0, played: Move { from: Hole::CENTRE, to: Hole::CENTRE } };
        Self { moves: [unused; MAX_MOVES], len: 0 }
    }
}

impl Node<'_> {
    #[inline(always)]
    pub fn index(&self, played: Move) -> MoveIndex {
        MoveIndex::new(self.position.to_move(), rival(self.position), played)
    }
}

impl Search<'_> {
    #[inline(always)]
    pub(super) fn glance(&mut self, node: &Node<'_>, played: Move) -> Glanced {
        self.budget.nodes += 1;
        let seat = node.position.to_move();
        let theirs = self.evaluator.after(node.ply, rival(node.position), true, seat, played);
        let lead = if node.is_near_finish && is_finishing(node.position, played) {
            theirs.max(MOVE) - TEMPO
        } else {
            theirs - self.evaluator.after(node.ply, seat, false, seat, played) - TEMPO
        };
        Glanced { played, lead: lead as i16, promise: lead as i16 }
    }

    /// A glance that also brings the move's usual gain up to date.
    #[inline(always)]
    fn noted_glance(&mut self, node: &Node<'_>, played: Move) -> Glanced {
        let glanced = self.glance(node, played);
        self.move_stats.note_gain(node.index(played), i32::from(glanced.lead) - node.standing);
        glanced
    }

    /// Lists the onward moves that usually gain at least `least`. Returns the one that usually gains most, listed or not.
    #[inline(always)]
    fn list_moves(&mut self, node: &Node<'_>, least: i32) -> Option<Listed> {
        self.budget.nodes += GENERATION_NODES;
        let seat = node.position.to_move();
        // A gain and its move are packed into one number, and nothing here branches on either, for speed.
        let mut best = i32::MIN;
        let mut len = 0;
        node.position.for_each_peg(
            #[inline(always)]
            |from, destinations| {
                (destinations & self.evaluator.tables.onward(seat, from)).for_each(
                    #[inline(always)]
                    |to| {
                        let played = Move { from, to };
                        let gain = self.move_stats.usual_gain(node.index(played));
                        best = best.max(gain << 16 | (from.index() << 8 | to.index()) as i32);
                        self.shortlist.moves[len] = Listed { usual_gain: gain as i16, played };
                        len += usize::from(gain >= least);
                    },
                );
            },
        );
        self.shortlist.len = len;
        let played = Move { from: Hole::from_index((best >> 8) as u8), to: Hole::from_index(best as u8) };
        (best != i32::MIN).then_some(Listed { usual_gain: (best >> 16) as i16, played })
    }

    /// The last ply: the best of the first glances, or the first that is good enough.
    #[inline(always)]
    pub(super) fn best_glance(&mut self, node: &Node<'_>, window: Window) -> Option<Glanced> {
        let mut best = None;
        let mut best_lead = -INFINITE;
        let killer = self.killers[node.ply];
        let mut tried_killer = None;
        if let Some(killer) = killer
            && node.standing + self.move_stats.usual_gain(node.index(killer)) >= window.beta
            && node.position.allows(killer)
        {
            let glanced = self.noted_glance(node, killer);
            best_lead = glanced.lead.into();
            best = Some(glanced);
            tried_killer = Some(killer);
            if best_lead >= window.beta {
                return best;
            }
        }

        // A finish is worth far more than the same move usually is.
        let surprise = if node.is_near_finish { INFINITE } else { pruning::LAST_PLY_SURPRISE };
        let Some(favourite) = self.list_moves(node, window.alpha - node.standing - surprise) else { return best };
        for place in 0..=self.shortlist.len {
            let listed = if place == 0 { favourite } else { self.shortlist.moves[place - 1] };
            let is_tried = Some(listed.played) == tried_killer || (place > 0 && listed.played == favourite.played);
            if is_tried || node.standing + i32::from(listed.usual_gain) + surprise < best_lead {
                continue;
            }
            let glanced = self.noted_glance(node, listed.played);
            if i32::from(glanced.lead) > best_lead {
                best_lead = glanced.lead.into();
                best = Some(glanced);
                if best_lead >= window.beta {
                    break;
                }
            }
        }
        if best_lead > window.alpha {
            self.killers[node.ply] = best.map(|best| best.played);
        }
        best
    }

    /// Glances at the moves that might be worth searching to `depth`.
    #[inline(always)]
    pub(super) fn find_candidates(&mut self, node: &Node<'_>, depth: i32, window: Window, candidates: &mut Candidates) {
        let is_selective = depth <= pruning::DEEPEST_SHORTLIST && !node.is_near_finish && !window.is_open();
        let mut least = -INFINITE;
        if is_selective {
            least = window.alpha - node.standing - pruning::HOPELESS.at(depth) - pruning::SURPRISE;
        }
        let Some(favourite) = self.list_moves(node, least) else { return };
        if self.shortlist.len == 0 {
            self.shortlist.moves[0] = favourite;
            self.shortlist.len = 1;
        }
        if is_selective {
            least =
                i32::from(favourite.usual_gain).min(pruning::MOST_TRUSTED_GAIN) - pruning::SHORTLIST_WIDTH.at(depth);
        }
        let mut kept = 0;
        for place in 0..self.shortlist.len {
            let listed = self.shortlist.moves[place];
            self.shortlist.moves[kept] = listed;
            kept += usize::from(i32::from(listed.usual_gain) >= least);
        }
        for place in 0..kept {
            let mut glanced = self.noted_glance(node, self.shortlist.moves[place].played);
            glanced.promise += self.move_stats.bonus(node.index(glanced.played)) as i16;
            candidates.push(glanced);
        }
    }
}
