//! Going through every side line in the time that it takes to play each move once.

use super::Record;
use crate::core::rules::Game;

impl Record {
    /// Calls `play` with each side line's index and the game as it stands where that line begins. `play` plays the
    /// line's moves. A line that begins past the end of its parent is not visited.
    pub(crate) fn visit_side_lines(&self, mut play: impl FnMut(usize, &mut Game)) {
        if self.side_lines.is_empty() {
            return;
        }
        let mut branches = vec![Vec::new(); self.side_lines.len() + 1];
        for (index, side) in self.side_lines.iter().enumerate() {
            if side.parent <= index {
                branches[self.origin(side.parent, side.ply)].push(index);
            }
        }
        for indices in &mut branches {
            indices.sort_by_key(|&index| self.side_lines[index].ply);
        }
        // The latest branch goes first, so that the moves which it takes back are never needed again.
        let mut game = self.game.clone();
        let mut waiting = branches[0].clone();
        while let Some(index) = waiting.pop() {
            let ply = self.side_lines[index].ply;
            if ply <= game.routes().len() {
                game.truncate(ply);
                play(index, &mut game);
                waiting.extend(&branches[index + 1]);
            }
        }
    }
}
