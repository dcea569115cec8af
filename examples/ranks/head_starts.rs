//! Plays unequal rivals against each other, with a head start for the weaker.

use pegstar::core::ai::Rank;
use pegstar::core::head_start;
use pegstar::core::rules::{Position, Seat};

use crate::games::{Opponent, Played, Schedule, in_parallel};

#[derive(clap::Args)]
pub struct Arguments {
    /// The weaker rivals, or else all
    rivals: Vec<Rank>,
    /// How many ranks above each the stronger is
    #[arg(long, value_delimiter = ',', default_value = "2,4,6")]
    apart: Vec<u8>,
    /// So many pegs in place of the suggestion
    #[arg(long)]
    pegs: Option<usize>,
    #[command(flatten)]
    schedule: Schedule,
}

pub fn run(Arguments { rivals, apart, pegs, schedule }: &Arguments) {
    for &weaker in if rivals.is_empty() { &Rank::ALL[..] } else { rivals } {
        for stronger in apart.iter().filter_map(|&apart| Rank::new(weaker.number().saturating_add(apart))) {
            let pegs = pegs.unwrap_or(head_start::suggested(weaker.rating(), stronger.rating()));
            let play = |number| {
                // The measured player takes each side in turn.
                let mut setup = schedule.position.setup();
                head_start::give(&mut setup, if number % 2 == 0 { Seat::BOTTOM } else { Seat::TOP }, pegs);
                let start = Position::try_from(&setup).expect("fewer pegs still make a position");
                Played::new(start, Opponent::Rank(weaker), Opponent::Rank(stronger), number, schedule.seed.into())
            };
            let score = 100.0 * Played::mean_score(&in_parallel(schedule.games, schedule.threads, play));
            println!("{weaker} without {pegs} against {stronger}: {score:.0}% of {}", schedule.games);
        }
    }
}
