//! Starting, stopping and looking after a server.

use std::path::Path;

use serde_json::json;

use crate::client::{Table, eventually};
use crate::process::{Server, program};

fn refusal_to_start(data: &Path, flags: &[&str]) -> String {
    let output = program().arg("--data").arg(data).args(flags).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_says_why_it_cannot_start() {
    const FREE_PORT: [&str; 2] = ["--listen", "127.0.0.1:0"];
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
fn it_serves_the_site_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    std::fs::create_dir(&site).unwrap();
    std::fs::write(site.join("index.html"), "the page").unwrap();
    std::fs::write(folder.path().join("private"), "not for the web").unwrap();
    let server = Server::start(&format!("--site {}", site.display()));
    let get = |path: &str| crate::wire::agent().get(format!("{}{path}", server.address)).call().unwrap();
    assert_eq!(get("/").body_mut().read_to_string().unwrap(), "the page");
    assert_eq!(get("/").headers()["cache-control"], "no-cache");
    assert_eq!(["/../private", "/%2e%2e/private"].map(|path| get(path).status().as_u16()), [404, 404]);
    assert_eq!(server.get("health").1, json!({"pegstar": env!("CARGO_PKG_VERSION")}));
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

/// The fixture is a game as the first schema holds it. Its first seat's token is `first-schema`.
#[test]
fn a_database_of_the_first_schema_opens_and_its_game_goes_on() {
    let mut server = Server::start("");
    server.kill();
    std::fs::remove_dir_all(server.path("data")).unwrap();
    std::fs::create_dir(server.path("data")).unwrap();
    let database = rusqlite::Connection::open(server.path("data/games.sqlite")).unwrap();
    database.execute_batch(include_str!("../fixtures/server-schema-1.sql")).unwrap();
    let id = database.query_one("SELECT id FROM games", [], |row| row.get(0)).unwrap();
    drop(database);
    server.restart();
    let table = Table { id, tickets: vec![json!({"token": "first-schema"})] };
    assert_eq!(table.play(&server, 0, 2, "n13-m13").1["moves"], json!(["o11-m11", "c5-e5", "n13-m13"]));
}
