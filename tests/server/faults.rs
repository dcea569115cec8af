//! What goes wrong with games over a network, each as a device and the server go through it together.

use std::time::Duration;

use pegstar::core::rules::Seat;
use pegstar::online::{Following, Stage};
use serde_json::json;

use crate::client::{Table, assert_refused, eventually};
use crate::device::device;
use crate::process::Server;
use crate::wire::Wire;

fn plies(follower: &Following) -> Option<usize> {
    follower.state().map(|state| state.moves.len())
}

#[test]
fn a_move_that_does_not_arrive_is_kept_through_a_reload_and_sent_until_it_does() {
    let server = Server::start("");
    let (table, wire) = (server.duel(), Wire::to(&server.address));
    let mut follower = device(&table, Some(0));
    follower.follow_until(&wire, Following::is_own_turn);
    wire.cut();
    follower.make_a_move();
    follower.follow_until(&wire, |follower| follower.failure().is_some());

    let mut reloaded = follower.reloaded();
    assert!(reloaded.is_sending() && !reloaded.is_own_turn());
    assert_eq!(table.state(&server)["moves"], json!([]));
    wire.connect(&server.address);
    reloaded.follow_until(&wire, |follower| !follower.is_sending());
    assert_eq!(table.state(&server)["moves"].as_array().unwrap().len(), 1);
    assert_eq!(reloaded.take_refusals(), []);
}

#[test]
fn a_device_that_has_missed_moves_a_take_back_and_a_restart_catches_up_whole() {
    let mut server = Server::start("");
    let (table, wire) = (server.duel(), Wire::to(&server.address));
    table.play(&server, 0, 0, "o11-m11");
    let mut watcher = device(&table, None);
    watcher.follow_until(&wire, |watcher| plies(watcher) == Some(1));
    wire.cut();
    table.act(&server, 0, "take-back");
    table.act(&server, 1, "agree");
    table.play(&server, 0, 0, "n13-m13");
    server.restart();
    table.play(&server, 1, 1, "c5-e5");
    wire.connect(&server.address);
    watcher.follow_until(&wire, |watcher| plies(watcher) == Some(2));
    assert_eq!(watcher.state().unwrap().moves, ["n13-m13", "c5-e5"]);
}

#[test]
fn a_device_follows_a_server_back_to_its_backup() {
    let mut server = Server::start("");
    let (table, wire) = (server.duel(), Wire::to(&server.address));
    table.advance(&server);
    let mut backup = crate::process::program();
    assert!(
        backup
            .arg("--data")
            .arg(server.path("data"))
            .arg("--backup")
            .arg(server.path("copy"))
            .status()
            .unwrap()
            .success()
    );
    table.advance(&server);
    let mut follower = device(&table, Some(1));
    follower.follow_until(&wire, |follower| plies(follower) == Some(2));

    wire.cut();
    server.kill();
    std::fs::remove_dir_all(server.path("data")).unwrap();
    std::fs::create_dir(server.path("data")).unwrap();
    std::fs::rename(server.path("copy"), server.path("data/games.sqlite")).unwrap();
    server.restart();
    wire.connect(&server.address);
    follower.follow_until(&wire, Following::is_own_turn);
    assert_eq!(plies(&follower), Some(1));
}

#[test]
fn an_invitation_outlasts_its_makers_leaving_and_a_restart() {
    let mut server = Server::start("");
    let table = server.table(json!({"position": "start:2", "clock": {"seconds": 1}}), 1);
    server.restart();
    let (mut guest, wire) = (device(&table, None), Wire::to(&server.address));
    guest.join("Guest".into());
    guest.follow_until(&wire, |guest| guest.stage() == Some(Stage::Playing) && guest.seat() == Some(Seat::TOP));
    assert_eq!(guest.state().unwrap().clock.unwrap().running, None, "the absent maker's clock does not run");
}

#[test]
fn looking_seats_nobody_and_asking_twice_seats_once() {
    let server = Server::start("");
    let plan = json!({"position": "start:3", "name": "Maker", "key": "k".repeat(32)});
    let (first, second) = (server.post("games", None, plan.clone()), server.post("games", None, plan));
    assert_eq!(first, second);
    let table = Table { id: first.1["id"].as_str().unwrap().into(), tickets: vec![first.1] };

    let (mut preview, wire) = (device(&table, None), Wire::to(&server.address));
    preview.follow_until(&wire, |preview| preview.stage() == Some(Stage::Waiting));
    let join = json!({"name": "Guest", "key": "g".repeat(32)});
    assert_eq!(server.post(&table.path("/seats"), None, join.clone()), server.post(&table.path("/seats"), None, join));
    let names: Vec<_> =
        table.state(&server)["seats"].as_array().unwrap().iter().map(|seat| seat["name"].clone()).collect();
    assert_eq!(names, [json!("Maker"), json!("Guest"), json!(null)]);
}

#[test]
fn an_abandoned_game_is_claimed_or_played_on_by_a_computer_but_only_after_the_wait() {
    let patient = Server::start("");
    assert_refused(patient.duel().act(&patient, 1, "claim"), 409, "not-now");

    let server = Server::start("--abandon-after 200ms");
    let (claimed, continued) = (server.duel(), server.duel());
    eventually(|| continued.state(&server)["abandoned_in_ms"] == 0);
    assert_refused(claimed.act(&server, 0, "claim"), 409, "not-now");
    let (_, state) = claimed.act(&server, 1, "claim");
    assert_eq!((&state["result"], &state["seats"][0]["left"]), (&json!("resigned 1"), &json!("abandoned")));

    continued.act(&server, 1, "replace");
    assert_eq!(continued.advance(&server)["moves"].as_array().unwrap().len(), 2);
    assert_refused(continued.act(&server, 0, "take-back"), 403, "not-allowed");
}

#[test]
fn the_servers_downtime_runs_no_clock_down() {
    const DOWNTIME: Duration = Duration::from_secs(3);
    let mut server = Server::start("");
    let table = server.table(json!({"position": "start:2", "clock": {"seconds": 600}}), 2);
    (0..2).for_each(|_| _ = table.advance(&server));
    let left = |server: &Server| Duration::from_millis(table.state(server)["seats"][0]["clock_ms"].as_u64().unwrap());

    let began = std::time::Instant::now();
    let before = left(&server);
    server.kill();
    std::thread::sleep(DOWNTIME);
    server.restart();
    let charged = before.saturating_sub(left(&server));
    assert!(charged <= began.elapsed() - DOWNTIME + Duration::from_millis(2), "{charged:?}");
    eventually(|| left(&server) < before);
}

#[test]
fn a_second_window_sends_the_move_that_the_first_could_not() {
    let server = Server::start("");
    let (table, wire) = (server.duel(), Wire::to(&server.address));
    let [mut first, mut second] = [0, 0].map(|person| device(&table, Some(person)));
    first.follow_until(&wire, Following::is_own_turn);
    second.follow_until(&wire, Following::is_own_turn);
    first.make_a_move();
    second.take_in(first.game());
    second.follow_until(&wire, |second| plies(second) == Some(1) && !second.is_sending());
    second.take_in(first.game());
    assert!(!second.is_sending());
}

#[test]
fn a_device_gives_up_a_token_that_no_longer_holds_its_seat() {
    let server = Server::start("");
    let (table, wire) = (server.table(json!({"position": "start:3"}), 2), Wire::to(&server.address));
    table.act(&server, 1, "leave");
    let mut while_free = device(&table, Some(1));
    while_free.follow_until(&wire, |device| device.seat().is_none());

    server.post(&table.path("/seats"), None, json!({"name": "Next"}));
    let mut once_taken = device(&table, Some(1));
    once_taken.follow_until(&wire, |device| device.seat().is_none());
    assert_eq!(once_taken.need(), None);
}
