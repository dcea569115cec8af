//! A large button with a title and a line, and perhaps a picture.

use egui::{Rect, RichText, Ui, vec2};

use super::board::paint_thumbnail;
use super::controls::{self, Tone};
use super::stage::region;
use crate::app::theme::{CONTROL, GAP, Palette, bold_family};
use crate::core::record::Record;
use crate::core::rules::{Position, Seat};
use crate::store::Summary;

const PICTURE: f32 = 64.0;

pub struct Tile<'a> {
    pub title: &'a str,
    pub line: &'a str,
    pub tone: Tone,
}

impl Tile<'_> {
    /// Says whether it was pressed.
    pub fn ui(&self, ui: &mut Ui) -> bool {
        self.show(ui, 0.0).clicked()
    }

    /// `paint` draws the picture in the square that it is given.
    pub fn with_picture_ui(&self, ui: &mut Ui, paint: impl FnOnce(&Ui, Rect)) -> bool {
        let response = self.show(ui, PICTURE);
        paint(
            ui,
            Rect::from_center_size(
                response.rect.left_center() + vec2(GAP + PICTURE / 2.0, 0.0),
                vec2(PICTURE, PICTURE),
            ),
        );
        response.clicked()
    }

    fn show(&self, ui: &mut Ui, picture: f32) -> egui::Response {
        let indent = 1.5 * GAP + if picture > 0.0 { picture + GAP / 2.0 } else { 0.0 };
        let width = ui.available_width() - indent - GAP;
        let body = controls::body_font(ui);
        let height_of = |text: &str, font| ui.painter().layout(text.into(), font, egui::Color32::WHITE, width).size().y;
        let words = height_of(self.title, egui::FontId::new(body.size, bold_family()))
            + height_of(self.line, egui::TextStyle::Small.resolve(ui.style()));
        let height = (words + 3.0 * GAP).max(picture + 2.0 * GAP).max(CONTROL);
        let (response, ink) = controls::surface(ui, vec2(ui.available_width(), height), self.title, self.tone);
        let place =
            Rect::from_min_size(response.rect.left_center() + vec2(indent, -words / 2.0 - 1.0), vec2(width, words));
        region(ui, self.title, place, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let dim = if self.tone == Tone::Primary { ink } else { Palette::of(ui).dim };
            ui.add(egui::Label::new(controls::bold(self.title).color(ink)).wrap());
            ui.add(egui::Label::new(RichText::new(self.line).small().color(dim)).wrap());
        });
        response
    }
}

/// A small picture of a stored game's latest position, from its first person's side.
pub fn paint_summary(ui: &Ui, rect: Rect, game: &Summary) {
    let Ok(position) = game.position.parse::<Position>() else { return };
    let mut record = Record::from(position);
    record.players.clone_from(&game.players);
    paint_thumbnail(
        ui,
        rect,
        &position.setup(),
        record.colours(),
        game.players.iter().find(|player| player.is_person()).map_or(Seat::BOTTOM, |player| player.seat),
    );
}
