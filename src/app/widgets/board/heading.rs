//! The arrow that shows which way a colour is going.

use egui::emath::Rot2;
use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::inks::OUTLINE;
use crate::app::theme::peg_colour;
use crate::core::record::Colour;
use crate::core::rules::{Board, Seat};

/// It lies beside the seat's target, where no peg can hide it. `on_screen` is given places in hole spacings.
pub fn heading_arrow(board: Board, seat: Seat, colour: Colour, on_screen: impl Fn(Vec2) -> Pos2) -> Vec<Shape> {
    let turn = Rot2::from_angle(std::f32::consts::TAU * seat.index() as f32 / 6.0);
    let middle = vec2(0.68, -1.33) * board.point_rows() as f32;
    let at = |x: f32, y: f32| on_screen(turn * (middle + vec2(x, y)));
    let unit = at(0.0, 0.0).distance(at(0.0, 1.0));
    let edge = if colour == Colour::Black { Color32::WHITE } else { OUTLINE };
    let strokes = [Stroke::new(0.2 * unit + 2.0, edge), Stroke::new(0.2 * unit, peg_colour(colour))];
    let lines = [vec![at(0.0, 0.6), at(0.0, -0.5)], vec![at(-0.38, -0.12), at(0.0, -0.55), at(0.38, -0.12)]];
    strokes.into_iter().flat_map(|stroke| lines.clone().map(|line| Shape::line(line, stroke))).collect()
}
