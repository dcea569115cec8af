//! The screen of a game: the score line, the board, the players and the buttons.

use egui::{Key, Ui};

use super::players::{player_ui, strip_ui};
use super::score::score_line;
use super::session::{Computers, Help, Hint, Results, Session};
use crate::app::services::{Request, Services};
use crate::app::theme::{CONTROL, GAP, Palette};
use crate::app::widgets::board::{PickerOptions, Scene, Trail};
use crate::app::widgets::controls;
use crate::app::widgets::keys;
use crate::app::widgets::stage::{Stage, region};
use crate::core::play::Action;
use crate::core::rules::{Blocking, NO_BLOCKING_ROUND, SeatSet};
use crate::text::tr;
use crate::text::words;

/// The target's rim pulses for so many seconds after a move or a touch, and then the app rests.
const PULSE_SECONDS: f64 = 6.0;
const STALL_WARNING_ROUNDS: u32 = 10;

pub fn game_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    let stage = Stage::new(ui, 3.7 * controls::body_font(ui).size, 0.0, 2.0 * CONTROL + GAP);
    region(ui, "header", stage.header, |ui| header_ui(ui, session));
    let (position, scene) = (*session.position(), scene(ui, session, services));
    let options =
        PickerOptions { position: &position, enabled: session.is_persons_turn(), style: services.board_style() };
    if let Some(chosen) = session.picker.show(ui, stage.board, scene, options) {
        session.act(Action::Move(chosen), services);
    }
    let (above, buttons) = stage.panel.split_top_bottom_at_y(stage.panel.bottom() - CONTROL - GAP / 2.0);
    region(ui, "players", above.with_max_y(above.bottom() - GAP / 2.0), |ui| {
        controls::scrolling(ui, "players", |ui| {
            if stage.compact {
                remarks_ui(ui, session, false);
                strip_ui(ui, session, services);
            } else {
                remarks_ui(ui, session, true);
                session.record().players.iter().for_each(|player| player_ui(ui, session, player, services));
            }
        });
    });
    region(ui, "buttons", buttons, |ui| buttons_ui(ui, session, services));
}

fn scene(ui: &Ui, session: &mut Session, services: &Services) -> Scene {
    if ui.input(|input| input.pointer.any_pressed()) {
        session.calm_since = services.time();
    }
    let (game, colours, position) = (&session.record().game, session.record().colours(), session.position());
    let mut scene = Scene { bottom: session.bottom, ..Scene::new(position.setup(), colours) };
    // Each seat's latest move, back to the viewer's own turn.
    let mut shown = SeatSet::EMPTY;
    for (ply, route) in game.routes().iter().enumerate().rev() {
        let seat = game.mover(ply);
        let by_person = session.record().people().contains(seat);
        if !shown.is_empty() && (shown.contains(seat) || by_person || session.record().people().is_empty()) {
            break;
        }
        shown = shown.with(seat);
        scene.trails.insert(0, Trail::played(route, colours[seat.index()]));
        if by_person {
            break;
        }
    }
    if let Hint::Given(best) = session.hint {
        scene.trails.extend(position.route(best).map(|route| Trail::suggested(&route, 0)));
    }
    let age = services.time() - session.calm_since;
    let pulsing = session.is_persons_turn() && age < PULSE_SECONDS && !services.board_style().still;
    if pulsing {
        ui.ctx().request_repaint_after_secs(0.08);
    }
    let strength = if pulsing { 0.5 + 0.5 * (age * std::f64::consts::PI).cos() as f32 } else { 1.0 };
    let person = session.you().or(session.is_persons_turn().then_some(position.to_move()));
    scene.rim = person.map(|seat| (seat, strength));
    scene
}

fn header_ui(ui: &mut Ui, session: &Session) {
    let palette = Palette::of(ui);
    ui.add_space(GAP / 2.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    controls::headline(ui, &[(score_line(session.record()), palette.text, false)], 1.0);
    controls::headline(
        ui,
        &[(session.status(), session.player_to_move().map_or(palette.text, |player| palette.ink(player.colour)), true)],
        1.2,
    );
}

fn remarks_ui(ui: &mut Ui, session: &Session, roomy: bool) {
    let (game, position, rules) = (&session.record().game, session.position(), session.position().rules());
    if let Some(rounds) =
        game.rounds_until_stall().filter(|&rounds| rounds <= STALL_WARNING_ROUNDS && !session.record().is_over())
    {
        controls::warning(ui, tr!("stall-warning", rounds = rounds));
    }
    let helped = position.racing().iter().filter(|&seat| !position.excused(seat, position.round()).is_empty());
    for seat in helped.filter(|_| rules.blocking == Blocking::Stayers && position.round() >= NO_BLOCKING_ROUND) {
        let sentence = tr!("no-blocking", name = words::names(&session.record().players, seat.into()));
        ui.label(egui::RichText::new(sentence).small().color(Palette::of(ui).accent_ink));
    }
    let mut facts = words::options(rules);
    facts.extend((!session.game.id.counts()).then(|| tr!("not-counted")));
    if roomy || !facts.is_empty() {
        facts.insert(0, tr!("round", round = position.round()));
        controls::note(ui, facts.join(" · "));
    }
}

fn buttons_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    if session.record().is_over() {
        return ui.columns_const(|[first, second]| {
            if controls::button(first, &tr!("results")) {
                session.results = Results::Open;
            }
            if controls::primary(second, &tr!("new-game")) {
                services.requests.push(Request::NewGame);
            }
        });
    }
    if session.record().people().is_empty() {
        return ui.columns_const(|[first, second]| {
            let running = session.computers == Computers::Running;
            if controls::button(first, &if running { tr!("pause") } else { tr!("resume") }) {
                session.computers = if running { Computers::Paused } else { Computers::Running };
            }
            if controls::button(second, &tr!("one-move")) {
                session.computers = Computers::Stepping;
            }
        });
    }
    ui.columns_const(|[first, second, third]| {
        let (undo_keys, redo_keys) = keys::undo_and_redo(first);
        let can_undo = session.record().undo_point().is_some();
        if controls::button_if(first, can_undo, &tr!("undo")) || (can_undo && undo_keys) {
            session.ask_for(Help::Undo, services);
        }
        if controls::button_if(second, session.record().can_redo(), &tr!("redo")) || redo_keys {
            session.act(Action::Redo, services);
        }
        let can_hint = session.is_persons_turn() && session.hint == Hint::None;
        if controls::button_if(third, can_hint, &tr!("hint")) || (can_hint && keys::shortcut(third, Key::H)) {
            session.ask_for(Help::Hint, services);
        }
    });
}
