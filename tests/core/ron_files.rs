//! The saved form: its versions, its limits, and what is left of a damaged file.

use pegstar::core::record::{Cause, MAX_BYTES, MAX_EXPORT_BYTES, Record};

use crate::records::{MOVES, annotated, read};
use crate::support::{after, placed, position};

fn fixture() -> String {
    std::fs::read_to_string("tests/fixtures/record-v2.ron").unwrap()
}

fn salvaged(text: &str) -> Record {
    *Record::from_ron(text).expect_err(text).salvaged.expect(text)
}

#[test]
fn a_file_cut_anywhere_keeps_all_that_came_before() {
    let whole = annotated("start:3", 3);
    let text = whole.to_ron();
    let after_position = text.find("    players").unwrap();
    for end in (after_position..text.trim_end().len()).filter(|&end| text.is_char_boundary(end)) {
        let cut = &text[..end];
        assert_eq!(Record::from_ron(cut).unwrap_err().cause, Cause::Truncated, "{cut}");
        let record = salvaged(cut);
        let (whole_lines, _) = cut.rsplit_once('\n').unwrap();
        let count = |opening| whole_lines.lines().filter(|line| line.trim_start().starts_with(opening)).count();
        assert_eq!([&record.title, &record.date], [&whole.title, &whole.date]);
        assert!(record.players.starts_with(&whole.players[..count("(seat")]));
        assert!(record.game.routes().starts_with(&whole.game.routes()[..count("\"")]));
        assert!((1..=count("(parent")).all(|line| record.line(line) == whole.line(line)));
        let written = record.to_ron();
        for comment in whole_lines.lines().filter(|line| line.contains("(line: 0") && line.contains("text: \"")) {
            assert!(written.contains(comment), "{cut}");
        }
    }
}

#[test]
fn damage_in_the_middle_costs_only_what_it_touches() {
    let text = fixture();
    let whole = read(&text);
    let mut expected = read(&text.replace("A short game", ""));
    assert_eq!(salvaged(&text.replace("title", "ti\u{fffd}le")), expected);

    expected = read(&text.replace("The usual start.", ""));
    expected.players[0] = Record::new(whole.game.clone()).players.remove(0);
    assert_eq!(salvaged(&text.replace("Pink", "P\u{fffd}nk").replace("(line: 0", "(line 0")), expected);

    expected = whole.clone();
    expected.truncate(3);
    assert_eq!(salvaged(&text.replace("d8-e8", "d8-\u{fffd}8")), expected);

    let kept = salvaged(&text.replace("\"d6-e6\", \"n10-m10\"", "\"d6-e6\", \"n10-a5\""));
    assert_eq!(kept.line(1), whole.line(2));
    assert_eq!([kept.comment(0, 1), kept.comment(1, 2)], ["The usual start.", "Quieter."]);
}

#[test]
fn a_bad_byte_in_one_name_leaves_the_other_names_alone() {
    let record = Record::from_ron(&fixture().replace("Home", "Zoë").replace("short", "sh\u{fffd}rt")).unwrap();
    assert_eq!([&record.players[0].name, &record.title], ["Zoë", "A sh\u{fffd}rt game"]);
}

#[test]
fn the_version_is_found_wherever_it_stands_and_only_there() {
    let cause = |text: &str| Record::from_ron(text).unwrap_err().cause;
    assert_eq!(cause("(moves: [(1, 2)], clocks: {\"a\": 1}, version: 7)"), Cause::Version(7));
    assert_eq!(cause("(version: /* new */ 0x7, moves: [(1,"), Cause::Version(7));
    assert_eq!(
        read("(title: \"Old, version: 9\", version: 1, position: \"start\", moves: [])").title,
        "Old, version: 9"
    );
}

#[test]
fn leavers_are_checked_and_kept() {
    let text = fixture();
    for leavers in ["(seat: 2, ply: 3)", "(seat: 1, ply: 5)", "(seat: 1, ply: 3), (seat: 1, ply: 3)"] {
        let error = Record::from_ron(&text.replace("(seat: 1, ply: 3)", leavers)).unwrap_err();
        assert_eq!(error.cause, Cause::Mismatch("leavers"));
    }
    let mut record = read(&text);
    record.truncate(1);
    assert_eq!(record.leavers[0].ply, 1);
    assert_eq!(read(&record.to_ron()), record);
}

#[test]
fn a_record_from_a_file_near_the_limit_opens_in_every_form_that_it_is_written_in() {
    let mut text = format!("{MOVES} {{");
    text += &"\"\n".repeat((MAX_BYTES - text.len()) / 2 - 1);
    let record = read(&(text + "!}"));
    assert_eq!(Record::from_ron(&record.to_ron()).as_ref(), Ok(&record));
    assert!(record.to_ron().len() > MAX_BYTES && record.to_move_text().len() > MAX_BYTES);
    for written in [record.to_ron(), record.to_move_text(), record.to_link_fragment()] {
        assert!(Record::read(written.as_bytes()).as_ref() == Ok(&record));
    }
}

#[test]
fn only_the_apps_own_files_have_no_limit() {
    let mut record = Record::new(after(position("start"), MOVES));
    record.set_comment(0, 1, &"x".repeat(MAX_EXPORT_BYTES));
    let text = record.to_ron();
    assert!(Record::from_ron(&text) == Ok(record));
    assert_eq!(Record::read(text.as_bytes()).unwrap_err().to_string(), "written out, it is larger than 32 MB");
}

#[test]
fn a_figure_that_the_reader_would_refuse_is_not_written() {
    let mut record = read(&fixture());
    record.evaluations.get_mut(&2).unwrap().forecast.to_go[0] = f32::INFINITY;
    assert!(read(&record.to_ron()).evaluations.is_empty());
}

#[test]
fn a_game_that_goes_on_past_a_stall_is_offered_whole_without_the_rule() {
    let moves = "n10-m10 d5-e5 m10-n10 e5-d5 ".repeat(20);
    let whole = Record::new(after(position("start stall=off"), &moves));
    for text in [format!("start\n{moves}"), moves, whole.to_ron().replace(" stall=off", "")] {
        let error = Record::read(text.as_bytes()).unwrap_err();
        assert!(matches!(error.cause, Cause::PastStall { number: 61..=65 }), "{error}");
        assert_eq!(error.salvaged.as_deref(), Some(&whole));
    }
}

#[test]
fn a_start_with_no_move_keeps_its_round_however_often_it_is_saved() {
    let record = Record::from(placed(&[(1, "m5")], "1 1 foreign=pass"));
    assert!(record.is_over());
    for text in [record.to_ron(), record.to_move_text(), record.to_link_fragment()] {
        assert_eq!(read(&text), record);
    }
}
