//! Sharing a search's work among threads.

use std::sync::Mutex;

const MOST_THREADS: usize = 64;

/// How many threads join the caller's when so many are asked for. A browser has only the one.
pub(super) fn helpers(threads: usize) -> usize {
    if cfg!(target_arch = "wasm32") { 0 } else { threads.clamp(1, MOST_THREADS) - 1 }
}

/// Gives each job in turn to whichever worker is free. The first works on the caller's thread. The results have no order.
pub(super) fn share_out<Worker: Send, Job: Send, Done: Send>(
    workers: &mut [Worker],
    jobs: Vec<Job>,
    work: impl Fn(&mut Worker, Job) -> Done + Sync,
) -> Vec<Done> {
    let needed = jobs.len().clamp(1, workers.len());
    let queue = Mutex::new(jobs.into_iter());
    let work_through = |worker: &mut Worker| {
        std::iter::from_fn(|| queue.lock().ok()?.next()).map(|job| work(worker, job)).collect::<Vec<_>>()
    };
    let (own, helpers) = workers[..needed].split_at_mut(1);
    std::thread::scope(|scope| {
        let helpers: Vec<_> = helpers.iter_mut().map(|helper| scope.spawn(|| work_through(helper))).collect();
        let mut done = work_through(&mut own[0]);
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    })
}
