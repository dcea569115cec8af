//! Rows that were there for the taking: by the mover at once, or by a rival in reply.

use super::{Comparison, Finding};
use crate::core::coach::geometry::{CHAIN_ROWS, gain, landings, stones};
use crate::core::coach::{Door, Flaw};
use crate::core::rules::{Route, Seat};

/// One hop forward. A smaller difference between two chains explains nothing.
const HOP_ROWS: i32 = 2;

pub(super) fn missed_chain(comparison: &Comparison<'_>) -> Option<Finding> {
    let Comparison { played, better, seat, .. } = *comparison;
    let rows = comparison.gain(better.first());
    let played_rows = comparison.gain(played.first());
    let extra = rows - played_rows;
    if extra < HOP_ROWS {
        return None;
    }
    let is_same_peg = played.first().from == better.first().from;
    if is_same_peg && landings(&better.routes[0]).contains(played.first().to) {
        let reason = comparison.shown_by_better(Flaw::StoppedShort { rows: extra }).ringing(played.first().to);
        return Some(Finding { weight: extra as f32 + 1.0, reason });
    }
    // A chain that is played next turn has only been put off.
    let is_put_off = played.moves_by(seat).nth(1).is_some_and(|next| played.moves[next] == better.first());
    if rows < CHAIN_ROWS || is_put_off {
        return None;
    }
    let reason = comparison.shown_by_better(Flaw::MissedChain { rows, played: played_rows });
    Some(Finding { weight: extra as f32 + 0.5, reason: reason.ringing(better.first().from) })
}

pub(super) fn no_progress(comparison: &Comparison<'_>) -> Option<Finding> {
    let rows = comparison.gain(comparison.better.first());
    let played = comparison.gain(comparison.played.first());
    if played > 0 || rows <= 0 {
        return None;
    }
    let weight = if played < 0 { (rows - played) as f32 } else { 1.0 + 0.5 * rows as f32 };
    Some(Finding { weight, reason: comparison.shown_by_played(Flaw::NoProgress { rows, played }) })
}

pub(super) fn opened_chain(comparison: &Comparison<'_>) -> Option<Finding> {
    if comparison.race.is_some() {
        return None;
    }
    let position = comparison.position;
    let rivals = position.racing() - position.rules().side(comparison.seat);
    let opened = rivals.iter().filter_map(|rival| opened_for(comparison, rival));
    let mut worst = opened.max_by(|a, b| a.weight.total_cmp(&b.weight))?;
    // The more rivals there are, the less a gift to one of them costs.
    worst.weight /= libm::sqrtf(rivals.len() as f32);
    Some(worst)
}

fn opened_for(comparison: &Comparison<'_>, rival: Seat) -> Option<Finding> {
    let Comparison { played, better, .. } = *comparison;
    let index = played.moves_by(rival).next()?;
    let rows = gain(rival, played.moves[index]);
    let (otherwise, contrast) = better.longest_at(better.turns(rival).next()?)?;
    if rows < CHAIN_ROWS || rows - otherwise < HOP_ROWS {
        return None;
    }
    let door = door(comparison, &played.routes[index])?;
    let flaw = Flaw::OpenedChain { rival, rows, otherwise, door };
    let mut reason = comparison.reason(flaw, &played.moves[..=index]).against(contrast);
    reason.ringed = match door {
        Door::Unblocked => None,
        Door::MovedPeg => Some(played.first().to),
        Door::VacatedHole => Some(played.first().from),
        Door::UnmovedPeg => Some(better.first().from),
    };
    Some(Finding { weight: (rows - otherwise) as f32 + 0.25, reason })
}

/// What the choice of move has to do with a rival's chain, if anything.
fn door(comparison: &Comparison<'_>, chain: &Route) -> Option<Door> {
    let played = comparison.played.first();
    let better = comparison.better.first();
    let pegs_differ = played.from != better.from;
    let holes_differ = played.to != better.to;
    if holes_differ && stones(chain).contains(played.to) {
        Some(Door::MovedPeg)
    } else if pegs_differ && landings(chain).contains(played.from) {
        Some(Door::VacatedHole)
    } else if landings(chain).contains(better.to) {
        Some(Door::Unblocked)
    } else if pegs_differ && stones(chain).contains(better.from) {
        Some(Door::UnmovedPeg)
    } else {
        None
    }
}
