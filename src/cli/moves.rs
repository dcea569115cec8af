use std::io::Write;

use super::Outcome;
use crate::core::rules::Position;

#[derive(clap::Args)]
pub struct Arguments {
    /// A position line, or start, start:3 and so on
    position: Position,
}

pub fn run(Arguments { position }: &Arguments, out: &mut impl Write) -> Outcome {
    let mut moves = position.moves();
    moves.sort_by_key(|m| (m.from.reading_order(), m.to.reading_order()));
    for legal in moves {
        writeln!(out, "{}", position.route(legal)?.text(position.rules().board))?;
    }
    Ok(())
}
