//! A line that plays itself out on the board and stays there, with its first and latest moves drawn.

use crate::app::services::{Device, Preview};
use crate::app::widgets::board::{Picker, Trail};
use crate::core::coach::Reason;
use crate::core::record::Colour;
use crate::core::rules::{Game, Move, Position};

pub struct Showing(Preview);

impl Showing {
    /// The first `made` moves of the line are on the board already.
    pub fn new(start: Position, line: &[Move], made: usize, device: &Device) -> Self {
        let mut preview = Preview::new(start, line, device);
        let _ = line.iter().take(made).try_for_each(|&each| preview.game.play(each));
        Self(preview)
    }

    pub fn game(&self) -> &Game {
        &self.0.game
    }

    pub fn tick(&mut self, picker: &mut Picker, device: &Device) {
        if !self.0.is_played_out() {
            self.0.tick(picker, device);
        }
    }

    pub fn trails(&self, colours: [Colour; 6]) -> Vec<Trail> {
        let game = self.game();
        let latest = game.routes().len().saturating_sub(1);
        let plies = (0..game.routes().len()).rev().filter(|&ply| ply == latest || ply == 0);
        plies.map(|ply| Trail::played(&game.routes()[ply], colours[game.mover(ply).index()])).collect()
    }
}

/// As much of `line` as makes the point: the reason's own line if it has one that begins so, and else `plies` moves.
pub fn telling_line(line: &[Move], reason: Option<&Reason>, plies: usize) -> Vec<Move> {
    let mut own_lines = reason.into_iter().flat_map(|reason| [&reason.line, &reason.contrast]);
    match own_lines.find(|own| own.len() > 1 && own.first() == line.first()) {
        Some(own) => own.clone(),
        None => line.iter().copied().take(plies).collect(),
    }
}
