//! Choosing the few moves that tell a game's story.

use super::Verdict;
use super::geometry::gain;
use crate::core::ai::Mark;
use crate::core::rules::{Game, Seat};

const FEWEST: usize = 3;
const MOST: usize = 5;
/// What a move lost counts for by its size alone, as a chance of winning. It orders the moves of a decided game.
const CHANCE_PER_MOVE: f32 = 0.01;
/// A move that the coach cannot explain teaches little, so it must have mattered far more to be chosen.
const UNEXPLAINED_SHARE: f32 = 0.35;

/// The plies that did most to the result, of one seat or of all.
pub(super) fn choose(game: &Game, moves: &[Verdict], seat: Option<Seat>) -> Vec<usize> {
    let weight = |ply: usize| {
        let effect = moves[ply].chance_lost + CHANCE_PER_MOVE * moves[ply].loss;
        if moves[ply].reasons.is_empty() { UNEXPLAINED_SHARE * effect } else { effect }
    };
    let rows = |ply: usize| gain(moves[ply].seat, game.routes()[ply].ends());
    let mut plies: Vec<usize> =
        (0..moves.len()).filter(|&ply| seat.is_none_or(|seat| moves[ply].seat == seat)).collect();
    plies.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)).then(rows(b).cmp(&rows(a))));

    let praised = plies.iter().copied().find(|&ply| moves[ply].praise.is_some());
    let mut chosen: Vec<usize> = praised.into_iter().collect();
    let is_lesson = |verdict: &Verdict| {
        verdict.mark > Some(Mark::Inaccuracy) || verdict.mark.is_some() && !verdict.reasons.is_empty()
    };
    for &ply in plies.iter().filter(|&&ply| is_lesson(&moves[ply])) {
        // A move that stays the best for several turns is one lesson, not several.
        let repeats = |&other: &usize| moves[other].seat == moves[ply].seat && moves[other].better == moves[ply].better;
        if chosen.len() < MOST && !chosen.iter().any(repeats) {
            chosen.push(ply);
        }
    }
    // A game with few faults is told by its other praised moves, its explained slips and its longest good chains.
    let is_notable = |&ply: &usize| moves[ply].praise.is_some() || !moves[ply].reasons.is_empty();
    let notable = plies.iter().copied().filter(is_notable);
    let faultless = plies.iter().copied().filter(|&ply| moves[ply].loss == 0.0 && !moves[ply].in_book);
    for ply in notable.chain(faultless).chain(plies.iter().copied()) {
        if chosen.len() < FEWEST && !chosen.contains(&ply) {
            chosen.push(ply);
        }
    }
    chosen.sort_unstable();
    chosen
}
