//! Opening and saving files, off the UI thread.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use super::folder::{create_file, replace_file};
use crate::platform::{FileEvent, Files, MAX_FILE_BYTES};

pub struct Dialogs {
    ctx: egui::Context,
    events: (mpsc::Sender<FileEvent>, mpsc::Receiver<FileEvent>),
}

fn failure(path: &Path, error: &std::io::Error) -> FileEvent {
    FileEvent::Failed(format!("{}: {error}", path.display()))
}

fn saved(path: &Path, written: std::io::Result<()>) -> FileEvent {
    match written {
        Ok(()) => FileEvent::Saved(path.display().to_string()),
        Err(error) => failure(path, &error),
    }
}

fn read(path: PathBuf) -> FileEvent {
    let mut data = Vec::new();
    match std::fs::File::open(&path).and_then(|file| file.take(MAX_FILE_BYTES).read_to_end(&mut data)) {
        Ok(_) => FileEvent::Opened(data),
        Err(error) => failure(&path, &error),
    }
}

/// A typed path, with `~` for the home folder.
fn expanded(path: &str) -> PathBuf {
    let in_home = path.strip_prefix("~/").or((path == "~").then_some("")).zip(std::env::home_dir());
    in_home.map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

impl Dialogs {
    pub fn new(ctx: egui::Context) -> Self {
        Self { ctx, events: mpsc::channel() }
    }

    pub fn open_path(&mut self, path: PathBuf) {
        self.spawn(move || read(path));
    }

    fn spawn(&self, task: impl FnOnce() -> FileEvent + Send + 'static) {
        let ctx = self.ctx.clone();
        let events = self.events.0.clone();
        std::thread::spawn(move || {
            let _ = events.send(task());
            ctx.request_repaint();
        });
    }
}

impl Files for Dialogs {
    fn takes_paths(&self) -> bool {
        true
    }

    fn open(&mut self, path: Option<&str>) {
        let typed = path.map(expanded);
        self.spawn(|| typed.or_else(|| rfd::FileDialog::new().pick_file()).map_or(FileEvent::NothingChosen, read));
    }

    fn open_picture(&mut self) {
        const ENDINGS: [&str; 8] = ["jpg", "jpeg", "png", "webp", "JPG", "JPEG", "PNG", "WEBP"];
        let pick = || rfd::FileDialog::new().add_filter("JPEG, PNG, WebP", &ENDINGS).pick_file();
        self.spawn(move || pick().map_or(FileEvent::NothingChosen, read));
    }

    fn open_dropped(&mut self, file: egui::DroppedFileHandle) {
        self.open_path(file.path().to_owned());
    }

    fn save(&mut self, path: Option<&str>, name: &str, data: Vec<u8>) {
        let typed = path.map(expanded);
        let name = name.to_owned();
        self.spawn(move || {
            if let Some(typed) = typed {
                // No dialog has asked about replacing a file, so none is replaced.
                let path = if typed.is_dir() { typed.join(name) } else { typed };
                return saved(&path, create_file(&path, &data));
            }
            match rfd::FileDialog::new().set_file_name(name).save_file() {
                Some(path) => saved(&path, replace_file(&path, &data)),
                None => FileEvent::NothingChosen,
            }
        });
    }

    fn poll(&mut self) -> Option<FileEvent> {
        self.events.1.try_recv().ok()
    }
}
