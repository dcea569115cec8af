//! The opening book. The main lines are searched to their end, and then the side branches that concede least.

use pegstar::core::ai::{Limit, Master, Query};
use pegstar::core::coach::Book;
use pegstar::core::rules::{Board, Game, Move, Position};

use crate::Outcome;

const POSITIONS: usize = 230;
const NODES: u64 = 30_000_000;
/// Every line hangs on the first move and the reply, so those get a longer search.
const FIRST_NODES: u64 = 200_000_000;
/// A sound move loses less than this, in moves. It is the least loss that the coach explains.
const SOUND_LOSS: f32 = 0.3;
/// The most moves that are kept for a position. At the start, all are scored.
const MOST_MOVES: usize = 6;
/// What each ply adds to a branch's cost, in moves, so that early branches come before late ones.
const PLY_COST: f32 = 0.06;

/// A way to a position that has yet to be searched.
struct Branch {
    game: Game,
    /// What both players have conceded on the way.
    cost: f32,
    is_main_line: bool,
}

/// The sound moves with their losses, the best first.
fn sound_moves(position: &Position, ply: usize) -> Vec<(Move, f32)> {
    let mut query = Query::new(Limit::Nodes(if ply < 2 { FIRST_NODES } else { NODES }));
    query.lines = if ply == 0 { position.moves().len() } else { MOST_MOVES };
    let analysis = Master::default().analyse(position, &query, &|| false, &mut |_| {});
    let scored = analysis.lines.iter().map(|line| (line.moves[0], analysis.lines[0].lead - line.lead));
    scored.filter(|&(_, loss)| loss < SOUND_LOSS).collect()
}

fn written(moves: impl Iterator<Item = Move>) -> String {
    let name = |Move { from, to }| format!("{}-{}", Board::Standard.name(from), Board::Standard.name(to));
    moves.map(name).collect::<Vec<_>>().join(" ")
}

pub fn generate() -> Outcome<String> {
    let mut book = Book::default();
    let mut rows = Vec::new();
    let mut waiting = vec![Branch { game: Game::new(Book::start()), cost: 0.0, is_main_line: true }];
    while rows.len() < POSITIONS {
        waiting.sort_by(|a, b| b.is_main_line.cmp(&a.is_main_line).then(a.cost.total_cmp(&b.cost)));
        let branch = waiting.remove(0);
        let position = branch.game.position();
        let ply = branch.game.routes().len();
        if ply == Book::PLIES || !book.moves(position).is_empty() {
            continue;
        }
        let scored = sound_moves(position, ply);
        let moves: Vec<_> = scored.iter().map(|&(sound, _)| sound).collect();
        book.add(position, &moves);
        let path = written(branch.game.routes().iter().map(|route| route.ends()));
        eprintln!("{} of {POSITIONS}: {path}: {scored:.2?}", rows.len() + 1);
        rows.push(format!("{path}: {}\n", written(moves.into_iter())));
        for (rank, (sound, loss)) in scored.into_iter().enumerate() {
            let mut game = branch.game.clone();
            game.play(sound)?;
            let is_main_move = rank == 0 || ply == 0 || ply == 1 && rank < Book::REPLIES;
            let cost = branch.cost + loss + PLY_COST;
            waiting.push(Branch { game, cost, is_main_line: branch.is_main_line && is_main_move });
        }
    }
    rows.sort();
    Ok(format!("# The moves that lead to a position, and its sound moves. See docs/openings.md.\n{}", rows.concat()))
}
