//! The puzzles found so far, and which sorts are still wanted, so that the common sorts do not crowd out the rest.

use std::collections::BTreeMap;

use pegstar::core::coach::Theme;
use pegstar::core::rules::{Position, Rules, Seat};
use pegstar::puzzles::Puzzle;

/// Of one theme, in each third of the way: with two players by the standard rules, and at any other table.
const ROOM_IN_DUELS: [usize; 3] = [18, 22, 18];
const ROOM_ELSEWHERE: [usize; 3] = [4, 4, 3];
/// At each of the other tables, in all.
const ROOM_AT_A_TABLE: usize = 28;
const ROOM_FOR_FINISHES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Move { table: Table, theme: Theme, phase: usize },
    Home { length: usize, fools_normal: bool },
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    players: usize,
    standard: bool,
}

const DUEL: Table = Table { players: 2, standard: true };

impl Table {
    fn of(position: &Position) -> Self {
        Self { players: position.seats().len(), standard: position.rules() == Rules::default() }
    }
}

impl Sort {
    pub fn of_move(position: &Position, theme: Theme) -> Self {
        let side = position.to_move().into();
        let whole = Position::start(6, position.rules()).map_or(1, |start| start.distance(side));
        let phase = 3 * whole.saturating_sub(position.distance(side)) / (whole + 1);
        Self::Move { table: Table::of(position), theme, phase: phase as usize }
    }

    fn room(self) -> usize {
        match self {
            Self::Move { table: DUEL, phase, .. } => ROOM_IN_DUELS[phase],
            Self::Move { phase, .. } => ROOM_ELSEWHERE[phase],
            Self::Home { .. } => ROOM_FOR_FINISHES,
        }
    }
}

#[derive(Default)]
pub struct Shelf {
    pub puzzles: Vec<Puzzle>,
    counts: BTreeMap<Sort, usize>,
}

impl Shelf {
    pub fn is_full_for(&self, start: &Position) -> bool {
        let table = Table::of(start);
        let found = self.puzzles.iter().filter(|puzzle| Table::of(&puzzle.position) == table);
        table != DUEL && found.count() >= ROOM_AT_A_TABLE
    }

    pub fn has_room(&self, sort: Sort) -> bool {
        self.counts.get(&sort).is_none_or(|&count| count < sort.room())
    }

    /// Whether no puzzle's solver has their pegs so, even with the board turned or mirrored.
    pub fn is_new(&self, position: &Position) -> bool {
        let view = |position: &Position| position.setup().rotated(6 - position.to_move().index());
        let alike = [view(position).pegs(Seat::BOTTOM), view(position).mirrored().pegs(Seat::BOTTOM)];
        self.puzzles.iter().all(|other| !alike.contains(&view(&other.position).pegs(Seat::BOTTOM)))
    }

    pub fn add(&mut self, sort: Sort, puzzle: Puzzle) {
        *self.counts.entry(sort).or_default() += 1;
        self.puzzles.push(puzzle);
    }
}
