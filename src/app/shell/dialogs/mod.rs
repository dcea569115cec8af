//! The shell's dialogs. While one is open, everything behind it is paused, but for live games.

mod data;
mod ending;
mod friends;
mod help;
mod menu;
mod open;
mod resign;
mod settings;
mod share;

pub use data::save_backup;
pub use share::Picture;

use crate::app::services::{Request, Services, Shared};
use crate::app::tabs::play::{FromPosition, Session};
use crate::app::widgets::controls;
use crate::app::widgets::dialog::{self, Question, Reply};
use crate::app::widgets::film::Film;
use crate::core::play::Action;
use crate::core::record::Turn;
use crate::online::{Arrival, Invitation, ServerAddress};
use crate::store::{GameId, Notice};
use crate::text::tr;

pub enum Dialog {
    Menu,
    Resign(Question),
    /// Whether to open an unfinished game in Replay, which makes it an assisted one.
    Peek {
        id: GameId,
        question: Question,
    },
    Settings {
        backup_path: String,
    },
    PlayFrom(FromPosition),
    Help(help::Page),
    Open {
        typed: String,
    },
    Restore {
        path: String,
    },
    Share {
        shared: Box<Shared>,
        path: String,
        film: Option<Box<Film>>,
    },
    /// Why something could not be opened, and what could be saved of it.
    Refusal {
        reason: String,
        salvaged: Option<open::Offer>,
    },
    /// A link to a new game with several people, any of whom may have opened it.
    WhoAreYou(Box<Turn>),
    /// A link that does not simply go on from the game here.
    OtherHistory {
        turn: Box<Turn>,
        arrival: Arrival,
        question: Question,
    },
    /// An invitation to a game in which this device has a seat at another address.
    Moved {
        old: ServerAddress,
        place: Invitation,
        question: Question,
    },
    Remove(Question),
    Claim(Question),
    Notices(Vec<Notice>),
    /// The browser may clear the data.
    Clearing,
}

/// What a dialog asks for when it has been drawn.
pub enum Next {
    Stay,
    Close,
    Switch(Dialog),
    /// Open this as if it had been pasted.
    TakeIn(String),
    Photograph(Picture),
}

impl Dialog {
    pub fn help() -> Self {
        Self::Help(help::Page::Rules)
    }

    pub fn ui(&mut self, ctx: &egui::Context, session: Option<&mut Session>, services: &mut Services) -> Next {
        match self {
            Self::Menu => menu::ui(ctx, session.as_deref(), services),
            Self::Resign(question) => resign::ui(ctx, question, session, services),
            Self::Peek { id, question } => peek_ui(ctx, id, question, services),
            Self::Settings { backup_path } => settings::ui(ctx, backup_path, services),
            Self::PlayFrom(form) => show(ctx, &tr!("play-from-here"), 420.0, |ui| {
                form.ui(ui, services);
                None
            }),
            Self::Help(page) => help::ui(ctx, page),
            Self::Open { typed } => open::ui(ctx, typed, services),
            Self::Restore { path } => data::restore_ui(ctx, path, services),
            Self::Share { shared, path, film } => share::ui(ctx, shared, path, film, services),
            Self::Refusal { reason, salvaged } => open::refusal_ui(ctx, reason, salvaged, services),
            Self::WhoAreYou(turn) => friends::who_ui(ctx, turn, services),
            Self::OtherHistory { turn, arrival, question } => {
                friends::history_ui(ctx, turn, *arrival, question, services)
            }
            Self::Moved { old, place, question } => friends::moved_ui(ctx, old, place, question, services),
            Self::Remove(question) => ending::remove_ui(ctx, question, session.as_deref(), services),
            Self::Claim(question) => ending::claim_ui(ctx, question, session, services),
            Self::Notices(notices) => data::notices_ui(ctx, notices),
            Self::Clearing => data::clearing_ui(ctx, services),
        }
    }
}

fn peek_ui(ctx: &egui::Context, id: &GameId, question: &mut Question, services: &mut Services) -> Next {
    match question.ui(ctx, &tr!("peek-title"), &tr!("assisted-warning"), &[((), tr!("peek-anyway"))]) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => return Next::Close,
        Some(Reply::Chosen(())) => {}
    }
    if let Some(mut game) = services.store.open_game(id)
        && game.record.apply(Action::TakeHelp).is_ok()
    {
        services.store.save_game(&mut game);
    }
    services.requests.push(Request::Review(id.clone()));
    Next::Close
}

fn show(ctx: &egui::Context, title: &str, width: f32, contents: impl FnOnce(&mut egui::Ui) -> Option<Next>) -> Next {
    let mut next = None;
    let dismissed = dialog::show(ctx, title, width, |ui| next = contents(ui));
    next.unwrap_or(if dismissed { Next::Close } else { Next::Stay })
}

fn typed(path: &str) -> Option<&str> {
    Some(path.trim()).filter(|path| !path.is_empty())
}

/// Some systems have no file dialog, so a path can always be typed.
fn path_ui(ui: &mut egui::Ui, path: &mut String, hint: &str, services: &Services) {
    if services.files.takes_paths() {
        controls::disclosure(ui, &tr!("type-a-path"), |ui| _ = controls::text_box(ui, path, hint, 1, 1000));
    }
}
