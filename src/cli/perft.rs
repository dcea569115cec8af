use std::io::Write;

use super::Outcome;
use super::progress::Progress;
use crate::core::rules::{Position, perft};

#[derive(clap::Args)]
pub struct Arguments {
    /// A position line, or start, start:3 and so on
    position: Position,
    /// The length of the sequences; each ply more takes about 30 times as long
    #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
    plies: u32,
}

pub fn run(Arguments { position, plies }: &Arguments, out: &mut impl Write) -> Outcome {
    let mut count = 1;
    if let Some(rest) = plies.checked_sub(1) {
        let (moves, progress) = (position.moves(), Progress::new());
        count = 0;
        for (done, &first) in moves.iter().enumerate() {
            progress.show(format_args!("first move {} of {}", done + 1, moves.len()));
            count += perft(&position.play(first)?, rest);
        }
    }
    Ok(writeln!(out, "{count}")?)
}
