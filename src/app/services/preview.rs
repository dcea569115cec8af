//! A line that plays itself out on the board, and is then forgotten.

use super::Device;
use crate::app::widgets::board::Picker;
use crate::core::rules::{Game, Move, Position, Route};

/// Enough for two players' race home. Nobody follows more.
const MOST_MOVES: usize = 20;
/// The rest after each move has landed, and after the last one.
const REST_SECONDS: f64 = 0.6;
const LAST_REST_SECONDS: f64 = 1.8;

pub struct Preview {
    /// The moves shown so far.
    pub game: Game,
    routes: Vec<Route>,
    resting_since: f64,
}

impl Preview {
    pub fn new(start: Position, line: &[Move], device: &Device) -> Self {
        let mut routes = start.routes(line);
        routes.truncate(MOST_MOVES);
        device.ctx.request_repaint();
        Self { game: Game::new(start), routes, resting_since: device.time() }
    }

    pub fn length(&self) -> usize {
        self.routes.len()
    }

    pub fn is_played_out(&self) -> bool {
        self.game.routes().len() >= self.routes.len()
    }

    /// Plays the next move when it is due, and says whether the preview is over.
    pub fn tick(&mut self, picker: &mut Picker, device: &Device) -> bool {
        let now = device.time();
        if picker.widget.is_flying() {
            self.resting_since = now;
        }
        let next = self.routes.get(self.game.routes().len());
        let wait = self.resting_since + if next.is_some() { REST_SECONDS } else { LAST_REST_SECONDS } - now;
        if wait > 0.0 {
            device.ctx.request_repaint_after_secs(wait as f32);
            return false;
        }
        device.ctx.request_repaint();
        let Some(route) = next else { return true };
        self.resting_since = now;
        picker.animate(&device.ctx, route, device.board_style());
        self.game.play_route(route).is_err()
    }
}
