//! The cursor that keys move over the board.

use egui::{EventFilter, Key, Response, Ui, Vec2};

use super::layout::{Layout, ROW_HEIGHT};
use super::scene::Scene;
use crate::core::rules::Hole;

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

fn take_presses(ui: &Ui, key: Key) -> usize {
    ui.input_mut(|input| input.count_and_consume_key(egui::Modifiers::NONE, key))
}

/// Where this frame's keys take the cursor, on a board that has the focus.
pub fn move_cursor(ui: &Ui, response: &Response, layout: &Layout, scene: &Scene, before: Option<Hole>) -> Hole {
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let before = before.filter(|&hole| layout.board.holes().contains(hole));
    let mut cursor = before.or(scene.magnets.iter().next()).unwrap_or(Hole::CENTRE);
    for (key, direction) in ARROWS {
        for _ in 0..take_presses(ui, key) {
            cursor = neighbour(layout, cursor, direction).unwrap_or(cursor);
        }
    }
    for _ in 0..take_presses(ui, Key::N) {
        cursor = next_choice(scene, cursor).unwrap_or(cursor);
    }
    cursor
}

/// Whether a key has tapped the hole under the cursor.
pub fn has_tapped(ui: &Ui) -> bool {
    take_presses(ui, Key::Enter) + take_presses(ui, Key::Space) > 0
}

fn neighbour(layout: &Layout, hole: Hole, direction: Vec2) -> Option<Hole> {
    // Rows are offset by half a hole, so going up or down leans left and right by turns.
    let row = (layout.place(hole).y / ROW_HEIGHT).round() as i32;
    let side = if row % 2 == 0 { Vec2::RIGHT } else { Vec2::LEFT };
    let lean = side * 0.1 * direction.y.abs();
    layout.nearest(layout.at(hole) + (direction + lean) * layout.unit, layout.board.holes(), 0.7)
}

/// The next destination in reading order, or the next peg if none is lifted.
fn next_choice(scene: &Scene, cursor: Hole) -> Option<Hole> {
    let choices = if scene.destinations.is_empty() { scene.magnets } else { scene.destinations };
    let choices = choices.in_reading_order();
    let later = choices.iter().find(|hole| hole.reading_order() > cursor.reading_order());
    later.or(choices.first()).copied()
}
