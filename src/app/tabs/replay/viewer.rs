//! One game being stepped through. It draws nothing.

use super::retry::Retry;
use super::reviewer::Reviewer;
use crate::app::services::Analyst;
use crate::app::services::Services;
use crate::app::widgets::board::Picker;
use crate::core::ai::{Evaluation, Mark};
use crate::core::record::{MAX_MOVES, MAX_SIDE_LINES};
use crate::core::rules::{Game, Move, Position, Seat};
use crate::store::OpenGame;
use crate::text::tr;
use crate::text::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Analysis,
    Moves,
    Game,
}

pub struct Viewer {
    pub saved: OpenGame,
    /// 0 for the game, or a side line's number.
    pub line: usize,
    /// That line, from the start.
    pub game: Game,
    pub ply: usize,
    /// Whose lead the scores are.
    pub seat: Seat,
    pub picker: Picker,
    pub analyst: Analyst,
    pub reviewer: Reviewer,
    pub retry: Option<Retry>,
    /// While playing by itself: when the next move is due.
    pub next_due: Option<f64>,
    pub moves_a_second: f64,
    pub show_best: bool,
    pub page: Page,
    /// The line and ply that the move list last scrolled to.
    pub listed: Option<(usize, usize)>,
    pub closed: bool,
}

impl Viewer {
    pub fn new(saved: OpenGame) -> Self {
        let record = &saved.record;
        let person = record.players.iter().find(|player| player.computer.is_none()).or(record.players.first());
        let (seat, game) = (person.map_or(Seat::BOTTOM, |player| player.seat), record.game.clone());
        let (picker, analyst, reviewer, retry, next_due, listed) = Default::default();
        Self {
            saved,
            line: 0,
            game,
            ply: 0,
            seat,
            picker,
            analyst,
            reviewer,
            retry,
            next_due,
            moves_a_second: 1.0,
            show_best: true,
            page: Page::Analysis,
            listed,
            closed: false,
        }
    }

    /// Reads the game again, and says whether it is still there.
    pub fn reload(&mut self, services: &mut Services) -> bool {
        let Some(saved) = services.store.open_game(&self.saved.id) else { return false };
        if saved.record != self.saved.record {
            *self = Self::new(saved);
        }
        true
    }

    pub fn save(&mut self, services: &mut Services) {
        services.store.save_game(&mut self.saved);
    }

    pub fn position(&self) -> &Position {
        self.game.position_at(self.ply)
    }

    pub fn length(&self) -> usize {
        self.game.routes().len()
    }

    /// The review of a position, if the line shown shares it with the game.
    pub fn evaluation(&self, ply: usize) -> Option<&Evaluation> {
        self.reviewer.evaluation(&self.saved.record, ply).filter(|_| self.saved.record.origin(self.line, ply) == 0)
    }

    /// The same, if the line also plays the game's move there.
    pub fn judgement(&self, ply: usize) -> Option<&Evaluation> {
        self.saved.record.evaluations.get(&ply).filter(|_| self.saved.record.origin(self.line, ply + 1) == 0)
    }

    pub fn tick(&mut self, services: &mut Services) {
        services.tick_board(&mut self.picker.widget);
        if self.reviewer.tick(&mut self.saved.record, services) {
            self.save(services);
        }
        if let Some(retry) = &mut self.retry {
            return retry.tick(&self.saved.record, services);
        }
        let position = *self.position();
        let lifted = self.picker.lifted(&position);
        let destinations =
            lifted.into_iter().flat_map(|from| position.destinations(from).iter().map(move |to| Move { from, to }));
        self.analyst.tick(&position, destinations.collect(), services);
        let Some(due) = self.next_due else { return };
        let now = services.time();
        if self.ply == self.length() {
            self.next_due = None;
        } else if now >= due && !self.picker.widget.is_flying() {
            self.go_to(self.ply + 1, services);
            self.next_due = Some(now + 1.0 / self.moves_a_second);
        } else {
            services.ctx.request_repaint_after_secs((due - now).max(0.0) as f32);
        }
    }

    pub fn toggle_playing(&mut self, services: &mut Services) {
        let starting = self.next_due.is_none();
        self.go_to(if starting && self.ply == self.length() { 0 } else { self.ply }, services);
        self.next_due = starting.then(|| services.time());
    }

    /// Shows the position after `ply` moves. One move forward is animated.
    pub fn go_to(&mut self, ply: usize, services: &mut Services) {
        let ply = ply.min(self.length());
        if ply == self.ply + 1 {
            self.picker.animate(&services.ctx, &self.game.routes()[self.ply], services.board_style());
        } else {
            self.picker.widget.land();
        }
        (self.ply, self.retry, self.next_due) = (ply, None, None);
        if let Some((route, mover)) = ply
            .checked_sub(1)
            .and_then(|last| Some((&self.game.routes()[last], self.saved.record.player(self.game.mover(last))?)))
        {
            services.announce(words::spoken_move(&words::name(mover), route, self.position().rules().board));
        }
    }

    pub fn show_line(&mut self, line: usize, ply: usize, services: &mut Services) {
        if let Some(game) = self.saved.record.line(line) {
            (self.line, self.game) = (line, game);
            self.go_to(ply, services);
        }
    }

    /// Goes back to where the line shown leaves the game.
    pub fn back_to_game(&mut self, services: &mut Services) {
        let fork = (0..=self.ply).rfind(|&ply| self.saved.record.origin(self.line, ply) == 0).unwrap_or(0);
        self.show_line(0, fork, services);
    }

    /// Plays a move from the position shown, in a side line unless it is the game's.
    pub fn explore(&mut self, chosen: Move, services: &mut Services) {
        let moves = self.saved.record.game.routes().len()
            + self.saved.record.side_lines.iter().map(|side| side.routes.len()).sum::<usize>();
        if self.saved.record.side_lines.len() >= MAX_SIDE_LINES || moves >= MAX_MOVES {
            return services.say(tr!("too-many-lines"));
        }
        if let Ok(line) = self.saved.record.explore(self.line, self.ply, chosen) {
            self.show_line(line, self.ply + 1, services);
            self.save(services);
        }
    }

    /// The numbers of the chosen player's moves that are marked.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        let own = |ply: usize| self.saved.record.game.mover(ply) == self.seat;
        self.saved
            .record
            .evaluations
            .iter()
            .filter(move |&(&ply, evaluation)| evaluation.mark() >= Some(Mark::Inaccuracy) && own(ply))
            .map(|(&ply, _)| ply)
    }

    /// The marked move after or before the one shown.
    pub fn neighbouring_mistake(&self, forward: bool) -> Option<usize> {
        let shown = self.ply + usize::from(self.retry.is_some());
        if forward {
            self.mistakes().find(|&ply| ply + 1 > shown)
        } else {
            self.mistakes().rfind(|&ply| ply + 1 < shown)
        }
    }

    /// Brings back the position before a move of the game, to try again.
    pub fn begin_retry(&mut self, ply: usize, services: &mut Services) {
        self.show_line(0, ply, services);
        self.picker.widget.land();
        self.retry = Some(Retry::new(ply));
    }
}
