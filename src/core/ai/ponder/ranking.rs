//! Which of a position's moves is called the best, and which is worked on next.

use super::scorer::Order;
use crate::core::ai::Query;
use crate::core::rules::Move;

/// The depth of a move about which nothing is left to learn.
pub(super) const KNOWN: u32 = u32::MAX;

/// By how many moves another must beat the best to replace it. Equals would otherwise take turns for ever.
const CLEAR_GAIN: f32 = 0.04;
/// What an ill-mannered move must gain. The networks never saw such play, and it is bad advice for less than an inaccuracy.
const PRICE_OF_ILL_MANNERS: f32 = 0.5;
/// A move that is not asked for gets half the effort, and half again each time it trails by so many moves more.
const GAP_PER_HALVING: f32 = 0.2;
const MOST_HALVINGS: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    /// It takes the mover home, which no margin makes up for.
    Finishing,
    Fair,
    /// No computer would play it.
    Ill,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub played: Move,
    /// Its place among the legal moves.
    pub index: usize,
    pub manner: Manner,
    pub depth: u32,
    pub lead: f32,
}

impl Candidate {
    pub fn next_order(&self) -> Order {
        Order { index: self.index, depth: self.depth + 1 }
    }

    /// Its claim to be called the best.
    fn merit(&self) -> f32 {
        match self.manner {
            Manner::Finishing => f32::MAX,
            Manner::Fair => self.lead,
            Manner::Ill => self.lead - PRICE_OF_ILL_MANNERS,
        }
    }
}

/// Puts the best first and the others by their leads. To become the best a move must have been searched to `depth`.
pub(super) fn rank(candidates: &mut [Candidate], depth: u32) {
    let mut to_beat = candidates[0].merit() + CLEAR_GAIN;
    for place in 1..candidates.len() {
        if candidates[place].depth >= depth && candidates[place].merit() > to_beat {
            to_beat = candidates[place].merit();
            candidates.swap(0, place);
        }
    }
    candidates[1..].sort_by(|a, b| b.lead.total_cmp(&a.lead));
}

/// The moves that are not yet as deep as they deserve on the way to `depth`, the neediest first.
pub(super) fn needy(ranked: &[Candidate], query: &Query, depth: u32, depths_per_doubling: f32) -> Vec<Order> {
    let shown = query.lines.clamp(1, ranked.len());
    let is_asked_for = |place: usize| {
        let candidate = &ranked[place];
        place < shown || query.include.contains(&candidate.played) || candidate.merit() > ranked[0].merit()
    };
    let deserved = |place: usize| {
        let gap = (ranked[shown - 1].lead - ranked[place].lead).max(0.0);
        let halvings = (1.0 + gap / GAP_PER_HALVING).min(MOST_HALVINGS);
        depth.saturating_sub((halvings * depths_per_doubling) as u32).max(depth / 2)
    };
    let (mut asked_for, others): (Vec<_>, Vec<_>) = (0..ranked.len()).partition(|&place| is_asked_for(place));
    asked_for.retain(|&place| ranked[place].depth < depth);
    asked_for.sort_by_key(|&place| ranked[place].depth);
    let places = asked_for.into_iter().chain(others.into_iter().filter(|&place| ranked[place].depth < deserved(place)));
    places.map(|place| ranked[place].next_order()).collect()
}
