//! A line of play with its positions, so that two lines can be compared turn by turn.

use super::geometry::{gain, longest_move};
use crate::core::rules::{Move, Position, Route, Seat};

pub(super) struct Branch {
    /// Legal, and at least one.
    pub moves: Vec<Move>,
    pub routes: Vec<Route>,
    /// The position before each move, and the one after the last.
    pub positions: Vec<Position>,
}

impl Branch {
    /// The legal start of `line`, unless that is empty.
    pub fn new(position: &Position, line: &[Move]) -> Option<Self> {
        let routes = position.routes(line);
        let moves: Vec<Move> = routes.iter().map(Route::ends).collect();
        let mut positions = vec![*position];
        for (index, &played) in moves.iter().enumerate() {
            positions.push(positions[index].play_unchecked(played));
        }
        (!moves.is_empty()).then_some(Self { moves, routes, positions })
    }

    pub fn first(&self) -> Move {
        self.moves[0]
    }

    /// The position after the first move.
    pub fn after(&self) -> &Position {
        &self.positions[1]
    }

    /// The indices of the positions where `seat` is to move. The last may have no move.
    pub fn turns(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let has_turn = move |position: &Position| position.to_move() == seat && !position.is_over();
        (0..self.positions.len()).filter(move |&index| has_turn(&self.positions[index]))
    }

    /// The indices of `seat`'s moves.
    pub fn moves_by(&self, seat: Seat) -> impl Iterator<Item = usize> {
        self.turns(seat).filter(|&index| index < self.moves.len())
    }

    /// The rows that `seat` gains before the move at `index`.
    pub fn gain_before(&self, seat: Seat, index: usize) -> i32 {
        self.moves_by(seat).take_while(|&own| own < index).map(|own| gain(seat, self.moves[own])).sum()
    }

    /// The line with `last` in place of everything from `index` on.
    pub fn ending_with(&self, index: usize, last: Move) -> Vec<Move> {
        let mut line = self.moves[..index].to_vec();
        line.push(last);
        line
    }

    /// The most rows that can be gained at `index`, and the line that ends by gaining them.
    pub fn longest_at(&self, index: usize) -> Option<(i32, Vec<Move>)> {
        let position = &self.positions[index];
        let longest = longest_move(position)?;
        Some((gain(position.to_move(), longest), self.ending_with(index, longest)))
    }
}
