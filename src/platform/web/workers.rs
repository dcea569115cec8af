//! A Web Worker for each lane.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc;

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::core::ai::Limit;
use crate::platform::{Answer, Brain, Job, Lane, Reply, Request, Task, Thinker};

#[wasm_bindgen]
extern "C" {
    /// Defined by the page, which knows where this build's files are.
    #[wasm_bindgen(js_name = pegstarWorker, catch)]
    fn new_worker() -> Result<Worker, JsValue>;
}

thread_local! {
    /// In a worker: what it has learned, and what it is working on.
    static BRAIN: RefCell<Brain> = RefCell::new(Brain::new(1));
    static TASK: RefCell<Option<Task>> = const { RefCell::new(None) };
}

/// Called by `worker.js` with a request in JSON, which replaces the last one. `null` only ends that.
#[wasm_bindgen]
pub fn assign(request: &str) -> Result<(), JsError> {
    TASK.set(serde_json::from_str::<Option<Request>>(request)?.map(Task::new));
    Ok(())
}

/// Called by `worker.js` to work for a moment; `post` takes each reply. It says whether there is more to do.
#[wasm_bindgen]
pub fn think(post: &js_sys::Function) -> bool {
    let Some(mut task) = TASK.take() else { return false };
    let send = |reply| drop(post.call1(&JsValue::NULL, &serde_json::to_string(&reply).unwrap_or_default().into()));
    let goes_on = BRAIN.with_borrow_mut(|brain| brain.advance(&mut task, &|| false, send)).is_continue();
    TASK.set(goes_on.then_some(task));
    goes_on
}

/// Whether a worker on this job hears its next message sooner than a new worker would start. If not, it is ended.
fn listens_soon(job: &Job) -> bool {
    match job {
        Job::Ponder { .. } | Job::Threats { .. } => true,
        Job::Picture(_) => false,
        Job::Choose { limit, .. } | Job::Solve { limit, .. } | Job::Review { limit, .. } => match limit {
            Limit::Time(time) => time.as_millis() <= 250,
            Limit::Nodes(nodes) => *nodes <= 1_000_000,
            Limit::Depth(_) => false,
        },
    }
}

/// Gives a worker a request in place of its last, or none.
fn tell(worker: &Worker, request: Option<&Request>) {
    let _ = worker.post_message(&serde_json::to_string(&request).unwrap_or_default().into());
}

/// What a worker's message handler shares with its lane.
#[derive(Default)]
struct Desk {
    /// The request that is wanted and has not had its last reply.
    running: Option<Request>,
    dead: bool,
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
    lanes: [Option<Hired>; Lane::COUNT],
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
        let (shared, replies, ctx) = (Rc::clone(&desk), self.replies.0.clone(), self.ctx.clone());
        // Errors come here too; they and anything else that is not a reply mean that the worker is lost.
        let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
            let mut desk = shared.borrow_mut();
            if let Some(reply) = event.data().as_string().and_then(|json| serde_json::from_str::<Reply>(&json).ok()) {
                desk.running.take_if(|request| request.id == reply.id && !matches!(reply.answer, Answer::Progress(_)));
                let _ = replies.send(reply);
            } else {
                desk.dead = true;
                if let Some(request) = desk.running.take() {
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
        tell(worker, Some(&request));
        desk.borrow_mut().running = Some(request);
    }

    fn cancel(&mut self, lane: Lane) {
        self.lanes[lane as usize].take_if(|hired| {
            let mut desk = hired.desk.borrow_mut();
            let Some(request) = desk.running.take() else { return desk.dead };
            tell(&hired.worker, None);
            !listens_soon(&request.job)
        });
    }

    fn poll(&mut self) -> Option<Reply> {
        self.replies.1.try_recv().ok()
    }
}
