//! All that a compact link says but its moves, as one line of RON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::core::ai::{Level, Rank};
use crate::core::formats::draft::{Draft, EXPLICIT_VERSION};
use crate::core::formats::draft_tree::Comment;
use crate::core::formats::lines::Lines;
use crate::core::formats::ron_form::options;
use crate::core::record::{Colour, Leaver, Mover, Player, Record, Tree};
use crate::core::rules::{Board, Position, Seat};

/// To keep links short, fields at their default are left out, and the items of lists have no field names.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Header {
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    date: String,
    pub start: String,
    players: Vec<PackedPlayer>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    same_as_partner: Vec<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Seat>,
    /// Seat and ply.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    leavers: Vec<(Seat, usize)>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    departures: BTreeMap<Seat, String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stand_ins_end_game: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    /// The game itself is the first.
    pub lines: Vec<PackedLine>,
    /// Line, ply and text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<(usize, usize, String)>,
    /// Line, ply and symbol.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<(usize, usize, String)>,
    /// Line, ply and each drawing in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<(usize, usize, Vec<String>)>,
    /// The lines that come before the move played in their place.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub promoted: Vec<usize>,
    /// Line and ply.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opens_at: Option<(usize, usize)>,
}

/// Seat, name, level, the colour's place in [`Colour::EVERY`], and the rank if there is one.
#[derive(Serialize, Deserialize)]
struct PackedPlayer(
    Seat,
    String,
    Option<Level>,
    usize,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Rank>,
);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "[usize; 4]", into = "[usize; 4]")]
pub(super) struct PackedLine {
    pub parent: usize,
    pub ply: usize,
    pub moves: usize,
    /// What the moves take, after the header.
    pub bytes: usize,
}

impl From<[usize; 4]> for PackedLine {
    fn from([parent, ply, moves, bytes]: [usize; 4]) -> Self {
        Self { parent, ply, moves, bytes }
    }
}

impl From<PackedLine> for [usize; 4] {
    fn from(line: PackedLine) -> Self {
        [line.parent, line.ply, line.moves, line.bytes]
    }
}

/// The position line, or `start:N` with its options where that means the same.
fn short_line(start: &Position) -> String {
    let mut line = format!("start:{}", start.seats().len());
    if start.rules().board == Board::Small {
        line.push_str(" board=small");
    }
    for (key, value) in start.rules().changed_options() {
        line.push_str(&format!(" {key}={value}"));
    }
    if line.parse().as_ref() == Ok(start) { line } else { start.to_string() }
}

impl Header {
    /// All but `lines` and `opens_at`.
    pub fn new(record: &Record, tree: &Tree, lines: &Lines) -> Self {
        let packed = |Player { seat, name, mover, colour, .. }: &Player| {
            PackedPlayer(*seat, name.clone(), mover.level(), *colour as usize, mover.rank())
        };
        let shared = record.players.iter().filter(|player| player.same_as_partner);
        let mut header = Self {
            title: record.title.clone(),
            date: record.date.clone(),
            start: short_line(record.game.start()),
            players: record.players.iter().map(packed).collect(),
            same_as_partner: shared.map(|player| player.seat).collect(),
            resigned: record.resigned,
            leavers: record.leavers.iter().map(|leaver| (leaver.seat, leaver.ply)).collect(),
            departures: record.departure_words(),
            stand_ins_end_game: record.stand_ins_end_game(),
            assisted: record.assisted,
            promoted: (0..lines.0.len()).filter(|&number| lines.0[number].promoted).collect(),
            ..Self::default()
        };
        for Comment { line, ply, text, mark, drawings } in Comment::all(tree, lines) {
            header.comments.extend(text.map(|text| (line, ply, text)));
            header.marks.extend(mark.map(|symbol| (line, ply, symbol)));
            header.drawings.extend((!drawings.is_empty()).then_some((line, ply, drawings)));
        }
        header
    }

    pub fn read(link_version: u32, bytes: &[u8]) -> Option<Self> {
        if link_version > 1 {
            return options().from_bytes(bytes).ok();
        }
        // Version 1 has these values in this order, with no names.
        let (title, date, start, players, resigned, leavers, assisted, lines, comments) =
            options().from_bytes(bytes).ok()?;
        let assisted = u8::ne(&assisted, &0);
        Some(Self { title, date, start, players, resigned, leavers, assisted, lines, comments, ..Self::default() })
    }

    /// A draft with no moves yet.
    pub fn into_draft(self, link_version: u32) -> Option<Draft> {
        let player = |PackedPlayer(seat, name, computer, colour, rank)| {
            let (mover, colour) = (Mover::from_fields(computer, rank), *Colour::EVERY.get::<usize>(colour)?);
            Some(Player { name, mover, colour, ..Player::new(seat, None) })
        };
        let at = |line, ply| Comment { line, ply, ..Comment::default() };
        let texts = self.comments.into_iter().map(|(line, ply, text)| Comment { text: Some(text), ..at(line, ply) });
        let marks = self.marks.into_iter().map(|(line, ply, mark)| Comment { mark: Some(mark), ..at(line, ply) });
        let drawings = self.drawings.into_iter().map(|(line, ply, drawings)| Comment { drawings, ..at(line, ply) });
        Some(Draft {
            version: if link_version > 1 { EXPLICIT_VERSION } else { EXPLICIT_VERSION - 1 },
            title: self.title,
            date: self.date,
            players: self.players.into_iter().map(player).collect::<Option<_>>()?,
            same_as_partner: self.same_as_partner,
            result: self.resigned.map(|seat| format!("resigned {seat}")).unwrap_or_default(),
            leavers: self.leavers.into_iter().map(|(seat, ply)| Leaver { seat, ply }).collect(),
            departures: self.departures,
            stand_ins_end_game: self.stand_ins_end_game,
            assisted: self.assisted,
            comments: texts.chain(marks).chain(drawings).collect(),
            opens_at: self.opens_at,
            ..Draft::default()
        })
    }
}
