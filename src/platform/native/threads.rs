//! A thinking thread for each lane.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};

use crate::platform::{Answer, Brain, Lane, Reply, Request, Thinker};

/// No request has this id.
const NOTHING: u64 = u64::MAX;
/// A position seldom has work for more.
const MOST_THREADS: usize = 8;

pub struct Threads {
    /// For each lane, its queue and the id of the one request that is still wanted.
    lanes: [(mpsc::Sender<Request>, Arc<AtomicU64>); Lane::COUNT],
    replies: mpsc::Receiver<Reply>,
}

fn serve(requests: mpsc::Receiver<Request>, wanted: &AtomicU64, threads: usize, send: impl Fn(Reply)) {
    let mut brain = Brain::new(threads);
    for request in requests.into_iter().filter(|request| request.id == wanted.load(Relaxed)) {
        let stop = || wanted.load(Relaxed) != request.id;
        if catch_unwind(AssertUnwindSafe(|| brain.work(&request, &stop, &send))).is_err() {
            brain = Brain::new(threads);
            send(Reply { id: request.id, answer: Answer::Died });
        }
    }
}

impl Threads {
    /// Master and live analysis use every core.
    pub fn new(ctx: egui::Context) -> Self {
        Self::with_threads(ctx, std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS))
    }

    pub fn with_threads(ctx: egui::Context, threads: usize) -> Self {
        let (outbox, replies) = mpsc::channel();
        let start = |_| {
            let ((queue, requests), wanted) = (mpsc::channel(), Arc::new(AtomicU64::new(NOTHING)));
            let (outbox, ctx, shared) = (outbox.clone(), ctx.clone(), Arc::clone(&wanted));
            let send = move |reply| {
                let _ = outbox.send(reply);
                ctx.request_repaint();
            };
            std::thread::spawn(move || serve(requests, &shared, threads, send));
            (queue, wanted)
        };
        Self { lanes: Lane::ALL.map(start), replies }
    }
}

impl Thinker for Threads {
    fn ask(&mut self, request: Request) {
        let (queue, wanted) = &self.lanes[request.lane as usize];
        wanted.store(request.id, Relaxed);
        let _ = queue.send(request);
    }

    fn cancel(&mut self, lane: Lane) {
        self.lanes[lane as usize].1.store(NOTHING, Relaxed);
    }

    fn poll(&mut self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        Lane::ALL.into_iter().for_each(|lane| self.cancel(lane));
    }
}
