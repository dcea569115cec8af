//! The boards with a smooth face: dark lacquer inlaid with gold, and enamelled tin.
//!
//! A bare factor of `unit`, the distance between holes, is a size.

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Shape, Stroke, vec2};

use super::inks::GOLD;
use super::layout::Layout;
use super::scene::Scene;
use super::wood::draw_lattice;
use crate::app::theme::peg_colour;
use crate::core::rules::Seat;

pub struct Glaze {
    rim: Color32,
    /// The face, in the middle and at the edge.
    sheen: Color32,
    shade: Color32,
    /// The lines drawn on it.
    line: Color32,
    hole: Color32,
    lip: Color32,
    /// How strongly a target shows its colour.
    tint: f32,
}

pub const LACQUER: Glaze = Glaze {
    rim: Color32::from_rgb(0xc9, 0xa2, 0x55),
    sheen: Color32::from_rgb(0x3f, 0x66, 0x78),
    shade: Color32::from_rgb(0x1a, 0x2c, 0x3c),
    line: GOLD,
    hole: Color32::from_rgb(0x0b, 0x13, 0x1b),
    lip: Color32::from_rgb(0x8c, 0xa2, 0xa4),
    tint: 0.3,
};

pub const TIN: Glaze = Glaze {
    rim: Color32::from_rgb(0x2b, 0x7f, 0x86),
    sheen: Color32::from_rgb(0xff, 0xfd, 0xf4),
    shade: Color32::from_rgb(0xd9, 0xe6, 0xdf),
    line: Color32::from_rgb(0x1f, 0x5d, 0x63),
    hole: Color32::from_rgb(0x3c, 0x47, 0x4d),
    lip: Color32::from_rgb(0xb4, 0xbf, 0xc2),
    tint: 0.34,
};

pub fn draw(shapes: &mut Vec<Shape>, glaze: &Glaze, layout: &Layout, scene: &Scene) {
    let unit = layout.unit;
    let edge = layout.outline(0.18);
    let mut face = Mesh::default();
    face.vertices.push(Vertex::untextured(layout.centre - unit * vec2(0.8, 1.2), glaze.sheen));
    face.vertices.extend(edge.iter().map(|&corner| Vertex::untextured(corner, glaze.shade)));
    let corners = edge.len() as u32;
    for corner in 1..=corners {
        face.add_triangle(0, corner, corner % corners + 1);
    }
    shapes.push(Shape::convex_polygon(layout.outline(0.0), glaze.rim, Stroke::NONE));
    shapes.push(Shape::mesh(face));
    shapes.push(Shape::closed_line(edge, Stroke::new(0.04 * unit, glaze.rim.lerp_to_gamma(Color32::BLACK, 0.4))));
    shapes.push(Shape::closed_line(layout.outline(0.07), Stroke::new(0.03 * unit, Color32::from_white_alpha(90))));
    for point in Seat::ALL {
        let racer = Some(point.opposite()).filter(|&racer| scene.setup.seats().contains(racer));
        let mut rules = scene.setup.rules;
        rules.wide &= racer.is_some();
        let tint = racer.map(|racer| peg_colour(scene.colours[racer.index()]).gamma_multiply(glaze.tint));
        let inlay = Stroke::new(0.03 * unit, glaze.line.gamma_multiply(0.45));
        shapes.push(Shape::convex_polygon(layout.camp_outline(rules, point), tint.unwrap_or_default(), inlay));
    }
    draw_lattice(shapes, layout, layout.board.holes(), Stroke::new(0.02 * unit, glaze.line.gamma_multiply(0.2)));
    for hole in layout.board.holes().iter() {
        shapes.push(Shape::circle_filled(layout.at(hole) + vec2(0.0, 0.015 * unit), 0.185 * unit, glaze.lip));
        shapes.push(Shape::circle_filled(layout.at(hole), 0.155 * unit, glaze.hole));
    }
}
