//! A whole board, painted from the bottom layer up.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2};

use super::pegs::{paint_peg, paint_shadow};
use super::{Layout, Scene, Style, card, marks, wood};
use crate::app::theme::peg_colour;
use crate::core::rules::{Hole, HoleSet};
use crate::store::Skin;

const PEG_RADIUS: f32 = 0.39;

/// A peg that is drawn away from its hole: lifted, dragged, travelling or shaking.
pub struct Loose {
    pub hole: Hole,
    pub centre: Pos2,
    /// From 0 on the board to 1 in the hand.
    pub height: f32,
}

pub fn paint(painter: &Painter, layout: &Layout, scene: &Scene, style: Style, loose: &[Loose]) {
    match style.skin {
        Skin::Wood => wood::paint(painter, layout, scene),
        Skin::Card => card::paint(painter, layout, scene),
    }
    if let Some((seat, strength)) = scene.rim {
        let (outline, colour) =
            (layout.camp_outline(scene.setup.rules, seat.opposite()), peg_colour(scene.colours[seat.index()]));
        painter.add(Shape::closed_line(
            outline.clone(),
            Stroke::new((0.1 + 0.16 * strength) * layout.unit, colour.gamma_multiply(0.28 * strength)),
        ));
        painter.add(Shape::closed_line(
            outline,
            Stroke::new(0.075 * layout.unit, colour.gamma_multiply(0.6 + 0.4 * strength)),
        ));
    }
    paint_pieces(painter, layout, scene, style, loose, layout.board.holes());
}

pub fn paint_detail(painter: &Painter, layout: &Layout, scene: &Scene, rect: Rect) {
    let holes =
        layout.board.holes().iter().filter(|&hole| rect.shrink(0.45 * layout.unit).contains(layout.at(hole))).collect();
    painter.rect_filled(rect, 12, wood::SURFACE);
    wood::paint_holes(painter, layout, holes);
    paint_pieces(
        painter,
        layout,
        scene,
        Style { skin: Skin::Wood, hole_names: false, still: true, hop_seconds: 0.0, confirm_moves: false },
        &[],
        holes,
    );
}

fn paint_pieces(painter: &Painter, layout: &Layout, scene: &Scene, style: Style, loose: &[Loose], holes: HoleSet) {
    let (unit, radius) = (layout.unit, PEG_RADIUS * layout.unit);
    let colour_in = |hole| scene.setup.owner(hole).map(|seat| scene.colours[seat.index()]);
    let seated = (holes - loose.iter().map(|peg| peg.hole).collect())
        .iter()
        .filter_map(|hole| Some((layout.at(hole), colour_in(hole)?)));
    for hole in holes.iter().filter(|&hole| style.hole_names && colour_in(hole).is_none()) {
        marks::paint_name(painter, layout.at(hole), unit, layout.board.name(hole));
    }
    seated.clone().for_each(|(centre, _)| paint_shadow(painter, centre, radius, 0.0));
    scene.trails.iter().filter(|trail| !trail.suggested).for_each(|trail| marks::paint_trail(painter, layout, trail));
    seated.for_each(|(centre, colour)| paint_peg(painter, centre, radius, colour, style.skin));
    for hole in scene.destinations.iter() {
        marks::paint_destination(
            painter,
            layout.at(hole),
            unit,
            scene.lifted.is_some_and(|from| from.distance(hole) == 1),
        );
    }
    scene
        .trails
        .iter()
        .rev()
        .filter(|trail| trail.suggested)
        .for_each(|trail| marks::paint_trail(painter, layout, trail));
    for (ringed, colour) in [(scene.pointed, card::GOLD), (scene.faulty, Color32::from_rgb(0xff, 0x5a, 0x4f))] {
        ringed.iter().for_each(|hole| marks::paint_ring(painter, layout.at(hole), unit, colour));
    }
    for (peg, colour) in loose.iter().filter_map(|peg| Some((peg, colour_in(peg.hole)?))) {
        paint_shadow(painter, peg.centre, radius, peg.height);
        paint_peg(
            painter,
            peg.centre + Vec2::UP * 0.2 * unit * peg.height,
            radius * (1.0 + 0.18 * peg.height),
            colour,
            style.skin,
        );
    }
    scene.badges.iter().for_each(|(hole, text)| marks::paint_badge(painter, layout.at(*hole), unit, text));
}
