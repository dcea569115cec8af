//! The mover's shortest way home: searching for it, saying how long it is, and stepping through it.

use egui::{Key, Modifiers, Ui};

use super::{EditorTab, Mode};
use crate::app::services::Device;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::keys;
use crate::core::ai::{Finish, Limit};
use crate::core::rules::{Move, NO_BLOCKING_ROUND, Position, Route, Setup};
use crate::platform::{Answer, Job, Lane};
use crate::text::{tr, words};

const LIMIT: Limit = Limit::millis(4000);

pub struct FinishSearch {
    position: Position,
    /// The position that the solver has in hand, until all is known.
    asked: Option<Position>,
    pub finish: Option<Finish>,
    /// The moves to show. They are fewer than the finish's if the rest only pass the time.
    pub routes: Vec<Route>,
}

impl FinishSearch {
    fn new(position: Position) -> Self {
        Self { position, asked: Some(position), finish: None, routes: Vec::new() }
    }

    fn take_answer(&mut self, asked: &Position, answer: Option<Finish>) {
        let routes = answer.as_ref().map(|finish| finish.routes(asked));
        if self.finish.is_none() {
            self.routes = routes.unwrap_or_default();
            self.finish = answer;
            self.asked = self.without_the_wait();
            return;
        }
        if let Some(shorter) = routes.filter(|routes| routes.len() < self.routes.len()) {
            self.routes = shorter;
        }
        self.asked = None;
    }

    /// The same board in the round from which pegs that stayed at home stop blocking, if the finish ends just then.
    fn without_the_wait(&self) -> Option<Position> {
        let mover = self.position.to_move();
        let round = self.position.round();
        let last_round = round + self.finish.as_ref()?.moves.len() as u32;
        let is_helped = self.position.excused(mover, last_round) != self.position.excused(mover, round);
        let mut later = self.position.setup();
        later.round = NO_BLOCKING_ROUND;
        Position::try_from(&later).ok().filter(|_| is_helped && last_round == NO_BLOCKING_ROUND)
    }

    /// The board after so many of the moves.
    pub fn setup_after(&self, moves: usize) -> Setup {
        let mut setup = self.position.setup();
        for Move { from, to } in self.routes.iter().take(moves).map(Route::ends) {
            setup.set(from, None);
            setup.set(to, Some(self.position.to_move()));
        }
        setup
    }
}

impl EditorTab {
    /// Moves any search on, and says whether it has the engine.
    pub(super) fn tick_finish(&mut self, device: &mut Device) -> bool {
        let position = self.position();
        if self.finish.take_if(|search| Some(search.position) != position).is_some() && self.mode != Mode::Marking {
            self.mode = Mode::Painting;
        }
        let Some(search) = &mut self.finish else { return false };
        let Some(asked) = search.asked else { return false };
        let answer = device.jobs.want(Lane::Analysis, Job::Solve { position: asked, limit: LIMIT });
        if let Some(Answer::Finish(finish)) = answer {
            search.take_answer(&asked, finish.clone());
            let is_idle = self.mode == Mode::Painting && self.carrying.is_none();
            if search.asked.is_none() && !search.routes.is_empty() && is_idle {
                self.mode = Mode::Stepping(0);
            }
            device.ctx.request_repaint();
        }
        true
    }

    fn step_to(&mut self, step: usize, device: &mut Device) {
        let (Mode::Stepping(shown), Some(search)) = (self.mode, &self.finish) else { return };
        let step = step.min(search.routes.len());
        self.widget.land();
        if step == shown + 1 {
            self.widget.fly(&search.routes[shown], device.time(), device.board_style());
        }
        if let Some(last) = step.checked_sub(1).filter(|_| step != shown) {
            let name = words::colour(self.diagram.colour(search.position.to_move()));
            device.announce(words::spoken_move(&name, &search.routes[last], search.position.rules().board));
        }
        self.mode = Mode::Stepping(step);
        device.ctx.request_repaint();
    }
}

/// The button that asks, and then the answer.
pub fn ui(ui: &mut Ui, editor: &mut EditorTab, position: &Position) {
    let Some(search) = editor.finish.as_ref().filter(|search| search.position == *position) else {
        if controls::button(ui, &tr!("shortest-finish")) {
            editor.finish = Some(FinishSearch::new(*position));
        }
        return;
    };
    if search.asked.is_some() {
        controls::button_if(ui, false, &tr!("finish-searching"));
        return;
    }
    controls::card(ui, |ui| {
        let Some(finish) = &search.finish else { return drop(controls::paragraph(ui, tr!("finish-none"))) };
        let name = words::colour(editor.diagram.colour(position.to_move()));
        controls::heading(ui, tr!("finish-length", name = name, moves = finish.moves.len()));
        if search.routes.len() < finish.moves.len() {
            let stayer = words::colour(editor.diagram.colour(position.to_move().opposite()));
            let wait = tr!("finish-waits", moves = search.routes.len(), rival = stayer, round = NO_BLOCKING_ROUND);
            controls::paragraph(ui, wait);
        }
        controls::note(ui, if finish.proven { tr!("finish-proven") } else { tr!("finish-found") });
        let can_begin = !matches!(editor.mode, Mode::Stepping(_)) && !search.routes.is_empty();
        if can_begin && controls::button(ui, &tr!("finish-show")) {
            editor.mode = Mode::Stepping(0);
        }
    });
}

/// The row under the board while the finish is shown.
pub fn steps_ui(ui: &mut Ui, editor: &mut EditorTab, step: usize, device: &mut Device) {
    let length = editor.finish.as_ref().map_or(0, |search| search.routes.len());
    let mut wanted = keyed_step(ui, step, length);
    let mut button = |ui: &mut Ui, icon, label: String, target: usize| {
        if controls::icon_button(ui, CONTROL, icon, &label, Tone::Plain) {
            wanted = target;
        }
    };
    let done = controls::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        button(ui, Icon::First, tr!("first-move"), 0);
        button(ui, Icon::Back, tr!("previous-move"), step.saturating_sub(1));
        let width = ui.available_width() - 3.0 * (CONTROL + GAP / 2.0);
        let layout = egui::Layout::centered_and_justified(egui::Direction::LeftToRight);
        let count = controls::bold(tr!("finish-step", number = step, count = length));
        ui.allocate_ui_with_layout(egui::vec2(width, CONTROL), layout, |ui| ui.add(egui::Label::new(count).truncate()));
        button(ui, Icon::Forward, tr!("next-move"), step + 1);
        button(ui, Icon::Last, tr!("last-move"), length);
        controls::icon_button(ui, CONTROL, Icon::Close, &tr!("back-to-editing"), Tone::Plain)
    });
    if done {
        editor.back_to_painting();
    } else if wanted != step {
        editor.step_to(wanted, device);
    }
}

fn keyed_step(ui: &Ui, step: usize, length: usize) -> usize {
    if !keys::arrows_are_free(ui) {
        return step;
    }
    let presses = |key| keys::presses(ui, Modifiers::NONE, key);
    match (presses(Key::Home), presses(Key::End)) {
        (1.., _) => 0,
        (_, 1..) => length,
        _ => (step + presses(Key::ArrowRight)).saturating_sub(presses(Key::ArrowLeft)),
    }
}
