//! "Get home" puzzles: the end of a game, with the mover's pegs alone on the board.

use pegstar::core::ai::{Computer, Level, Limit, Master};
use pegstar::core::coach::Theme;
use pegstar::core::rules::{Move, Position};
use pegstar::puzzles::{Kind, Puzzle, moves_of_every_way};

use super::rating;
use super::shelf::{Shelf, Sort};

pub const SOLVING_NODES: u64 = 1_000_000;
/// A longer way is too hard to foresee.
const LENGTHS: std::ops::RangeInclusive<usize> = 2..=5;
const MOST_ANSWERS: usize = 2;
/// Pegs that are further from home than this, in steps, need more moves than a puzzle has.
const FURTHEST: u32 = 14;

pub fn puzzle(position: &Position, shelf: &Shelf) -> Option<(Sort, Puzzle)> {
    let seat = position.to_move();
    let outside = (position.pegs(seat) - position.home(seat)).len();
    if !(2..=4).contains(&outside) || position.distance(seat.into()) > FURTHEST {
        return None;
    }
    let mut setup = position.setup();
    (position.occupied() - position.pegs(seat)).iter().for_each(|hole| setup.set(hole, None));
    setup.round = 1;
    let alone = Position::try_from(&setup).ok()?;
    let length = rough_length(&alone).filter(|length| LENGTHS.contains(length))?;
    let greedy = Computer::new(0).choose(&alone, Level::Normal, Limit::default(), &|| false)?;
    let fools_normal = rough_length(&alone.play(greedy).ok()?)? >= length;
    let sort = Sort::Home { length, fools_normal };
    if !shelf.has_room(sort) || !shelf.is_new(&alone) {
        return None;
    }
    let natural = if fools_normal { greedy } else { rating::beginners_choice(&alone)? };
    if rough_length(&alone.play(natural).ok()?)? < length {
        return None;
    }
    let shortest = Master::default().solve(&alone, Limit::Nodes(SOLVING_NODES), &|| false)?;
    if !shortest.proven || shortest.moves.len() != length {
        return None;
    }
    let mut puzzle = Puzzle {
        kind: Kind::Home,
        theme: Theme::Packing,
        rating: 0,
        position: alone,
        lines: vec![shortest.moves],
        natural: vec![natural],
        gap: 1.0,
        useful: moves_of_every_way(&alone, length),
    };
    let way_from = |first: Move| Some([vec![first], puzzle.way_after(&[first])?].concat());
    puzzle.lines = alone.moves().into_iter().filter_map(way_from).collect();
    if puzzle.lines.len() > MOST_ANSWERS || puzzle.answers().any(|answer| answer == natural) {
        return None;
    }
    puzzle.rating = rating::of(&puzzle)?;
    Some((sort, puzzle))
}

/// The length of the way home that the solver's narrowest beam finds.
fn rough_length(position: &Position) -> Option<usize> {
    Some(Master::default().solve(position, Limit::Depth(1), &|| false)?.moves.len())
}
