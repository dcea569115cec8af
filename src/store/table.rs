use serde::{Deserialize, Serialize};

use crate::core::ai::{Level, Rank};
use crate::core::record::Record;
use crate::core::rules::Rules;

/// The games whose statistics may be counted together.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Table {
    pub rules: Rules,
    pub people: usize,
    /// Weakest first, a partner included.
    pub computers: Vec<Level>,
    /// The ranks of those computers that have one, weakest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranks: Vec<Rank>,
    /// With pairs, the level of a lone person's partner.
    pub partner: Option<Level>,
    pub assisted: bool,
}

impl Table {
    pub fn of(record: &Record) -> Self {
        let rules = record.game.start().rules();
        let mut computers: Vec<_> = record.players.iter().filter_map(|player| player.mover.level()).collect();
        computers.sort_unstable();
        let mut ranks: Vec<_> = record.players.iter().filter_map(|player| player.mover.rank()).collect();
        ranks.sort_unstable();
        let people: Vec<_> = record.players.iter().filter(|player| player.is_person()).collect();
        let partner = match people[..] {
            [person] if rules.pairs => record.player(person.seat.opposite()).and_then(|partner| partner.mover.level()),
            _ => None,
        };
        Self { rules, people: people.len(), computers, ranks, partner, assisted: record.assisted }
    }

    /// The opponent's rating, if games at this table are rated: unassisted, against one computer, by the standard rules.
    pub fn rated_against(&self) -> Option<f64> {
        let is_rated = self.people == 1 && !self.assisted && self.rules == Rules::default();
        match self.computers[..] {
            [level] if is_rated => Some(self.ranks.first().map_or(level.rating(), |rank| rank.rating())),
            _ => None,
        }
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
