//! How hard a puzzle is, from which ranks solve it.

use std::collections::BTreeMap;

use pegstar::core::ai::{Rank, RankedComputer};
use pegstar::core::rules::{Move, Position};
use pegstar::puzzles::{Kind, Puzzle};

/// For each rank.
const TRIES: u64 = 10;
/// Ranks up to about Normal's strength.
const BEGINNERS: usize = 4;

/// The rating at which the ranks would be expected to solve it as often as they do, by Elo's curve. A puzzle that the
/// top rank mostly fails is no fair question, and has none.
pub fn of(puzzle: &Puzzle) -> Option<u32> {
    let mut computer = RankedComputer::default();
    let solved = Rank::ALL.map(|rank| (0..TRIES).filter(|&seed| solves(&mut computer, rank, puzzle, seed)).count());
    if 2 * solved[solved.len() - 1] < TRIES as usize {
        return None;
    }
    let total = solved.iter().sum::<usize>() as f64 / TRIES as f64;
    let chance = |rank: Rank, rating: u32| 1.0 / (1.0 + libm::exp10((f64::from(rating) - rank.rating()) / 400.0));
    (100..4000).step_by(10).find(|&rating| Rank::ALL.iter().map(|&rank| chance(rank, rating)).sum::<f64>() <= total)
}

fn solves(computer: &mut RankedComputer, rank: Rank, puzzle: &Puzzle, seed: u64) -> bool {
    let mut choose = |position: &Position| computer.choose(rank, position, seed, &|| false);
    match puzzle.kind {
        Kind::Move => choose(&puzzle.position).is_some_and(|choice| puzzle.answers().any(|answer| answer == choice)),
        Kind::Home => {
            let end =
                puzzle.lines[0].iter().try_fold(puzzle.position, |now, _| now.play(choose(&as_race(&now)?)?).ok());
            end.is_some_and(|end| end.is_over())
        }
    }
}

/// A lone player's pegs against a rival whose pegs stand just the same. The ranks have no network for solitaire, and
/// play it far below their ratings.
fn as_race(alone: &Position) -> Option<Position> {
    let seat = alone.to_move();
    let mut setup = alone.setup();
    for peg in alone.pegs(seat).iter() {
        setup.set(peg.rotated(3), Some(seat.opposite()));
    }
    Position::try_from(&setup).ok()
}

/// The move that the lowest ranks play most often.
pub fn beginners_choice(position: &Position) -> Option<Move> {
    let mut computer = RankedComputer::default();
    let mut counts = BTreeMap::new();
    for &rank in &Rank::ALL[..BEGINNERS] {
        for seed in 0..TRIES {
            *counts.entry(computer.choose(rank, position, seed, &|| false)?).or_insert(0) += 1;
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(choice, _)| choice)
}
