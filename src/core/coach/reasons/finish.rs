//! Filling the target, and the length of the way home.

use super::{Comparison, Finding};
use crate::core::coach::Flaw;
use crate::core::coach::geometry::with_turn;
use crate::core::rules::{Position, Seat};

/// A way home of up to this many moves can be followed by eye, and then says it all.
const PLAIN_FINISH: usize = 5;

pub(super) fn longer_finish(comparison: &Comparison<'_>) -> Option<Finding> {
    let race = comparison.race?;
    let way = race.played.as_ref()?;
    let best = race.best.moves.len();
    let flaw = Flaw::LongerFinish { best, now: way.moves.len(), proven: way.proven };
    let mut reason = comparison.reason(flaw, &comparison.better.moves).against(comparison.played.moves.clone());
    reason.focus = comparison.better.moves_by(comparison.seat).take(PLAIN_FINISH).collect();
    Some(Finding { weight: if best <= PLAIN_FINISH { 6.0 } else { 1.8 }, reason })
}

pub(super) fn packed_badly(comparison: &Comparison<'_>) -> Option<Finding> {
    let Comparison { position, seat, played, better, .. } = *comparison;
    let target = position.rules().target(seat);
    let is_packing = target.contains(played.first().to) || target.contains(better.first().from);
    let ready = ready_to_enter(better.after(), seat)?;
    let otherwise = ready_to_enter(played.after(), seat)?;
    // A peg that has just gone in is no longer waiting, which is no fault.
    let more_home = played.after().home(seat).len().saturating_sub(better.after().home(seat).len());
    // Only one peg goes in each turn, so one fewer matters only where it leaves none.
    let is_telling = otherwise == 0 || ready >= otherwise + 2;
    if !is_packing || ready <= otherwise + more_home || !is_telling {
        return None;
    }
    let reason = comparison.shown_by_better(Flaw::PackedBadly { ready, otherwise });
    Some(Finding { weight: 1.0 + 0.7 * (ready - otherwise - more_home) as f32, reason })
}

/// How many of `seat`'s pegs could enter the target in one move.
fn ready_to_enter(position: &Position, seat: Seat) -> Option<usize> {
    let turned = with_turn(position, seat)?;
    let target = position.rules().target(seat);
    let outside = position.pegs(seat) - target;
    Some(outside.iter().filter(|&peg| !(turned.destinations(peg) & target).is_empty()).count())
}

pub(super) fn packed_too_soon(comparison: &Comparison<'_>) -> Option<Finding> {
    let Comparison { position, seat, played, better, .. } = *comparison;
    let home = position.home(seat);
    if !home.contains(played.first().from) || home.contains(better.first().from) || comparison.gain(better.first()) <= 0
    {
        return None;
    }
    let outside = (position.pegs(seat) - home).len();
    let reason = comparison.shown_by_better(Flaw::PackedTooSoon { outside }).ringing(better.first().from);
    Some(Finding { weight: 2.1, reason })
}
