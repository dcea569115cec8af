//! Small charts of a person's progress.

use egui::{Align2, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::controls;
use super::graph::area;
use crate::app::theme::{GAP, Palette};

/// A chart is a few hundred points wide, so a longer series is thinned to about this many.
const MOST_POINTS: usize = 200;

pub const RATING_STEP: f32 = 100.0;

/// The multiples of `step` that enclose some values.
fn axis(values: &[f32], step: f32) -> (f32, f32) {
    let high = (values.iter().copied().fold(step, f32::max) / step).ceil() * step;
    ((values.iter().copied().fold(high - step, f32::min) / step).floor() * step, high)
}

/// A value for each game in turn, if there are several, between multiples of `step`. `name` is for screen readers.
pub fn series_ui(ui: &mut Ui, name: &str, values: &[f32], step: f32, height: f32) {
    if values.len() < 2 {
        return;
    }
    let (frame, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    let palette = Palette::of(ui);
    let font = egui::TextStyle::Small.resolve(ui.style());
    let rect = frame.shrink(GAP / 2.0).with_min_x(frame.left() + 3.0 * font.size);
    let (low, high) = axis(values, step);
    let point = |(index, &value): (usize, &f32)| {
        let share = index as f32 / (values.len() - 1) as f32;
        pos2(egui::lerp(rect.x_range(), share), egui::remap(value, low..=high, rect.bottom()..=rect.top()))
    };
    // From the end, so that the latest game is always shown.
    let points: Vec<_> = values.iter().enumerate().rev().step_by(values.len() / MOST_POINTS + 1).map(point).collect();
    let painter = ui.painter();
    painter.add(area(&points, frame.bottom(), palette.accent.gamma_multiply(0.16)));
    if let Some(&latest) = points.first() {
        painter.circle_filled(latest, 4.0, palette.accent_ink);
    }
    painter.line(points, Stroke::new(2.0, palette.accent_ink));
    for (corner, value) in [(Align2::LEFT_TOP, high), (Align2::LEFT_BOTTOM, low)] {
        painter.text(corner.pos_in_rect(&frame), corner, value, font.clone(), palette.dim);
    }
}

/// A name and a figure, over a bar that is `share` of the width.
pub fn bar_ui(ui: &mut Ui, name: String, figure: String, share: f32) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        controls::fact(ui, name, figure);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), GAP), Sense::hover());
        ui.painter().rect_filled(rect, 4, Palette::of(ui).well);
        ui.painter().rect_filled(rect.with_max_x(rect.left() + rect.width() * share), 4, Palette::of(ui).accent);
    });
}

#[cfg(test)]
mod tests {
    use super::axis;

    #[test]
    fn an_axis_ends_on_round_numbers_and_never_passes_a_perfect_score() {
        assert_eq!(axis(&[763.0, 1868.0], 100.0), (700.0, 1900.0));
        assert_eq!(axis(&[100.0, 100.0], 10.0), (90.0, 100.0));
        assert_eq!(axis(&[0.0, 0.0], 100.0), (0.0, 100.0));
    }
}
