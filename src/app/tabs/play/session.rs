//! The game on the Play tab: it gives the record its actions, and shows, sounds and saves what comes of them.

use super::banter::Banter;
use super::coaching::Coaching;
use super::friends::Company;
use super::results::Ending;
use crate::app::services::{Device, Services};
use crate::app::widgets::board::Picker;
use crate::core::ai::{Level, Limit};
use crate::core::play::{Action, Event, Mover, Refusal};
use crate::core::record::{Player, Record};
use crate::core::rules::{Game, Position, Seat, SeatSet};
use crate::platform::{Answer, Job, Lane};
use crate::store::{GameId, OpenGame, Origin};
use crate::text::{tr, words};

/// How long another window gets, beyond its thinking time, to show and save a computer's move.
const OTHER_WINDOW_SECONDS: f64 = 3.0;

/// In a game by link two devices may each make a computer's move, so Master's must not depend on their speed.
const LINK_LIMIT: Limit = Limit::Nodes(3_000_000);

/// What makes a game an assisted one.
#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    Undo,
    Hint,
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
    pub banter: Banter,
    pub computers: Computers,
    /// The results, once the last peg has landed.
    pub ending: Option<Ending>,
    /// How many moves into the game the board is, while the person looks back.
    pub looking_at: Option<usize>,
    /// Whether a phone shows the last position in place of the results.
    pub shows_last_position: bool,
    /// Whether the players and the moves are open over a phone's board.
    pub sheet_open: bool,
    /// Where the board was last drawn, for a picture of it.
    pub board: egui::Rect,
    /// The first help that is asked for in a game, until the person has agreed to what it costs.
    pub unconfirmed_help: Option<Help>,
    /// The seat whose camp is at the bottom of the screen.
    pub bottom: Seat,
    /// The turn for which the board last turned by itself. Until the next, it stays as the person turns it.
    turned_for: Option<usize>,
    /// When the board last stood still or was touched.
    pub calm_since: f64,
}

impl Session {
    pub fn new(game: OpenGame, device: &Device) -> Self {
        Self {
            bottom: game.record.persons().first().and_then(|seats| seats.first()).unwrap_or(Seat::BOTTOM),
            turned_for: None,
            game,
            company: None,
            picker: Picker::default(),
            coaching: Coaching::Quiet,
            banter: Banter::default(),
            computers: Computers::Running,
            ending: None,
            looking_at: None,
            shows_last_position: false,
            sheet_open: false,
            board: egui::Rect::NOTHING,
            unconfirmed_help: None,
            calm_since: device.time(),
        }
    }

    /// Reads the game again, and says whether it is still there.
    pub fn reload(&mut self, services: &mut Services) -> bool {
        if self.company.is_some() {
            return self.table().is_some() || self.link_game(&services.person.store).is_some_and(|game| !game.removed);
        }
        let Some(game) = services.person.store.games.get(&self.game.id) else { return !self.game.is_saved() };
        if game.record.game != self.record().game {
            self.coaching = Coaching::Quiet;
            self.looking_at = None;
            self.ending = None;
            // The window that made this move is the one to answer it, or the two might answer differently.
            self.calm_since =
                services.device.time() + services.person.settings.master_ms as f64 / 1000.0 + OTHER_WINDOW_SECONDS;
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
        self.record().player(self.position().to_move()).filter(|_| !self.record().is_over() && !self.is_called_off())
    }

    /// The seats that are played at this device.
    pub fn own_seats(&self) -> SeatSet {
        self.company.as_ref().map_or_else(|| self.record().people(), |company| company.seats)
    }

    /// Those of them that may resign.
    pub fn resigners(&self) -> SeatSet {
        let is_own = |&seat: &Seat| self.own_seats().contains(seat) && !self.is_called_off();
        self.record().resigners().iter().filter(is_own).collect()
    }

    /// Whether a person at this device may move.
    pub fn is_persons_turn(&self) -> bool {
        let is_own = |company: &Company| company.is_caught_up && company.seats.contains(self.position().to_move());
        !self.is_called_off()
            && self.record().next_mover() == Some(Mover::Person)
            && self.company.as_ref().is_none_or(is_own)
    }

    /// The seat of the only person at this device, who is spoken to as "you".
    pub fn you(&self) -> Option<Seat> {
        self.company
            .as_ref()
            .map_or_else(|| Player::lone_person(&self.record().players), |company| company.seats.first())
    }

    /// Whether a seat plays in a pair with somebody else, and not with its own player's second colour.
    pub fn has_partner(&self, seat: Seat) -> bool {
        let record = self.record();
        self.position().rules().pairs && !record.player(seat).is_some_and(|player| player.same_as_partner)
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
            Some(player) if !self.is_persons_turn() => {
                tr!("status-thinking", name = words::names(&self.record().players, player.seat.into()))
            }
            Some(_) if self.picker.awaits_confirmation() => tr!("status-confirm"),
            Some(_) if self.you().is_some() => tr!("status-your-move"),
            Some(player) => tr!("status-to-move", name = words::names(&self.record().players, player.seat.into())),
        }
    }

    pub fn tick(&mut self, services: &mut Services) {
        services.device.tick_board(&mut self.picker.widget);
        self.keep_company(services);
        self.listen_to_rivals(services);
        let is_settled = self.company.as_ref().is_none_or(|company| company.is_filed);
        if self.picker.widget.is_flying() {
            self.calm_since = services.device.time();
        } else if self.record().is_over() && is_settled && self.ending.is_none() {
            self.ending = Some(Ending::begin(self, services));
        } else if self.is_persons_turn() && services.person.settings.turn_board {
            let ply = Some(self.record().game.routes().len());
            if std::mem::replace(&mut self.turned_for, ply) != ply {
                self.bottom = self.position().to_move();
            }
        }
        if let Some(ending) = &mut self.ending
            && ending.reviewer.tick(&mut self.game, true, services)
        {
            services.person.store.games.save(&mut self.game);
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
        let (mover, limit) = match self.company {
            None => (mover, Limit::millis(services.person.settings.master_ms)),
            // With no memory of its own Master may go in circles, and a racer always finds the way on.
            Some(_) if mover == Mover::Computer(Level::Master) && has_come_round(&self.record().game) => {
                (Mover::Computer(Level::Hard), LINK_LIMIT)
            }
            Some(_) => (mover, LINK_LIMIT),
        };
        let job = Job::Choose { position: *self.position(), mover, limit, seed };
        let Some(&Answer::Move(Some(chosen))) = services.device.jobs.want(Lane::Play, job) else { return };
        // A breath between moves lets the eye follow them.
        let breath = services.device.board_style().hop_seconds - (services.device.time() - self.calm_since);
        if self.picker.widget.is_flying() || breath > 0.0 {
            return services.device.ctx.request_repaint_after_secs(breath.max(0.0) as f32);
        }
        self.act(Action::Move(chosen), services);
        if self.computers == Computers::Stepping {
            self.computers = Computers::Paused;
        }
    }

    pub fn ask_for(&mut self, help: Help, services: &mut Services) {
        if self.game.is_unaided() && self.record().players.len() > 1 {
            self.unconfirmed_help = Some(help);
        } else {
            self.give(help, services);
        }
    }

    pub fn give(&mut self, help: Help, services: &mut Services) {
        if self.game.is_rated() {
            let record = self.record().clone();
            services.person.store.give_up_if_rated(&mut self.game, services.device.now());
            self.game = OpenGame::unsaved(GameId::new(Origin::Counted, services.device.now()), record);
        }
        match help {
            Help::Undo => self.act(Action::Undo, services),
            Help::Hint => {
                self.act(Action::TakeHelp, services);
                self.coaching = Coaching::HintWanted;
            }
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
                return services.device.say(tr!("game-full"));
            }
            // A key pressed at the wrong moment, such as Ctrl+Y with nothing to redo.
            Err(_) => return,
        };
        self.show_events(&events, &mut services.device);
        self.save(services);
    }

    pub fn show_events(&mut self, events: &[Event], device: &mut Device) {
        self.coaching = Coaching::Quiet;
        self.looking_at = None;
        self.calm_since = device.time();
        for event in events {
            self.show(event, device);
        }
        if !events.is_empty() && (self.is_persons_turn() || self.record().is_over()) {
            device.announce(self.status());
        }
    }

    fn show(&mut self, event: &Event, device: &mut Device) {
        let players = &self.game.record.players;
        match event {
            Event::Moved(seat, route) => {
                let board = self.position().rules().board;
                device.announce(words::spoken_move(&words::names(players, (*seat).into()), route, board));
                self.picker.animate(&device.ctx, route, device.board_style());
            }
            Event::Skipped(seats) => device.say(tr!("skipped", name = words::names(players, *seats))),
            Event::Left(seat) => device.say(tr!("left-game", name = words::names(players, (*seat).into()))),
            Event::TookBack => self.picker.widget.land(),
            Event::Ended => {}
        }
    }

    fn save(&mut self, services: &mut Services) {
        if self.record().game.routes().is_empty() && !self.record().is_over() && !self.game.is_saved() {
            return;
        }
        services.person.store.save_played(&mut self.game, services.device.now());
        services.profiles.share(&self.game, services.device.now());
        if self.game.id.counts() && !self.record().is_over() {
            services.person.settings.current = Some(self.game.id.clone());
        }
    }
}

/// Whether the pegs of the seat to move have stood just so on an earlier turn.
fn has_come_round(game: &Game) -> bool {
    let seat = game.position().to_move();
    let mut turns = (0..game.routes().len()).filter(|&ply| game.mover(ply) == seat);
    turns.any(|ply| game.position_at(ply).pegs(seat) == game.position().pegs(seat))
}
