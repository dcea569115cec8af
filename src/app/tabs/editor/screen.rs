//! The editor's board and palette.

use egui::{Align2, FontId, Ui, vec2};

use super::{Brush, EditorTab, Page, Solving, panel};
use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP, Palette};
use crate::app::widgets::board::{Scene, Trail, paint_peg};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::evaluation;
use crate::app::widgets::icons::Icon;
use crate::app::widgets::rules_form;
use crate::app::widgets::stage::{Stage, region};
use crate::core::record::Colour;
use crate::core::rules::{Fault, HoleSet, Seat, Setup};
use crate::text::tr;
use crate::text::words;

/// The holes that a fault is about.
fn holes_of(fault: &Fault, setup: &Setup) -> HoleSet {
    let unpartnered = setup.seats().iter().filter(|seat| !setup.seats().contains(seat.opposite()));
    match fault {
        Fault::TooManyPegs { seat, .. } => setup.pegs(*seat),
        Fault::MoverAbsent(seat) => setup.rules.board.tip(*seat).into(),
        Fault::NotReturned(name) => setup.rules.board.hole(name).into_iter().collect(),
        Fault::WideTable => {
            let has_neighbour = |seat: &Seat| [1, 5].into_iter().any(|turn| setup.seats().contains(seat.rotated(turn)));
            setup.seats().iter().filter(has_neighbour).flat_map(|seat| setup.pegs(seat).iter()).collect()
        }
        Fault::PairsTable => unpartnered.flat_map(|seat| setup.pegs(seat).iter()).collect(),
        _ => HoleSet::EMPTY,
    }
}

impl EditorTab {
    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        let stage = Stage::new(ui, 0.0, CONTROL + 1.5 * GAP, 4.0 * CONTROL);
        let scene = self.scene();
        if let Some(gesture) = self.widget.show(ui, stage.board, &scene, services.board_style()) {
            self.apply(gesture);
            while let Some(gesture) = self.widget.next_gesture() {
                self.apply(gesture);
            }
            ui.ctx().request_repaint();
        }
        rules_form::reminder_ui(ui, stage.board, self.setup.rules);
        self.pointed_line = None;
        region(ui, "palette", stage.footer, |ui| self.palette_ui(ui, services));
        region(ui, "panel", stage.panel, |ui| panel::ui(ui, self, stage.board, services));
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene { bottom: self.bottom, ..Scene::new(self.setup.clone(), Colour::ALL) };
        scene.faulty = self.setup.faults().iter().fold(HoleSet::EMPTY, |all, fault| all | holes_of(fault, &self.setup));
        scene.badges = self.setup.returned.iter().map(|hole| (hole, "←".into())).collect();
        if self.brush != Brush::Eraser {
            scene.draggable = self.pegs();
        }
        if let Brush::Peg(seat) = self.brush {
            scene.rim = Some((seat, 0.5));
        }
        if let Some(position) = self.position().filter(|_| self.page == Page::Analysis) {
            scene.trails = match &self.solving {
                Some(Solving::Done(solved, Some(finish))) if *solved == position => {
                    finish.routes(&position).first().map(|route| Trail::suggested(route, 0)).into_iter().collect()
                }
                _ if let Some(line) = &self.pointed_line => evaluation::line_trails(&position, line, Colour::ALL),
                _ => evaluation::best_move_trails(self.analyst.analysis(&position), &position),
            };
        }
        scene
    }

    fn palette_ui(&mut self, ui: &mut Ui, services: &Services) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (size, palette) = (vec2((ui.available_width() / 7.0).min(72.0), CONTROL + 1.5 * GAP), Palette::of(ui));
        ui.horizontal(|ui| {
            ui.add_space((ui.available_width() - 7.0 * size.x).max(0.0) / 2.0);
            for (seat, colour) in Seat::ALL.into_iter().zip(Colour::ALL) {
                let (count, limit) = (self.setup.pegs(seat).len(), self.setup.rules.camp(seat).len());
                let label = tr!("brush-peg", colour = words::colour(colour), count = count, limit = limit);
                let (response, ink) = controls::surface(ui, size, &label, Tone::Choice(self.brush == Brush::Peg(seat)));
                paint_peg(ui.painter(), response.rect.center() - vec2(0.0, 8.0), 14.0, colour, services.settings.skin);
                let ink = if count > limit { palette.danger } else { ink };
                ui.painter().text(
                    response.rect.center_bottom() - vec2(0.0, 4.0),
                    Align2::CENTER_BOTTOM,
                    format!("{count}/{limit}"),
                    FontId::proportional(12.0),
                    ink,
                );
                if response.clicked() {
                    self.brush = Brush::Peg(seat);
                }
            }
            let (response, ink) =
                controls::surface(ui, size, &tr!("eraser"), Tone::Choice(self.brush == Brush::Eraser));
            Icon::Eraser.paint(ui.painter(), response.rect.center(), ink);
            if response.on_hover_text(tr!("eraser")).clicked() {
                self.brush = Brush::Eraser;
            }
        });
    }
}
