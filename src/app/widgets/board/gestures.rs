//! The board as a widget: pointer, keyboard and screen reader in, gestures out.

use egui::{Color32, EventFilter, Key, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use super::flight::Flight;
use super::picture::{self, Loose};
use super::{Layout, Scene, Style, marks};
use crate::core::rules::{Hole, HoleSet, Route};
use crate::platform::Sound;
use crate::text::tr;
use crate::text::words;

const SHAKE_SECONDS: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Hole),
    /// A drag has begun on this hole.
    Grab(Hole),
    /// A drag is passing over this hole.
    Over(Hole),
    /// A drag has ended, on a hole or away from them all.
    Drop {
        from: Hole,
        to: Option<Hole>,
    },
}

/// Something that the board would have the person hear.
pub enum Cue {
    Sound(Sound),
    Speech(String),
}

#[derive(Default)]
pub struct BoardWidget {
    /// The hole under the pointer or the keyboard's cursor.
    pub hovered: Option<Hole>,
    pub(super) cues: Vec<Cue>,
    cursor: Option<Hole>,
    grabbed: Option<Hole>,
    flight: Option<Flight>,
    shake: Option<(Hole, f64)>,
}

fn describe(scene: &Scene, hole: Hole) -> String {
    let name = scene.setup.rules.board.name(hole);
    match scene.setup.owner(hole) {
        Some(seat) => tr!("hole-peg", hole = name, colour = words::colour(scene.colours[seat.index()])),
        None if scene.destinations.contains(hole) => tr!("hole-reachable", hole = name),
        None => tr!("hole-empty", hole = name),
    }
}

/// The hole that a pointer means. One that is hit squarely wins; a near miss goes to the nearest that makes sense.
fn aim(layout: &Layout, magnets: HoleSet, point: Pos2) -> Option<Hole> {
    // Where holes are smaller than a finger, nothing is hit squarely but its very middle.
    let (square, reach) = if layout.unit < 34.0 { (0.25, 1.0) } else { (0.4, 0.75) };
    let holes = layout.board.holes();
    layout
        .nearest(point, holes, square)
        .or_else(|| layout.nearest(point, magnets, reach))
        .or_else(|| layout.nearest(point, holes, 0.62))
}

impl BoardWidget {
    /// Shows a peg travelling to where the scene already has it.
    pub fn fly(&mut self, route: &Route, now: f64, style: Style) {
        self.flight = Some(Flight::new(route.clone(), now, style));
    }

    pub fn land(&mut self) {
        self.flight = None;
    }

    pub fn is_flying(&self) -> bool {
        self.flight.is_some()
    }

    /// Moves any flight on, and hands over what there is to hear.
    pub fn tick(&mut self, now: f64) -> Vec<Cue> {
        if let Some(flight) = &mut self.flight {
            self.cues.extend(flight.new_sound(now).map(Cue::Sound));
        }
        self.flight.take_if(|flight| flight.has_landed(now));
        std::mem::take(&mut self.cues)
    }

    /// Shows that nothing can go to this hole.
    pub fn refuse(&mut self, hole: Hole, now: f64) {
        self.shake = Some((hole, now));
        self.cues.push(Cue::Sound(Sound::Refusal));
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &Scene, style: Style) -> Option<Gesture> {
        let (layout, id) = (Layout::new(rect, scene), ui.scope_id().with("board"));
        let response = ui.interact(rect, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Group, true, tr!("board")));
        let pointed = self.pointer_gesture(ui, &response, &layout, scene);
        let gesture =
            pointed.or(self.keyboard_gesture(ui, &response, &layout, scene)).or(holes_ui(ui, id, &layout, scene));
        if self.grabbed.is_none() && self.hovered.is_some_and(|hole| scene.magnets.contains(hole)) && response.hovered()
        {
            ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        self.paint(ui, &response, &layout, scene, style);
        gesture
    }

    fn pointer_gesture(&mut self, ui: &Ui, response: &Response, layout: &Layout, scene: &Scene) -> Option<Gesture> {
        let aimed = |magnets, point: Option<Pos2>| aim(layout, magnets, point?);
        self.hovered = aimed(scene.magnets, response.hover_pos());
        if response.clicked() && response.interact_pointer_pos().is_some() {
            response.surrender_focus();
            return aimed(scene.magnets, response.interact_pointer_pos()).map(Gesture::Tap);
        }
        if response.drag_started() {
            self.grabbed = aimed(scene.draggable, ui.input(|input| input.pointer.press_origin()));
            return self.grabbed.map(Gesture::Grab);
        }
        let from = self.grabbed?;
        self.hovered =
            aimed(scene.destinations, response.interact_pointer_pos().or(ui.input(|input| input.pointer.latest_pos())));
        if response.dragged() {
            return self.hovered.map(Gesture::Over);
        }
        self.grabbed = None;
        Some(Gesture::Drop { from, to: self.hovered })
    }

    fn keyboard_gesture(&mut self, ui: &Ui, response: &Response, layout: &Layout, scene: &Scene) -> Option<Gesture> {
        if !response.has_focus() {
            return None;
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(egui::Modifiers::NONE, key));
        let (holes, before) = (layout.board.holes(), self.cursor);
        let mut cursor =
            before.filter(|&hole| holes.contains(hole)).or(scene.magnets.iter().next()).unwrap_or(Hole::CENTRE);
        for (key, direction) in [
            (Key::ArrowLeft, Vec2::LEFT),
            (Key::ArrowRight, Vec2::RIGHT),
            (Key::ArrowUp, Vec2::UP),
            (Key::ArrowDown, Vec2::DOWN),
        ] {
            for _ in 0..presses(key) {
                // Rows are offset by half a hole, so going up or down leans left and right by turns.
                let even_row = ((layout.at(cursor).y - layout.centre.y) / layout.unit / 0.866).round() as i32 % 2 == 0;
                let lean = Vec2::RIGHT * direction.y.abs() * if even_row { 0.1 } else { -0.1 };
                cursor =
                    layout.nearest(layout.at(cursor) + (direction + lean) * layout.unit, holes, 0.7).unwrap_or(cursor);
            }
        }
        for _ in 0..presses(Key::N) {
            let choices =
                if scene.destinations.is_empty() { scene.magnets } else { scene.destinations }.in_reading_order();
            let next = choices.iter().find(|hole| hole.reading_order() > cursor.reading_order());
            cursor = next.or(choices.first()).copied().unwrap_or(cursor);
        }
        (self.cursor, self.hovered) = (Some(cursor), Some(cursor));
        if self.cursor != before {
            self.cues.push(Cue::Speech(describe(scene, cursor)));
        }
        (presses(Key::Enter) + presses(Key::Space) > 0).then_some(Gesture::Tap(cursor))
    }

    fn paint(&mut self, ui: &Ui, response: &Response, layout: &Layout, scene: &Scene, style: Style) {
        let now = ui.input(|input| input.time);
        self.shake.take_if(|&mut (_, began)| now - began > SHAKE_SECONDS);
        let wobble = self
            .shake
            .filter(|_| !style.still)
            .map_or(0.0, |(_, began)| ((now - began) * 45.0).sin() * (1.0 - (now - began) / SHAKE_SECONDS));
        let resting = |hole| layout.at(hole) + Vec2::RIGHT * 0.14 * layout.unit * wobble as f32;
        let held = self.grabbed.filter(|&hole| scene.draggable.contains(hole)).zip(response.interact_pointer_pos());
        let raised = held.or(scene.lifted.map(|hole| (hole, resting(hole)))).map(|(hole, centre)| Loose {
            hole,
            centre,
            height: 1.0,
        });
        let shaken =
            self.shake.filter(|_| raised.is_none()).map(|(hole, _)| Loose { hole, centre: resting(hole), height: 0.0 });
        let flying = self.flight.as_ref().and_then(|flight| flight.peg(layout, now));
        picture::paint(
            ui.painter(),
            layout,
            scene,
            style,
            &Vec::from_iter([raised.or(shaken), flying].into_iter().flatten()),
        );
        if let Some((hole, _)) = self.shake {
            marks::paint_ring(ui.painter(), resting(hole), 0.7 * layout.unit, Color32::from_rgb(0xff, 0x5a, 0x4f));
        }
        if let Some(cursor) = self.cursor.filter(|_| response.has_focus()) {
            marks::paint_ring(ui.painter(), layout.at(cursor), 1.1 * layout.unit, Color32::WHITE);
        }
        if self.flight.is_some() || self.shake.is_some() {
            ui.ctx().request_repaint();
        }
    }
}

/// Names each hole to screen readers, which can also press it.
fn holes_ui(ui: &Ui, board: egui::Id, layout: &Layout, scene: &Scene) -> Option<Gesture> {
    ui.ctx().accesskit_node_builder(board, |_| ())?;
    let mut pressed = None;
    for hole in layout.board.holes().in_reading_order() {
        let (id, action) = (board.with(hole), egui::accesskit::Action::Click);
        let response =
            ui.interact(Rect::from_center_size(layout.at(hole), Vec2::splat(0.8 * layout.unit)), id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, describe(scene, hole)));
        ui.ctx().accesskit_node_builder(id, |node| node.add_action(action));
        pressed =
            pressed.or(ui.input(|input| input.has_accesskit_action_request(id, action)).then_some(Gesture::Tap(hole)));
    }
    pressed
}
