//! The screen of a game: the score line, the board, the players and the buttons.

use egui::{Key, Rect, Sense, Ui, vec2};

use super::session::{Computers, Hint, Results, Session};
use crate::app::services::{Request, Services};
use crate::app::theme::{CONTROL, GAP, Palette, RADIUS, peg_colour};
use crate::app::widgets::board::{PickerOptions, Scene, Trail, paint_peg};
use crate::app::widgets::controls;
use crate::app::widgets::keys;
use crate::app::widgets::stage::{Stage, region};
use crate::core::record::{Player, Record};
use crate::core::rules::{Blocking, NO_BLOCKING_ROUND, Seat, SeatSet};
use crate::text::tr;
use crate::text::words;

/// The target's rim pulses for so many seconds after a move or a touch, and then the app rests.
const PULSE_SECONDS: f64 = 6.0;
const STALL_WARNING_ROUNDS: u32 = 10;

pub fn game_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    let stage = Stage::new(ui, 3.7 * controls::body_font(ui).size, 0.0, 2.0 * CONTROL + GAP);
    region(ui, "header", stage.header, |ui| header_ui(ui, session, services));
    let (position, scene) = (*session.position(), scene(ui, session, services));
    let options =
        PickerOptions { position: &position, enabled: session.is_persons_turn(), style: services.board_style() };
    if let Some(chosen) = session.picker.show(ui, stage.board, scene, options) {
        session.play(chosen, services);
    }
    let (above, buttons) = stage.panel.split_top_bottom_at_y(stage.panel.bottom() - CONTROL - GAP / 2.0);
    region(ui, "players", above.with_max_y(above.bottom() - GAP / 2.0), |ui| {
        controls::scrolling(ui, "players", |ui| {
            if stage.compact {
                remarks_ui(ui, session, false);
                strip_ui(ui, session, services);
            } else {
                remarks_ui(ui, session, true);
                session.record.players.iter().for_each(|player| player_ui(ui, session, player, services));
            }
        });
    });
    region(ui, "buttons", buttons, |ui| buttons_ui(ui, session, services));
}

fn scene(ui: &Ui, session: &mut Session, services: &Services) -> Scene {
    if ui.input(|input| input.pointer.any_pressed()) {
        session.calm_since = services.time();
    }
    let (game, colours, position) = (&session.record.game, session.record.colours(), session.position());
    let mut scene = Scene { bottom: session.bottom, ..Scene::new(position.setup(), colours) };
    // Each seat's latest move, back to the viewer's own turn.
    let mut shown = SeatSet::EMPTY;
    for (ply, route) in game.routes().iter().enumerate().rev() {
        let seat = game.mover(ply);
        let by_person = session.record.player(seat).is_some_and(|player| player.computer.is_none());
        if !shown.is_empty() && (shown.contains(seat) || by_person || !session.has_people()) {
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
    let person =
        words::lone_person(&session.record.players).or(session.is_persons_turn().then_some(position.to_move()));
    scene.rim = person.map(|seat| (seat, strength));
    scene
}

/// The pegs that a seat's side has home.
pub fn pegs_home(record: &Record, seat: Seat) -> usize {
    let position = record.game.position();
    position.rules().side(seat).iter().map(|seat| position.home(seat).len()).sum()
}

/// The seat, outside `seat`'s side, with the most pegs home.
pub fn leading_rival(record: &Record, seat: Seat) -> Option<Seat> {
    let position = record.game.position();
    let rivals = (position.seats() - position.rules().side(seat)).iter();
    rivals.max_by_key(|&rival| (position.winners().contains(rival), pegs_home(record, rival)))
}

fn score_line(record: &Record) -> String {
    let position = record.game.position();
    match words::lone_person(&record.players) {
        Some(seat) if position.seats().len() == 1 => {
            tr!("score-solo", home = pegs_home(record, seat), moves = record.game.routes().len())
        }
        Some(seat) => match leading_rival(record, seat).filter(|_| position.seats().len() > 2) {
            Some(rival) => tr!("score-rivals", home = pegs_home(record, seat), best = pegs_home(record, rival)),
            None => tr!("score-home", home = pegs_home(record, seat)),
        },
        None => match position
            .sides()
            .filter_map(SeatSet::first)
            .max_by_key(|&seat| pegs_home(record, seat))
            .filter(|&seat| pegs_home(record, seat) > 0)
        {
            Some(seat) => tr!(
                "score-leader",
                name = words::names(&record.players, position.rules().side(seat)),
                home = pegs_home(record, seat)
            ),
            None => tr!("score-nobody"),
        },
    }
}

fn header_ui(ui: &mut Ui, session: &Session, services: &mut Services) {
    let palette = Palette::of(ui);
    let status = match session.mover() {
        None => words::verdict(&session.record),
        Some(player) if player.computer.is_some() && session.computers == Computers::Paused => tr!("status-paused"),
        Some(player) if player.computer.is_some() => tr!("status-thinking", name = words::name(player)),
        Some(_) if session.picker.awaits_confirmation() => tr!("status-confirm"),
        Some(_) if words::lone_person(&session.record.players).is_some() => tr!("status-your-move"),
        Some(player) => tr!("status-to-move", name = words::name(player)),
    };
    // Spoken with the move that led to it, since a live region keeps only its latest sentence.
    let (game, id) = (&session.record.game, ui.scope_id().with("spoken"));
    if (session.is_persons_turn() || session.record.is_over())
        && ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default(id), (game.routes().len(), status.clone()))
                != (game.routes().len(), status.clone())
        })
    {
        let last = game.routes().last().zip(session.record.player(game.mover(game.routes().len().saturating_sub(1))));
        let spoken =
            last.map(|(route, player)| words::spoken_move(&words::name(player), route, game.start().rules().board));
        services.host.announce(&format!("{} {status}", spoken.unwrap_or_default()));
    }
    ui.add_space(GAP / 2.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    controls::headline(ui, &[(score_line(&session.record), palette.text, false)], 1.0);
    controls::headline(
        ui,
        &[(status, session.mover().map_or(palette.text, |player| palette.ink(player.colour)), true)],
        1.2,
    );
}

fn remarks_ui(ui: &mut Ui, session: &Session, roomy: bool) {
    let (game, position, rules) = (&session.record.game, session.position(), session.position().rules());
    if let Some(rounds) =
        game.rounds_until_stall().filter(|&rounds| rounds <= STALL_WARNING_ROUNDS && !session.record.is_over())
    {
        controls::warning(ui, tr!("stall-warning", rounds = rounds));
    }
    let helped = position.racing().iter().filter(|&seat| !position.excused(seat, position.round()).is_empty());
    for seat in helped.filter(|_| rules.blocking == Blocking::Stayers && position.round() >= NO_BLOCKING_ROUND) {
        let sentence = tr!("no-blocking", name = words::names(&session.record.players, seat.into()));
        ui.label(egui::RichText::new(sentence).small().color(Palette::of(ui).accent_ink));
    }
    let mut facts = words::options(rules);
    facts.extend((!session.id.counts()).then(|| tr!("not-counted")));
    if roomy || !facts.is_empty() {
        facts.insert(0, tr!("round", round = position.round()));
        controls::note(ui, facts.join(" · "));
    }
}

fn player_ui(ui: &mut Ui, session: &Session, player: &Player, services: &Services) {
    let (palette, position, seat) = (Palette::of(ui), session.position(), player.seat);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 4.0 * controls::body_font(ui).size), Sense::hover());
    let (home, pegs) = (position.home(seat).len(), position.pegs(seat).len());
    let alone = words::lone_person(&session.record.players) == Some(seat) && player.name.is_empty();
    let name = if alone { tr!("you") } else { words::name(player) };
    response.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::Role::Label,
            true,
            tr!("player-home", name = name.as_str(), home = home, pegs = pegs),
        )
    });
    let outline = if session.mover() == Some(player) {
        egui::Stroke::new(1.5, palette.ink(player.colour))
    } else {
        egui::Stroke::NONE
    };
    ui.painter().rect(rect, 12, palette.card, outline, egui::StrokeKind::Inside);
    paint_peg(ui.painter(), rect.left_center() + vec2(28.0, 0.0), 15.0, player.colour, services.settings.skin);
    let spacing = if pegs > 10 { 8.0 } else { 11.0 };
    for pip in 0..pegs {
        let centre = rect.right_center() - vec2(18.0 + spacing * (pegs - 1 - pip) as f32, 0.0);
        ui.painter().circle_filled(
            centre,
            0.38 * spacing,
            if pip < home { peg_colour(player.colour) } else { palette.control },
        );
    }
    let mut facts = vec![words::kind(player.computer)];
    facts.extend(position.podium().position(|side| side.contains(seat)).map(|place| tr!("place", place = place + 1)));
    facts.extend(
        position
            .rules()
            .pairs
            .then(|| tr!("partner", name = words::names(&session.record.players, seat.opposite().into()))),
    );
    let words = Rect::from_x_y_ranges(
        rect.left() + 54.0..=rect.right() - 24.0 - spacing * pegs as f32,
        rect.shrink(0.16 * rect.height()).y_range(),
    );
    region(ui, &format!("player {seat}"), words, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(egui::Label::new(controls::bold(name.clone())).truncate());
        ui.add(egui::Label::new(egui::RichText::new(facts.join(" · ")).small().weak()).truncate());
    });
}

/// Every player's pegs home in one row, for small screens.
fn strip_ui(ui: &mut Ui, session: &Session, services: &Services) {
    let (palette, players) = (Palette::of(ui), &session.record.players);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), CONTROL - GAP), Sense::hover());
    let width = (rect.width() / players.len() as f32).min(72.0);
    for (player, index) in players.iter().zip(0..) {
        let centre = rect.center() + vec2(width * (index as f32 - (players.len() - 1) as f32 / 2.0), 0.0);
        if session.mover() == Some(player) {
            ui.painter().rect_filled(
                Rect::from_center_size(centre, vec2(width - 2.0, rect.height())),
                RADIUS,
                palette.card,
            );
        }
        paint_peg(ui.painter(), centre - vec2(11.0, 0.0), 10.0, player.colour, services.settings.skin);
        ui.painter().text(
            centre + vec2(4.0, 0.0),
            egui::Align2::LEFT_CENTER,
            session.position().home(player.seat).len(),
            controls::body_font(ui),
            palette.text,
        );
    }
}

fn buttons_ui(ui: &mut Ui, session: &mut Session, services: &mut Services) {
    if session.record.is_over() {
        return ui.columns_const(|[first, second]| {
            if controls::button(first, &tr!("results")) {
                session.results = Results::Open;
            }
            if controls::primary(second, &tr!("new-game")) {
                services.requests.push(Request::NewGame);
            }
        });
    }
    if !session.has_people() {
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
        if controls::button_if(first, session.undo_point().is_some(), &tr!("undo")) || undo_keys {
            session.undo(services);
        }
        if controls::button_if(second, session.can_redo(), &tr!("redo")) || (redo_keys && session.can_redo()) {
            session.redo(services);
        }
        let can_hint = session.is_persons_turn() && session.hint == Hint::None;
        if controls::button_if(third, can_hint, &tr!("hint")) || (can_hint && keys::shortcut(third, Key::H)) {
            session.hint = Hint::Wanted;
        }
    });
}
