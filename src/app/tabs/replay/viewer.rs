//! One game being stepped through. It draws nothing.

use super::move_list::MoveList;
use super::retry::Retry;
use crate::app::services::{Analyst, Device, Preview, Reviewer, Services};
use crate::app::widgets::board::Picker;
use crate::app::widgets::explanation::{Angle, Explanation};
use crate::core::coach::Figures;
use crate::core::record::Record;
use crate::core::rules::{Game, Move, Position, Seat};
use crate::store::{OpenGame, Store};
use crate::text::coach::{Pointing, Voice};
use crate::text::{tr, words};

/// What the board and the coach show.
pub enum Mode {
    /// The game as a whole, beside its final position.
    Story,
    /// The move that led to the viewer's ply.
    Move(Angle),
    /// By its index in the review.
    Habit(usize),
    Retry(Retry),
}

/// What shows beside the board, where there is no room for everything.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Coach,
    Moves,
    Analysis,
}

pub struct Viewer {
    pub saved: OpenGame,
    /// 0 for the game, or a side line's number.
    pub line: usize,
    /// That line, from the start.
    pub game: Game,
    pub ply: usize,
    pub mode: Mode,
    /// While there is one, it has the board.
    pub preview: Option<Preview>,
    /// The line of the best move that is pointed at.
    pub pointed_line: Option<Vec<Move>>,
    /// Whose lead the scores are.
    pub seat: Seat,
    /// Whether the list and the steps pass over the other players' moves.
    pub only_mine: bool,
    pub show_best: bool,
    /// While playing by itself: when the next move is due.
    pub next_due: Option<f64>,
    pub seconds_a_move: f64,
    pub page: Page,
    pub menu_open: bool,
    pub closed: bool,
    pub picker: Picker,
    pub analyst: Analyst,
    pub reviewer: Reviewer,
    pub move_list: MoveList,
}

impl Viewer {
    pub fn new(saved: OpenGame, store: &Store) -> Self {
        let record = &saved.record;
        let person = record.players.iter().find(|player| player.is_person()).or(record.players.first());
        let length = record.game.routes().len();
        Self {
            line: 0,
            game: record.game.clone(),
            ply: length,
            mode: if length > 0 { Mode::Story } else { Mode::Move(Angle::Played) },
            preview: None,
            pointed_line: None,
            seat: saved.id.own_seat(&record.players).or(person.map(|player| player.seat)).unwrap_or(Seat::BOTTOM),
            only_mine: record.players.len() > 2 && saved.id.own_seat(&record.players).is_some(),
            show_best: true,
            next_due: None,
            seconds_a_move: 1.0,
            page: if length > 0 { Page::Coach } else { Page::Analysis },
            menu_open: false,
            closed: false,
            picker: Picker::default(),
            analyst: Analyst::default(),
            reviewer: Reviewer::new(record, store),
            move_list: MoveList::default(),
            saved,
        }
    }

    /// Reads the game again, and says whether it is still there.
    pub fn reload(&mut self, store: &mut Store) -> bool {
        let Some(saved) = store.games.get(&self.saved.id) else { return false };
        let game = std::mem::replace(&mut self.saved, saved).record.game;
        self.follow_record(&game, store);
        true
    }

    pub fn save(&mut self, store: &mut Store) {
        let game = self.record().game.clone();
        store.games.save(&mut self.saved);
        self.follow_record(&game, store);
    }

    /// Stays on the same position of a record whose lines may have changed. `game` is what its game was before.
    fn follow_record(&mut self, game: &Game, store: &Store) {
        if self.record().game != *game {
            *self = Self::new(self.saved.clone(), store);
            return;
        }
        let shown = &self.game.routes()[..self.ply];
        let lines = [self.line].into_iter().chain(0..=self.record().side_lines.len());
        let mut games = lines.filter_map(|line| Some((line, self.record().line(line)?)));
        let (line, game) = games.find(|(_, game)| game.routes().starts_with(shown)).unwrap_or((0, game.clone()));
        self.ply = game.routes().iter().zip(shown).take_while(|(own, other)| own == other).count();
        self.line = line;
        self.game = game;
    }

    pub fn record(&self) -> &Record {
        &self.saved.record
    }

    pub fn position(&self) -> &Position {
        self.game.position_at(self.ply)
    }

    pub fn length(&self) -> usize {
        self.game.routes().len()
    }

    pub fn you(&self) -> Option<Seat> {
        self.saved.id.own_seat(&self.record().players)
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice { players: &self.record().players, you: self.you(), pointing: Pointing::Drawn }
    }

    /// Whether the line shown is still the game after so many moves.
    pub fn is_game_at(&self, ply: usize) -> bool {
        self.record().origin(self.line, ply) == 0
    }

    /// The review's figures where it has any, so that the whole screen agrees, and otherwise the live analysis's.
    pub fn figures(&self) -> Option<Figures> {
        self.figures_at(self.ply)
    }

    pub fn figures_at(&self, ply: usize) -> Option<Figures> {
        let position = self.game.position_at(ply);
        let reviewed = self.reviewer.review.positions.get(ply).filter(|_| self.is_game_at(ply));
        let live = || self.analyst.analysis(position).map(|live| Figures::new(position, &live.forecast));
        reviewed.copied().or_else(live)
    }

    /// What the coach says of the game's move after `ply` moves.
    pub fn explanation(&self, ply: usize) -> Option<Explanation> {
        let game = &self.record().game;
        let explanation = Explanation::new(game.position_at(ply), game.routes().get(ply)?, self.reviewer.study(ply)?);
        Some(explanation.with_verdict(self.reviewer.review.moves.get(ply)?))
    }

    /// The same for the move that led here, unless it is a side line's.
    pub fn last_explanation(&self) -> Option<Explanation> {
        self.explanation(self.ply.checked_sub(1).filter(|_| self.is_game_at(self.ply))?)
    }

    pub fn tick(&mut self, services: &mut Services) {
        services.device.tick_board(&mut self.picker.widget);
        if self.reviewer.tick(&mut self.saved, matches!(self.mode, Mode::Story), services) {
            self.save(&mut services.person.store);
        }
        self.preview.take_if(|preview| preview.tick(&mut self.picker, &services.device));
        match self.mode {
            Mode::Story => {}
            Mode::Retry(_) => self.judge_attempt(&mut services.device),
            Mode::Move(_) | Mode::Habit(_) => self.analyse(&mut services.device),
        }
        self.play_by_itself(&mut services.device);
    }

    fn analyse(&mut self, device: &mut Device) {
        let position = *self.position();
        let lifted = self.picker.lifted(&position).into_iter();
        let its_moves = lifted.flat_map(|from| position.destinations(from).iter().map(move |to| Move { from, to }));
        self.analyst.tick(&position, its_moves.collect(), device);
    }

    fn play_by_itself(&mut self, device: &mut Device) {
        let Some(due) = self.next_due else { return };
        let now = device.time();
        if self.ply == self.length() {
            self.next_due = None;
        } else if now >= due && !self.picker.widget.is_flying() {
            self.go_to(self.ply + 1, device);
            self.next_due = Some(now + self.seconds_a_move);
        } else {
            device.ctx.request_repaint_after_secs((due - now).max(0.0) as f32);
        }
    }

    pub fn toggle_playing(&mut self, device: &mut Device) {
        let starting = self.next_due.is_none();
        self.go_to(if starting && self.ply == self.length() { 0 } else { self.ply }, device);
        self.next_due = starting.then(|| device.time());
    }

    /// Goes so many of the listed moves forwards or back. Forwards from the story is the first of them.
    pub fn step(&mut self, steps: isize, device: &mut Device) {
        if steps > 0 && matches!(self.mode, Mode::Story) {
            self.ply = 0;
        }
        let is_listed = |&ply: &usize| ply == 0 || ply == self.length() || self.is_listed(ply - 1);
        let target = if steps > 0 {
            (self.ply + 1..=self.length()).filter(is_listed).take(steps.unsigned_abs()).last()
        } else {
            (0..self.ply).rev().filter(is_listed).take(steps.unsigned_abs()).last()
        };
        self.go_to(target.unwrap_or(self.ply), device);
    }

    pub fn is_listed(&self, ply: usize) -> bool {
        !self.only_mine || self.game.mover(ply) == self.seat
    }

    /// Shows the position after `ply` moves. One move forward is animated.
    pub fn go_to(&mut self, ply: usize, device: &mut Device) {
        let ply = ply.min(self.length());
        if ply == self.ply + 1 {
            self.picker.animate(&device.ctx, &self.game.routes()[self.ply], device.board_style());
        } else {
            self.picker.widget.land();
        }
        self.ply = ply;
        self.mode = Mode::Move(Angle::Played);
        self.preview = None;
        self.next_due = None;
        if let Some(last) = ply.checked_sub(1) {
            let mover = words::names(&self.record().players, self.game.mover(last).into());
            device.announce(words::spoken_move(&mover, &self.game.routes()[last], self.position().rules().board));
        }
    }

    pub fn show_line(&mut self, line: usize, ply: usize, device: &mut Device) {
        if let Some(game) = self.record().line(line) {
            self.line = line;
            self.game = game;
            self.go_to(ply, device);
        }
    }

    /// Goes back to where the line shown leaves the game.
    pub fn back_to_game(&mut self, device: &mut Device) {
        let fork = (0..=self.ply).rfind(|&ply| self.is_game_at(ply)).unwrap_or(0);
        self.show_line(0, fork, device);
    }

    /// Plays a move from the position shown, in a side line unless it is the game's.
    pub fn explore(&mut self, chosen: Move, services: &mut Services) {
        if self.record().is_full() {
            return services.device.say(tr!("too-many-lines"));
        }
        if let Ok(line) = self.saved.record.explore(self.line, self.ply, chosen) {
            self.show_line(line, self.ply + 1, &mut services.device);
            self.save(&mut services.person.store);
        }
    }

    /// Plays a line out on the board, and comes back. Nothing is saved.
    pub fn play_out(&mut self, start: Position, line: &[Move], device: &Device) {
        self.next_due = None;
        self.picker.widget.land();
        self.preview = Some(Preview::new(start, line, device));
    }
}
