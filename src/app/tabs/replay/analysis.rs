//! The figures beside the board: the graph, the chances and the best moves, and the comment.

use egui::Ui;

use super::Viewer;
use super::viewer::Mode;
use crate::app::services::{Device, Services};
use crate::app::widgets::controls;
use crate::app::widgets::evaluation::Outlook;
use crate::app::widgets::graph::Graph;
use crate::store::Store;
use crate::text::{tr, words};

const GRAPH_HEIGHT: f32 = 104.0;
/// The engine is unsure of a line's later moves.
const WATCHED_MOVES: usize = 8;
const LONGEST_COMMENT: usize = 4000;

pub fn graph_ui(ui: &mut Ui, viewer: &mut Viewer, height: f32, device: &mut Device) {
    let ply = (0..=viewer.ply).rfind(|&ply| viewer.is_game_at(ply)).unwrap_or(0);
    let graph = Graph { record: viewer.record(), review: &viewer.reviewer.review, seat: viewer.seat, ply };
    if let Some(picked) = graph.ui(ui, height).filter(|&picked| viewer.line != 0 || picked != viewer.ply) {
        viewer.show_line(0, picked, device);
    }
}

fn shows_better_line(viewer: &Viewer) -> bool {
    let Mode::Move(angle) = viewer.mode else { return false };
    viewer.last_explanation().is_some_and(|explanation| !explanation.shows_played(angle))
}

/// The graph under a headline. Beside a single position, the chances follow.
pub fn outlook_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let has_moves = !viewer.record().game.routes().is_empty();
    // A move that is tried again has no figures of its own.
    if matches!(viewer.mode, Mode::Story | Mode::Retry(_)) {
        let name = words::names(&viewer.record().players, viewer.seat.into());
        let crowded = viewer.position().sides().count() > 2;
        controls::note(ui, if crowded { tr!("graph-places") } else { tr!("graph-lead", name = name) });
        return graph_ui(ui, viewer, GRAPH_HEIGHT, &mut services.device);
    }
    // The figures before a move suppose the best one, so they are those of the better line.
    let ply = viewer.ply.saturating_sub(shows_better_line(viewer).into());
    let figures = viewer.figures_at(ply);
    let position = *viewer.game.position_at(ply);
    let players = viewer.record().players.clone();
    let outlook = Outlook { players: &players, position: &position, figures: figures.as_ref() };
    outlook.headline_ui(ui);
    if has_moves {
        graph_ui(ui, viewer, GRAPH_HEIGHT, &mut services.device);
    }
    outlook.chances_ui(ui, services.person.settings.skin);
}

/// Whether the board shows the position that the best moves are for, with no answer to give away.
pub fn has_best_moves(viewer: &Viewer) -> bool {
    matches!(viewer.mode, Mode::Move(_)) && !shows_better_line(viewer) && !viewer.position().is_over()
}

pub fn best_moves_ui(ui: &mut Ui, viewer: &mut Viewer, device: &Device) {
    let figures = viewer.figures();
    let position = *viewer.position();
    let outlook = Outlook { players: &viewer.record().players, position: &position, figures: figures.as_ref() };
    let response = outlook.best_moves_ui(ui, viewer.analyst.analysis(&position), &tr!("tap-to-watch"));
    viewer.pointed_line = response.pointed;
    if let Some(line) = response.pressed {
        viewer.play_out(position, &line[..line.len().min(WATCHED_MOVES)], device);
    }
}

pub fn comment_ui(ui: &mut Ui, viewer: &mut Viewer, store: &mut Store) {
    let mut comment = viewer.record().comment(viewer.line, viewer.ply).to_owned();
    let entry = controls::text_box(ui, &mut comment, &tr!("comment"), 2, LONGEST_COMMENT);
    if entry.has_focus() {
        // Or the words would be spread over the positions that pass.
        viewer.next_due = None;
    }
    if entry.changed() {
        viewer.saved.record.set_comment(viewer.line, viewer.ply, &comment);
        viewer.save(store);
    }
}
