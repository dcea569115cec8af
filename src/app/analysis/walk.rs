//! Stepping through one of the engine's lines. Nothing of it is saved.

use crate::app::widgets::board::{Scene, Trail};
use crate::core::record::Colour;
use crate::core::rules::{Game, Move, Position};

pub struct Walk {
    /// As it was at the first step. The engine may since have changed its mind.
    pub line: Vec<Move>,
    game: Game,
    /// How many of the moves have been made.
    pub step: usize,
}

impl Walk {
    pub fn new(start: Position, mut line: Vec<Move>) -> Self {
        let mut game = Game::new(start);
        let legal = line.iter().take_while(|&&next| game.play(next).is_ok()).count();
        line.truncate(legal);
        Self { line, game, step: 0 }
    }

    /// The board so far, with the last move faint and the next one bold.
    pub fn scene(&self, colours: [Colour; 6]) -> Scene {
        let mut scene = Scene::new(self.game.position_at(self.step).setup(), colours);
        let colour_of = |ply| colours[self.game.mover(ply).index()];
        if let Some(next) = self.game.routes().get(self.step) {
            scene.trails.push(Trail::threat(next, colour_of(self.step)).weighted(true));
        }
        if let Some(last) = self.step.checked_sub(1) {
            scene.trails.push(Trail::supposed(&self.game.routes()[last], colour_of(last)));
        }
        scene
    }
}
