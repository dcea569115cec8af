//! The games on disk, in SQLite. One thread owns the connection, and whatever waits for it shares one commit.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::{Arc, mpsc};

use rusqlite::{Connection, OpenFlags, OptionalExtension, params};
use tokio::sync::oneshot;

use super::game::Game;
use super::uptime::Millis;
use crate::online::TableId;

const FILE: &str = "games.sqlite";

/// The schema's version is how many of these have been run. Add to the list, and never change what is in it.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        creator TEXT NOT NULL,
        changed_at INTEGER NOT NULL,
        busy INTEGER NOT NULL,
        game TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_creator ON games (creator);
    CREATE INDEX games_by_age ON games (changed_at);
    CREATE INDEX busy_games ON games (id) WHERE busy;
    CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
    INSERT INTO uptime VALUES (0);
"];

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("another pegstar-server is using them")]
    InUse,
    #[error("their schema has version {0}, and this pegstar-server knows versions up to {latest}", latest = MIGRATIONS.len())]
    LaterSchema(u32),
    #[error("a stored game cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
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
    jobs: mpsc::Sender<Job>,
    /// Two servers on one file would each answer from its own memory.
    _lock: File,
}

pub struct GameCounts {
    pub by_creator: u32,
    pub in_all: u32,
}

pub fn back_up(folder: &Path, copy: &Path) -> Result<(), Error> {
    let connection = Connection::open_with_flags(folder.join(FILE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.execute("VACUUM INTO ?", [copy.to_string_lossy()])?;
    Ok(())
}

fn migrate(connection: &mut Connection) -> Result<(), Error> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let missing = MIGRATIONS.get(version as usize..).ok_or(Error::LaterSchema(version))?;
    let transaction = connection.transaction()?;
    for migration in missing {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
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
}

impl Database {
    pub fn open(folder: &Path) -> Result<Self, Error> {
        std::fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Error::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        let mut connection = Connection::open(folder.join(FILE))?;
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
        migrate(&mut connection)?;
        let (jobs, queue) = mpsc::channel();
        std::thread::Builder::new().name("database".into()).spawn(move || work(&connection, &queue))?;
        Ok(Self { jobs, _lock: lock })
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

    /// Writes the games, and the time, so that none of their times lies in the future after a restart.
    pub async fn save(&self, games: &[&Game], now: Millis) -> Result<(), Error> {
        let mut rows = Vec::new();
        for game in games {
            let text = serde_json::to_string(game)?;
            rows.push((game.id.to_string(), game.creator.clone(), game.changed_at as i64, game.is_busy(), text));
        }
        self.run(move |connection| {
            let mut upsert = connection.prepare_cached(
                "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT (id) DO UPDATE SET changed_at = ?3, busy = ?4, game = ?5",
            )?;
            for row in rows {
                upsert.execute(row)?;
            }
            connection
                .prepare_cached("UPDATE uptime SET milliseconds = max(milliseconds, ?)")?
                .execute([now as i64])?;
            Ok(())
        })
        .await
    }

    pub async fn load(&self, id: &TableId) -> Result<Option<Game>, Error> {
        let id = id.to_string();
        let read = move |connection: &Connection| {
            let mut select = connection.prepare_cached("SELECT game FROM games WHERE id = ?")?;
            select.query_one([id], |row| row.get::<_, String>(0)).optional()
        };
        Ok(self.run(read).await?.map(|text| serde_json::from_str(&text)).transpose()?)
    }

    pub async fn busy_games(&self) -> Result<Vec<TableId>, Error> {
        let read = |connection: &Connection| {
            let mut select = connection.prepare("SELECT id FROM games WHERE busy")?;
            select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<Vec<String>>>()
        };
        Ok(self.run(read).await?.into_iter().filter_map(|id| id.try_into().ok()).collect())
    }

    pub async fn count_games(&self, creator: &str) -> Result<GameCounts, Error> {
        let creator = creator.to_owned();
        self.run(move |connection| {
            let mut select = connection.prepare_cached(
                "SELECT (SELECT count(*) FROM games WHERE creator = ?), (SELECT count(*) FROM games)",
            )?;
            select.query_one([creator], |row| Ok(GameCounts { by_creator: row.get(0)?, in_all: row.get(1)? }))
        })
        .await
    }

    /// Says how many went.
    pub async fn remove_games_unchanged_since(&self, time: Millis) -> Result<usize, Error> {
        self.run(move |connection| connection.execute("DELETE FROM games WHERE changed_at < ?", params![time as i64]))
            .await
    }
}
