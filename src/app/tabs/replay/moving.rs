//! Going from place to place in the tree.

use super::Viewer;
use super::line::Line;
use super::viewer::Mode;
use crate::app::services::{Device, Preview};
use crate::app::widgets::explanation::Angle;
use crate::core::ai::Mark;
use crate::core::record::NodeId;
use crate::core::rules::{Move, Position};
use crate::text::{tr, words};

/// The others' replies follow each other faster than a game's moves.
const SECONDS_A_REPLY: f64 = 0.35;

/// The moves are being played without a press for each.
#[derive(Default)]
pub struct Playback {
    /// When the next move is due, once that has been worked out.
    due: Option<f64>,
    /// Where the others' replies end. Otherwise it goes to the end of the line.
    pub replies_end: Option<usize>,
}

impl Playback {
    pub fn of_replies(end: usize) -> Self {
        Self { due: None, replies_end: Some(end) }
    }
}

impl Viewer {
    /// Shows the position after `ply` moves of the line. One move forward is animated.
    fn show_ply(&mut self, ply: usize, is_one_on: bool, device: &mut Device) {
        self.line.ply = ply.min(self.line.length());
        self.picker.widget.land();
        let Some(last) = self.line.ply.checked_sub(1) else { return };
        let route = &self.line.game.routes()[last];
        if is_one_on {
            self.picker.animate(&device.ctx, route, device.board_style());
        }
        let mover = words::names(&self.record().players, self.line.game.mover(last).into());
        device.announce(words::spoken_move(&mover, route, self.position().rules().board));
    }

    /// Ends all that was going on at the place before: the coach's view, a preview, playing and replying.
    fn start_afresh(&mut self) {
        self.mode = Mode::Move(Angle::Played);
        (self.preview, self.playback) = (None, None);
        self.replies.stop();
        self.analyst.drop_choice();
    }

    /// Goes along the line shown.
    pub fn go_to(&mut self, ply: usize, device: &mut Device) {
        self.start_afresh();
        self.show_ply(ply, ply == self.line.ply + 1 && ply <= self.line.length(), device);
    }

    /// Goes to a node, and shows the line that goes on from it.
    pub fn go_to_node(&mut self, node: NodeId, device: &mut Device) {
        let is_one_on = self.record().tree().parent(node) == Some(self.line.at());
        self.line = Line::through(self.record(), node);
        self.start_afresh();
        self.show_ply(self.line.ply, is_one_on, device);
    }

    /// Goes to a ply of the game as played.
    pub fn go_to_game(&mut self, ply: usize, device: &mut Device) {
        self.line = Line::to(self.record(), self.record().played());
        self.start_afresh();
        self.show_ply(ply, false, device);
    }

    /// A record with no game has nothing to go back to.
    pub fn has_left_the_game(&self) -> bool {
        !self.line.is_in_game() && !self.record().game.routes().is_empty()
    }

    /// Goes back to where the line shown leaves the game.
    pub fn back_to_game(&mut self, device: &mut Device) {
        self.go_to_game(self.line.ply.min(self.line.played_plies), device);
    }

    /// Goes so many of the listed moves forwards or back. Forwards from the story is the first of them.
    pub fn step(&mut self, steps: isize, device: &mut Device) {
        if steps > 0 && matches!(self.mode, Mode::Story) {
            self.line.ply = 0;
        }
        let (ply, length) = (self.line.ply, self.line.length());
        if let Some(&next) =
            self.record().tree().children(self.line.at()).first().filter(|_| steps > 0 && ply == length)
        {
            return self.go_to_node(next, device);
        }
        let is_listed = |&ply: &usize| {
            ply == 0 || ply == length || !self.view.only_mine || self.line.game.mover(ply - 1) == self.view.seat
        };
        let target = if steps > 0 {
            (ply + 1..=length).filter(is_listed).take(steps.unsigned_abs()).last()
        } else {
            (0..ply).rev().filter(is_listed).take(steps.unsigned_abs()).last()
        };
        self.go_to(target.unwrap_or(ply), device);
    }

    /// Goes to the next or the previous branch of the latest fork, or else of the one just ahead.
    pub fn switch_branch(&mut self, by: isize, device: &mut Device) {
        let tree = self.record().tree();
        let other_branch = |ply: usize| {
            let branches = tree.children(self.line.node(ply)?);
            let own = branches.iter().position(|&branch| Some(branch) == self.line.node(ply + 1))?;
            (branches.len() > 1).then(|| branches[(own as isize + by).rem_euclid(branches.len() as isize) as usize])
        };
        let ply = self.line.ply;
        let nearest_first = ply.checked_sub(1).into_iter().chain([ply]).chain((0..ply.saturating_sub(1)).rev());
        match nearest_first.filter_map(other_branch).next() {
            Some(branch) => self.go_to_node(branch, device),
            None => device.say(tr!("no-other-branch")),
        }
    }

    /// Goes to the next mistake or blunder on the line shown, from the top again after the last.
    pub fn go_to_next_mistake(&mut self, device: &mut Device) {
        let is_wanted = |seat| seat == self.view.seat || !self.view.only_mine && self.you().is_none();
        let verdicts = self.review().moves.iter().enumerate();
        let mut mistakes =
            verdicts.filter(|(_, verdict)| verdict.mark >= Some(Mark::Mistake) && is_wanted(verdict.seat));
        match mistakes.clone().find(|&(ply, _)| ply >= self.line.ply).or(mistakes.next()) {
            Some((ply, _)) => self.go_to(ply + 1, device),
            None if self.reviewer.is_beginning() => device.say(tr!("reviewing-note")),
            None => device.say(tr!("no-mistakes")),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| playback.replies_end.is_none())
    }

    pub fn toggle_playing(&mut self, device: &mut Device) {
        let is_starting = !self.is_playing();
        self.go_to(if is_starting && self.line.ply == self.line.length() { 0 } else { self.line.ply }, device);
        self.playback = is_starting.then(|| Playback { due: Some(device.time()), replies_end: None });
    }

    pub(super) fn play_by_itself(&mut self, device: &mut Device) {
        let Some(playback) = &mut self.playback else { return };
        let pause = if playback.replies_end.is_some() { SECONDS_A_REPLY } else { self.view.seconds_a_move };
        let now = device.time();
        let due = *playback.due.get_or_insert(now + pause);
        if self.line.ply >= playback.replies_end.unwrap_or(self.line.length()) {
            self.playback = None;
            device.ctx.request_repaint();
        } else if now >= due && !self.picker.widget.is_flying() {
            playback.due = Some(now + pause);
            self.show_ply(self.line.ply + 1, true, device);
        } else {
            device.ctx.request_repaint_after_secs((due - now).max(0.0) as f32);
        }
    }

    /// Plays a line out on the board, and comes back. Nothing is saved.
    pub fn play_out(&mut self, start: Position, line: &[Move], device: &Device) {
        self.playback = None;
        self.picker.widget.land();
        self.preview = Some(Preview::new(start, line, device));
    }
}
