//! The figures beside the board: the graph, the chances and the engine's page.

use egui::Ui;

use super::Viewer;
use super::viewer::{Mode, Page};
use crate::app::analysis::{Analyst, Wish};
use crate::app::services::{Device, Services};
use crate::app::theme::GAP;
use crate::app::widgets::controls;
use crate::app::widgets::evaluation::Outlook;
use crate::app::widgets::explanation::Angle;
use crate::app::widgets::graph::Graph;
use crate::store::Evaluations;
use crate::text::tr;

pub fn graph_ui(ui: &mut Ui, viewer: &mut Viewer, height: f32, device: &mut Device) {
    let line = &viewer.line;
    if line.length() == 0 {
        return;
    }
    let fork =
        (line.played_plies < line.length() && !viewer.record().game.routes().is_empty()).then_some(line.played_plies);
    let (colours, seat) = (viewer.record().colours(), viewer.view.seat);
    let graph = Graph { game: &line.game, colours, review: viewer.review(), seat, ply: line.ply, fork };
    if let Some(picked) = graph.ui(ui, height).filter(|&picked| picked != line.ply) {
        viewer.go_to(picked, device);
    }
}

fn shows_better_line(viewer: &Viewer, evaluations: &Evaluations) -> bool {
    let Mode::Move(angle) = viewer.mode else { return false };
    viewer.last_explanation(evaluations).is_some_and(|explanation| !explanation.shows_played(angle))
}

/// Each player's moves to go and chance, under who leads if `with_headline`.
pub fn outlook_ui(ui: &mut Ui, viewer: &Viewer, with_headline: bool, services: &Services) {
    let evaluations = &services.person.store.evaluations;
    // The figures before a move suppose the best one, so they are those of the better line.
    let ply = viewer.line.ply.saturating_sub(shows_better_line(viewer, evaluations).into());
    let figures = viewer.figures_at(ply, evaluations);
    let position = viewer.line.game.position_at(ply);
    let outlook = Outlook { players: &viewer.record().players, position, figures: figures.as_ref() };
    if with_headline {
        outlook.headline_ui(ui);
    }
    outlook.chances_ui(ui, services.person.settings.skin);
}

/// Who leads, how far the engine has come, and its lines.
pub fn engine_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let figures = viewer.figures_at(viewer.line.ply, &services.person.store.evaluations);
    let outlook = Outlook { players: &viewer.record().players, position: viewer.position(), figures: figures.as_ref() };
    if viewer.line.has_ended() {
        outlook.headline_ui(ui);
        controls::note(ui, tr!("engine-game-over"));
        return;
    }
    let (headline, known_moves) = (outlook.headline(), viewer.known_moves());
    ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP / 2.0);
    let mut wants_replies = viewer.replies.is_on;
    let (analyst, subject) = viewer.analyst_on(&known_moves);
    analyst.status_ui(ui, &subject, Some(headline), &services.person);
    let has_switched = ui.columns_const(|[first, second, third]| {
        analyst.all_moves_toggle_ui(first);
        analyst.threats_toggle_ui(second, &subject);
        let has_others = subject.position.seats().len() > 1;
        third.add_enabled_ui(has_others, |ui| controls::toggle(ui, &mut wants_replies, &tr!("others-reply"))).inner
    });
    let wish = analyst.list_ui(ui, &subject, false, &services.person);
    Analyst::options_ui(ui, &mut services.person.settings.engine);
    if has_switched {
        viewer.replies.is_on = wants_replies;
        viewer.begin_replies();
    }
    match wish {
        Some(Wish::Keep(moves)) => viewer.keep_line(moves, services),
        Some(Wish::Play(chosen)) => viewer.explore(chosen, services),
        None => {}
    }
}

/// The coach's verdict on the move that led here, in a line that leads to the reason.
pub fn verdict_ui(ui: &mut Ui, viewer: &mut Viewer, evaluations: &Evaluations) {
    let Some(explanation) = viewer.last_explanation(evaluations).filter(|said| said.mark.is_some()) else { return };
    let headline = explanation.saying(&viewer.voice()).headline;
    if controls::link(
        ui,
        &tr!("last-move-verdict", symbol = explanation.symbol().unwrap_or_default(), verdict = headline),
    ) {
        viewer.view.page = Page::Coach;
        viewer.mode = Mode::Move(if explanation.finds_fault() { explanation.telling_angle() } else { Angle::Played });
    }
}
