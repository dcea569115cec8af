//! The wooden board.

use egui::epaint::Vertex;
use egui::{Color32, ColorImage, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions, vec2};

use super::{Layout, Scene};
use crate::app::theme::peg_colour;
use crate::core::rules::{Hole, HoleSet, Seat};

pub const SURFACE: Color32 = Color32::from_rgb(0xe9, 0xcf, 0x9f);

/// Maple: fine lines that wander a little, darker towards the rim.
fn grain() -> ColorImage {
    const SIZE: usize = 512;
    let pixel = |index: usize| {
        let (x, y) = ((index % SIZE) as f32 / SIZE as f32 - 0.5, (index / SIZE) as f32 / SIZE as f32 - 0.5);
        let across = y + 0.12 * x + 0.018 * (7.0 * x + 5.0 * y).sin() + 0.006 * (19.0 * x - 11.0 * y).sin();
        let lines = 0.5 * (61.0 * across).sin()
            + 0.35 * (173.0 * across + 1.0).sin() * (9.0 * x + 40.0 * across).sin()
            + 0.3 * (490.0 * across).sin();
        let shade = (1.9 * (x * x + y * y) + 0.055 * lines + 0.12).clamp(0.0, 1.0);
        Color32::from_rgb(0xf6, 0xe3, 0xbb).lerp_to_gamma(Color32::from_rgb(0xcb, 0x9f, 0x62), shade)
    };
    ColorImage::new([SIZE; 2], (0..SIZE * SIZE).map(pixel).collect())
}

fn texture(ctx: &egui::Context) -> TextureHandle {
    let id = egui::Id::unique("wood grain");
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let texture = ctx.load_texture("wood grain", grain(), TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

pub fn paint(painter: &Painter, layout: &Layout, scene: &Scene) {
    let (unit, face) = (layout.unit, layout.outline(0.14));
    painter.add(Shape::convex_polygon(layout.outline(0.0), Color32::from_rgb(0x86, 0x58, 0x2d), Stroke::NONE));
    let (bounds, mut mesh) = (Rect::from_points(&face), Mesh::with_texture(texture(painter.ctx()).id()));
    let vertex =
        |&pos: &Pos2| Vertex { pos, uv: ((pos - bounds.min) / bounds.size()).to_pos2(), color: Color32::WHITE };
    mesh.vertices.extend(face.iter().map(vertex));
    (2..face.len() as u32).for_each(|corner| mesh.add_triangle(0, corner - 1, corner));
    painter.add(mesh);
    painter.add(Shape::closed_line(face, Stroke::new(0.05 * unit, Color32::from_rgb(0x6b, 0x43, 0x20))));
    painter.add(Shape::closed_line(layout.outline(0.2), Stroke::new(0.035 * unit, Color32::from_white_alpha(60))));
    paint_targets(painter, layout, scene);
    paint_holes(painter, layout, layout.board.holes());
}

/// Each target is tinted with the colour that races to it.
pub fn paint_targets(painter: &Painter, layout: &Layout, scene: &Scene) {
    for point in Seat::ALL {
        let (racer, mut rules) = (point.opposite(), scene.setup.rules);
        let in_play = scene.setup.seats().contains(racer);
        rules.wide &= in_play;
        let tint = if in_play {
            peg_colour(scene.colours[racer.index()]).lerp_to_gamma(Color32::WHITE, 0.38).gamma_multiply(0.7)
        } else {
            Color32::from_rgba_unmultiplied(0x6b, 0x43, 0x20, 26)
        };
        painter.add(Shape::convex_polygon(layout.camp_outline(rules, point), tint, Stroke::NONE));
    }
}

/// The lines between neighbouring holes.
pub fn paint_lattice(painter: &Painter, layout: &Layout, holes: HoleSet, stroke: Stroke) {
    for hole in holes.iter() {
        let (q, r) = hole.coordinates();
        for next in [Hole::at(q + 1, r), Hole::at(q, r + 1), Hole::at(q - 1, r + 1)]
            .into_iter()
            .flatten()
            .filter(|&next| holes.contains(next))
        {
            painter.line_segment([layout.at(hole), layout.at(next)], stroke);
        }
    }
}

pub fn paint_holes(painter: &Painter, layout: &Layout, holes: HoleSet) {
    let unit = layout.unit;
    paint_lattice(
        painter,
        layout,
        holes,
        Stroke::new(0.022 * unit, Color32::from_rgba_unmultiplied(0x6b, 0x43, 0x20, 48)),
    );
    for centre in holes.iter().map(|hole| layout.at(hole)) {
        painter.circle_filled(centre + vec2(0.0, 0.025 * unit), 0.18 * unit, Color32::from_white_alpha(70));
        painter.circle_filled(centre, 0.17 * unit, Color32::from_rgb(0x5f, 0x3f, 0x1f));
        painter.circle_filled(centre + vec2(0.0, 0.035 * unit), 0.128 * unit, Color32::from_rgb(0x96, 0x6f, 0x41));
    }
}
