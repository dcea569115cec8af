//! The lead through the game.

use egui::{Align2, Ui};
use egui_plot::{HLine, Line, MarkerShape, Plot, Points, VLine};

use super::Viewer;
use crate::app::services::Services;
use crate::app::theme::{Palette, peg_colour};
use crate::app::widgets::controls;
use crate::core::ai::Mark;
use crate::core::rules::Seat;
use crate::text::words;
use crate::text::{signed, tr};

/// A graph is a few hundred points wide, so a longer game is thinned to about this many.
const MOST_POINTS: usize = 400;

pub fn ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let (record, palette) = (&viewer.saved.record, Palette::of(ui));
    let (length, two_sides) = (record.game.routes().len(), record.game.start().sides().count() <= 2);
    let point = |ply: usize, seat: Seat| {
        let lead = viewer.reviewer.evaluation(record, ply)?.forecast.lead(record.game.position_at(ply), seat);
        Some([ply as f64, f64::from(lead)])
    };
    let mut pressed = None;
    controls::card(ui, |ui| {
        let name = words::names(&record.players, viewer.seat.into());
        let caption = if two_sides { tr!("graph-lead", name = name) } else { tr!("graph-leads") };
        let progress = viewer.reviewer.progress(record);
        controls::note(
            ui,
            progress.map_or(caption.clone(), |share| tr!("reviewing", percent = (100.0 * share).round())),
        );
        let plot = Plot::new("lead")
            .height(84.0)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false);
        let plot = plot
            .allow_axis_zoom_drag(false)
            .allow_double_click_reset(false)
            .show_x(false)
            .show_y(false)
            .show_background(false)
            .show_grid(false)
            .show_axes(false);
        let shown = plot
            .include_x(-0.12 * length as f64) // Room for the scale.
            .include_x(length as f64)
            .include_y(1.5)
            .include_y(-1.5)
            .set_margin_fraction(egui::vec2(0.02, 0.08))
            .show(ui, |plot| {
                plot.hline(HLine::new("", 0.0).color(palette.control_hovered));
                plot.vline(VLine::new("", viewer.ply.min(length) as f64).color(palette.dim));
                for player in record.players.iter().filter(|player| !two_sides || player.seat == viewer.seat) {
                    let points: Vec<_> = (0..=length)
                        .step_by(length / MOST_POINTS + 1)
                        .filter_map(|ply| point(ply, player.seat))
                        .collect();
                    let line = Line::new("", points)
                        .color(peg_colour(player.colour))
                        .width(if player.seat == viewer.seat { 2.4 } else { 1.2 });
                    plot.line(if two_sides { line.fill(0.0).fill_alpha(0.12) } else { line });
                }
                for (mark, shape) in
                    Mark::ALL.into_iter().zip([MarkerShape::Circle, MarkerShape::Diamond, MarkerShape::Square])
                {
                    let marked =
                        viewer.mistakes().filter(|ply| record.evaluations[ply].mark() == Some(mark)).take(MOST_POINTS);
                    let points: Vec<_> = marked.filter_map(|ply| point(ply + 1, viewer.seat)).collect();
                    plot.points(
                        Points::new("", points)
                            .shape(shape)
                            .radius(if mark == Mark::Inaccuracy { 2.5 } else { 4.5 })
                            .color(palette.mark(mark)),
                    );
                }
            });
        let (frame, bounds) = (shown.response.rect, shown.transform.bounds());
        for (corner, lead) in [(Align2::LEFT_TOP, bounds.max()[1]), (Align2::LEFT_BOTTOM, bounds.min()[1])] {
            let (place, font) = (corner.pos_in_rect(&frame), egui::TextStyle::Small.resolve(ui.style()));
            ui.painter().text(place, corner, signed(lead as f32), font, palette.dim);
        }
        shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("graph")));
        pressed = shown
            .response
            .interact_pointer_pos()
            .map(|pointer| shown.transform.value_from_position(pointer).x.round() as usize);
        if let Some(share) = progress {
            let bar = ui.add(egui::ProgressBar::new(share).desired_height(4.0).fill(palette.accent));
            bar.widget_info(|| egui::WidgetInfo::labeled(egui::Role::ProgressIndicator, true, &caption));
        }
    });
    if let Some(ply) = pressed.filter(|&ply| (0, ply) != (viewer.line, viewer.ply)) {
        viewer.show_line(0, ply, services);
    }
}
