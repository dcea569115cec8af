//! The puzzle of the day, which suits the person.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Learning;
use crate::puzzles::{self, Puzzle};

/// It is meant to be solved, so it is this far below the person's puzzle rating.
const EASING: f64 = 300.0;
/// The day picks among so many puzzles near that.
const POOL: usize = 15;

/// Only what was done before the day began counts, so it stays the same all day.
/// A newcomer may open it first, so it has no long hops.
pub fn daily_puzzle(learning: &Learning, today: Date, zone: &TimeZone) -> &'static Puzzle {
    let dawn = zone.to_timestamp(today.at(0, 0, 0, 0)).unwrap_or(Timestamp::MAX);
    let wanted = learning.puzzle_rating_before(dawn) - EASING;
    let mut pool: Vec<_> = puzzles::keyed().filter(|(_, puzzle)| !puzzle.position.rules().long_hops).collect();
    pool.sort_by_cached_key(|(key, puzzle)| {
        (learning.has_tried_before(key, dawn), (f64::from(puzzle.rating) - wanted).abs() as u32)
    });
    let day = today.duration_since(Date::ZERO).as_hours() / 24;
    pool[day.rem_euclid(POOL as i64) as usize].1
}
