//! The app's controls. Each is at least a finger high, names itself to screen readers, and shows focus.

use std::hash::Hash;

use egui::text::LayoutJob;
use egui::{
    Align, Color32, FontId, Frame, Layout, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, TextFormat,
    TextStyle, Ui, Vec2, WidgetInfo, vec2,
};

use super::icons::Icon;
use super::stage::region;
use crate::app::theme::{CONTROL, GAP, Palette, RADIUS, bold_family};

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    /// The one thing that a screen suggests.
    Primary,
    /// No fill until it is pointed at.
    Quiet,
    /// One of several choices, and whether it is the chosen one.
    Choice(bool),
}

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).family(bold_family())
}

pub fn body_font(ui: &Ui) -> FontId {
    TextStyle::Body.resolve(ui.style())
}

/// Small, dim text.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).small().weak()).wrap())
}

pub fn warning(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).color(Palette::of(ui).danger)).wrap())
}

/// A control's background. The caller paints the rest, in the colour returned.
pub fn surface(ui: &mut Ui, size: Vec2, label: &str, tone: Tone) -> (Response, Color32) {
    let (palette, (rect, response)) = (Palette::of(ui), ui.allocate_exact_size(size, Sense::click()));
    response.widget_info(|| match tone {
        Tone::Choice(chosen) => WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), chosen, label),
        _ => WidgetInfo::labeled(Role::Button, ui.is_enabled(), label),
    });
    let (fill, ink) = match tone {
        Tone::Primary => {
            (palette.accent.lerp_to_gamma(Color32::WHITE, 0.2 * f32::from(response.hovered())), palette.on_accent)
        }
        _ if response.hovered() => (palette.control_hovered, palette.text),
        Tone::Plain | Tone::Choice(true) => (palette.control, palette.text),
        Tone::Quiet => (Color32::TRANSPARENT, palette.text),
        Tone::Choice(false) => (Color32::TRANSPARENT, palette.dim),
    };
    let outline = match tone {
        _ if response.has_focus() => Stroke::new(2.5, palette.text),
        Tone::Choice(true) => Stroke::new(1.5, palette.accent_ink),
        _ => Stroke::NONE,
    };
    ui.painter().rect(rect, RADIUS, fill, outline, StrokeKind::Inside);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    (response.on_hover_cursor(egui::CursorIcon::PointingHand), ink)
}

/// Paints text in the middle of a rectangle, smaller or on two lines if it must be to fit.
pub fn fitted_text(ui: &Ui, rect: Rect, text: &str, font: FontId, ink: Color32) {
    let lay_out = |scale: f32, width: f32| {
        let mut job =
            LayoutJob::simple(text.into(), FontId::new((font.size * scale).round(), font.family.clone()), ink, width);
        (job.halign, job.wrap.max_rows) = (Align::Center, 2);
        ui.painter().layout_job(job)
    };
    let single = [1.0, 0.92, 0.85]
        .into_iter()
        .map(|scale| lay_out(scale, f32::INFINITY))
        .find(|galley| galley.size().x <= rect.width());
    let galley = single.unwrap_or_else(|| lay_out(if text.contains(' ') { 0.85 } else { 0.72 }, rect.width()));
    ui.painter().galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, ink);
}

/// Paints one line of text from its left middle, cut short if it is wider than `width`.
pub fn cut_text(ui: &Ui, left: egui::Pos2, width: f32, text: &str, font: FontId, ink: Color32) {
    let mut job = LayoutJob::simple_singleline(text.into(), font, ink);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(left - vec2(0.0, galley.size().y / 2.0), galley, ink);
}

/// A small note that can be pressed.
pub fn link(ui: &mut Ui, label: &str) -> bool {
    let (response, _) = surface(ui, vec2(ui.available_width(), CONTROL), label, Tone::Quiet);
    let galley = ui.painter().layout(
        label.into(),
        TextStyle::Small.resolve(ui.style()),
        Palette::of(ui).dim,
        response.rect.width(),
    );
    ui.painter().galley(response.rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, Palette::of(ui).dim);
    response.clicked()
}

pub fn sized_button(ui: &mut Ui, width: f32, label: &str, tone: Tone) -> Response {
    let (response, ink) = surface(ui, vec2(width.max(1.0), CONTROL), label, tone);
    let family =
        if matches!(tone, Tone::Primary | Tone::Choice(true)) { bold_family() } else { egui::FontFamily::Proportional };
    fitted_text(ui, response.rect.shrink2(vec2(4.0, 0.0)), label, FontId::new(body_font(ui).size, family), ink);
    response
}

/// A button as wide as its place.
pub fn button(ui: &mut Ui, label: &str) -> bool {
    sized_button(ui, ui.available_width(), label, Tone::Plain).clicked()
}

pub fn button_if(ui: &mut Ui, enabled: bool, label: &str) -> bool {
    ui.add_enabled_ui(enabled, |ui| button(ui, label)).inner
}

pub fn primary(ui: &mut Ui, label: &str) -> bool {
    sized_button(ui, ui.available_width(), label, Tone::Primary).clicked()
}

pub fn icon_button(ui: &mut Ui, width: f32, icon: Icon, label: &str, tone: Tone) -> bool {
    let (response, ink) = surface(ui, vec2(width, CONTROL), label, tone);
    icon.paint(ui.painter(), response.rect.center(), ink);
    response.on_hover_text(label).clicked()
}

/// An icon button as wide as its place.
pub fn icon_button_if(ui: &mut Ui, enabled: bool, icon: Icon, label: &str) -> bool {
    ui.add_enabled_ui(enabled, |ui| icon_button(ui, ui.available_width(), icon, label, Tone::Plain)).inner
}

/// Choices side by side, or in rows where they would be cramped. Says whether one was pressed.
pub fn segmented<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, choices: &[(T, String)]) -> bool {
    let width_of = |label: &str| ui.painter().layout_no_wrap(label.into(), body_font(ui), Color32::WHITE).size().x;
    let widest = choices.iter().flat_map(|(_, label)| label.split(' ')).map(width_of).fold(0.0, f32::max);
    let fitting = ((ui.available_width() / (widest * 0.85 + GAP).max(CONTROL)) as usize).max(1);
    segments(ui, value, choices, fitting)
}

/// Choices that stay on one row, however tight.
pub fn segmented_row<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, choices: &[(T, String)]) -> bool {
    segments(ui, value, choices, choices.len())
}

fn segments<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, choices: &[(T, String)], fitting: usize) -> bool {
    let mut pressed = false;
    let rows = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for row in choices.chunks(choices.len().div_ceil(choices.len().div_ceil(fitting).max(1)).max(1)) {
            let width = ui.available_width() / row.len() as f32;
            ui.horizontal(|ui| {
                for (choice, label) in row {
                    if sized_button(ui, width, label, Tone::Choice(choice == value)).clicked() {
                        (*value, pressed) = (*choice, true);
                    }
                }
            });
        }
    };
    Frame::new().fill(Palette::of(ui).well).corner_radius(RADIUS).show(ui, rows);
    pressed
}

/// The same under a caption.
pub fn choice<T: PartialEq + Copy>(ui: &mut Ui, caption: String, value: &mut T, choices: &[(T, String)]) -> bool {
    note(ui, caption);
    ui.add_space(-GAP / 2.0);
    segmented(ui, value, choices)
}

/// A list that drops down, for choices too many to stand side by side.
pub fn drop_down<T: PartialEq + Copy>(ui: &mut Ui, label: &str, value: &mut T, choices: &[(T, String)]) -> bool {
    let (before, shown) = (*value, choices.iter().find(|choice| choice.0 == *value).map_or("", |choice| &choice.1));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = CONTROL;
        let list = egui::ComboBox::from_id_salt(label)
            .width(ui.available_width())
            .truncate()
            .selected_text(shown)
            .show_ui(ui, |ui| {
                ui.spacing_mut().interact_size.y = CONTROL;
                ui.spacing_mut().item_spacing.y = 0.0;
                choices.iter().for_each(|(choice, text)| drop(ui.selectable_value(value, *choice, text)));
            });
        list.response.widget_info(|| WidgetInfo::labeled(Role::ComboBox, true, format!("{label}: {shown}")));
    });
    before != *value
}

pub fn switch(ui: &mut Ui, on: &mut bool, label: &str) -> bool {
    let (response, ink) = surface(ui, vec2(ui.available_width(), CONTROL), label, Tone::Quiet);
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *on, label));
    let (palette, rect) = (Palette::of(ui), response.rect);
    let track = Rect::from_center_size(rect.right_center() - vec2(28.0, 0.0), vec2(44.0, 26.0));
    ui.painter().rect_filled(track, 13, if *on { palette.accent } else { palette.well });
    let (shift, knob) = if *on { (9.0, palette.on_accent) } else { (-9.0, palette.dim) };
    ui.painter().circle_filled(track.center() + vec2(shift, 0.0), 9.0, knob);
    let galley = ui.painter().layout(label.into(), body_font(ui), ink, rect.width() - 64.0);
    ui.painter().galley(rect.left_center() + vec2(4.0, -galley.size().y / 2.0), galley, ink);
    response.clicked()
}

/// A text box whose hint is also its name. One row is a single line.
pub fn text_box(ui: &mut Ui, text: &mut String, hint: &str, rows: usize, limit: usize) -> Response {
    let edit =
        if rows == 1 { egui::TextEdit::singleline(text) } else { egui::TextEdit::multiline(text).desired_rows(rows) };
    let edit =
        edit.id_salt(hint).hint_text(hint).char_limit(limit).margin(vec2(10.0, 13.0)).desired_width(f32::INFINITY);
    let response = ui.add(edit);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(hint));
    response
}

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

/// One row, a control high, with its contents centred on it.
pub fn row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL), Layout::left_to_right(Align::Center), contents)
        .inner
}

/// Centred text in several colours. Each part says whether it is bold.
pub fn headline(ui: &mut Ui, parts: &[(String, Color32, bool)], scale: f32) {
    let (mut job, size) = (LayoutJob::default(), body_font(ui).size * scale);
    for (text, ink, strong) in parts {
        let family = if *strong { bold_family() } else { egui::FontFamily::Proportional };
        job.append(text, 0.0, TextFormat::simple(FontId::new(size, family), *ink));
    }
    ui.vertical_centered(|ui| ui.label(job));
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
