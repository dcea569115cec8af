//! The shell's dialogs. While one is open, everything behind it is paused.

mod exchange;
mod help;
mod menu;
mod settings;

pub use exchange::{Picture, save_backup, take_in};

use crate::app::services::Services;
use crate::app::tabs::play::Session;
use crate::app::widgets::controls;
use crate::core::record::Record;

pub enum Dialog {
    /// With whether Resign has been pressed once.
    Menu(bool),
    /// With the typed path for a backup.
    Settings(String),
    Help(help::Page),
    /// With what has been typed or pasted.
    Open(String),
    Share {
        record: Box<Record>,
        board: egui::Rect,
        path: String,
    },
    /// Why something could not be opened, and what could be saved of it.
    Refusal(String, Option<Box<Record>>),
    Notices(Vec<String>),
}

/// What a dialog asks for when it has been drawn.
pub enum Next {
    Stay,
    Close,
    Switch(Dialog),
    Photograph(Picture),
}

impl Dialog {
    pub fn help() -> Self {
        Self::Help(help::Page::Rules)
    }

    pub fn ui(&mut self, ctx: &egui::Context, session: Option<&mut Session>, services: &mut Services) -> Next {
        match self {
            Self::Menu(resigning) => menu::ui(ctx, resigning, session, services),
            Self::Settings(path) => settings::ui(ctx, path, services),
            Self::Help(page) => help::ui(ctx, page),
            Self::Open(text) => exchange::open_ui(ctx, text, services),
            Self::Share { record, board, path } => exchange::share_ui(ctx, record, *board, path, services),
            Self::Refusal(reason, salvaged) => exchange::refusal_ui(ctx, reason, salvaged, services),
            Self::Notices(notices) => show(ctx, &crate::text::tr!("notices"), 460.0, |ui| {
                notices.iter().take(20).for_each(|notice| drop(ui.label(notice)));
                controls::primary(ui, &crate::text::tr!("done")).then_some(Next::Close)
            }),
        }
    }
}

fn show(ctx: &egui::Context, title: &str, width: f32, contents: impl FnOnce(&mut egui::Ui) -> Option<Next>) -> Next {
    let mut next = None;
    let dismissed = controls::dialog(ctx, title, width, |ui| next = contents(ui));
    next.unwrap_or(if dismissed { Next::Close } else { Next::Stay })
}
