//! Puzzles out of a reviewed game.

use super::{Kind, Puzzle};
use crate::core::ai::Mark;
use crate::core::coach::{Review, Study};
use crate::core::record::Record;
use crate::core::rules::Seat;

/// A player's mistakes that the coach can explain: the key ones, then the costliest. The move played is the natural one.
pub fn from_mistakes(record: &Record, seat: Seat, review: &Review, studies: &[Study]) -> Vec<Puzzle> {
    let mut plies: Vec<usize> = (0..review.moves.len()).filter(|&ply| review.moves[ply].seat == seat).collect();
    // After leaving, their pegs were a computer's.
    plies.retain(|&ply| record.leavers.iter().all(|leaver| leaver.seat != seat || ply < leaver.ply));
    plies.sort_by(|&a, &b| review.moves[b].chance_lost.total_cmp(&review.moves[a].chance_lost));
    plies.sort_by_key(|ply| !review.moments_of(seat).contains(ply));
    let as_puzzle = |ply: usize| {
        let verdict = &review.moves[ply];
        let study = studies.get(ply).filter(|study| !study.better_line.is_empty() && !study.played_line.is_empty())?;
        Some(Puzzle {
            kind: Kind::Move,
            theme: verdict.theme().filter(|_| verdict.mark >= Some(Mark::Mistake))?,
            rating: 0,
            position: *record.game.position_at(ply),
            lines: vec![study.better_line.clone()],
            natural: study.played_line.clone(),
            gap: verdict.loss,
            useful: Vec::new(),
        })
    };
    // A move that was missed on several turns is one puzzle.
    let mut answers = std::collections::BTreeSet::new();
    plies.into_iter().filter_map(as_puzzle).filter(|puzzle| answers.insert(puzzle.lines[0][0])).collect()
}
