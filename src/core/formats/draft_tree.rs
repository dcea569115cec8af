//! Growing the tree from a draft's side lines and notes.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::draft::{Checked, Draft, Written};
use super::lines::{Line, Lines};
use super::notation::{read_drawing, read_glyph, write_drawings};
use super::ron_edits::restore_addition;
use super::text::excerpt;
use crate::core::record::{Cause, Drawing, Glyph, NodeId, ReadError, Tree};
use crate::core::rules::{IllegalMove, Route};

#[derive(Default)]
pub(super) struct DraftLine {
    pub parent: usize,
    pub ply: usize,
    pub promoted: bool,
    pub deleted: bool,
    pub moves: Vec<Written>,
    /// The edit that added each move, where that is known.
    pub added: Vec<u32>,
}

/// Something noted on the position after `ply` moves of a line.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Comment {
    #[serde(default)]
    pub line: usize,
    pub ply: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawings: Vec<String>,
}

/// All the comments on one position, since a node has only one of each thing.
#[derive(Default)]
struct Gathered {
    text: String,
    glyph: Option<Glyph>,
    drawings: Vec<Drawing>,
}

fn read_move(tree: &Tree, id: NodeId, written: &Written) -> Result<Route, ReadError> {
    let number = tree.ply(id) + 1;
    let cause = match tree.position(id).read_route(&written.text) {
        Ok(route) if !tree.is_over(id) => return Ok(route),
        Ok(_) => Cause::PastStall { number },
        Err(_) if tree.is_over(id) => {
            Cause::Move { number, text: excerpt(&written.text), reason: IllegalMove::GameOver }
        }
        Err(reason) => Cause::Move { number, text: excerpt(&written.text), reason },
    };
    Err(ReadError { line: written.line, cause, salvaged: None })
}

impl Draft {
    /// Adds all of the side lines, notes and edits that fit the game.
    pub fn add_tree(&self, checked: &mut Checked) {
        checked.record.catch_up();
        let mut lines = Lines::of_game(&checked.record.tree);
        for side in &self.side_lines {
            let nodes = lines.node(side.parent, side.ply).map_or_else(Vec::new, |fork| add_line(checked, fork, side));
            if nodes.is_empty() {
                checked.note(self.mismatch("side_lines"));
            }
            lines.0.push(Line { parent: side.parent, ply: side.ply, promoted: side.promoted, nodes });
        }
        self.add_comments(checked, &lines);
        for edits in &self.edits {
            match lines.node(edits.line, edits.ply) {
                Some(id) => edits.restore(&mut checked.record.tree, id),
                None => checked.note(self.mismatch("edits")),
            }
        }
        let tree = &mut checked.record.tree;
        for (side, line) in self.side_lines.iter().zip(&lines.0[1..]) {
            line.nodes.iter().zip(&side.added).for_each(|(&id, &edit)| restore_addition(tree, id, edit));
        }
        for (_, _, id) in lines.places() {
            let is_deleted = !tree.contains(id);
            tree.node_mut(id).deleted.change(is_deleted, None);
            tree.keep_order(id, None);
        }
        checked.record.opens_at = self.opens_at.and_then(|(line, ply)| lines.node(line, ply));
        if self.opens_at.is_some() && checked.record.opens_at.is_none() {
            checked.note(Cause::Link.into());
        }
    }

    fn add_comments(&self, checked: &mut Checked, lines: &Lines) {
        let board = checked.record.game.start().rules().board;
        let mut gathered: HashMap<NodeId, Gathered> = HashMap::new();
        for comment in &self.comments {
            let Some(id) = lines.node(comment.line, comment.ply).filter(|&id| checked.record.tree.contains(id)) else {
                checked.note(self.mismatch("comments"));
                continue;
            };
            let notes = gathered.entry(id).or_default();
            if let Some(text) = &comment.text {
                notes.text.extend((!notes.text.is_empty()).then_some('\n'));
                notes.text.push_str(text);
            }
            if let Some(symbol) = &comment.mark {
                match read_glyph(symbol).filter(|_| id != NodeId::ROOT) {
                    Some(glyph) => notes.glyph = Some(glyph),
                    None => checked.note(self.mismatch("marks")),
                }
            }
            for words in &comment.drawings {
                match read_drawing(words, board) {
                    Some(drawing) => notes.drawings.push(drawing),
                    None => checked.note(self.mismatch("drawings")),
                }
            }
        }
        for (id, Gathered { text, glyph, drawings }) in gathered {
            let notes = &mut checked.record.tree.node_mut(id).notes;
            notes.text.change(text, None);
            notes.glyph.change(glyph, None);
            notes.drawings.change(drawings, None);
        }
    }
}

/// Adds a line as far as it is legal, and gives the node after each move.
fn add_line(checked: &mut Checked, fork: NodeId, side: &DraftLine) -> Vec<NodeId> {
    let mut nodes = Vec::new();
    for written in &side.moves {
        let (tree, parent) = (&mut checked.record.tree, nodes.last().copied().unwrap_or(fork));
        let id = match read_move(tree, parent, written) {
            Ok(route) => tree.reach(parent, &route),
            Err(fault) => {
                checked.note(fault);
                break;
            }
        };
        if !side.deleted {
            let place = tree.children(parent).iter().position(|&child| side.promoted && tree.is_played(child));
            tree.show(id, place.unwrap_or(usize::MAX));
        }
        nodes.push(id);
    }
    nodes
}

impl Comment {
    /// One for each place that has notes.
    pub fn all(tree: &Tree, lines: &Lines) -> Vec<Self> {
        let board = tree.position(NodeId::ROOT).rules().board;
        let comment = |(line, ply, id)| {
            let notes = tree.notes(id);
            Self {
                line,
                ply,
                text: Some(notes.text().to_owned()).filter(|text| !text.is_empty()),
                mark: notes.glyph().map(|glyph| glyph.symbol().into()),
                drawings: write_drawings(notes.drawings(), board),
            }
        };
        lines.places().filter(|&(_, _, id)| !tree.notes(id).is_empty()).map(comment).collect()
    }
}
