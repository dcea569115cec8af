//! The matches that put the ranks and the levels on one scale.

use pegstar::core::ai::{Level, Rank};

use crate::games::{Opponent, Schedule};
use crate::rivals::yardstick;

/// The scale's fixed point.
const NORMAL_RATING: f64 = 1000.0;
/// Master's games are slow, and it differs from the top rank only in what it remembers.
const MASTER_SHARE_OF_GAMES: u64 = 8;

/// The lead in rating that a score stands for. Half a game is allowed for a clean sweep.
fn rating_lead(score: f64, games: u64) -> f64 {
    let half_game = 0.5 / games as f64;
    let score = score.clamp(half_game, 1.0 - half_game);
    400.0 * (score / (1.0 - score)).log10()
}

/// The ranks next below and next above a level, by the ratings in the table now.
fn neighbours(level: Level) -> &'static [Rank] {
    let above = Rank::ALL.partition_point(|rank| rank.rating() < level.rating());
    if level == Level::Master {
        return &Rank::ALL[Rank::ALL.len() - 1..];
    }
    &Rank::ALL[above.saturating_sub(1)..(above + 1).min(Rank::ALL.len())]
}

pub fn run(schedule: &Schedule) {
    let mut rank_ratings = vec![0.0];
    for pair in Rank::ALL.windows(2) {
        let score = schedule.play(yardstick(pair[1], schedule), yardstick(pair[0], schedule));
        rank_ratings.push(rank_ratings[rank_ratings.len() - 1] + rating_lead(score, schedule.games));
    }
    let mut level_ratings = Vec::new();
    let mut shift = 0.0;
    for &level in Level::ALL {
        let games =
            if level == Level::Master { schedule.games.div_ceil(MASTER_SHARE_OF_GAMES) } else { schedule.games };
        let mut rating = 0.0;
        for &rank in neighbours(level) {
            let score = Schedule { games, ..*schedule }.play(Opponent::Level(level), yardstick(rank, schedule));
            let estimate = rank_ratings[usize::from(rank.number() - 1)] + rating_lead(score, games);
            rating += estimate / neighbours(level).len() as f64;
        }
        if level == Level::Normal {
            shift = NORMAL_RATING - rating;
        }
        level_ratings.push(rating);
    }
    for (rank, rating) in Rank::ALL.iter().zip(rank_ratings) {
        println!("{rank}: {:.0}, and {:.0} in the table", rating + shift, rank.rating());
    }
    for (level, rating) in Level::ALL.iter().zip(level_ratings) {
        println!("{level}: {:.0}, and {:.0} in the table", rating + shift, level.rating());
    }
}

pub fn crowd(schedule: &Schedule) {
    println!("An equal share is {:.1}%.", 100.0 / schedule.position.sides().count() as f64);
    for three in Rank::ALL.windows(3) {
        schedule.play(yardstick(three[2], schedule), yardstick(three[0], schedule));
    }
}
