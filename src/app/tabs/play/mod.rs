//! The Play tab.

mod custom;
mod new_game;
mod panel;
mod results;
mod session;

pub use custom::CustomTable;
use egui::Ui;
use new_game::{Choice, NewGame};
pub use session::Session;

use crate::app::services::{Request, Services};
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::board::Scene;
use crate::app::widgets::controls;
use crate::app::widgets::stage::{Stage, region};
use crate::core::record::{Colour, Record};
use crate::core::rules::{Position, Rules, SeatSet, Setup};
use crate::store::GameId;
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

    pub fn start(&mut self, mut record: Record, counts: bool, services: &mut Services) {
        record.date = services.date();
        let mut id = GameId::new(counts, services.host.now());
        services.store.save_game(&mut id, &record);
        if counts {
            services.settings.current = Some(id.clone());
        }
        (self.session, self.popup) = (Some(Session::new(id, record, services)), None);
    }

    pub fn resume(&mut self, id: GameId, services: &mut Services) {
        let Some(record) = services.store.game(&id) else { return services.say(tr!("game-gone")) };
        if id.counts() {
            services.settings.current = Some(id.clone());
        }
        (self.session, self.popup) = (Some(Session::new(id, record, services)), None);
    }

    /// Takes in what another tab has done to the game meanwhile.
    pub fn shown(&mut self, services: &mut Services) {
        self.session.take_if(|session| !session.reload(services));
    }

    pub fn tick(&mut self, services: &mut Services) {
        if let Some(session) = self.session.as_mut().filter(|_| self.popup.is_none()) {
            session.tick(services);
        }
    }

    /// `covered` says that one of the shell's dialogs is open, which the tab's own then wait for.
    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services, covered: bool) {
        match &mut self.session {
            Some(session) => panel::game_ui(ui, session, services),
            None => empty_ui(ui, services, self.popup.is_none()),
        }
        if covered {
            return;
        }
        let Some(popup) = &mut self.popup else {
            return self.session.iter_mut().for_each(|session| results::dialog_ui(ui.ctx(), session, services));
        };
        match popup.ui(ui.ctx(), services) {
            Some(Choice::Start { record, counts }) => self.start(*record, counts, services),
            Some(Choice::Continue(id)) => self.resume(id, services),
            Some(Choice::Dismiss) => self.popup = None,
            None => {}
        }
    }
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
