//! The buttons that step through the moves.

use egui::Ui;

use super::Viewer;
use super::viewer::Sheet;
use crate::app::services::{Device, Services};
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::icons::Icon;
use crate::text::tr;

const WIDEST_BUTTON: f32 = 88.0;

/// The whole row. `with_note` adds the button for the note, on a screen that has no room for its box.
pub fn ui(ui: &mut Ui, viewer: &mut Viewer, with_note: bool, services: &mut Services) {
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let small_buttons = if with_note { 5.0 } else { 4.0 };
    // Where the row is short, the start and the end give way.
    let has_ends = ui.available_width() >= (small_buttons + 2.0) * (CONTROL + GAP / 2.0);
    let fixed = (small_buttons - if has_ends { 0.0 } else { 2.0 }) * (CONTROL + GAP / 2.0) + GAP / 2.0;
    let width = ((ui.available_width() - fixed) / 2.0).clamp(CONTROL, WIDEST_BUTTON);
    controls::row(ui, |ui| {
        let device = &mut services.device;
        ui.add_space((ui.available_width() - fixed - 2.0 * width).max(0.0) / 2.0);
        if has_ends && controls::icon_button(ui, CONTROL, Icon::First, &tr!("first-move"), Tone::Plain) {
            viewer.go_to(0, device);
        }
        back_ui(ui, viewer, width, device);
        let (icon, label) =
            if viewer.is_playing() { (Icon::Pause, tr!("pause")) } else { (Icon::Play, tr!("auto-play")) };
        if controls::icon_button(ui, CONTROL, icon, &label, Tone::Plain) {
            viewer.toggle_playing(device);
        }
        forward_ui(ui, viewer, width, device);
        if has_ends && controls::icon_button(ui, CONTROL, Icon::Last, &tr!("last-move"), Tone::Plain) {
            viewer.go_to(viewer.line.length(), device);
        }
        pen_ui(ui, viewer, services);
        if with_note {
            note_ui(ui, viewer);
        }
    });
}

pub fn pen_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let tone = if viewer.pen.is_down { Tone::Choice(true) } else { Tone::Plain };
    if controls::icon_button(ui, CONTROL, Icon::Pencil, &tr!("draw"), tone) {
        viewer.toggle_pen(services);
    }
}

pub fn note_ui(ui: &mut Ui, viewer: &mut Viewer) {
    if controls::icon_button(ui, CONTROL, Icon::Note, &tr!("move-options"), Tone::Plain) {
        viewer.view.sheet = Some(Sheet::Move);
        viewer.playback = None;
    }
}

pub fn back_ui(ui: &mut Ui, viewer: &mut Viewer, width: f32, device: &mut Device) {
    if controls::icon_button(ui, width, Icon::Back, &tr!("previous-move"), Tone::Plain) {
        viewer.step(-1, device);
    }
}

pub fn forward_ui(ui: &mut Ui, viewer: &mut Viewer, width: f32, device: &mut Device) {
    if controls::icon_button(ui, width, Icon::Forward, &tr!("next-move"), Tone::Plain) {
        viewer.step(1, device);
    }
}
