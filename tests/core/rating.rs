use std::time::Duration;

use pegstar::core::ai::{Level, Rank};
use pegstar::core::rating::Rating;
use rand::RngExt;

use crate::support::rng;

/// The rating after rated games by somebody who wins as often as a true strength says they should.
fn career(mut rating: Rating, strength: f64, games: usize, seed: u64) -> Rating {
    let mut rng = rng(seed);
    for _ in 0..games {
        let opponent = rating.even_rank().rating();
        let chance = 1.0 / (1.0 + 10f64.powf((opponent - strength) / 400.0));
        rating = rating.after(opponent, if rng.random_bool(chance) { 1.0 } else { 0.0 });
    }
    rating
}

fn average_miss(from: Rating, strength: f64, games: usize) -> f64 {
    const RUNS: u64 = 200;
    (0..RUNS).map(|seed| (career(from, strength, games, seed).value() - strength).abs()).sum::<f64>() / RUNS as f64
}

#[test]
fn placing_and_twenty_games_find_a_newcomer_anywhere_on_the_scale() {
    for rank in Rank::ALL {
        let first = average_miss(Rating::default(), rank.rating(), 8);
        let twentieth = average_miss(Rating::default(), rank.rating(), 20);
        assert!(first < 230.0 && twentieth < 100.0, "{rank}: {first:.0}, then {twentieth:.0}");
    }
}

#[test]
fn it_settles_in_the_games_that_it_says_are_left_whatever_their_results() {
    for results in 0..256 {
        let mut rating = Rating::default();
        for game in 0..8 {
            assert_eq!(rating.games_to_settle(), 8 - game);
            rating = rating.after(rating.even_rank().rating(), f64::from(results >> game & 1));
        }
        assert!(!rating.is_provisional());
    }
}

#[test]
fn a_newcomer_starts_gently_and_no_run_of_wins_over_easy_gives_a_rating() {
    assert_eq!(Rating::default().even_rank().number(), 2);
    let mut rating = Rating::default();
    for _ in 0..50 {
        rating = rating.after(Level::Easy.rating(), 1.0);
        assert!(rating.is_provisional() && rating.even_rank().number() == 4);
    }
}

#[test]
fn a_settled_rating_follows_a_player_who_gains_400_within_25_games() {
    for games in [20, 500] {
        let settled = career(Rating::default(), 1000.0, games, 1);
        assert!(average_miss(settled, 1400.0, 25) < 120.0);
    }
}

#[test]
fn a_rest_makes_the_next_game_count_for_more_but_no_game_for_more_than_150() {
    let decade = Duration::from_secs(10 * 365 * 24 * 3600);
    for seed in 0..100 {
        let rating = career(Rating::default(), 1500.0, 8 + seed as usize, seed);
        let step = |from: Rating, opponent, score| (from.after(opponent, score).value() - rating.value()).abs();
        assert_eq!(rating.after_rest(decade).value(), rating.value());
        assert!(seed == 0 || step(rating.after_rest(decade), 1500.0, 1.0) > step(rating, 1500.0, 1.0));
        for (opponent, score) in [(Rank::ALL[15].rating(), 1.0), (Rank::ALL[0].rating(), 0.0)] {
            assert!(step(rating.after_rest(decade), opponent, score) <= 150.0);
        }
    }
}

#[test]
fn a_win_raises_it_a_loss_lowers_it_and_a_draw_draws_it_to_the_opponent() {
    let rating = career(Rating::default(), 1500.0, 20, 1);
    let value = rating.value();
    assert!(rating.after(value, 1.0).value() > value);
    assert!(rating.after(value, 0.0).value() < value);
    assert!(rating.after(value + 300.0, 0.5).value() > value);
    assert!(rating.after(value - 300.0, 0.5).value() < value);
    assert!(rating.after(value + 300.0, 1.0).value() > rating.after(value - 300.0, 1.0).value());
}

#[test]
fn a_newcomer_who_wins_one_and_loses_one_is_rated_near_that_opponent() {
    let easy = Level::Easy.rating();
    let rating = Rating::default().after(easy, 1.0).after(easy, 0.0).value();
    assert!((rating - easy).abs() < 250.0, "{rating:.0} against {easy:.0}");
}

#[test]
fn no_run_of_results_takes_it_off_the_scale() {
    let top = Rank::ALL[15].rating();
    let opponents = [Level::Easy.rating(), Level::Master.rating(), -1e300, 1e300, f64::NAN];
    for opponent in opponents {
        for scores in [[0.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.5, f64::NAN]] {
            let mut rating = Rating::default();
            for &score in scores.iter().cycle().take(2000) {
                rating = rating.after(opponent, score);
                assert!((0.0..=top + 400.0).contains(&rating.value()), "{opponent}, {scores:?}: {rating:?}");
            }
        }
    }
}
