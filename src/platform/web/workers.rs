//! A Web Worker for each lane.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc;

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::core::ai::Limit;
use crate::platform::{Answer, Brain, Job, Lane, Reply, Request, Thinker};

#[wasm_bindgen]
extern "C" {
    /// Defined by the page, which knows where this build's files are.
    #[wasm_bindgen(js_name = pegstarWorker, catch)]
    fn new_worker() -> Result<Worker, JsValue>;
}

/// Called by `worker.js` with a request in JSON; `post` takes each reply.
#[wasm_bindgen]
pub fn think(request: &str, post: &js_sys::Function) -> Result<(), JsError> {
    thread_local!(static BRAIN: RefCell<Brain> = RefCell::default());
    let request = serde_json::from_str(request)?;
    let send = |reply| drop(post.call1(&JsValue::NULL, &serde_json::to_string(&reply).unwrap_or_default().into()));
    BRAIN.with_borrow_mut(|brain| brain.work(&request, &|| false, send));
    Ok(())
}

/// Whether a job is over sooner than a new worker would start. A busy worker hears nothing, so others are ended.
fn is_brief(job: &Job) -> bool {
    let brief = |limit: &Limit| match limit {
        Limit::Time(time) => time.as_millis() <= 250,
        Limit::Nodes(nodes) => *nodes <= 1_000_000,
        Limit::Depth(_) => false,
    };
    match job {
        Job::Choose { limit, .. } | Job::Solve { limit, .. } | Job::Review { limit, .. } => brief(limit),
        Job::Analyse { query, .. } => brief(&query.limit),
    }
}

/// What a worker's message handler shares with its lane.
#[derive(Default)]
struct Desk {
    running: Option<Request>,
    waiting: Option<Request>,
    dead: bool,
}

impl Desk {
    fn start_next(&mut self, worker: &Worker) {
        if self.running.is_none()
            && let Some(request) = self.waiting.take()
        {
            let _ = worker.post_message(&serde_json::to_string(&request).unwrap_or_default().into());
            self.running = Some(request);
        }
    }
}

struct Hired {
    worker: Worker,
    desk: Rc<RefCell<Desk>>,
    _listener: Closure<dyn FnMut(MessageEvent)>,
}

impl Drop for Hired {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

pub struct Workers {
    lanes: [Option<Hired>; 3],
    ctx: egui::Context,
    replies: (mpsc::Sender<Reply>, mpsc::Receiver<Reply>),
}

impl Workers {
    pub fn new(ctx: egui::Context) -> Self {
        Self { lanes: Default::default(), ctx, replies: mpsc::channel() }
    }

    fn hire(&self) -> Result<Hired, JsValue> {
        let worker = new_worker()?;
        worker.post_message(&wasm_bindgen::module())?;
        let desk = Rc::new(RefCell::new(Desk::default()));
        let (shared, own, replies, ctx) = (Rc::clone(&desk), worker.clone(), self.replies.0.clone(), self.ctx.clone());
        // Errors come here too; they and anything else that is not a reply mean that the worker is lost.
        let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
            let mut desk = shared.borrow_mut();
            if let Some(reply) = event.data().as_string().and_then(|json| serde_json::from_str::<Reply>(&json).ok()) {
                desk.running.take_if(|_| !matches!(reply.answer, Answer::Progress(_)));
                desk.start_next(&own);
                let _ = replies.send(reply);
            } else {
                desk.dead = true;
                for request in [desk.running.take(), desk.waiting.take()].into_iter().flatten() {
                    let _ = replies.send(Reply { id: request.id, answer: Answer::Died });
                }
            }
            ctx.request_repaint();
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Ok(Hired { worker, desk, _listener: listener })
    }
}

impl Thinker for Workers {
    fn ask(&mut self, request: Request) {
        self.cancel(request.lane);
        let lane = request.lane as usize;
        self.lanes[lane] = self.lanes[lane].take().or_else(|| self.hire().ok());
        let Some(Hired { worker, desk, .. }) = &self.lanes[lane] else {
            let _ = self.replies.0.send(Reply { id: request.id, answer: Answer::Died });
            return self.ctx.request_repaint();
        };
        desk.borrow_mut().waiting = Some(request);
        desk.borrow_mut().start_next(worker);
    }

    fn cancel(&mut self, lane: Lane) {
        self.lanes[lane as usize].take_if(|hired| {
            let mut desk = hired.desk.borrow_mut();
            desk.waiting = None;
            desk.dead || desk.running.as_ref().is_some_and(|request| !is_brief(&request.job))
        });
    }

    fn poll(&mut self) -> Option<Reply> {
        self.replies.1.try_recv().ok()
    }
}
