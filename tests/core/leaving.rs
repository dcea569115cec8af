//! People who leave a game: why they did, their stand-ins, and one person with two colours.

use pegstar::core::ai::{Computer, Level, Limit, Master, Query};
use pegstar::core::play::{Action, Event, Mover};
use pegstar::core::record::{Cause, Departure, Player, Record};
use pegstar::core::rules::{Outcome, Position, Seat, SeatSet};
use pegstar::online::State;
use serde_json::json;

use crate::records::read;
use crate::support::{placed, position};

fn seat(number: u8) -> Seat {
    Seat::new(number).unwrap()
}

fn texts(sets: Vec<SeatSet>) -> Vec<String> {
    sets.iter().map(SeatSet::to_string).collect()
}

fn play(record: &mut Record, moves: &str) {
    for text in moves.split_whitespace() {
        record.apply(Action::Move(record.game.position().read_route(text).expect(text).ends())).unwrap();
    }
}

fn resign(record: &mut Record, number: u8) -> Vec<Event> {
    record.apply(Action::Resign(seat(number))).unwrap()
}

/// Plays to the end, with the `strong` seats far better than the others.
fn race(record: &mut Record, strong: &[u8]) {
    let mut computer = Computer::new(3);
    while !record.is_over() {
        let position = record.game.position();
        let level = if strong.contains(&position.to_move().number()) { Level::Crazy } else { Level::Easy };
        record.apply(Action::Move(computer.choose(position, level, Limit::default(), &|| false).unwrap())).unwrap();
    }
}

/// What a server says of a game.
fn state(record: &Record) -> State {
    let seat = |player: &Player| {
        let (owner, left) = (record.seats_with(player.seat).first(), record.departure(player.seat));
        json!({"seat": player.seat, "name": player.name, "colour": player.colour, "computer": player.mover.level(),
            "owner": owner, "connected": false, "left": left})
    };
    let start = record.game.start();
    let moves: Vec<_> = record.game.routes().iter().map(|route| route.text(start.rules().board)).collect();
    let state = json!({
        "version": 1, "position": start, "moves": moves, "seats": record.players.iter().map(seat).collect::<Vec<_>>(),
        "result": record.is_over().then(|| record.result()), "stage": if record.is_over() { "over" } else { "playing" },
        "resigned": record.resigned, "leavers": record.leavers,
    });
    serde_json::from_value(state).unwrap()
}

fn assert_every_form_keeps(record: &Record) {
    for text in [record.to_ron(), record.to_move_text(), record.to_link_fragment()] {
        assert_eq!(read(&text), *record, "{text}");
    }
    assert_eq!(state(record).record().as_ref(), Ok(record));
    assert_eq!(record.game.position().to_string().parse().as_ref(), Ok(record.game.position()));
}

/// Seat 1 is a step from home, and the others are far from it.
fn nearly_home() -> Position {
    placed(&[(1, "e5"), (3, "i7"), (5, "i11")], "1 1")
}

#[test]
fn a_record_keeps_why_somebody_went() {
    for why in [Departure::Resigned, Departure::OutOfTime, Departure::Abandoned] {
        let mut record = Record::from(position("start:3"));
        play(&mut record, "o11-m11");
        assert_eq!(record.depart(seat(3), Departure::Abandoned), Ok(vec![Event::Left(seat(3))]));
        let before = record.clone();
        assert_eq!(record.depart(seat(5), why), Ok(vec![Event::Ended]));
        assert_eq!(
            [1, 3, 5].map(|number| record.departure(seat(number))),
            [None, Some(Departure::Abandoned), Some(why)]
        );
        assert_eq!(record.result(), "resigned 5");
        assert_every_form_keeps(&record);

        let mut untold = before.clone();
        resign(&mut untold, 5);
        for other in [before, untold] {
            assert_eq!([record.merged(&other), other.merged(&record)], [Some(record.clone()), Some(record.clone())]);
        }
    }
    assert_eq!(serde_json::to_value(Departure::OutOfTime).unwrap(), "out-of-time");
}

#[test]
fn somebody_who_is_replaced_has_not_given_up() {
    let mut record = Record::from(position("start"));
    assert_eq!(record.depart(Seat::TOP, Departure::Replaced), Ok(Vec::new()));
    record.players[1].mover = Mover::Computer(Level::Normal);
    assert_eq!((record.departure(Seat::TOP), record.quitters()), (Some(Departure::Replaced), Vec::new()));
    assert_every_form_keeps(&record);
}

#[test]
fn a_reason_for_somebody_who_plays_on_is_refused() {
    let error = Record::read(b"start\no11-m11\n#: departure 4 out-of-time").unwrap_err();
    assert_eq!((error.line, error.cause), (Some(3), Cause::Mismatch("departures")));
}

#[test]
fn the_others_play_on_after_a_stand_in_gets_home() {
    for (line, leavers) in [
        ("start:3 board=small camp=wide", &[1][..]),
        ("start:3 board=small places=on", &[1]),
        ("start:4 board=small", &[2, 4]),
        ("start:6 board=small teams=pairs", &[1, 4]),
    ] {
        let mut record = Record::from(position(line));
        for &number in leavers {
            assert_eq!(resign(&mut record, number), [Event::Left(seat(number))]);
        }
        race(&mut record, leavers);
        let end = record.game.position();
        assert_eq!(end.retired(), leavers.iter().copied().map(seat).collect(), "{line}");
        assert!(!record.winners().is_empty() && record.winners().iter().all(|seat| end.has_finished(seat)), "{line}");
        assert_eq!(record.game.outcome(), Some(Outcome::Finished(record.winners())));
        assert_eq!(record.standings().last(), Some(&seat(leavers[0]).into()));
        assert_every_form_keeps(&record);
    }
}

#[test]
fn a_stand_in_still_wins_for_a_partner_who_stays() {
    let mut record = Record::from(position("start:6 board=small teams=pairs"));
    resign(&mut record, 1);
    race(&mut record, &[1, 4]);
    assert_eq!((record.result(), record.game.position().retired()), ("winner 4".into(), SeatSet::EMPTY));
}

#[test]
fn the_engine_gives_a_retired_seat_no_chance() {
    let mut record = Record::from(nearly_home());
    resign(&mut record, 1);
    play(&mut record, "e5-d5");
    assert!(record.game.position().to_string().ends_with(" 3 1 retired=1"));
    let query = Query::new(Limit::Nodes(2000));
    let win = Master::default().analyse(record.game.position(), &query, &|| false, &mut |_| {}).forecast.win;
    assert!(win[0] == 0.0 && (win[2] + win[4] - 1.0).abs() < 1e-3, "{win:?}");
}

#[test]
fn only_those_who_play_on_count_for_a_stall() {
    let mut record = Record::from(nearly_home());
    let shuffle = "e5-e6 i7-i8 i11-i12 e6-e5 i8-i7 i12-i11 ";
    play(&mut record, &shuffle.repeat(10));
    assert_eq!((record.game.stall_leader(), record.game.rounds_until_stall()), (Some(seat(1).into()), Some(11)));
    resign(&mut record, 1);
    assert_eq!(record.game.rounds_until_stall(), Some(31));
    for text in shuffle.split_whitespace().cycle() {
        if record.is_over() {
            break;
        }
        play(&mut record, text);
    }
    assert_eq!(record.game.position().round(), 52);
    assert_eq!(record.result(), "stalled winner 3");
    assert_every_form_keeps(&record);
}

#[test]
fn an_old_game_that_a_stand_in_ended_keeps_its_result() {
    let fixture = |name| std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap();
    let record = read(&fixture("stand-in-v2.ron"));
    assert_eq!(
        (record.result(), texts(record.standings())),
        ("winner 3".into(), ["3", "5", "1"].map(Into::into).into())
    );
    assert_eq!(read(&fixture("links/stand-in-1.txt")), record);
    assert_eq!(read(&format!("{}\n#: left 1 after 0\ne5-d5", nearly_home())), record);
    assert_every_form_keeps(&record);
}

#[test]
fn an_old_game_that_has_not_ended_goes_on_past_the_stand_in() {
    let mut record =
        read(&format!("(version: 2, position: \"{}\", moves: [], leavers: [(seat: 1, ply: 0)])", nearly_home()));
    play(&mut record, "e5-d5 i7-i8");
    assert_eq!(read(&format!("{}\n#: left 1 after 0\ne5-d5 i7-i8", nearly_home())), record);
}

#[test]
fn a_copy_follows_a_game_past_a_stand_ins_finish_and_back() {
    let (mut own, mut theirs) = (Record::from(nearly_home()), Record::from(nearly_home()));
    theirs.depart(seat(1), Departure::OutOfTime).unwrap();
    play(&mut theirs, "e5-d5 i7-i8");

    let mut by_hand = own.clone();
    by_hand.leavers.clone_from(&theirs.leavers);
    theirs.game.routes().iter().for_each(|route| by_hand.advance(route).unwrap());
    assert_eq!(by_hand.game, theirs.game);
    by_hand.truncate(0);
    assert_every_form_keeps(&by_hand);

    own.follow(&theirs);
    assert_eq!(own, theirs);
    own.follow(&Record::from(nearly_home()));
    assert_eq!(own.line(1).unwrap().outcome(), Some(Outcome::Finished(seat(1).into())));
    assert_eq!(read(&own.to_ron()), own);
}

fn two_colours_each(line: &str) -> Record {
    let mut record = Record::from(position(line));
    record.players.iter_mut().for_each(|player| player.same_as_partner = true);
    record
}

#[test]
fn one_person_with_two_colours_has_one_place() {
    let mut record = two_colours_each("start:6 teams=pairs");
    assert_eq!(texts(record.persons()), ["1 4", "2 5", "3 6"]);
    assert_eq!(resign(&mut record, 5), [Event::Left(seat(5))]);
    assert_eq!(texts(vec![record.people()]), ["1 3 4 6"]);
    assert_eq!(resign(&mut record, 1), [Event::Ended]);
    let before = record.clone();
    assert_eq!([resign(&mut record, 2), resign(&mut record, 4)], [[], []]);
    assert_eq!(record, before);
    assert_eq!(texts(record.standings()), ["3 6", "1 4", "2 5"]);
    assert_eq!((record.quitters(), record.departure(seat(4))), (vec![seat(2), seat(1)], Some(Departure::Resigned)));
    assert_every_form_keeps(&record);
}

#[test]
fn a_person_alone_with_two_colours_is_a_lone_person() {
    let mut record = Record::from(position("start:4 teams=pairs"));
    for index in [0, 2] {
        record.players[index].mover = Mover::Computer(Level::Easy);
    }
    assert_eq!(Player::lone_person(&record.players), None);
    for index in [1, 3] {
        record.players[index].same_as_partner = true;
    }
    assert_eq!(Player::lone_person(&record.players), Some(seat(2)));
    assert_every_form_keeps(&record);
}

#[test]
fn partners_of_one_name_are_one_person_only_in_old_data() {
    let mut record = Record::from(position("start:4 teams=pairs"));
    for index in [0, 2] {
        record.players[index].name = "Pia".into();
    }
    assert_eq!([resign(&mut record, 1), resign(&mut record, 4)], [[Event::Left(seat(1))], [Event::Ended]]);
    assert_eq!(texts(record.standings()), ["2 5", "4", "1"]);
    assert_every_form_keeps(&record);
    for old in [record.to_ron().replace("version: 3", "version: 2"), record.to_move_text().replace("#: version 3", "")]
    {
        assert_eq!(texts(read(&old).persons()), ["1 4", "2", "5"]);
        assert_eq!(
            (texts(read(&old).standings()), read(&old).quitters()),
            (vec!["2 5".into(), "1 4".into()], vec![seat(1)])
        );
    }
}
