//! What is known of each game without opening it.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::format::checksum;
use crate::core::record::{Player, Record};
use crate::core::rules::{Rules, Seat, SeatSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub title: String,
    pub date: String,
    /// Unless the date names no time.
    pub began: Option<Timestamp>,
    pub players: Vec<Player>,
    pub rules: Rules,
    /// The most moves that any one player has made.
    pub moves_each: usize,
    /// The line of the latest position.
    pub position: String,
    pub over: bool,
    winners: Vec<Seat>,
    pub resigned: Option<Seat>,
    /// Whether any position has words, a mark or a drawing.
    pub has_notes: bool,
    pub(super) fingerprint: u64,
    /// Of the file that this summarises.
    pub(super) checksum: u64,
}

/// Tells one course of a game from another, whatever is noted about it.
pub(super) fn fingerprint(record: &Record) -> u64 {
    let board = record.game.start().rules().board;
    let mut course = record.game.start().to_string();
    for played in record.game.routes().iter().map(|route| route.ends()) {
        course.extend([board.name(played.from), board.name(played.to)]);
    }
    // Results hold this number, so how it is made must never change.
    let is_racing = |&seat: &Seat| record.game.position().racing().contains(seat) && record.game.outcome().is_none();
    let leavers = record.leavers.iter().map(|leaver| leaver.seat).chain(record.resigned.filter(is_racing));
    course.extend(leavers.chain(record.resigned).map(|seat| format!(" {seat}")));
    checksum(course.as_bytes())
}

impl Summary {
    pub(super) fn new(record: &Record, checksum: u64) -> Self {
        Self {
            title: record.title.clone(),
            date: record.date.clone(),
            began: record.began(&TimeZone::system()),
            players: record.players.clone(),
            rules: record.game.start().rules(),
            moves_each: record.players.iter().map(|player| record.game.moves_by(player.seat)).max().unwrap_or(0),
            position: record.game.position().to_string(),
            over: record.is_over(),
            winners: record.winners().iter().collect(),
            resigned: record.resigned,
            has_notes: record.tree().has_notes(),
            fingerprint: fingerprint(record),
            checksum,
        }
    }

    pub fn winners(&self) -> SeatSet {
        self.winners.iter().copied().collect()
    }
}
