//! The games on disk, in SQLite. One thread owns the connection, and whatever waits for it shares one commit.

mod files;
mod games;
mod schema;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

pub use files::back_up;
use rusqlite::Connection;
use tokio::sync::oneshot;

use super::secrets::Salt;
use super::uptime::Millis;
use crate::core::rules::IllegalMove;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("another pegstar-server is using them")]
    InUse,
    #[error("their schema has version {0}, and this pegstar-server knows versions up to {latest}", latest = schema::MIGRATIONS.len())]
    LaterSchema(u32),
    #[error("games.sqlite is damaged: {0}. Restore a backup, or move the folder away to begin with no games")]
    Damaged(String),
    #[error("the backup would replace one of the server's own files")]
    BackupOverData,
    #[error("a stored game cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("a stored move cannot be played: {0}")]
    Unplayable(#[from] IllegalMove),
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("{0}")]
    Commit(Arc<rusqlite::Error>),
    #[error("the database's thread has stopped")]
    Stopped,
}

type Committed = Result<(), Arc<rusqlite::Error>>;
/// Does its work, and gives what is to be called once that is on disk.
type Job = Box<dyn FnOnce(&Connection) -> Box<dyn FnOnce(Committed)> + Send>;

pub struct Database {
    pub salt: Salt,
    jobs: mpsc::Sender<Job>,
    /// It comes after `jobs`, whose dropping ends it.
    _worker: Worker,
    /// Two servers on one file would each answer from its own memory.
    _lock: File,
}

/// Dropping it waits until the file is closed.
struct Worker(Option<JoinHandle<()>>);

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

fn work(connection: &Connection, jobs: &mpsc::Receiver<Job>) {
    while let Ok(first) = jobs.recv() {
        let batch: Vec<_> = [first].into_iter().chain(jobs.try_iter()).collect();
        let Ok(transaction) = connection.unchecked_transaction() else { continue };
        // After some errors, such as a full disk, SQLite rolls back by itself. Later jobs must then not run.
        let open_batch = batch.into_iter().take_while(|_| !connection.is_autocommit());
        let replies: Vec<_> = open_batch.map(|job| job(connection)).collect();
        let committed = transaction.commit().map_err(Arc::new);
        replies.into_iter().for_each(|reply| reply(committed.clone()));
    }
    if let Err(error) = files::empty_the_log(connection) {
        tracing::error!(%error, "the latest changes are still in games.sqlite-wal");
    }
}

fn write_time(connection: &Connection, now: Millis) -> rusqlite::Result<()> {
    connection.prepare_cached("UPDATE uptime SET milliseconds = max(milliseconds, ?)")?.execute([now as i64])?;
    Ok(())
}

impl Database {
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let lock = files::lock(folder)?;
        let salt = files::salt(folder)?;
        let connection = files::open(folder, &salt)?;
        let (jobs, queue) = mpsc::channel();
        let thread = std::thread::Builder::new().name("database".into()).spawn(move || work(&connection, &queue))?;
        Ok(Self { salt, jobs, _worker: Worker(Some(thread)), _lock: lock })
    }

    /// Runs a task, all of it or none, and answers once what it wrote is on disk.
    async fn run<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |connection| {
            let outcome = connection.execute_batch("SAVEPOINT task").and_then(|()| task(connection));
            let ending = if outcome.is_ok() { "RELEASE task" } else { "ROLLBACK TO task; RELEASE task" };
            let ended = connection.execute_batch(ending);
            let outcome = outcome.and_then(|value| ended.map(|()| value)).map_err(Error::from);
            Box::new(move |committed| {
                let _ = reply.send(outcome.and_then(|value| committed.map(|()| value).map_err(Error::Commit)));
            })
        });
        self.jobs.send(job).map_err(|_| Error::Stopped)?;
        answer.await.map_err(|_| Error::Stopped)?
    }

    pub async fn uptime(&self) -> Result<Millis, Error> {
        let read =
            |connection: &Connection| connection.query_one("SELECT milliseconds FROM uptime", [], |row| row.get(0));
        self.run(read).await.map(i64::unsigned_abs)
    }

    /// The ballast is so many random bytes, which show that the disk takes a write of that size.
    pub async fn save_time(&self, now: Millis, ballast: u32) -> Result<(), Error> {
        self.run(move |connection| {
            connection.prepare_cached("UPDATE ballast SET bytes = randomblob(?)")?.execute([ballast])?;
            write_time(connection, now)
        })
        .await
    }
}
