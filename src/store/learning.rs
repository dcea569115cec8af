//! How far the person has got with the puzzles and the course. Two copies merge without loss, in either order.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use super::format::Document;
use super::shelf::Shelf;
use crate::core::instant;

pub(super) const KEY: &str = "learning.ron";
pub(super) const SOLVED: &str = "solved.ron";
/// Normal's rating.
const START: f64 = 1000.0;
/// Elo's K, the most that one puzzle can change the rating by. It starts high, to find a newcomer's level soon.
const FIRST_K: f64 = 400.0;
const LEAST_K: f64 = 40.0;
/// After so many puzzles K is half of what it was.
const HALVING_TRIES: f64 = 6.0;
/// After so long, finding a solution that was shown is remembering it, and counts.
const FORGETTING_HOURS: i64 = 7 * 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Learnt {
    /// By position line. Only the first try at a puzzle is rated.
    first_tries: BTreeMap<String, FirstTry>,
    /// By position line. A lesson tells its puzzles' idea, so they say nothing of one's strength, then or later.
    met_in_lessons: BTreeSet<String>,
    /// The steps that are done, by the lesson's name.
    lessons: BTreeMap<String, usize>,
    /// By position line: when a puzzle's solution was last shown.
    revealed: BTreeMap<String, Timestamp>,
    /// The days whose puzzles were solved.
    days: BTreeSet<Date>,
}

/// They sort in the order in which they were made.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct FirstTry {
    #[serde(deserialize_with = "instant::deserialize")]
    when: Timestamp,
    /// How many came before it, which orders those of one time.
    number: usize,
    /// The puzzle's.
    rating: u32,
    /// Whether it was solved with no wrong move and no help.
    clean: bool,
}

impl Document for Learnt {}

/// The position lines of the puzzles that have been solved.
impl Document for BTreeSet<String> {}

impl Learnt {
    fn merge(&mut self, other: Self) {
        for (puzzle, theirs) in other.first_tries {
            if self.first_tries.get(&puzzle).is_none_or(|ours| theirs < *ours) {
                self.first_tries.insert(puzzle, theirs);
            }
        }
        self.met_in_lessons.extend(other.met_in_lessons);
        self.days.extend(other.days);
        for (puzzle, when) in other.revealed {
            let latest = self.revealed.entry(puzzle).or_insert(when);
            *latest = when.max(*latest);
        }
        for (lesson, steps) in other.lessons {
            let done = self.lessons.entry(lesson).or_default();
            *done = steps.max(*done);
        }
    }
}

pub struct Learning {
    shelf: Shelf,
    learnt: Learnt,
    solved: BTreeSet<String>,
}

impl Learning {
    pub(super) fn new(shelf: Shelf) -> Self {
        Self { shelf, learnt: Learnt::default(), solved: BTreeSet::new() }
    }

    pub(super) fn refresh(&mut self) {
        self.learnt.merge(self.shelf.load(KEY).unwrap_or_default());
        self.solved.extend(self.shelf.load::<BTreeSet<_>>(SOLVED).unwrap_or_default());
    }

    pub(super) fn add(&mut self, news: Learnt) {
        self.refresh();
        self.learnt.merge(news);
        self.shelf.save(KEY, &self.learnt);
    }

    pub fn is_solved(&self, puzzle: &str) -> bool {
        self.solved.contains(puzzle)
    }

    /// Puzzles that are no longer built in count too.
    pub fn solved_count(&self) -> usize {
        self.solved.len()
    }

    pub fn mark_solved(&mut self, puzzles: impl IntoIterator<Item = String>) {
        self.refresh();
        self.solved.extend(puzzles);
        self.shelf.save(SOLVED, &self.solved);
    }

    pub fn note_revealed(&mut self, puzzle: String, now: Timestamp) {
        self.add(Learnt { revealed: [(puzzle, now)].into(), ..Learnt::default() });
    }

    /// Whether its solution was shown so lately that playing it would be copying.
    pub fn is_given_away(&self, puzzle: &str, now: Timestamp) -> bool {
        self.learnt.revealed.get(puzzle).is_some_and(|&when| now.duration_since(when).as_hours() < FORGETTING_HOURS)
    }

    pub fn note_daily_solved(&mut self, today: Date) {
        self.add(Learnt { days: [today].into(), ..Learnt::default() });
    }

    pub fn has_solved_daily(&self, today: Date) -> bool {
        self.learnt.days.contains(&today)
    }

    /// The days in a row whose puzzles were solved. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let earlier = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
        usize::from(self.has_solved_daily(today)) + earlier.take_while(|&day| self.has_solved_daily(day)).count()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.learnt == Learnt::default() && self.solved.is_empty()
    }

    pub(super) fn has_tried_before(&self, puzzle: &str, when: Timestamp) -> bool {
        self.learnt.first_tries.get(puzzle).is_some_and(|first| first.when < when)
    }

    pub(super) fn puzzle_rating_before(&self, when: Timestamp) -> f64 {
        let earlier = self.learnt.first_tries.values().filter(|first| first.when < when).count();
        self.puzzle_ratings()[..earlier].last().copied().unwrap_or(START)
    }

    pub fn has_tried(&self, puzzle: &str) -> bool {
        self.learnt.first_tries.contains_key(puzzle) || self.learnt.met_in_lessons.contains(puzzle)
    }

    pub fn note_met_in_lesson(&mut self, puzzle: String) {
        self.add(Learnt { met_in_lessons: [puzzle].into(), ..Learnt::default() });
    }

    /// Notes how a puzzle went, and says whether that was the first try at it.
    pub fn note_try(&mut self, puzzle: String, rating: u32, clean: bool, when: Timestamp) -> bool {
        self.refresh();
        if self.has_tried(&puzzle) {
            return false;
        }
        let first_try = FirstTry { when, number: self.learnt.first_tries.len(), rating, clean };
        self.add(Learnt { first_tries: [(puzzle, first_try)].into(), ..Learnt::default() });
        true
    }

    /// The puzzle rating after each first try, oldest first.
    pub fn puzzle_ratings(&self) -> Vec<f64> {
        let mut tries: Vec<_> = self.learnt.first_tries.values().collect();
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
        self.learnt.lessons.get(lesson).copied().unwrap_or(0)
    }

    /// Taking a lesson again takes nothing away.
    pub fn note_lesson_steps(&mut self, lesson: &str, steps: usize) {
        self.add(Learnt { lessons: [(lesson.into(), steps)].into(), ..Learnt::default() });
    }
}
