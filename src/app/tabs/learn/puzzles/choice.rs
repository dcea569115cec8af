//! Which puzzle comes next.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::core::coach::Theme;
use crate::puzzles::{self, Puzzle};
use crate::store::Store;

/// The puzzle of the day is for everybody, so its rating lies between these.
const EASIEST_DAILY: u32 = 600;
const HARDEST_DAILY: u32 = 2200;
/// The puzzles are in order of rating. A step of this prime mixes them, and reaches each before any comes again.
const DAILY_STRIDE: i64 = 7919;
/// In rating points: how much further off a puzzle seems if it was failed before, and if it is like the last one.
const FAILED_PENALTY: f64 = 400.0;
const SAME_THEME_PENALTY: f64 = 80.0;

/// Where the next puzzle comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Series {
    Rated,
    Daily,
    Theme(Theme),
    Mistakes,
}

/// The same for everybody on a date. A newcomer may open it first, so it has no long hops.
pub fn daily(today: Date) -> &'static Puzzle {
    let all = puzzles::all();
    let first_from = |rating: u32| all.partition_point(|puzzle| puzzle.rating < rating);
    let rated = &all[first_from(EASIEST_DAILY)..first_from(HARDEST_DAILY)];
    let pool: Vec<_> = rated.iter().filter(|puzzle| !puzzle.position.rules().long_hops).collect();
    let day = today.duration_since(Date::ZERO).as_hours() / 24;
    pool[(day * DAILY_STRIDE).rem_euclid(pool.len() as i64) as usize]
}

/// The unsolved puzzle that is nearest to the person's puzzle rating, or any other once all are solved.
pub fn suited(theme: Option<Theme>, last: Option<&Puzzle>, store: &Store, now: Timestamp) -> Option<&'static Puzzle> {
    let own = store.learning.puzzle_rating();
    let all = puzzles::all();
    let is_wanted = |puzzle: &&Puzzle| theme.is_none_or(|theme| puzzle.theme == theme) && Some(*puzzle) != last;
    let distance = |&(key, puzzle): &(&str, &Puzzle)| {
        let failed = FAILED_PENALTY * f64::from(store.learning.has_tried(key));
        let alike = SAME_THEME_PENALTY * f64::from(last.is_some_and(|last| last.theme == puzzle.theme));
        ((f64::from(puzzle.rating) - own).abs() + failed + alike) as u32
    };
    let is_open = |key| !store.learning.is_solved(key) && !store.learning.is_given_away(key, now);
    let unsolved = puzzles::keyed().filter(|(key, puzzle)| is_wanted(puzzle) && is_open(key));
    let after_last = all.iter().position(|puzzle| Some(puzzle) == last).unwrap_or(0);
    let nearest = unsolved.min_by_key(distance).map(|(_, puzzle)| puzzle);
    nearest.or_else(|| all[after_last..].iter().chain(all).find(is_wanted))
}
