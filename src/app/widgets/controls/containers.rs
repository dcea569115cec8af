//! What holds other controls.

use std::hash::Hash;

use egui::{Align, Frame, Layout, Rect, Ui, vec2};

use super::{Tone, body_font, surface};
use crate::app::theme::{CONTROL, GAP, Palette, RADIUS};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::stage::region;

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(Palette::of(ui).card).corner_radius(RADIUS + 2).inner_margin(12);
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, filled).inner
}

/// A card that fills a rectangle.
pub fn fixed_card<R>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().rect_filled(rect, RADIUS + 2, Palette::of(ui).card);
    region(ui, name, rect.shrink2(vec2(1.5 * GAP, GAP)), contents)
}

/// The height of a row in a long list. Under a mouse, rows may be closer than a finger needs.
pub fn list_row_height(ui: &Ui) -> f32 {
    if ui.input(|input| input.has_touch_screen()) { CONTROL } else { 2.0 * body_font(ui).size }
}

/// One row, a control high, with its contents centred on it.
pub fn row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL), Layout::left_to_right(Align::Center), contents)
        .inner
}

pub fn scrolling<R>(ui: &mut Ui, name: impl Hash + std::fmt::Debug, contents: impl FnOnce(&mut Ui) -> R) -> R {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
}

/// A row that opens to show what is seldom wanted.
pub fn disclosure(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    let id = ui.scope_id().with(label);
    let mut open: bool = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let (response, _) = surface(ui, vec2(ui.available_width(), CONTROL), label, Tone::Quiet);
    open ^= response.clicked();
    ui.data_mut(|data| data.insert_temp(id, open));
    let ink = Palette::of(ui).dim;
    let left = response.rect.left_center();
    if open { Icon::Minus } else { Icon::Plus }.paint(ui.painter(), left + vec2(14.0, 0.0), ink);
    ui.painter().text(left + vec2(32.0, 0.0), egui::Align2::LEFT_CENTER, label, body_font(ui), ink);
    if open {
        contents(ui);
    }
}
