use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum PuzzleKind {
    /// Get every peg home in as few moves as the solution has.
    Home,
    /// Find the one clearly best move.
    Move,
}

/// One entry of `assets/puzzles.ron`, which `examples/content` writes.
#[derive(Debug, Deserialize)]
pub struct Puzzle {
    pub kind: PuzzleKind,
    /// From 1 to 3.
    pub grade: u8,
    pub position: String,
    pub solution: Vec<String>,
}

pub fn all_puzzles() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../../assets/puzzles.ron")).expect("the puzzles are valid RON")
    });
    &ALL
}
