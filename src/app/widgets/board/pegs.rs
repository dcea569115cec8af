//! Pegs and counters. Each colour has an emblem too, so that colour is never the only sign.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use egui::epaint::Vertex;
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::card::GOLD;
use crate::app::theme::{counter_family, peg_colour};
use crate::core::record::Colour;
use crate::store::Skin;

/// A disc whose colour runs through `rings`: each a centre, a radius and a colour, from the inside out.
fn gradient(painter: &Painter, rings: &[(Pos2, f32, Color32)]) {
    const SIDES: u32 = 28;
    static SPOKES: LazyLock<[Vec2; SIDES as usize]> =
        LazyLock::new(|| std::array::from_fn(|side| Vec2::angled(TAU * side as f32 / SIDES as f32)));
    let quads = SIDES * (rings.len() as u32 - 1);
    let mut mesh = Mesh::default();
    mesh.reserve_vertices((quads + SIDES) as usize);
    mesh.reserve_triangles(2 * quads as usize);
    for &(centre, radius, colour) in rings {
        mesh.vertices.extend(SPOKES.map(|spoke| Vertex::untextured(centre + radius * spoke, colour)));
    }
    for inner in 0..quads {
        let beside = inner - inner % SIDES + (inner + 1) % SIDES;
        mesh.indices.extend([inner, inner + SIDES, beside + SIDES, inner, beside + SIDES, beside]);
    }
    painter.add(mesh);
}

/// The shadow of a peg that is `height` of its radius above the board.
pub fn paint_shadow(painter: &Painter, centre: Pos2, radius: f32, height: f32) {
    let (centre, shade) =
        (centre + radius * vec2(0.14 + 0.2 * height, 0.24), Color32::from_black_alpha((110.0 / (1.0 + height)) as u8));
    gradient(
        painter,
        &[(centre, 0.0, shade), (centre, 0.75 * radius, shade), (centre, 1.18 * radius, Color32::TRANSPARENT)],
    );
}

pub fn paint_peg(painter: &Painter, centre: Pos2, radius: f32, colour: Colour, skin: Skin) {
    let base = peg_colour(colour);
    let (lighter, darker) =
        (|by| base.lerp_to_gamma(Color32::WHITE, by), |by| base.lerp_to_gamma(Color32::from_rgb(30, 8, 20), by));
    if skin == Skin::Card {
        painter.circle_filled(centre + vec2(0.0, 0.1 * radius), radius, darker(0.55));
        painter.circle_filled(centre, radius, darker(0.06));
        painter.circle_stroke(centre, 0.85 * radius, Stroke::new(0.06 * radius, GOLD));
        // Fortune, rank, long life, joy, wealth and luck. A dark edge lets gold read on yellow.
        let (character, font) = (
            ["福", "祿", "壽", "喜", "財", "吉"][colour as usize],
            FontId::new((1.15 * radius).round().max(1.0), counter_family()),
        );
        let edge = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)]
            .map(|shift| (shift * 0.035, darker(0.62)));
        for (shift, ink) in edge.into_iter().chain([(Vec2::ZERO, GOLD.lerp_to_gamma(Color32::WHITE, 0.3))]) {
            painter.text(
                centre + (shift - vec2(0.0, 0.06)) * radius,
                Align2::CENTER_CENTER,
                character,
                font.clone(),
                ink,
            );
        }
        return;
    }
    let light = vec2(-0.34, -0.42) * radius;
    let rings = [
        (centre + light, 0.0, lighter(0.62)),
        (centre + light * 0.85, 0.24 * radius, lighter(0.3)),
        (centre + light * 0.35, 0.68 * radius, base),
        (centre, radius, darker(0.3)),
    ];
    gradient(painter, &rings);
    painter.circle_stroke(centre, radius - 0.6, Stroke::new(1.1, darker(0.38)));
    let ink = if colour == Colour::Yellow { darker(0.55) } else { Color32::from_white_alpha(235) };
    paint_emblem(painter, centre, 0.4 * radius, colour, ink);
}

fn paint_emblem(painter: &Painter, centre: Pos2, size: f32, colour: Colour, ink: Color32) {
    let corner = |turns: f32, reach: f32| centre + reach * size * Vec2::angled(TAU * (turns - 0.25));
    let polygon = |corners: Vec<Pos2>| _ = painter.add(Shape::convex_polygon(corners, ink, Stroke::NONE));
    let regular = |sides: u8, turn: f32, reach: f32| {
        polygon((0..sides).map(|side| corner(f32::from(side) / f32::from(sides) + turn, reach)).collect())
    };
    match colour {
        Colour::Red => _ = painter.circle_stroke(centre, 0.62 * size, Stroke::new(0.36 * size, ink)),
        Colour::Orange => regular(3, 0.0, 1.12),
        Colour::Yellow => {
            regular(5, 0.1, 0.55);
            for turns in [0.0, 0.2, 0.4, 0.6, 0.8] {
                polygon(vec![centre, corner(turns - 0.1, 0.52), corner(turns, 1.2), corner(turns + 0.1, 0.52)]);
            }
        }
        Colour::Blue => regular(4, 0.0, 1.08),
        Colour::Purple => regular(4, 0.125, 1.05),
        Colour::Pink => [0.0, 0.25].into_iter().for_each(|turns| {
            _ = painter.line_segment([corner(turns, 1.0), corner(turns + 0.5, 1.0)], Stroke::new(0.5 * size, ink))
        }),
    }
}
