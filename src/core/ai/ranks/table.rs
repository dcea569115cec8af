//! How each rank plays, and how strong that makes it. The ratings are estimates.

use super::Rank;
use crate::core::ai::Level;

pub(super) struct Row {
    pub nodes: u64,
    pub rating: f64,
}

pub(super) fn row(rank: Rank) -> Row {
    Row { nodes: 1 << rank.number(), rating: 50.0 + 220.0 * f64::from(rank.number() - 1) }
}

pub(super) fn level_rating(level: Level) -> f64 {
    match level {
        Level::Easy => 350.0,
        Level::Normal => 1000.0,
        Level::Hard => 1400.0,
        Level::Crazy => 1600.0,
        Level::Master => 3400.0,
    }
}
