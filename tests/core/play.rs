//! A game in progress: undo, resignation, standings, and two copies of one game.

use pegstar::core::ai::{Computer, Level, Limit};
use pegstar::core::play::{Action, Event, Mover, Refusal, STAND_IN};
use pegstar::core::record::{Edit, Record};
use pegstar::core::rules::{Position, Seat, SeatSet};

use crate::studies::{Study, at, find};

fn seat(number: u8) -> Seat {
    Seat::new(number).unwrap()
}

/// A new game in which every seat but those of `people` is a computer's.
fn table(line: &str, people: &[u8]) -> Record {
    let mut record = Record::from(line.parse::<Position>().unwrap());
    for player in record.players.iter_mut().filter(|player| !people.contains(&player.seat.number())) {
        player.mover = Mover::Computer(Level::Easy);
    }
    record
}

fn play(record: &mut Record, moves: &str) {
    for text in moves.split(' ') {
        record.apply(Action::Move(record.game.position().read_route(text).unwrap().ends())).unwrap();
    }
}

/// Plays on until `done`, with the `strong` seat far better than the others.
fn race(record: &mut Record, strong: Seat, done: impl Fn(&Record) -> bool) {
    let mut computer = Computer::new(3);
    while !done(record) {
        let position = record.game.position();
        let level = if position.to_move() == strong { Level::Crazy } else { Level::Easy };
        record.apply(Action::Move(computer.choose(position, level, Limit::default(), &|| false).unwrap())).unwrap();
    }
}

fn standings(record: &Record) -> Vec<String> {
    record.standings().iter().map(SeatSet::to_string).collect()
}

/// The release dropped the comment and the side line with the moves, and kept what Redo needs only in memory.
#[test]
fn undo_and_redo_keep_comments_and_side_lines_even_through_a_file() {
    let mut record = table("start", &[1]);
    play(&mut record, "o11-m11 c5-e5 n13-m13 d8-e8");
    record.set_comment(0, 4, "Blue edges out");
    let mut study = Study::of(&record);
    study.write("o11-m11 c5-e5 n13-m13 d7-e7", "Or this");
    let mut record = study.record;
    record.assisted = true;
    let before = record.clone();

    for plies in [2, 0] {
        assert_eq!(record.apply(Action::Undo), Ok(vec![Event::TookBack]));
        assert_eq!(record.game.routes().len(), plies);
    }
    assert_eq!(record.apply(Action::Undo), Err(Refusal::NothingToUndo));
    let mut record = Record::read(record.to_ron().as_bytes()).unwrap();
    for plies in [2, 4] {
        record.apply(Action::Redo).unwrap();
        assert_eq!(record.game.routes().len(), plies);
    }
    assert_eq!(record.apply(Action::Redo), Err(Refusal::NothingToRedo));
    assert_eq!(record, before);
}

#[test]
fn another_move_after_undo_leaves_the_old_one_as_a_side_line_that_can_be_removed() {
    let mut record = table("start", &[1]);
    play(&mut record, "o11-m11 c5-e5");
    record.set_comment(0, 2, "Kept");
    record.apply(Action::Undo).unwrap();
    play(&mut record, "n13-m13 c5-e5");
    assert!(!record.can_redo());
    assert_eq!((record.comment(0, 2), record.comment(1, 2)), ("", "Kept"));
    record.edit(Edit::Delete(find(&record, "o11-m11").unwrap()), at(0)).unwrap();
    assert!(record.line(1).is_none() && !record.tree().has_notes() && record.game.routes().len() == 2);
}

/// The release said "Blue wins" above "1. Red".
#[test]
fn whoever_resigns_ranks_last_however_far_ahead() {
    let mut record = table("start:3", &[1]);
    race(&mut record, seat(1), |record| record.game.position().round() == 20);
    assert_eq!(standings(&record)[0], "1");
    assert_eq!(record.apply(Action::Resign(seat(3))), Err(Refusal::CannotResign(seat(3))));
    assert_eq!(record.apply(Action::Resign(seat(1))), Ok(vec![Event::Ended]));
    assert_eq!(standings(&record)[2], "1");
    assert_eq!(record.winners(), record.standings()[0]);
}

/// The release ended everybody's game.
#[test]
fn the_others_play_on_and_a_leaver_ranks_last_even_if_their_pegs_get_home_first() {
    let mut record = table("start:3", &[1, 3]);
    play(&mut record, "o11-m11");
    assert_eq!(record.apply(Action::Resign(seat(1))), Ok(vec![Event::Left(seat(1))]));
    assert_eq!(record.mover_of(seat(1)), Some(Mover::Computer(STAND_IN)));
    assert_eq!(record.undo_point(), None);

    let mut both_resign = record.clone();
    assert_eq!(both_resign.apply(Action::Resign(seat(3))), Ok(vec![Event::Ended]));
    assert_eq!(standings(&both_resign), ["5", "3", "1"]);

    race(&mut record, seat(1), Record::is_over);
    assert_eq!(record.game.position().retired(), seat(1).into());
    assert_eq!(record.game.position().winners(), record.winners());
    assert_eq!(standings(&record)[2], "1");
    assert!(record.winners().len() == 1 && !record.winners().contains(seat(1)));
}

#[test]
fn a_resignation_speaks_for_a_computer_partner_but_not_for_a_person() {
    let mut rivals = table("start:4 teams=pairs", &[1, 2]);
    assert_eq!(rivals.apply(Action::Resign(seat(1))), Ok(vec![Event::Ended]));
    assert_eq!(standings(&rivals), ["2 5", "1 4"]);

    let mut partners = table("start:4 teams=pairs", &[1, 4]);
    assert_eq!(partners.apply(Action::Resign(seat(1))), Ok(vec![Event::Left(seat(1))]));
    assert_eq!(standings(&partners), ["4", "2 5", "1"]);
}

#[test]
fn stopping_after_ones_own_finish_keeps_the_win() {
    let mut record = table("start:3 places=on", &[1]);
    race(&mut record, seat(1), |record| !record.game.position().winners().is_empty());
    record.apply(Action::Resign(seat(1))).unwrap();
    assert_eq!((record.winners(), record.quitters()), (seat(1).into(), Vec::new()));
}

#[test]
fn a_solitaire_that_is_given_up_has_no_winner() {
    let mut record = table("start:1", &[1]);
    record.apply(Action::Resign(seat(1))).unwrap();
    assert_eq!(record.winners(), SeatSet::EMPTY);
}

#[test]
fn copies_merge_the_same_either_way_round_and_different_endings_do_not() {
    let mut early = table("start", &[1]);
    play(&mut early, "o11-m11 c5-e5");
    let mut later = early.clone();
    let mut resigned = early.clone();
    early.set_comment(0, 1, "Here");
    later.set_comment(0, 1, "There");
    play(&mut later, "n13-m13 d8-e8");
    resigned.apply(Action::Resign(seat(1))).unwrap();

    let merged = early.merged(&later).unwrap();
    assert_eq!(merged.game, later.game);
    assert!(["Here\nThere", "There\nHere"].contains(&merged.comment(0, 1)));
    assert_eq!(later.merged(&early).as_ref(), Some(&merged));
    assert_eq!(merged.merged(&early).as_ref(), Some(&merged));
    assert_eq!(early.merged(&resigned).unwrap().resigned, Some(seat(1)));
    assert_eq!(later.merged(&resigned), None);
}
