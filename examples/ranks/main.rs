//! Measures the ranks, the levels and the rating. `docs/ranks.md` has the commands and their results.

mod games;
mod ladder;
mod newcomers;

use clap::Parser;
use games::{Opponent, Schedule};

#[derive(Parser)]
enum Command {
    /// Play each rank against the one below and each level against its nearest ranks, and work out the ratings
    Ladder(Schedule),
    /// Play each rank against a table full of the rank two below
    Crowd(Schedule),
    /// Play each of a list against the one before it, to try styles for the ranks' table
    Steps {
        /// Each a level, a rank such as rank7, or a style as SIGHT/NOISE/CARE/NODES
        opponents: Vec<Opponent>,
        #[command(flatten)]
        schedule: Schedule,
    },
    /// Put computers in a newcomer's place, and see what rating ranked games give them
    Newcomers(newcomers::Arguments),
}

fn main() {
    match Command::parse() {
        Command::Ladder(schedule) => ladder::run(&schedule),
        Command::Crowd(schedule) => ladder::crowd(&schedule),
        Command::Steps { opponents, schedule } => {
            for pair in opponents.windows(2) {
                schedule.play(pair[1], pair[0]);
            }
        }
        Command::Newcomers(arguments) => newcomers::run(&arguments),
    }
}
