//! What the results add up to at each table.

use std::collections::HashMap;

use super::results::GameResult;
use super::{Store, Table};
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

impl Store {
    pub(super) fn results_in_order(&self) -> Vec<&GameResult> {
        let mut results: Vec<_> = self.results.values().collect();
        results.sort_by_key(|result| &result.ended);
        results
    }

    pub fn statistics(&self, table: &Table) -> Statistics {
        let mut statistics = Statistics::default();
        for result in self.results_in_order().into_iter().filter(|result| result.table == *table) {
            statistics.add(result);
        }
        statistics
    }

    /// Every table at which a person has finished a game, the latest first.
    pub fn all_statistics(&self) -> Vec<(Table, Statistics)> {
        let mut tables: HashMap<&Table, (usize, Statistics)> = HashMap::new();
        for (index, result) in
            self.results_in_order().into_iter().enumerate().filter(|(_, result)| result.table.people > 0)
        {
            let (latest, statistics) = tables.entry(&result.table).or_default();
            *latest = index;
            statistics.add(result);
        }
        let mut tables: Vec<_> = tables.into_iter().collect();
        tables.sort_by_key(|&(_, (latest, _))| std::cmp::Reverse(latest));
        tables.into_iter().map(|(table, (_, statistics))| (table.clone(), statistics)).collect()
    }

    pub fn wins_of(&self, player: &Player, table: &Table) -> usize {
        self.results.values().filter(|result| result.table == *table && result.is_won_by(player)).count()
    }

    /// The fewest moves in which the person has crossed alone. A way home is a way home, found with undo or not.
    pub fn best_solitaire(&self, rules: Rules) -> Option<usize> {
        let is_solitaire = |table: &Table| table.rules == rules && table.people == 1 && table.computers.is_empty();
        self.results.values().filter(|result| is_solitaire(&result.table)).filter_map(|result| result.moves).min()
    }
}
