//! Real thinking threads, which give the same answers on every run.

use std::cell::RefCell;
use std::rc::Rc;

use pegstar::core::ai::{Limit, Query};
use pegstar::platform::native::Threads;
use pegstar::platform::{Answer, Job, Lane, Reply, Request, Thinker};

/// The app seeds its computers by lot. Without fixed seeds, a test that expects a win would now and then lose.
/// A game by link has a limit of nodes, and keeps its own seeds, on which its devices must agree.
/// Live analysis has its while at once: it is given few nodes, and then said to have had them all.
pub struct Repeatable {
    pub threads: Threads,
    pub open: OpenRequests,
}

/// The request that each lane has yet to answer in full, as it was asked.
pub type OpenRequests = Rc<RefCell<[Option<Request>; Lane::COUNT]>>;

const LIVE_NODES: u64 = 1_500_000;

impl Thinker for Repeatable {
    fn ask(&mut self, mut request: Request) {
        self.open.borrow_mut()[request.lane as usize] = Some(request.clone());
        match &mut request.job {
            Job::Choose { position, seed, limit: Limit::Time(_), .. } => *seed = position.round().into(),
            Job::Ponder { query, .. } => query.limit = Limit::Nodes(LIVE_NODES),
            _ => {}
        }
        self.threads.ask(request);
    }

    fn cancel(&mut self, lane: Lane) {
        self.open.borrow_mut()[lane as usize] = None;
        self.threads.cancel(lane);
    }

    fn poll(&mut self) -> Option<Reply> {
        let mut reply = self.threads.poll()?;
        let is_answered = |asked: &mut Request| asked.id == reply.id && !matches!(reply.answer, Answer::Progress(_));
        let asked = self.open.borrow_mut().iter_mut().find_map(|lane| lane.take_if(is_answered));
        if let Some(Job::Ponder { query: Query { limit: Limit::Nodes(nodes), .. }, .. }) = asked.map(|asked| asked.job)
            && let Answer::Analysis(analysis) = &mut reply.answer
            && analysis.nodes >= LIVE_NODES
        {
            analysis.nodes = nodes;
        }
        Some(reply)
    }
}
