//! What is drawn on the board besides pegs: routes, destinations, rings and labels.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::layout::along;
use super::{Layout, Trail};
use crate::app::theme::bold_family;

const OUTLINE: Color32 = Color32::from_rgb(0x2a, 0x1c, 0x12);

pub fn paint_trail(painter: &Painter, layout: &Layout, trail: &Trail) {
    let unit = layout.unit;
    let stops: Vec<_> = trail.holes.iter().map(|&hole| layout.at(hole)).collect();
    let &[start, .., end] = &stops[..] else { return };
    let leg = |leg: &[Pos2]| (0..24).map(|step| along(leg[0], leg[1], unit, step as f32 / 24.0)).collect::<Vec<_>>();
    let mut path: Vec<_> =
        stops.windows(2).flat_map(leg).skip_while(|point| point.distance(start) < 0.28 * unit).collect();
    while path.pop_if(|point| point.distance(end) < 0.26 * unit).is_some() {}
    let Some(&neck) = path.last() else { return };
    let outline = OUTLINE.gamma_multiply(0.8 * f32::from(trail.colour.a()) / 255.0);
    for (edge, colour) in [((0.05 * unit).max(1.6), outline), (0.0, trail.colour)] {
        if trail.suggested {
            painter.line(path.clone(), Stroke::new(0.11 * unit + edge, colour));
            let ahead = (end - neck).normalized();
            let corner = |forward: f32, aside: f32| {
                neck + ahead * (forward * unit + edge * forward.signum() * 0.7)
                    + ahead.rot90() * aside * (0.19 * unit + edge)
            };
            painter.add(Shape::convex_polygon(
                vec![corner(0.32, 0.0), corner(-0.04, -1.0), corner(-0.04, 1.0)],
                colour,
                Stroke::NONE,
            ));
        } else {
            let stroke = Stroke::new(0.085 * unit + edge, colour);
            dashes(&path, 0.24 * unit, 0.13 * unit).into_iter().for_each(|dash| _ = painter.line(dash, stroke));
            painter.circle_stroke(start, 0.24 * unit - edge / 2.0, Stroke::new(0.06 * unit + edge, colour));
        }
    }
}

/// Cuts a path into dashes that keep its curve, where egui's own are straight pieces.
fn dashes(path: &[Pos2], length: f32, gap: f32) -> Vec<Vec<Pos2>> {
    let (mut dashes, mut travelled) = (vec![Vec::new()], 0.0);
    for leg in path.windows(2) {
        for point in [leg[0], leg[0].lerp(leg[1], 0.5)] {
            let number = (travelled / (length + gap)) as usize;
            dashes.resize(number + 1, Vec::new());
            dashes[number].extend((travelled % (length + gap) <= length).then_some(point));
            travelled += leg[0].distance(leg[1]) / 2.0;
        }
    }
    dashes
}

/// A step is a grey dot, and a hop a blue ring.
pub fn paint_destination(painter: &Painter, centre: Pos2, unit: f32, is_step: bool) {
    painter.circle_filled(centre, if is_step { 0.22 } else { 0.29 } * unit, Color32::WHITE);
    if is_step {
        painter.circle_filled(centre, 0.175 * unit, Color32::from_rgb(0x68, 0x70, 0x7c));
    } else {
        painter.circle_stroke(centre, 0.115 * unit, Stroke::new(0.135 * unit, Color32::from_rgb(0x0a, 0x9b, 0xf5)));
    }
}

pub fn paint_ring(painter: &Painter, centre: Pos2, unit: f32, colour: Color32) {
    painter.circle_stroke(centre, 0.41 * unit, Stroke::new(0.14 * unit, OUTLINE));
    painter.circle_stroke(centre, 0.44 * unit, Stroke::new(0.08 * unit, colour));
}

pub fn paint_badge(painter: &Painter, centre: Pos2, unit: f32, text: &str) {
    let font = FontId::new((0.3 * unit).round().clamp(9.0, 15.0), bold_family());
    let galley = painter.layout_no_wrap(text.into(), font, Color32::WHITE);
    let rect = Rect::from_center_size(centre + vec2(0.0, 0.3 * unit), galley.size() + vec2(5.0, 0.0));
    painter.rect_filled(rect, 5, OUTLINE.gamma_multiply(0.92));
    painter.galley(rect.center() - galley.size() / 2.0, galley, Color32::WHITE);
}

pub fn paint_name(painter: &Painter, centre: Pos2, unit: f32, name: String) {
    let font = FontId::proportional((0.27 * unit).round().clamp(8.0, 13.0));
    painter.text(centre + Vec2::DOWN * 0.2 * unit, Align2::CENTER_TOP, name, font, OUTLINE);
}
