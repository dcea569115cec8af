//! A dragon chasing a pearl, for the spaces between the 1983 card's points.
//!
//! It is drawn in its own coordinates: `x` from the tail at -2.2 to the pearl at 2.3, and `y` downwards.

use egui::emath::Rot2;
use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::inks::GOLD;
use super::layout::Layout;

const FLAME: Color32 = Color32::from_rgb(0xe0, 0x4b, 0x32);
const SCALE_EDGE: Color32 = Color32::from_rgb(0xa8, 0x70, 0x1c);
const IVORY: Color32 = Color32::from_rgb(0xff, 0xf3, 0xd0);

struct Pen<'a> {
    shapes: &'a mut Vec<Shape>,
    origin: Pos2,
    turn: Rot2,
    scale: f32,
}

impl Pen<'_> {
    fn place(&self, point: Vec2) -> Pos2 {
        self.origin + self.turn * point * self.scale
    }

    fn disc(&mut self, centre: Vec2, radius: f32, fill: Color32) {
        self.shapes.push(Shape::circle_filled(self.place(centre), radius * self.scale, fill));
    }

    fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Color32) {
        let points = points.into_iter().map(|point| self.place(point)).collect();
        self.shapes.push(Shape::line(points, Stroke::new(width * self.scale, colour)));
    }

    fn solid(&mut self, corners: &[Vec2], fill: Color32) {
        let mut corners: Vec<_> = corners.iter().map(|&corner| self.place(corner)).collect();
        if (corners[1] - corners[0]).rot90().dot(corners[2] - corners[1]) > 0.0 {
            corners.reverse();
        }
        self.shapes.push(Shape::convex_polygon(corners, fill, Stroke::NONE));
    }

    /// A spine, a claw or a tongue of flame.
    fn spike(&mut self, base: Vec2, reach: Vec2, width: f32, fill: Color32) {
        let side = reach.normalized().rot90() * width;
        self.solid(&[base - side, base + reach * 0.6 - side * 0.5, base + reach, base + side], fill);
    }
}

/// The middle of the body, its direction and its half-width, from the tail at 0 to the neck at 1.
fn spine(share: f32) -> (Vec2, Vec2, f32) {
    let at = |share: f32| {
        let wave = 13.6 * share + 3.6;
        vec2(-1.85 + 2.95 * share + 0.1 * (2.0 * wave).sin(), (0.14 + 0.3 * (2.4 * share).sin()) * wave.sin() + 0.05)
    };
    (at(share), (at(share + 0.005) - at(share)).normalized(), 0.035 + 0.125 * (2.1 * share).sin())
}

fn draw_legs(pen: &mut Pen<'_>) {
    for (share, knee, foot) in [
        (0.33, vec2(-0.2, 0.26), vec2(-0.42, 0.2)),
        (0.78, vec2(0.3, 0.16), vec2(0.58, 0.06)),
        (0.56, vec2(-0.1, -0.26), vec2(-0.36, -0.26)),
    ] {
        let hip = spine(share).0;
        pen.line([hip, hip + knee, hip + foot], 0.085, GOLD);
        for spread in [-0.8, 0.0, 0.8] {
            pen.spike(hip + foot, Rot2::from_angle(spread) * (foot - knee).normalized() * 0.19, 0.03, IVORY);
        }
    }
}

fn draw_body(pen: &mut Pen<'_>) {
    let (tail, heading, _) = spine(0.0);
    for (spread, length) in [(-0.7, 0.3), (0.7, 0.3), (-0.3, 0.42), (0.3, 0.42)] {
        pen.spike(tail, Rot2::from_angle(spread) * heading * -length, 0.05, FLAME);
    }
    for (middle, heading, width) in (2..38).map(|step| spine(step as f32 / 38.0)) {
        pen.spike(
            middle + heading.rot90() * width * 0.7,
            heading.rot90() * (0.08 + 0.5 * width) - heading * 0.08,
            0.05,
            FLAME,
        );
    }
    // Each disc overlaps the one before, and the edge that is left showing reads as a row of scales.
    for (middle, heading, width) in (0..=72).map(|step| spine(step as f32 / 72.0)) {
        pen.disc(middle, width + 0.012, SCALE_EDGE);
        pen.disc(middle + heading * 0.014, width, GOLD);
    }
    pen.line(
        (4..=60)
            .map(|step| spine(step as f32 / 60.0))
            .map(|(middle, heading, width)| middle - heading.rot90() * width * 0.72),
        0.045,
        IVORY,
    );
}

fn draw_head(pen: &mut Pen<'_>) {
    let neck = spine(1.0).0;
    let at = |x: f32, y: f32| neck + vec2(x, y);
    for angle in [1.7, 2.2, 2.7, 3.2, 3.7] {
        pen.spike(at(0.06, 0.0), Vec2::angled(angle) * 0.38, 0.08, FLAME);
    }
    pen.line([at(0.1, -0.1), at(-0.06, -0.28), at(-0.34, -0.36)], 0.04, IVORY);
    pen.line([at(-0.06, -0.28), at(-0.08, -0.43)], 0.035, IVORY);
    pen.solid(&[at(0.2, 0.04), at(0.62, 0.05), at(0.56, 0.24), at(0.2, 0.16)], FLAME);
    pen.solid(&[at(0.08, 0.06), at(0.58, 0.22), at(0.54, 0.3), at(0.06, 0.2)], GOLD);
    pen.solid(&[at(0.1, -0.16), at(0.64, -0.07), at(0.66, 0.06), at(0.1, 0.1)], GOLD);
    for tooth in [0.38, 0.48, 0.58] {
        pen.spike(at(tooth, 0.06), vec2(0.0, 0.08), 0.028, IVORY);
    }
    pen.disc(at(0.12, 0.0), 0.19, GOLD);
    pen.disc(at(0.62, -0.06), 0.07, GOLD);
    pen.disc(at(0.23, -0.07), 0.07, SCALE_EDGE);
    pen.disc(at(0.23, -0.06), 0.055, Color32::WHITE);
    pen.disc(at(0.245, -0.06), 0.03, Color32::BLACK);
    let whisker = (0..=14)
        .map(|step| step as f32 / 14.0)
        .map(|share| at(0.62 + 0.3 * share + 0.09 * (7.0 * share).sin(), -0.1 - 0.3 * share.sqrt()));
    pen.line(whisker, 0.022, IVORY);
    let pearl = at(1.02, 0.16);
    for ray in 0..8 {
        pen.spike(pearl, Vec2::angled(ray as f32 * std::f32::consts::FRAC_PI_4) * 0.2, 0.07, FLAME);
    }
    pen.disc(pearl, 0.105, IVORY);
}

/// Draws a dragon in the space at `angle` from the top, upright or upside down so that its feet are to the centre.
pub fn draw(shapes: &mut Vec<Shape>, layout: &Layout, angle: f32) {
    let size = layout.board.point_rows() as f32;
    let turn = Rot2::from_angle(angle);
    // A hexagon leaves less room between the points than a disc does.
    let distance = if layout.round { 1.47 * size + 0.6 } else { 1.39 * size + 0.55 };
    let scale = if layout.round { 0.27 * size - 0.12 } else { 0.2 * size - 0.1 };
    let origin = layout.screen_from_board(turn * vec2(0.0, -distance));
    let mut pen = Pen { shapes, origin, turn, scale: scale * layout.unit };
    draw_legs(&mut pen);
    draw_body(&mut pen);
    draw_head(&mut pen);
}
