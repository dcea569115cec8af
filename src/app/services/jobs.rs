//! The app's side of the thinker.
//!
//! A tab says on every tick which job it wants, and gets answers to that job only. A job that is no longer wanted
//! is cancelled, so undo, pausing and scrubbing need no care about late replies.

use crate::platform::{Answer, Job, Lane, Request, Thinker};

/// How often in a row a thinker that dies is restarted on one job before the person is told.
const RESTARTS: u32 = 3;

struct Asked {
    request: Request,
    answer: Option<Answer>,
    deaths: u32,
    wanted: bool,
}

pub struct Jobs {
    thinker: Box<dyn Thinker>,
    lanes: [Option<Asked>; Lane::COUNT],
    requests: u64,
}

impl Jobs {
    pub fn new(thinker: Box<dyn Thinker>) -> Self {
        Self { thinker, lanes: Default::default(), requests: 0 }
    }

    /// Takes in the replies, and says whether a job had to be given up.
    pub fn begin_tick(&mut self) -> bool {
        let mut given_up = false;
        while let Some(reply) = self.thinker.poll() {
            let Some(asked) = self.lanes.iter_mut().flatten().find(|asked| asked.request.id == reply.id) else {
                continue;
            };
            match reply.answer {
                Answer::Died if asked.deaths < RESTARTS => {
                    asked.deaths += 1;
                    self.thinker.ask(asked.request.clone());
                }
                Answer::Died => given_up = true,
                answer => asked.answer = Some(answer),
            }
        }
        given_up
    }

    /// The latest answer to `job`, which is started if its lane is doing anything else.
    pub fn want(&mut self, lane: Lane, job: Job) -> Option<&Answer> {
        let slot = &mut self.lanes[lane as usize];
        slot.take_if(|asked| asked.request.job != job);
        let asked = slot.get_or_insert_with(|| {
            self.requests += 1;
            let request = Request { id: self.requests, lane, job };
            self.thinker.ask(request.clone());
            Asked { request, answer: None, deaths: 0, wanted: true }
        });
        asked.wanted = true;
        asked.answer.as_ref()
    }

    /// Whether nobody has wanted this lane in this tick.
    pub fn is_free(&self, lane: Lane) -> bool {
        self.lanes[lane as usize].as_ref().is_none_or(|asked| !asked.wanted)
    }

    /// Whether nobody wanted any job in the last tick.
    pub fn is_idle(&self) -> bool {
        self.lanes.iter().all(Option::is_none)
    }

    pub fn end_tick(&mut self) {
        for (slot, lane) in self.lanes.iter_mut().zip(Lane::ALL) {
            if slot.take_if(|asked| !std::mem::take(&mut asked.wanted)).is_some() {
                self.thinker.cancel(lane);
            }
        }
    }
}
