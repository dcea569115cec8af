//! `pegstar-cli`: the rules and the engine from a terminal, one file for each command.

mod analyse;
mod bench;
mod contender;
mod convert;
mod engine;
mod moves;
mod perft;
mod picture;
mod play;
mod progress;
mod puzzles;
mod review;
mod rivals;
mod solve;
mod tally;
mod tournament;
mod why;

use std::error::Error;
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
// For the fuzzer.
pub use engine::command::parse as parse_engine_command;

use crate::core::record::{MAX_EXPORT_BYTES, Record};
use crate::core::rules::{Move, Position};

type Outcome = Result<(), Box<dyn Error>>;

const POSITIONS: &str = "\
A POSITION is one argument: a position line as the app's editor shows it, or \"start\" for two players,
or \"start:1\" to \"start:6\". Options may follow, in quotes: 'start:2 board=small camp=wide'.
A MOVE is hole names joined by hyphens: o11-m11-k9, or just its ends, o11-k9.

Try:
  pegstar-cli moves start
  pegstar-cli play start o11-m11 c5-e5
  pegstar-cli analyse start:3 --lines 3
  pegstar-cli match hard normal --games 100";

/// Chinese Checkers rules and engine
#[derive(Parser)]
#[command(name = "pegstar-cli", version, after_help = POSITIONS)]
enum Command {
    /// List every legal move, each with a shortest route
    Moves(moves::Arguments),
    /// Play moves, then print the position and any result
    Play(play::Arguments),
    /// Count the move sequences of a length
    Perft(perft::Arguments),
    /// Show each player's moves to go and win chance, and the best moves
    Analyse(analyse::Arguments),
    /// Find the shortest way home for the side to move, if nobody else moves
    Solve(solve::Arguments),
    /// Judge every move of a saved game
    Review(review::Arguments),
    /// Read the position in a photograph of a board
    Picture(picture::Arguments),
    /// List the built-in puzzles
    Puzzles(puzzles::Arguments),
    /// List the sixteen rivals, with their ratings and habits
    Rivals(rivals::Arguments),
    /// Print a saved game as RON, move text or a link
    Convert(convert::Arguments),
    /// Play games between two levels, rivals or engine commands, and score them
    Match(tournament::Arguments),
    /// Search fixed positions, and print the node count and speed
    Bench(bench::Arguments),
    /// Speak the CCP engine protocol on standard input and output
    Engine(engine::Arguments),
}

/// Runs the command that the program's arguments name.
pub fn main() -> ExitCode {
    let out = &mut io::stdout();
    let outcome = match Command::parse() {
        Command::Moves(arguments) => moves::run(&arguments, out),
        Command::Play(arguments) => play::run(&arguments, out),
        Command::Perft(arguments) => perft::run(&arguments, out),
        Command::Analyse(arguments) => analyse::run(&arguments, out),
        Command::Solve(arguments) => solve::run(&arguments, out),
        Command::Review(arguments) => review::run(&arguments, out),
        Command::Picture(arguments) => picture::run(&arguments, out),
        Command::Puzzles(arguments) => puzzles::run(&arguments, out),
        Command::Rivals(arguments) => rivals::run(&arguments, out),
        Command::Convert(arguments) => convert::run(&arguments, out),
        Command::Match(arguments) => tournament::run(&arguments, out),
        Command::Bench(arguments) => bench::run(&arguments, out),
        Command::Engine(arguments) => engine::run(&arguments, out),
    };
    match outcome {
        // A reader such as `head` that has seen enough is no fault.
        Err(error)
            if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) =>
        {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Reads a record from a file, or from standard input if the path is `-`. `game` picks one of several, from 1.
fn read_record(path: &Path, game: Option<NonZero<usize>>) -> Result<Record, String> {
    let named = |error: &dyn Error| format!("{}: {error}", path.display());
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open(path).map_err(|error| named(&error))?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_EXPORT_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| named(&error))?;
    let mut games = Record::read_all(&bytes);
    let count = games.len();
    let record = match game.map(NonZero::get) {
        Some(number) if number <= count => games.swap_remove(number - 1),
        _ if count > 1 => {
            return Err(format!("{}: it holds {count} games; pick one with --game 1 to {count}", path.display()));
        }
        Some(number) if games[0].is_ok() => {
            return Err(format!("{}: it holds one game, so there is no game {number}", path.display()));
        }
        _ => games.swap_remove(0),
    };
    let record = record.map_err(|error| named(&error))?;
    if record.seating_guessed {
        eprintln!(
            "note: several tables fit these moves; taking the smallest, with seats {}",
            record.game.start().seats()
        );
    }
    if crate::core::record::text::is_guesswork(&bytes) {
        eprintln!("note: {} is not UTF-8, so its encoding is a guess; check its accents", path.display());
    }
    Ok(record)
}

/// The routes of a line of play, as text.
fn line_text(start: &Position, moves: &[Move]) -> Vec<String> {
    start.routes(moves).iter().map(|route| route.text(start.rules().board)).collect()
}

/// A number for each seat in play, as a JSON object.
fn by_seat(position: &Position, values: [f32; 6]) -> serde_json::Value {
    position.seats().iter().map(|seat| (seat.to_string(), rounded(values[seat.index()]))).collect()
}

fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1000.0).round() / 1000.0
}
