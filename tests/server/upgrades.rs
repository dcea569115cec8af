//! Data that earlier servers wrote.

use serde_json::{Value, json};

use crate::client::{Table, assert_refused};
use crate::process::Server;
use crate::storage::{assert_private, restore};

/// The fixture is a game as the first schema holds it. Its first seat's token is `first-schema`.
#[test]
fn a_database_of_the_first_schema_keeps_its_game_and_its_count_and_loses_its_addresses() {
    let mut server = Server::start("--max-games 1");
    let file = server.wipe();
    let database = rusqlite::Connection::open(&file).unwrap();
    database.execute_batch(include_str!("../fixtures/server-schema-1.sql")).unwrap();
    // Games that have expired leave their addresses in free pages.
    let expired = "WITH RECURSIVE numbers (n) AS (VALUES (1) UNION SELECT n + 1 FROM numbers WHERE n < 200)
        INSERT INTO games SELECT n, creator, 0, 0, game FROM numbers, games; DELETE FROM games WHERE changed_at = 0";
    database.execute_batch(expired).unwrap();
    let id = database.query_one("SELECT id FROM games", [], |row| row.get(0)).unwrap();
    drop(database);
    assert!(String::from_utf8_lossy(&std::fs::read(&file).unwrap()).matches("127.0.0.1").count() > 100);

    server.restart();
    assert_private(&server, "127.0.0.1");
    assert_refused(server.post("games", None, json!({"position": "start:2", "name": "A"})), 429, "too-many-games");
    let table = Table { id, tickets: vec![json!({"token": "first-schema"})] };
    table.play(&server, 0, 2, "n13-m13");
    server.restart();
    assert_eq!(table.state(&server)["moves"], json!(["o11-m11", "c5-e5", "n13-m13"]));
}

/// A server on the file that version 0.1.0 left, with each game's tickets and the state that that version answered.
fn second_release() -> (Server, Value) {
    let mut server = Server::start("");
    let read = |name| std::fs::read(format!("tests/fixtures/release-2/server/{name}")).unwrap();
    restore(&mut server, &read("games.sqlite"));
    (server, serde_json::from_slice(&read("games.json")).unwrap())
}

fn table(game: &Value) -> Table {
    let tickets = game["tickets"].as_array().unwrap().clone();
    Table { id: game["id"].as_str().unwrap().into(), tickets }
}

/// Later servers may add keys. Times that are running may differ by as long as a test can take.
fn assert_says_the_same(now: &Value, then: &Value, key: &str) {
    const DRIFT_MS: u64 = 300_000;
    match then {
        Value::Object(fields) => fields.iter().for_each(|(key, then)| assert_says_the_same(&now[key], then, key)),
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{key}");
            items.iter().enumerate().for_each(|(index, then)| assert_says_the_same(&now[index], then, key));
        }
        Value::Number(then) if key.ends_with("_ms") => {
            assert!(now.as_u64().unwrap().abs_diff(then.as_u64().unwrap()) < DRIFT_MS, "{key}: {then} became {now}");
        }
        _ => assert_eq!(now, then, "{key}"),
    }
}

#[test]
fn every_game_of_the_second_release_is_as_it_was_left() {
    let (server, games) = second_release();
    assert_private(&server, "127.0.0.1");
    for (name, game) in games.as_object().unwrap() {
        println!("{name}");
        let table = table(game);
        assert_says_the_same(&table.state(&server), &game["state"], "state");
        for ticket in &table.tickets {
            let news = server.watch(json!({"games": [{"id": table.id, "token": ticket["token"]}]}));
            assert_eq!(news[0]["seat"], ticket["seat"]);
        }
    }
}

#[test]
fn the_games_of_the_second_release_go_on() {
    let (mut server, games) = second_release();
    let plies = |state: &Value| state["moves"].as_array().unwrap().len();
    let repeated = json!({"position": "start:3", "name": "Zoë", "key": games["waiting"]["key"]});
    assert_eq!(server.post("games", None, repeated).1, games["waiting"]["tickets"][0]);
    assert_eq!(table(&games["waiting"]).act(&server, 0, "start").1["stage"], "playing");
    assert_eq!(plies(&table(&games["offer"]).act(&server, 1, "agree").1), 2);
    assert!(table(&games["rematch-offered"]).act(&server, 1, "agree").1["rematch"].is_string());

    let under_way = ["playing", "clocked", "computer", "leaver", "replaced", "rematch"];
    under_way.iter().for_each(|name| _ = table(&games[name]).advance(&server));
    server.restart();
    for name in under_way {
        assert!(plies(&table(&games[name]).state(&server)) > plies(&games[name]["state"]), "{name}");
    }
}
