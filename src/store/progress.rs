//! Whether the person is getting better: their rating, and what the coach has found in their games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::results::GameResult;
use super::summary::fingerprint;
use super::{GameId, Store};
use crate::core::coach::{Review, Theme};
use crate::core::rating::Rating;
use crate::core::record::Record;

/// So many of the latest games are reviewed unasked. Each takes some seconds of a processor, or of a battery.
const RECENT_GAMES: usize = 20;

/// What is kept of the review of a lone person's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    /// From 0 to 100, if they moved at all.
    pub accuracy: Option<f32>,
    /// The moves lost to each kind of fault.
    pub costs: BTreeMap<Theme, f32>,
}

/// The rating after a rated game.
#[derive(Clone, Copy)]
pub struct RatingStep {
    pub rating: Rating,
    pub change: f64,
    fingerprint: Option<u64>,
}

fn score(result: &GameResult) -> f64 {
    match result.winners.is_empty() {
        _ if result.drawn => 0.5,
        true => 0.0,
        false => 1.0,
    }
}

impl Store {
    /// A step for each rated game, oldest first. Nothing of it is stored, so no restore can count a game twice.
    pub fn rating_history(&self) -> Vec<RatingStep> {
        let mut rating = Rating::default();
        let mut history = Vec::new();
        for result in self.results_in_order() {
            let Some(opponent) = result.table.rated_against() else { continue };
            let next = rating.after(opponent, score(result));
            history.push(RatingStep {
                rating: next,
                change: next.value().round() - rating.value().round(),
                fingerprint: result.fingerprint,
            });
            rating = next;
        }
        history
    }

    /// What a finished game did to the rating, if it was rated.
    pub fn rating_step(&self, id: &GameId, record: &Record) -> Option<RatingStep> {
        let (_, result) = self.result_of(id, record)?;
        result.table.rated_against()?;
        self.rating_history().into_iter().rfind(|step| step.fingerprint == result.fingerprint)
    }

    fn result_of<'a>(&'a self, id: &'a GameId, record: &Record) -> Option<(&'a GameId, &'a GameResult)> {
        let course = Some(fingerprint(record));
        id.relatives(&self.results).find(|(_, result)| result.fingerprint == course)
    }

    /// Oldest first.
    pub fn digests(&self) -> Vec<&Digest> {
        self.results_in_order().into_iter().filter_map(|result| result.digest.as_ref()).collect()
    }

    /// Keeps the gist of a whole review with the game's result, if it has one and one person played it.
    pub fn keep_digest(&mut self, id: &GameId, record: &Record, review: &Review) {
        let Some(person) = record.players.iter().find(|player| player.is_person()) else { return };
        let Some((id, result)) = self.result_of(id, record).filter(|(_, result)| result.table.people == 1) else {
            return;
        };
        let costs = Theme::ALL.iter().map(|&theme| (theme, review.cost(person.seat, theme))).collect();
        let digest = Some(Digest { accuracy: review.accuracy(person.seat), costs });
        if result.digest != digest {
            self.write_result(id.clone(), GameResult { digest, ..result.clone() });
        }
    }

    /// The latest of a lone person's recent games that the coach has not been through.
    pub fn undigested_game(&self) -> Option<GameId> {
        let mut recent: Vec<_> = self.results.iter().filter(|(_, result)| result.table.people == 1).collect();
        recent.sort_by_key(|(_, result)| std::cmp::Reverse(&result.ended));
        recent.into_iter().take(RECENT_GAMES).filter(|(_, result)| result.digest.is_none()).find_map(|(id, result)| {
            let (id, _) = id.relatives(&self.games).find(|(_, game)| Some(game.fingerprint) == result.fingerprint)?;
            Some(id.clone())
        })
    }
}
