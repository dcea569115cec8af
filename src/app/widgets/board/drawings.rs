//! The person's own arrows and rings: painting them, and the gestures that make them.

use egui::{Color32, Painter, PointerButton, Rect, Shape, Stroke, Ui};

use super::inks::{GREEN, OUTLINE};
use super::layout::Layout;
use super::pointer::Gesture;
use super::scene::{Scene, Style};
use super::widget::BoardWidget;
use crate::core::record::{Drawing, Ink};
use crate::core::rules::Hole;

// Sizes, in hole spacings.
const RING_RADIUS: f32 = 0.46;
const RING_WIDTH: f32 = 0.11;
const SHAFT_WIDTH: f32 = 0.2;
const HEAD_LENGTH: f32 = 0.5;
const HEAD_HALF_WIDTH: f32 = 0.3;
/// An arrow begins clear of the middle of its peg.
const TAIL_GAP: f32 = 0.3;
/// Pegs show through an arrow.
const ARROW_OPACITY: f32 = 0.8;

pub fn ink_colour(ink: Ink) -> Color32 {
    match ink {
        Ink::Green => GREEN,
        Ink::Red => Color32::from_rgb(0xc4, 0x1e, 0x3a),
        Ink::Blue => Color32::from_rgb(0x14, 0x4f, 0xc4),
        Ink::Yellow => Color32::from_rgb(0xff, 0xd9, 0x1a),
    }
}

pub fn paint(painter: &Painter, layout: &Layout, Drawing { from, to, ink }: Drawing) {
    let (unit, colour) = (layout.unit, ink_colour(ink));
    let (start, tip) = (layout.at(from), layout.at(to));
    let edge = Stroke::new(1.0, OUTLINE.gamma_multiply(ARROW_OPACITY));
    if from == to {
        painter.circle_stroke(tip, RING_RADIUS * unit, (RING_WIDTH * unit, colour));
        painter.circle_stroke(tip, (RING_RADIUS + RING_WIDTH) * unit, edge);
        return;
    }
    let ahead = (tip - start).normalized() * unit;
    let (tail, neck) = (start + ahead * TAIL_GAP, tip - ahead * HEAD_LENGTH);
    let (shaft, barb) = (ahead.rot90() * SHAFT_WIDTH / 2.0, ahead.rot90() * HEAD_HALF_WIDTH);
    let fill = colour.gamma_multiply(ARROW_OPACITY);
    painter.line_segment([tail, neck], (SHAFT_WIDTH * unit, fill));
    painter.add(Shape::convex_polygon(vec![tip, neck - barb, neck + barb], fill, Stroke::NONE));
    let outline = vec![tail + shaft, neck + shaft, neck + barb, tip, neck - barb, neck - shaft, tail - shaft];
    painter.add(Shape::closed_line(outline, edge));
}

/// Turns a tap into a ring, and a drag into an arrow.
#[derive(Default)]
pub struct Sketcher {
    /// Where the drag in hand began.
    from: Option<Hole>,
}

impl Sketcher {
    /// Whether the right button is at work on the board, which draws at any time.
    pub fn is_right_handed(&self, ui: &Ui, board: Rect) -> bool {
        let button = PointerButton::Secondary;
        let is_used = ui.input(|input| input.pointer.button_down(button) || input.pointer.button_released(button));
        is_used && (self.from.is_some() || ui.rect_contains_pointer(board))
    }

    /// Shows the board with the arrow that is being drawn, and returns what the person has finished.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        widget: &mut BoardWidget,
        mut scene: Scene,
        (ink, style): (Ink, Style),
    ) -> Option<Drawing> {
        scene.drawings.extend(self.from.zip(widget.hovered).map(|(from, to)| Drawing { from, to, ink }));
        let is_right_click = ui.input(|input| input.pointer.button_clicked(PointerButton::Secondary));
        let mut gesture = widget.show(ui, rect, &scene, style);
        let mut ends = widget.hovered.filter(|_| is_right_click).map(|hole| (hole, hole));
        while let Some(next) = gesture {
            match next {
                Gesture::Tap(hole) => ends = Some((hole, hole)),
                Gesture::Grab(hole) => self.from = Some(hole),
                Gesture::Drop { to, .. } => ends = self.from.take().zip(to),
                Gesture::Cancel => self.from = None,
                Gesture::Over(_) => {}
            }
            ui.ctx().request_repaint();
            gesture = widget.next_gesture();
        }
        ends.map(|(from, to)| Drawing { from, to, ink })
    }
}
