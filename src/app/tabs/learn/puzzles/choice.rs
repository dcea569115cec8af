//! Which puzzle comes next.

use jiff::Timestamp;

use crate::core::coach::Theme;
use crate::puzzles::{self, Puzzle};
use crate::store::Store;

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
