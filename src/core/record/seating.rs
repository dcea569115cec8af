//! Which way each colour of a diagram is heading, going by where its pegs stand.

use super::{Colour, Diagram};
use crate::core::rules::{Board, HoleSet, Rules, Seat, SeatSet, Setup};

/// An army that is all on the board says much of its way, and a few pegs say little.
const WHOLE_ARMY_WEIGHT: i32 = 100;
/// What it costs to take a colour from a seat that it has.
const RESEATING: i32 = 300;

impl Diagram {
    /// Up to six colours' pegs, at the usual seats for their number, each heading the way that fits it best.
    pub fn of_armies(board: Board, armies: &[(Colour, HoleSet)]) -> Self {
        // One peg too many is a mistake, and no sign of wide camps.
        let is_large = |(_, pegs): &(Colour, HoleSet)| pegs.len() > board.point(Seat::BOTTOM).len() + 2;
        let wide = armies.len() <= 3 && armies.iter().any(is_large);
        let mut diagram = Self::from(Setup::empty(Rules { board, wide, ..Rules::default() }));
        for (seat, &(colour, pegs)) in Seat::ALL.into_iter().zip(armies) {
            diagram.set_colour(seat, colour);
            pegs.iter().for_each(|hole| diagram.setup.set(hole, Some(seat)));
        }
        let mut diagram = diagram.best_seating(0);
        diagram.setup.to_move = diagram.setup.seats().first().unwrap_or(Seat::BOTTOM);
        diagram
    }

    /// The same pegs at the usual seats for their number. One of two colours keeps its seat unless another fits
    /// clearly better. With more, the seats that they have say nothing.
    #[must_use]
    pub fn seated_by_pegs(&self) -> Self {
        self.best_seating(if self.setup.seats().len() <= 2 { RESEATING } else { 1 })
    }

    /// The same pegs, with every colour heading the other way.
    #[must_use]
    pub fn turned_round(&self) -> Self {
        self.reseated(Seat::opposite)
    }

    /// Whether every peg is in its camp. Any other position could as well be one of a game that runs the other way.
    pub fn is_at_start(&self) -> bool {
        let setup = &self.setup;
        setup.seats().iter().all(|seat| (setup.pegs(seat) - setup.rules.camp(seat)).is_empty())
    }

    /// Whether a seat has all the pegs of a set, or all but one.
    pub fn has_whole_army(&self, seat: Seat) -> bool {
        self.setup.pegs(seat).len() + 1 >= self.setup.rules.board.point(seat).len()
    }

    fn best_seating(&self, reseating: i32) -> Self {
        let present: Vec<_> = self.setup.seats().iter().collect();
        let Some(usual) = SeatSet::for_players(present.len()) else { return self.clone() };
        // Pegs keep near the line between their points. Of its two ways, the one with more of the game to come is taken.
        let cost = |old: Seat, new: Seat| {
            let misfit: i32 =
                self.setup.pegs(old).iter().map(|peg| 2 * peg.off_centre(new) - peg.rows_towards(new)).sum();
            misfit * if self.has_whole_army(old) { WHOLE_ARMY_WEIGHT } else { 1 } + reseating * i32::from(old != new)
        };
        let tables = (0..Seat::ALL.len()).map(|turn| usual.iter().map(|seat| seat.rotated(turn)).collect());
        let Some((_, seats)) = tables.map(|free| cheapest(&present, free, &cost)).min() else { return self.clone() };
        self.reseated(|old| present.iter().position(|&seat| seat == old).map_or(old, |index| seats[index]))
    }

    fn reseated(&self, new_seat: impl Fn(Seat) -> Seat) -> Self {
        let mut diagram = self.clone();
        for old in self.setup.seats().iter().filter(|&old| new_seat(old) != old) {
            self.setup.pegs(old).iter().for_each(|hole| diagram.setup.set(hole, Some(new_seat(old))));
        }
        for old in self.setup.seats().iter() {
            diagram.set_colour(new_seat(old), self.colour(old));
        }
        diagram.setup.to_move = new_seat(self.setup.to_move);
        diagram.setup.placed = self.setup.placed.iter().copied().map(&new_seat).collect();
        diagram
    }
}

/// The cheapest way to give each player one of the free seats, and its cost.
fn cheapest(players: &[Seat], free: SeatSet, cost: &impl Fn(Seat, Seat) -> i32) -> (i32, Vec<Seat>) {
    let Some((&last, others)) = players.split_last() else { return (0, Vec::new()) };
    let with_last_at = |seat: Seat| {
        let (total, mut seats) = cheapest(others, free - seat.into(), cost);
        seats.push(seat);
        (total + cost(last, seat), seats)
    };
    free.iter().map(with_last_at).min().unwrap_or_default()
}
