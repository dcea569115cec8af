//! What the engine has found out about positions. The review, live analysis, the Editor and hints all share it.

use std::collections::VecDeque;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::core::ai::{Analysis, Forecast, Limit};
use crate::core::coach::{DEEP_LIMIT, DEFAULT_LIMIT, ROUGH_LIMIT, Review, Study};
use crate::core::rules::{Game, Move, Position, Route};

/// An analysis holds a line for every legal move, so only the latest are kept whole.
const MOST_ANALYSES: usize = 64;
/// Past so many positions, the studies are dropped when a game is opened. Its own come back from its file.
const MOST_POSITIONS: usize = 20_000;
/// Live analysis spreads its nodes over every legal move, and a study over two.
const LIVE_NODES_PER_STUDY_NODE: u64 = 3;

/// How hard the engine looked, in a study's nodes. Of two findings, the one with more effort stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Effort(u64);

impl Effort {
    pub const ROUGH: Self = Self::of(ROUGH_LIMIT);
    /// Figures that came with a game, which have no lines or reasons.
    pub const SAVED: Self = Self(Self::USUAL.0 - 1);
    pub const USUAL: Self = Self::of(DEFAULT_LIMIT);
    pub const DEEP: Self = Self::of(DEEP_LIMIT);

    pub const fn of(limit: Limit) -> Self {
        Self(if let Limit::Nodes(nodes) = limit { nodes } else { 0 })
    }

    fn of_analysis(analysis: &Analysis) -> Self {
        Self(analysis.nodes / LIVE_NODES_PER_STUDY_NODE)
    }

    pub fn limit(self) -> Limit {
        Limit::Nodes(self.0)
    }
}

/// A position, and the move played in it if there is one.
pub type Turn = (Position, Option<Move>);

pub fn turn_of(game: &Game, ply: usize) -> Turn {
    (*game.position_at(ply), game.routes().get(ply).map(Route::ends))
}

struct Finding {
    played: Option<Move>,
    effort: Effort,
    study: Study,
}

#[derive(Default)]
pub struct Evaluations {
    findings: HashMap<Position, Vec<Finding>>,
    /// The latest first.
    analyses: VecDeque<(Position, Analysis)>,
    /// The fewest moves in which a solitaire has been seen to end from each position.
    finishes: HashMap<Position, usize>,
    revision: u64,
}

impl Evaluations {
    /// Goes up whenever a study changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn make_room(&mut self) {
        if self.findings.len() > MOST_POSITIONS {
            self.findings.clear();
            self.finishes.clear();
            self.revision += 1;
        }
    }

    fn finding(&self, (position, played): &Turn) -> Option<&Finding> {
        self.findings.get(position)?.iter().find(|finding| finding.played == *played)
    }

    pub fn effort(&self, turn: &Turn) -> Option<Effort> {
        Some(self.finding(turn)?.effort)
    }

    /// The study of a turn, unless less than `least` has gone into it.
    pub fn study(&self, turn: &Turn, least: Effort) -> Option<&Study> {
        self.finding(turn).filter(|finding| finding.effort >= least).map(|finding| &finding.study)
    }

    pub fn analysis(&self, position: &Position) -> Option<&Analysis> {
        self.analyses.iter().find(|(analysed, _)| analysed == position).map(|(_, analysis)| analysis)
    }

    /// The deepest view of a position, whoever asked for it.
    pub fn forecast(&self, position: &Position) -> Option<Forecast> {
        let findings = self.findings.get(position).into_iter().flatten();
        let studied = findings.map(|finding| (finding.effort, finding.study.evaluation.forecast));
        let live = self.analysis(position).map(|analysis| (Effort::of_analysis(analysis), analysis.forecast));
        let (_, mut forecast) = studied.chain(live).max_by_key(|&(effort, _)| effort)?;
        if let Some(&moves) = self.finishes.get(position) {
            let to_go = &mut forecast.to_go[position.to_move().index()];
            *to_go = to_go.min(moves as f32);
        }
        Some(forecast)
    }

    /// With nobody else on the board, the moves that were played prove a way home, often a shorter one than a search's.
    pub fn add_solitaire(&mut self, game: &Game) {
        if game.start().seats().len() > 1 || game.position().winners().is_empty() {
            return;
        }
        for (ply, left) in (0..=game.routes().len()).rev().zip(0..) {
            let fewest = self.finishes.entry(*game.position_at(ply)).or_insert(left);
            *fewest = left.min(*fewest);
        }
        self.revision += 1;
    }

    /// A line's studies from its start, as far as they go without a gap. Each has its position's deepest forecast.
    pub fn studies(&self, game: &Game) -> Vec<Study> {
        let with_forecast = |ply| {
            let turn = turn_of(game, ply);
            let mut study = self.finding(&turn)?.study.clone();
            study.evaluation.forecast = self.forecast(&turn.0)?;
            Some(study)
        };
        (0..=game.routes().len()).map_while(with_forecast).collect()
    }

    pub fn review(&self, game: &Game) -> Review {
        Review::new(game, &self.studies(game))
    }

    pub fn add_study(&mut self, turn: Turn, effort: Effort, study: Study) {
        if self.effort(&turn) >= Some(effort) {
            return;
        }
        let (position, played) = turn;
        let findings = self.findings.entry(position).or_default();
        findings.retain(|finding| finding.played != played);
        findings.push(Finding { played, effort, study });
        self.revision += 1;
    }

    pub fn add_analysis(&mut self, position: Position, analysis: Analysis) {
        if self.analysis(&position).is_some_and(|known| known.nodes > analysis.nodes) {
            return;
        }
        self.analyses.retain(|(analysed, _)| *analysed != position);
        self.analyses.truncate(MOST_ANALYSES - 1);
        self.analyses.push_front((position, analysis));
    }

    /// Judges a move by live analysis if that has looked deeper, so that the coach's better move is the best line.
    pub fn judge_by_analysis(&mut self, position: Position, played: Move) {
        let turn = (position, Some(played));
        let Some(analysis) = self.analysis(&position) else { return };
        let (effort, known) = (Effort::of_analysis(analysis), self.finding(&turn));
        if effort < Effort::USUAL || known.is_some_and(|known| known.effort >= effort) {
            return;
        }
        let Some(study) = Study::from_analysis(&position, Some(played), analysis) else { return };
        // A sentence that still holds is left alone, or it would flicker while the engine thinks.
        let verdict = |study: &Study| (study.evaluation.best, study.evaluation.lost);
        if known.is_none_or(|known| known.effort < Effort::USUAL || verdict(&known.study) != verdict(&study)) {
            self.add_study(turn, effort, study);
        }
    }
}
