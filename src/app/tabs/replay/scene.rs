//! What the viewer's board shows, and what a touch on it does.

use egui::{Rect, Ui};

use super::Viewer;
use super::move_list::glyph_mark;
use super::retry::Retry;
use super::viewer::{Mode, Page};
use crate::app::analysis::{Analyst, Subject};
use crate::app::services::{Person, Services};
use crate::app::theme::badge_colour;
use crate::app::widgets::board::{Marker, PickerOptions, Scene, Trail};
use crate::app::widgets::explanation::Angle;
use crate::app::widgets::rules_form;
use crate::core::rules::{Game, Move, Position};
use crate::store::Evaluations;
use crate::text::coach::{Pointing, Voice};

impl Viewer {
    /// The engine's panel, with the position shown as its subject.
    pub(super) fn analyst_on<'a>(&'a mut self, known_moves: &'a [Move]) -> (&'a mut Analyst, Subject<'a>) {
        let (you, position) = (self.you(), *self.position());
        let voice = Voice { players: &self.document.record().players, you, pointing: Pointing::Drawn };
        (&mut self.analyst, Subject { position, voice, seat: self.view.seat, known_moves })
    }

    /// Whether the board shows the place in the tree, and not a line or a position that is only supposed.
    fn shows_its_place(&self) -> bool {
        let is_analysts = self.view.page == Page::Analysis && self.analyst.has_the_board();
        matches!(self.mode, Mode::Story | Mode::Move(Angle::Played)) && self.preview.is_none() && !is_analysts
    }
}

pub fn board_ui(ui: &mut Ui, rect: Rect, viewer: &mut Viewer, services: &mut Services) {
    let is_coachs_view = matches!(viewer.mode, Mode::Story | Mode::Move(_) | Mode::Habit(_) | Mode::Retry(_));
    if viewer.view.page == Page::Analysis && is_coachs_view {
        viewer.mode = Mode::Move(Angle::Played);
    }
    let mut scene = Scene { bottom: viewer.view.seat, ..scene(viewer, &services.person) };
    let style = services.device.board_style();
    if viewer.shows_its_place() {
        add_notes(viewer, &mut scene);
    }
    if viewer.shows_its_place() && (viewer.pen.is_down || viewer.pen.sketcher.is_right_handed(ui, rect)) {
        let pen = &mut viewer.pen;
        if let Some(drawing) = pen.sketcher.show(ui, rect, &mut viewer.picker.widget, scene, (pen.ink, style)) {
            viewer.draw(drawing, services);
        }
    } else {
        moves_ui(ui, rect, viewer, scene, services);
    }
    rules_form::reminder_ui(ui, rect, viewer.position().rules());
}

fn moves_ui(ui: &mut Ui, rect: Rect, viewer: &mut Viewer, scene: Scene, services: &mut Services) {
    let movable = movable_position(viewer);
    let position = movable.unwrap_or(*viewer.position());
    let style = services.device.board_style();
    let options = PickerOptions { position: &position, enabled: movable.is_some(), style };
    let Some(chosen) = viewer.picker.show(ui, rect, scene, options) else { return };
    match (&mut viewer.mode, position.route(chosen)) {
        (Mode::Retry(retry), Ok(route)) => {
            viewer.picker.animate(&services.device.ctx, &route, style);
            retry.attempt = Some(route);
        }
        _ => viewer.explore(chosen, services),
    }
}

/// The position on the board, if a peg may be moved in it.
fn movable_position(viewer: &Viewer) -> Option<Position> {
    let is_replying = viewer.replies.is_busy() || viewer.playback.is_some() && !viewer.is_playing();
    match &viewer.mode {
        Mode::Retry(retry) => (retry.attempt.is_none() && viewer.preview.is_none()).then(|| viewer.retried_position()),
        _ => (viewer.shows_its_place() && !viewer.line.has_ended() && !is_replying).then(|| *viewer.position()),
    }
}

/// The person's drawings, and their own mark in place of the coach's.
fn add_notes(viewer: &Viewer, scene: &mut Scene) {
    let (tree, at) = (viewer.record().tree(), viewer.line.at());
    scene.drawings = tree.notes(at).drawings().to_vec();
    if let Some((glyph, route)) = tree.notes(at).glyph().zip(tree.route(at)) {
        scene.markers.retain(|marker| !matches!(marker, Marker::Judgement { .. }));
        let colour = badge_colour(glyph_mark(glyph));
        scene.markers.push(Marker::Judgement { hole: route.ends().to, symbol: glyph.symbol(), colour });
    }
}

fn scene(viewer: &mut Viewer, person: &Person) -> Scene {
    let evaluations = &person.store.evaluations;
    if let Some(preview) = &viewer.preview {
        return after_moves(viewer, &preview.game, preview.game.routes().len());
    }
    let mut plain = after_moves(viewer, &viewer.line.game, viewer.line.ply);
    let angle = match &viewer.mode {
        Mode::Story => return plain,
        Mode::Retry(retry) => return retry_scene(viewer, retry),
        Mode::Compare(comparison) => return comparison.scene(viewer.record()),
        &Mode::Habit(index) => return habit_scene(viewer, index, evaluations),
        &Mode::Move(angle) => angle,
    };
    if viewer.pen.is_down {
        return plain;
    }
    if let Some(from) = viewer.picker.lifted(viewer.position()) {
        Analyst::score_destinations(&mut plain, &viewer.analyst_on(&[]).1, from, evaluations);
        return plain;
    }
    if viewer.view.page == Page::Analysis {
        if viewer.picker.widget.is_flying() || viewer.playback.is_some() || viewer.line.has_ended() {
            return plain;
        }
        let (analyst, subject) = viewer.analyst_on(&[]);
        return analyst.decorate(plain, &subject, person.settings.engine, evaluations);
    }
    // Somebody's drawings say what is to be looked at.
    let has_drawings = !viewer.record().tree().notes(viewer.line.at()).drawings().is_empty();
    let explanation = viewer.last_explanation(evaluations).filter(|said| said.finds_fault() || said.is_praise());
    match explanation.filter(|_| !(has_drawings && viewer.tour.is_of_notes && angle == Angle::Played)) {
        Some(explanation) => explanation.scene(angle, plain.colours),
        None => plain,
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

fn retry_scene(viewer: &Viewer, retry: &Retry) -> Scene {
    let before = viewer.retried_position();
    let colours = viewer.record().colours();
    let after = retry.attempt.as_ref().and_then(|route| before.play(route.ends()).ok());
    let mut scene = Scene::new(after.unwrap_or(before).setup(), colours);
    let in_the_game = viewer.record().tree().route(viewer.line.at());
    scene.trails.extend(
        retry.attempt.as_ref().or(in_the_game).map(|route| Trail::played(route, colours[before.to_move().index()])),
    );
    if let Some((attempt, _)) = retry.attempt.as_ref().zip(retry.judgement.as_ref().filter(|said| said.loss == 0.0)) {
        scene.markers.push(Marker::Better(attempt.ends().to));
    }
    scene
}

/// The last time that the habit cost something.
fn habit_scene(viewer: &Viewer, index: usize, evaluations: &Evaluations) -> Scene {
    let Some(explanation) = viewer.explanation(viewer.line.ply, evaluations) else {
        return after_moves(viewer, &viewer.line.game, viewer.line.ply);
    };
    let colours = viewer.record().colours();
    match viewer.reviewer.review.habits.get(index).and_then(|habit| habit.peg) {
        Some(peg) => Scene { pointed: peg.into(), ..explanation.scene(Angle::Better, colours) },
        None => explanation.scene(explanation.telling_angle(), colours),
    }
}
