//! How soon ranked games find the strength of a player who starts with no rating.

use pegstar::core::rating::Rating;
use pegstar::core::rules::{Position, Rules};

use crate::games::{Opponent, Played, in_parallel};

/// The rating is looked at after so many games.
const CHECKPOINTS: [u64; 2] = [6, 20];

#[derive(clap::Args)]
pub struct Arguments {
    /// The levels or ranks that take the newcomer's place
    players: Vec<Opponent>,
    /// How many times each starts afresh
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Runs played at once, which does not change the results
    #[arg(long, default_value_t = 2)]
    threads: u8,
}

/// The rating at each checkpoint.
fn career(player: Opponent, seed: u64) -> Vec<f64> {
    let start = Position::start(2, Rules::default()).expect("two can play");
    let mut rating = Rating::default();
    let mut values = Vec::new();
    for number in 1..=CHECKPOINTS[CHECKPOINTS.len() - 1] {
        let rank = rating.even_rank();
        let played = Played::new(start, player, Opponent::Rank(rank), number, seed);
        rating = rating.after(rank.rating(), played.score());
        if CHECKPOINTS.contains(&number) {
            values.push(rating.value());
        }
    }
    values
}

pub fn run(arguments: &Arguments) {
    /// Keeps these games apart from the ones on which the ratings were measured.
    const FIRST_SEED: u64 = 1000;
    for &player in &arguments.players {
        let measured = match player {
            Opponent::Level(level) => level.rating(),
            Opponent::Rank(rank) => rank.rating(),
            Opponent::Style(_) => {
                println!("{player} has no measured rating");
                continue;
            }
        };
        let careers = in_parallel(arguments.runs, arguments.threads, |run| career(player, FIRST_SEED + run));
        for (index, games) in CHECKPOINTS.iter().enumerate() {
            let runs = careers.len() as f64;
            let mean = careers.iter().map(|values| values[index]).sum::<f64>() / runs;
            let miss = careers.iter().map(|values| (values[index] - measured).abs()).sum::<f64>() / runs;
            println!("{player} ({measured:.0}) after {games} games: rated {mean:.0}, and {miss:.0} out, on average");
        }
    }
}
