//! The review of a whole record, a few positions at a time so that it can stop at once.

use std::collections::VecDeque;

use super::{Device, Services};
use crate::core::coach::{Review, Study};
use crate::core::record::{NodeId, Record};
use crate::core::rules::Seat;
use crate::platform::{Answer, Job, Lane};
use crate::store::{Effort, Evaluations, OpenGame, Store, Turn, is_long_enough_to_judge, turn_of};

const LANES: [Lane; 2] = [Lane::Review, Lane::Analysis];
/// A job takes this share of what is left of its pass. Jobs grow shorter, so that both lanes end together.
const SHARES: usize = 6;
/// In positions. After each job the review is put together anew.
const JOB_SIZES: (usize, usize) = (2, 64);

/// Turns to study with the same effort.
struct Pass {
    effort: Effort,
    turns: VecDeque<Turn>,
}

pub struct Reviewer {
    /// What every turn is to get.
    effort: Effort,
    /// In order: the game in rough, the game in full, and the other lines.
    passes: VecDeque<Pass>,
    in_hand: [Option<Pass>; LANES.len()],
    /// Of the game as played, as far as there are studies from its start.
    pub review: Review,
    /// The revision of the evaluations that it was made from.
    made_from: u64,
    /// How many of the game's positions have less than the effort wanted, and how many there are.
    unstudied: (usize, usize),
    is_deep: bool,
    /// Whether there are studies that the store has not been given.
    has_news: bool,
    /// Whether the game's verdicts have gone to Progress and the puzzles.
    is_digested: bool,
}

fn turns_of_game(record: &Record) -> impl Iterator<Item = Turn> {
    (0..=record.game.routes().len()).map(|ply| turn_of(&record.game, ply))
}

/// Each move of a side line, and the position in which each such line ends.
fn turns_of_side_lines(record: &Record) -> impl Iterator<Item = Turn> {
    let tree = record.tree();
    let move_to = |node: NodeId| Some((*tree.position(tree.parent(node)?), Some(tree.route(node)?.ends())));
    let end_at = |node: NodeId| tree.children(node).is_empty().then(|| (*tree.position(node), None));
    tree.nodes()
        .filter(|&node| !record.is_played(node))
        .flat_map(move |node| move_to(node).into_iter().chain(end_at(node)))
}

impl Reviewer {
    pub fn new(record: &Record, store: &mut Store) -> Self {
        store.evaluations.make_room();
        store.evaluations.add_solitaire(&record.game);
        store.reviews.load(record, &mut store.evaluations);
        for (&ply, &evaluation) in &record.evaluations {
            store.evaluations.add_study(turn_of(&record.game, ply), Effort::SAVED, Study::from(evaluation));
        }
        let mut reviewer = Self {
            effort: Effort::USUAL,
            passes: VecDeque::new(),
            in_hand: Default::default(),
            review: Review::new(&record.game, &[]),
            made_from: 0,
            unstudied: (0, 0),
            is_deep: false,
            has_news: false,
            is_digested: false,
        };
        reviewer.plan(record, &store.evaluations);
        reviewer.take_stock(record, &store.evaluations);
        reviewer
    }

    /// Lists what is left to study. It is to be called when the record's lines have changed.
    pub fn plan(&mut self, record: &Record, evaluations: &Evaluations) {
        let pass = |effort, turns: &mut dyn Iterator<Item = Turn>| {
            let is_in_hand =
                |turn: &Turn| self.in_hand.iter().flatten().any(|job| job.effort >= effort && job.turns.contains(turn));
            let turns = turns.filter(|turn| evaluations.effort(turn) < Some(effort) && !is_in_hand(turn));
            Pass { effort, turns: turns.collect() }
        };
        self.passes = VecDeque::from([
            pass(Effort::ROUGH, &mut turns_of_game(record)),
            pass(self.effort, &mut turns_of_game(record)),
            pass(self.effort, &mut turns_of_side_lines(record)),
        ]);
    }

    pub fn look_deeper(&mut self, record: &Record, evaluations: &Evaluations) {
        self.effort = Effort::DEEP;
        self.is_digested = false;
        self.plan(record, evaluations);
        self.take_stock(record, evaluations);
    }

    /// Whether the whole game has had the deeper look.
    pub fn is_deep(&self) -> bool {
        self.is_deep
    }

    pub fn is_looking_deeper(&self) -> bool {
        self.effort == Effort::DEEP && !self.is_deep
    }

    /// The share of the game that is done, until all is.
    pub fn progress(&self) -> Option<f32> {
        let (left, all) = self.unstudied;
        (left > 0).then(|| 1.0 - left as f32 / all as f32)
    }

    /// Whether the game has no review to show yet. A deeper look leaves the usual one on show.
    pub fn is_beginning(&self) -> bool {
        self.progress().is_some() && !self.is_looking_deeper()
    }

    /// Whether the side lines are done too.
    pub fn is_idle(&self) -> bool {
        self.passes.iter().all(|pass| pass.turns.is_empty()) && self.in_hand.iter().all(Option::is_none)
    }

    /// A seat's accuracy, once the review is whole and if the seat has played enough for it to mean something.
    pub fn accuracy(&self, record: &Record, seat: Seat) -> Option<f32> {
        let is_telling = record.players.len() > 1 && is_long_enough_to_judge(record.game.moves_by(seat));
        self.review.accuracy(seat).filter(|_| is_telling && !self.is_beginning())
    }

    /// Moves the review on. It borrows the lane of live analysis unless that is in use.
    /// Says whether the game's evaluations have changed, so that it should be saved.
    pub fn tick(&mut self, game: &mut OpenGame, analysis_is_idle: bool, services: &mut Services) -> bool {
        let Services { device, person, .. } = services;
        for (index, lane) in LANES.into_iter().enumerate() {
            if lane == Lane::Analysis && !analysis_is_idle {
                self.in_hand[index].take().into_iter().for_each(|job| self.passes.push_front(job));
                continue;
            }
            while self.work(index, &mut person.store.evaluations, device) {
                self.has_news = true;
            }
        }
        if self.made_from != person.store.evaluations.revision() {
            self.take_stock(&game.record, &person.store.evaluations);
            device.ctx.request_repaint();
        }
        let is_newly_whole = self.progress().is_none() && !self.is_digested;
        if self.has_news && (is_newly_whole || self.is_idle()) {
            self.keep(&game.record, &mut person.store);
        }
        is_newly_whole && self.digest(game, services)
    }

    /// Keeps a lane busy, and says whether it has just finished a job.
    fn work(&mut self, index: usize, evaluations: &mut Evaluations, device: &mut Device) -> bool {
        if self.in_hand[index].is_none() {
            self.in_hand[index] = self.next_job();
        }
        let Some(Pass { effort, turns }) = &self.in_hand[index] else { return false };
        let job = Job::Review { turns: turns.iter().copied().collect(), limit: effort.limit() };
        let Some(Answer::Review(studies)) = device.jobs.want(LANES[index], job) else { return false };
        for (&turn, study) in turns.iter().zip(studies) {
            evaluations.add_study(turn, *effort, study.clone());
        }
        self.in_hand[index] = None;
        true
    }

    fn next_job(&mut self) -> Option<Pass> {
        self.passes.retain(|pass| !pass.turns.is_empty());
        let Pass { effort, turns } = self.passes.front_mut()?;
        let size = match *effort {
            // A frame between two jobs would take longer than the studies.
            Effort::ROUGH => JOB_SIZES.1,
            Effort::DEEP => JOB_SIZES.0,
            _ => (turns.len() / SHARES).clamp(JOB_SIZES.0, JOB_SIZES.1),
        };
        Some(Pass { effort: *effort, turns: turns.drain(..size.min(turns.len())).collect() })
    }

    fn take_stock(&mut self, record: &Record, evaluations: &Evaluations) {
        let efforts: Vec<_> = turns_of_game(record).map(|turn| evaluations.effort(&turn)).collect();
        self.unstudied = (efforts.iter().filter(|&&effort| effort < Some(self.effort)).count(), efforts.len());
        self.is_deep = efforts.iter().all(|&effort| effort >= Some(Effort::DEEP));
        self.review = evaluations.review(&record.game);
        self.made_from = evaluations.revision();
    }

    fn keep(&mut self, record: &Record, store: &mut Store) {
        let evaluations = &store.evaluations;
        let finding = |turn| Some((turn, evaluations.effort(&turn)?, evaluations.study(&turn, Effort::USUAL)?.clone()));
        let studies = turns_of_game(record).chain(turns_of_side_lines(record)).filter_map(finding).collect();
        store.reviews.keep(record, studies, Seat::ALL.map(|seat| self.accuracy(record, seat)));
        self.has_news = false;
    }

    /// Hands a whole review to the game, Progress and the puzzles. Says whether the game has changed.
    fn digest(&mut self, game: &mut OpenGame, services: &mut Services) -> bool {
        self.is_digested = true;
        let store = &mut services.person.store;
        let studies = store.evaluations.studies(&game.record.game);
        store.mistakes.keep(game, &self.review, &studies, &services.device.time_zone());
        store.results.keep_digest(&game.id, &game.record, &self.review);
        let before = game.record.evaluations.clone();
        if self.effort == Effort::DEEP {
            game.record.evaluations.clear();
        }
        for (ply, study) in studies.iter().enumerate() {
            let mut evaluation = study.evaluation;
            evaluation.forecast = evaluation.forecast.rounded();
            game.record.evaluations.entry(ply).or_insert(evaluation);
        }
        game.record.evaluations != before
    }
}
