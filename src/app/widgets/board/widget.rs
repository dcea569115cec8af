//! The board as a widget: pointer, keyboard and screen reader in, gestures out.

use std::collections::VecDeque;

use egui::{Color32, CursorIcon, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use super::flight::Flight;
use super::layout::Layout;
use super::picture::{self, Loose, Motion};
use super::pointer::{Gesture, Pointer};
use super::scene::{Scene, Style};
use super::{inks, keyboard, marks, spoken};
use crate::core::rules::{Hole, Route};
use crate::platform::Sound;
use crate::text::tr;

const SHAKE_SECONDS: f64 = 0.35;
const SHAKE_RADIANS_A_SECOND: f64 = 45.0;
/// In hole spacings.
const SHAKE_REACH: f64 = 0.14;

/// Something that the board would have the person hear.
pub enum Cue {
    Sound(Sound),
    Speech(String),
}

/// A hole that shakes because nothing can go to it.
#[derive(Clone, Copy)]
struct Shake {
    hole: Hole,
    began: f64,
}

impl Shake {
    /// How far to the right it is, in hole spacings.
    fn offset(self, now: f64) -> f32 {
        let seconds = now - self.began;
        (SHAKE_REACH * (seconds * SHAKE_RADIANS_A_SECOND).sin() * (1.0 - seconds / SHAKE_SECONDS)) as f32
    }
}

#[derive(Default)]
pub struct BoardWidget {
    /// The hole under the pointer or the keyboard's cursor.
    pub hovered: Option<Hole>,
    pub(super) cues: Vec<Cue>,
    /// Gestures not yet handed over, as a fast stroke makes several in a frame.
    gestures: VecDeque<Gesture>,
    pointer: Pointer,
    cursor: Option<Hole>,
    flight: Option<Flight>,
    shake: Option<Shake>,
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
        self.shake = Some(Shake { hole, began: now });
        self.cues.push(Cue::Sound(Sound::Refusal));
    }

    /// Shows the board, and returns the oldest gesture that is waiting. Any others come in the next frames, or at
    /// once from [`Self::next_gesture`].
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &Scene, style: Style) -> Option<Gesture> {
        let layout = Layout::new(rect, scene);
        let id = ui.scope_id().with("board");
        let response = ui.interact(rect, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Group, true, tr!("board")));
        self.gestures.extend(self.pointer.gestures(ui, &response, &layout, scene));
        self.hovered = self.pointer.hovered;
        if response.has_focus() {
            self.follow_keys(ui, &response, &layout, scene);
        }
        self.gestures.extend(spoken::holes_ui(ui, id, &layout, scene).map(Gesture::Tap));
        let is_over_magnet = response.hovered() && self.hovered.is_some_and(|hole| scene.magnets.contains(hole));
        if is_over_magnet && !self.pointer.is_dragging() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        self.paint(ui, &response, &layout, scene, style);
        if self.flight.is_some() || self.shake.is_some() || self.gestures.len() > 1 {
            ui.ctx().request_repaint();
        }
        self.next_gesture()
    }

    pub fn next_gesture(&mut self) -> Option<Gesture> {
        self.gestures.pop_front()
    }

    fn follow_keys(&mut self, ui: &Ui, response: &Response, layout: &Layout, scene: &Scene) {
        let cursor = keyboard::move_cursor(ui, response, layout, scene, self.cursor);
        if self.cursor != Some(cursor) {
            self.cues.push(Cue::Speech(spoken::describe(scene, cursor)));
        }
        self.cursor = Some(cursor);
        self.hovered = Some(cursor);
        if keyboard::has_tapped(ui) {
            self.gestures.push_back(Gesture::Tap(cursor));
        }
    }

    fn paint(&mut self, ui: &Ui, response: &Response, layout: &Layout, scene: &Scene, style: Style) {
        let now = ui.input(|input| input.time);
        self.shake.take_if(|shake| now - shake.began > SHAKE_SECONDS);
        let offset = self.shake.filter(|_| !style.still).map_or(0.0, |shake| shake.offset(now));
        let shaken = |hole| layout.at(hole) + Vec2::RIGHT * offset * layout.unit;
        let carried = self.pointer.carried().filter(|&hole| scene.draggable.contains(hole));
        let handled = if let Some((hole, centre)) = carried.zip(response.interact_pointer_pos()) {
            Some(Loose { hole, centre, height: 1.0, crossing: None })
        } else if let Some(hole) = scene.lifted {
            Some(Loose { hole, centre: shaken(hole), height: 1.0, crossing: None })
        } else {
            self.shake.map(|Shake { hole, .. }| Loose { hole, centre: shaken(hole), height: 0.0, crossing: None })
        };
        let flying = self.flight.as_ref().and_then(|flight| flight.peg(layout, now));
        picture::paint(ui.painter(), layout, scene, style, &Motion { handled, flying });
        if let Some(shake) = self.shake {
            marks::paint_ring(ui.painter(), shaken(shake.hole), 0.7 * layout.unit, inks::FAULT);
        }
        if let Some(cursor) = self.cursor.filter(|_| response.has_focus()) {
            marks::paint_ring(ui.painter(), layout.at(cursor), 1.1 * layout.unit, Color32::WHITE);
        }
    }
}
