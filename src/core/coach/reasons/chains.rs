//! Rows that were there for the taking: by the mover at once, or by a rival in reply.

use super::{Comparison, Finding, LATER_SHARE};
use crate::core::coach::geometry::{CHAIN_ROWS, gain, landings, stones};
use crate::core::coach::{Door, Flaw};
use crate::core::rules::{Move, Route, Seat};

/// One hop forward. A smaller difference between two chains explains nothing.
const HOP_ROWS: i32 = 2;
/// The least weight of a gift to a rival. With five rivals it takes two hops more.
const LEAST_GIFT: f32 = 1.5;

pub(super) fn missed_chain(comparison: &Comparison<'_>) -> Option<Finding> {
    let Comparison { played, better, .. } = *comparison;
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
    if rows < CHAIN_ROWS || comparison.is_put_off() {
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
    Some(worst).filter(|worst| worst.weight >= LEAST_GIFT)
}

fn opened_for(comparison: &Comparison<'_>, rival: Seat) -> Option<Finding> {
    let Comparison { played, better, .. } = *comparison;
    let index = played.moves_by(rival).next()?;
    let reply = played.moves[index];
    let (otherwise, contrast) = better.longest_at(better.turns(rival).next()?)?;
    if gain(rival, reply) < CHAIN_ROWS || gain(rival, reply) - otherwise < HOP_ROWS {
        return None;
    }
    // The engine may stop part of the way, but a player should see how far the road goes.
    let board = &played.positions[index];
    let onward = board.destinations(reply.from).iter().map(|to| Move { from: reply.from, to });
    let chain = onward.max_by_key(|&chain| (gain(rival, chain), chain == reply))?;
    let rows = gain(rival, chain);
    let door = door(comparison, &board.route(chain).ok()?)?;
    let flaw = Flaw::OpenedChain { rival, rows, otherwise, door };
    let mut reason = comparison.reason(flaw, &played.ending_with(index, chain)).against(contrast);
    reason.ringed = match door {
        Door::Unblocked => None,
        Door::MovedPeg => Some(played.first().to),
        Door::VacatedHole => Some(played.first().from),
        Door::UnmovedPeg => Some(better.first().from),
    };
    // One hop more is common enough to come after a peg that is far behind.
    let extra = rows - otherwise;
    Some(Finding { weight: if extra > HOP_ROWS { extra as f32 + 0.25 } else { 1.9 }, reason })
}

/// With two players the lines are sure enough to look a move further.
pub(super) fn opened_later(comparison: &Comparison<'_>) -> Option<Finding> {
    let Comparison { position, seat, played, better, race } = *comparison;
    if race.is_some() || position.seats().len() != 2 {
        return None;
    }
    let rival = position.seats().after(seat);
    let index = played.moves_by(rival).nth(1)?;
    let rows = gain(rival, played.moves[index]);
    let same_turn = better.turns(rival).nth(1)?;
    let (otherwise, contrast) = better.longest_at(same_turn)?;
    let profit = played.gain_before(rival, index) + rows - better.gain_before(rival, same_turn) - otherwise;
    let extra = profit.min(rows - otherwise);
    if extra <= HOP_ROWS || door(comparison, &played.routes[index]).is_none() {
        return None;
    }
    let reason = comparison.reason(Flaw::OpenedLater { rival, rows, otherwise }, &played.moves[..=index]);
    Some(Finding { weight: LATER_SHARE * extra as f32, reason: reason.against(contrast) })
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
