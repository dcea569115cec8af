//! One poll for many games.

use pegstar::online::api::MOST_WATCHED;
use serde_json::{Value, json};

use crate::client::{Table, assert_refused, eventually};
use crate::process::Server;
use crate::wire::agent;

impl Server {
    pub fn watch(&self, body: Value) -> Value {
        let (status, bulletin) = self.post("watch", None, body);
        assert_eq!(status, 200, "{bulletin}");
        bulletin["games"].clone()
    }
}

/// The entry of somebody who knows the game as it stands.
fn up_to_date(server: &Server, table: &Table, person: usize) -> Value {
    json!({"id": table.id, "version": table.state(server)["version"], "token": table.token(person)})
}

fn on_screen(server: &Server, table: &Table, person: usize, connected: &[u8]) -> Value {
    let mut entry = up_to_date(server, table, person);
    entry["connected"] = json!(connected);
    entry
}

#[test]
fn a_watch_answers_at_once_for_each_entry_that_has_news() {
    let server = Server::start("");
    let table = server.duel();
    let games = json!([
        up_to_date(&server, &table, 0),
        {"id": table.id, "token": table.token(1)},
        {"id": table.id, "version": 0, "token": "nonsense"},
        {"id": table.id, "version": 99},
        {"id": "0".repeat(32), "version": 1, "token": table.token(0)},
    ]);
    let state = table.state(&server);
    let unseated = json!({"state": state, "seat": null});
    let mut news = server.watch(json!({"games": games}));
    for entry in 1..=3 {
        news[entry]["state"]["abandoned_in_ms"] = state["abandoned_in_ms"].clone();
    }
    assert_eq!(news, json!([null, {"state": state, "seat": 4}, unseated, unseated, {"state": null, "seat": null}]));
}

#[test]
fn a_watch_is_held_until_one_of_its_games_changes_and_shows_only_those_on_screen_as_connected() {
    let server = Server::start("");
    let (shown, other) = (server.duel(), server.duel());
    let in_the_background = up_to_date(&server, &other, 1);
    let games = json!([on_screen(&server, &shown, 0, &[1]), in_the_background, in_the_background]);
    std::thread::scope(|scope| {
        let poll = scope.spawn(|| server.watch(json!({"games": games})));
        eventually(|| shown.state(&server)["seats"][0]["connected"] == true);
        assert_eq!(other.play(&server, 0, 0, "o11-m11").1["seats"][1]["connected"], false);
        let news = poll.join().unwrap();
        assert_eq!(news[0], json!(null));
        for entry in [&news[1], &news[2]] {
            assert_eq!((&entry["state"]["moves"], &entry["seat"]), (&json!(["o11-m11"]), &json!(4)));
        }
    });
    eventually(|| shown.state(&server)["seats"][0]["connected"] == false);
}

#[test]
fn a_watch_that_asks_is_told_who_comes_and_goes() {
    let server = Server::start("");
    let table = server.duel();
    let is_rival_there = |known: &[u8]| {
        let news = server.watch(json!({"games": [on_screen(&server, &table, 0, known)]}));
        news[0]["state"]["seats"][1]["connected"].clone()
    };
    std::thread::scope(|scope| {
        let poll = scope.spawn(|| is_rival_there(&[1]));
        eventually(|| table.state(&server)["seats"][0]["connected"] == true);
        server.watch(json!({"games": [on_screen(&server, &table, 1, &[])]}));
        assert_eq!(poll.join().unwrap(), true);
    });
    assert_eq!(is_rival_there(&[4, 1]), false);
}

#[test]
fn a_full_watch_of_quiet_games_is_one_poll_and_ends_with_no_news() {
    let server = Server::start("--max-polls 1");
    let table = server.duel();
    let entries = |count| vec![on_screen(&server, &table, 0, &[1]); count];
    let body = format!("{:#}", json!({"games": entries(MOST_WATCHED), "wait_ms": 50}));
    let mut answer = agent().post(format!("{}/api/v1/watch", server.address)).send(body).unwrap();
    assert_eq!(answer.headers()["cache-control"], "no-store");
    let bulletin: Value = serde_json::from_reader(answer.body_mut().as_reader()).unwrap();
    assert_eq!(bulletin, json!({"games": vec![Value::Null; MOST_WATCHED]}));
    assert_refused(server.post("watch", None, json!({"games": entries(MOST_WATCHED + 1)})), 413, "too-large");

    let no_polls = Server::start("--max-polls 0");
    assert_refused(no_polls.post("watch", None, json!({"games": []})), 429, "too-many-requests");
}

#[cfg(unix)]
#[test]
fn a_watch_is_answered_when_the_server_stops() {
    let server = Server::start("");
    let table = server.duel();
    let games = json!([on_screen(&server, &table, 0, &[1])]);
    std::thread::scope(|scope| {
        let poll = scope.spawn(|| server.watch(json!({"games": games})));
        eventually(|| table.state(&server)["seats"][0]["connected"] == true);
        server.signal("TERM");
        assert_eq!(poll.join().unwrap(), json!([null]));
    });
}
