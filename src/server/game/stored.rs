//! A game in the parts that are stored apart, so that a move writes the same few bytes however long the game is.

use serde::{Deserialize, Deserializer};

use super::Game;
use crate::core::record::Record;
use crate::core::rules::IllegalMove;
use crate::online::TableId;
use crate::server::uptime::Millis;

/// What must be written to bring a stored game up to date.
pub struct Changes {
    pub id: TableId,
    pub creator: String,
    pub changed_at: Millis,
    pub is_busy: bool,
    /// All but the record and the moves.
    pub json: String,
    /// The whole record, if anything but a move has changed it.
    pub ron: Option<String>,
    /// How many of the stored moves stand.
    pub plies_kept: usize,
    pub new_moves: Vec<StoredMove>,
}

pub struct StoredMove {
    pub ply: usize,
    pub route: String,
    pub clock_before: Option<Millis>,
}

pub fn from_ron<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Record, D::Error> {
    Record::from_ron(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

impl Game {
    /// One change either adds moves or takes them back, and never both.
    pub fn changes_since(&self, stored: Option<&Self>) -> Changes {
        let (routes, board) = (self.record.game.routes(), self.record.game.start().rules().board);
        let plies_kept = stored.map_or(0, Self::plies).min(self.plies());
        let is_only_played_on = stored.is_some_and(|stored| {
            let mut record = stored.record.clone();
            routes[plies_kept..].iter().all(|route| record.advance(route).is_ok()) && record == self.record
        });
        let stored_move = |ply: usize| StoredMove {
            ply,
            route: routes[ply].text(board),
            clock_before: self.clocks_before.get(&ply).copied(),
        };
        Changes {
            id: self.id.clone(),
            creator: self.creator.clone(),
            changed_at: self.changed_at,
            is_busy: self.is_busy(),
            json: serde_json::to_string(self).expect("a game has nothing that JSON cannot hold"),
            ron: (!is_only_played_on).then(|| self.record.to_ron()),
            plies_kept,
            new_moves: (plies_kept..self.plies()).map(stored_move).collect(),
        }
    }

    /// Plays those of the stored moves, which come in order, that were made after the record was last written.
    pub fn catch_up(mut self, moves: Vec<StoredMove>) -> Result<Self, IllegalMove> {
        for StoredMove { ply, route, clock_before } in moves {
            if ply >= self.plies() {
                let route = self.record.game.position().read_route(&route)?;
                self.record.advance(&route)?;
            }
            self.clocks_before.extend(clock_before.map(|before| (ply, before)));
        }
        Ok(self)
    }
}
