//! What crosses between the app and the threads or Web Workers that think for it.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{PictureSource, Pixels};
use crate::core::ai::{Analysis, Computer, Finish, Limit, Master, Ponderer, Query, Stop, threats};
use crate::core::coach::{self, Study};
use crate::core::record::Mover;
use crate::core::rules::{Move, Position, Seat};
use crate::picture::{Fit, PictureError};

/// Figures that change more often cannot be read, and each change costs a frame.
const BETWEEN_PROGRESS: Duration = Duration::from_millis(200);

/// Jobs in different lanes never wait for or cancel each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lane {
    Play,
    Analysis,
    Review,
    /// Short questions, which must not interrupt the analysis.
    Aside,
}

impl Lane {
    pub const COUNT: usize = 4;
    pub const ALL: [Self; Self::COUNT] = [Self::Play, Self::Analysis, Self::Review, Self::Aside];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Choose {
        position: Position,
        mover: Mover,
        /// Only Master heeds it.
        limit: Limit,
        seed: u64,
    },
    /// Scores every legal move, going on from whatever its lane has learned. The limit counts earlier visits too.
    Ponder {
        position: Position,
        query: Query,
    },
    Threats {
        position: Position,
    },
    Solve {
        position: Position,
        limit: Limit,
    },
    /// The limit is for each position.
    Review {
        turns: Vec<(Position, Option<Move>)>,
        limit: Limit,
    },
    Picture(PictureSource),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Option<Move>),
    /// An analysis that is still deepening.
    Progress(Analysis),
    Analysis(Analysis),
    /// What each rival would play if it were their turn, in order of play.
    Threats(Vec<(Seat, Move)>),
    Finish(Option<Finish>),
    Review(Vec<Study>),
    /// The picture as it was read, and where its board is.
    Picture(Result<(Pixels, Option<Fit>), PictureError>),
    /// The thinker failed, and starts afresh with its next request.
    Died,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub id: u64,
    pub lane: Lane,
    pub job: Job,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Reply {
    pub id: u64,
    pub answer: Answer,
}

pub trait Thinker {
    /// Starts a job in place of whatever its lane is doing.
    fn ask(&mut self, request: Request);
    fn cancel(&mut self, lane: Lane);
    fn poll(&mut self) -> Option<Reply>;
}

/// A request that is being worked on.
pub struct Task {
    request: Request,
    studies: Vec<Study>,
    last_progress: Option<Instant>,
}

impl Task {
    pub fn new(request: Request) -> Self {
        Self { request, studies: Vec::new(), last_progress: None }
    }
}

/// The engine of one lane.
pub struct Brain {
    computer: Computer,
    master: Master,
    ponderer: Ponderer,
}

impl Brain {
    /// Master and live analysis think on so many threads.
    pub fn new(threads: usize) -> Self {
        Self {
            computer: Computer::with_master(0, Master::default().with_threads(threads)),
            master: Master::default(),
            ponderer: Ponderer::default().with_threads(threads),
        }
    }

    /// Works on a request until it is answered or `stop` says so.
    pub fn work(&mut self, request: &Request, stop: Stop<'_>, mut send: impl FnMut(Reply)) {
        let mut task = Task::new(request.clone());
        while self.advance(&mut task, stop, &mut send).is_continue() && !stop() {}
    }

    /// Does a slice of pondering, one position of a review, or the whole of another job. It breaks with the last reply.
    pub fn advance(&mut self, task: &mut Task, stop: Stop<'_>, mut send: impl FnMut(Reply)) -> ControlFlow<()> {
        let mut send = |answer| send(Reply { id: task.request.id, answer });
        let answer = match &task.request.job {
            Job::Choose { position, mover, limit, seed } => {
                Answer::Move(self.choose(position, *mover, *limit, *seed, stop))
            }
            Job::Ponder { position, query } => match self.ponderer.think(position, query, stop) {
                ControlFlow::Break(analysis) => Answer::Analysis(analysis),
                ControlFlow::Continue(so_far) => {
                    if task.last_progress.is_none_or(|last| last.elapsed() >= BETWEEN_PROGRESS) {
                        task.last_progress = Some(Instant::now());
                        send(Answer::Progress(so_far));
                    }
                    return ControlFlow::Continue(());
                }
            },
            Job::Threats { position } => Answer::Threats(threats(position, stop)),
            Job::Picture(source) => Answer::Picture(source.search()),
            Job::Solve { position, limit } => Answer::Finish(self.master.solve(position, *limit, stop)),
            Job::Review { turns, limit } => {
                if let Some((position, played)) = turns.get(task.studies.len()) {
                    task.studies.push(coach::study(position, *played, *limit, stop));
                }
                if task.studies.len() < turns.len() {
                    return ControlFlow::Continue(());
                }
                Answer::Review(std::mem::take(&mut task.studies))
            }
        };
        send(answer);
        ControlFlow::Break(())
    }

    fn choose(&mut self, position: &Position, mover: Mover, limit: Limit, seed: u64, stop: Stop<'_>) -> Option<Move> {
        match mover {
            Mover::Person => None,
            Mover::Ranked(rank) => rank.choose(position, seed, stop),
            // A limit of nodes asks for the same move on every machine: one thread, with nothing remembered.
            Mover::Computer(level) if matches!(limit, Limit::Nodes(_)) => {
                Computer::new(seed).choose(position, level, limit, stop)
            }
            Mover::Computer(level) => {
                self.computer.reseed(seed);
                self.computer.choose(position, level, limit, stop)
            }
        }
    }
}
