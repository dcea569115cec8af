//! Pegs that fall out of the group, behind it or to one side.

use super::{Comparison, Finding, LATER_SHARE};
use crate::core::coach::Flaw;
use crate::core::coach::geometry::{gain, lag, pegs_behind, with_turn};
use crate::core::rules::{Hole, Move, Position};

/// A peg lags when half of the others are this many rows ahead of it.
pub(in crate::core::coach) const LAGGING_ROWS: i32 = 4;
/// A peg is at the edge from this many half holes off the middle. The target is three to each side.
const EDGE: i32 = 5;

pub(super) fn left_behind(comparison: &Comparison<'_>) -> Option<Finding> {
    let Comparison { position, seat, played, better, .. } = *comparison;
    let peg = better.first().from;
    let rows = lag(played.after(), seat, peg);
    let behind = pegs_behind(position, seat, peg);
    let moves_one_ahead = played.first().from.rows_towards(seat) < peg.rows_towards(seat);
    // The very last peg may have to step sideways to reach a ladder.
    let least_gain = if behind == 0 { 0 } else { 1 };
    if behind > 1 || rows < LAGGING_ROWS || !moves_one_ahead || comparison.gain(better.first()) < least_gain {
        return None;
    }
    let mut weight = (0.4 * rows as f32).min(3.2) - 0.5 * behind as f32;
    if comparison.is_put_off() {
        weight *= LATER_SHARE;
    }
    Some(Finding { weight, reason: comparison.shown_by_better(Flaw::LeftBehind { rows }).ringing(peg) })
}

pub(super) fn stranded(comparison: &Comparison<'_>) -> Option<Finding> {
    let Comparison { position, seat, played, better, .. } = *comparison;
    let next = better.moves_by(seat).nth(1)?;
    let escape = better.moves[next];
    let peg = escape.from;
    let rows = comparison.gain(escape);
    let stays = played.after().pegs(seat).contains(peg) && position.pegs(seat).contains(peg);
    if !stays || escape.is_step() || rows <= 0 || pegs_behind(played.after(), seat, peg) > 0 {
        return None;
    }
    let is_cut_off = !can_hop_on(&with_turn(played.after(), seat)?, peg);
    if !is_cut_off
        || !can_hop_on(&with_turn(better.after(), seat)?, peg)
        || lag(played.after(), seat, peg) < LAGGING_ROWS
    {
        return None;
    }
    let mut reason = comparison.reason(Flaw::Stranded { rows }, &better.moves[..=next]).ringing(peg);
    reason.focus = vec![0, next];
    Some(Finding { weight: 1.5 + 0.5 * rows as f32, reason })
}

pub(super) fn shut_in(comparison: &Comparison<'_>) -> Option<Finding> {
    let Comparison { position, seat, played, better, .. } = *comparison;
    let rival = seat.opposite();
    let next = played.turns(seat).nth(1)?;
    let later = &played.positions[next];
    let otherwise = &better.positions[better.turns(seat).nth(1)?];
    // The first pegs to arrive soon move on, and open the wall again.
    if 2 * later.home(rival).len() < later.pegs(rival).len() {
        return None;
    }
    let is_walled = |peg: Hole| {
        let is_wall = |other: Hole| other.distance(peg) == 1 && other.rows_towards(seat) < peg.rows_towards(seat);
        later.pegs(rival).iter().filter(|&other| is_wall(other)).count() == 2 && !can_advance(later, peg)
    };
    let is_saved = |peg: Hole| {
        let now = if better.first().from == peg { better.first().to } else { peg };
        can_advance(otherwise, now) || now.rows_towards(seat) < peg.rows_towards(seat)
    };
    let in_camp = later.pegs(seat) & position.pegs(seat) & position.rules().camp(seat);
    let peg = in_camp.iter().find(|&peg| is_walled(peg) && is_saved(peg))?;
    let reason = comparison.reason(Flaw::ShutIn { rival }, &played.moves[..next]).ringing(peg);
    Some(Finding { weight: 4.0, reason })
}

fn can_advance(position: &Position, from: Hole) -> bool {
    position.destinations(from).iter().any(|to| gain(position.to_move(), Move { from, to }) > 0)
}

/// Whether the mover's peg has a hop that gains ground.
fn can_hop_on(position: &Position, from: Hole) -> bool {
    let mut moves = position.destinations(from).iter().map(|to| Move { from, to });
    moves.any(|hop| !hop.is_step() && gain(position.to_move(), hop) > 0)
}

pub(super) fn strayed(comparison: &Comparison<'_>) -> Option<Finding> {
    let seat = comparison.seat;
    let outwards = |own: Move| own.to.off_centre(seat) - own.from.off_centre(seat);
    let played = comparison.played.first();
    let better = comparison.better.first();
    let width = played.to.off_centre(seat);
    if width < EDGE || outwards(played) <= outwards(better).max(0) || better.to.off_centre(seat) + 2 > width {
        return None;
    }
    let reason = comparison.shown_by_played(Flaw::Strayed { holes: (width + 1) / 2 }).ringing(played.to);
    Some(Finding { weight: 0.25 * width as f32 + 0.4 * outwards(played) as f32, reason })
}

pub(super) fn left_on_edge(comparison: &Comparison<'_>) -> Option<Finding> {
    let seat = comparison.seat;
    let better = comparison.better.first();
    let width = better.from.off_centre(seat);
    let inwards = width - better.to.off_centre(seat);
    let is_clear_cut = width > EDGE || inwards > 1;
    if width < EDGE || inwards <= 0 || !is_clear_cut || comparison.played.first().from == better.from {
        return None;
    }
    let reason = comparison.shown_by_better(Flaw::LeftOnEdge { holes: (width + 1) / 2 }).ringing(better.from);
    Some(Finding { weight: 0.15 * width as f32 + 0.25 * inwards as f32, reason })
}
