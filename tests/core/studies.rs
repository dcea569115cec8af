//! Ways to study a game in tests, by hand and at random.

use jiff::Timestamp;
use pegstar::core::record::{Drawing, Edit, Glyph, History, Ink, NodeId, Record};
use pegstar::core::rules::Move;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::support::{random_game, rng};

/// Pieces of text that a format could mistake for its own.
const AWKWARD: [&str; 28] = [
    "good",
    "é日本",
    "{",
    "}",
    "(",
    ")",
    "#",
    "#: result resigned 1",
    "//",
    "\n",
    "\n\n",
    " ",
    "\u{a0}",
    "\t",
    "\r",
    "\0",
    "\u{feff}",
    "\"",
    "\\",
    "&#125;",
    "&",
    "[%promoted]",
    "[%draw red i9]",
    "[Event \"x\"]",
    "1. o11-m11!",
    "Game 2",
    "position start",
    "https://example.org/#position=start:3",
];

pub fn at(second: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + second).unwrap()
}

/// The moves of a line from the start.
pub fn moves(record: &Record, line: &str) -> Vec<Move> {
    let game = crate::support::after(*record.game.start(), line);
    game.routes().iter().map(|route| route.ends()).collect()
}

pub fn find(record: &Record, line: &str) -> Option<NodeId> {
    record.tree().find(&moves(record, line))
}

/// A record in somebody's hands. Their clock moves on by a minute between edits.
pub struct Study {
    pub record: Record,
    pub history: History,
    pub second: i64,
}

impl Study {
    pub fn of(record: &Record) -> Self {
        Self { record: record.clone(), history: History::default(), second: 0 }
    }

    /// A random game after so many random edits.
    pub fn random(table: &str, edits: usize, seed: u64) -> Self {
        let mut rng = rng(seed);
        let mut study = Self::of(&Record::new(random_game(table, rng.random_range(0..14), seed)));
        (0..edits).for_each(|_| study.do_anything(&mut rng));
        study
    }

    fn now(&mut self) -> Timestamp {
        self.second += 60;
        at(self.second)
    }

    pub fn edit(&mut self, edit: Edit) -> NodeId {
        let now = self.now();
        self.history.apply(&mut self.record, edit, now).unwrap()
    }

    pub fn undo(&mut self) -> Option<NodeId> {
        let now = self.now();
        self.history.undo(&mut self.record, now)
    }

    pub fn redo(&mut self) -> Option<NodeId> {
        let now = self.now();
        self.history.redo(&mut self.record, now)
    }

    /// Adds a line from the start, if it is new, and gives its last node.
    pub fn line(&mut self, line: &str) -> NodeId {
        self.edit(Edit::Line { from: NodeId::ROOT, moves: moves(&self.record, line) })
    }

    pub fn write(&mut self, line: &str, text: &str) {
        let id = self.line(line);
        self.edit(Edit::Text(id, text.into()));
    }

    pub fn delete(&mut self, line: &str) {
        self.edit(Edit::Delete(find(&self.record, line).unwrap()));
    }

    pub fn promote(&mut self, line: &str) {
        self.edit(Edit::Promote(find(&self.record, line).unwrap()));
    }

    pub fn do_anything(&mut self, rng: &mut Xoshiro256PlusPlus) {
        match rng.random_range(0..10) {
            0 => _ = self.undo(),
            1 => _ = self.redo(),
            _ => _ = self.edit(random_edit(&self.record, rng)),
        }
    }
}

fn random_text(rng: &mut Xoshiro256PlusPlus) -> String {
    (0..rng.random_range(0..6)).map(|_| *AWKWARD.choose(rng).unwrap()).collect()
}

/// Any edit that the record would take.
pub fn random_edit(record: &Record, rng: &mut Xoshiro256PlusPlus) -> Edit {
    let tree = record.tree();
    let id = tree.nodes().choose(rng).unwrap();
    match rng.random_range(0..16) {
        0..2 if !record.is_played(id) => Edit::Delete(id),
        2..4 => Edit::Promote(id),
        4..7 => Edit::Text(id, random_text(rng)),
        7 => Edit::Glyph(id, Glyph::ALL.get(rng.random_range(0..8)).copied()),
        8 => {
            let holes: Vec<_> = record.game.start().rules().board.holes().iter().collect();
            let mut drawings = Vec::new();
            for _ in 0..rng.random_range(0..4) {
                let from = *holes.choose(rng).unwrap();
                let to = if rng.random() { from } else { *holes.choose(rng).unwrap() };
                drawings.push(Drawing { from, to, ink: *Ink::ALL.choose(rng).unwrap() });
            }
            Edit::Drawings(id, drawings)
        }
        9 => Edit::Title(random_text(rng)),
        _ => {
            let (mut game, mut moves) = (record.game_to(id), Vec::new());
            for _ in 0..rng.random_range(1..5) {
                // Few choices, so that lines often meet those that are there or were deleted.
                let chosen = game.position().moves().into_iter().take(4).choose(rng);
                moves.extend(chosen.filter(|&chosen| game.play(chosen).is_ok()));
            }
            Edit::Line { from: id, moves }
        }
    }
}
