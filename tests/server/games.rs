//! What the server decides: seats, computers, resignations, take-backs and rematches.

use serde_json::json;

use crate::client::{Table, assert_refused, eventually, game_of};
use crate::process::Server;

#[test]
fn computers_of_every_kind_play_their_seats_at_a_table_of_six() {
    let server = Server::start("--master-time 5ms");
    let seats = json!([{"seat": 1, "computer": "Master"}, {"seat": 3, "rank": 5}, {"seat": 6, "computer": "Easy"}]);
    let table = server.table(json!({"position": "start:6 blocking=any hops=long", "seats": seats}), 2);
    assert_eq!([&table.tickets[0]["seat"], &table.tickets[1]["seat"]], [2, 4]);
    assert_refused(table.act(&server, 1, "start"), 403, "not-allowed");
    assert_eq!(table.act(&server, 0, "start").1["seats"][4]["computer"], "Normal");
    assert!(game_of(&table.finish(&server)).outcome().is_some());
}

#[test]
fn with_two_colours_each_one_token_moves_and_resigns_both() {
    let server = Server::start("");
    let table = server.table(json!({"position": "start:4 teams=pairs", "two_colours_each": true}), 2);
    assert_eq!(table.state(&server)["stage"], "playing");
    (0..5).for_each(|_| _ = table.advance(&server));
    let (_, state) = table.act(&server, 1, "resign");
    let record = serde_json::from_value::<pegstar::online::State>(state).unwrap().record().unwrap();
    assert!(record.is_over());
    assert_eq!(record.winners(), record.game.start().rules().side(pegstar::core::rules::Seat::BOTTOM));
}

#[test]
fn a_seat_that_is_left_is_free_again_and_its_token_is_void() {
    let server = Server::start("");
    let table = server.table(json!({"position": "start:3"}), 2);
    assert_eq!(table.act(&server, 0, "leave").1["seats"][0]["name"], json!(null));
    assert_refused(table.act(&server, 0, "start"), 401, "unauthorized");
    assert_eq!(server.post(&table.path("/seats"), None, json!({"name": "Next"})).1["seat"], 1);
}

#[test]
fn one_of_three_resigns_and_a_computer_moves_their_pegs() {
    let server = Server::start("");
    let table = server.table(json!({"position": "start:3"}), 3);
    assert_refused(table.act(&server, 0, "leave"), 409, "not-now");
    for _ in 0..2 {
        let (status, state) = table.act(&server, 0, "resign");
        assert_eq!((status, &state["leavers"], &state["result"]), (200, &json!([{"seat": 1, "ply": 0}]), &json!(null)));
    }
    assert_eq!(game_of(&table.advance(&server)).routes().len(), 2);
    assert_eq!(table.act(&server, 2, "resign").1["result"], "resigned 5");
}

#[test]
fn a_take_back_needs_everybody_and_a_late_copy_of_the_move_is_not_played_again() {
    let server = Server::start("");
    let table = server.table(json!({"position": "start:3"}), 3);
    assert_refused(table.act(&server, 0, "take-back"), 409, "not-now");
    let first = json!({"ply": 0, "move": "o11-m11", "version": table.state(&server)["version"]});
    server.post(&table.path("/moves"), table.token(0), first.clone());
    table.advance(&server);

    let ask = json!({"action": "take-back", "version": table.state(&server)["version"]});
    let (_, state) = server.post(&table.path("/actions"), table.token(0), ask.clone());
    assert_eq!(state["offer"], json!({"kind": "take-back", "by": 1, "waiting_for": [3, 5]}));
    let agree = json!({"action": "agree", "version": state["version"]});
    assert_eq!(table.act(&server, 2, "decline").1["offer"], json!(null));
    assert_eq!(server.post(&table.path("/actions"), table.token(0), ask).1["offer"], json!(null));

    table.act(&server, 0, "take-back");
    let (_, state) = server.post(&table.path("/actions"), table.token(1), agree);
    assert_eq!(state["offer"]["waiting_for"], json!([3, 5]), "an answer to the first offer is none to the second");
    assert_eq!(game_of(&table.act(&server, 1, "agree").1).routes().len(), 2);
    assert_eq!(table.act(&server, 2, "agree").1["moves"], json!([]));
    assert_refused(server.post(&table.path("/moves"), table.token(0), first), 409, "wrong-ply");
}

#[test]
fn playing_on_declines_a_take_back() {
    let server = Server::start("");
    let table = server.duel();
    table.advance(&server);
    table.act(&server, 0, "take-back");
    assert_eq!(table.advance(&server)["offer"], json!(null));
    assert_refused(table.act(&server, 1, "agree"), 409, "not-now");
}

#[test]
fn a_rematch_seats_the_same_people_and_the_other_one_starts() {
    let mut server = Server::start("");
    let table = server.duel();
    assert_refused(table.act(&server, 0, "rematch"), 409, "not-now");
    table.act(&server, 1, "resign");
    assert_eq!(table.act(&server, 1, "rematch").1["rematch"], json!(null));
    let id = table.act(&server, 0, "rematch").1["rematch"].clone();
    assert_eq!(table.act(&server, 0, "rematch").1["rematch"], id);

    server.restart();
    let again = Table { id: id.as_str().unwrap().into(), tickets: table.tickets };
    let (status, state) = again.play(&server, 1, 0, "c5-e5");
    assert_eq!((status, &state["seats"][1]["name"]), (200, &json!("Player 2")));
}

#[test]
fn a_late_copy_of_a_request_for_a_seat_does_not_seat_somebody_who_has_left() {
    let server = Server::start("");
    let mut table = server.table(json!({"position": "start:3"}), 1);
    let join = json!({"name": "Guest", "key": "g".repeat(32)});
    table.tickets.push(server.post(&table.path("/seats"), None, join.clone()).1);
    table.act(&server, 1, "leave");
    assert_refused(server.post(&table.path("/seats"), None, join), 409, "not-now");
}

#[test]
fn somebody_whom_a_computer_has_replaced_has_no_seat_in_the_rematch() {
    let server = Server::start("--abandon-after 0s");
    let table = server.duel();
    table.act(&server, 1, "replace");
    table.act(&server, 1, "resign");
    let id = table.act(&server, 1, "rematch").1["rematch"].as_str().unwrap().into();
    let again = Table { id, tickets: table.tickets };
    assert_refused(again.act(&server, 0, "claim"), 401, "unauthorized");
    assert_eq!(again.state(&server)["seats"][0]["name"], "");
}

#[test]
fn replacing_the_partner_of_somebody_who_has_resigned_ends_the_game_for_that_pair() {
    let server = Server::start("--abandon-after 0s");
    let table = server.table(json!({"position": "start:4 teams=pairs"}), 4);
    table.act(&server, 2, "resign");
    assert_eq!(table.act(&server, 1, "replace").1["result"], "resigned 1");
}

#[test]
fn until_everybody_has_moved_anybody_may_call_the_game_off_and_a_rematch_may_follow() {
    let server = Server::start("");
    let waiting = server.table(json!({"position": "start:2"}), 1);
    assert_refused(waiting.act(&server, 0, "abort"), 409, "not-under-way");

    let table = server.duel();
    table.advance(&server);
    for person in [0, 1] {
        let (status, state) = table.act(&server, person, "abort");
        assert_eq!((status, &state["stage"], &state["called_off"]), (200, &json!("over"), &json!("aborted")));
        assert!(state["result"].is_null() && state["to_move"].is_null() && state["abandoned_in_ms"].is_null());
    }
    assert_refused(table.play(&server, 1, 1, "c5-e5"), 409, "not-under-way");

    table.act(&server, 0, "rematch");
    let id = table.act(&server, 1, "agree").1["rematch"].as_str().unwrap().into();
    let again = Table { id, tickets: table.tickets };
    (0..2).for_each(|_| _ = again.advance(&server));
    assert_refused(again.act(&server, 0, "abort"), 409, "not-now");
}

#[test]
fn a_quick_computer_does_not_wait_for_masters() {
    let server = Server::start("--master-time 1h");
    let against = |level| {
        let table = server.table(json!({"position": "start:2", "seats": [{"seat": 4, "computer": level}]}), 1);
        table.play(&server, 0, 0, "o11-m11");
        table
    };
    let plies = |table: &Table| game_of(&table.state(&server)).routes().len();
    let (masters, easy) = (["Master"; 3].map(against), against("Easy"));
    eventually(|| plies(&easy) == 2);
    assert_eq!(masters.each_ref().map(plies), [1; 3]);
}

/// Of three, the first runs out of time and the third resigns. Both of the others then ask for a rematch.
fn rematch_without_the_first(server: &Server, before_it_begins: impl FnOnce(&Table)) -> Table {
    let table = server.table(json!({"position": "start:3", "clock": {"seconds": 1}}), 3);
    (0..3).for_each(|_| _ = table.advance(server));
    eventually(|| table.state(server)["seats"][0]["left"] == "out-of-time");
    table.act(server, 1, "resign");
    assert_eq!(table.act(server, 2, "rematch").1["rematch"], json!(null));
    before_it_begins(&table);
    let id = table.act(server, 1, "rematch").1["rematch"].as_str().unwrap().into();
    Table { id, tickets: table.tickets }
}

#[test]
fn a_rematch_does_not_wait_for_somebody_who_has_gone() {
    let server = Server::start("");
    let again = rematch_without_the_first(&server, |_| {});
    let news =
        server.watch(json!({"games": ([0, 1, 2].map(|person| json!({"id": again.id, "token": again.token(person)})))}));
    assert_eq!([0, 1, 2].map(|person| news[person]["seat"].as_u64()), [None, Some(3), Some(5)]);
    let state = &news[0]["state"];
    assert_eq!((&state["stage"], &state["seats"][0]["computer"]), (&json!("playing"), &json!("Normal")));
}

#[test]
fn somebody_who_has_left_but_looks_on_finds_their_seat_free_or_keeps_it_by_agreeing() {
    let server = Server::start("");
    let again = std::thread::scope(|scope| {
        rematch_without_the_first(&server, |table| {
            let path = table.path(&format!("?after={}", table.state(&server)["version"]));
            let (server, token) = (&server, table.token(0).map(String::from));
            scope.spawn(move || server.request(&path, token.as_deref(), None));
            eventually(|| table.state(server)["seats"][0]["connected"] == true);
        })
    });
    assert_eq!(server.post(&again.path("/seats"), None, json!({"name": "Back"})).1["seat"], 1);

    let table = server.table(json!({"position": "start:3"}), 3);
    [(0, "resign"), (1, "resign"), (2, "rematch")]
        .into_iter()
        .for_each(|(person, action)| _ = table.act(&server, person, action));
    let (_, state) = table.act(&server, 0, "agree");
    assert_eq!(state["offer"]["waiting_for"], json!([3]), "whoever ended the game by resigning has not gone");
    let id = table.act(&server, 1, "agree").1["rematch"].as_str().unwrap().into();
    assert_eq!(Table { id, tickets: table.tickets }.state(&server)["seats"][0]["name"], "Player 1");
}

#[test]
fn one_person_alone_waits_for_a_rematch_with_somebody_who_has_gone() {
    let server = Server::start("--abandon-after 0s");
    let table = server.duel();
    table.act(&server, 1, "claim");
    assert_eq!(table.act(&server, 1, "rematch").1["offer"]["waiting_for"], json!([1]));
}

#[test]
fn why_each_person_left_is_kept_through_a_restart_and_is_in_the_games_record() {
    use pegstar::online::Departure::{Abandoned, Replaced, Resigned};

    let mut server = Server::start("--abandon-after 0s");
    let table = server.table(json!({"position": "start:4"}), 4);
    for (action, next) in [("replace", 2), ("claim", 4)] {
        table.act(&server, 3, action);
        eventually(|| table.state(&server)["to_move"] == next);
    }
    table.act(&server, 2, "resign");
    server.restart();
    let record = serde_json::from_value::<pegstar::online::State>(table.state(&server)).unwrap().record().unwrap();
    let departures: Vec<_> = record.players.iter().map(|player| record.departure(player.seat)).collect();
    assert_eq!(departures, [Some(Replaced), Some(Abandoned), Some(Resigned), None]);
}
