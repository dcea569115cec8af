//! A server of a test's own, on a free port of loopback.
#![allow(dead_code, reason = "the app's tests and the benchmark each use a part of it")]

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_pegstar-server"))
}

pub struct Server {
    pub child: Child,
    /// Such as `http://127.0.0.1:41000`.
    pub address: String,
    program: fn() -> Command,
    pub flags: String,
    folder: tempfile::TempDir,
}

fn launch(mut command: Command, folder: &Path, flags: &str) -> (Child, String) {
    let log = std::fs::File::options().create(true).append(true).open(folder.join("log")).unwrap();
    command.args(["--listen", "127.0.0.1:0", "--data"]).arg(folder.join("data")).args(flags.split_whitespace());
    let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut address = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
    assert!(address.starts_with("http://127.0.0.1:"), "{:?}", std::fs::read_to_string(folder.join("log")));
    (child, address.trim().into())
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::start_by(program, flags)
    }

    pub fn start_by(program: fn() -> Command, flags: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (child, address) = launch(program(), folder.path(), flags);
        Self { child, address, program, flags: flags.into(), folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap()
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// It gets no chance to save anything.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// Stops it, and leaves its data folder empty. Gives the place of its games.
    pub fn wipe(&mut self) -> PathBuf {
        self.kill();
        std::fs::remove_dir_all(self.path("data")).unwrap();
        std::fs::create_dir(self.path("data")).unwrap();
        self.path("data/games.sqlite")
    }

    /// On the same data, and a new port: another test may have taken the old one.
    pub fn restart(&mut self) {
        self.kill();
        (self.child, self.address) = launch((self.program)(), self.folder.path(), &self.flags);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
