//! One result for each finished game, from which the statistics are worked out.

use serde::{Deserialize, Serialize};

use super::format::{Document, version_for};
use super::summary::fingerprint;
use super::{GameId, Store};
use crate::core::ai::Level;
use crate::core::record::{Colour, Player, Record};
use crate::core::rules::Rules;

pub(super) const FOLDER: &str = "results";
/// Results with no fingerprint have an unnamed winner's colour in the language of the day, English or this.
const FRENCH_COLOURS: [&str; Colour::ALL.len()] = ["Rouge", "Orange", "Jaune", "Bleu", "Violet", "Rose"];

/// The games whose statistics may be counted together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub rules: Rules,
    pub people: usize,
    /// Weakest first, a partner included.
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
        let people: Vec<_> = record.players.iter().filter(|player| player.computer.is_none()).collect();
        let partner = match people[..] {
            [person] if rules.pairs => record.player(person.seat.opposite()).and_then(|partner| partner.computer),
            _ => None,
        };
        Self { rules, people: people.len(), computers, partner, assisted: record.assisted }
    }

    /// The computers without a partner, weakest first.
    pub fn opponents(&self) -> Vec<Level> {
        let mut opponents = self.computers.clone();
        if let Some(index) = opponents.iter().position(|&level| Some(level) == self.partner) {
            opponents.remove(index);
        }
        opponents
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GameResult {
    table: Table,
    /// When the game ended, which orders a streak.
    ended: String,
    /// The people who won, if any did, as `winner_key` gives them.
    winners: Vec<String>,
    /// The moves that a winning person made, if they won by finishing.
    moves: Option<usize>,
    /// Of the game that ended so. With it, copies of one game count once whatever their ids.
    #[serde(default)]
    fingerprint: Option<u64>,
}

impl Document for GameResult {
    fn version_needed(&self) -> u32 {
        version_for(self.table.rules)
    }
}

/// A person's name or, if they have none, their colour as the formats write it.
fn winner_key(player: &Player) -> String {
    if player.name.is_empty() { format!("{:?}", player.colour) } else { player.name.clone() }
}

impl GameResult {
    fn new(record: &Record, ended: &str) -> Self {
        let winners = record.winners();
        let has_won = |player: &&Player| player.computer.is_none() && winners.contains(player.seat);
        let people: Vec<_> = record.players.iter().filter(has_won).collect();
        let finisher = people.first().filter(|person| record.game.position().winners().contains(person.seat));
        Self {
            table: Table::of(record),
            ended: ended.into(),
            winners: people.iter().map(|person| winner_key(person)).collect(),
            moves: finisher.map(|person| record.game.moves_by(person.seat)),
            fingerprint: Some(fingerprint(record)),
        }
    }

    /// A result with no fingerprint, made anew from its game. That also mends its winners.
    pub(super) fn mended(self, record: &Record) -> Self {
        if self.fingerprint.is_none() && record.is_over() { Self::new(record, &self.ended) } else { self }
    }

    fn is_won_by(&self, player: &Player) -> bool {
        let in_french = self.fingerprint.is_none() && player.name.is_empty();
        let is_theirs =
            |key: &String| *key == winner_key(player) || in_french && key == FRENCH_COLOURS[player.colour as usize];
        self.winners.iter().any(is_theirs)
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Statistics {
    pub played: usize,
    /// The games that a person won.
    pub won: usize,
    pub streak: usize,
    pub fewest_moves: Option<usize>,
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

    fn write_result(&mut self, id: GameId, result: GameResult) {
        self.save(&id.key(FOLDER), &result);
        self.results.insert(id, result);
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

    fn results_at<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a GameResult> {
        self.results.values().filter(move |result| result.table == *table)
    }

    pub fn statistics(&self, table: &Table) -> Statistics {
        let mut results: Vec<_> = self.results_at(table).collect();
        results.sort_by_key(|result| &result.ended);
        Statistics {
            played: results.len(),
            won: results.iter().filter(|result| !result.winners.is_empty()).count(),
            streak: results.iter().rev().take_while(|result| !result.winners.is_empty()).count(),
            fewest_moves: results.iter().filter_map(|result| result.moves).min(),
        }
    }

    pub fn wins_of(&self, player: &Player, table: &Table) -> usize {
        self.results_at(table).filter(|result| result.is_won_by(player)).count()
    }

    /// The fewest moves in which the person has crossed alone. A way home is a way home, found with undo or not.
    pub fn best_solitaire(&self, rules: Rules) -> Option<usize> {
        let is_solitaire = |table: &Table| table.rules == rules && table.people == 1 && table.computers.is_empty();
        self.results.values().filter(|result| is_solitaire(&result.table)).filter_map(|result| result.moves).min()
    }
}
