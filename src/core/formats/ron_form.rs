//! The saved form of a record, and writing it. It is flat, because deep nesting is refused.

use std::collections::BTreeMap;

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

use super::draft_tree::Comment;
use super::lines::{Line, Lines};
use super::ron_edits::{self, NO_ADDITION, StoredEdits, StoredVersion, addition};
use crate::core::ai::{Evaluation, Forecast};
use crate::core::record::{Leaver, Player, Record, VERSION};
use crate::core::rules::{Game, Seat};

/// More levels than any record has, as the `ron` crate counts them.
const MAX_NESTING: usize = 32;
/// Far more moves than any forecast gives.
const MAX_FIGURE: f32 = 10_000.0;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
pub(super) struct Stored {
    pub version: u32,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub date: String,
    pub position: String,
    #[serde(default)]
    pub players: Vec<Player>,
    pub moves: Vec<String>,
    #[serde(default)]
    pub result: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub leavers: Vec<Leaver>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub departures: BTreeMap<Seat, String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stand_ins_end_game: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<Comment>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub side_lines: Vec<StoredLine>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub evaluations: Vec<StoredEvaluation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deleted_lines: Vec<StoredLine>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub title_edits: Vec<StoredVersion<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<StoredEdits>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredLine {
    pub parent: usize,
    pub ply: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub promoted: bool,
    pub moves: Vec<String>,
    /// For each move, its [`addition`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub added: Vec<u32>,
}

/// The lists have a number for each seat in play.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredEvaluation {
    pub ply: usize,
    to_go: Vec<f32>,
    win: Vec<f32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lost: Option<f32>,
}

pub(super) fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(MAX_NESTING)
}

impl Record {
    /// Everything in the record as RON.
    pub fn to_ron(&self) -> String {
        let board = self.game.start().rules().board;
        let tree = self.current_tree();
        let mut lines = Lines::of(&tree);
        let (comments, shown) = (Comment::all(&tree, &lines), lines.0.len());
        lines.add_deleted(&tree);
        let texts = |line: &Line| line.nodes.iter().filter_map(|&id| Some(tree.route(id)?.text(board))).collect();
        let stored_line = |line: &Line| {
            let mut added: Vec<_> = line.nodes.iter().map(|&id| addition(&tree, id).unwrap_or(NO_ADDITION)).collect();
            while added.pop_if(|edit| *edit == NO_ADDITION).is_some() {}
            StoredLine { parent: line.parent, ply: line.ply, promoted: line.promoted, moves: texts(line), added }
        };
        let evaluations =
            self.evaluations.iter().map(|(&ply, evaluation)| StoredEvaluation::new(&self.game, ply, evaluation));
        let stored = Stored {
            version: VERSION,
            title: self.title.clone(),
            date: self.date.clone(),
            position: self.game.start().to_string(),
            players: self.players.clone(),
            moves: texts(&lines.0[0]),
            result: self.result(),
            leavers: self.leavers.clone(),
            departures: self.departure_words(),
            stand_ins_end_game: self.stand_ins_end_game(),
            assisted: self.assisted,
            comments,
            side_lines: lines.0[1..shown].iter().map(stored_line).collect(),
            deleted_lines: lines.0[shown..].iter().map(stored_line).collect(),
            title_edits: ron_edits::write(&self.current_title()),
            edits: lines.places().filter_map(|(line, ply, id)| StoredEdits::of(&tree, line, ply, id)).collect(),
            // One that the reader would refuse is left out: a review can work it out again.
            evaluations: evaluations.filter(|stored| stored.is_sane(&self.game)).collect(),
        };
        let layout = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
        options().to_string_pretty(&stored, layout).expect("plain data always has a RON form") + "\n"
    }
}

impl StoredEvaluation {
    fn new(game: &Game, ply: usize, evaluation: &Evaluation) -> Self {
        let position = game.position_at(ply);
        let by_seat = |values: [f32; 6]| position.seats().iter().map(|seat| values[seat.index()]).collect();
        let best = evaluation.best.and_then(|best| position.route(best).ok());
        Self {
            ply,
            to_go: by_seat(evaluation.forecast.to_go),
            win: by_seat(evaluation.forecast.win),
            best: best.map(|route| route.text(position.rules().board)),
            lost: evaluation.lost,
        }
    }

    fn is_sane(&self, game: &Game) -> bool {
        let players = game.start().seats().len();
        let mut figures = self.to_go.iter().chain(&self.win).chain(&self.lost);
        self.ply <= game.routes().len()
            && self.to_go.len() == players
            && self.win.len() == players
            && figures.all(|figure| (0.0..=MAX_FIGURE).contains(figure))
    }

    /// The evaluation, if it fits the game.
    pub fn checked(&self, game: &Game) -> Option<Evaluation> {
        if !self.is_sane(game) {
            return None;
        }
        let position = game.position_at(self.ply);
        let by_seat = |values: &[f32]| {
            let mut all = [0.0; 6];
            for (seat, &value) in position.seats().iter().zip(values) {
                all[seat.index()] = value;
            }
            all
        };
        let best = match &self.best {
            Some(text) => Some(position.read_route(text).ok()?.ends()),
            None => None,
        };
        let forecast = Forecast { to_go: by_seat(&self.to_go), win: by_seat(&self.win) };
        Some(Evaluation { forecast, best, lost: self.lost })
    }
}
