//! The moves so far, to look back through without undoing any.

use egui::{Align2, FontId, Ui, vec2};

use super::Session;
use crate::app::theme::Palette;
use crate::app::widgets::controls::{self, Tone};
use crate::text::{tr, words};

const MARGIN: f32 = 28.0;

impl Session {
    /// Shows the position after so many moves. The latest one is the game itself.
    pub fn look_at(&mut self, ply: usize) {
        self.looking_at = Some(ply).filter(|&ply| ply < self.record().game.routes().len());
        self.picker.widget.land();
    }
}

/// Says whether a move was pressed.
pub fn ui(ui: &mut Ui, session: &mut Session, row_height: f32) -> bool {
    let game = &session.record().game;
    let plies = game.routes().len();
    if plies == 0 {
        controls::note(ui, tr!("no-moves-yet"));
        return false;
    }
    let players = game.start().seats().len();
    let columns = if players.is_multiple_of(3) || players == 5 { 3 } else { 2 };
    let mut pressed = None;
    ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
    let area = egui::ScrollArea::vertical()
        .id_salt("history")
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .stick_to_bottom(true);
    area.show_rows(ui, row_height, plies.div_ceil(columns), |ui, rows| {
        let size = vec2((ui.available_width() - MARGIN) / columns as f32, row_height);
        for first in rows.map(|row| row * columns) {
            ui.horizontal(|ui| {
                let (margin, _) = ui.allocate_exact_size(vec2(MARGIN, row_height), egui::Sense::hover());
                let font = egui::TextStyle::Small.resolve(ui.style());
                ui.painter().text(
                    margin.left_center(),
                    Align2::LEFT_CENTER,
                    game.position_at(first).round(),
                    font,
                    Palette::of(ui).dim,
                );
                for ply in first..plies.min(first + columns) {
                    if ui.push_id(ply, |ui| move_ui(ui, session, ply, size)).inner {
                        pressed = Some(ply + 1);
                    }
                }
            });
        }
    });
    if let Some(ply) = pressed {
        session.look_at(ply);
    }
    pressed.is_some()
}

fn move_ui(ui: &mut Ui, session: &Session, ply: usize, size: egui::Vec2) -> bool {
    let record = session.record();
    let position = record.game.position_at(ply);
    let name = words::short_move(record.game.routes()[ply].ends(), position.rules().board);
    let tone = if session.looking_at == Some(ply + 1) { Tone::Choice(true) } else { Tone::Quiet };
    let (response, _) = controls::surface(ui, size, &format!("{}. {name}", position.round()), tone);
    let ink = Palette::of(ui).ink(record.colours()[position.to_move().index()]);
    controls::fitted_text(ui, response.rect, &name, FontId::proportional(0.93 * controls::body_font(ui).size), ink);
    response.clicked()
}
