//! Chains of the mover's own that the better move prepares or keeps.

use super::{Comparison, Finding, LATER_SHARE};
use crate::core::coach::geometry::{CHAIN_ROWS, landings, stones};
use crate::core::coach::{Flaw, Rung};
use crate::core::rules::{Move, Route};

/// How many turns ahead a chain still shows why a move was better.
const FURTHEST_TURN: usize = 2;

/// How `first` prepares `chain`, if it does.
pub(in crate::core::coach) fn rung(first: Move, chain: &Route) -> Option<Rung> {
    if chain.ends().from == first.to {
        Some(Rung::RunUp)
    } else if stones(chain).contains(first.to) {
        Some(Rung::Stone)
    } else if landings(chain).contains(first.from) {
        Some(Rung::Clearing)
    } else {
        None
    }
}

pub(super) fn lost_ladder(comparison: &Comparison<'_>) -> Option<Finding> {
    (1..=FURTHEST_TURN).find_map(|turns| ladder_after(comparison, turns))
}

fn ladder_after(comparison: &Comparison<'_>, turns: usize) -> Option<Finding> {
    let Comparison { played, better, seat, .. } = *comparison;
    let index = better.moves_by(seat).nth(turns)?;
    let chain = &better.routes[index];
    let rows = comparison.gain(chain.ends());
    let same_turn = played.turns(seat).nth(turns)?;
    let (otherwise, contrast) = played.longest_at(same_turn)?;
    // The chain must more than pay for the moves that prepare it.
    let profit = better.gain_before(seat, index) + rows - played.gain_before(seat, same_turn) - otherwise;
    if rows < CHAIN_ROWS || rows <= otherwise || profit < 1 {
        return None;
    }
    let played_move = played.first();
    let better_move = better.first();
    let line = &better.moves[..=index];
    let pegs_differ = played_move.from != better_move.from;
    // What both moves do cannot tell them apart.
    let is_missed = |&rung: &Rung| if rung == Rung::Clearing { pegs_differ } else { played_move.to != better_move.to };
    let mut reason = if let Some(rung) = rung(better_move, chain).filter(is_missed) {
        comparison.reason(Flaw::MissedLadder { turns, rows, otherwise, rung }, line).ringing(better_move.from)
    } else if pegs_differ && stones(chain).contains(played_move.from) {
        comparison.reason(Flaw::BrokeLadder { turns, rows, otherwise }, line).ringing(played_move.from)
    } else if landings(chain).contains(played_move.to) {
        comparison.reason(Flaw::BlockedLadder { turns, rows, otherwise }, line).ringing(played_move.to)
    } else {
        return None;
    };
    reason.focus = better.moves_by(seat).take(turns + 1).collect();
    let extra = (rows - otherwise).min(profit + 1) as f32;
    let weight = if turns == 1 { extra + 0.4 } else { LATER_SHARE * extra };
    Some(Finding { weight, reason: reason.against(contrast) })
}

pub(super) fn hopped_too_far(comparison: &Comparison<'_>) -> Option<Finding> {
    let Comparison { played, better, seat, .. } = *comparison;
    let stop = better.first().to;
    let rows = comparison.gain(played.first()) - comparison.gain(better.first());
    if played.first().from != better.first().from || rows <= 0 || !landings(&played.routes[0]).contains(stop) {
        return None;
    }
    let while_there = better.moves_by(seat).skip(1).take_while(|&index| better.moves[index].from != stop);
    let is_use =
        |&index: &usize| stones(&better.routes[index]).contains(stop) && comparison.gain(better.moves[index]) > 0;
    let uses: Vec<usize> = while_there.filter(is_use).collect();
    let flaw = Flaw::HoppedTooFar { rows, uses: uses.len() };
    let mut reason = comparison.reason(flaw, &better.moves[..=uses.last().copied().unwrap_or(0)]);
    reason.focus = vec![0];
    reason.focus.extend(uses.first());
    Some(Finding { weight: 1.2 + uses.len() as f32, reason })
}
