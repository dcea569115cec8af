//! The screen of a game: the score line, the board, the players and the buttons.

use egui::{Key, Ui};

use super::coaching::Coaching;
use super::players::{player_ui, strip_ui};
use super::score::score_line;
use super::session::{Computers, Help, Results, Session};
use crate::app::services::{Request, Services};
use crate::app::theme::{CONTROL, GAP, Palette};
use crate::app::widgets::board::{PickerOptions, Scene, Trail};
use crate::app::widgets::controls;
use crate::app::widgets::keys;
use crate::app::widgets::stage::{Stage, region};
use crate::core::play::Action;
use crate::core::record::Record;
use crate::core::rules::{Blocking, NO_BLOCKING_ROUND, SeatSet};
use crate::text::tr;
use crate::text::words;

/// The target's rim pulses for so many seconds after a move or a touch, and then the app rests.
const PULSE_SECONDS: f64 = 6.0;
const STALL_WARNING_ROUNDS: u32 = 10;

/// The room for the coach's words on a phone, in lines of text.
const COACH_LINES: f32 = 7.5;

pub fn game_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    let em = controls::body_font(ui).size;
    let coached = session.is_coached(services);
    let room = if coached || session.coach_has_words() { COACH_LINES * em } else { CONTROL };
    let stage = Stage::new(ui, 3.7 * em, 0.0, room + CONTROL + GAP);
    region(ui, "header", stage.header, |ui| header_ui(ui, session));
    let position = *session.position();
    let scene = scene(ui, session, services);
    let enabled = session.is_persons_turn() && !session.coaching.holds_the_game();
    let options = PickerOptions { position: &position, enabled, style: services.board_style() };
    if let Some(chosen) = session.picker.show(ui, stage.board, scene, options) {
        session.play(chosen, services);
    }
    let (above, buttons) = stage.panel.split_top_bottom_at_y(stage.panel.bottom() - CONTROL - GAP / 2.0);
    region(ui, "players", above.with_max_y(above.bottom() - GAP / 2.0), |ui| {
        controls::scrolling(ui, "players", |ui| match (stage.compact, session.coach_has_words()) {
            (true, true) => session.coach_words_ui(ui),
            (true, false) => {
                remarks_ui(ui, session, false, coached);
                strip_ui(ui, session, services);
            }
            (false, has_words) => {
                remarks_ui(ui, session, true, coached);
                if has_words {
                    controls::card(ui, |ui| session.coach_words_ui(ui));
                }
                for player in &session.record().players {
                    player_ui(ui, session, player, services);
                }
            }
        });
    });
    region(ui, "buttons", buttons, |ui| buttons_ui(ui, session, services));
}

/// Each seat's latest move, back to a person's own. Where only computers play, it is just the last move.
fn recent_moves(record: &Record) -> Vec<Trail> {
    let people = record.people();
    let mut shown = SeatSet::EMPTY;
    let mut trails = Vec::new();
    for (ply, route) in record.game.routes().iter().enumerate().rev() {
        let seat = record.game.mover(ply);
        if !shown.is_empty() && (shown.contains(seat) || people.contains(seat) || people.is_empty()) {
            break;
        }
        shown = shown.with(seat);
        trails.insert(0, Trail::played(route, record.colours()[seat.index()]));
        if people.contains(seat) {
            break;
        }
    }
    trails
}

fn scene(ui: &Ui, session: &mut Session, services: &Services) -> Scene {
    if ui.input(|input| input.pointer.any_pressed()) {
        session.calm_since = services.time();
    }
    let position = session.position();
    let mut scene = Scene::new(position.setup(), session.record().colours());
    scene.bottom = session.bottom;
    scene.trails = recent_moves(session.record());
    let age = services.time() - session.calm_since;
    let pulsing = session.is_persons_turn() && age < PULSE_SECONDS && !services.board_style().still;
    if pulsing {
        ui.ctx().request_repaint_after_secs(0.08);
    }
    let strength = if pulsing { 0.5 + 0.5 * (age * std::f64::consts::PI).cos() as f32 } else { 1.0 };
    let person = session.you().or(session.is_persons_turn().then_some(position.to_move()));
    scene.rim = person.map(|seat| (seat, strength));
    session.show_coaching(&mut scene);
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

/// Who is keeping whom out, and how a game that cannot be finished will end.
fn warnings_ui(ui: &mut Ui, record: &Record) {
    let position = record.game.position();
    let names = |seats| words::names(&record.players, seats);
    if let Some(rounds) = record.game.rounds_until_stall().filter(|&rounds| rounds <= STALL_WARNING_ROUNDS) {
        let ending = match record.game.stall_leader() {
            Some(side) => tr!("verdict-wins", name = names(side), count = side.len()),
            None => tr!("stall-draw"),
        };
        controls::warning(ui, tr!("stall-warning", rounds = rounds, ending = ending));
    }
    for seat in position.racing().iter() {
        let blockers = position.blockers(seat);
        if !blockers.is_empty() {
            controls::note(
                ui,
                tr!("blocked", name = names(seat.into()), rival = names(blockers), count = blockers.len()),
            );
        }
    }
}

fn remarks_ui(ui: &mut Ui, session: &Session, roomy: bool, coached: bool) {
    let position = session.position();
    let rules = position.rules();
    if !session.record().is_over() {
        warnings_ui(ui, session.record());
    }
    let helped = position.racing().iter().filter(|&seat| !position.excused(seat, position.round()).is_empty());
    for seat in helped.filter(|_| rules.blocking == Blocking::Stayers && position.round() >= NO_BLOCKING_ROUND) {
        let sentence = tr!("no-blocking", name = words::names(&session.record().players, seat.into()));
        ui.label(egui::RichText::new(sentence).small().color(Palette::of(ui).accent_ink));
    }
    let mut facts = words::options(rules);
    facts.extend(coached.then(|| tr!("coach-on")));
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
    if matches!(session.coaching, Coaching::Mistake(_)) {
        return session.mistake_buttons_ui(ui, services);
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
        let can_hint = session.is_persons_turn() && matches!(session.coaching, Coaching::Quiet);
        if controls::button_if(third, can_hint, &tr!("hint")) || (can_hint && keys::shortcut(third, Key::H)) {
            session.ask_for(Help::Hint, services);
        }
    });
}
