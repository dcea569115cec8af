//! What a mouse or a finger does on the board.

use egui::{Event, Pos2, Response, TouchPhase, Ui};

use super::layout::Layout;
use super::scene::Scene;
use crate::core::rules::{Hole, HoleSet};

/// The distance between holes, in points, below which a finger covers more than one.
const FINGER_WIDTH: f32 = 34.0;
/// How near a hole is near enough when no other has a claim, in hole spacings. It leaves no gap among holes.
const HOLE_REACH: f32 = 0.62;
/// How near a stroke must pass to cross a hole, in hole spacings. One along a row touches no other row.
const STROKE_REACH: f32 = 0.45;
/// How finely a stroke is followed between two reports of the pointer, in hole spacings.
const STROKE_STEP: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Hole),
    /// A drag has begun on this hole.
    Grab(Hole),
    /// A drag that carries no peg has crossed this hole. None is left out, however fast it goes.
    Over(Hole),
    /// A drag has ended, on a hole or away from them all.
    Drop {
        from: Hole,
        to: Option<Hole>,
    },
    /// The system has taken the touch away, as for a call or a gesture of its own.
    Cancel,
}

struct Drag {
    from: Hole,
    /// Whether it began on a peg that follows it. Otherwise it is a stroke, as of a brush.
    carries_peg: bool,
    latest_point: Pos2,
    latest_hole: Hole,
}

#[derive(Default)]
pub struct Pointer {
    pub hovered: Option<Hole>,
    drag: Option<Drag>,
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// The hole whose peg is being carried.
    pub fn carried(&self) -> Option<Hole> {
        self.drag.as_ref().filter(|drag| drag.carries_peg).map(|drag| drag.from)
    }

    /// This frame's gestures, in order.
    pub fn gestures(&mut self, ui: &Ui, response: &Response, layout: &Layout, scene: &Scene) -> Vec<Gesture> {
        let aimed = |magnets, point: Option<Pos2>| aim(layout, magnets, point?);
        self.hovered = aimed(scene.magnets, response.hover_pos());
        // No release follows a cancelled touch, so egui would take the next touch for more of the same drag.
        let is_cancelled = |event: &Event| matches!(event, Event::Touch { phase: TouchPhase::Cancel, .. });
        if ui.input(|input| input.events.iter().any(is_cancelled)) {
            ui.ctx().stop_dragging();
            return Vec::from_iter(self.drag.take().map(|_| Gesture::Cancel));
        }
        if response.clicked() && response.interact_pointer_pos().is_some() {
            response.surrender_focus();
            return Vec::from_iter(aimed(scene.magnets, response.interact_pointer_pos()).map(Gesture::Tap));
        }
        let mut gestures = Vec::new();
        if response.drag_started() {
            self.drag = ui.input(|input| input.pointer.press_origin()).and_then(|at| Drag::begin(layout, scene, at));
            gestures.extend(self.drag.as_ref().map(|drag| Gesture::Grab(drag.from)));
        }
        let Some(drag) = &mut self.drag else { return gestures };
        if !drag.carries_peg {
            for point in pointer_path(ui) {
                drag.stroke_to(layout, point, &mut gestures);
            }
        }
        let point = response.interact_pointer_pos().or(ui.input(|input| input.pointer.latest_pos()));
        self.hovered = aimed(scene.destinations, point);
        if !response.dragged() {
            gestures.push(Gesture::Drop { from: drag.from, to: self.hovered });
            self.drag = None;
        }
        gestures
    }
}

impl Drag {
    fn begin(layout: &Layout, scene: &Scene, point: Pos2) -> Option<Self> {
        // Where pegs are no magnets, an empty hole beside one is as likely to be meant.
        let from = aim(layout, scene.draggable & scene.magnets, point)?;
        Some(Self { from, carries_peg: scene.draggable.contains(from), latest_point: point, latest_hole: from })
    }

    fn stroke_to(&mut self, layout: &Layout, point: Pos2, gestures: &mut Vec<Gesture>) {
        let steps = (self.latest_point.distance(point) / layout.unit / STROKE_STEP).ceil() as usize;
        for step in 1..=steps {
            let passed = self.latest_point.lerp(point, step as f32 / steps as f32);
            if let Some(hole) = layout.nearest(passed, layout.board.holes(), STROKE_REACH)
                && hole != self.latest_hole
            {
                self.latest_hole = hole;
                gestures.push(Gesture::Over(hole));
            }
        }
        self.latest_point = point;
    }
}

/// Every place that the pointer was reported at in this frame, from its latest press, if any, until it was let go.
fn pointer_path(ui: &Ui) -> Vec<Pos2> {
    ui.input(|input| {
        let mut path = Vec::new();
        for event in &input.events {
            match *event {
                Event::PointerMoved(point) => path.push(point),
                Event::PointerButton { pressed: true, .. } => path.clear(),
                Event::PointerButton { pos, pressed: false, .. } => {
                    path.push(pos);
                    break;
                }
                _ => {}
            }
        }
        path
    })
}

/// The hole that a pointer means. One that is hit squarely wins; a near miss goes to the nearest that makes sense.
fn aim(layout: &Layout, magnets: HoleSet, point: Pos2) -> Option<Hole> {
    // Where holes are smaller than a finger, nothing is hit squarely but its very middle.
    let is_cramped = layout.unit < FINGER_WIDTH;
    let square_reach = if is_cramped { 0.25 } else { 0.4 };
    let magnet_reach = if is_cramped { 1.0 } else { 0.75 };
    let holes = layout.board.holes();
    layout
        .nearest(point, holes, square_reach)
        .or_else(|| layout.nearest(point, magnets, magnet_reach))
        .or_else(|| layout.nearest(point, holes, HOLE_REACH))
}
