//! One result for each finished game, from which the statistics are worked out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GameId, Store};
use crate::core::ai::Level;
use crate::core::record::Record;
use crate::core::rules::Rules;
use crate::text::words;

/// The games whose statistics may be counted together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub rules: Rules,
    pub people: usize,
    /// Weakest first.
    pub computers: Vec<Level>,
    /// With pairs, the level of a lone person's partner.
    pub partner: Option<Level>,
    pub assisted: bool,
}

impl Table {
    pub fn of(record: &Record) -> Self {
        let rules = record.game.start().rules();
        let mut computers: Vec<_> = record.players.iter().filter_map(|player| player.computer).collect();
        computers.sort_unstable();
        let partner = words::lone_person(&record.players)
            .filter(|_| rules.pairs)
            .and_then(|seat| record.player(seat.opposite())?.computer);
        Self { rules, people: record.players.len() - computers.len(), computers, partner, assisted: record.assisted }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct GameResult {
    table: Table,
    /// When the game ended, which orders a streak.
    ended: String,
    /// The names of the people who won, if any did.
    winners: Vec<String>,
    /// The moves that a winning person made, if they won by finishing.
    moves: Option<usize>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Statistics {
    pub played: usize,
    /// The games that a person won.
    pub won: usize,
    pub streak: usize,
    pub fewest_moves: Option<usize>,
    pub wins_by_name: BTreeMap<String, usize>,
}

impl Store {
    pub(super) fn index_results(&mut self, keys: &[String]) {
        for (key, id) in keys.iter().filter_map(|key| Some((key, GameId::from_key(key, "results/")?))) {
            if !self.results.contains_key(&id)
                && let Some(result) = self.load(key)
            {
                self.results.insert(id, result);
            }
        }
        // A game whose result was lost, to a crash or a damaged file, is counted again from its record.
        let uncounted =
            self.games.iter().filter(|(id, game)| game.over && id.counts() && !self.results.contains_key(id));
        for id in uncounted.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
            if let Some(record) = self.game(&id) {
                self.count_game(&id, &record, &record.date);
            }
        }
    }

    /// Counts a finished game, once.
    pub fn count_game(&mut self, id: &GameId, record: &Record, ended: &str) {
        if !id.counts() || self.results.contains_key(id) {
            return;
        }
        let winners = words::winners(record);
        let people: Vec<_> =
            record.players.iter().filter(|player| player.computer.is_none() && winners.contains(player.seat)).collect();
        let finisher = people.first().filter(|person| record.game.position().winners().contains(person.seat));
        let result = GameResult {
            table: Table::of(record),
            ended: ended.into(),
            winners: people.iter().map(|player| words::name(player)).collect(),
            moves: finisher.map(|person| record.game.moves_by(person.seat)),
        };
        self.save(&format!("results/{}.ron", id.0), &result);
        self.results.insert(id.clone(), result);
    }

    pub fn statistics(&self, table: &Table) -> Statistics {
        let mut results: Vec<_> = self.results.values().filter(|result| result.table == *table).collect();
        results.sort_by_key(|result| &result.ended);
        let mut wins_by_name = BTreeMap::new();
        for name in results.iter().flat_map(|result| &result.winners) {
            *wins_by_name.entry(name.clone()).or_default() += 1;
        }
        Statistics {
            played: results.len(),
            won: results.iter().filter(|result| !result.winners.is_empty()).count(),
            streak: results.iter().rev().take_while(|result| !result.winners.is_empty()).count(),
            fewest_moves: results.iter().filter_map(|result| result.moves).min(),
            wins_by_name,
        }
    }
}
