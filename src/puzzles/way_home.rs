//! All the shortest ways home of a player who is alone on the board, so that a try is judged at once and exactly.

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::core::rules::{HoleSet, Move, Position};

/// Each of these needs a move of its own.
fn pegs_outside(position: &Position) -> usize {
    let seat = position.to_move();
    (position.pegs(seat) - position.home(seat)).len()
}

/// A way home of at most `left` moves that uses only `useful` ones.
pub(super) fn way_by(position: &Position, left: usize, useful: &[Move]) -> Option<Vec<Move>> {
    match pegs_outside(position) {
        0 => return Some(Vec::new()),
        outside if outside > left => return None,
        _ => {}
    }
    useful.iter().filter(|&&first| position.allows(first)).find_map(|&first| {
        let mut way = way_by(&position.play_unchecked(first), left - 1, useful)?;
        way.insert(0, first);
        Some(way)
    })
}

/// Every move that is part of some way home of at most `length` moves. It tries everything, so the time grows
/// steeply with the moves that bring no peg home.
pub fn moves_of_every_way(position: &Position, length: usize) -> Vec<Move> {
    let mut search = Search::default();
    search.gets_home(position, length);
    search.useful.into_iter().collect()
}

#[derive(Default)]
struct Search {
    known: HashMap<(HoleSet, usize), bool>,
    useful: BTreeSet<Move>,
}

impl Search {
    fn gets_home(&mut self, position: &Position, left: usize) -> bool {
        match pegs_outside(position) {
            0 => return true,
            outside if outside > left => return false,
            _ => {}
        }
        let key = (position.occupied(), left);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut gets_home = false;
        for first in position.moves() {
            if self.gets_home(&position.play_unchecked(first), left - 1) {
                self.useful.insert(first);
                gets_home = true;
            }
        }
        self.known.insert(key, gets_home);
        gets_home
    }
}
