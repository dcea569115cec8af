//! The data folder: what is written to it, damage, and backups.

use std::path::Path;
use std::process::Output;

use serde_json::json;

use crate::client::{Table, assert_refused};
use crate::operations::{FREE_PORT, refusal_to_start};
use crate::process::{Server, program};

const PAGE: usize = 4_096;

fn back_up(server: &Server, copy: &Path) -> Output {
    program().arg("--data").arg(server.path("data")).arg("--backup").arg(copy).output().unwrap()
}

/// Starts again on nothing but this file.
pub fn restore(server: &mut Server, games: &[u8]) {
    std::fs::write(server.wipe(), games).unwrap();
    server.restart();
}

/// No file in the data folder holds the text, and none can be read by anybody else.
pub fn assert_private(server: &Server, text: &str) {
    for file in std::fs::read_dir(server.path("data")).unwrap().map(|file| file.unwrap().path()) {
        assert!(!String::from_utf8_lossy(&std::fs::read(&file).unwrap()).contains(text), "{file:?}");
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077, 0, "{file:?}");
    }
}

fn endless_duel(server: &Server) -> Table {
    server.table(json!({"position": "start:2 stall=off"}), 2)
}

/// Each side brings a peg out, and moves it to and fro.
fn shuffle(server: &Server, table: &Table, plies: std::ops::Range<usize>) {
    for ply in plies {
        let route = ["o11-m11", "c5-e5"].get(ply).unwrap_or(&["m12-m11", "e6-e5", "m11-m12", "e5-e6"][ply % 4]);
        let (status, state) = table.play(server, ply % 2, ply, route);
        assert_eq!(status, 200, "{state}");
    }
}

#[test]
fn a_game_is_called_off_at_move_3000_and_its_last_moves_write_no_more_than_its_first() {
    let mut server = Server::start("--max-rate 100000");
    let table = endless_duel(&server);
    // While somebody reads, SQLite's log keeps every page that is written.
    let reader = rusqlite::Connection::open(server.path("data/games.sqlite")).unwrap();
    reader.execute_batch("BEGIN; CREATE TEMP TABLE seen AS SELECT id FROM games").unwrap();
    let written = || server.path("data/games.sqlite-wal").metadata().unwrap().len();
    let bytes_for = |plies| {
        let before = written();
        shuffle(&server, &table, plies);
        written() - before
    };
    let [first, _, last] = [0..300, 300..2_700, 2_700..3_000].map(bytes_for);
    assert!(first > 300 * PAGE as u64 && last < first * 3 / 2, "{first} and {last} bytes");
    drop(reader);

    server.restart();
    let state = table.state(&server);
    assert_eq!((&state["stage"], &state["called_off"]), (&json!("over"), &json!("too-long")));
    assert_eq!((&state["result"], state["moves"].as_array().unwrap().len()), (&json!(null), 3_000));
    assert_refused(table.play(&server, 0, 3_000, "m12-m11"), 409, "not-under-way");
}

#[test]
fn moves_between_leavings_and_take_backs_are_read_back_as_they_were() {
    let mut server = Server::start("");
    let table = server.table(json!({"position": "start:4"}), 4);
    (0..5).for_each(|_| _ = table.advance(&server));
    table.act(&server, 3, "resign");
    (0..4).for_each(|_| _ = table.advance(&server));
    [(0, "take-back"), (1, "agree"), (2, "agree")]
        .into_iter()
        .for_each(|(person, action)| _ = table.act(&server, person, action));
    let mut before = table.advance(&server);
    server.restart();
    let after = table.state(&server);
    before["abandoned_in_ms"] = after["abandoned_in_ms"].clone();
    assert_eq!((&after, after["moves"].as_array().unwrap().len()), (&before, 9));
}

#[cfg(unix)]
#[test]
fn after_a_clean_stop_the_one_file_is_whole() {
    let mut server = Server::start("");
    let table = server.duel();
    table.play(&server, 0, 0, "o11-m11");
    server.signal("TERM");
    assert!(server.child.wait().unwrap().success());
    let games = std::fs::read(server.path("data/games.sqlite")).unwrap();
    restore(&mut server, &games);
    assert_eq!(table.state(&server)["moves"], json!(["o11-m11"]));
}

#[test]
fn it_refuses_to_start_on_a_damaged_file_and_leaves_it_and_its_backup_alone() {
    let mut server = Server::start("--max-rate 100000");
    let (table, copy) = (endless_duel(&server), server.path("copy"));
    shuffle(&server, &table, 0..600);
    table.act(&server, 0, "resign");
    assert!(back_up(&server, &copy).status.success());
    let sound = std::fs::read(&copy).unwrap();

    let without_page = |page: usize| [&sound[..page * PAGE], &[0; PAGE], &sound[(page + 1) * PAGE..]].concat();
    let cut = [0, 100, PAGE, sound.len() - PAGE].map(|length| sound[..length].to_vec());
    for damaged in (0..sound.len() / PAGE).map(without_page).chain(cut) {
        let file = server.wipe();
        std::fs::write(&file, &damaged).unwrap();
        let refusal = refusal_to_start(&server.path("data"), &FREE_PORT);
        assert!(refusal.contains("games.sqlite is damaged"), "{refusal}");
        assert!(!back_up(&server, &copy).status.success());
        assert!(std::fs::read(&file).unwrap() == damaged && std::fs::read(&copy).unwrap() == sound);
    }
}

#[test]
fn a_file_that_is_emptied_or_removed_does_not_take_its_log_with_it() {
    let mut server = Server::start("");
    server.duel();
    server.kill();
    let (file, log) = (server.path("data/games.sqlite"), server.path("data/games.sqlite-wal"));
    std::fs::write(&file, "").unwrap();
    assert!(refusal_to_start(&server.path("data"), &FREE_PORT).contains("it is empty"));
    std::fs::remove_file(&file).unwrap();
    assert!(refusal_to_start(&server.path("data"), &FREE_PORT).contains("it is gone"));
    assert!(log.metadata().unwrap().len() > 0);
}

#[test]
fn a_backup_replaces_the_one_before_it_but_never_the_games() {
    let mut server = Server::start("");
    let (table, copy) = (server.duel(), server.path("data/copy"));
    for (ply, route) in ["o11-m11", "c5-e5"].into_iter().enumerate() {
        table.play(&server, ply, ply, route);
        assert!(back_up(&server, &copy).status.success());
    }
    let refusal = back_up(&server, &server.path("data/../data/games.sqlite")).stderr;
    assert!(String::from_utf8(refusal).unwrap().contains("own files"));
    restore(&mut server, &std::fs::read(copy).unwrap());
    assert_eq!(table.state(&server)["moves"], json!(["o11-m11", "c5-e5"]));
}

#[test]
fn the_data_and_its_backups_are_private_and_hold_no_address() {
    let server = Server::start("");
    server.duel();
    assert!(back_up(&server, &server.path("data/copy")).status.success());
    assert_private(&server, "127.0.0.1");
}
