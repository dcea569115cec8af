//! Picks puzzles out of games between the racing levels.

use pegstar::core::ai::{Computer, Level, Limit, Master, Query};
use pegstar::core::rules::{Game, Move, Position, Seat};
use serde::Serialize;

use crate::{Outcome, play};

/// Of each kind and grade.
const EACH: usize = 12;
/// By how many moves the best move must beat the second best.
const CLEAR_MARGIN: f32 = 0.8;

#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord, Serialize)]
enum Kind {
    Home,
    Move,
}

#[derive(Serialize)]
struct Puzzle {
    kind: Kind,
    grade: u8,
    position: String,
    solution: Vec<String>,
}

impl Puzzle {
    fn new(kind: Kind, grade: u8, position: &Position, moves: &[Move]) -> Self {
        let solution = position.routes(moves).iter().map(|route| route.text(position.rules().board)).collect();
        Self { kind, grade, position: position.to_string(), solution }
    }
}

/// The bottom seat's pegs alone, if their shortest finish is proven and Normal misses it. Longer is harder.
fn get_home(position: &Position, computer: &mut Computer) -> Option<Puzzle> {
    let mut setup = position.setup();
    position.pegs(Seat::TOP).iter().for_each(|hole| setup.set(hole, None));
    setup.round = 1;
    let alone =
        Position::try_from(&setup).ok().filter(|alone| (3..=14).contains(&alone.distance(Seat::BOTTOM.into())))?;
    let finish = Master::default().solve(&alone, Limit::Nodes(2_000_000), &|| false).filter(|finish| finish.proven)?;
    let mut greedy = Game::new(alone);
    for _ in &finish.moves {
        greedy.play(computer.choose(greedy.position(), Level::Normal, Limit::default(), &|| false)?).ok()?;
    }
    let grade =
        [None, None, None, Some(1), Some(1), Some(2), Some(3), Some(3)].get(finish.moves.len()).copied().flatten()?;
    greedy.outcome().is_none().then(|| Puzzle::new(Kind::Home, grade, &alone, &finish.moves))
}

/// A position with one move that stays clearly best as the search deepens. It is graded by who else finds it.
fn find_the_move(position: &Position, wanted: impl Fn(u8) -> bool, computer: &mut Computer) -> Option<Puzzle> {
    let clear_best = |nodes| {
        let mut query = Query::new(Limit::Nodes(nodes));
        query.lines = 2;
        let analysis = Master::default().analyse(position, &query, &|| false, &mut |_| {});
        analysis
            .best_move()
            .filter(|_| matches!(&analysis.lines[..], [best, second] if best.lead - second.lead >= CLEAR_MARGIN))
    };
    let best = clear_best(30_000)?;
    let mut finds = |level| computer.choose(position, level, Limit::default(), &|| false) == Some(best);
    let rows = best.from.rows_towards(Seat::BOTTOM) - best.to.rows_towards(Seat::BOTTOM);
    let grade = match (finds(Level::Normal), finds(Level::Crazy)) {
        (true, _) if rows >= 2 => 1,
        (true, _) => return None,
        (false, _) if rows >= 2 => 2,
        (false, false) => 3,
        (false, true) => 2,
    };
    let holds =
        wanted(grade) && [300_000, 1_000_000, 3_000_000].into_iter().all(|nodes| clear_best(nodes) == Some(best));
    holds.then(|| Puzzle::new(Kind::Move, grade, position, &[best]))
}

pub fn generate(seed: u64) -> Outcome<String> {
    let (mut computer, mut puzzles) = (Computer::new(seed), Vec::<Puzzle>::new());
    while puzzles.len() < 6 * EACH {
        let game = play("start", &[Level::Normal, Level::Hard], 0, &mut computer)?.game;
        let own_turns = (16..game.routes().len()).step_by(2).map(|ply| game.position_at(ply));
        let wanted =
            |kind, grade| puzzles.iter().filter(|puzzle| (puzzle.kind, puzzle.grade) == (kind, grade)).count() < EACH;
        let new = |puzzle: &Puzzle| {
            wanted(puzzle.kind, puzzle.grade) && puzzles.iter().all(|other| other.position != puzzle.position)
        };
        // At most one of each kind from a game, so that no two look alike.
        let needs = |kind| (1..=3).any(|grade| wanted(kind, grade));
        let home = own_turns
            .clone()
            .filter(|_| needs(Kind::Home))
            .filter_map(|position| get_home(position, &mut computer))
            .find(new);
        let middle_game = own_turns.filter(|position| needs(Kind::Move) && position.home(Seat::BOTTOM).len() < 4);
        let best = middle_game
            .filter_map(|position| find_the_move(position, |grade| wanted(Kind::Move, grade), &mut computer))
            .find(new);
        puzzles.extend(home.into_iter().chain(best));
        eprint!("\r{} of {} puzzles", puzzles.len(), 6 * EACH);
    }
    eprintln!();
    puzzles.sort_by_key(|puzzle| (puzzle.kind, puzzle.grade, puzzle.solution.len()));
    Ok(ron::ser::to_string_pretty(&puzzles, ron::ser::PrettyConfig::new().depth_limit(1).new_line("\n"))? + "\n")
}
