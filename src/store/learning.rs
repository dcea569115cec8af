//! How far the person has got with the puzzles and the course. Two copies merge without loss, in either order.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use super::Store;
use super::format::Document;

pub(super) const KEY: &str = "learning.ron";
/// Normal's rating.
const START: f64 = 1000.0;
/// Elo's K, the most that one puzzle can change the rating by. It starts high, to find a newcomer's level soon.
const FIRST_K: f64 = 400.0;
const LEAST_K: f64 = 40.0;
/// After so many puzzles K is half of what it was.
const HALVING_TRIES: f64 = 6.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Learning {
    /// By position line. Only the first try at a puzzle is rated.
    first_tries: BTreeMap<String, FirstTry>,
    /// By position line. A lesson tells its puzzles' idea, so they say nothing of one's strength, then or later.
    met_in_lessons: BTreeSet<String>,
    /// The steps that are done, by the lesson's name.
    lessons: BTreeMap<String, usize>,
}

/// They sort in the order in which they were made.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct FirstTry {
    when: String,
    /// How many came before it, which orders those of one minute.
    number: usize,
    /// The puzzle's.
    rating: u32,
    /// Whether it was solved with no wrong move and no help.
    clean: bool,
}

impl Document for Learning {}

impl Learning {
    fn merge(&mut self, other: Self) {
        for (puzzle, theirs) in other.first_tries {
            if self.first_tries.get(&puzzle).is_none_or(|ours| theirs < *ours) {
                self.first_tries.insert(puzzle, theirs);
            }
        }
        self.met_in_lessons.extend(other.met_in_lessons);
        for (lesson, steps) in other.lessons {
            let done = self.lessons.entry(lesson).or_default();
            *done = steps.max(*done);
        }
    }
}

impl Store {
    pub(super) fn refresh_learning(&mut self) {
        let stored = self.load(KEY).unwrap_or_default();
        self.learning.merge(stored);
    }

    pub(super) fn add_learning(&mut self, news: Learning) {
        self.refresh_learning();
        self.learning.merge(news);
        self.save(KEY, &self.learning.clone());
    }

    pub fn has_tried(&self, puzzle: &str) -> bool {
        self.learning.first_tries.contains_key(puzzle) || self.learning.met_in_lessons.contains(puzzle)
    }

    pub fn note_met_in_lesson(&mut self, puzzle: String) {
        self.add_learning(Learning { met_in_lessons: [puzzle].into(), ..Learning::default() });
    }

    /// Notes how a puzzle went, and says whether that was the first try at it.
    pub fn note_try(&mut self, puzzle: String, rating: u32, clean: bool, when: String) -> bool {
        self.refresh_learning();
        if self.has_tried(&puzzle) {
            return false;
        }
        let first_try = FirstTry { when, number: self.learning.first_tries.len(), rating, clean };
        self.add_learning(Learning { first_tries: [(puzzle, first_try)].into(), ..Learning::default() });
        true
    }

    /// The puzzle rating after each first try, oldest first.
    pub fn puzzle_ratings(&self) -> Vec<f64> {
        let mut tries: Vec<_> = self.learning.first_tries.values().collect();
        tries.sort();
        let mut own = EloRating { rating: START };
        let mut history = Vec::new();
        for (earlier, each) in tries.into_iter().enumerate() {
            let k = (FIRST_K * HALVING_TRIES / (HALVING_TRIES + earlier as f64)).max(LEAST_K);
            let outcome = if each.clean { Outcomes::WIN } else { Outcomes::LOSS };
            own = elo(&own, &EloRating { rating: each.rating.into() }, &outcome, &EloConfig { k }).0;
            own.rating = own.rating.max(0.0);
            history.push(own.rating);
        }
        history
    }

    pub fn puzzle_rating(&self) -> f64 {
        self.puzzle_ratings().pop().unwrap_or(START)
    }

    pub fn lesson_steps(&self, lesson: &str) -> usize {
        self.learning.lessons.get(lesson).copied().unwrap_or(0)
    }

    /// Taking a lesson again takes nothing away.
    pub fn note_lesson_steps(&mut self, lesson: &str, steps: usize) {
        self.add_learning(Learning { lessons: [(lesson.into(), steps)].into(), ..Learning::default() });
    }
}
