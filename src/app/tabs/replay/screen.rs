//! The viewer's board and the controls for stepping.

use egui::{Key, Ui};

use super::{Viewer, panel};
use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::board::{PickerOptions, Scene, Trail};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::evaluation::{self, lead_after};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::keys;
use crate::app::widgets::stage::{Stage, region};
use crate::core::rules::Position;
use crate::text::{signed, tr};

const SPEEDS: [(f64, &str); 4] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.5, "½×")];

pub fn ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let two_rows = Stage::new(ui, 0.0, CONTROL, 0.0).footer.width() < 520.0;
    let stage = Stage::new(ui, 0.0, if two_rows { 2.0 * CONTROL } else { CONTROL }, 4.0 * CONTROL);
    let attempt = viewer.retry.as_ref().and_then(|retry| viewer.position().route(retry.attempt?).ok());
    let position =
        attempt.as_ref().and_then(|route| viewer.position().play(route.ends()).ok()).unwrap_or(*viewer.position());
    let mut scene = scene(viewer, &position);
    if let Some(route) = &attempt {
        scene.trails = vec![Trail::played(route, scene.colours[viewer.position().to_move().index()])];
    }
    let ended = viewer.ply == viewer.length() && viewer.game.outcome().is_some();
    let options =
        PickerOptions { position: &position, enabled: attempt.is_none() && !ended, style: services.board_style() };
    if let Some(chosen) = viewer.picker.show(ui, stage.board, scene, options) {
        match &mut viewer.retry {
            Some(retry) => {
                retry.attempt = Some(chosen);
                position
                    .route(chosen)
                    .iter()
                    .for_each(|route| viewer.picker.animate(&services.ctx, route, services.board_style()));
            }
            None => viewer.explore(chosen, services),
        }
    }
    keys(ui, stage.board, viewer, services);
    region(ui, "transport", stage.footer, |ui| transport_ui(ui, viewer, two_rows, services));
    region(ui, "panel", stage.panel, |ui| panel::ui(ui, viewer, stage.board, services));
}

fn scene(viewer: &Viewer, position: &Position) -> Scene {
    let mut scene = Scene { bottom: viewer.seat, ..Scene::new(position.setup(), viewer.saved.record.colours()) };
    if let Some(last) = viewer.ply.checked_sub(1) {
        scene.trails.push(Trail::played(&viewer.game.routes()[last], scene.colours[viewer.game.mover(last).index()]));
    }
    if let Some(retry) = &viewer.retry {
        let best = viewer
            .judgement(viewer.ply)
            .and_then(|review| position.route(review.best?).ok())
            .filter(|_| retry.revealed);
        scene.trails.extend(best.map(|route| Trail::suggested(&route, 0)));
    } else if let Some((from, analysis)) = viewer.picker.lifted(position).zip(viewer.analyst.analysis(position)) {
        let own = analysis
            .lines
            .iter()
            .filter_map(|line| Some((line.moves.first().filter(|first| first.from == from)?.to, line.lead)));
        scene.badges = own.map(|(to, lead)| (to, signed(lead_after(analysis, position, lead, viewer.seat)))).collect();
    } else if viewer.show_best && !viewer.picker.widget.is_flying() {
        scene.trails.extend(evaluation::trails(viewer.analyst.analysis(position), position));
    }
    scene
}

fn keys(ui: &Ui, board: egui::Rect, viewer: &mut Viewer, services: &mut Services) {
    let (ply, over_board) = (viewer.ply, ui.rect_contains_pointer(board));
    let notches = |event: &egui::Event| match event {
        egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => -delta.y / 50.0,
        egui::Event::MouseWheel { delta, .. } => -delta.y,
        _ => 0.0,
    };
    let turned: f32 =
        if over_board { ui.input(|input| input.events.iter().map(notches).sum::<f32>().clamp(-1.0, 1.0)) } else { 0.0 };
    // A touchpad sends fractions of a notch, which add up.
    let wheel = ui.data_mut(|data| {
        let total = data.get_temp_mut_or_default::<f32>(ui.scope_id().with("wheel"));
        let whole = (*total + turned).trunc();
        *total += turned - whole;
        whole as isize
    });
    // With the focus on a control, the arrows and Space are that control's.
    let unfocused = ui.memory(|memory| memory.focused().is_none());
    let steps = [
        (Key::ArrowLeft, -1, unfocused),
        (Key::ArrowRight, 1, unfocused),
        (Key::PageUp, -1, true),
        (Key::PageDown, 1, true),
    ];
    let pressed = steps
        .into_iter()
        .filter(|step| step.2)
        .map(|(key, step, _)| step * keys::presses(ui, egui::Modifiers::NONE, key) as isize);
    let shift = wheel + pressed.sum::<isize>();
    let end = [(Key::Home, 0), (Key::End, viewer.length())]
        .into_iter()
        .find(|&(key, _)| keys::shortcut(ui, key))
        .map(|end| end.1);
    if end.is_some() || shift != 0 {
        viewer.go_to(end.unwrap_or(ply).saturating_add_signed(shift), services);
    }
    if unfocused && keys::shortcut(ui, Key::Space) {
        viewer.toggle_playing(services);
    }
}

fn transport_ui(ui: &mut Ui, viewer: &mut Viewer, two_rows: bool, services: &mut Services) {
    ui.spacing_mut().item_spacing = egui::vec2(GAP / 2.0, 0.0);
    let width = if two_rows { (ui.available_width() - 2.5 * GAP) / 6.0 } else { CONTROL + GAP / 2.0 };
    controls::row(ui, |ui| {
        let playing = if viewer.next_due.is_some() {
            (Icon::Pause, tr!("pause"), None)
        } else {
            (Icon::Play, tr!("auto-play"), None)
        };
        let buttons = [
            (Icon::First, tr!("first-move"), Some(0)),
            (Icon::Back, tr!("previous-move"), Some(viewer.ply.saturating_sub(1))),
            playing,
            (Icon::Forward, tr!("next-move"), Some(viewer.ply + 1)),
            (Icon::Last, tr!("last-move"), Some(usize::MAX)),
        ];
        for (icon, label, target) in buttons {
            match (controls::icon_button(ui, width, icon, &label, Tone::Plain), target) {
                (true, Some(ply)) => viewer.go_to(ply, services),
                (true, None) => viewer.toggle_playing(services),
                (false, _) => {}
            }
        }
        let speed = SPEEDS.iter().position(|speed| speed.0 == viewer.moves_a_second).unwrap_or(0);
        let (response, ink) =
            controls::surface(ui, egui::vec2(width, CONTROL), &tr!("speed", speed = SPEEDS[speed].1), Tone::Plain);
        controls::fitted_text(ui, response.rect, SPEEDS[speed].1, controls::body_font(ui), ink);
        if response.clicked() {
            viewer.moves_a_second = SPEEDS[(speed + 1) % SPEEDS.len()].0;
        }
        if !two_rows {
            ui.add_space(GAP);
            slider_ui(ui, viewer, services);
        }
    });
    if two_rows {
        controls::row(ui, |ui| slider_ui(ui, viewer, services));
    }
}

fn slider_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let (mut ply, length) = (viewer.ply, viewer.length());
    let counter = (1.6 + 1.2 * length.to_string().len() as f32) * controls::body_font(ui).size;
    if let Some(ply) =
        controls::slider(ui, ui.available_width() - counter, &mut ply, length, &tr!("move-slider")).then_some(ply)
    {
        viewer.go_to(ply, services);
    }
    ui.add_sized(
        [ui.available_width(), CONTROL],
        egui::Label::new(egui::RichText::new(format!("{ply} / {length}")).small().weak()).extend(),
    );
}
