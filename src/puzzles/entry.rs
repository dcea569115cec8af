//! A puzzle as `assets/puzzles.ron` spells it.

use serde::{Deserialize, Serialize};

use super::{Kind, Puzzle};
use crate::core::coach::Theme;
use crate::core::rules::{Board, Move, Position};

/// Moves are their two ends, and a line is moves with spaces between.
#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    kind: Kind,
    theme: Theme,
    rating: u32,
    position: String,
    lines: Vec<String>,
    natural: String,
    gap: f32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    useful: String,
}

fn read_moves(board: Board, text: &str) -> Result<Vec<Move>, String> {
    let read = |ends: &str| {
        let (from, to) = ends.split_once('-')?;
        Some(Move { from: board.hole(from)?, to: board.hole(to)? })
    };
    text.split_whitespace().map(|ends| read(ends).ok_or_else(|| format!("{ends} is not a move"))).collect()
}

fn write_moves(board: Board, moves: &[Move]) -> String {
    let ends: Vec<_> = moves.iter().map(|each| format!("{}-{}", board.name(each.from), board.name(each.to))).collect();
    ends.join(" ")
}

impl TryFrom<Entry> for Puzzle {
    type Error = String;

    fn try_from(entry: Entry) -> Result<Self, String> {
        let position = entry.position.parse::<Position>().map_err(|error| error.to_string())?;
        let board = position.rules().board;
        let lines = entry.lines.iter().map(|line| read_moves(board, line)).collect::<Result<Vec<_>, _>>()?;
        if lines.is_empty() || lines.iter().any(Vec::is_empty) {
            return Err(format!("{position} lacks an answer"));
        }
        Ok(Self {
            kind: entry.kind,
            theme: entry.theme,
            rating: entry.rating,
            position,
            lines,
            natural: read_moves(board, &entry.natural)?,
            gap: entry.gap,
            useful: read_moves(board, &entry.useful)?,
        })
    }
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        let board = puzzle.position.rules().board;
        Self {
            kind: puzzle.kind,
            theme: puzzle.theme,
            rating: puzzle.rating,
            position: puzzle.key(),
            lines: puzzle.lines.iter().map(|line| write_moves(board, line)).collect(),
            natural: write_moves(board, &puzzle.natural),
            gap: puzzle.gap,
            useful: write_moves(board, &puzzle.useful),
        }
    }
}
