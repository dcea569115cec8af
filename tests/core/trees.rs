//! A record's tree: editing it, undoing that, and keeping it whole in every form.

use pegstar::core::play::{Action, Refusal};
use pegstar::core::record::{Cause, Drawing, Edit, Glyph, History, Ink, MAX_MOVES, NodeId, Record};
use pegstar::core::rules::Board;
use rand::seq::IteratorRandom;

use crate::records::{MOVES, read};
use crate::studies::{Study, at, find, moves, random_edit};
use crate::support::{after, output, position, rng};

pub const TABLES: [&str; 5] = ["start", "start:3", "start:6", "start:1", "start board=small"];

fn last_moves(record: &Record, ids: impl IntoIterator<Item = NodeId>) -> String {
    let text = |id| Some(record.tree().route(id)?.text(Board::Standard));
    ids.into_iter().filter_map(text).collect::<Vec<_>>().join(" ")
}

#[test]
fn random_trees_come_back_the_same_through_every_form() {
    for (table, seed) in TABLES.into_iter().cycle().zip(0..300) {
        let record = Study::random(table, 50, seed).record;
        assert_eq!(read(&record.to_ron()), record, "{seed}");
        let (text, linked) = (record.to_move_text(), read(&record.to_link_fragment()));
        let typed = read(&text);
        assert!(linked.same_content(&record) && typed.same_content(&record), "{seed}: {text}");
        assert_eq!(read(&typed.to_link_fragment()).to_move_text(), text);
        assert_eq!(read(&typed.to_ron()), typed);
    }
}

#[test]
fn any_run_of_edits_undoes_to_its_start_and_redoes_to_its_end() {
    for (table, seed) in TABLES.into_iter().cycle().zip(0..150) {
        let (mut study, mut rng) = (Study::of(&Study::random(table, 20, seed).record), rng(!seed));
        let mut stages = vec![study.record.clone()];
        for _ in 0..40 {
            study.edit(random_edit(&study.record, &mut rng));
            if !study.record.same_content(stages.last().unwrap()) {
                stages.push(study.record.clone());
            }
        }
        let is_at = |study: &Study, stage: &Record| {
            study.record.same_content(stage) && study.record.tree().nodes().eq(stage.tree().nodes())
        };
        for stage in stages.iter().rev().skip(1) {
            let shown = study.undo().unwrap();
            assert!(is_at(&study, stage) && study.record.tree().contains(shown), "{seed}");
        }
        assert!(!study.history.can_undo());
        for stage in &stages[1..] {
            let shown = study.redo().unwrap();
            assert!(is_at(&study, stage) && study.record.tree().contains(shown), "{seed}");
        }
        assert!(!study.history.can_redo());
    }
}

/// The release could bring back only one, and doubled a comment that had been reworded.
#[test]
fn two_deleted_lines_both_come_back_and_no_comment_is_doubled() {
    let mut study = Study::of(&read(MOVES));
    study.write("o11-m11 c6-e6", "Wide");
    study.write("o11-m11 d5-e5 n10-m10", "Slow");
    study.write("o11-m11", "The usual strat");
    let before = study.record.to_move_text();
    study.delete("o11-m11 c6-e6");
    study.delete("o11-m11 d5-e5");
    study.write("o11-m11", "The usual start");
    assert!(!study.record.to_ron().contains("Wide"));
    study.undo();
    assert_eq!(study.undo(), find(&study.record, "o11-m11 d5-e5"));
    assert_eq!(study.undo(), find(&study.record, "o11-m11 c6-e6"));
    assert_eq!(study.record.to_move_text(), before);
}

#[test]
fn typing_is_one_step_until_a_pause_and_is_stored_as_one_edit() {
    let (mut record, mut history) = (read(MOVES), History::default());
    let mut type_out = |record: &mut Record, words: &str, first_second: i64| {
        for (key, second) in words.chars().zip(first_second..) {
            let text = format!("{}{key}", record.comment(0, 0));
            history.apply(record, Edit::Text(NodeId::ROOT, text), at(second)).unwrap();
        }
    };
    type_out(&mut record, "A quiet start", 0);
    type_out(&mut record, ", and slow", 100);
    assert_eq!(record.to_ron().matches("Replaced").count(), 1);
    for left in ["A quiet start", ""] {
        history.undo(&mut record, at(200));
        assert_eq!(record.comment(0, 0), left);
    }
    assert!(!history.can_undo());
}

#[test]
fn an_edit_that_changes_nothing_or_is_refused_is_no_step() {
    let mut study = Study::of(&read(MOVES));
    let gone = study.line("o11-m11 c6-e6");
    study.undo();
    let (before, played) = (study.record.clone(), study.record.played());
    assert_eq!(study.line(MOVES), played);
    study.promote(MOVES);
    study.edit(Edit::Glyph(NodeId::ROOT, Some(Glyph::Good)));
    let mut twice = moves(&before, "n13-m13 c5-e5");
    twice.push(twice[0]);
    let mut refusal = |edit| study.history.apply(&mut study.record, edit, at(0)).unwrap_err();
    assert_eq!(refusal(Edit::Delete(played)), Refusal::Played);
    assert_eq!(refusal(Edit::Text(gone, "Late".into())), Refusal::NoSuchNode);
    assert!(matches!(refusal(Edit::Line { from: NodeId::ROOT, moves: twice }), Refusal::Illegal(_)));
    assert_eq!(study.record, before);
    assert!(study.history.can_redo() && !study.history.can_undo());

    let tip = Board::Standard.hole("a5").unwrap();
    let ring = Edit::Drawings(NodeId::ROOT, vec![Drawing { from: tip, to: tip, ink: Ink::Red }]);
    assert_eq!(read("start board=small").edit(ring, at(0)), Err(Refusal::OffBoard));
}

#[test]
fn a_promoted_line_is_the_main_one_and_the_game_as_played_stays_known() {
    let mut study = Study::of(&read(MOVES));
    study.line("o11-m11 c6-e6 n10-m10");
    let end = study.line("o11-m11 c6-e6 n11-m10 d8-e8");
    study.promote("o11-m11 c6-e6 n11-m10");
    let mut record = study.record;
    record.apply(Action::Move(record.game.position().read_route("n12-m12").unwrap().ends())).unwrap();
    assert_eq!(record.tree().line_end(NodeId::ROOT), end);
    assert_eq!(record.game, after(position("start"), &format!("{MOVES} n12-m12")));
    assert_eq!(record.game_to(record.played()), record.game);
    assert!(!record.is_played(end) && record.is_played(find(&record, "o11-m11 c5-e5").unwrap()));
    assert_eq!(
        last_moves(&record, record.tree().nodes()),
        "o11-m11 c6-e6 c5-e5 n13-m13 d8-e8 n12-m12 n11-m10 n10-m10 d8-e8"
    );
}

/// The release dropped the line and its note without a word.
#[test]
fn move_text_holds_side_lines_with_their_notes() {
    let typed = "# Left or right\nstart\n1. o11-m11 c5-e5 (1... d6-e6 {Holds the wing.} 2. n12-m12)\n2. n13-m13";
    let text = output(&["convert", "-", "--to", "text"], typed);
    assert!(text.ends_with("\n1. o11-m11 c5-e5 (1... d6-e6 {Holds the wing.} 2. n12-m12)\n2. n13-m13\n"), "{text}");
    assert_eq!(read(&text), read(typed));
    assert_eq!(output(&["convert", "-", "--to", "text"], &output(&["convert", "-", "--to", "link"], &text)), text);
}

#[test]
fn marks_drawings_promotions_and_lines_past_the_end_are_written_as_documented() {
    let moves = "1. o11-m11!? {[%draw green n13-m13, red i9]} c5-e5 (1... c6-e6! {[%promoted]} {a &#125;\n\nb})\n\
                 #: lines-from-here\n(2. n13-m13 d8-e8)\n";
    let record = read(&format!("start\n{moves}"));
    assert!(record.to_move_text().ends_with(moves), "{}", record.to_move_text());
    let (tree, hole) = (record.tree(), |name| Board::Standard.hole(name).unwrap());
    let first = tree.notes(find(&record, "o11-m11").unwrap());
    assert_eq!(first.glyph(), Some(Glyph::Interesting));
    assert_eq!(first.drawings()[1], Drawing { from: hole("i9"), to: hole("i9"), ink: Ink::Red });
    assert_eq!(tree.notes(tree.line_end(NodeId::ROOT)).text(), "a }\n\nb");
    assert_eq!((record.game.routes().len(), record.continuation().unwrap().len()), (2, 2));
    assert_eq!(Record::read(b"o11-m11 {[%draw green z9]}").unwrap_err().cause, Cause::Mismatch("drawings"));
}

#[test]
fn a_link_opens_where_it_was_copied_and_no_other_form_says_where() {
    for seed in 0..20 {
        let plain = Study::random("start", 30, seed).record;
        let mut record = plain.clone();
        record.opens_at = record.tree().nodes().choose(&mut rng(seed));
        let opened = read(&record.to_link_fragment());
        assert_eq!(opened.tree().moves_to(opened.opens_at.unwrap()), plain.tree().moves_to(record.opens_at.unwrap()));
        assert_eq!(
            (record.to_ron(), plain.merged(&opened)),
            (plain.to_ron(), plain.merged(&read(&plain.to_link_fragment())))
        );
    }
}

#[test]
fn a_game_that_was_changed_directly_is_written_whole() {
    let mut study = Study::of(&read(MOVES));
    study.write(MOVES, "Kept");
    let mut record = study.record.clone();
    record.game.truncate(3);
    record.game.play_text("d7-e7").unwrap();
    record.title = "Renamed".into();
    for text in [record.to_ron(), record.to_link_fragment(), record.to_move_text()] {
        let again = read(&text);
        assert_eq!((&again.game, &*again.title, again.comment(1, 4)), (&record.game, "Renamed", "Kept"));
    }
    assert_eq!((record.comment(0, 4), record.comment(1, 4)), ("", "Kept"));

    study.record.game = after(position("start:3"), "o11-m11");
    assert_eq!(study.undo(), Some(NodeId::ROOT));
    assert_eq!(study.record.game_to(study.record.played()), study.record.game);
}

#[test]
fn a_full_record_takes_no_more_moves_until_some_are_deleted() {
    let mut study = Study::of(&read("start:1\nn13-m13"));
    let long = "n10-m10 m10-n10 ".repeat(MAX_MOVES / 2);
    let mut moves = moves(&study.record, &long);
    let mut add = |moves: &[_]| study.record.edit(Edit::Line { from: NodeId::ROOT, moves: moves.into() }, at(0));
    assert_eq!(add(&moves), Err(Refusal::Full));
    moves.pop();
    add(&moves).unwrap();
    assert!(study.record.is_full());
    study.delete("n10-m10");
    study.line("n11-m11 m11-n11");
    assert_eq!(read(&study.record.to_ron()), study.record);
}
