//! How soon rated games find the strength of a player who starts with no rating, and follow it when it grows.

use pegstar::core::ai::Rank;
use pegstar::core::rating::Rating;
use pegstar::core::rules::{Position, Rules};

use crate::games::{Opponent, Played, in_parallel};

/// After so many games the rating is looked at again, and the player improves.
const GAMES_BEFORE: u64 = 20;
const GAIN: f64 = 400.0;
const GAMES_AFTER: u64 = 25;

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

/// The rating after each game, where one is shown.
fn career(player: Opponent, improved: Rank, seed: u64) -> Vec<Option<f64>> {
    let start = Position::start(2, Rules::default()).expect("two can play");
    let mut rating = Rating::default();
    let play = |number| {
        let player = if number <= GAMES_BEFORE { player } else { Opponent::Rank(improved) };
        let rank = rating.even_rank();
        rating = rating.after(rank.rating(), Played::new(start, player, Opponent::Rank(rank), number, seed).score());
        (!rating.is_provisional()).then(|| rating.value())
    };
    (1..=GAMES_BEFORE + GAMES_AFTER).map(play).collect()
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
        let improved = Rank::nearest(measured + GAIN);
        let careers = in_parallel(arguments.runs, arguments.threads, |run| career(player, improved, FIRST_SEED + run));
        let first_shown = careers[0].iter().take_while(|shown| shown.is_none()).count() as u64 + 1;
        println!("{player} ({measured:.0}), who then plays as {improved} ({:.0})", improved.rating());
        for (games, own) in
            [(first_shown, measured), (GAMES_BEFORE, measured), (GAMES_BEFORE + GAMES_AFTER, improved.rating())]
        {
            let ratings: Vec<_> = careers.iter().filter_map(|career| career[games as usize - 1]).collect();
            let mean = ratings.iter().sum::<f64>() / ratings.len() as f64;
            let miss = ratings.iter().map(|rating| (rating - own).abs()).sum::<f64>() / ratings.len() as f64;
            println!("  after {games} games: rated {mean:.0}, and {miss:.0} out, on average");
        }
        let steps = careers.iter().flat_map(|career| career.windows(2)).filter_map(|pair| Some(pair[1]? - pair[0]?));
        println!("  the largest step: {:.0}", steps.map(f64::abs).fold(0.0, f64::max));
    }
}
