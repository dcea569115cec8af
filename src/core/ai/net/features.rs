//! A network's inputs: the board turned so that the viewer starts at the bottom, in three planes.

use crate::core::rules::{Hole, Seat};

/// The holes of one plane.
pub const CELLS: usize = 121;
/// The viewer's pegs, the opposite seat's, and everybody else's.
pub const INPUTS: usize = 3 * CELLS;

/// By viewer, then by hole.
static CELL_SEEN_BY: [[u8; 256]; 6] = {
    let mut cells = [[0; 256]; 6];
    let mut cell = 0;
    let mut place = 0;
    // The grid that holds the star, in reading order.
    while place < 17 * 17 {
        let mut q = place % 17 - 8;
        let mut r = place / 17 - 8;
        place += 1;
        let mut viewer = 0;
        while viewer < 6 {
            let Some(hole) = Hole::at(q, r) else { break };
            cells[viewer][hole.index()] = cell;
            // A sixth of a turn clockwise.
            let turned_q = -r;
            r += q;
            q = turned_q;
            viewer += 1;
        }
        if viewer > 0 {
            cell += 1;
        }
    }
    cells
};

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
