//! Confetti for a win.

use std::f32::consts::TAU;

use egui::{Rect, Stroke, Ui, Vec2, vec2};

use crate::app::theme::peg_colour;
use crate::core::record::Colour;

const SECONDS: f32 = 2.4;
const PIECES: usize = 90;
/// Steps of this share of a turn never line up, so the pieces spread evenly with no random numbers.
const GOLDEN: f32 = 0.618_034;

/// Paints the confetti as it is `age` seconds after the win.
pub fn paint(ui: &Ui, board: Rect, age: f32) {
    if age > SECONDS {
        return;
    }
    ui.ctx().request_repaint();
    let size = board.size().min_elem();
    let flown = 1.0 - (-3.0 * age).exp();
    let opacity = (2.0 * (SECONDS - age)).min(1.0);
    for piece in 0..PIECES {
        let direction = Vec2::angled(TAU * GOLDEN * piece as f32);
        let reach = 0.55 * size * ((piece + 4) as f32 / PIECES as f32).sqrt();
        let centre = board.center() + direction * reach * flown + vec2(0.0, size * (0.06 * age * age - 0.12 * flown));
        let half = Vec2::angled(piece as f32 + 5.0 * age) * 0.011 * size;
        let colour = peg_colour(Colour::ALL[piece % Colour::ALL.len()]).gamma_multiply(opacity);
        ui.painter().line_segment([centre - half, centre + half], Stroke::new(0.011 * size, colour));
    }
}
