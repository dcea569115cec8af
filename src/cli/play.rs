use std::io::Write;

use super::Outcome;
use crate::core::rules::{Game, Position};

#[derive(clap::Args)]
pub struct Arguments {
    /// A position line, or start, start:3 and so on
    position: Position,
    /// Moves such as o11-m11, in order of play
    moves: Vec<String>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let mut game = Game::new(arguments.position);
    for text in &arguments.moves {
        game.play_text(text)?;
    }
    writeln!(out, "{}", game.position())?;
    if let Some(outcome) = game.outcome() {
        writeln!(out, "{outcome}")?;
    }
    Ok(())
}
