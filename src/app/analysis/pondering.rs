//! When the engine thinks, and when it rests.

use crate::app::services::Services;
use crate::core::ai::{Limit, Query};
use crate::core::rules::{Move, Position};
use crate::platform::{Answer, Job, Lane};

/// What a position gets before the engine rests: some 15 seconds natively, and 30 in a browser.
const NODES_A_SPELL: u64 = 300_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Thinking,
    /// By the person, for every position until they say otherwise.
    Paused,
    /// It has had its while on this position.
    Resting,
    /// Nothing is left to learn.
    Finished,
}

#[derive(Default)]
pub struct Pondering {
    is_paused: bool,
    /// The nodes that the position had when the person last asked for more.
    spell_began_at: u64,
    /// The question that was answered in full, and the nodes that it took.
    answered: Option<(Query, u64)>,
    /// The nodes of the latest answer that was taken in, and the moves that it judged.
    taken_in: (u64, Vec<Move>),
}

impl Pondering {
    pub fn begin_anew(&mut self) {
        *self = Self { is_paused: self.is_paused, ..Self::default() };
    }

    pub fn status(&self) -> Status {
        match &self.answered {
            _ if self.is_paused => Status::Paused,
            Some((Query { limit: Limit::Nodes(limit), .. }, nodes)) if nodes >= limit => Status::Resting,
            Some(_) => Status::Finished,
            None => Status::Thinking,
        }
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused = self.status() == Status::Thinking;
        if !self.is_paused {
            self.spell_began_at = self.taken_in.0;
            self.answered = None;
        }
    }

    /// `judged` are the moves that the coach has a verdict on, which follows the analysis as it deepens.
    pub fn tick(&mut self, position: Position, judged: Vec<Move>, services: &mut Services) {
        let Services { device, person, .. } = services;
        let (settings, evaluations) = (person.settings.engine, &mut person.store.evaluations);
        let limit = Limit::Nodes(if settings.rests { self.spell_began_at + NODES_A_SPELL } else { u64::MAX });
        let query = Query { lines: settings.lines.clamp(1, 5), include: judged.clone(), limit };
        self.answered.take_if(|(answered, _)| *answered != query);
        if self.status() == Status::Thinking && device.is_in_sight() {
            let answer = device.jobs.want(Lane::Analysis, Job::Ponder { position, query: query.clone() });
            if let Some(Answer::Progress(analysis) | Answer::Analysis(analysis)) = answer
                && evaluations.analysis(&position) != Some(analysis)
            {
                evaluations.add_analysis(position, analysis.clone());
            }
            if let Some(Answer::Analysis(analysis)) = answer {
                self.answered = Some((query, analysis.nodes));
                device.ctx.request_repaint();
            }
        }
        let latest = (evaluations.analysis(&position).map_or(0, |analysis| analysis.nodes), judged);
        if self.taken_in != latest {
            latest.1.iter().for_each(|&played| evaluations.judge_by_analysis(position, played));
            self.taken_in = latest;
            device.ctx.request_repaint();
        }
    }
}
