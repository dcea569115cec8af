//! The list of lines.

use egui::{Ui, vec2};

use super::line::{LINES, Line, SIDES, side_name};
use crate::app::tabs::learn::exercise::Next;
use crate::app::theme::{GAP, badge_colour};
use crate::app::widgets::board::paint_thumbnail;
use crate::app::widgets::chart;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::explanation::paint_badge;
use crate::app::widgets::tile::Tile;
use crate::core::record::Colour;
use crate::core::rules::Seat;
use crate::store::Store;
use crate::text::tr;

/// The least width of a column of lines.
const COLUMN_WIDTH: f32 = 300.0;
/// A line's picture shows three moves each, by when the ladders can be seen.
const PICTURED_PLIES: usize = 6;

fn is_learnt(line: &Line, store: &Store) -> bool {
    line.sides_known(store) == SIDES.len()
}

/// The lines under the first move that they share.
pub fn page_ui(ui: &mut Ui, store: &Store) -> Option<Next> {
    let learnt = LINES.iter().filter(|line| is_learnt(line, store)).count();
    controls::card(ui, |ui| {
        let figure = tr!("done-of", done = learnt, count = LINES.len());
        chart::bar_ui(ui, tr!("openings-learnt"), figure, learnt as f32 / LINES.len() as f32);
        controls::note(ui, tr!("openings-note"));
    });
    let suggested = LINES.iter().position(|line| !is_learnt(line, store));
    let lines: Vec<_> = LINES.iter().enumerate().collect();
    let families: Vec<_> = lines.chunk_by(|(_, one), (_, other)| one.move_at(0) == other.move_at(0)).collect();
    let columns = if ui.available_width() >= COLUMN_WIDTH * families.len() as f32 { families.len() } else { 1 };
    let mut next = None;
    ui.columns(columns, |uis| {
        for (number, family) in families.into_iter().enumerate() {
            let ui = &mut uis[number % columns];
            let first_move = family[0].1.first_move();
            controls::heading(ui, first_move.name());
            for &(index, line) in family {
                if tile_ui(ui, line, if suggested == Some(index) { Tone::Primary } else { Tone::Card }, store) {
                    next = Some(Next::Opening(index));
                }
            }
            controls::card(ui, |ui| controls::note(ui, first_move.idea()));
        }
    });
    next
}

fn status(line: &Line, store: &Store) -> String {
    let known = match line.sides_known(store) {
        0 => return line.first_moves(),
        1 => tr!("opening-half-learnt", name = side_name(SIDES[0])),
        _ => tr!("opening-learnt"),
    };
    format!("{} · {known}", line.first_moves())
}

fn tile_ui(ui: &mut Ui, line: &Line, tone: Tone, store: &Store) -> bool {
    Tile { title: &line.title(), line: &status(line, store), tone }.with_picture_ui(ui, |ui, rect| {
        paint_thumbnail(ui, rect, &line.game.position_at(PICTURED_PLIES).setup(), Colour::ALL, Seat::BOTTOM);
        if is_learnt(line, store) {
            paint_badge(ui, rect.right_bottom() - vec2(GAP, GAP), "✓", badge_colour(None));
        }
    })
}

/// The lines in brief, beside the board.
pub fn list_ui(ui: &mut Ui, current: usize, store: &Store) -> Option<Next> {
    controls::card(ui, |ui| {
        controls::heading(ui, tr!("openings"));
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut next = None;
        for (index, line) in LINES.iter().enumerate() {
            let tile = Tile { title: &line.title(), line: &status(line, store), tone: Tone::Choice(index == current) };
            if tile.ui(ui) && index != current {
                next = Some(Next::Opening(index));
            }
        }
        next
    })
}
