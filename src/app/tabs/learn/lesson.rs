//! The first-game lesson: what stands on the board at each stage, and the moves to make.

use crate::core::rules::{Board, Position, Rules, Seat, Setup};

pub struct Stage {
    /// The end of its messages' keys.
    pub name: &'static str,
    pegs: &'static str,
    pub moves: &'static [&'static str],
}

pub const STAGES: [Stage; 4] = [
    Stage { name: "step", pegs: "k10 n11 n12", moves: &["k10-j9"] },
    Stage { name: "hop", pegs: "k10 j9 n11", moves: &["k10-i8"] },
    Stage { name: "chain", pegs: "m11 l10 j9 h8", moves: &["m11-g7"] },
    Stage { name: "ladder", pegs: "o12 n11 l10 j8 h8 f7", moves: &["j8-j9", "o12-e6"] },
];

impl Stage {
    pub fn position(&self) -> Option<Position> {
        let mut setup = Setup::empty(Rules::default());
        self.pegs
            .split(' ')
            .filter_map(|name| Board::Standard.hole(name))
            .for_each(|hole| setup.set(hole, Some(Seat::BOTTOM)));
        Position::try_from(&setup).ok()
    }
}
