//! The printed card of the 1983 boxed set. A bare factor of `unit`, the distance between holes, is a size.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Shape, Stroke, Vec2};

use super::inks::{GOLD, LACQUER};
use super::layout::{Layout, rounded};
use super::scene::Scene;
use super::{dragon, wood};
use crate::app::theme::peg_colour;
use crate::core::rules::Seat;

const JADE: Color32 = Color32::from_rgb(0x0f, 0x3f, 0x3a);
const PAPER: Color32 = Color32::from_rgb(0xf8, 0xee, 0xd3);
/// Flowers are white and green, which no counter is.
const PETAL_EDGE: Color32 = Color32::from_rgb(0x5f, 0x85, 0x74);
const POLLEN: Color32 = Color32::from_rgb(0xc9, 0x9a, 0x3a);

pub fn draw(shapes: &mut Vec<Shape>, layout: &Layout, scene: &Scene) {
    let unit = layout.unit;
    shapes.push(Shape::convex_polygon(layout.outline(0.0), LACQUER, Stroke::NONE));
    shapes.push(Shape::convex_polygon(layout.outline(0.2), JADE, Stroke::new(0.05 * unit, GOLD)));
    for gap in 0..6 {
        dragon::draw(shapes, layout, TAU * (gap as f32 + 0.5) / 6.0);
    }
    draw_star(shapes, layout);
    draw_camps(shapes, layout, scene);
    wood::draw_lattice(shapes, layout, layout.board.holes(), Stroke::new(0.025 * unit, JADE.gamma_multiply(0.4)));
    for hole in layout.board.holes().iter() {
        draw_flower(shapes, layout.at(hole), unit);
    }
}

/// The star is two triangles. Gold ones lie under paper ones, which leaves one line round the whole.
fn draw_star(shapes: &mut Vec<Shape>, layout: &Layout) {
    for (reach, fill) in [(0.56, GOLD), (0.5, PAPER)] {
        for first in [0, 1] {
            let tips = [0, 2, 4].map(|turn| layout.at(layout.board.tip(Seat::ALL[first + turn])));
            shapes.push(Shape::convex_polygon(rounded(&tips, reach * layout.unit), fill, Stroke::NONE));
        }
    }
}

/// Each point is printed in the colour that starts there.
fn draw_camps(shapes: &mut Vec<Shape>, layout: &Layout, scene: &Scene) {
    let players = scene.setup.seats();
    for seat in Seat::ALL {
        let mut rules = scene.setup.rules;
        if !players.contains(seat) && !players.contains(seat.opposite()) {
            rules.wide = false;
        }
        let tint = peg_colour(scene.colours[seat.index()]).lerp_to_gamma(PAPER, 0.42);
        shapes.push(Shape::convex_polygon(layout.camp_outline(rules, seat), tint, Stroke::NONE));
    }
}

fn draw_flower(shapes: &mut Vec<Shape>, centre: Pos2, unit: f32) {
    for (radius, fill) in [(0.1, PETAL_EDGE), (0.078, Color32::WHITE)] {
        for petal in 0..5 {
            let outwards = Vec2::angled(TAU * (petal as f32 / 5.0 - 0.25));
            shapes.push(Shape::circle_filled(centre + outwards * 0.12 * unit, radius * unit, fill));
        }
    }
    shapes.push(Shape::circle_filled(centre, 0.062 * unit, POLLEN));
}
