//! The saved form of a record, and writing it. It is flat, because deep nesting is refused.

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

use super::{Comment, Leaver, Player, Record, SideLine};
use crate::core::ai::{Evaluation, Forecast};
use crate::core::rules::{Game, Route};

/// Levels of brackets. A record needs four.
const MAX_NESTING: usize = 16;
/// Far more moves than any forecast gives.
const MAX_FIGURE: f32 = 10_000.0;
/// The options that a reader of version 1 knows.
const VERSION_1_OPTIONS: [&str; 6] = ["camp", "teams", "blocking", "lock", "foreign", "places"];

#[derive(Serialize)]
#[serde(rename = "Record")]
struct Stored<'a> {
    version: u32,
    title: &'a str,
    date: &'a str,
    position: String,
    players: &'a [Player],
    moves: Vec<String>,
    result: String,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    leavers: &'a [Leaver],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    comments: &'a [Comment],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    side_lines: Vec<StoredLine>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    evaluations: Vec<StoredEvaluation>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredLine {
    pub parent: usize,
    pub ply: usize,
    pub moves: Vec<String>,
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
    /// The lowest format version that holds this record, which is the one that [`Record::to_ron`] writes.
    pub fn version(&self) -> u32 {
        let rules = self.game.start().rules();
        let seats = self.game.start().seats();
        let facing = seats.len() == 2 && seats.iter().all(|seat| seats.contains(seat.opposite()));
        let later_table = rules.wide && seats.len() > 1 && !facing;
        let later_option = rules.changed_options().any(|(key, _)| !VERSION_1_OPTIONS.contains(&key));
        let has_rank = self.players.iter().any(|player| player.mover.rank().is_some());
        if later_table || later_option || has_rank || !self.leavers.is_empty() { 2 } else { 1 }
    }

    /// Everything in the record as RON.
    pub fn to_ron(&self) -> String {
        let board = self.game.start().rules().board;
        let texts = |routes: &[Route]| routes.iter().map(|route| route.text(board)).collect();
        let side_line = |side: &SideLine| StoredLine { parent: side.parent, ply: side.ply, moves: texts(&side.routes) };
        let evaluations =
            self.evaluations.iter().map(|(&ply, evaluation)| StoredEvaluation::new(&self.game, ply, evaluation));
        let stored = Stored {
            version: self.version(),
            title: &self.title,
            date: &self.date,
            position: self.game.start().to_string(),
            players: &self.players,
            moves: texts(self.game.routes()),
            result: self.result(),
            leavers: &self.leavers,
            assisted: self.assisted,
            comments: &self.comments,
            side_lines: self.side_lines.iter().map(side_line).collect(),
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
