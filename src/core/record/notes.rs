//! What a person has noted on a position.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::edited::{Edited, join_texts};
use crate::core::rules::Hole;

/// A person's own verdict on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Glyph {
    Brilliant,
    Good,
    Interesting,
    Dubious,
    Mistake,
    Blunder,
}

impl Glyph {
    /// From the best to the worst.
    pub const ALL: [Self; 6] =
        [Self::Brilliant, Self::Good, Self::Interesting, Self::Dubious, Self::Mistake, Self::Blunder];

    /// As it is written after a move.
    pub fn symbol(self) -> &'static str {
        ["!!", "!", "!?", "?!", "?", "??"][self as usize]
    }
}

/// The colour of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Ink {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Ink {
    /// The usual one comes first.
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];
}

/// An arrow on the board, or a ring if both ends are one hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Drawing {
    pub from: Hole,
    pub to: Hole,
    pub ink: Ink,
}

/// The words, mark and drawings on one node. They are equal if they look the same.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub(crate) text: Edited<String>,
    pub(crate) glyph: Edited<Option<Glyph>>,
    pub(crate) drawings: Edited<Vec<Drawing>>,
}

impl Notes {
    /// Plain text; may be empty.
    pub fn text(&self) -> &str {
        self.text.value()
    }

    /// The mark on the move that led here.
    pub fn glyph(&self) -> Option<Glyph> {
        *self.glyph.value()
    }

    /// In the order in which they were drawn.
    pub fn drawings(&self) -> &[Drawing] {
        self.drawings.value()
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A move has room for one mark, so of two that were given apart the later is shown.
    pub(super) fn merge(&mut self, other: &Self) {
        self.text.merge(&other.text, |texts| join_texts(texts, "\n"));
        self.glyph.merge(&other.glyph, |glyphs| glyphs.iter().rev().find_map(|glyph| **glyph));
        self.drawings.merge(&other.drawings, |lists| {
            let mut seen = HashSet::new();
            lists.iter().copied().flatten().copied().filter(|&drawing| seen.insert(drawing)).collect()
        });
    }
}

impl PartialEq for Notes {
    fn eq(&self, other: &Self) -> bool {
        (self.text(), self.glyph(), self.drawings()) == (other.text(), other.glyph(), other.drawings())
    }
}
