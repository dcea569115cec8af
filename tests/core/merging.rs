//! Two copies of one study: an edit that followed another stands, and edits made apart are both kept.

use pegstar::core::play::Action;
use pegstar::core::record::{Edit, Glyph, History, NodeId, Record};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::records::{MOVES, read};
use crate::studies::{Study, at, find};
use crate::support::rng;
use crate::trees::TABLES;

const WING: &str = "o11-m11 c6-e6 n10-m10 d8-e8";

/// Merges two copies by way of their files, and checks what holds of every merge.
fn merge(one: &Record, other: &Record) -> Record {
    let (one, other) = (read(&one.to_ron()), read(&other.to_ron()));
    let merged = one.merged(&other).unwrap();
    assert_eq!(other.merged(&one).as_ref(), Some(&merged), "the order matters");
    for again in [&one, &other, &merged] {
        assert_eq!(merged.merged(again).as_ref(), Some(&merged), "merging again changes something");
    }
    assert_eq!(read(&merged.to_ron()), merged);
    merged
}

fn text_at<'a>(record: &'a Record, line: &str) -> &'a str {
    record.tree().notes(find(record, line).unwrap()).text()
}

/// Checks that `merged` has every move and note that `copy` gained since `base`.
fn assert_keeps(merged: &Record, copy: &Record, base: &Record) {
    let nothing = Default::default();
    for id in copy.tree().nodes() {
        let (line, own) = (copy.tree().moves_to(id), copy.tree().notes(id));
        let before = base.tree().find(&line).map(|id| base.tree().notes(id));
        let after = merged.tree().find(&line).map(|id| merged.tree().notes(id));
        assert!(before.is_some() || after.is_some(), "a move is lost");
        let (before, after) = (before.unwrap_or(&nothing), after.unwrap_or(&nothing));
        if own.text() != before.text() {
            let is_kept = |part| after.text().split('\n').any(|kept| kept == part);
            assert!(own.text().split('\n').filter(|part| !part.is_empty()).all(is_kept), "words are lost");
        }
        if own.drawings() != before.drawings() {
            assert!(own.drawings().iter().all(|drawing| after.drawings().contains(drawing)), "a drawing is lost");
        }
        assert!(own.glyph() == before.glyph() || own.glyph().is_none() || after.glyph().is_some(), "a mark is lost");
    }
    assert!(copy.title == base.title || merged.title.contains(&copy.title), "a title is lost");
}

#[test]
fn copies_merge_the_same_in_either_order_and_lose_no_edit_made_apart() {
    for (table, seed) in TABLES.into_iter().cycle().zip(0..240) {
        let (mut base, mut rng) = (Study::random(table, 25, seed).record, rng(!seed));
        if seed % 3 == 0 {
            base = read(&base.to_move_text());
        }
        let mut copies = [Study::of(&base), Study::of(&base)];
        for copy in &mut copies {
            copy.second = rng.random_range(-5000..5000);
            (0..15).for_each(|_| copy.do_anything(&mut rng));
        }
        let [mut one, other] = copies.map(|copy| copy.record);
        for _ in 0..seed % 4 {
            one.apply(Action::Move(*one.game.position().moves()[..4].choose(&mut rng).unwrap())).unwrap();
        }
        let merged = merge(&one, &other);
        assert_keeps(&merged, &one, &base);
        assert_keeps(&merged, &other, &base);
        assert_eq!(merged.game, one.game);
        assert!(merged.holds_all_of(&read(&merged.to_link_fragment())), "{seed}");
        merge(&read(&one.to_link_fragment()), &read(&other.to_move_text()));
    }
}

#[test]
fn no_earlier_backup_or_link_changes_a_study_whatever_its_clock_did() {
    for (table, seed) in TABLES.into_iter().cycle().zip(0..40) {
        let (mut study, mut rng) =
            (Study::of(&read(&Study::random(table, 15, seed).record.to_move_text())), rng(!seed));
        let mut earlier = Vec::new();
        for _ in 0..6 {
            earlier.push(study.record.clone());
            study.history.end_step();
            study.second = rng.random_range(-5000..5000);
            (0..8).for_each(|_| study.do_anything(&mut rng));
        }
        for backup in earlier {
            assert_eq!(merge(&study.record, &backup), study.record, "{seed}");
            let with_link = merge(&study.record, &read(&backup.to_link_fragment()));
            assert_eq!(with_link.to_move_text(), study.record.to_move_text(), "{seed}");
        }
    }
}

/// The release showed both spellings, brought the deleted words back and kept the old name.
#[test]
fn a_mended_note_a_shortened_one_and_a_new_name_survive_restoring_a_backup() {
    let mut study = Study::of(&read(MOVES));
    study.write("o11-m11", "I shoud go left");
    study.write(MOVES, "Good. Or not");
    study.edit(Edit::Title("Sunday".into()));
    let backup = study.record.clone();
    study.write("o11-m11", "I should go left");
    study.write(MOVES, "Good.");
    study.record.edit(Edit::Title("Club night".into()), at(0)).unwrap();
    let merged = merge(&backup, &study.record);
    assert_eq!([text_at(&merged, "o11-m11"), text_at(&merged, MOVES)], ["I should go left", "Good."]);
    assert_eq!(merged.title, "Club night");
}

/// The release kept only "not good".
#[test]
fn words_written_apart_are_both_kept_and_each_can_still_be_mended() {
    let [mut one, mut other] = [read(MOVES), read(MOVES)].map(|record| Study::of(&record));
    one.write(MOVES, "good");
    other.second = 1000;
    other.write(MOVES, "not good");
    let merged = merge(&one.record, &other.record);
    assert_eq!(text_at(&merged, MOVES), "good\nnot good");
    one.write(MOVES, "very good");
    assert_eq!(text_at(&merge(&merged, &one.record), MOVES), "very good\nnot good");

    let unstamped = merge(&read(&format!("{MOVES} {{good}}")), &read(&format!("{MOVES} {{not good}}")));
    assert!(["good\nnot good", "not good\ngood"].contains(&text_at(&unstamped, MOVES)));
}

#[test]
fn a_copy_taken_between_two_keys_gives_way_to_the_whole_word() {
    let (mut record, mut history) = (read(MOVES), History::default());
    let mut copies = Vec::new();
    for text in ["l", "le", "lef", "left"] {
        history.apply(&mut record, Edit::Text(NodeId::ROOT, text.into()), at(0)).unwrap();
        copies.push(record.clone());
    }
    assert!(copies.iter().all(|copy| merge(copy, &record) == record));
}

#[test]
fn a_deleted_line_stays_deleted_unless_it_was_worked_on_elsewhere_or_the_deletion_is_undone() {
    let mut study = Study::of(&read(MOVES));
    study.write(WING, "Too slow");
    let backup = study.record.clone();
    study.delete("o11-m11 c6-e6");
    let deleted = study.record.clone();
    assert!(merge(&deleted, &backup).same_content(&read(MOVES)));

    let mut noted = Study::of(&backup);
    noted.write("o11-m11 c6-e6", "Worth a look");
    let merged = merge(&deleted, &noted.record);
    assert_eq!([text_at(&merged, "o11-m11 c6-e6"), text_at(&merged, WING)], ["Worth a look", ""]);

    let mut promoted = Study::of(&backup);
    promoted.promote("o11-m11 c6-e6");
    let merged = merge(&deleted, &promoted.record);
    assert_eq!(Some(merged.tree().line_end(NodeId::ROOT)), find(&merged, WING));

    study.undo();
    assert!(merge(&deleted, &study.record).same_content(&backup));
}

#[test]
fn of_two_marks_or_promotions_made_apart_the_later_shows() {
    let mut base = Study::of(&read(MOVES));
    let lines = ["o11-m11 c6-e6", "o11-m11 d5-e5"];
    let ends = lines.map(|line| base.line(line));
    let copies = [(0, Glyph::Good), (1, Glyph::Blunder)].map(|(turn, glyph)| {
        let mut copy = Study { second: 1000 * turn as i64, ..Study::of(&base.record) };
        copy.edit(Edit::Promote(ends[turn]));
        copy.edit(Edit::Glyph(copy.record.played(), Some(glyph)));
        copy.record
    });
    let merged = merge(&copies[0], &copies[1]);
    assert_eq!(Some(merged.tree().line_end(NodeId::ROOT)), find(&merged, lines[1]));
    assert_eq!(merged.tree().notes(merged.played()).glyph(), Some(Glyph::Blunder));
}

#[test]
fn a_game_that_went_on_elsewhere_stays_the_main_line() {
    let mut study = Study::of(&read("start\no11-m11"));
    study.line(WING);
    let merged = merge(&study.record, &read(MOVES));
    assert_eq!(merged.tree().line_end(NodeId::ROOT), merged.played());
    assert!(merged.game.routes().len() == 4 && find(&merged, WING).is_some());
}

#[test]
fn undo_goes_on_after_a_merge_and_spares_what_the_other_copy_added() {
    let mut study = Study::of(&read(MOVES));
    study.line(WING);
    let mut other = Study::of(&read(&study.record.to_ron()));
    other.write("o11-m11 c6-e6", "Theirs");
    study.record = study.record.merged(&other.record).unwrap();
    study.undo();
    assert_eq!((text_at(&study.record, "o11-m11 c6-e6"), find(&study.record, WING)), ("Theirs", None));
}

#[test]
fn a_backup_brings_back_words_that_a_damaged_file_has_lost() {
    let mut study = Study::of(&read(MOVES));
    study.write(MOVES, "Well played");
    let text = study.record.to_ron();
    let salvaged = Record::from_ron(&text.replace("\"Well", "Well")).unwrap_err().salvaged.unwrap();
    assert_eq!(text_at(&salvaged, MOVES), "");
    assert_eq!(merge(&salvaged, &study.record), study.record);
    let garbled = read(&text.replace("Well", "W?ll"));
    assert_eq!(text_at(&merge(&garbled, &study.record), MOVES), "W?ll played\nWell played");
}
