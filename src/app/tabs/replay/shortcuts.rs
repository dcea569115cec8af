//! The viewer's keys, and the wheel. `help-replay-keys-text` lists them.

use egui::{Key, Modifiers, Rect, Ui};

use super::Viewer;
use super::viewer::{Page, Sheet};
use crate::app::services::Services;
use crate::app::widgets::keys;

/// How far a touchpad scrolls for one move.
const POINTS_A_NOTCH: f32 = 50.0;

pub fn take(ui: &Ui, board: Rect, viewer: &mut Viewer, services: &mut Services) {
    take_steps(ui, board, viewer, services);
    take_edits(ui, viewer, services);
    let pressed = |key| keys::shortcut(ui, key);
    let (all_moves, threats, pause) = (pressed(Key::A), pressed(Key::T), pressed(Key::E));
    // Each of these first shows the engine's page, as it stands or with the thing asked for.
    let is_shown = viewer.view.page == Page::Analysis;
    viewer.analyst.shows_all_moves ^= all_moves && (is_shown || !viewer.analyst.shows_all_moves);
    viewer.analyst.shows_threats ^= threats && (is_shown || !viewer.analyst.shows_threats);
    if pause && is_shown {
        viewer.analyst.toggle_pause();
    }
    if all_moves || threats || pause {
        viewer.view.page = Page::Analysis;
        ui.ctx().request_repaint();
    }
    if pressed(Key::Questionmark) {
        viewer.view.sheet = Some(Sheet::Keys);
    }
    if keys::arrows_are_free(ui) && pressed(Key::Escape) {
        viewer.put_tools_away();
    }
}

fn take_steps(ui: &Ui, board: Rect, viewer: &mut Viewer, services: &mut Services) {
    let device = &mut services.device;
    let presses = |key| keys::presses(ui, Modifiers::NONE, key) as isize;
    let mut steps = wheel_notches(ui, board) + presses(Key::PageDown) - presses(Key::PageUp);
    if keys::arrows_are_free(ui) {
        steps += presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        let branches = presses(Key::ArrowDown) - presses(Key::ArrowUp);
        if branches != 0 {
            viewer.switch_branch(branches, device);
        }
        if keys::shortcut(ui, Key::Space) {
            viewer.toggle_playing(device);
        }
    }
    if keys::shortcut(ui, Key::Home) {
        viewer.go_to(0, device);
    }
    if keys::shortcut(ui, Key::End) {
        viewer.go_to(viewer.line.length(), device);
    }
    if keys::shortcut(ui, Key::X) {
        viewer.go_to_next_mistake(device);
    }
    if keys::shortcut(ui, Key::G) {
        viewer.back_to_game(device);
    }
    if steps != 0 {
        viewer.step(steps, device);
    }
}

fn take_edits(ui: &Ui, viewer: &mut Viewer, services: &mut Services) {
    match keys::undo_and_redo(ui) {
        (true, _) => viewer.undo(services),
        (_, true) => viewer.redo(services),
        _ => {}
    }
    if keys::shortcut(ui, Key::Delete) {
        viewer.delete(services);
    }
    if keys::shortcut(ui, Key::P) {
        viewer.promote(services);
    }
    if keys::shortcut(ui, Key::C) {
        viewer.compare();
    }
    if keys::shortcut(ui, Key::D) {
        viewer.toggle_pen(services);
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
