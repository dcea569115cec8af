//! The stated limits, each set low by its flag.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::client::{PATIENCE, assert_refused, eventually};
use crate::process::Server;
use crate::wire::agent;

fn create_as(server: &Server, forwarded_for: &str) -> u16 {
    let body = json!({"position": "start:2", "name": "A"}).to_string();
    let request = agent().post(format!("{}/api/v1/games", server.address));
    request.header("X-Forwarded-For", forwarded_for).send(body).unwrap().status().as_u16()
}

#[test]
fn requests_past_the_rate_are_refused_and_then_served_again() {
    let server = Server::start("--max-rate 1");
    (0..10).for_each(|_| assert_eq!(server.get("health").0, 200));
    let refusal = (0..1_000).map(|_| server.get("health")).find(|answer| answer.0 != 200);
    assert_refused(refusal.unwrap(), 429, "too-many-requests");
    eventually(|| server.get("health").0 == 200);
}

#[test]
fn a_poll_past_the_limit_is_refused_until_another_has_ended() {
    for flag in ["--max-polls 1", "--max-total-polls 1"] {
        let server = Server::start(flag);
        let table = server.duel();
        let version = table.state(&server)["version"].as_u64().unwrap();
        std::thread::scope(|scope| {
            let polls = [0, 1].map(|_| scope.spawn(|| server.get(&table.path(&format!("?after={version}")))));
            eventually(|| polls.iter().any(|poll| poll.is_finished()));
            table.advance(&server);
            let mut statuses = polls.map(|poll| poll.join().unwrap().0);
            statuses.sort_unstable();
            assert_eq!(statuses, [200, 429]);
        });
        assert_eq!(server.get(&table.path(&format!("?after={}&connected=6", version + 1))).0, 200);
    }
}

/// Sends some bytes on a new connection.
fn connect(server: &Server, sent: &str) -> TcpStream {
    let mut connection = TcpStream::connect(server.address.trim_start_matches("http://")).unwrap();
    connection.set_read_timeout(Some(PATIENCE)).unwrap();
    // The server may have closed it already.
    let _ = connection.write_all(sent.as_bytes());
    connection
}

const HEALTH: &str = "GET /api/v1/health HTTP/1.1\r\nHost: localhost\r\n\r\n";

fn is_answered(mut connection: &TcpStream) -> bool {
    let mut status = [0; 12];
    connection.read_exact(&mut status).is_ok() && status == *b"HTTP/1.1 200"
}

#[test]
fn a_connection_past_the_limit_is_closed_until_another_has_ended() {
    for flags in ["--max-connections 1", "--max-total-connections 1 --behind-proxy"] {
        let server = Server::start(flags);
        let first = connect(&server, HEALTH);
        assert!(is_answered(&first) && !is_answered(&connect(&server, HEALTH)));
        drop(first);
        eventually(|| is_answered(&connect(&server, HEALTH)));
    }
    let proxied = Server::start("--max-connections 1 --behind-proxy");
    assert!([HEALTH; 2].map(|request| connect(&proxied, request)).iter().all(is_answered));
}

#[test]
fn a_connection_that_asks_nothing_more_is_closed_but_a_poll_is_held() {
    let server = Server::start("--max-idle 2s");
    let table = server.duel();
    let version = table.state(&server)["version"].clone();
    let poll = connect(&server, &HEALTH.replace("health", &table.path(&format!("?after={version}"))));
    for mut connection in ["", "GET /api/v1/hea", HEALTH].map(|sent| connect(&server, sent)) {
        connection.read_to_end(&mut Vec::new()).unwrap();
    }
    table.advance(&server);
    assert!(is_answered(&poll));
}

#[test]
fn games_are_counted_by_address_and_a_forwarded_one_is_believed_only_behind_a_proxy() {
    let open = Server::start("--max-games 1");
    assert_eq!(["192.0.2.1", "192.0.2.2"].map(|address| create_as(&open, address)), [201, 429]);

    let proxied = Server::start("--max-games 1 --max-total-games 3 --behind-proxy");
    let addresses = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "2001:db8::1", "2001:db8::2", "192.0.2.2", "192.0.2.3"];
    assert_eq!(addresses.map(|address| create_as(&proxied, address)), [201, 429, 201, 429, 201, 429]);
}

#[test]
fn a_forwarded_address_is_read_with_or_without_its_port_and_its_games_count_after_a_restart() {
    let mut server = Server::start("--max-games 1 --behind-proxy");
    let with_ports = ["203.0.113.7:51234", "203.0.113.8:51234", "[2001:db8:1::1]:443", "[2001:db8:2::1]"];
    assert_eq!(with_ports.map(|address| create_as(&server, address)), [201; 4]);
    server.restart();
    let plain = ["203.0.113.7", "203.0.113.8", "2001:db8:1::1", "2001:db8:2::1"];
    assert_eq!(plain.map(|address| create_as(&server, address)), [429; 4]);
}

#[test]
fn a_connection_that_stops_reading_a_file_is_closed() {
    let site = tempfile::tempdir().unwrap();
    std::fs::File::create(site.path().join("index.html")).unwrap().set_len(200_000_000).unwrap();
    let server = Server::start(&format!("--max-idle 1s --max-connections 1 --site {}", site.path().display()));
    let stalled = connect(&server, &HEALTH.replace("api/v1/health", ""));
    assert!(is_answered(&stalled));
    eventually(|| is_answered(&connect(&server, HEALTH)));
}

#[test]
fn a_rematch_counts_as_a_game() {
    let server = Server::start("--max-games 1");
    let table = server.duel();
    table.act(&server, 0, "resign");
    table.act(&server, 0, "rematch");
    assert_refused(table.act(&server, 1, "agree"), 429, "too-many-games");
}

#[test]
fn an_old_game_expires_and_makes_room_for_another() {
    let server = Server::start("--max-games 1 --expire-after 300ms");
    let table = server.table(json!({"position": "start:2"}), 1);
    eventually(|| server.get(&table.path("")).0 == 404);
    eventually(|| create_as(&server, "") == 201);
}

#[test]
fn the_limit_on_bodies_is_a_flag() {
    let server = Server::start("--max-body 20");
    assert_refused(server.post("games", None, json!({"position": "start:2", "name": "A"})), 413, "too-large");
}
