//! A network's inputs: the board turned so that the viewer starts at the bottom, in three planes.

use std::sync::LazyLock;

use crate::core::rules::{Board, Hole, Seat};

/// The holes of one plane.
pub const CELLS: usize = 121;
/// The viewer's pegs, the opposite seat's, and everybody else's.
pub const INPUTS: usize = 3 * CELLS;

static CELL_SEEN_BY: LazyLock<[[u8; 256]; 6]> = LazyLock::new(|| {
    let mut cells = [[0; 256]; 6];
    for (cell, hole) in Board::Standard.holes().in_reading_order().into_iter().enumerate() {
        for seat in Seat::ALL {
            cells[seat.index()][hole.rotated(seat.index()).index()] = cell as u8;
        }
    }
    cells
});

/// A hole's number within a plane, as `viewer` sees the board.
#[inline(always)]
pub fn cell(viewer: Seat, hole: Hole) -> usize {
    CELL_SEEN_BY[viewer.index()][hole.index()].into()
}

/// The input that stands for `owner`'s peg in `hole`.
#[inline(always)]
pub fn input(viewer: Seat, owner: Seat, hole: Hole) -> usize {
    let plane = match viewer.index().abs_diff(owner.index()) {
        0 => 0,
        3 => 1,
        _ => 2,
    };
    plane * CELLS + cell(viewer, hole)
}
