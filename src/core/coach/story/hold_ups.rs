//! What held up the sides that lost a crowded race.

use crate::core::ai::Mark;
use crate::core::coach::geometry::last_peg_steps;
use crate::core::coach::{Spell, Verdict, Virtue};
use crate::core::rules::{Game, Position, Seat, SeatSet};

/// About how far a move takes a peg that has others to hop over, in rows.
const ROWS_PER_MOVE: f32 = 4.0;
/// A last peg so many steps out, when most of the others are home, is a straggler.
const STRAGGLING_STEPS: i32 = 4;
/// What a step of a straggler's, or a turn spent waiting for a hole, is taken to cost, in moves.
const COST_OF_A_WAIT: f32 = 0.4;
/// The turns that a side must have waited for a hole in its target.
const FEWEST_WAITS: usize = 3;
/// How much more it matters to hear why a side that once led did not win.
const FORMER_LEADER_FACTOR: f32 = 1.5;

/// Something that cost a side time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HoldUp {
    /// Whose time it cost.
    pub side: SeatSet,
    /// What it was.
    pub obstacle: Obstacle,
    /// The move that shows it.
    pub ply: usize,
}

/// The kinds of hold-up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Obstacle {
    /// The side's own worst move, which lost `loss` moves.
    Mistake { loss: f32 },
    /// Rivals were praised so many `times` for shutting its road. At worst, `by` cut a chain of `rows` down to `left`.
    RoadsShut { times: usize, by: Seat, rows: i32, left: i32 },
    /// When the race was won, half of its pegs or more were home, and the last was still `steps` from the target.
    Straggler { steps: i32 },
    /// For so many `turns` it had half of its pegs home and a rival's peg in its target. The last time, it was `by`'s.
    TargetTaken { by: Seat, turns: usize },
}

/// A hold-up, and about how many moves it cost.
type Finding = (f32, HoldUp);

/// The hold-ups of every side but `front`, the weightiest first.
pub(super) fn find(game: &Game, moves: &[Verdict], front: SeatSet, spells: &[Spell]) -> Vec<HoldUp> {
    let mut findings: Vec<Finding> = Vec::new();
    for side in game.start().sides().filter(|&side| side != front) {
        let factor = if spells.iter().any(|spell| spell.side == side) { FORMER_LEADER_FACTOR } else { 1.0 };
        let found = [mistake, roads_shut, straggler, target_taken].map(|finder| finder(game, moves, side));
        findings.extend(found.into_iter().flatten().map(|(cost, hold_up)| (factor * cost, hold_up)));
    }
    findings.sort_by(|a, b| b.0.total_cmp(&a.0));
    findings.into_iter().map(|(_, hold_up)| hold_up).collect()
}

fn mistake(_: &Game, moves: &[Verdict], side: SeatSet) -> Option<Finding> {
    let own = moves.iter().enumerate().filter(|(_, verdict)| side.contains(verdict.seat));
    let (ply, &Verdict { loss, mark, .. }) = own.rev().max_by(|a, b| a.1.loss.total_cmp(&b.1.loss))?;
    (mark >= Some(Mark::Mistake)).then_some((loss, HoldUp { side, obstacle: Obstacle::Mistake { loss }, ply }))
}

fn roads_shut(_: &Game, moves: &[Verdict], side: SeatSet) -> Option<Finding> {
    let shut = moves.iter().enumerate().filter_map(|(ply, verdict)| match verdict.praise.as_ref()?.fact {
        Virtue::ShutsRoad { rival, rows, left } if side.contains(rival) => Some((ply, rows, left)),
        _ => None,
    });
    let (ply, rows, left) = shut.clone().max_by_key(|(_, rows, left)| rows - left)?;
    let obstacle = Obstacle::RoadsShut { times: shut.clone().count(), by: moves[ply].seat, rows, left };
    // Many a road opens again, or would have been shut anyway.
    let cost = shut.map(|(_, rows, left)| rows - left).sum::<i32>() as f32 / ROWS_PER_MOVE / 2.0;
    Some((cost, HoldUp { side, obstacle, ply }))
}

fn is_half_home(position: &Position, seat: Seat) -> bool {
    2 * position.home(seat).len() >= position.pegs(seat).len()
}

fn straggler(game: &Game, moves: &[Verdict], side: SeatSet) -> Option<Finding> {
    let finish = game.position_at(moves.len());
    let steps = last_peg_steps(finish, side);
    let straggles = steps >= STRAGGLING_STEPS && side.iter().all(|seat| is_half_home(finish, seat));
    let hold_up = HoldUp { side, obstacle: Obstacle::Straggler { steps }, ply: moves.len().checked_sub(1)? };
    (straggles && !finish.winners().is_empty()).then_some((COST_OF_A_WAIT * steps as f32, hold_up))
}

fn target_taken(game: &Game, moves: &[Verdict], side: SeatSet) -> Option<Finding> {
    let waits = (0..moves.len()).filter(|&ply| side.contains(moves[ply].seat)).filter_map(|ply| {
        let (position, seat) = (game.position_at(ply), moves[ply].seat);
        let is_in_target = |&rival: &Seat| !(position.pegs(rival) & position.rules().target(seat)).is_empty();
        let by = (position.seats() - side).iter().find(is_in_target)?;
        is_half_home(position, seat).then_some((ply, by))
    });
    let waits: Vec<(usize, Seat)> = waits.collect();
    let &(ply, by) = waits.last().filter(|_| waits.len() >= FEWEST_WAITS)?;
    let obstacle = Obstacle::TargetTaken { by, turns: waits.len() };
    Some((COST_OF_A_WAIT * waits.len() as f32, HoldUp { side, obstacle, ply }))
}
