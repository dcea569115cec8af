//! Text in the app's sizes and inks.

use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Rect, Response, RichText, TextFormat, TextStyle, Ui, vec2};

use crate::app::theme::{Palette, bold_family};

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).family(bold_family())
}

pub fn body_font(ui: &Ui) -> FontId {
    TextStyle::Body.resolve(ui.style())
}

/// Wrapped text with a ragged edge. In columns egui would stretch its lines.
pub fn paragraph(ui: &mut Ui, text: impl Into<egui::WidgetText>) -> Response {
    ui.with_layout(egui::Layout::top_down(Align::Min), |ui| ui.add(egui::Label::new(text).wrap())).inner
}

/// Small, dim text.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    paragraph(ui, RichText::new(text).small().weak())
}

/// A card's or a group's heading.
pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    paragraph(ui, bold(text).size(1.1 * body_font(ui).size))
}

/// A name on the left, and its value on the right.
pub fn fact(ui: &mut Ui, name: String, value: String) {
    egui::Sides::new().shrink_left().wrap().show(ui, |ui| ui.label(name), |ui| ui.weak(value));
}

/// Centred text on one line, smaller or cut short if it must be to fit.
pub fn one_line(ui: &mut Ui, text: String, font: FontId, ink: Color32) {
    let width = ui.painter().layout_no_wrap(text.clone(), font.clone(), ink).size().x;
    let size = (font.size * (ui.available_width() / width).clamp(0.75, 1.0)).floor();
    let text = RichText::new(text).font(FontId { size, ..font }).color(ink);
    ui.vertical_centered(|ui| ui.add(egui::Label::new(text).truncate()));
}

pub fn warning(ui: &mut Ui, text: impl Into<String>) -> Response {
    paragraph(ui, RichText::new(text).color(Palette::of(ui).danger))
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

/// Centred text in several colours. Each part says whether it is bold.
pub fn headline(ui: &mut Ui, parts: &[(String, Color32, bool)], scale: f32) {
    let (mut job, size) = (LayoutJob::default(), body_font(ui).size * scale);
    for (text, ink, strong) in parts {
        let family = if *strong { bold_family() } else { egui::FontFamily::Proportional };
        job.append(text, 0.0, TextFormat::simple(FontId::new(size, family), *ink));
    }
    ui.vertical_centered(|ui| ui.label(job));
}
