//! The printed card of the 1983 boxed set.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Shape, Stroke, Vec2};

use super::{Layout, Scene, dragon, wood};
use crate::app::theme::peg_colour;
use crate::core::rules::Seat;

pub const GOLD: Color32 = Color32::from_rgb(0xf0, 0xc8, 0x5a);
const LACQUER: Color32 = Color32::from_rgb(0x8c, 0x16, 0x1c);
const JADE: Color32 = Color32::from_rgb(0x0f, 0x3f, 0x3a);
const PAPER: Color32 = Color32::from_rgb(0xf8, 0xee, 0xd3);

pub fn paint(painter: &Painter, layout: &Layout, scene: &Scene) {
    let (unit, rules, board) = (layout.unit, scene.setup.rules, layout.board);
    let gold_line = Stroke::new(0.05 * unit, GOLD);
    painter.add(Shape::convex_polygon(layout.outline(0.0), LACQUER, Stroke::NONE));
    painter.add(Shape::convex_polygon(layout.outline(0.2), JADE, gold_line));
    for gap in 0..6 {
        dragon::paint(painter, layout, TAU * (gap as f32 + 0.5) / 6.0);
    }
    // The star is two triangles. Gold ones lie under paper ones, which leaves one line round the whole.
    for (reach, fill) in [(0.56, GOLD), (0.5, PAPER)] {
        for first in [0, 1] {
            let tips = [0, 2, 4].map(|turn| layout.at(board.tip(Seat::ALL[first + turn])));
            painter.add(Shape::convex_polygon(super::layout::rounded(&tips, reach * unit), fill, Stroke::NONE));
        }
    }
    let camp_of = |seat: Seat| {
        let mut rules = rules;
        rules.wide &= scene.setup.seats().iter().any(|player| player == seat || player == seat.opposite());
        rules
    };
    for seat in Seat::ALL {
        let tint = peg_colour(scene.colours[seat.index()]).lerp_to_gamma(PAPER, 0.42);
        painter.add(Shape::convex_polygon(layout.camp_outline(camp_of(seat), seat), tint, Stroke::NONE));
    }
    wood::paint_lattice(painter, layout, board.holes(), Stroke::new(0.025 * unit, JADE.gamma_multiply(0.4)));
    for hole in board.holes().iter() {
        let in_camp = Seat::ALL.into_iter().any(|seat| camp_of(seat).camp(seat).contains(hole));
        let (centre, petal) =
            (layout.at(hole), if in_camp { Color32::WHITE } else { Color32::from_rgb(0xf3, 0xb9, 0xb0) });
        for (radius, fill) in [(0.108, LACQUER.gamma_multiply(0.75)), (0.088, petal)] {
            for number in 0..5 {
                painter.circle_filled(
                    centre + 0.135 * unit * Vec2::angled(TAU * (number as f32 / 5.0 - 0.25)),
                    radius * unit,
                    fill,
                );
            }
        }
        painter.circle_filled(centre, 0.07 * unit, Color32::from_rgb(0xd9, 0x9a, 0x1e));
    }
}
