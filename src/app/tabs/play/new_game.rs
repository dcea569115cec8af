//! The popup that starts a game.

use egui::Ui;

use super::custom::{Draft, seats_ui};
use super::{presets, unfinished};
use crate::app::services::{Request, Services};
use crate::app::theme::GAP;
use crate::app::widgets::controls;
use crate::app::widgets::dialog;
use crate::app::widgets::stage::is_low;
use crate::core::ai::Level;
use crate::core::record::{Player, Record};
use crate::core::rules::{Position, Rules, Seat};
use crate::store::{GameId, Origin};
use crate::text::tr;
use crate::text::words;

pub enum Choice {
    Start(Box<Record>, Origin),
    Continue(GameId),
    Dismiss,
}

pub enum NewGame {
    Quick,
    Presets,
    Custom(Box<Draft>),
    /// Only the players are left to choose.
    FromPosition(Box<Record>),
}

impl NewGame {
    pub fn from_position(start: Position, services: &Services) -> Self {
        let mut record = Record::from(start);
        for player in record.players.iter_mut().filter(|player| player.seat != start.to_move()) {
            player.computer = Some(services.settings.level);
        }
        Self::FromPosition(Box::new(record))
    }

    pub fn ui(&mut self, ctx: &egui::Context, services: &mut Services) -> Option<Choice> {
        let mut choice = None;
        let mut next = None;
        let dismissed = match self {
            Self::Quick => dialog::show(ctx, &tr!("new-game"), 420.0, |ui| {
                choice = quick_ui(ui, services);
                ui.columns_const(|[first, second]| {
                    next = controls::button(first, &tr!("custom-game")).then_some(Self::Presets);
                    services
                        .requests
                        .extend(controls::button(second, &tr!("how-to-play")).then_some(Request::ShowHelp));
                });
            }),
            Self::Presets => {
                let back = dialog::show(ctx, &tr!("custom-game"), 720.0, |ui| {
                    next = presets::ui(ui, &services.settings).map(|draft| Self::Custom(Box::new(draft)));
                });
                if back {
                    next = Some(Self::Quick);
                }
                false
            }
            Self::Custom(draft) => {
                let back = dialog::show(ctx, &tr!("custom-table"), 820.0, |ui| {
                    choice = draft.ui(ui, services).map(|record| Choice::Start(Box::new(record), Origin::Counted));
                });
                next = back.then_some(Self::Presets);
                false
            }
            Self::FromPosition(record) => dialog::show(ctx, &tr!("play-from-here"), 420.0, |ui| {
                seats_ui(ui, &mut record.players, services.settings.skin);
                controls::note(ui, tr!("not-counted"));
                choice =
                    controls::primary(ui, &tr!("play-button")).then(|| Choice::Start(record.clone(), Origin::Practice));
            }),
        };
        if let Some(next) = next {
            *self = next;
        }
        choice.or(dismissed.then_some(Choice::Dismiss))
    }
}

fn quick_ui(ui: &mut Ui, services: &mut Services) -> Option<Choice> {
    let games = unfinished::games(services);
    let can_continue = !games.is_empty();
    let mut choice = unfinished::ui(ui, &games).map(Choice::Continue);
    let settings = &mut services.settings;
    // The captions give way, so that PLAY shows without scrolling.
    let terse = is_low(ui.ctx());
    if can_continue {
        ui.separator();
    } else if !settings.introduced {
        if !terse {
            ui.label(tr!("first-time"));
        }
        ui.columns_const(|[first, second]| {
            services.requests.extend(controls::button(first, &tr!("take-lesson")).then_some(Request::ShowLesson));
            settings.introduced |= controls::button(second, &tr!("skip"));
        });
        ui.separator();
    }
    let levels: Vec<_> = Level::ALL.iter().map(|&level| (level, words::level(level))).collect();
    let counts = [1, 2, 5].map(|count| (count, tr!("computers", count = count)));
    if terse {
        controls::segmented(ui, &mut settings.level, &levels);
        controls::segmented(ui, &mut settings.computers, &counts);
    } else {
        controls::choice(ui, tr!("difficulty"), &mut settings.level, &levels);
        controls::note(ui, tr!(format!("level-{}-note", settings.level)));
        controls::choice(ui, tr!("opponents"), &mut settings.computers, &counts);
        ui.add_space(GAP / 2.0);
    }
    let tone = if can_continue { controls::Tone::Plain } else { controls::Tone::Primary };
    if controls::sized_button(ui, ui.available_width(), &tr!("play-button"), tone).clicked() {
        let mut record = Record::from(Position::start(settings.computers.clamp(1, 5) + 1, Rules::default()).ok()?);
        record.players = record
            .players
            .iter()
            .map(|player| Player::new(player.seat, (player.seat != Seat::BOTTOM).then_some(settings.level)))
            .collect();
        settings.introduced = true;
        choice = Some(Choice::Start(Box::new(record), Origin::Counted));
    }
    choice
}
