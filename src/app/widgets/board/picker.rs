//! Turns gestures on the board into legal moves, the same way in every tab.

use egui::{Color32, Rect, Ui};

use super::pointer::Gesture;
use super::scene::{Scene, Style};
use super::trail::Trail;
use super::widget::{BoardWidget, Cue};
use crate::core::rules::{Hole, Move, Position, Route};
use crate::platform::Sound;

pub struct PickerOptions<'a> {
    pub position: &'a Position,
    /// Whether the person may move now.
    pub enabled: bool,
    pub style: Style,
}

#[derive(Default)]
pub struct Picker {
    pub widget: BoardWidget,
    /// The lifted peg, with the position that it was lifted in, so that no mark outlives its position.
    lifted: Option<(Position, Hole)>,
    /// The destination that waits for a second tap, when moves are confirmed.
    unconfirmed: Option<Hole>,
    /// The person has just carried the peg to its place, so it need not travel there again.
    dropped: bool,
}

impl Picker {
    pub fn lifted(&self, position: &Position) -> Option<Hole> {
        self.lifted.filter(|(lifted_in, _)| lifted_in == position).map(|(_, hole)| hole)
    }

    pub fn awaits_confirmation(&self) -> bool {
        self.unconfirmed.is_some()
    }

    /// Shows a move that has just been made.
    pub fn animate(&mut self, ctx: &egui::Context, route: &Route, mut style: Style) {
        if std::mem::take(&mut self.dropped) {
            style.still = true;
        }
        self.widget.fly(route, ctx.input(|input| input.time), style);
        ctx.request_repaint();
    }

    /// Shows the board with the marks of the lifted peg, and returns the move that the person makes.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, mut scene: Scene, options: PickerOptions<'_>) -> Option<Move> {
        let PickerOptions { position, enabled, style } = options;
        let lifted = self.lifted(position).filter(|_| enabled);
        if lifted.is_none() {
            self.put_down();
        }
        if enabled {
            scene.draggable = position.pegs(position.to_move());
            scene.lifted = lifted;
            scene.destinations = lifted.map(|from| position.destinations(from)).unwrap_or_default();
            scene.magnets = scene.draggable | scene.destinations;
        }
        // Past moves step back while the person looks for destinations.
        for trail in scene.trails.iter_mut().filter(|trail| lifted.is_some() && !trail.suggested) {
            trail.colour = trail.colour.gamma_multiply(0.35);
        }
        let previewed = self.widget.hovered.filter(|&to| scene.destinations.contains(to)).or(self.unconfirmed);
        if let Some(route) = lifted.zip(previewed).and_then(|(from, to)| position.route(Move { from, to }).ok()) {
            scene.trails.insert(0, Trail { colour: Color32::WHITE, ..Trail::suggested(&route, 0) });
        }
        let hovered = self.widget.hovered;
        let mut gesture = self.widget.show(ui, rect, &scene, style);
        // The holes that a drag crosses make no move, and must not hold up what comes after them.
        while let Some(Gesture::Over(_)) = gesture {
            gesture = self.widget.next_gesture();
        }
        let gesture = gesture.filter(|_| enabled);
        if gesture.is_some() || hovered != self.widget.hovered {
            ui.ctx().request_repaint();
        }
        self.respond(gesture?, position, style, ui.input(|input| input.time))
    }

    fn put_down(&mut self) {
        self.lifted = None;
        self.unconfirmed = None;
    }

    fn respond(&mut self, gesture: Gesture, position: &Position, style: Style, now: f64) -> Option<Move> {
        let lifted = self.lifted(position);
        let own = position.pegs(position.to_move());
        let to = match gesture {
            Gesture::Tap(hole) if Some(hole) == lifted => {
                self.lifted = None;
                return None;
            }
            Gesture::Tap(hole) | Gesture::Grab(hole) if own.contains(hole) => {
                self.lifted = Some((*position, hole));
                self.unconfirmed = None;
                self.widget.cues.push(Cue::Sound(Sound::Lift));
                return None;
            }
            Gesture::Tap(hole) => hole,
            Gesture::Drop { from, to: Some(to) } if Some(from) == lifted && to != from => to,
            // A finger that slides a little on its way up still meant the hole that it came down on.
            Gesture::Drop { from, to: Some(to) } if from == to && !own.contains(to) => to,
            _ => return None,
        };
        let Some(from) = lifted.filter(|&from| position.destinations(from).contains(to)) else {
            self.widget.refuse(to, now);
            return None;
        };
        let dropped = matches!(gesture, Gesture::Drop { from: grabbed, .. } if grabbed == from);
        if style.confirm_moves && !dropped && self.unconfirmed.replace(to) != Some(to) {
            return None;
        }
        self.put_down();
        self.dropped = dropped;
        Some(Move { from, to })
    }
}
