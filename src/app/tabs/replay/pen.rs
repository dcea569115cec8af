//! Drawing arrows and rings on the position shown.

use egui::{Ui, vec2};

use super::Viewer;
use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::board::{Sketcher, ink_colour};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::icons::Icon;
use crate::core::record::{Drawing, Edit, Ink};
use crate::text::tr;

pub struct Pen {
    /// Whether a touch on the board draws, instead of moving a peg.
    pub is_down: bool,
    pub ink: Ink,
    pub sketcher: Sketcher,
}

impl Default for Pen {
    fn default() -> Self {
        Self { is_down: false, ink: Ink::Green, sketcher: Sketcher::default() }
    }
}

impl Viewer {
    pub fn toggle_pen(&mut self, services: &mut Services) {
        self.pen.is_down ^= true;
        if self.pen.is_down {
            self.go_to(self.line.ply, &mut services.device);
            services.device.say(tr!("draw-note"));
        }
    }

    /// The same drawing again rubs it out, and in another ink recolours it.
    pub fn draw(&mut self, new: Drawing, services: &mut Services) {
        let at = self.line.at();
        let old = self.record().tree().notes(at).drawings();
        let others = old.iter().copied().filter(|old| (old.from, old.to) != (new.from, new.to));
        let drawings = others.chain((!old.contains(&new)).then_some(new)).collect();
        self.annotate(Edit::Drawings(at, drawings), services);
    }
}

/// The row that takes the place of the steps while the pen is down.
pub fn ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    // Sideways on a phone, the buttons need nearly all of the row.
    let buttons = (Ink::ALL.len() + 3) as f32;
    let spare = ui.available_width() - buttons * CONTROL;
    ui.spacing_mut().item_spacing.x = (spare / (buttons - 1.0)).floor().clamp(0.0, GAP / 2.0);
    controls::row(ui, |ui| {
        for ink in Ink::ALL {
            let name = tr!(format!("ink-{ink:?}").to_lowercase());
            let (response, _) =
                controls::surface(ui, vec2(CONTROL, CONTROL), &name, Tone::Choice(viewer.pen.ink == ink));
            ui.painter().circle_stroke(response.rect.center(), GAP, (5.0, ink_colour(ink)));
            if response.on_hover_text(name).clicked() {
                viewer.pen.ink = ink;
            }
        }
        let mut button = |enabled, icon, label: String| {
            ui.add_enabled_ui(enabled, |ui| controls::icon_button(ui, CONTROL, icon, &label, Tone::Plain)).inner
        };
        let at = viewer.line.at();
        if button(!viewer.record().tree().notes(at).drawings().is_empty(), Icon::Eraser, tr!("rub-out")) {
            viewer.annotate(Edit::Drawings(at, Vec::new()), services);
        }
        if button(viewer.document.history().can_undo(), Icon::Undo, tr!("undo")) {
            viewer.undo(services);
        }
        viewer.pen.is_down &= !controls::icon_button(ui, ui.available_width(), Icon::Tick, &tr!("done"), Tone::Primary);
    });
}
