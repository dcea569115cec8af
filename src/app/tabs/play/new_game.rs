//! The popups that start a game.

use super::custom::Draft;
use super::friends::form::FriendsForm;
use super::{quick, rivals};
use crate::app::services::{Request, Services};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::{dialog, portrait};
use crate::core::ai::Rank;
use crate::core::record::Record;
use crate::online::{Invitation, LinkGame};
use crate::store::{GameId, Origin, Stars};
use crate::text::tr;

/// What the person has chosen, on the home screen, in a popup or after a game.
pub enum Choice {
    Start(Box<Record>, Origin),
    Continue(GameId),
    StartByLink(Box<LinkGame>),
    ContinueByLink(u64),
    Visit(Invitation),
    Rated,
    Show(NewGame),
    Dismiss,
}

pub enum NewGame {
    Quick,
    /// With the one that is picked.
    Rivals(Rank, Stars),
    Custom(Box<Draft>),
    /// The same form, with a person in every seat and the rules put away.
    People(Box<Draft>),
    Friends(Box<FriendsForm>),
}

impl NewGame {
    pub fn ui(&mut self, ctx: &egui::Context, is_over_a_game: bool, services: &mut Services) -> Option<Choice> {
        let mut choice = None;
        let counted = |record| Choice::Start(Box::new(record), Origin::Counted);
        let dismissed = match self {
            Self::Quick => {
                dialog::show(ctx, &tr!("new-game"), 420.0, |ui| choice = quick_popup_ui(ui, is_over_a_game, services))
            }
            Self::Rivals(picked, stars) => dialog::show(ctx, &portrait::stars_title(*stars), 600.0, |ui| {
                choice = rivals::popup_ui(ui, picked, *stars)
            }),
            Self::Custom(draft) => {
                dialog::show(ctx, &tr!("custom-game"), 860.0, |ui| choice = draft.ui(ui, services).map(counted))
            }
            Self::People(draft) => dialog::show(ctx, &tr!("with-friends"), 420.0, |ui| {
                choice = draft.players_only_ui(ui, services).map(counted);
            }),
            Self::Friends(form) => {
                dialog::show(ctx, &tr!("play-elsewhere"), 440.0, |ui| choice = form.ui(ui, services))
            }
        };
        choice.or(dismissed.then_some(Choice::Dismiss))
    }
}

fn quick_popup_ui(ui: &mut egui::Ui, is_over_a_game: bool, services: &mut Services) -> Option<Choice> {
    let latest = quick::unfinished_games(&services.person).first().map(|&(id, _)| Choice::Continue(id.clone()));
    let latest = if is_over_a_game { Some(Choice::Dismiss) } else { latest };
    quick::choices_ui(ui, &mut services.person.settings);
    let mut choice = quick::play_ui(ui, &services.person.settings, Tone::Primary);
    ui.columns(if latest.is_some() { 3 } else { 2 }, |columns| {
        if controls::button(&mut columns[0], &tr!("home")) {
            services.requests.push(Request::Home);
        }
        if controls::button(&mut columns[1], &tr!("custom-game")) {
            choice = Some(Choice::Show(NewGame::Custom(Box::new(Draft::as_last_time(&services.person.settings)))));
        }
        if let Some(latest) = latest.filter(|_| controls::button(&mut columns[2], &tr!("continue-button"))) {
            choice = Some(latest);
        }
    });
    choice
}
