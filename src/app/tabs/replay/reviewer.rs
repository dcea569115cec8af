//! The review of a whole game, a few positions at a time so that it can stop at once.

use std::collections::BTreeMap;

use crate::app::services::Services;
use crate::core::ai::{Evaluation, Limit};
use crate::core::record::Record;
use crate::core::rules::Route;
use crate::platform::{Answer, Job, Lane};

/// How long a pass thinks about each position, and how many make one job.
struct Pass {
    milliseconds: u64,
    batch: usize,
}

/// Gives the graph its shape at once. It is not saved, and marks no mistakes.
const GLANCE: Pass = Pass { milliseconds: 2, batch: 200 };
const STUDY: Pass = Pass { milliseconds: 100, batch: 5 };

#[derive(Default)]
pub struct Reviewer {
    glances: BTreeMap<usize, Evaluation>,
    /// The positions of the job in hand, and whether it is the thorough pass.
    batch: Option<(Vec<usize>, bool)>,
    complete: bool,
    /// The studied positions that are not saved yet.
    unsaved: usize,
}

fn is_studied(record: &Record, ply: usize) -> bool {
    record
        .evaluations
        .get(&ply)
        .is_some_and(|evaluation| evaluation.lost.is_some() || ply == record.game.routes().len())
}

impl Reviewer {
    pub fn evaluation<'a>(&'a self, record: &'a Record, ply: usize) -> Option<&'a Evaluation> {
        record.evaluations.get(&ply).or(self.glances.get(&ply))
    }

    /// The share that is done, until all is.
    pub fn progress(&self, record: &Record) -> Option<f32> {
        (!self.complete).then(|| record.evaluations.len() as f32 / (record.game.routes().len() + 1) as f32)
    }

    fn next_batch(&self, record: &Record) -> Option<(Vec<usize>, bool)> {
        let waiting = (0..=record.game.routes().len()).filter(|&ply| !is_studied(record, ply));
        let unseen: Vec<_> = waiting.clone().filter(|ply| !self.glances.contains_key(ply)).take(GLANCE.batch).collect();
        let batch = if unseen.is_empty() { (waiting.take(STUDY.batch).collect(), true) } else { (unseen, false) };
        (!batch.0.is_empty()).then_some(batch)
    }

    /// Moves the review on, and says whether the record should be saved.
    pub fn tick(&mut self, record: &mut Record, services: &mut Services) -> bool {
        if self.batch.is_none() && !self.complete {
            self.batch = self.next_batch(record);
            self.complete = self.batch.is_none();
        }
        let Some((plies, thorough)) = self.batch.clone() else { return std::mem::take(&mut self.unsaved) > 0 };
        let played = |ply: usize| record.game.routes().get(ply).map(Route::ends).filter(|_| thorough);
        let turns = plies.iter().map(|&ply| (*record.game.position_at(ply), played(ply))).collect();
        let limit = Limit::millis(if thorough { STUDY } else { GLANCE }.milliseconds);
        let Some(Answer::Review(evaluations)) = services.jobs.want(Lane::Review, Job::Review { turns, limit }) else {
            return false;
        };
        let found = plies.into_iter().zip(evaluations.iter().copied());
        if thorough {
            self.unsaved += evaluations.len();
            record.evaluations.extend(found);
        } else {
            self.glances.extend(found);
        }
        self.batch = None;
        // Writing a long record is slow, so it is done less often.
        let save = self.unsaved > record.game.routes().len() / 25;
        self.unsaved *= usize::from(!save);
        self.tick(record, services) || save
    }
}
