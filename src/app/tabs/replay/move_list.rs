//! The moves of the line shown, and the side lines that leave it. Only the rows in view are laid out.

use egui::{Align2, FontId, Ui, vec2};

use super::Viewer;
use super::panel::mark_name;
use crate::app::services::Services;
use crate::app::theme::{CONTROL, Palette};
use crate::app::widgets::board::paint_peg;
use crate::app::widgets::controls::{self, Tone};
use crate::text::words;
use crate::text::{decimal, signed, tr};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// By the number of moves before it.
    Move(usize),
    /// Another line's number, and the moves before the one where it parts from the line shown.
    Branch(usize, usize),
}

fn rows(viewer: &Viewer) -> Vec<Row> {
    let mut rows: Vec<_> = (0..viewer.length()).map(Row::Move).collect();
    for (side, number) in viewer.saved.record.side_lines.iter().zip(1..) {
        let leaves_here =
            side.ply <= viewer.length() && viewer.saved.record.origin(viewer.line, side.ply) == side.parent;
        let followed = viewer.saved.record.origin(viewer.line, side.ply + 1) == number;
        rows.extend((leaves_here && !followed).then_some(Row::Branch(number, side.ply)));
    }
    rows.sort_by_key(|&(Row::Move(ply) | Row::Branch(_, ply))| ply);
    rows
}

pub fn ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let (rows, mut area) =
        (rows(viewer), egui::ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0));
    if rows.is_empty() {
        controls::note(ui, tr!("no-moves"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    if viewer.listed.replace((viewer.line, viewer.ply)) != Some((viewer.line, viewer.ply)) {
        let index = rows.iter().position(|&row| row == Row::Move(viewer.ply.saturating_sub(1))).unwrap_or(0);
        area = area.vertical_scroll_offset(((index as f32 + 0.5) * CONTROL - ui.available_height() / 2.0).max(0.0));
    }
    let mut pressed = None;
    area.show_rows(ui, CONTROL, rows.len(), |ui, range| {
        for &row in &rows[range] {
            pressed = pressed.or(match row {
                Row::Move(ply) => {
                    ui.push_id(ply, |ui| move_ui(ui, viewer, ply, services)).inner.then_some((viewer.line, ply + 1))
                }
                Row::Branch(line, ply) => {
                    ui.push_id((line, ply), |ui| branch_ui(ui, viewer, line)).inner.then_some((line, ply + 1))
                }
            });
        }
    });
    if let Some((line, ply)) = pressed {
        viewer.show_line(line, ply, services);
        viewer.listed = Some((line, ply)).filter(|_| viewer.listed.is_some_and(|listed| listed.0 == line));
    }
}

fn branch_ui(ui: &mut Ui, viewer: &Viewer, line: usize) -> bool {
    let (routes, board) = (&viewer.saved.record.side_lines[line - 1].routes, viewer.position().rules().board);
    let text = tr!(
        "side-line",
        moves = routes.iter().take(2).map(|route| words::short_move(route.ends(), board)).collect::<Vec<_>>().join(" ")
    );
    let (response, _) = controls::surface(ui, vec2(ui.available_width(), CONTROL), &text, Tone::Quiet);
    let font = FontId::proportional(0.9 * controls::body_font(ui).size);
    ui.painter().text(
        response.rect.left_center() + vec2(64.0, 0.0),
        Align2::LEFT_CENTER,
        text,
        font,
        Palette::of(ui).accent_ink,
    );
    response.clicked()
}

fn move_ui(ui: &mut Ui, viewer: &Viewer, ply: usize, services: &Services) -> bool {
    let (position, palette, font) = (viewer.game.position_at(ply), Palette::of(ui), controls::body_font(ui));
    let (board, review) = (position.rules().board, viewer.judgement(ply));
    let mark = review.and_then(|review| review.mark());
    let text = words::short_move(viewer.game.routes()[ply].ends(), board) + mark.map_or("", |mark| mark.symbol());
    let tone = if viewer.ply == ply + 1 { Tone::Choice(true) } else { Tone::Quiet };
    let (response, ink) =
        controls::surface(ui, vec2(ui.available_width(), CONTROL), &format!("{}. {text}", position.round()), tone);
    let (rect, painter, small) =
        (response.rect.shrink2(vec2(12.0, 0.0)), ui.painter(), FontId::proportional(0.85 * font.size));
    painter.text(
        rect.left_center() + vec2(16.0, 0.0),
        Align2::RIGHT_CENTER,
        position.round(),
        small.clone(),
        palette.dim,
    );
    paint_peg(
        painter,
        rect.left_center() + vec2(34.0, 0.0),
        9.0,
        viewer.saved.record.colours()[position.to_move().index()],
        services.settings.skin,
    );
    let advice = mark.zip(review.and_then(|review| review.best)).map(|(mark, best)| {
        format!("{} · {}", mark_name(mark), tr!("better", better = words::short_move(best, board)))
    });
    let comment =
        viewer.saved.record.comment(viewer.line, ply + 1).lines().next().map(|line| line.chars().take(24).collect());
    let remark: Option<String> = advice.or(comment);
    let rise = if remark.is_some() { 0.55 * font.size } else { 0.0 };
    painter.text(
        rect.left_center() + vec2(52.0, -rise),
        Align2::LEFT_CENTER,
        text,
        font.clone(),
        mark.map_or(ink, |mark| palette.mark(mark)),
    );
    painter.text(
        rect.left_center() + vec2(52.0, rise + 1.0),
        Align2::LEFT_CENTER,
        remark.unwrap_or_default(),
        small.clone(),
        palette.dim,
    );
    if let Some(after) = viewer.evaluation(ply + 1) {
        let lead = signed(after.forecast.lead(viewer.game.position_at(ply + 1), viewer.seat));
        painter.text(rect.right_center() - vec2(0.0, rise), Align2::RIGHT_CENTER, lead, font.clone(), ink);
    }
    if let Some(lost) = review.and_then(|review| review.lost).filter(|&lost| lost >= 0.05) {
        painter.text(
            rect.right_center() - vec2(3.2 * font.size, rise),
            Align2::RIGHT_CENTER,
            tr!("lost", moves = decimal(lost)),
            small,
            palette.dim,
        );
    }
    response.clicked()
}
