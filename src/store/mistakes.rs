//! The person's own mistakes as puzzles, and when each comes back.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use super::format::Document;
use super::games::OpenGame;
use super::shelf::Shelf;
use crate::core::coach::{Review, Study};
use crate::core::instant;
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
    /// When the game began.
    #[serde(deserialize_with = "instant::deserialize")]
    pub played: Timestamp,
    /// Whether the first try of a day was right, by day.
    tries: BTreeMap<String, bool>,
}

/// By position line.
pub(super) type ByPosition = BTreeMap<String, Mistake>;

impl Document for ByPosition {}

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

fn merge(ours: &mut ByPosition, theirs: ByPosition) {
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
        && let Some(oldest) = ours.iter().min_by_key(|(_, mistake)| mistake.played).map(|(key, _)| key.clone())
    {
        ours.remove(&oldest);
    }
}

pub struct Mistakes {
    shelf: Shelf,
    kept: ByPosition,
}

impl Mistakes {
    pub(super) fn new(shelf: Shelf) -> Self {
        Self { shelf, kept: BTreeMap::new() }
    }

    pub(super) fn refresh(&mut self) {
        let stored = self.shelf.load(KEY).unwrap_or_default();
        merge(&mut self.kept, stored);
    }

    pub(super) fn add(&mut self, news: ByPosition) {
        self.refresh();
        merge(&mut self.kept, news);
        self.shelf.save(KEY, &self.kept);
    }

    pub fn all(&self) -> impl Iterator<Item = &Mistake> {
        self.kept.values()
    }

    /// Those of the latest game first.
    pub fn due(&self, today: Date) -> Vec<&Mistake> {
        let mut due: Vec<_> = self.all().filter(|mistake| mistake.due().is_some_and(|due| due <= today)).collect();
        due.sort_by_key(|mistake| (std::cmp::Reverse(mistake.played), mistake.puzzle.position.round()));
        due
    }

    /// Only a day's first try counts.
    pub fn note_try(&mut self, key: &str, today: Date, right: bool) {
        self.refresh();
        let Some(mut mistake) = self.kept.get(key).cloned() else { return };
        mistake.tries.entry(today.to_string()).or_insert(right);
        self.add([(key.into(), mistake)].into());
    }

    /// Keeps the mistakes that mattered most in a finished game that one person played on this device.
    pub fn keep(&mut self, game: &OpenGame, review: &Review, studies: &[Study], zone: &TimeZone) {
        let record = &game.record;
        let Some(seat) = game.id.own_seat(&record.players).filter(|_| record.is_over()) else { return };
        let began = record.began(zone);
        let as_mistake = |puzzle: Puzzle| {
            let played = began.unwrap_or(Timestamp::UNIX_EPOCH);
            (puzzle.key(), Mistake { puzzle, colours: record.colours(), played, tries: BTreeMap::new() })
        };
        let puzzles = puzzles::from_mistakes(record, seat, review, studies);
        let mut found: ByPosition = puzzles.into_iter().take(MOST_FROM_A_GAME).map(as_mistake).collect();
        self.refresh();
        let day = began.map(|began| zone.to_datetime(began).date());
        found.retain(|key, mistake| {
            let Some(known) = self.kept.get(key) else { return true };
            // Making it again in a game is a failed try.
            let relapse = day.filter(|&day| known.last_try().is_some_and(|last| last < day));
            mistake.tries.extend(relapse.map(|day| (day.to_string(), false)));
            relapse.is_some()
        });
        if !found.is_empty() {
            self.add(found);
        }
    }
}
