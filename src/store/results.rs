//! One result for each finished game. Statistics and the rating are worked out from these alone.

use serde::{Deserialize, Serialize};

use super::format::{Document, version_for};
use super::summary::fingerprint;
use super::{Digest, GameId, Store, Table};
use crate::core::record::{Colour, Player, Record};

pub(super) const FOLDER: &str = "results";
/// Results with no fingerprint have an unnamed winner's colour in the language of the day, English or this.
const FRENCH_COLOURS: [&str; Colour::ALL.len()] = ["Rouge", "Orange", "Jaune", "Bleu", "Violet", "Rose"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GameResult {
    pub table: Table,
    /// When the game ended, which orders a streak.
    pub ended: String,
    /// The people who won, if any did, as `winner_key` gives them.
    pub winners: Vec<String>,
    /// The moves that a winning person made, if they won by finishing.
    pub moves: Option<usize>,
    /// Of the game that ended so. With it, copies of one game count once whatever their ids.
    #[serde(default)]
    pub fingerprint: Option<u64>,
    #[serde(default)]
    pub drawn: bool,
    /// What the coach made of a lone person's moves, once it has been through them.
    #[serde(default)]
    pub digest: Option<Digest>,
}

impl Document for GameResult {
    fn version_needed(&self) -> u32 {
        if self.table.ranks.is_empty() { version_for(self.table.rules) } else { 2 }
    }
}

/// A person's name or, if they have none, their colour as the formats write it.
fn winner_key(player: &Player) -> String {
    if player.name.is_empty() { format!("{:?}", player.colour) } else { player.name.clone() }
}

impl GameResult {
    fn new(record: &Record, ended: &str) -> Self {
        let winners = record.winners();
        let has_won = |player: &&Player| player.is_person() && winners.contains(player.seat);
        let people: Vec<_> = record.players.iter().filter(has_won).collect();
        let finisher = people.first().filter(|person| record.game.position().winners().contains(person.seat));
        Self {
            table: Table::of(record),
            ended: ended.into(),
            winners: people.iter().map(|person| winner_key(person)).collect(),
            moves: finisher.map(|person| record.game.moves_by(person.seat)),
            fingerprint: Some(fingerprint(record)),
            drawn: winners.is_empty() && record.quitters().is_empty(),
            digest: None,
        }
    }

    /// A result with no fingerprint, made anew from its game. That also mends its winners.
    pub(super) fn mended(self, record: &Record) -> Self {
        if self.fingerprint.is_none() && record.is_over() { Self::new(record, &self.ended) } else { self }
    }

    pub(super) fn is_won_by(&self, player: &Player) -> bool {
        let in_french = self.fingerprint.is_none() && player.name.is_empty();
        let is_theirs =
            |key: &String| *key == winner_key(player) || in_french && key == FRENCH_COLOURS[player.colour as usize];
        self.winners.iter().any(is_theirs)
    }
}

impl Store {
    pub(super) fn refresh_results(&mut self, keys: &[String]) {
        for id in keys.iter().filter_map(|key| GameId::from_key(key, FOLDER)) {
            if !self.results.contains_key(&id) {
                self.load_result(id);
            }
        }
        let finished = self.games.iter().filter(|(id, game)| game.over && id.counts());
        let uncounted = finished.filter(|(id, game)| !self.is_counted(id, game.fingerprint));
        for id in uncounted.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
            let Some(game) = self.open_game(&id) else { continue };
            match self.results.get(&id).filter(|result| result.fingerprint.is_none()) {
                Some(old) => self.write_result(id, old.clone().mended(&game.record)),
                // The result was lost, to a crash or a damaged file.
                None => self.count_game(&id, &game.record, &game.record.date),
            }
        }
    }

    fn load_result(&mut self, id: GameId) {
        if let Some(result) = self.load(&id.key(FOLDER)) {
            self.results.insert(id, result);
        }
    }

    pub(super) fn write_result(&mut self, id: GameId, result: GameResult) {
        self.save(&id.key(FOLDER), &result);
        self.results.insert(id, result);
        self.revision += 1;
    }

    fn is_counted(&self, id: &GameId, fingerprint: u64) -> bool {
        id.relatives(&self.results).any(|(_, result)| result.fingerprint == Some(fingerprint))
    }

    /// Counts a finished game, once.
    pub fn count_game(&mut self, id: &GameId, record: &Record, ended: &str) {
        if id.counts() && record.is_over() {
            self.add_result(id.clone(), GameResult::new(record, ended));
        }
    }

    /// Keeps a result unless it is here already. It takes another id if its own has a different ending of the game.
    pub(super) fn add_result(&mut self, id: GameId, result: GameResult) {
        // Another window may have just written one.
        self.load_result(id.clone());
        let present = self.results.get(&id).map(|present| present.fingerprint);
        match (present, result.fingerprint) {
            (_, Some(fingerprint)) if self.is_counted(&id, fingerprint) => {}
            (None, _) => self.write_result(id, result),
            (Some(Some(_)), Some(fingerprint)) => self.write_result(id.copy(fingerprint), result),
            // With no fingerprint to tell them apart, one id means one game.
            (Some(_), _) => {}
        }
    }
}
