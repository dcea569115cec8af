//! Live analysis of the position on a board.

use super::Device;
use crate::core::ai::{Analysis, Limit, Query};
use crate::core::rules::{Move, Position};
use crate::platform::{Answer, Job, Lane};

const BEST_MOVES: usize = 3;
/// The nodes of each search in turn, some three seconds in all. Starting short keeps scrubbing quick; the engine
/// remembers between them.
const SEARCHES: [u64; 3] = [1_000_000, 6_000_000, 30_000_000];

#[derive(Default)]
pub struct Analyst {
    question: Option<(Position, Vec<Move>)>,
    searches_done: usize,
    latest: Option<Analysis>,
}

impl Analyst {
    /// Keeps the engine on `position`, scoring `include` besides the best moves.
    pub fn tick(&mut self, position: &Position, include: Vec<Move>, device: &mut Device) {
        let question = Some((*position, include.clone()));
        if self.question != question {
            let latest = self.analysis(position).cloned().map(|mut old| {
                // It stays on show until the first new answer, which replaces it however shallow.
                old.depth = 0;
                old
            });
            *self = Self { question, searches_done: 0, latest };
        }
        let Some(&nodes) = SEARCHES.get(self.searches_done) else { return };
        let query = Query { lines: BEST_MOVES, include, limit: Limit::Nodes(nodes) };
        let answer = device.jobs.want(Lane::Analysis, Job::Ponder { position: *position, query });
        let Some(Answer::Progress(analysis) | Answer::Analysis(analysis)) = answer else { return };
        let done = matches!(answer, Some(Answer::Analysis(_)));
        if done || self.latest.as_ref().is_none_or(|latest| analysis.depth > latest.depth) {
            self.latest = Some(analysis.clone());
        }
        if done {
            self.searches_done += 1;
            device.ctx.request_repaint();
        }
    }

    /// Whether the analysis will get no deeper.
    pub fn is_done(&self) -> bool {
        self.searches_done == SEARCHES.len()
    }

    /// The analysis, if it is of this very position.
    pub fn analysis(&self, position: &Position) -> Option<&Analysis> {
        self.latest.as_ref().filter(|_| self.question.as_ref().is_some_and(|question| question.0 == *position))
    }
}
