//! Clocks, and what must not run them down.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{Table, eventually};
use crate::process::Server;

const OUTAGE: Duration = Duration::from_secs(3);

/// A duel in which the first seat's clock has just started.
fn clocked_duel(server: &Server, increment: u64) -> Table {
    let table = server.table(json!({"position": "start:2", "clock": {"seconds": 600, "increment": increment}}), 2);
    table.play(server, 0, 0, "o11-m11");
    table.play(server, 1, 1, "c5-e5");
    table
}

fn time_left(server: &Server, table: &Table, person: usize) -> Duration {
    Duration::from_millis(table.state(server)["seats"][person]["clock_ms"].as_u64().unwrap())
}

#[test]
fn clocks_begin_after_the_first_round_and_a_flag_falls_with_no_request() {
    let server = Server::start("");
    let table = server.table(json!({"position": "start:2", "clock": {"seconds": 1}}), 2);
    assert_eq!(table.advance(&server)["clock"]["running"], json!(null));
    let state = table.advance(&server);
    assert_eq!(state["clock"]["running"], 1);
    let (_, state) = server.get(&table.path(&format!("?after={}", state["version"])));
    assert_eq!((&state["result"], &state["seats"][0]["left"]), (&json!("resigned 1"), &json!("out-of-time")));
    assert_eq!([&state["seats"][0]["clock_ms"], &state["seats"][1]["clock_ms"]], [0, 1000]);
}

#[test]
fn a_move_gains_the_increment_and_at_most_a_second_of_lag() {
    let server = Server::start("");
    let table = server.table(json!({"position": "start:2", "clock": {"seconds": 600, "increment": 1000}}), 2);
    table.play(&server, 0, 0, "o11-m11");
    table.play(&server, 1, 1, "c5-e5");
    let left = || table.state(&server)["seats"][0]["clock_ms"].as_u64().unwrap();
    eventually(|| left() < 598_000);
    let before = left();
    server.post(&table.path("/moves"), table.token(0), json!({"ply": 2, "move": "n13-m13", "think_ms": 0}));
    assert!((1_000_000..=before + 1_001_000).contains(&left()), "{before} became {}", left());
}

#[test]
fn a_take_back_sets_both_clocks_back_and_leaves_them_running_in_the_first_round() {
    const START: Duration = Duration::from_secs(600);
    let mut server = Server::start("");
    let table = clocked_duel(&server, 1000);
    let take_back = |server: &Server, person: usize| {
        table.act(server, person, "take-back");
        let asked = time_left(server, &table, 1 - person);
        eventually(|| time_left(server, &table, 1 - person) < asked);
        table.act(server, 1 - person, "agree").1
    };
    for _ in 0..3 {
        table.play(&server, 0, 2, "n13-m13");
        server.restart();
        assert_eq!(take_back(&server, 0)["clock"]["running"], 1);
        assert_eq!(time_left(&server, &table, 1), START);
        assert!(time_left(&server, &table, 0) <= START);
    }
    let state = take_back(&server, 1);
    assert_eq!((&state["moves"], &state["clock"]["running"]), (&json!(["o11-m11"]), &json!(4)));
    server.restart();
    assert_eq!(time_left(&server, &table, 0), START);
    eventually(|| time_left(&server, &table, 1) < START);
}

/// As when its host sleeps, where the system's clock counts that.
#[cfg(unix)]
#[test]
fn a_server_that_is_suspended_charges_at_most_a_second_for_it() {
    let server = Server::start("");
    let table = clocked_duel(&server, 0);
    let (began, before) = (Instant::now(), time_left(&server, &table, 0));
    server.signal("STOP");
    std::thread::sleep(OUTAGE);
    server.signal("CONT");
    let charged = before - time_left(&server, &table, 0);
    assert!(charged <= began.elapsed() - OUTAGE + Duration::from_millis(1_100), "{charged:?}");
}

#[cfg(target_os = "linux")]
mod full_disk {
    use std::process::Command;

    use rlimit::{INFINITY, Resource, prlimit};

    use super::*;
    use crate::client::assert_refused;

    /// A write past the limit on a file's size then fails, where it would end the program.
    fn program() -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#]).arg(crate::process::program().get_program());
        shell
    }

    fn limit_files(server: &Server, bytes: u64) {
        prlimit(server.child.id().try_into().unwrap(), Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
    }

    #[test]
    fn clocks_stand_still_and_health_fails_until_it_takes_writes_again() {
        let mut server = Server::start_by(program, "");
        let table = clocked_duel(&server, 0);
        let (began, before) = (Instant::now(), time_left(&server, &table, 0));
        limit_files(&server, 0);
        let until_full = began.elapsed() + Duration::from_millis(2);
        assert_refused(table.play(&server, 0, 2, "n13-m13"), 503, "unavailable");
        let halted = time_left(&server, &table, 0);
        assert!(halted >= before - until_full, "{before:?} became {halted:?}");
        std::thread::sleep(OUTAGE);
        assert_refused(server.get("health"), 503, "unavailable");
        assert_eq!(time_left(&server, &table, 0), halted);

        limit_files(&server, INFINITY);
        eventually(|| time_left(&server, &table, 0) < halted);
        assert_eq!((server.get("health").0, table.play(&server, 0, 2, "n13-m13").0), (200, 200));
        server.restart();
        assert_eq!(table.state(&server)["moves"], json!(["o11-m11", "c5-e5", "n13-m13"]));
    }

    #[test]
    fn health_fails_with_no_game_under_way_and_while_there_is_room_for_less_than_a_move() {
        let idle = Server::start_by(program, "");
        limit_files(&idle, 0);
        assert_refused(idle.get("health"), 503, "unavailable");

        const TWO_PAGES: u64 = 2 * 4_120;
        let server = Server::start_by(program, "");
        let table = server.duel();
        limit_files(&server, server.path("data/games.sqlite-wal").metadata().unwrap().len() + TWO_PAGES);
        assert_refused(table.play(&server, 0, 0, "o11-m11"), 503, "unavailable");
        assert_refused(server.get("health"), 503, "unavailable");
    }
}
