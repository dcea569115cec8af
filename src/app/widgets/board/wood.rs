//! The wooden board. A bare factor of `unit`, the distance between holes, is a size.

use egui::epaint::Vertex;
use egui::{Color32, ColorImage, Context, Mesh, Rect, Shape, Stroke, vec2};

use super::kept;
use super::layout::Layout;
use super::scene::Scene;
use crate::app::theme::peg_colour;
use crate::core::rules::{Hole, HoleSet, Seat};

pub const SURFACE: Color32 = Color32::from_rgb(0xe9, 0xcf, 0x9f);
pub const RIM: Color32 = Color32::from_rgb(0x86, 0x58, 0x2d);
pub const HOLE: Color32 = Color32::from_rgb(0x96, 0x6f, 0x41);
const STAIN: Color32 = Color32::from_rgb(0x6b, 0x43, 0x20);

/// Maple: fine lines that wander a little, darker towards the rim.
fn grain() -> ColorImage {
    const SIZE: usize = 512;
    let pixel = |index: usize| {
        let x = (index % SIZE) as f32 / SIZE as f32 - 0.5;
        let y = (index / SIZE) as f32 / SIZE as f32 - 0.5;
        let across = y + 0.12 * x + 0.018 * (7.0 * x + 5.0 * y).sin() + 0.006 * (19.0 * x - 11.0 * y).sin();
        let lines = 0.5 * (61.0 * across).sin()
            + 0.35 * (173.0 * across + 1.0).sin() * (9.0 * x + 40.0 * across).sin()
            + 0.3 * (490.0 * across).sin();
        let shade = (1.9 * (x * x + y * y) + 0.055 * lines + 0.12).clamp(0.0, 1.0);
        Color32::from_rgb(0xf6, 0xe3, 0xbb).lerp_to_gamma(Color32::from_rgb(0xcb, 0x9f, 0x62), shade)
    };
    ColorImage::new([SIZE; 2], (0..SIZE * SIZE).map(pixel).collect())
}

pub fn draw(shapes: &mut Vec<Shape>, ctx: &Context, layout: &Layout, scene: &Scene) {
    let face = layout.outline(0.14);
    let bounds = Rect::from_points(&face);
    let mut surface = Mesh::with_texture(kept::texture(ctx, "wood grain", grain));
    for &pos in &face {
        let uv = ((pos - bounds.min) / bounds.size()).to_pos2();
        surface.vertices.push(Vertex { pos, uv, color: Color32::WHITE });
    }
    for corner in 2..face.len() as u32 {
        surface.add_triangle(0, corner - 1, corner);
    }
    let bevel = Stroke::new(0.035 * layout.unit, Color32::from_white_alpha(60));
    shapes.push(Shape::convex_polygon(layout.outline(0.0), RIM, Stroke::NONE));
    shapes.push(Shape::mesh(surface));
    shapes.push(Shape::closed_line(face, Stroke::new(0.05 * layout.unit, STAIN)));
    shapes.push(Shape::closed_line(layout.outline(0.2), bevel));
    draw_targets(shapes, layout, scene);
    draw_holes(shapes, layout, layout.board.holes());
}

/// Each target is tinted with the colour that races to it.
pub fn draw_targets(shapes: &mut Vec<Shape>, layout: &Layout, scene: &Scene) {
    for point in Seat::ALL {
        let racer = point.opposite();
        let mut rules = scene.setup.rules;
        let tint = if scene.setup.seats().contains(racer) {
            peg_colour(scene.colours[racer.index()]).lerp_to_gamma(Color32::WHITE, 0.38).gamma_multiply(0.7)
        } else {
            rules.wide = false;
            STAIN.gamma_multiply(0.1)
        };
        shapes.push(Shape::convex_polygon(layout.camp_outline(rules, point), tint, Stroke::NONE));
    }
}

/// The lines between neighbouring holes.
pub fn draw_lattice(shapes: &mut Vec<Shape>, layout: &Layout, holes: HoleSet, stroke: Stroke) {
    for hole in holes.iter() {
        let (q, r) = hole.coordinates();
        for next in [Hole::at(q + 1, r), Hole::at(q, r + 1), Hole::at(q - 1, r + 1)].into_iter().flatten() {
            if holes.contains(next) {
                shapes.push(Shape::line_segment([layout.at(hole), layout.at(next)], stroke));
            }
        }
    }
}

pub fn draw_holes(shapes: &mut Vec<Shape>, layout: &Layout, holes: HoleSet) {
    let unit = layout.unit;
    draw_lattice(shapes, layout, holes, Stroke::new(0.022 * unit, STAIN.gamma_multiply(0.19)));
    for hole in holes.iter() {
        let centre = layout.at(hole);
        let lit_lip = centre + vec2(0.0, 0.025 * unit);
        let floor = centre + vec2(0.0, 0.035 * unit);
        shapes.push(Shape::circle_filled(lit_lip, 0.18 * unit, Color32::from_white_alpha(70)));
        shapes.push(Shape::circle_filled(centre, 0.17 * unit, Color32::from_rgb(0x5f, 0x3f, 0x1f)));
        shapes.push(Shape::circle_filled(floor, 0.128 * unit, HOLE));
    }
}
