//! Marks and drawings in words.

use super::text::{first_word, is_dash};
use crate::core::record::{Drawing, Glyph, Ink};
use crate::core::rules::Board;

pub(super) fn read_glyph(symbol: &str) -> Option<Glyph> {
    Glyph::ALL.into_iter().find(|glyph| glyph.symbol() == symbol)
}

fn ink_name(ink: Ink) -> String {
    format!("{ink:?}").to_lowercase()
}

/// Each such as `green o11-m11`, or `red i9` for a ring.
pub(super) fn write_drawings(drawings: &[Drawing], board: Board) -> Vec<String> {
    let write = |&Drawing { from, to, ink }: &Drawing| {
        let head = if from == to { String::new() } else { format!("-{}", board.name(to)) };
        format!("{} {}{head}", ink_name(ink), board.name(from))
    };
    drawings.iter().map(write).collect()
}

pub(super) fn read_drawing(text: &str, board: Board) -> Option<Drawing> {
    let (name, holes) = first_word(text);
    let ink = Ink::ALL.into_iter().find(|&ink| ink_name(ink).eq_ignore_ascii_case(name))?;
    let (from, to) = holes.split_once(is_dash).unwrap_or((holes, holes));
    Some(Drawing { from: board.hole(from.trim())?, to: board.hole(to.trim())?, ink })
}
