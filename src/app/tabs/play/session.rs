//! The game on the Play tab: it gives the record its actions, and shows, sounds and saves what comes of them.

use super::coaching::Coaching;
use super::friends::Company;
use super::results::Ending;
use crate::app::services::Services;
use crate::app::widgets::board::Picker;
use crate::app::widgets::dialog::Question;
use crate::core::ai::Limit;
use crate::core::play::{Action, Event, Mover, Refusal};
use crate::core::record::{Player, Record};
use crate::core::rules::{Position, Seat, SeatSet};
use crate::platform::{Answer, Job, Lane};
use crate::store::OpenGame;
use crate::text::{tr, words};

/// How long another window gets, beyond its thinking time, to show and save a computer's move.
const OTHER_WINDOW_SECONDS: f64 = 3.0;

/// What makes a game an assisted one.
#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    Undo,
    Hint,
    Coach,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Computers {
    Running,
    Paused,
    /// One move, then paused.
    Stepping,
}

pub struct Session {
    pub game: OpenGame,
    /// In a game with people who are elsewhere.
    pub company: Option<Company>,
    pub picker: Picker,
    pub coaching: Coaching,
    pub computers: Computers,
    /// The results, once the last peg has landed.
    pub ending: Option<Ending>,
    /// How many moves into the game the board is, while the person looks back.
    pub looking_at: Option<usize>,
    /// Whether the players and the moves are open over a phone's board.
    pub sheet_open: bool,
    /// Where the board was last drawn, for a picture of it.
    pub board: egui::Rect,
    /// The first help that is asked for in a game, until the person has agreed to what it costs.
    pub unconfirmed_help: Option<(Help, Question)>,
    /// The seat whose camp is at the bottom of the screen.
    pub bottom: Seat,
    /// When the board last stood still or was touched.
    pub calm_since: f64,
}

impl Session {
    pub fn new(game: OpenGame, services: &Services) -> Self {
        Self {
            bottom: game.record.people().first().unwrap_or(Seat::BOTTOM),
            game,
            company: None,
            picker: Picker::default(),
            coaching: Coaching::Quiet,
            computers: Computers::Running,
            ending: None,
            looking_at: None,
            sheet_open: false,
            board: egui::Rect::NOTHING,
            unconfirmed_help: None,
            calm_since: services.time(),
        }
    }

    /// Reads the game again, and says whether it is still there.
    pub fn reload(&mut self, services: &mut Services) -> bool {
        if self.company.is_some() {
            return self.table().is_some() || self.link_game(services).is_some();
        }
        let Some(game) = services.store.open_game(&self.game.id) else { return false };
        if game.record.game != self.record().game {
            self.coaching = Coaching::Quiet;
            self.looking_at = None;
            self.ending = None;
            // The window that made this move is the one to answer it, or the two might answer differently.
            self.calm_since = services.time() + services.settings.master_ms as f64 / 1000.0 + OTHER_WINDOW_SECONDS;
            self.picker.widget.land();
        }
        self.game = game;
        true
    }

    pub fn record(&self) -> &Record {
        &self.game.record
    }

    pub fn position(&self) -> &Position {
        self.record().game.position()
    }

    /// Whose turn it is, while the game goes on.
    pub fn player_to_move(&self) -> Option<&Player> {
        self.record().player(self.position().to_move()).filter(|_| !self.record().is_over())
    }

    /// The seats that are played at this device.
    pub fn own_seats(&self) -> SeatSet {
        self.company.as_ref().map_or_else(|| self.record().people(), |company| company.seats)
    }

    /// Those of them that may resign.
    pub fn resigners(&self) -> SeatSet {
        self.record().resigners().iter().filter(|&seat| self.own_seats().contains(seat)).collect()
    }

    /// Whether a person at this device may move.
    pub fn is_persons_turn(&self) -> bool {
        let is_own = |company: &Company| company.is_caught_up && company.seats.contains(self.position().to_move());
        self.record().next_mover() == Some(Mover::Person) && self.company.as_ref().is_none_or(is_own)
    }

    /// The seat of the only person at this device, who is spoken to as "you".
    pub fn you(&self) -> Option<Seat> {
        self.company
            .as_ref()
            .map_or_else(|| Player::lone_person(&self.record().players), |company| company.seats.first())
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> String {
        match self.player_to_move() {
            _ if let Some(ply) = self.looking_at => {
                tr!("status-looking-back", round = self.record().game.position_at(ply).round())
            }
            _ if let Some(status) = self.company.as_ref().and_then(|company| company.status.clone()) => status,
            None => words::verdict(self.record(), self.you()),
            Some(_) if matches!(self.coaching, Coaching::Judging) => tr!("status-coach"),
            Some(_) if self.coaching.holds_the_game() => tr!("status-coach-asks"),
            Some(_) if !self.is_persons_turn() && self.computers == Computers::Paused => tr!("status-paused"),
            Some(player) if !self.is_persons_turn() => tr!("status-thinking", name = words::name(player)),
            Some(_) if self.picker.awaits_confirmation() => tr!("status-confirm"),
            Some(_) if self.you().is_some() => tr!("status-your-move"),
            Some(player) => tr!("status-to-move", name = words::name(player)),
        }
    }

    pub fn tick(&mut self, services: &mut Services) {
        services.tick_board(&mut self.picker.widget);
        self.keep_company(services);
        let is_settled = self.company.as_ref().is_none_or(|company| company.is_filed);
        if self.picker.widget.is_flying() {
            self.calm_since = services.time();
        } else if self.record().is_over() && is_settled && self.ending.is_none() {
            self.ending = Some(Ending::begin(self, services));
        } else if self.is_persons_turn() && services.settings.turn_board {
            self.bottom = self.position().to_move();
        }
        if let Some(ending) = &mut self.ending
            && ending.reviewer.tick(&mut self.game, true, services)
        {
            services.store.save_game(&mut self.game);
        }
        if self.unconfirmed_help.is_none() {
            self.coach(services);
        }
        let is_held =
            self.unconfirmed_help.is_some() || self.coaching.holds_the_game() || self.computers == Computers::Paused;
        match self.record().next_mover() {
            // A live game's computers are the server's.
            Some(Mover::Person) => {}
            Some(mover) if !is_held && self.looking_at.is_none() && self.table().is_none() => {
                self.move_computer(mover, services)
            }
            _ => {}
        }
    }

    fn move_computer(&mut self, mover: Mover, services: &mut Services) {
        let seed = self.game.id.seed() ^ self.record().game.routes().len() as u64;
        let job =
            Job::Choose { position: *self.position(), mover, limit: Limit::millis(services.settings.master_ms), seed };
        let Some(&Answer::Move(Some(chosen))) = services.jobs.want(Lane::Play, job) else { return };
        // A breath between moves lets the eye follow them.
        let breath = services.board_style().hop_seconds - (services.time() - self.calm_since);
        if self.picker.widget.is_flying() || breath > 0.0 {
            return services.ctx.request_repaint_after_secs(breath.max(0.0) as f32);
        }
        self.act(Action::Move(chosen), services);
        if self.computers == Computers::Stepping {
            self.computers = Computers::Paused;
        }
    }

    pub fn ask_for(&mut self, help: Help, services: &mut Services) {
        if self.game.is_unaided() && self.record().players.len() > 1 {
            self.unconfirmed_help = Some((help, Question::default()));
        } else {
            self.give(help, services);
        }
    }

    pub fn give(&mut self, help: Help, services: &mut Services) {
        match help {
            Help::Undo => self.act(Action::Undo, services),
            Help::Hint => {
                self.act(Action::TakeHelp, services);
                self.coaching = Coaching::HintWanted;
            }
            Help::Coach => self.act(Action::TakeHelp, services),
        }
    }

    pub fn act(&mut self, action: Action, services: &mut Services) {
        if self.company.is_some() {
            return self.act_in_company(action, services);
        }
        let events = match self.game.record.apply(action) {
            Ok(events) => events,
            Err(Refusal::Full) => {
                self.computers = Computers::Paused;
                return services.say(tr!("game-full"));
            }
            // A key pressed at the wrong moment, such as Ctrl+Y with nothing to redo.
            Err(_) => return,
        };
        self.show_events(&events, services);
        self.save(services);
    }

    pub fn show_events(&mut self, events: &[Event], services: &mut Services) {
        self.coaching = Coaching::Quiet;
        self.looking_at = None;
        self.calm_since = services.time();
        for event in events {
            self.show(event, services);
        }
        if !events.is_empty() && (self.is_persons_turn() || self.record().is_over()) {
            services.announce(self.status());
        }
    }

    fn show(&mut self, event: &Event, services: &mut Services) {
        let players = &self.game.record.players;
        match event {
            Event::Moved(seat, route) => {
                let board = self.position().rules().board;
                services.announce(words::spoken_move(&words::names(players, (*seat).into()), route, board));
                self.picker.animate(&services.ctx, route, services.board_style());
            }
            Event::Skipped(seats) => services.say(tr!("skipped", name = words::names(players, *seats))),
            Event::Left(seat) => services.say(tr!("left-game", name = words::names(players, (*seat).into()))),
            Event::TookBack => self.picker.widget.land(),
            Event::Ended => {}
        }
    }

    fn save(&mut self, services: &mut Services) {
        // The result goes first, or another window would count the finished game without its time.
        let now = services.host.now().strftime("%Y-%m-%d %H:%M:%S%.3f").to_string();
        services.store.count_game(&self.game.id, &self.game.record, &now);
        services.store.save_game(&mut self.game);
        if self.game.id.counts() && !self.record().is_over() {
            services.settings.current = Some(self.game.id.clone());
        }
    }
}
