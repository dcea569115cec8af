use serde::{Deserialize, Serialize};

use super::format::Document;
use super::game_id::GameId;
use super::shelf::Shelf;
use crate::core::ai::Level;
use crate::core::record::Player;
use crate::core::rules::{Rules, Seat, SeatSet};
use crate::text::Language;

pub(super) const KEY: &str = "settings.ron";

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
    /// Glass marbles on dark lacquer.
    Lacquer,
    /// Painted wooden pegs on enamelled tin.
    Tin,
}

impl Skin {
    pub const ALL: [Self; 4] = [Self::Wood, Self::Lacquer, Self::Tin, Self::Card];
}

/// The choices last made for a custom game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CustomGame {
    pub rules: Rules,
    pub count: usize,
    pub first: Seat,
    /// One for every seat, in play or not, so that a name survives a change of table.
    pub players: [Player; 6],
    /// With pairs, whether one player moves both seats of each.
    #[serde(default)]
    pub two_colours_each: bool,
}

impl Default for CustomGame {
    fn default() -> Self {
        let player = |seat| Player::new(seat, (seat != Seat::BOTTOM).then_some(Level::Normal));
        Self {
            rules: Rules::default(),
            count: 2,
            first: Seat::BOTTOM,
            players: Seat::ALL.map(player),
            two_colours_each: false,
        }
    }
}

impl CustomGame {
    pub fn seats(&self) -> SeatSet {
        SeatSet::for_players(self.count).unwrap_or(Seat::BOTTOM.into())
    }

    /// Changes how many play. That changes the seats in play, and the players move along with them.
    pub fn set_count(&mut self, count: usize) {
        let in_order = |game: &Self| {
            let mut seats = Seat::ALL;
            seats.sort_by_key(|&seat| !game.seats().contains(seat));
            seats
        };
        let before = in_order(self).map(|seat| self.players[seat.index()].clone());
        self.count = count;
        for (seat, Player { name, mover, .. }) in in_order(self).into_iter().zip(before) {
            (self.players[seat.index()].name, self.players[seat.index()].mover) = (name, mover);
        }
    }
}

/// How the engine shows itself in Replay and the Editor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EngineSettings {
    /// How many lines are written out.
    pub lines: usize,
    /// Whether it stops after a while on one position, to spare a battery.
    pub rests: bool,
}

impl Default for EngineSettings {
    fn default() -> Self {
        Self { lines: 3, rests: true }
    }
}

/// The person's choices. `None` follows the system.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub level: Level,
    pub computers: usize,
    pub custom: CustomGame,
    /// The game under CONTINUE.
    pub current: Option<GameId>,
    /// Whether the first-game lesson has been taken or skipped.
    pub introduced: bool,
    pub sound: bool,
    pub pace: Pace,
    pub confirm_moves: bool,
    /// Whether the coach speaks up after a mistake in Play.
    pub coach: bool,
    /// Whether rivals remark on what happens.
    pub banter: bool,
    pub turn_board: bool,
    pub hole_names: bool,
    pub master_ms: u64,
    pub engine: EngineSettings,
    pub skin: Skin,
    pub text_percent: u8,
    pub appearance: Option<Appearance>,
    pub reduced_motion: Option<bool>,
    pub language: Option<Language>,
    /// Whether the person has made a backup since being told that their browser may clear the data.
    pub warned_of_clearing: bool,
    /// Whether they have been told that the installed app does not share their browser's data.
    pub told_of_own_data: bool,
    /// What the person last called themselves to friends elsewhere.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// For the native app, where the web app is: links point there, and live games are made there.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub site: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::Normal,
            computers: 1,
            custom: CustomGame::default(),
            current: None,
            introduced: false,
            sound: true,
            pace: Pace::Normal,
            confirm_moves: false,
            coach: false,
            banter: true,
            turn_board: false,
            hole_names: false,
            master_ms: 1000,
            engine: EngineSettings::default(),
            skin: Skin::Wood,
            text_percent: 100,
            appearance: None,
            reduced_motion: None,
            language: None,
            warned_of_clearing: false,
            told_of_own_data: false,
            name: String::new(),
            site: String::new(),
        }
    }
}

impl Document for Settings {}

impl Settings {
    /// What somebody new on this device takes over.
    pub(super) fn for_newcomer(&self) -> Self {
        let Self { sound, text_percent, appearance, reduced_motion, language, told_of_own_data, site, .. } =
            self.clone();
        Self { sound, text_percent, appearance, reduced_motion, language, told_of_own_data, site, ..Self::default() }
    }

    /// Takes each of `other`'s settings that has not been changed here since `base`.
    pub(super) fn take_changes(&mut self, base: &Self, other: Self) {
        macro_rules! take {
            ($($field:ident),+) => {
                // The pattern names every field, so a new one cannot be forgotten.
                let Self { $($field),+ } = other;
                $(if self.$field == base.$field {
                    self.$field = $field;
                })+
            };
        }
        take!(
            level,
            computers,
            custom,
            current,
            introduced,
            sound,
            pace,
            confirm_moves,
            coach,
            banter,
            turn_board,
            hole_names,
            master_ms,
            engine,
            skin,
            text_percent,
            appearance,
            reduced_motion,
            language,
            warned_of_clearing,
            told_of_own_data,
            name,
            site
        );
    }
}

pub(super) struct SettingsFile {
    shelf: Shelf,
    /// As this window last read or wrote them.
    seen: Settings,
}

impl SettingsFile {
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf, seen: Settings::default() }
    }

    pub fn sync(&mut self, settings: &mut Settings) {
        let stored: Option<Settings> = self.shelf.load(KEY);
        if let Some(stored) = &stored {
            settings.take_changes(&self.seen, stored.clone());
        }
        if stored.unwrap_or_default() != *settings {
            self.shelf.save(KEY, settings);
        }
        self.seen = settings.clone();
    }
}
