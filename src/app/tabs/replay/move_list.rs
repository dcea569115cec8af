//! The moves of the line shown, with their comments and the side lines that leave them. Only rows in view are laid out.

use std::collections::BTreeMap;

use egui::{Align2, FontId, Ui, vec2};

use super::Viewer;
use super::viewer::Mode;
use crate::app::services::{Person, Services};
use crate::app::theme::{CONTROL, GAP, Palette, RADIUS};
use crate::app::widgets::board::paint_peg;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::explanation::PRAISE;
use crate::app::widgets::icons::Icon;
use crate::core::record::Record;
use crate::core::record::text::excerpt;
use crate::core::rules::Seat;
use crate::store::Store;
use crate::text::{signed, tr, words};

/// The room for a round's number.
const MARGIN: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// With two players, a round's moves side by side. Each is given by the number of moves before it.
    Moves([Option<usize>; 2]),
    /// On the position after so many moves.
    Comment(usize),
    /// Another line, which parts from the one shown after `ply` moves.
    Branch { line: usize, ply: usize },
}

#[derive(Default)]
pub struct MoveList {
    rows: Vec<Row>,
    /// What the rows were made from: the store's revision, the line, and the only seat listed.
    made_from: Option<(u64, usize, Option<Seat>)>,
    /// The line and ply that the list last scrolled to.
    scrolled_to: Option<(usize, usize)>,
    /// The side line deleted last, by its first moves, and the record as it was with it.
    deleted: Option<(String, Record)>,
}

enum Pressed {
    Show { line: usize, ply: usize },
    Delete(usize),
}

fn columns(viewer: &Viewer) -> usize {
    if viewer.record().players.len() == 2 && !viewer.only_mine { 2 } else { 1 }
}

/// The comments and branches of the line shown, by the number of moves that come before their rows.
fn asides(viewer: &Viewer) -> BTreeMap<usize, Vec<Row>> {
    let record = viewer.record();
    let is_shown =
        |line: usize, ply: usize| ply <= viewer.length() && record.origin(viewer.line, ply) == record.origin(line, ply);
    let mut asides: BTreeMap<usize, Vec<Row>> = BTreeMap::new();
    for comment in record.comments.iter().filter(|comment| is_shown(comment.line, comment.ply)) {
        asides.entry(comment.ply).or_default().push(Row::Comment(comment.ply));
    }
    for (side, line) in record.side_lines.iter().zip(1..).filter(|(side, _)| is_shown(side.parent, side.ply)) {
        asides.entry((side.ply + 1).min(viewer.length())).or_default().push(Row::Branch { line, ply: side.ply });
    }
    asides
}

fn rows(viewer: &Viewer) -> Vec<Row> {
    let mut asides = asides(viewer);
    let mut rows = asides.remove(&0).unwrap_or_default();
    for ply in 0..viewer.length() {
        let is_second = columns(viewer) == 2 && Some(viewer.game.mover(ply)) != viewer.position().seats().first();
        match rows.last_mut() {
            _ if !viewer.is_listed(ply) => {}
            Some(Row::Moves([_, second @ None])) if is_second => *second = Some(ply),
            _ => rows.push(Row::Moves(if is_second { [None, Some(ply)] } else { [Some(ply), None] })),
        }
        rows.extend(asides.remove(&(ply + 1)).unwrap_or_default());
    }
    rows
}

pub fn ui(ui: &mut Ui, viewer: &mut Viewer, row_height: f32, services: &mut Services) {
    if viewer.record().players.len() > 2 {
        let name = words::names(&viewer.record().players, viewer.seat.into());
        let label = if viewer.you() == Some(viewer.seat) { tr!("only-mine") } else { tr!("only-theirs", name = name) };
        controls::switch(ui, &mut viewer.only_mine, &label);
    }
    undelete_ui(ui, viewer, &mut services.person.store);
    let source = Some((services.person.store.revision(), viewer.line, viewer.only_mine.then_some(viewer.seat)));
    if viewer.move_list.made_from != source {
        viewer.move_list.rows = rows(viewer);
        viewer.move_list.made_from = source;
    }
    if viewer.move_list.rows.is_empty() {
        controls::note(ui, tr!("no-moves"));
    }
    match rows_ui(ui, viewer, row_height, &services.person) {
        Some(Pressed::Show { line, ply }) => {
            viewer.move_list.scrolled_to = (line == viewer.line).then_some((line, ply));
            viewer.show_line(line, ply, &mut services.device);
        }
        Some(Pressed::Delete(line)) => {
            viewer.move_list.deleted = Some((first_moves(viewer, line), viewer.record().clone()));
            viewer.saved.record.remove_side_line(line);
            viewer.save(&mut services.person.store);
        }
        None => {}
    }
}

fn undelete_ui(ui: &mut Ui, viewer: &mut Viewer, store: &mut Store) {
    let wanted =
        viewer.move_list.deleted.take_if(|(moves, _)| controls::button(ui, &tr!("bring-back", name = moves.as_str())));
    if let Some(merged) = wanted.and_then(|(_, before)| viewer.record().merged(&before)) {
        viewer.saved.record = merged;
        viewer.save(store);
    }
}

fn rows_ui(ui: &mut Ui, viewer: &mut Viewer, height: f32, person: &Person) -> Option<Pressed> {
    let mut area = egui::ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0);
    let place = Some((viewer.line, viewer.ply));
    if std::mem::replace(&mut viewer.move_list.scrolled_to, place) != place {
        let is_reached =
            |row: &Row| matches!(row, Row::Moves(plies) if plies.iter().flatten().any(|&ply| ply < viewer.ply));
        let index = viewer.move_list.rows.iter().rposition(is_reached).unwrap_or(0);
        area = area.vertical_scroll_offset(((index as f32 + 0.5) * height - ui.available_height() / 2.0).max(0.0));
    }
    ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
    let mut pressed = None;
    area.show_rows(ui, height, viewer.move_list.rows.len(), |ui, range| {
        for index in range {
            let size = vec2(ui.available_width(), height);
            let row_ui = |ui: &mut Ui| {
                ui.push_id(index, |ui| row_ui(ui, viewer, viewer.move_list.rows[index], height, person)).inner
            };
            if let Some(row) =
                ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), row_ui).inner
            {
                pressed = Some(row);
            }
        }
    });
    pressed
}

fn row_ui(ui: &mut Ui, viewer: &Viewer, row: Row, height: f32, person: &Person) -> Option<Pressed> {
    let palette = Palette::of(ui);
    let small = FontId::proportional(0.87 * controls::body_font(ui).size);
    let (margin, _) = ui.allocate_exact_size(vec2(MARGIN, height), egui::Sense::hover());
    let width = ui.available_width();
    let aside_ui = |ui: &mut Ui, text: String, width: f32, ink| {
        let (response, _) = controls::surface(ui, vec2(width, height), &text, Tone::Quiet);
        controls::cut_text(ui, response.rect.left_center() + vec2(GAP, 0.0), width - GAP, &text, small.clone(), ink);
        response.clicked()
    };
    match row {
        Row::Moves(plies) => {
            let round = viewer.game.position_at(plies[0].or(plies[1])?).round();
            ui.painter().text(
                margin.right_center() - vec2(6.0, 0.0),
                Align2::RIGHT_CENTER,
                round,
                small.clone(),
                palette.dim,
            );
            let size = vec2(width / columns(viewer) as f32, height);
            let mut pressed = None;
            for ply in plies.into_iter().take(columns(viewer)) {
                match ply {
                    Some(ply) if move_ui(ui, viewer, ply, size, person) => {
                        pressed = Some(Pressed::Show { line: viewer.line, ply: ply + 1 })
                    }
                    Some(_) => {}
                    None => ui.add_space(size.x),
                }
            }
            pressed
        }
        Row::Comment(ply) => {
            let text = tr!("quoted", text = excerpt(viewer.record().comment(viewer.line, ply)));
            aside_ui(ui, text, width, palette.dim).then_some(Pressed::Show { line: viewer.line, ply })
        }
        Row::Branch { line, ply } => {
            let moves = first_moves(viewer, line);
            let is_followed = viewer.record().origin(viewer.line, ply + 1) == line;
            let text = if is_followed { tr!("side-line-title") } else { tr!("side-line", moves = moves.as_str()) };
            let shown = aside_ui(ui, text, width - CONTROL, palette.accent_ink);
            let (bin, _) =
                controls::surface(ui, vec2(CONTROL, height), &tr!("delete-named", name = moves), Tone::Quiet);
            Icon::Trash.paint(ui.painter(), bin.rect.center(), palette.dim);
            bin.clicked().then_some(Pressed::Delete(line)).or(shown.then_some(Pressed::Show { line, ply: ply + 1 }))
        }
    }
}

fn first_moves(viewer: &Viewer, line: usize) -> String {
    let routes = viewer.record().side_lines.get(line - 1).map_or(&[][..], |side| &side.routes);
    let names = routes.iter().take(2).map(|route| words::short_move(route.ends(), viewer.position().rules().board));
    names.collect::<Vec<_>>().join(" ")
}

fn move_ui(ui: &mut Ui, viewer: &Viewer, ply: usize, size: egui::Vec2, person: &Person) -> bool {
    let palette = Palette::of(ui);
    let position = viewer.game.position_at(ply);
    let review = viewer.is_game_at(ply + 1).then_some(&viewer.reviewer.review);
    let (symbol, symbol_ink) = match review.and_then(|review| review.moves.get(ply)) {
        Some(verdict) if let Some(mark) = verdict.mark => (mark.symbol(), palette.mark(mark)),
        Some(verdict) if verdict.praise.is_some() => (PRAISE, palette.good),
        _ => ("", palette.text),
    };
    let name = words::short_move(viewer.game.routes()[ply].ends(), position.rules().board);
    let backdrop = ui.painter().add(egui::Shape::Noop);
    let (response, ink) = controls::surface(ui, size, &format!("{}. {name}{symbol}", position.round()), Tone::Quiet);
    if viewer.ply == ply + 1 && !matches!(viewer.mode, Mode::Story) {
        ui.painter().set(backdrop, egui::Shape::rect_filled(response.rect, RADIUS, palette.control));
    }
    let font = FontId::proportional(0.93 * controls::body_font(ui).size);
    let painter = ui.painter();
    let mut left = response.rect.left_center() + vec2(6.0, 0.0);
    if columns(viewer) == 1 {
        let colour = viewer.record().colours()[position.to_move().index()];
        paint_peg(painter, left + vec2(8.0, 0.0), 8.0, colour, person.settings.skin);
        left.x += 24.0;
    }
    let written = painter.text(left, Align2::LEFT_CENTER, name, font.clone(), ink);
    let written =
        painter.text(written.right_center() + vec2(2.0, 0.0), Align2::LEFT_CENTER, symbol, font.clone(), symbol_ink);
    let lead = review.and_then(|review| review.positions.get(ply + 1)).map(|figures| figures.lead[viewer.seat.index()]);
    let right = response.rect.right_center() - vec2(4.0, 0.0);
    if let Some(lead) = lead.filter(|_| position.seats().len() > 1 && right.x - written.right() > 2.1 * font.size) {
        painter.text(right, Align2::RIGHT_CENTER, signed(lead), FontId::proportional(0.86 * font.size), palette.dim);
    }
    response.clicked()
}
