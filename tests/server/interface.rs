//! The routes that outside programs rely on.

use serde_json::json;

use crate::client::{assert_refused, eventually, game_of};
use crate::process::Server;

#[test]
fn a_script_makes_joins_and_finishes_a_game() {
    let server = Server::start("");
    let table = server.duel();
    assert_eq!([&table.tickets[0]["seat"], &table.tickets[1]["seat"]], [1, 4]);
    let state = table.state(&server);
    assert_eq!((&state["seats"][1]["seat"], &state["seats"][1]["name"]), (&json!(4), &json!("Player 2")));
    assert_eq!((&state["moves"], &state["result"]), (&json!([]), &json!(null)));
    assert_eq!(*game_of(&state).start(), "start:2".parse().unwrap());

    let state = table.finish(&server);
    assert_eq!(state["result"], game_of(&state).outcome().unwrap().to_string());
    let plies = game_of(&state).routes().len();
    assert_refused(table.play(&server, plies % 2, plies, "i5-i6"), 409, "not-under-way");
}

#[test]
fn a_move_sent_again_changes_nothing_however_it_is_written() {
    let server = Server::start("");
    let table = server.duel();
    table.play(&server, 0, 0, "o11-m11");
    let version = table.play(&server, 1, 1, "c5-e5").1["version"].clone();
    for route in ["o11-m11", "O11-M11"] {
        let (status, state) = table.play(&server, 0, 0, route);
        assert_eq!((status, &state["version"], &state["moves"]), (200, &version, &json!(["o11-m11", "c5-e5"])));
    }
    assert_refused(table.play(&server, 0, 0, "n13-m13"), 409, "wrong-ply");
    assert_refused(table.play(&server, 1, 0, "o11-m11"), 409, "wrong-ply");
}

#[test]
fn each_wrong_request_gets_its_own_status_and_changes_nothing() {
    let server = Server::start("");
    let (table, other) = (server.duel(), server.table(json!({"position": "start:2"}), 1));
    let version = table.state(&server)["version"].clone();
    let (moves, first_move) = (table.path("/moves"), json!({"ply": 0, "move": "o11-m11"}));

    for body in ["", "{", "[]", r#"{"ply": -1, "move": "o11-m11"}"#, r#"{"ply": 0}"#, r#"{"ply": 0, "move": 7}"#] {
        assert_refused(server.request(&moves, table.token(0), Some(body.into())), 400, "malformed");
    }
    assert_refused(server.get(&table.path("?after=soon")), 400, "malformed");
    for token in [None, Some("0123"), other.token(0)] {
        assert_refused(server.post(&moves, token, first_move.clone()), 401, "unauthorized");
    }
    assert_refused(table.play(&server, 1, 0, "c5-e5"), 403, "not-your-turn");
    for path in ["games/nothing", &format!("games/{}", "0".repeat(32)), "games/%FF", "nothing"] {
        assert_refused(server.get(path), 404, "not-found");
    }
    assert_refused(server.get("games"), 405, "wrong-method");
    assert_refused(table.play(&server, 0, 2, "o11-m11"), 409, "wrong-ply");
    assert_refused(other.play(&server, 0, 0, "o11-m11"), 409, "not-under-way");
    assert_refused(server.post(&table.path("/seats"), None, json!({"name": "Late"})), 409, "no-free-seat");
    assert_refused(table.play(&server, 0, 0, &"o11-".repeat(5_000)), 413, "too-large");
    for route in ["o11-a5", "c5-e5", "nonsense", ""] {
        assert_refused(table.play(&server, 0, 0, route), 422, "illegal-move");
    }
    assert_eq!(table.state(&server)["version"], version);
}

#[test]
fn a_table_that_cannot_be_played_is_refused_with_its_cause() {
    let server = Server::start("");
    for position in ["start:9", "start:2 hops=huge", ""] {
        assert_refused(server.post("games", None, json!({"position": position, "name": "A"})), 422, "illegal-position");
    }
    let wrong = [
        ("name", json!("n".repeat(41))),
        ("name", json!("two\nlines")),
        ("key", json!("short")),
        ("clok", json!({"seconds": 60})),
        ("clock", json!({"seconds": 0})),
        ("clock", json!({"seconds": 60, "increment": u64::MAX})),
        ("two_colours_each", json!(true)),
        ("seats", json!([{"seat": 2}])),
        ("seats", json!([{"seat": 1, "colour": "Blue"}])),
        ("seats", json!([{"seat": 1, "computer": "Easy"}, {"seat": 4, "rank": 3}])),
    ];
    for (field, value) in wrong {
        let mut plan = json!({"position": "start:2", "name": "A"});
        plan[field] = value;
        assert_refused(server.post("games", None, plan), 400, "malformed");
    }
}

#[test]
fn a_poll_is_answered_by_the_next_change_and_not_before() {
    let server = Server::start("");
    let table = server.duel();
    let version = table.state(&server)["version"].as_u64().unwrap();
    assert_eq!(server.get(&table.path("?after=-1")).1["version"], version);
    std::thread::scope(|scope| {
        let poll = scope.spawn(|| server.request(&table.path(&format!("?after={version}")), table.token(1), None));
        eventually(|| table.state(&server)["seats"][1]["connected"] == true);
        table.play(&server, 0, 0, "o11-m11");
        let (_, state) = poll.join().unwrap();
        assert_eq!((&state["version"], &state["moves"]), (&json!(version + 1), &json!(["o11-m11"])));
    });
}

#[test]
fn a_poll_of_a_quiet_game_ends_with_the_same_state() {
    let server = Server::start("");
    let table = server.duel();
    let version = table.state(&server)["version"].clone();
    let (status, state) = server.get(&table.path(&format!("?after={version}")));
    assert_eq!((status, &state["version"]), (200, &version));
}

#[test]
fn a_poll_that_asks_is_told_who_comes_and_goes() {
    let server = Server::start("");
    let table = server.duel();
    let version = table.state(&server)["version"].clone();
    let poll = |known: &str| server.get(&table.path(&format!("?after={version}&connected={known}"))).1;
    server.request(&table.path(""), table.token(1), None);
    assert_eq!(poll("")["seats"][1]["connected"], true);
    let later = poll("4");
    assert_eq!((&later["seats"][1]["connected"], &later["version"]), (&json!(false), &version));
}

#[test]
fn names_stay_text_and_tokens_stay_secret() {
    let mut server = Server::start("--log debug");
    let name = r#"<b>Zoë</b>"); DROP TABLE games;-- \n{$x}"#;
    let table = server.table(json!({"position": "start:2"}), 1);
    let (_, ticket) = server.post(&table.path("/seats"), None, json!({"name": name}));
    table.play(&server, 0, 0, "o11-m11");
    server.restart();
    let state = table.state(&server);
    assert_eq!(state["seats"][1]["name"], name);

    let mut everything = state.to_string() + &server.log();
    assert!(everything.contains("/moves") && !server.log().contains(&table.id), "{everything}");
    for file in std::fs::read_dir(server.path("data")).unwrap() {
        everything += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    for token in [table.token(0).unwrap(), ticket["token"].as_str().unwrap()] {
        assert!(token.len() >= 32 && !everything.contains(token));
    }
}

#[test]
fn a_route_that_goes_in_circles_is_kept_as_a_shortest_one() {
    let server = Server::start("");
    let table = server.duel();
    let (status, state) = table.play(&server, 0, 0, &["o11-m11"; 900].join("-"));
    assert_eq!((status, &state["moves"]), (200, &json!(["o11-m11"])));
}

#[test]
fn a_name_that_shows_nothing_is_no_name() {
    let server = Server::start("");
    let table = server.table(json!({"position": "start:4"}), 1);
    let joined = "\u{1f469}\u{200d}\u{2708}\u{fe0f}";
    for name in ["\u{200b}\u{200b}", " \u{feff} \u{3164}\u{2060}", joined] {
        server.post(&table.path("/seats"), None, json!({"name": name}));
    }
    let state = table.state(&server);
    assert_eq!([1, 2, 3].map(|person| &state["seats"][person]["name"]), ["", "", joined]);
}
