//! Turns gestures on the board into legal moves, the same way in every tab.

use egui::{Color32, Rect, Ui};

use super::{BoardWidget, Cue, Gesture, Scene, Style, Trail};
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
        style.still |= std::mem::take(&mut self.dropped);
        self.widget.fly(route, ctx.input(|input| input.time), style);
        ctx.request_repaint();
    }

    /// Shows the board with the marks of the lifted peg, and returns the move that the person makes.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, mut scene: Scene, options: PickerOptions<'_>) -> Option<Move> {
        let PickerOptions { position, enabled, style } = options;
        let lifted = self.lifted(position).filter(|_| enabled);
        if lifted.is_none() {
            (self.lifted, self.unconfirmed) = (None, None);
        }
        if enabled {
            scene.draggable = position.pegs(position.to_move());
            (scene.lifted, scene.destinations) =
                (lifted, lifted.map(|from| position.destinations(from)).unwrap_or_default());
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
        let gesture = self.widget.show(ui, rect, &scene, style).filter(|_| enabled);
        if gesture.is_some() || hovered != self.widget.hovered {
            ui.ctx().request_repaint();
        }
        self.respond(gesture?, position, style, ui.input(|input| input.time))
    }

    fn respond(&mut self, gesture: Gesture, position: &Position, style: Style, now: f64) -> Option<Move> {
        let (lifted, own) = (self.lifted(position), position.pegs(position.to_move()));
        let (to, dropped) = match gesture {
            Gesture::Tap(hole) if Some(hole) == lifted => {
                self.lifted = None;
                return None;
            }
            Gesture::Tap(hole) | Gesture::Grab(hole) if own.contains(hole) => {
                (self.lifted, self.unconfirmed) = (Some((*position, hole)), None);
                self.widget.cues.push(Cue::Sound(Sound::Lift));
                return None;
            }
            Gesture::Tap(hole) => (hole, false),
            Gesture::Drop { from, to: Some(to) } if Some(from) == lifted && to != from => (to, true),
            // A finger that slides a little on its way up still meant the hole that it came down on.
            Gesture::Drop { from, to: Some(to) } if from == to && !own.contains(to) => (to, false),
            _ => return None,
        };
        let Some(from) = lifted.filter(|&from| position.destinations(from).contains(to)) else {
            self.widget.refuse(to, now);
            return None;
        };
        if style.confirm_moves && !dropped && self.unconfirmed.replace(to) != Some(to) {
            return None;
        }
        (self.lifted, self.unconfirmed, self.dropped) = (None, None, dropped);
        Some(Move { from, to })
    }
}
