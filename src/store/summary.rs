//! What is known of each game without opening it. The index of summaries is only a cache.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::{self, Document, checksum};
use super::{GameId, Store};
use crate::core::record::{Player, Record};
use crate::core::rules::{Seat, SeatSet};

const INDEX: &str = "summaries.ron";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub title: String,
    pub date: String,
    pub players: Vec<Player>,
    /// The most moves that any one player has made.
    pub moves_each: usize,
    /// The line of the latest position.
    pub position: String,
    pub over: bool,
    winners: Vec<Seat>,
    pub resigned: Option<Seat>,
    pub(super) fingerprint: u64,
    /// Of the file that this summarises.
    pub(super) checksum: u64,
}

impl Document for BTreeMap<GameId, Summary> {}

/// Tells one course of a game from another, whatever is noted about it.
pub(super) fn fingerprint(record: &Record) -> u64 {
    let board = record.game.start().rules().board;
    let mut course = record.game.start().to_string();
    for played in record.game.routes().iter().map(|route| route.ends()) {
        course.extend([board.name(played.from), board.name(played.to)]);
    }
    course.extend(record.quitters().into_iter().chain(record.resigned).map(|seat| format!(" {seat}")));
    checksum(course.as_bytes())
}

impl Summary {
    pub(super) fn new(record: &Record, checksum: u64) -> Self {
        Self {
            title: record.title.clone(),
            date: record.date.clone(),
            players: record.players.clone(),
            moves_each: record.players.iter().map(|player| record.game.moves_by(player.seat)).max().unwrap_or(0),
            position: record.game.position().to_string(),
            over: record.is_over(),
            winners: record.winners().iter().collect(),
            resigned: record.resigned,
            fingerprint: fingerprint(record),
            checksum,
        }
    }

    pub fn winners(&self) -> SeatSet {
        self.winners.iter().copied().collect()
    }
}

impl Store {
    pub(super) fn read_index(&self) -> BTreeMap<GameId, Summary> {
        let data = self.storage.read(INDEX).ok().flatten().unwrap_or_default();
        format::decode(&String::from_utf8_lossy(&data)).unwrap_or_default()
    }

    pub(super) fn write_index(&mut self) {
        self.write(INDEX, Some(format::encode(&self.games).into()));
    }
}
