//! A whole board, painted from the bottom layer up.

use egui::{Painter, Pos2, Rect, Shape, Stroke, Vec2};

use super::heading::heading_arrow;
use super::layout::Layout;
use super::pegs::{self, PEG_RADIUS};
use super::scene::{Scene, Style};
use super::{card, drawings, glazed, inks, kept, marks, routes, wood};
use crate::app::theme::peg_colour;
use crate::core::rules::{Hole, HoleSet, Seat};
use crate::store::Skin;

/// A peg that is drawn away from its hole: lifted, dragged, travelling or shaking.
pub struct Loose {
    pub hole: Hole,
    pub centre: Pos2,
    /// From 0 on the board to 1 in the hand.
    pub height: f32,
    /// Where the peg that it is crossing is, during a long hop.
    pub crossing: Option<Pos2>,
}

/// The pegs that are not at rest.
#[derive(Default)]
pub struct Motion {
    pub handled: Option<Loose>,
    pub flying: Option<Loose>,
}

impl Motion {
    fn pegs(&self) -> impl Iterator<Item = &Loose> {
        self.handled.iter().chain(&self.flying)
    }
}

pub fn paint(painter: &Painter, layout: &Layout, scene: &Scene, style: Style, motion: &Motion) {
    let key = ("bare board", layout, style.skin as u8, scene.setup.rules, scene.setup.seats(), scene.colours);
    painter.add(kept::meshes(painter, key, |shapes| match style.skin {
        Skin::Wood => wood::draw(shapes, painter.ctx(), layout, scene),
        Skin::Lacquer => glazed::draw(shapes, &glazed::LACQUER, layout, scene),
        Skin::Tin => glazed::draw(shapes, &glazed::TIN, layout, scene),
        Skin::Card => card::draw(shapes, layout, scene),
    }));
    if let Some((seat, strength)) = scene.rim {
        paint_rim(painter, layout, scene, seat, strength);
    }
    for seat in scene.setup.seats().iter().filter(|_| scene.has_headings) {
        let seen_as = seat.rotated(6 - scene.bottom.index());
        painter.extend(heading_arrow(layout.board, seen_as, scene.colours[seat.index()], |place| {
            layout.centre + layout.unit * place
        }));
    }
    paint_pieces(painter, layout, scene, style, motion, layout.board.holes());
}

pub fn paint_detail(painter: &Painter, layout: &Layout, scene: &Scene, rect: Rect) {
    let inside = rect.shrink(0.45 * layout.unit);
    let holes = layout.board.holes().iter().filter(|&hole| inside.contains(layout.at(hole))).collect();
    let mut shapes = vec![Shape::rect_filled(rect, 12, wood::SURFACE)];
    wood::draw_holes(&mut shapes, layout, holes);
    painter.extend(shapes);
    paint_pieces(painter, layout, scene, Style::picture(Skin::Wood), &Motion::default(), holes);
}

/// A line with a glow round a seat's target.
fn paint_rim(painter: &Painter, layout: &Layout, scene: &Scene, seat: Seat, strength: f32) {
    let outline = layout.camp_outline(scene.setup.rules, seat.opposite());
    let colour = peg_colour(scene.colours[seat.index()]);
    let glow = Stroke::new((0.1 + 0.16 * strength) * layout.unit, colour.gamma_multiply(0.28 * strength));
    let line = Stroke::new(0.075 * layout.unit, colour.gamma_multiply(0.6 + 0.4 * strength));
    painter.add(Shape::closed_line(outline.clone(), glow));
    painter.add(Shape::closed_line(outline, line));
}

/// Everything that lies on the bare board, within `holes`.
fn paint_pieces(painter: &Painter, layout: &Layout, scene: &Scene, style: Style, motion: &Motion, holes: HoleSet) {
    let unit = layout.unit;
    let courses = routes::lay_out(layout, scene);
    for course in &courses {
        course.paint(painter, style.skin == Skin::Lacquer);
    }
    for hole in scene.destinations.iter() {
        let is_step = scene.lifted.is_some_and(|from| from.distance(hole) == 1);
        marks::paint_destination(painter, layout.at(hole), unit, is_step);
    }
    if let Some(Loose { hole, crossing: Some(crossed), .. }) = motion.flying
        && let Some(colour) = scene.colour_in(hole)
    {
        marks::paint_crossing(painter, crossed, unit, peg_colour(colour));
    }
    let at_rest = holes - motion.pegs().map(|peg| peg.hole).collect();
    paint_resting_pegs(painter, layout, scene, style.skin, at_rest);
    for (ringed, colour) in [(scene.pointed, inks::GOLD), (scene.faulty, inks::FAULT)] {
        for hole in ringed.iter() {
            marks::paint_ring(painter, layout.at(hole), unit, colour);
        }
    }
    for &(hole, colour) in &scene.ghosts {
        marks::paint_ghost(painter, layout.at(hole), unit, peg_colour(colour));
    }
    if style.hole_names {
        for hole in holes.iter() {
            marks::paint_name(painter, layout, hole, scene.colour_in(hole).is_some());
        }
    }
    if motion.flying.is_none() {
        marks::paint_markers(painter, layout, &scene.markers);
    }
    for course in &courses {
        course.paint_number(painter);
    }
    for (hole, text, fill) in &scene.scores {
        marks::paint_score(painter, layout.at(*hole), unit, text, *fill);
    }
    for &drawing in &scene.drawings {
        drawings::paint(painter, layout, drawing);
    }
    for peg in motion.pegs() {
        paint_loose_peg(painter, scene, style.skin, unit, peg);
    }
    // A badge goes below the middle of its hole, unless the hole's name is there.
    let side = if style.hole_names { Vec2::UP } else { Vec2::DOWN };
    for (hole, text) in &scene.badges {
        marks::paint_badge(painter, layout.at(*hole) + side * 0.3 * unit, unit, text);
    }
}

fn paint_resting_pegs(painter: &Painter, layout: &Layout, scene: &Scene, skin: Skin, holes: HoleSet) {
    let radius = PEG_RADIUS * layout.unit;
    let armies = scene.pegs().map(|(pegs, colour)| (pegs & holes, colour));
    painter.add(kept::meshes(painter, ("resting pegs", layout, skin as u8, armies), |shapes| {
        for (army, _) in armies {
            shapes.extend(army.iter().map(|hole| pegs::shadow(layout.at(hole), radius, 0.0)));
        }
        for (army, colour) in armies {
            shapes.extend(army.iter().flat_map(|hole| pegs::body(layout.at(hole), radius, colour, skin)));
        }
    }));
    if skin == Skin::Card {
        for (army, colour) in armies {
            pegs::paint_characters(painter, army.iter().map(|hole| layout.at(hole)), radius, colour);
        }
    }
}

fn paint_loose_peg(painter: &Painter, scene: &Scene, skin: Skin, unit: f32, peg: &Loose) {
    let Some(colour) = scene.colour_in(peg.hole) else { return };
    let radius = PEG_RADIUS * unit;
    painter.add(pegs::shadow(peg.centre, radius, peg.height));
    let raised = peg.centre + Vec2::UP * 0.2 * unit * peg.height;
    pegs::paint_peg(painter, raised, radius * (1.0 + 0.18 * peg.height), colour, skin);
}
