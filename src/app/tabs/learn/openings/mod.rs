//! The opening book's lines: each is shown move by move, and then drilled from either side.

mod drill;
mod line;
mod page;
mod reading;

use drill::Drill;
use egui::Ui;
pub use line::{FirstMove, LINES, Line};
pub(super) use page::page_ui;
use reading::Reading;

use super::desk::Desk;
use super::exercise::Next;
use crate::app::services::{Device, Services};
use crate::app::widgets::board::{Picker, Scene, Trail};
use crate::core::record::Colour;
use crate::core::rules::{Game, Seat};

/// One line on Learn's board.
pub struct Opening {
    /// In [`LINES`].
    index: usize,
    phase: Phase,
    picker: Picker,
}

enum Phase {
    Reading(Reading),
    Drill(Box<Drill>),
}

#[derive(Clone, Copy)]
enum Action {
    Go(Next),
    /// Show the line after so many moves.
    Read(usize),
    DrillAs(Seat),
    Help,
}

impl Opening {
    pub fn new(index: usize) -> Self {
        Self { index, phase: Phase::Reading(Reading { line: &LINES[index], ply: 0 }), picker: Picker::default() }
    }

    pub fn tick(&mut self, services: &mut Services) {
        services.device.tick_board(&mut self.picker.widget);
        if let Phase::Drill(drill) = &mut self.phase {
            drill.tick(&mut self.picker, services);
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Next> {
        let desk = Desk::new(ui);
        let following = (self.index + 1 < LINES.len()).then_some(Next::Opening(self.index + 1));
        let action = match &mut self.phase {
            Phase::Reading(reading) => reading.ui(ui, &desk, &mut self.picker, services),
            Phase::Drill(drill) => drill.ui(ui, &desk, &mut self.picker, following, services),
        };
        let chosen = desk.side_ui(ui, |ui| page::list_ui(ui, self.index, &services.person.store));
        match action.or(chosen.map(Action::Go))? {
            Action::Go(next) => return Some(next),
            Action::Read(ply) => self.read(ply, &mut services.device),
            Action::DrillAs(seat) => {
                self.picker = Picker::default();
                self.phase = Phase::Drill(Box::new(Drill::new(&LINES[self.index], seat, services)));
            }
            Action::Help => {
                if let Phase::Drill(drill) = &mut self.phase {
                    drill.help();
                }
            }
        }
        services.device.ctx.request_repaint();
        None
    }

    fn read(&mut self, ply: usize, device: &mut Device) {
        let reading = Reading { line: &LINES[self.index], ply };
        if matches!(&self.phase, Phase::Reading(shown) if shown.ply + 1 == ply) {
            self.picker.animate(&device.ctx, &reading.line.game.routes()[ply - 1], device.board_style());
        } else {
            self.picker = Picker::default();
        }
        device.announce(reading.card().saying.text);
        self.phase = Phase::Reading(reading);
    }
}

/// The position after so many moves, with the last one's dashed path.
fn scene_after(game: &Game, ply: usize) -> Scene {
    let mut scene = Scene::new(game.position_at(ply).setup(), Colour::ALL);
    let played = |last: usize| Trail::played(&game.routes()[last], Colour::ALL[game.mover(last).index()]);
    scene.trails.extend(ply.checked_sub(1).map(played));
    scene
}
