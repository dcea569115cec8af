use pegstar::core::ai::{Level, Rank};
use pegstar::core::rating::Rating;
use rand::RngExt;

use crate::support::rng;

/// The rating after ranked games by somebody who wins as often as a true strength says they should.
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
fn six_games_place_a_newcomer_within_about_a_rank_anywhere_on_the_scale() {
    for rank in Rank::ALL {
        let after_six = average_miss(Rating::default(), rank.rating(), 6);
        let after_twenty = average_miss(Rating::default(), rank.rating(), 20);
        assert!(after_six < 230.0 && after_twenty < 100.0, "{rank}: {after_six:.0}, then {after_twenty:.0}");
    }
}

#[test]
fn a_rating_is_provisional_for_about_six_games() {
    for seed in 0..20 {
        assert!(career(Rating::default(), 1500.0, 4, seed).is_provisional());
        assert!(!career(Rating::default(), 1500.0, 8, seed).is_provisional());
    }
}

#[test]
fn a_settled_rating_follows_a_player_who_improves() {
    let settled = career(Rating::default(), 1000.0, 500, 1);
    assert!(average_miss(settled, 1400.0, 100) < 100.0);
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
