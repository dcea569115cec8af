//! What the results add up to: statistics and the rating. Nothing of it is stored, so no restore counts a game twice.

use std::collections::HashMap;

use jiff::Timestamp;

use super::lineup::Lineup;
use super::result::{Digest, GameResult};
use super::stars::Stars;
use crate::core::ai::Rank;
use crate::core::head_start::MOST_PEGS;
use crate::core::rating::Rating;
use crate::core::record::Player;
use crate::core::rules::Rules;

#[derive(Debug, Default, PartialEq)]
pub struct Statistics {
    pub played: usize,
    /// The games that a person won.
    pub won: usize,
    pub streak: usize,
    pub fewest_moves: Option<usize>,
}

impl Statistics {
    /// Takes in the next result in time.
    fn add(&mut self, result: &GameResult) {
        self.played += 1;
        if result.winners.is_empty() {
            self.streak = 0;
        } else {
            self.won += 1;
            self.streak += 1;
        }
        self.fewest_moves = self.fewest_moves.into_iter().chain(result.moves).min();
    }
}

/// The rating after a rated game.
#[derive(Clone, Copy)]
pub struct RatingStep {
    pub ended: Timestamp,
    pub rating: Rating,
    /// What the game did to the number on show, if there was one before it.
    pub change: Option<f64>,
}

/// The results, oldest first.
pub struct Progress<'a>(Vec<&'a GameResult>);

impl<'a> Progress<'a> {
    pub(super) fn of(results: impl Iterator<Item = &'a GameResult>) -> Self {
        let mut results: Vec<_> = results.collect();
        results.sort_by_key(|result| result.ended);
        Self(results)
    }

    /// A step for each rated game, oldest first.
    pub fn rating_history(&self) -> Vec<RatingStep> {
        let mut history: Vec<RatingStep> = Vec::new();
        for result in &self.0 {
            let Some(opponent) = result.rated_against else { continue };
            let rested =
                |last: &RatingStep| last.rating.after_rest(result.ended.duration_since(last.ended).unsigned_abs());
            let before = history.last().map(rested).unwrap_or_default();
            let rating = before.after(opponent, result.score());
            let change = (!before.is_provisional()).then(|| rating.value().round() - before.value().round());
            history.push(RatingStep { ended: result.ended, rating, change });
        }
        history
    }

    pub fn rating(&self) -> Rating {
        self.rating_history().last().map(|step| step.rating).unwrap_or_default()
    }

    pub fn stars(&self) -> Stars {
        let mut stars = Stars::default();
        for (rival, earned) in self.0.iter().filter_map(|result| result.stars()) {
            stars.earn(rival, earned);
        }
        stars
    }

    /// How well the person plays, as far as their results tell: their rating, or else that of the best computer beaten unaided.
    pub fn strength(&self) -> Option<f64> {
        let rating = self.rating();
        if !rating.is_provisional() {
            return Some(rating.value());
        }
        let alone = self.0.iter().filter(|result| result.lineup.people == 1 && result.lineup.computers.len() == 1);
        let shown = |GameResult { lineup, winners, .. }: &GameResult| match lineup.rival() {
            _ if winners.is_empty() || lineup.assisted || lineup.head_start > 0 => Rank::ALL[0].rating(),
            Some(rival) => rival.rating(),
            None => lineup.computers[0].rating(),
        };
        alone.map(|result| shown(result)).reduce(f64::max)
    }

    /// The pegs that `first` should be let off against `second`, or if negative the other way round, once the two have
    /// met. It is their last game's head start, moved one peg towards the loser.
    pub fn next_head_start(&self, first: &str, second: &str) -> Option<i32> {
        self.0.iter().rev().find_map(|result| {
            let given = *result.head_starts.get(first)? as i32 - *result.head_starts.get(second)? as i32;
            let has_won = |name: &str| i32::from(result.winners.iter().any(|winner| winner == name));
            Some((given + has_won(second) - has_won(first)).clamp(-(MOST_PEGS as i32), MOST_PEGS as i32))
        })
    }

    /// Oldest first.
    pub fn digests(&self) -> Vec<&'a Digest> {
        self.0.iter().filter(|result| result.shows_habits()).filter_map(|result| result.digest.as_ref()).collect()
    }

    pub fn statistics(&self, lineup: &Lineup) -> Statistics {
        let mut statistics = Statistics::default();
        self.0.iter().filter(|result| result.lineup == *lineup).for_each(|result| statistics.add(result));
        statistics
    }

    /// Every lineup in which a person has finished a game, the latest first.
    pub fn all_statistics(&self) -> Vec<(Lineup, Statistics)> {
        let mut lineups: HashMap<&Lineup, (usize, Statistics)> = HashMap::new();
        for (index, result) in self.0.iter().enumerate().filter(|(_, result)| result.lineup.people > 0) {
            let (latest, statistics) = lineups.entry(&result.lineup).or_default();
            *latest = index;
            statistics.add(result);
        }
        let mut lineups: Vec<_> = lineups.into_iter().collect();
        lineups.sort_by_key(|&(_, (latest, _))| std::cmp::Reverse(latest));
        lineups.into_iter().map(|(lineup, (_, statistics))| (lineup.clone(), statistics)).collect()
    }

    pub fn wins_of(&self, player: &Player, lineup: &Lineup) -> usize {
        self.0.iter().filter(|result| result.lineup == *lineup && result.is_won_by(player)).count()
    }

    /// The fewest moves in which the person has crossed alone. A way home is a way home, found with undo or not.
    pub fn best_solitaire(&self, rules: Rules) -> Option<usize> {
        let solitaires = self.0.iter().filter(|result| result.lineup.is_solitaire() && result.lineup.rules == rules);
        solitaires.filter_map(|result| result.moves).min()
    }
}
