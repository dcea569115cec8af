//! What the viewer's board shows, and what a move on it does.

use egui::{Rect, Ui};

use super::Viewer;
use super::retry::Retry;
use super::viewer::Mode;
use crate::app::services::Services;
use crate::app::widgets::board::{Marker, PickerOptions, Scene, Trail};
use crate::app::widgets::evaluation::{Outlook, best_move_trails, line_trails};
use crate::app::widgets::explanation::Angle;
use crate::app::widgets::rules_form;
use crate::core::rules::{Game, Move, Position};

/// Which of two things has the board, when the coach has something to say about the last move.
#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    Coach,
    BestMoves,
}

pub fn board_ui(ui: &mut Ui, rect: Rect, viewer: &mut Viewer, emphasis: Emphasis, services: &mut Services) {
    let movable = movable_position(viewer);
    let scene = Scene { bottom: viewer.seat, ..scene(viewer, emphasis) };
    let position = movable.unwrap_or(*viewer.position());
    let options =
        PickerOptions { position: &position, enabled: movable.is_some(), style: services.device.board_style() };
    let chosen = viewer.picker.show(ui, rect, scene, options);
    rules_form::reminder_ui(ui, rect, position.rules());
    let Some(chosen) = chosen else { return };
    match (&mut viewer.mode, position.route(chosen)) {
        (Mode::Retry(retry), Ok(route)) => {
            viewer.picker.animate(&services.device.ctx, &route, services.device.board_style());
            retry.attempt = Some(route);
        }
        _ => viewer.explore(chosen, services),
    }
}

/// The position on the board, if a peg may be moved in it.
fn movable_position(viewer: &Viewer) -> Option<Position> {
    let has_ended = viewer.ply == viewer.length() && viewer.game.outcome().is_some();
    match &viewer.mode {
        _ if viewer.preview.is_some() => None,
        Mode::Retry(retry) => retry.attempt.is_none().then(|| viewer.retried_position()),
        Mode::Story | Mode::Move(Angle::Played) => (!has_ended).then(|| *viewer.position()),
        Mode::Habit(_) | Mode::Move(Angle::Point | Angle::Better) => None,
    }
}

fn scene(viewer: &Viewer, emphasis: Emphasis) -> Scene {
    if let Some(preview) = &viewer.preview {
        return after_moves(viewer, &preview.game, preview.game.routes().len());
    }
    let mut plain = after_moves(viewer, &viewer.game, viewer.ply);
    match &viewer.mode {
        Mode::Story => plain,
        Mode::Retry(retry) => retry_scene(viewer, retry),
        &Mode::Habit(index) => habit_scene(viewer, index),
        &Mode::Move(angle) => {
            if let Some(line) = &viewer.pointed_line {
                plain.trails = line_trails(viewer.position(), line, plain.colours);
                return plain;
            }
            if viewer.picker.lifted(viewer.position()).is_some() {
                return with_scores(viewer, plain);
            }
            let explanation = viewer.last_explanation().filter(|said| said.finds_fault() || said.is_praise());
            if let Some(explanation) = explanation.filter(|_| emphasis == Emphasis::Coach) {
                return explanation.scene(angle, plain.colours);
            }
            if viewer.show_best && !viewer.picker.widget.is_flying() {
                plain.trails.extend(best_move_trails(viewer.analyst.analysis(viewer.position()), viewer.position()));
            }
            plain
        }
    }
}

/// The position after so many moves, with the last one's dashed path.
fn after_moves(viewer: &Viewer, game: &Game, ply: usize) -> Scene {
    let mut scene = Scene::new(game.position_at(ply).setup(), viewer.record().colours());
    if let Some(last) = ply.checked_sub(1) {
        scene.trails.push(Trail::played(&game.routes()[last], scene.colours[game.mover(last).index()]));
    }
    scene
}

/// Adds the score of each destination of the lifted peg.
fn with_scores(viewer: &Viewer, mut scene: Scene) -> Scene {
    let position = viewer.position();
    let figures = viewer.figures();
    let outlook = Outlook { players: &viewer.record().players, position, figures: figures.as_ref() };
    if let Some((from, analysis)) = viewer.picker.lifted(position).zip(viewer.analyst.analysis(position)) {
        for to in position.destinations(from).iter() {
            scene.badges.extend(analysis.loss(Move { from, to }).map(|loss| (to, outlook.score(loss))));
        }
    }
    scene
}

fn retry_scene(viewer: &Viewer, retry: &Retry) -> Scene {
    let before = viewer.retried_position();
    let colours = viewer.record().colours();
    let after = retry.attempt.as_ref().and_then(|route| before.play(route.ends()).ok());
    let mut scene = Scene::new(after.unwrap_or(before).setup(), colours);
    let in_the_game = viewer.ply.checked_sub(1).map(|last| &viewer.game.routes()[last]);
    scene.trails.extend(
        retry.attempt.as_ref().or(in_the_game).map(|route| Trail::played(route, colours[before.to_move().index()])),
    );
    if let Some((attempt, _)) = retry.attempt.as_ref().zip(retry.judgement.as_ref().filter(|said| said.loss == 0.0)) {
        scene.markers.push(Marker::Better(attempt.ends().to));
    }
    scene
}

/// The last time that the habit cost something.
fn habit_scene(viewer: &Viewer, index: usize) -> Scene {
    let Some(explanation) = viewer.explanation(viewer.ply) else {
        return after_moves(viewer, &viewer.game, viewer.ply);
    };
    let colours = viewer.record().colours();
    match viewer.reviewer.review.habits.get(index).and_then(|habit| habit.peg) {
        Some(peg) => Scene { pointed: peg.into(), ..explanation.scene(Angle::Better, colours) },
        None => explanation.scene(explanation.telling_angle(), colours),
    }
}
