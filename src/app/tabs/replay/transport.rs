//! Stepping through the moves, by buttons, keys and the wheel.

use egui::{Key, Modifiers, Rect, Ui};

use super::Viewer;
use crate::app::services::Device;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::keys;
use crate::text::tr;

/// How far a touchpad scrolls for one move.
const POINTS_A_NOTCH: f32 = 50.0;
const WIDEST_BUTTON: f32 = 104.0;

/// All five buttons, in the middle of a row.
pub fn ui(ui: &mut Ui, viewer: &mut Viewer, device: &mut Device) {
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let fixed = 2.0 * CONTROL + 2.0 * GAP;
    let width = ((ui.available_width() - fixed) / 3.0).clamp(CONTROL, WIDEST_BUTTON);
    controls::row(ui, |ui| {
        ui.add_space((ui.available_width() - fixed - 3.0 * width).max(0.0) / 2.0);
        if controls::icon_button(ui, CONTROL, Icon::First, &tr!("first-move"), Tone::Plain) {
            viewer.go_to(0, device);
        }
        back_ui(ui, viewer, width, device);
        let (icon, label) =
            if viewer.next_due.is_some() { (Icon::Pause, tr!("pause")) } else { (Icon::Play, tr!("auto-play")) };
        if controls::icon_button(ui, width, icon, &label, Tone::Plain) {
            viewer.toggle_playing(device);
        }
        forward_ui(ui, viewer, width, device);
        if controls::icon_button(ui, CONTROL, Icon::Last, &tr!("last-move"), Tone::Plain) {
            viewer.go_to(viewer.length(), device);
        }
    });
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

pub fn take_keys(ui: &Ui, board: Rect, viewer: &mut Viewer, device: &mut Device) {
    let presses = |key| keys::presses(ui, Modifiers::NONE, key) as isize;
    let mut steps = wheel_notches(ui, board) + presses(Key::PageDown) - presses(Key::PageUp);
    if keys::arrows_are_free(ui) {
        steps += presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        if keys::shortcut(ui, Key::Space) {
            viewer.toggle_playing(device);
        }
    }
    if keys::shortcut(ui, Key::Home) {
        viewer.go_to(0, device);
    }
    if keys::shortcut(ui, Key::End) {
        viewer.go_to(viewer.length(), device);
    }
    if steps != 0 {
        viewer.step(steps, device);
    }
}

fn wheel_notches(ui: &Ui, board: Rect) -> isize {
    if !ui.rect_contains_pointer(board) {
        return 0;
    }
    let notches = |event: &egui::Event| match event {
        egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => -delta.y / POINTS_A_NOTCH,
        egui::Event::MouseWheel { delta, .. } => -delta.y,
        _ => 0.0,
    };
    let turned = ui.input(|input| input.events.iter().map(notches).sum::<f32>().clamp(-1.0, 1.0));
    // A touchpad sends fractions of a notch, which add up.
    ui.data_mut(|data| {
        let total = data.get_temp_mut_or_default::<f32>(ui.scope_id().with("wheel"));
        let whole = (*total + turned).trunc();
        *total += turned - whole;
        whole as isize
    })
}
