//! What the coach says about the move shown, and the button that walks on.

use egui::{Ui, vec2};

use super::retry::{self, Retry};
use super::viewer::Mode;
use super::{Viewer, book};
use crate::app::services::Device;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::explanation::{Angle, Explanation, saying_ui};
use crate::app::widgets::icons::Icon;
use crate::text::coach::Saying;
use crate::text::{decimal_moves, tr, words};

/// Where the controls for playing out and trying again go.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// In a row of their own, with names.
    Roomy,
    /// As icons beside the angles.
    Tight,
}

pub fn ui(ui: &mut Ui, viewer: &mut Viewer, fit: Fit, device: &mut Device) {
    if let Some(preview) = &viewer.preview {
        let text = tr!("preview-progress", number = preview.game.routes().len().max(1), count = preview.length());
        saying_ui(ui, None, &Saying { headline: tr!("preview"), text }, None);
        if controls::button(ui, &tr!("preview-stop")) {
            viewer.preview = None;
            viewer.picker.widget.land();
        }
        return;
    }
    match viewer.mode {
        Mode::Story => {}
        Mode::Retry(_) => retry::ui(ui, viewer),
        Mode::Habit(index) => {
            let Some(habit) = viewer.reviewer.review.habits.get(index) else { return };
            let cost = format!("−{}", decimal_moves(habit.cost));
            saying_ui(ui, None, &viewer.voice().habit(&viewer.record().game, habit), Some(cost));
            controls::note(ui, tr!("habit-shown", round = viewer.position().round()));
        }
        Mode::Move(angle) => {
            move_ui(ui, viewer, angle, fit, device);
            book::move_ui(ui, viewer, device);
            let comment = viewer.record().comment(viewer.line, viewer.ply);
            if !comment.is_empty() {
                controls::note(ui, tr!("quoted", text = comment));
            }
        }
    }
}

fn move_ui(ui: &mut Ui, viewer: &mut Viewer, angle: Angle, fit: Fit, device: &mut Device) {
    let Some(last) = viewer.ply.checked_sub(1) else {
        return saying_ui(
            ui,
            None,
            &Saying { headline: tr!("start-position"), text: tr!("start-position-note") },
            None,
        );
    };
    let route = &viewer.game.routes()[last];
    let mover = viewer.game.mover(last);
    let what =
        format!("{} · {}", words::names(&viewer.record().players, mover.into()), words::move_in_brief(route, mover));
    if !viewer.is_game_at(viewer.ply) {
        saying_ui(ui, None, &Saying { headline: tr!("side-line-title"), text: what }, None);
        if controls::button(ui, &tr!("main-line")) {
            viewer.back_to_game(device);
        }
        return;
    }
    let Some(explanation) = viewer.explanation(last) else {
        return saying_ui(ui, None, &Saying { headline: tr!("outlook-waiting"), text: what }, None);
    };
    explanation.ui(ui, &viewer.voice());
    if explanation.finds_fault() {
        angles_ui(ui, viewer, &explanation, angle, fit, device);
    } else if !explanation.is_praise() {
        controls::note(ui, what);
    }
}

fn angles_ui(ui: &mut Ui, viewer: &mut Viewer, explanation: &Explanation, mut angle: Angle, fit: Fit, device: &Device) {
    let angles = explanation.angles(viewer.you() == Some(viewer.game.mover(viewer.ply - 1)));
    let mut angles_ui = |ui: &mut Ui| {
        if controls::segmented_row(ui, &mut angle, &angles) {
            viewer.mode = Mode::Move(angle);
            viewer.picker.widget.land();
        }
    };
    let (play_out, retry) = match fit {
        Fit::Roomy => {
            angles_ui(ui);
            ui.columns_const(|[first, second]| {
                (controls::button(first, &tr!("play-out")), controls::button(second, &tr!("retry")))
            })
        }
        Fit::Tight => controls::row(ui, |ui| {
            ui.spacing_mut().item_spacing.x = GAP / 4.0;
            let size = vec2(ui.available_width() - 2.0 * CONTROL - GAP / 2.0, CONTROL);
            ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), angles_ui);
            let play_out = controls::icon_button(ui, CONTROL, Icon::Play, &tr!("play-out"), Tone::Quiet);
            (play_out, controls::icon_button(ui, CONTROL, Icon::Undo, &tr!("retry"), Tone::Quiet))
        }),
    };
    if play_out {
        let (start, line) = explanation.line(angle);
        viewer.play_out(start, line, device);
    }
    if retry {
        viewer.mode = Mode::Retry(Retry::default());
        viewer.next_due = None;
        viewer.picker.widget.land();
    }
}

/// The screen's one main button.
pub fn onward_ui(ui: &mut Ui, viewer: &mut Viewer, device: &mut Device) {
    if let Some(share) = viewer.reviewer.progress() {
        controls::button_if(ui, false, &tr!("reviewing", percent = (100.0 * share).floor()));
        return;
    }
    let stops = viewer.stops();
    let in_story = matches!(viewer.mode, Mode::Story);
    match viewer.next_stop() {
        Some(index) => {
            let label = if in_story {
                tr!("walk-through")
            } else {
                tr!("next-moment", number = index + 1, count = stops.len())
            };
            if controls::primary(ui, &label) {
                viewer.visit(stops[index], device);
            }
        }
        None if in_story || viewer.record().game.routes().is_empty() => {
            if controls::button_if(ui, viewer.length() > 0, &tr!("auto-play")) {
                viewer.toggle_playing(device);
            }
        }
        None => {
            if controls::primary(ui, &tr!("back-to-story")) {
                viewer.show_story(device);
            }
        }
    }
}
