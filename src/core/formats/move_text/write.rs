//! Writing move text.

use std::collections::HashMap;

use super::tags;
use crate::core::formats::text::one_line;
use crate::core::record::Record;

impl Record {
    /// The record as move text, a round to a line. It leaves out the side lines and the review.
    pub fn to_move_text(&self) -> String {
        let game = &self.game;
        let mut text = String::new();
        if !self.title.is_empty() {
            text += &format!("# {}\n", one_line(&self.title));
        }
        text += &format!("position {}", game.start());
        for tag in tags::write(self) {
            text += &format!("\n{} {tag}", tags::PREFIX);
        }
        let mut remarks: HashMap<usize, Vec<&str>> = HashMap::new();
        for comment in self.comments.iter().filter(|comment| comment.line == 0) {
            remarks.entry(comment.ply).or_default().extend(comment.text.lines());
        }
        let mut numbered_round = None;
        for ply in 0..=game.routes().len() {
            for remark in remarks.remove(&ply).unwrap_or_default() {
                text += &format!("\n# {}", one_line(remark));
                numbered_round = None;
            }
            let Some(route) = game.routes().get(ply) else { break };
            let round = game.position_at(ply).round();
            if numbered_round != Some(round) {
                numbered_round = Some(round);
                text += &format!("\n{round}.");
            }
            text += &format!(" {}", route.text(game.start().rules().board));
        }
        text + "\n"
    }
}
