use serde::{Deserialize, Serialize};

use super::GameId;
use crate::app::tabs::play::CustomTable;
use crate::core::ai::Level;
use crate::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Appearance {
    Dark,
    Light,
}

/// How the board and the pegs are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skin {
    #[default]
    Wood,
    /// The printed card and flat counters of the 1983 boxed set.
    Card,
}

/// The person's choices. `None` follows the system.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub level: Level,
    pub computers: usize,
    pub custom: CustomTable,
    /// The game under CONTINUE.
    pub current: Option<GameId>,
    /// Whether the first-game lesson has been taken or skipped.
    pub introduced: bool,
    pub sound: bool,
    pub pace: Pace,
    pub confirm_moves: bool,
    pub turn_board: bool,
    pub hole_names: bool,
    pub master_ms: u64,
    pub skin: Skin,
    pub text_percent: u8,
    pub appearance: Option<Appearance>,
    pub reduced_motion: Option<bool>,
    pub language: Option<Language>,
}

impl Settings {
    pub const KEY: &str = "settings.ron";
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::Normal,
            computers: 1,
            custom: CustomTable::default(),
            current: None,
            introduced: false,
            sound: true,
            pace: Pace::Normal,
            confirm_moves: false,
            turn_board: false,
            hole_names: false,
            master_ms: 1000,
            skin: Skin::Wood,
            text_percent: 100,
            appearance: None,
            reduced_motion: None,
            language: None,
        }
    }
}
