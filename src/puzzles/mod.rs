//! Puzzles: the built-in ones, which `examples/content` picks out of computers' games, and a person's own.

mod crossings;
mod entry;
mod mistakes;
mod way_home;

use std::collections::BTreeSet;
use std::sync::LazyLock;

pub use crossings::best_known_crossing;
pub use mistakes::from_mistakes;
use serde::{Deserialize, Serialize};
pub use way_home::moves_of_every_way;

use crate::core::ai::Evaluation;
use crate::core::coach::{Study, Theme};
use crate::core::rules::{Hole, Move, Position};

/// A move that loses no more than this, in moves, is as good as the best.
pub const AS_GOOD: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Get every peg home in as few moves as can be done.
    Home,
    /// Find a move that keeps the solver ahead or level.
    Move,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "entry::Entry", into = "entry::Entry")]
pub struct Puzzle {
    pub kind: Kind,
    pub theme: Theme,
    /// On the scale of the ranks: a player with this rating solves it half of the time.
    pub rating: u32,
    pub position: Position,
    /// Each accepted first move with the play that follows it, the best first.
    pub lines: Vec<Vec<Move>>,
    /// The tempting move that fails, with the play that follows it.
    pub natural: Vec<Move>,
    /// The least that a refused move loses, in moves.
    pub gap: f32,
    /// For getting home: every move that is part of some shortest way.
    pub useful: Vec<Move>,
}

/// From the easiest up.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| ron::from_str(include_str!("../../assets/puzzles.ron")).expect("the puzzles are valid"));
    &ALL
}

/// Each puzzle with its [`Puzzle::key`], which is too slow to work out for all of them in every frame.
pub fn keyed() -> impl Iterator<Item = (&'static str, &'static Puzzle)> {
    static KEYS: LazyLock<Vec<String>> = LazyLock::new(|| all().iter().map(Puzzle::key).collect());
    KEYS.iter().map(String::as_str).zip(all())
}

impl Puzzle {
    /// Its position line, which names it in the person's data.
    pub fn key(&self) -> String {
        self.position.to_string()
    }

    /// Every first move that is accepted.
    pub fn answers(&self) -> impl Iterator<Item = Move> {
        self.lines.iter().map(|line| line[0])
    }

    /// The natural move and then the answers, from the solver's side. Puzzles that share it are one riddle, mirrored
    /// or with other bystanders.
    pub fn gist(&self) -> Vec<Move> {
        let turn = 6 - self.position.to_move().index();
        let seen = |flip: fn(Hole) -> Hole| {
            let turned = |each: Move| Move { from: flip(each.from.rotated(turn)), to: flip(each.to.rotated(turn)) };
            let answers: BTreeSet<_> = self.answers().map(turned).collect();
            self.natural.iter().take(1).copied().map(turned).chain(answers).collect::<Vec<_>>()
        };
        seen(|hole| hole).min(seen(Hole::mirrored))
    }

    /// What the coach says of the natural move beside `line`. It needs no search.
    pub fn comparison(&self, line: &[Move]) -> Study {
        let evaluation = Evaluation { forecast: Default::default(), best: line.first().copied(), lost: Some(self.gap) };
        let mut study = Study::from(evaluation);
        study.better_line = line.to_vec();
        study.played_line.clone_from(&self.natural);
        study.explain(&self.position);
        study
    }

    /// For getting home: the rest of a shortest way after `played`, if those moves have kept to one.
    pub fn way_after(&self, played: &[Move]) -> Option<Vec<Move>> {
        let left = self.lines[0].len().checked_sub(played.len())?;
        let now = played.iter().try_fold(self.position, |now, &each| now.play(each).ok())?;
        way_home::way_by(&now, left, &self.useful)
    }
}
