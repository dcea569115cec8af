//! The Play tab.

mod coaching;
mod custom;
mod new_game;
mod panel;
mod players;
mod presets;
mod results;
mod score;
mod session;
mod unfinished;

use egui::Ui;
use new_game::{Choice, NewGame};
use session::Help;
pub use session::Session;

use crate::app::services::{Request, Services};
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::board::Scene;
use crate::app::widgets::controls;
use crate::app::widgets::dialog::Reply;
use crate::app::widgets::stage::{Stage, region};
use crate::core::record::{Colour, Record};
use crate::core::rules::{Position, Rules, SeatSet, Setup};
use crate::store::{GameId, OpenGame, Origin};
use crate::text::tr;

pub struct PlayTab {
    pub session: Option<Session>,
    popup: Option<NewGame>,
}

impl Default for PlayTab {
    fn default() -> Self {
        Self { session: None, popup: Some(NewGame::Quick) }
    }
}

impl PlayTab {
    pub fn offer_new_game(&mut self) {
        self.popup = Some(NewGame::Quick);
    }

    pub fn offer_game_from(&mut self, start: Position, services: &Services) {
        self.popup = Some(NewGame::from_position(start, services));
    }

    pub fn start(&mut self, mut record: Record, origin: Origin, services: &mut Services) {
        record.date = services.date();
        let game = services.store.add_game(GameId::new(origin, services.host.now()), record);
        let under_way = unfinished::games(services).into_iter().any(|(_, game)| game.moves_each > 0);
        if under_way && game.id.counts() {
            services.say(tr!("unfinished-kept"));
        } else if game.id.counts() {
            // Otherwise it comes under CONTINUE with its first move.
            services.settings.current = Some(game.id.clone());
        }
        self.show(game, services);
    }

    pub fn resume(&mut self, id: &GameId, services: &mut Services) {
        match services.store.open_game(id) {
            Some(game) => self.show(game, services),
            None => services.say(tr!("game-gone")),
        }
    }

    fn show(&mut self, game: OpenGame, services: &Services) {
        self.session = Some(Session::new(game, services));
        self.popup = None;
    }

    /// Takes in what another tab or window has done to the game meanwhile.
    pub fn reload(&mut self, services: &mut Services) {
        self.session.take_if(|session| !session.reload(services));
    }

    /// Everything leads back to the quick start.
    pub fn can_go_back(&self) -> bool {
        !matches!(self.popup, Some(NewGame::Quick))
    }

    pub fn go_back(&mut self) {
        self.offer_new_game();
    }

    pub fn tick(&mut self, services: &mut Services) {
        if let Some(session) = self.session.as_mut().filter(|_| self.popup.is_none()) {
            session.tick(services);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        match &mut self.session {
            Some(session) => panel::game_ui(ui, session, services),
            None => empty_ui(ui, services, self.popup.is_none()),
        }
    }

    /// The tab's own dialogs, which wait for any of the shell's.
    pub fn dialogs_ui(&mut self, ctx: &egui::Context, services: &mut Services) {
        if let Some(popup) = &mut self.popup {
            match popup.ui(ctx, services) {
                Some(Choice::Start(record, origin)) => self.start(*record, origin, services),
                Some(Choice::Continue(id)) => self.resume(&id, services),
                Some(Choice::Dismiss) => self.popup = None,
                None => {}
            }
        } else if let Some(session) = &mut self.session {
            confirm_help_ui(ctx, session, services);
            results::dialog_ui(ctx, session, services);
        }
    }
}

fn confirm_help_ui(ctx: &egui::Context, session: &mut Session, services: &mut Services) {
    let Some((help, question)) = &mut session.unconfirmed_help else { return };
    let (title, label) = match help {
        Help::Undo => (tr!("undo-title"), tr!("undo-anyway")),
        Help::Hint => (tr!("hint-title"), tr!("hint-anyway")),
        Help::Coach => (tr!("coach-title"), tr!("coach-anyway")),
    };
    let Some(reply) = question.ui(ctx, &title, &tr!("assisted-warning"), &[(*help, label)]) else { return };
    match reply {
        Reply::Chosen(help) => session.give(help, services),
        Reply::Cancelled if *help == Help::Coach => services.settings.coach = false,
        Reply::Cancelled => {}
    }
    session.unconfirmed_help = None;
}

/// A full board, while no game is open.
fn empty_ui(ui: &mut Ui, services: &mut Services, with_button: bool) {
    let mut stage = Stage::new(ui, GAP, CONTROL, 0.0);
    if !stage.compact {
        let shift = egui::vec2(ui.max_rect().center().x - stage.board.center().x, 0.0);
        (stage.board, stage.footer) = (stage.board.translate(shift), stage.footer.translate(shift));
    }
    let everybody = SeatSet::for_players(6).unwrap_or_default();
    Scene::new(Setup::start(everybody, Rules::default()), Colour::ALL).paint(ui, stage.board, services.board_style());
    let place = egui::Rect::from_center_size(stage.footer.center(), egui::vec2(240.0, CONTROL));
    if with_button && region(ui, "start", place, |ui| controls::primary(ui, &tr!("new-game"))) {
        services.requests.push(Request::NewGame);
    }
}
