//! The person's own mistakes as puzzles, and when each comes back.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::format::Document;
use super::{OpenGame, Store};
use crate::core::coach::{Review, Study};
use crate::core::record::Colour;
use crate::puzzles::{self, Kind, Puzzle};

pub(super) const KEY: &str = "mistakes.ron";
/// The days until a mistake comes back, by how often in a row it has just been got right. After once more it is learnt.
const INTERVALS: [i32; 3] = [1, 3, 7];
/// A bad game would otherwise bury the person in puzzles.
const MOST_FROM_A_GAME: usize = 3;
/// Beyond these, those of the oldest games are forgotten.
const MOST_KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// Its natural move is the one that was played.
    pub puzzle: Puzzle,
    pub colours: [Colour; 6],
    /// The game's date.
    pub played: String,
    /// Whether the first try of a day was right, by day.
    tries: BTreeMap<String, bool>,
}

/// By position line.
pub(super) type Mistakes = BTreeMap<String, Mistake>;

impl Document for Mistakes {}

impl Mistake {
    /// The day from which it is asked again, unless it is learnt.
    pub fn due(&self) -> Option<Date> {
        let Some(last) = self.last_try() else { return Some(Date::MIN) };
        let right_in_a_row = self.tries.values().rev().take_while(|&&right| right).count();
        Some(last.saturating_add(INTERVALS.get(right_in_a_row)?.days()))
    }

    fn last_try(&self) -> Option<Date> {
        self.tries.keys().next_back()?.parse().ok()
    }

    /// Mends what a damaged or edited file may hold. With no legal answer there is nothing to ask.
    fn tidied(mut self) -> Option<Self> {
        self.puzzle.kind = Kind::Move;
        self.tries.retain(|day, _| day.parse::<Date>().is_ok_and(|date| date.to_string() == *day));
        self.puzzle.lines.retain(|line| self.puzzle.position.play(line[0]).is_ok());
        (!self.puzzle.lines.is_empty()).then_some(self)
    }
}

fn merge(ours: &mut Mistakes, theirs: Mistakes) {
    for mut mistake in theirs.into_values().filter_map(Mistake::tidied) {
        let kept = ours.entry(mistake.puzzle.key()).or_insert_with(|| mistake.clone());
        if mistake.played > kept.played {
            std::mem::swap(kept, &mut mistake);
        }
        for (day, right) in mistake.tries {
            *kept.tries.entry(day).or_insert(right) &= right;
        }
    }
    while ours.len() > MOST_KEPT
        && let Some(oldest) = ours.iter().min_by_key(|(_, mistake)| &mistake.played).map(|(key, _)| key.clone())
    {
        ours.remove(&oldest);
    }
}

impl Store {
    pub(super) fn refresh_mistakes(&mut self) {
        let stored = self.load(KEY).unwrap_or_default();
        merge(&mut self.mistakes, stored);
    }

    pub(super) fn add_mistakes(&mut self, news: Mistakes) {
        self.refresh_mistakes();
        merge(&mut self.mistakes, news);
        self.save(KEY, &self.mistakes.clone());
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.values()
    }

    /// Those of the latest game first.
    pub fn due_mistakes(&self, today: Date) -> Vec<&Mistake> {
        let mut due: Vec<_> = self.mistakes().filter(|mistake| mistake.due().is_some_and(|due| due <= today)).collect();
        due.sort_by_key(|mistake| (std::cmp::Reverse(&mistake.played), mistake.puzzle.position.round()));
        due
    }

    /// Only a day's first try counts.
    pub fn note_mistake_try(&mut self, key: &str, today: Date, right: bool) {
        self.refresh_mistakes();
        let Some(mut mistake) = self.mistakes.get(key).cloned() else { return };
        mistake.tries.entry(today.to_string()).or_insert(right);
        self.add_mistakes([(key.into(), mistake)].into());
    }

    /// Keeps the mistakes that mattered most in a finished game that one person played on this device.
    pub fn keep_mistakes(&mut self, game: &OpenGame, review: &Review, studies: &[Study]) {
        let record = &game.record;
        let Some(seat) = game.id.own_seat(&record.players).filter(|_| record.is_over()) else { return };
        let as_mistake = |puzzle: Puzzle| {
            let played = record.date.clone();
            (puzzle.key(), Mistake { puzzle, colours: record.colours(), played, tries: BTreeMap::new() })
        };
        let puzzles = puzzles::from_mistakes(record, seat, review, studies);
        let mut found: Mistakes = puzzles.into_iter().take(MOST_FROM_A_GAME).map(as_mistake).collect();
        self.refresh_mistakes();
        let day = record.date.split(' ').next().and_then(|day| day.parse::<Date>().ok());
        found.retain(|key, mistake| {
            let Some(known) = self.mistakes.get(key) else { return true };
            // Making it again in a game is a failed try.
            let relapse = day.filter(|&day| known.last_try().is_some_and(|last| last < day));
            mistake.tries.extend(relapse.map(|day| (day.to_string(), false)));
            relapse.is_some()
        });
        if !found.is_empty() {
            self.add_mistakes(found);
        }
    }
}
