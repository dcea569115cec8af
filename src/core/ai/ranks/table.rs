//! How each rank plays, and how strong that makes it. `docs/ranks.md` says how to measure it again.

use super::{COUNT, Style};
use crate::core::ai::Level;

const fn style(sight: u32, noise: i32, care: u32, nodes: u64) -> Style {
    Style { sight, noise, care, nodes }
}

/// With two players.
pub(super) const DUEL_STYLES: [Style; COUNT] = [
    style(36, 175, 0, 0),
    style(45, 147, 0, 0),
    style(54, 118, 0, 0),
    style(62, 95, 0, 0),
    style(70, 72, 0, 0),
    style(82, 48, 0, 0),
    style(91, 27, 8, 500),
    style(94, 22, 30, 600),
    style(97, 15, 54, 700),
    style(98, 10, 73, 1_000),
    style(99, 10, 86, 1_300),
    style(99, 10, 95, 1_800),
    style(100, 0, 100, 3_000),
    style(100, 0, 100, 7_500),
    style(100, 0, 100, 22_000),
    style(100, 0, 100, 80_000),
];

/// At every other table. Thinking ahead gains less there, so more of the steps come from seeing better.
pub(super) const CROWD_STYLES: [Style; COUNT] = [
    style(36, 175, 0, 0),
    style(42, 155, 0, 0),
    style(48, 137, 0, 0),
    style(54, 118, 0, 0),
    style(60, 100, 0, 0),
    style(66, 84, 0, 0),
    style(72, 68, 0, 0),
    style(79, 54, 0, 0),
    style(85, 42, 0, 0),
    style(90, 30, 0, 0),
    style(94, 20, 10, 500),
    style(97, 15, 30, 500),
    style(98, 10, 55, 1_000),
    style(99, 10, 80, 2_000),
    style(100, 0, 100, 15_000),
    style(100, 0, 100, 80_000),
];

/// Measured with two players.
pub(super) const RATINGS: [f64; COUNT] = [
    254.0, 490.0, 728.0, 948.0, 1141.0, 1401.0, 1624.0, 1775.0, 1990.0, 2176.0, 2334.0, 2525.0, 2716.0, 2904.0, 3126.0,
    3312.0,
];

pub(super) fn level_rating(level: Level) -> f64 {
    match level {
        Level::Easy => 521.0,
        Level::Normal => 1000.0,
        Level::Hard => 1474.0,
        Level::Crazy => 1538.0,
        Level::Master => 3312.0,
    }
}
