//! Starting, stopping and looking after a server.

use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use serde_json::json;

use crate::client::eventually;
use crate::process::{Server, program};

pub const FREE_PORT: [&str; 2] = ["--listen", "127.0.0.1:0"];

pub fn refusal_to_start(data: &Path, flags: &[&str]) -> String {
    let mut command = program();
    let mut child =
        command.arg("--data").arg(data).args(flags).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let has_started = child.stdout.take().unwrap().read(&mut [0]).unwrap() > 0;
    if has_started {
        child.kill().unwrap();
    }
    let output = child.wait_with_output().unwrap();
    assert_eq!((has_started, output.status.code()), (false, Some(1)));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_says_why_it_cannot_start() {
    let mut server = Server::start("");
    let (data, other) = (server.path("data"), server.path("other"));
    assert!(refusal_to_start(&data, &FREE_PORT).contains("another pegstar-server"));
    assert!(
        refusal_to_start(&other, &["--listen", server.address.trim_start_matches("http://")]).contains("cannot listen")
    );
    assert!(refusal_to_start(&other, &[&FREE_PORT[..], &["--site", "src"]].concat()).contains("has no index.html"));

    server.kill();
    let database = rusqlite::Connection::open(data.join("games.sqlite")).unwrap();
    database.pragma_update(None, "user_version", 99).unwrap();
    assert!(refusal_to_start(&data, &FREE_PORT).contains("version 99"));
}

#[test]
fn health_names_the_version() {
    assert_eq!(Server::start("").get("health"), (200, json!({"pegstar": env!("CARGO_PKG_VERSION")})));
}

#[cfg(unix)]
#[test]
fn told_to_stop_it_answers_its_polls_and_exits_with_success() {
    let mut server = Server::start("");
    let table = server.duel();
    let version = table.state(&server)["version"].clone();
    std::thread::scope(|scope| {
        let poll = scope.spawn(|| server.request(&table.path(&format!("?after={version}")), table.token(0), None));
        eventually(|| table.state(&server)["seats"][0]["connected"] == true);
        server.signal("TERM");
        assert_eq!(poll.join().unwrap().1["version"], version);
    });
    assert!(server.child.wait().unwrap().success());
    assert!(server.log().contains("stopped"));
}
