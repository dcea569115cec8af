//! The best known solitaires.

use crate::core::record::Record;
use crate::core::rules::{Board, Game, Position};

/// The shortest crossing that the solver has found from a solitaire start, if it is legal by the start's rules.
pub fn best_known_crossing(start: &Position) -> Option<Record> {
    let rules = start.rules();
    if Position::start(1, rules).ok()? != *start {
        return None;
    }
    let text = match (rules.board, rules.wide) {
        (Board::Standard, false) => include_str!("../../assets/games/solitaire.txt"),
        (Board::Standard, true) => include_str!("../../assets/games/solitaire-wide.txt"),
        (Board::Small, false) => include_str!("../../assets/games/solitaire-small.txt"),
        (Board::Small, true) => include_str!("../../assets/games/solitaire-small-wide.txt"),
    };
    let mut game = Game::new(*start);
    for route in Record::read(text.as_bytes()).ok()?.game.routes() {
        game.play(route.ends()).ok()?;
    }
    Some(Record::new(game))
}
