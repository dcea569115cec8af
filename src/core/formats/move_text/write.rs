//! Writing move text.

use super::{comments, tags};
use crate::core::formats::lines::{Line, Lines};
use crate::core::formats::notation::write_drawings;
use crate::core::record::{Glyph, NodeId, Record, Tree};

impl Record {
    /// The record as move text: the game as played, a round to a line, with its side lines in brackets. It leaves out
    /// the review.
    pub fn to_move_text(&self) -> String {
        let mut text = String::new();
        if !self.title.is_empty() {
            text += &format!("# {}\n", comments::escaped(&self.title, false));
        }
        text += &format!("position {}", self.game.start());
        for tag in tags::write(self) {
            text += &format!("\n{} {tag}", tags::PREFIX);
        }
        let tree = self.current_tree();
        let mut writer = Writer { tree: &tree, text, ends_line: true, is_interrupted: true };
        writer.write_lines(&Lines::of(&tree).0);
        writer.text + "\n"
    }
}

struct Writer<'a> {
    tree: &'a Tree,
    text: String,
    /// Whether what comes next must begin a line of text.
    ends_line: bool,
    /// Whether something stands between the last move and the next, which then needs its number.
    is_interrupted: bool,
}

/// A line of play that has been begun.
struct Open {
    number: usize,
    moves_written: usize,
}

impl Writer<'_> {
    fn write_lines(&mut self, lines: &[Line]) {
        self.write_notes(NodeId::ROOT, false);
        let mut unopened = lines.iter().enumerate().skip(1).peekable();
        let mut open = vec![Open { number: 0, moves_written: 0 }];
        let mut is_past_the_game = false;
        while let Some(Open { number, moves_written }) = open.last_mut() {
            let line = &lines[*number];
            let stands_for_a_written_move =
                |(_, side): &(usize, &Line)| side.parent == *number && side.ply < line.ply + *moves_written;
            if let Some((number, _)) = unopened.next_if(stands_for_a_written_move) {
                open.push(self.open(number));
            } else if let Some(&id) = line.nodes.get(*moves_written) {
                self.write_move(id, *number > 0, line.promoted && *moves_written == 0);
                *moves_written += 1;
            } else if *number > 0 {
                open.pop();
                self.text.push(')');
                self.is_interrupted = true;
                self.ends_line = open.len() == 1;
            } else if let Some((number, _)) = unopened.next() {
                if !std::mem::replace(&mut is_past_the_game, true) {
                    self.write_whole_line(&format!("{} {}", tags::PREFIX, tags::LINES_FROM_HERE));
                }
                open.push(self.open(number));
            } else {
                break;
            }
        }
    }

    fn write_word(&mut self, word: &str) {
        if std::mem::take(&mut self.ends_line) {
            self.text.push('\n');
        } else if !self.text.ends_with('(') {
            self.text.push(' ');
        }
        self.text += word;
    }

    fn write_whole_line(&mut self, line: &str) {
        self.ends_line = true;
        self.write_word(line.trim_end());
        self.ends_line = true;
    }

    fn open(&mut self, number: usize) -> Open {
        self.write_word("(");
        self.is_interrupted = true;
        Open { number, moves_written: 0 }
    }

    fn write_move(&mut self, id: NodeId, in_side_line: bool, is_promoted: bool) {
        let tree = self.tree;
        let (Some(parent), Some(route)) = (tree.parent(id), tree.route(id)) else { return };
        let before = tree.position(parent);
        if tree.parent(parent).is_none_or(|earlier| tree.position(earlier).round() != before.round()) {
            self.ends_line |= !in_side_line;
            self.write_word(&format!("{}.", before.round()));
        } else if self.is_interrupted {
            self.write_word(&format!("{}...", before.round()));
        }
        self.is_interrupted = false;
        self.write_word(&route.text(before.rules().board));
        self.text += tree.notes(id).glyph().map_or("", Glyph::symbol);
        if is_promoted {
            self.write_word(&comments::promoted());
        }
        self.write_notes(id, in_side_line);
    }

    fn write_notes(&mut self, id: NodeId, in_side_line: bool) {
        let notes = self.tree.notes(id);
        if !notes.drawings().is_empty() {
            let board = self.tree.position(id).rules().board;
            self.write_word(&comments::drawings(&write_drawings(notes.drawings(), board)));
        }
        if notes.text().is_empty() {
            return;
        }
        let lines = comments::escaped_lines(notes.text(), in_side_line);
        if in_side_line {
            self.write_word(&format!("{{{}}}", lines.join("\n")));
        } else {
            lines.iter().for_each(|line| self.write_whole_line(&format!("# {line}")));
        }
        self.is_interrupted = true;
    }
}
