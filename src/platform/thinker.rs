//! What crosses between the app and the threads or Web Workers that think for it.

use serde::{Deserialize, Serialize};

use crate::core::ai::{Analysis, Computer, Finish, Limit, Master, Query, Stop};
use crate::core::coach::{self, Study};
use crate::core::record::Mover;
use crate::core::rules::{Move, Position};

/// Jobs in different lanes never wait for or cancel each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lane {
    Play,
    Analysis,
    Review,
}

impl Lane {
    pub const ALL: [Self; 3] = [Self::Play, Self::Analysis, Self::Review];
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
    Analyse {
        position: Position,
        query: Query,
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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Option<Move>),
    /// An analysis that is still deepening.
    Progress(Analysis),
    Analysis(Analysis),
    Finish(Option<Finish>),
    Review(Vec<Study>),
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

/// The engine of one lane.
pub struct Brain {
    computer: Computer,
    master: Master,
}

impl Default for Brain {
    fn default() -> Self {
        Self { computer: Computer::new(0), master: Master::default() }
    }
}

impl Brain {
    pub fn work(&mut self, request: &Request, stop: Stop<'_>, mut send: impl FnMut(Reply)) {
        let mut send = |answer| send(Reply { id: request.id, answer });
        let answer = match &request.job {
            Job::Choose { position, mover: Mover::Ranked(rank), seed, .. } => {
                Answer::Move(rank.choose(position, *seed, stop))
            }
            Job::Choose { mover: Mover::Person, .. } => Answer::Move(None),
            Job::Choose { position, mover: Mover::Computer(level), limit, seed } => {
                // A limit of nodes asks for the same move on every machine, so nothing may be remembered.
                if matches!(limit, Limit::Nodes(_)) {
                    self.computer = Computer::new(*seed);
                }
                self.computer.reseed(*seed);
                Answer::Move(self.computer.choose(position, *level, *limit, stop))
            }
            Job::Analyse { position, query } => {
                Answer::Analysis(
                    self.master.analyse(position, query, stop, &mut |so_far| send(Answer::Progress(so_far.clone()))),
                )
            }
            Job::Solve { position, limit } => Answer::Finish(self.master.solve(position, *limit, stop)),
            Job::Review { turns, limit } => {
                let review =
                    |(position, played): &(Position, Option<Move>)| coach::study(position, *played, *limit, stop);
                Answer::Review(turns.iter().take_while(|_| !stop()).map(review).collect())
            }
        };
        send(answer);
    }
}
