//! The data folder: making it, keeping it private, refusing it if it is damaged, and copying it.

use std::fs::{DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags};
use tempfile::NamedTempFile;

use super::{Error, schema};
use crate::online::new_secret;
use crate::server::secrets::Salt;

const GAMES: &str = "games.sqlite";
/// SQLite's log of the latest changes.
const LOG: &str = "games.sqlite-wal";
const LOCK: &str = "lock";
/// Apart from the games, since there are few enough addresses to try them all against a backup that held it.
const SALT: &str = "salt";
const OWN_FILES: [&str; 5] = [GAMES, LOG, "games.sqlite-shm", LOCK, SALT];

/// Makes the folder if need be, and keeps other servers out of it until the file is dropped.
pub fn lock(folder: &Path) -> Result<File, Error> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let lock = File::create(folder.join(LOCK))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => Error::InUse,
        TryLockError::Error(error) => error.into(),
    })?;
    #[cfg(unix)]
    make_private(folder);
    Ok(lock)
}

#[cfg(unix)]
fn make_private(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;

    for file in OWN_FILES.map(|name| folder.join(name)).iter().filter(|file| file.exists()) {
        if let Err(error) = std::fs::set_permissions(file, PermissionsExt::from_mode(0o600)) {
            tracing::warn!(%error, file = %file.display(), "cannot make this private");
        }
    }
}

/// Writes a file under a temporary name, private to its owner, so that it appears whole or not at all.
fn write_whole(file: &Path, write: impl FnOnce(&mut NamedTempFile) -> Result<(), Error>) -> Result<(), Error> {
    let mut draft = NamedTempFile::new_in(std::path::absolute(file)?.parent().unwrap_or(file))?;
    write(&mut draft)?;
    draft.as_file().sync_all()?;
    draft.persist(file).map_err(io::Error::from)?;
    Ok(())
}

pub fn salt(folder: &Path) -> Result<Salt, Error> {
    let file = folder.join(SALT);
    if !file.try_exists()? {
        write_whole(&file, |draft| Ok(draft.write_all(new_secret().as_bytes())?))?;
    }
    Ok(Salt(std::fs::read(file)?))
}

pub fn open(folder: &Path, salt: &Salt) -> Result<Connection, Error> {
    let file = folder.join(GAMES);
    if !file.try_exists()? {
        if folder.join(LOG).try_exists()? {
            return Err(Error::Damaged(format!("it is gone, though {LOG} is there")));
        }
        write_whole(&file, |draft| schema::migrate(&mut Connection::open(draft.path())?, salt))?;
    }
    let mut connection = open_if_sound(&file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // Without `fullfsync`, macOS leaves a commit in the drive's cache.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    )?;
    schema::migrate(&mut connection, salt)?;
    empty_the_log(&connection)?;
    Ok(connection)
}

/// After this, the one file holds everything.
pub fn empty_the_log(connection: &Connection) -> rusqlite::Result<()> {
    connection.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))
}

fn open_if_sound(file: &Path, access: OpenFlags) -> Result<Connection, Error> {
    // SQLite would take it for a new database, and delete its log.
    if file.metadata()?.len() == 0 {
        return Err(Error::Damaged("it is empty".into()));
    }
    let connection = Connection::open_with_flags(file, access)?;
    match damage(&connection) {
        Ok(None) => Ok(connection),
        Ok(Some(damage)) => Err(Error::Damaged(damage)),
        Err(error) => Err(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Error::Damaged(error.to_string()),
            _ => error.into(),
        }),
    }
}

fn damage(connection: &Connection) -> rusqlite::Result<Option<String>> {
    let finding: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if finding != "ok" {
        return Ok(finding.lines().last().map(String::from));
    }
    if schema::version(connection)? == 0 {
        return Ok(Some("it has no tables of games".into()));
    }
    // SQLite's check passes a long text whose last page has been zeroed.
    for (table, column) in [("games", "game"), ("records", "ron")] {
        let zeroed = format!("SELECT 1 FROM {table} WHERE instr(CAST({column} AS BLOB), x'00')");
        if connection.column_exists(None, table, column)? && connection.prepare(&zeroed)?.exists([])? {
            return Ok(Some("part of a game has been overwritten".into()));
        }
    }
    Ok(None)
}

/// An earlier copy of the same name stays until the new one is whole, and is never replaced by a damaged one.
pub fn back_up(folder: &Path, copy: &Path) -> Result<(), Error> {
    let connection = open_if_sound(&folder.join(GAMES), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let own_files: Vec<_> = OWN_FILES.iter().flat_map(|name| folder.join(name).canonicalize()).collect();
    if copy.canonicalize().is_ok_and(|copy| own_files.contains(&copy)) {
        return Err(Error::BackupOverData);
    }
    write_whole(copy, |draft| {
        let name = draft.path().to_str().ok_or_else(|| rusqlite::Error::InvalidPath(copy.into()))?;
        connection.execute("VACUUM INTO ?", [name])?;
        Ok(())
    })
}
