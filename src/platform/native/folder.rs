//! Storage as one file for each key, written by a thread of its own.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::JoinHandle;

use crate::platform::Storage;

#[derive(Default)]
struct Backlog {
    /// What is not on disk yet. A failed write stays here and is tried again with the next.
    unwritten: BTreeMap<String, Arc<Option<Vec<u8>>>>,
    trouble: Option<String>,
}

pub struct Folder {
    root: PathBuf,
    backlog: Arc<Mutex<Backlog>>,
    writer: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

fn lock(backlog: &Mutex<Backlog>) -> MutexGuard<'_, Backlog> {
    backlog.lock().unwrap_or_else(PoisonError::into_inner)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a new, renamed or removed name outlast a power cut: it belongs to the folder, which has its own cache.
fn sync_name(path: &Path) {
    // Windows and some network drives cannot sync a folder. The change itself has been made, so that is no failure.
    if let Ok(folder) = File::open(folder_of(path)) {
        let _ = folder.sync_all();
    }
}

/// Writes under a temporary name and renames, so that a crash leaves the old file or the new one.
pub(super) fn replace_file(path: &Path, data: &[u8]) -> io::Result<()> {
    let mut file =
        tempfile::Builder::new().prefix(".unfinished").make_in(folder_of(path), |path| File::create_new(path))?;
    file.write_all(data)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    sync_name(path);
    Ok(())
}

/// Writes a file, unless there is one of that name.
pub(super) fn create_file(path: &Path, data: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(data)?;
    file.sync_all()?;
    sync_name(path);
    Ok(())
}

fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    std::fs::create_dir_all(folder)?;
    for created in missing {
        sync_name(created);
    }
    Ok(())
}

fn apply(path: &Path, data: Option<&[u8]>) -> io::Result<()> {
    if let Some(data) = data {
        create_folder(folder_of(path))?;
        replace_file(path, data)?;
    } else if path.exists() {
        std::fs::remove_file(path)?;
        sync_name(path);
    }
    Ok(())
}

/// Works through the backlog, and says whether the trouble has changed.
fn catch_up(root: &Path, backlog: &Mutex<Backlog>) -> bool {
    let mut waiting = Vec::from_iter(lock(backlog).unwritten.clone());
    let mut trouble = None;
    // A file that is being set aside is touched only once its copy is safe.
    waiting.sort_by_key(|(key, _)| !key.contains("set-aside/"));
    for (key, data) in waiting {
        if let Err(error) = apply(&root.join(&key), data.as_deref()) {
            trouble = Some(format!("{}: {error}", root.display()));
            break;
        }
        let unwritten = &mut lock(backlog).unwritten;
        if unwritten.get(&key).is_some_and(|latest| Arc::ptr_eq(latest, &data)) {
            unwritten.remove(&key);
        }
    }
    std::mem::replace(&mut lock(backlog).trouble, trouble.clone()) != trouble
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).filter(|name| !name.starts_with('.'))
}

/// The files in a folder and in those below it, down to a profile's games.
fn keys_in(folder: &Path, depth: usize) -> Vec<String> {
    let mut keys = Vec::new();
    for name in names_in(folder) {
        if depth > 0 && !name.ends_with(".ron") && folder.join(&name).is_dir() {
            keys.extend(keys_in(&folder.join(&name), depth - 1).into_iter().map(|key| format!("{name}/{key}")));
        } else {
            keys.push(name);
        }
    }
    keys
}

impl Folder {
    pub fn new(root: PathBuf, ctx: egui::Context) -> Self {
        let backlog = Arc::new(Mutex::default());
        let (wake, woken) = mpsc::channel();
        let shared = Arc::clone(&backlog);
        let place = root.clone();
        let writer = std::thread::spawn(move || {
            for () in woken {
                if catch_up(&place, &shared) {
                    ctx.request_repaint();
                }
            }
        });
        Self { root, backlog, writer: Some((wake, writer)) }
    }
}

impl Storage for Folder {
    fn keys(&self) -> Vec<String> {
        // Looked at first, since a key may reach the disk while the folder is being listed.
        let unwritten = lock(&self.backlog).unwritten.clone();
        let mut keys = keys_in(&self.root, 2);
        keys.retain(|key| !unwritten.contains_key(key));
        keys.extend(unwritten.into_iter().filter(|(_, data)| data.is_some()).map(|(key, _)| key));
        keys
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        if let Some(data) = lock(&self.backlog).unwritten.get(key) {
            return Ok(Option::clone(data));
        }
        match std::fs::read(self.root.join(key)) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            read => read.map(Some).map_err(|error| error.to_string()),
        }
    }

    fn write(&mut self, key: &str, data: Option<Vec<u8>>) {
        lock(&self.backlog).unwritten.insert(key.into(), Arc::new(data));
        if let Some((wake, _)) = &self.writer {
            let _ = wake.send(());
        }
    }

    fn trouble(&self) -> Option<String> {
        lock(&self.backlog).trouble.clone()
    }
}

/// Waits for the last writes.
impl Drop for Folder {
    fn drop(&mut self) {
        if let Some((wake, writer)) = self.writer.take() {
            let _ = wake.send(());
            drop(wake);
            let _ = writer.join();
        }
    }
}
