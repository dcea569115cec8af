//! The review of a whole game, a few positions at a time so that it can stop at once.

use std::ops::Range;

use super::{Device, Services};
use crate::core::coach::{DEFAULT_LIMIT, Review, Study};
use crate::core::record::Record;
use crate::core::rules::{Route, Seat};
use crate::platform::{Answer, Job, Lane};
use crate::store::{OpenGame, Store, is_long_enough_to_judge};

/// A review is made of about so many jobs. Each is a step of the graph, and puts the review together anew.
const JOBS: usize = 30;
const LANES: [Lane; 2] = [Lane::Review, Lane::Analysis];

pub struct Reviewer {
    /// By ply. Until a position is studied, an evaluation that was saved with the game stands in.
    studies: Vec<Option<Study>>,
    /// The jobs that no lane has in hand, the next one last.
    waiting: Vec<Range<usize>>,
    in_hand: [Option<Range<usize>>; LANES.len()],
    /// As far as there are studies from the start without a gap.
    pub review: Review,
    /// Whether the whole review has been handed to the store.
    kept: bool,
}

impl Reviewer {
    pub fn new(record: &Record, store: &Store) -> Self {
        let count = record.game.routes().len() + 1;
        let (studies, waiting): (Vec<_>, _) = match store.reviews.studies(record) {
            Some(studies) => (studies.into_iter().map(Some).collect(), Vec::new()),
            None => {
                let saved = (0..count).map(|ply| record.evaluations.get(&ply).copied().map(Study::from));
                let size = count.div_ceil(JOBS);
                (saved.collect(), (0..count).step_by(size).rev().map(|first| first..count.min(first + size)).collect())
            }
        };
        Self {
            review: Review::new(&record.game, &from_the_start(&studies)),
            studies,
            waiting,
            in_hand: Default::default(),
            kept: false,
        }
    }

    pub fn study(&self, ply: usize) -> Option<&Study> {
        self.studies.get(ply)?.as_ref()
    }

    /// A seat's accuracy, once the review is whole and if the seat has played enough for it to mean something.
    pub fn accuracy(&self, record: &Record, seat: Seat) -> Option<f32> {
        let is_telling = record.players.len() > 1 && is_long_enough_to_judge(record.game.moves_by(seat));
        self.review.accuracy(seat).filter(|_| is_telling && self.progress().is_none())
    }

    /// The share that is done, until all is.
    pub fn progress(&self) -> Option<f32> {
        let left: usize = self.waiting.iter().chain(self.in_hand.iter().flatten()).map(Range::len).sum();
        (left > 0).then(|| 1.0 - left as f32 / self.studies.len() as f32)
    }

    /// Moves the review on. It borrows the lane of live analysis unless that is in use.
    /// Says whether the game has gained evaluations, and should be saved.
    pub fn tick(&mut self, game: &mut OpenGame, analysis_is_idle: bool, services: &mut Services) -> bool {
        let mut advanced = false;
        for (index, lane) in LANES.into_iter().enumerate() {
            if lane == Lane::Analysis && !analysis_is_idle {
                self.waiting.extend(self.in_hand[index].take());
                continue;
            }
            while self.work(index, &game.record, &mut services.device) {
                advanced = true;
            }
        }
        if advanced {
            self.review = Review::new(&game.record.game, &from_the_start(&self.studies));
            services.device.ctx.request_repaint();
        }
        if self.kept || self.progress().is_some() {
            return false;
        }
        self.kept = true;
        let studies = from_the_start(&self.studies);
        let before = game.record.evaluations.len();
        for (ply, study) in studies.iter().enumerate() {
            game.record.evaluations.entry(ply).or_insert(study.evaluation);
        }
        services.person.store.mistakes.keep(game, &self.review, &studies, &services.device.time_zone());
        if advanced {
            services.person.store.reviews.keep(&game.record, studies);
        }
        services.person.store.results.keep_digest(&game.id, &game.record, &self.review);
        game.record.evaluations.len() > before
    }

    /// Keeps a lane busy, and says whether it has just finished a job.
    fn work(&mut self, index: usize, record: &Record, device: &mut Device) -> bool {
        if self.in_hand[index].is_none() {
            self.in_hand[index] = self.waiting.pop();
        }
        let Some(plies) = self.in_hand[index].clone() else { return false };
        let turn = |ply: usize| (*record.game.position_at(ply), record.game.routes().get(ply).map(Route::ends));
        let job = Job::Review { turns: plies.clone().map(turn).collect(), limit: DEFAULT_LIMIT };
        let Some(Answer::Review(studies)) = device.jobs.want(LANES[index], job) else { return false };
        for (ply, study) in plies.zip(studies) {
            self.studies[ply] = Some(study.clone());
        }
        self.in_hand[index] = None;
        true
    }
}

fn from_the_start(studies: &[Option<Study>]) -> Vec<Study> {
    studies.iter().map_while(Option::clone).collect()
}
