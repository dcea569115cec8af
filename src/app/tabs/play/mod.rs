//! The Play tab: the home screen, the popups that start a game, and the game.

mod banter;
mod buttons;
mod celebration;
mod coaching;
mod custom;
mod friends;
mod from_position;
mod head_start;
mod history;
mod home;
mod keeping;
mod new_game;
mod panel;
mod players;
mod presets;
mod quick;
mod rated;
mod remarks;
mod results;
mod rivals;
mod score;
mod seats;
mod session;

use egui::Ui;
use friends::lobby::Lobby;
pub use from_position::FromPosition;
use new_game::{Choice, NewGame};
use session::Help;
pub use session::Session;

use crate::app::services::{Device, Services};
use crate::app::widgets::dialog::{self, Reply};
use crate::core::ai::Rank;
use crate::core::record::Record;
use crate::core::rules::{Board, Rules};
use crate::online::{Invitation, LinkGame, Stage, TableId};
use crate::store::{GameId, OpenGame, Origin};
use crate::text::tr;

/// With no game open, it shows the home screen.
#[derive(Default)]
pub struct PlayTab {
    pub session: Option<Session>,
    lobby: Option<Lobby>,
    popup: Option<NewGame>,
    home: home::Home,
    /// It names the home screen's scroll area, so that each return there is to the top.
    games_opened: usize,
}

impl PlayTab {
    /// The quick start: on the home screen, or as a popup over a game.
    pub fn offer_new_game(&mut self) {
        self.popup = self.is_in_a_game().then_some(NewGame::Quick);
    }

    pub fn start(&mut self, mut record: Record, origin: Origin, services: &mut Services) {
        record.date = services.device.date();
        // It comes into the library, and under CONTINUE, only with its first move.
        let game = OpenGame::unsaved(GameId::new(origin, services.device.now()), record);
        if game.id.counts() && !quick::unfinished_games(&services.person).is_empty() {
            services.device.say(tr!("unfinished-kept"));
        }
        services.person.settings.introduced = true;
        self.show(game, &services.device);
    }

    pub fn challenge(&mut self, rival: Rank, board: Board, services: &mut Services) {
        self.follow(Some(rivals::game(rival, Rules { board, ..Rules::default() })), services);
    }

    pub fn resume(&mut self, id: &GameId, services: &mut Services) {
        match services.person.store.games.get(id) {
            Some(game) => self.show(game, &services.device),
            None => services.device.say(tr!("game-gone")),
        }
    }

    fn show(&mut self, game: OpenGame, device: &Device) {
        self.open(Session::new(game, device));
    }

    fn open(&mut self, session: Session) {
        self.go_home();
        self.session = Some(session);
        self.games_opened += 1;
        self.home = home::Home::default();
    }

    /// A rematch may have begun already, by a friend's link.
    fn start_by_link(&mut self, mut game: LinkGame, services: &mut Services) {
        let number = game.number;
        if services.person.store.link_games.latest(number).is_none() {
            game.record.date = services.device.date();
            services.person.store.save_link_game(game);
        }
        self.continue_by_link(number, services);
    }

    pub fn continue_by_link(&mut self, number: u64, services: &Services) {
        if let Some(game) = services.person.store.link_games.all().get(&number) {
            self.open(Session::by_link(game, services));
        }
    }

    /// Goes to a live table. Its game takes the lobby's place once it is known to have begun.
    pub fn visit(&mut self, place: Invitation, services: &mut Services) {
        self.go_home();
        services.person.visit(place.clone(), None, services.device.date());
        self.lobby = Some(Lobby::new(place));
        services.device.ctx.request_repaint();
    }

    /// A clock does not wait for the person to find their game again. Among several, the home screen lets them choose.
    pub fn return_to_a_running_clock(&mut self, services: &mut Services) {
        let clocked: Vec<_> = services.person.live.follower.games().filter(|game| game.is_on_the_clock()).collect();
        if let [only] = clocked[..] {
            self.visit(only.game().place.clone(), services);
        }
    }

    /// The live game that is open.
    pub fn table(&self) -> Option<&TableId> {
        self.lobby.as_ref().map(|lobby| &lobby.place.id).or(self.session.as_ref().and_then(Session::table))
    }

    fn tick_table(&mut self, services: &mut Services) {
        let Some(id) = self.table() else { return };
        // It has been left in another window.
        let Some(following) = services.person.live.follower.get(id) else { return self.go_home() };
        let is_joining = following.seat().is_none() && following.is_sending();
        let has_begun = following.stage().is_some_and(|stage| stage != Stage::Waiting) && !is_joining;
        let shown_seats = self.session.as_ref().map(Session::own_seats);
        if has_begun
            && shown_seats != Some(following.seats())
            && let Some(session) = Session::live(following, services)
        {
            if following.seat().is_none() && following.stage() == Some(Stage::Playing) {
                services.device.say(tr!("live-full"));
            }
            self.open(session);
            services.device.ctx.request_repaint();
        }
    }

    /// Takes in what another tab or window has done to the game meanwhile.
    pub fn reload(&mut self, services: &mut Services) {
        self.session.take_if(|session| !session.reload(services));
    }

    /// Every move is saved, so a game can simply be left.
    pub fn go_home(&mut self) {
        self.session = None;
        self.lobby = None;
        self.popup = None;
    }

    pub fn is_in_a_game(&self) -> bool {
        self.session.is_some() || self.lobby.is_some()
    }

    pub fn can_go_back(&self) -> bool {
        self.popup.is_some() || self.is_in_a_game()
    }

    /// Says whether there was anything to leave.
    pub fn go_back(&mut self) -> bool {
        let could = self.can_go_back();
        if self.popup.take().is_none() {
            self.go_home();
        }
        could
    }

    pub fn tick(&mut self, services: &mut Services) {
        self.tick_table(services);
        if let Some(session) = self.session.as_mut().filter(|_| self.popup.is_none()) {
            session.tick(services);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        let choice = match &mut self.session {
            Some(session) => panel::game_ui(ui, session, services),
            None if let Some(lobby) = &self.lobby => return lobby.ui(ui, services),
            None => ui.push_id(self.games_opened, |ui| self.home.ui(ui, services)).inner,
        };
        self.follow(choice, services);
    }

    /// The tab's own dialogs, which wait for any of the shell's.
    pub fn dialogs_ui(&mut self, ctx: &egui::Context, services: &mut Services) {
        if let Some(popup) = &mut self.popup {
            let is_over_a_game = self.session.as_ref().is_some_and(|session| !session.record().is_over());
            let choice = popup.ui(ctx, is_over_a_game, services);
            self.follow(choice, services);
        } else if let Some(session) = &mut self.session {
            confirm_help_ui(ctx, session, services);
            panel::sheet_ui(ctx, session, services);
        }
    }

    fn follow(&mut self, choice: Option<Choice>, services: &mut Services) {
        match choice {
            Some(Choice::Start(record, origin)) => self.start(*record, origin, services),
            Some(Choice::Continue(id)) => self.resume(&id, services),
            Some(Choice::StartByLink(game)) => self.start_by_link(*game, services),
            Some(Choice::ContinueByLink(number)) => self.continue_by_link(number, services),
            Some(Choice::Visit(place)) => self.visit(place, services),
            Some(Choice::Rated) => self.follow(Some(rated::next_game(&services.person.store)), services),
            Some(Choice::Show(popup)) => self.popup = Some(popup),
            Some(Choice::Dismiss) => self.popup = None,
            None => {}
        }
    }
}

fn confirm_help_ui(ctx: &egui::Context, session: &mut Session, services: &mut Services) {
    let Some(help) = session.unconfirmed_help else { return };
    let (title, label) = match help {
        Help::Undo => (tr!("undo-title"), tr!("undo-anyway")),
        Help::Hint => (tr!("hint-title"), tr!("hint-anyway")),
    };
    let warning = if session.game.is_rated() { tr!("rated-help-warning") } else { tr!("assisted-warning") };
    let Some(reply) = dialog::ask(ctx, &title, &warning, &[(help, label)]) else { return };
    if let Reply::Chosen(help) = reply {
        session.give(help, services);
    }
    session.unconfirmed_help = None;
}
