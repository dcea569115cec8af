//! A small picture of a position, for lists.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2};

use super::layout::Layout;
use super::scene::Scene;
use super::{kept, pegs, wood};
use crate::app::theme::peg_colour;
use crate::core::record::Colour;
use crate::core::rules::{Seat, Setup};

/// Draws a round board in the middle of `rect`, in flat colours that read at 48 to 100 points.
pub fn paint_thumbnail(ui: &Ui, rect: Rect, setup: &Setup, colours: [Colour; 6], bottom: Seat) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let scene = Scene { bottom, ..Scene::new(setup.clone(), colours) };
    // It is drawn at the origin and then moved, so that scrolling does not draw it anew.
    let layout = Layout::new(Rect::from_center_size(Pos2::ZERO, Vec2::splat(rect.size().min_elem())), &scene);
    let key = ("thumbnail", layout, setup.rules, scene.pegs());
    let mut picture = kept::meshes(ui.painter(), key, |shapes| draw(shapes, &layout, &scene));
    picture.translate(rect.center().round_to_pixels(ui.pixels_per_point()).to_vec2());
    ui.painter().add(picture);
}

fn draw(shapes: &mut Vec<Shape>, layout: &Layout, scene: &Scene) {
    let unit = layout.unit;
    shapes.push(Shape::convex_polygon(layout.outline(0.1), wood::SURFACE, Stroke::new(0.25 * unit, wood::RIM)));
    wood::draw_targets(shapes, layout, scene);
    for hole in layout.board.holes().iter() {
        let centre = layout.at(hole);
        if let Some(colour) = scene.colour_in(hole) {
            shapes.push(Shape::circle_filled(centre, 0.5 * unit, pegs::darker(colour, 0.45)));
            shapes.push(Shape::circle_filled(centre, 0.4 * unit, peg_colour(colour)));
        } else {
            shapes.push(Shape::circle_filled(centre, 0.15 * unit, wood::HOLE));
        }
    }
}
