use jiff::tz::{TimeZone, offset};
use pegstar::core::ai::{Level, Limit};
use pegstar::core::coach::study;
use pegstar::core::record::{Cause, Colour, Edit, MAX_BYTES, MAX_MOVES, Mover, Record, VERSION};
use pegstar::core::rules::{Position, Seat, Setup};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::studies::at;
use crate::support::{TABLES, after, position, random_game, rng};

pub const MOVES: &str = "o11-m11 c5-e5 n13-m13 d8-e8";

pub fn read(text: &str) -> Record {
    Record::read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn refusal(text: &str) -> (String, usize) {
    let error = Record::read(text.as_bytes()).unwrap_err();
    (error.to_string(), error.salvaged.map_or(0, |record| record.game.routes().len()))
}

/// A random game with everything that a record can hold, and text that looks like the formats' own syntax.
pub fn annotated(table: &str, seed: u64) -> Record {
    let (mut record, mut rng) = (Record::new(random_game(table, 40, seed)), rng(seed));
    (record.title, record.date, record.assisted) =
        ("A \"title\", version: 9 # o11-m11".into(), "2026-12-25 14:30".into(), true);
    (record.players[0].name, record.players[0].colour) = ("Zoë <b>\\".into(), Colour::Pink);
    record.players.iter_mut().skip(1).for_each(|player| player.mover = Mover::Computer(Level::Hard));
    for _ in 0..8 {
        let from = record.tree().nodes().filter(|&id| !record.tree().is_over(id)).choose(&mut rng).unwrap();
        let moves = vec![*record.tree().position(from).moves().choose(&mut rng).unwrap()];
        let tried = record.edit(Edit::Line { from, moves }, at(0)).unwrap();
        record.edit(Edit::Text(tried, "position start\nmoves: [\"n10-m10\"] # é".into()), at(0)).unwrap();
    }
    record.set_comment(0, 3, "o11-m11 was\nbetter");
    let played = Some(record.game.routes()[2].ends());
    record.evaluations.insert(2, study(record.game.position_at(2), played, Limit::Nodes(500), &|| false).evaluation);
    record.resigned = Some(Seat::BOTTOM).filter(|_| !record.is_over());
    record
}

#[test]
fn every_format_round_trips() {
    for (table, seed) in TABLES.into_iter().cycle().zip(0..60) {
        let record = annotated(table, seed);
        assert_eq!(read(&record.to_ron()), record);
        assert!(read(&record.to_move_text()).same_content(&record));
        assert!(read(&format!("https://example.org/app/{}", record.to_link_fragment())).same_content(&record));
        let game = random_game(table, 400, seed);
        for position in (0..=game.routes().len()).step_by(7).map(|ply| *game.position_at(ply)) {
            assert_eq!(position.to_string().parse(), Ok(position));
            assert_eq!(read(&Record::from(position).to_link_fragment()), position.into());
        }
    }
}

#[test]
fn mutated_input_is_refused_or_read_into_something_that_can_be_saved() {
    let mut rng = rng(1);
    for (table, seed) in TABLES.into_iter().zip(0..) {
        let record = annotated(table, seed);
        for text in
            [record.to_ron(), record.to_move_text(), record.to_link_fragment(), record.game.position().to_string()]
        {
            for _ in 0..60 {
                let mut bytes = text.clone().into_bytes();
                let (at, other) = (rng.random_range(..bytes.len()), rng.random_range(..bytes.len()));
                match rng.random_range(0..5) {
                    0 => bytes.truncate(at),
                    1 => bytes[at] = rng.random(),
                    2 => bytes.swap(at, other),
                    3 => bytes.insert(at, b"0123456789"[other % 10]),
                    _ => drop(bytes.drain(at.min(other)..at.max(other))),
                }
                match Record::read(&bytes) {
                    Ok(mutant) => assert_eq!(read(&mutant.to_ron()).game, mutant.game),
                    Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
                }
                if let Ok(setup) = String::from_utf8_lossy(&bytes).parse::<Setup>() {
                    assert_eq!(Position::try_from(&setup).is_ok(), setup.faults().is_empty());
                }
            }
        }
    }
}

#[test]
fn a_record_of_every_format_version_opens_whole() {
    for version in 1..=VERSION {
        let text = std::fs::read_to_string(format!("tests/fixtures/record-v{version}.ron")).unwrap();
        let record = read(&text);
        assert!(text.contains(&format!("version: {version},")));
        assert_eq!(record.to_ron(), text.replace(&format!("version: {version}"), &format!("version: {VERSION}")));
        assert_eq!(record.game, after(position("start lock=on"), MOVES));
        assert_eq!(
            (&*record.title, &*record.date, record.resigned, record.assisted),
            ("A short game", "2026-12-25 14:30", Some(Seat::TOP), true)
        );
        assert_eq!(
            (&*record.players[0].name, record.players[0].colour, record.players[1].mover.level()),
            ("Home", Colour::Pink, Some(Level::Hard))
        );
        assert_eq!(record.line(2), Some(after(position("start lock=on"), "o11-m11 d6-e6 n12-m12")));
        assert_eq!((record.comment(0, 1), record.comment(1, 2)), ("The usual start.", "Quieter."));
        assert_eq!((record.evaluations[&2].lost, record.evaluations[&2].forecast.win[3]), (Some(0.6), 0.45));
    }
}

#[test]
fn a_date_is_an_instant_or_a_time_in_the_zone_that_is_given() {
    let zone = TimeZone::fixed(offset(-8));
    for (date, instant) in [
        ("2026-12-29T23:30:00Z", Some("2026-12-29T23:30:00Z")),
        ("2026-12-29T23:30:00+01:00", Some("2026-12-29T22:30:00Z")),
        ("2026-12-25 14:30", Some("2026-12-25T22:30:00Z")),
        ("2026-12-25", Some("2026-12-25T08:00:00Z")),
        ("2026.12.25", Some("2026-12-25T08:00:00Z")),
        ("01/02/2026", None),
        ("01.02.26", None),
        ("last Sunday", None),
        ("", None),
    ] {
        let mut record = Record::new(after(position("start"), MOVES));
        record.date = date.into();
        for text in [record.to_ron(), record.to_move_text(), record.to_link_fragment()] {
            assert_eq!(read(&text).date, date);
            assert_eq!(read(&text).began(&zone), instant.map(|text| text.parse().unwrap()), "{date}");
        }
    }
}

#[test]
fn move_text_is_read_as_people_type_it() {
    let game = after(position("start"), MOVES);
    for text in [
        "1. o11-m11 c5-e5\n2. n13-m13 d8-e8\n",
        "\u{feff}1) O11–M11, C5—E5;\r\n\r\n2) N13 − M13, D8 - E8\r\n",
        "Sunday's game\n\nPOSITION start\n1.o11-m11 c5-e5 # so far so good\r2.n13-m13\td8->e8.",
        "# Round 1 of 2\no11-m11\nc5-e5\nn13-m13\nd8-e8",
    ] {
        assert_eq!(read(text).game, game, "{text:?}");
    }
}

#[test]
fn any_encoding_and_line_end_reads_the_same() {
    let mut record = Record::new(after(position("start"), MOVES));
    record.title = "Partie d'été".into();
    for text in [record.to_ron(), record.to_move_text()].map(|text| text.replace('\n', "\r\n")) {
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let marked = format!("\u{feff}{text}");
        let latin = text.chars().map(|mark| mark as u8).collect();
        for bytes in [wide(&marked, u16::to_le_bytes), wide(&marked, u16::to_be_bytes), latin, marked.into()] {
            assert_eq!(Record::read(&bytes).as_ref(), Ok(&record));
        }
        for unmarked in [wide(&text, u16::to_le_bytes), wide(&text, u16::to_be_bytes)] {
            assert_eq!(Record::read(&unmarked).unwrap_err().cause, Cause::NotText);
        }
    }
}

#[test]
fn the_older_encodings_of_several_languages_are_told_apart() {
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1252, "Première partie de Zoë, après le café"),
        (encoding_rs::WINDOWS_1252, "café"),
        (encoding_rs::WINDOWS_1252, "Zoë"),
        (encoding_rs::WINDOWS_1252, "Première"),
        (encoding_rs::WINDOWS_1252, "Señor Müller"),
        (encoding_rs::WINDOWS_1252, "à"),
        (encoding_rs::WINDOWS_1250, "Příliš žluťoučký kůň"),
        (encoding_rs::WINDOWS_1251, "Воскресная партия"),
        (encoding_rs::SHIFT_JIS, "日曜日のゲーム"),
    ] {
        let bytes = [b"o11-m11 # ", &*encoding.encode(text).0].concat();
        assert_eq!(Record::read(&bytes).unwrap().comment(0, 1), text);
    }
}

#[test]
fn the_seating_is_worked_out_from_the_moves() {
    let table = |text| {
        let record = read(text);
        (record.game.start().seats().to_string(), record.game.start().to_move().number(), record.seating_guessed)
    };
    assert_eq!(table("c5-e5 o11-m11 d8-e8"), ("1 4".into(), 4, false));
    assert_eq!(table("o11-m11 e4-e5 e10-e9 n13-m13"), ("1 3 5".into(), 1, false));
    assert_eq!(table("o11-m11 e4-e5"), ("1 3 5".into(), 1, true));
}

#[test]
fn a_fault_is_named_with_its_place_and_the_moves_before_it_are_offered() {
    assert_eq!(refusal("o11-m11 c5-e5\n\nn13-m14 d8-e8").1, 2);
    assert_eq!(refusal("o11-m11 c5-e5\n\nn13-n12"), ("line 3: move 3, \"n13-n12\": n12 is occupied".into(), 2));
    assert!(refusal("o11-m11 c5e5 n13-m13").0.starts_with("line 1: move 2, \"c5e5\""));
    assert!(refusal("o11-m11 c5-e5\nnl3-ml3\nd8-e8").0.starts_with("line 2: move 3"));
    let ron = Record::new(after(position("start"), MOVES)).to_ron();
    let line = ron.lines().position(|line| line.contains("n13-m13")).unwrap() + 1;
    assert_eq!(
        refusal(&ron.replace("n13-m13", "i9-h9")),
        (format!("line {line}: move 3, \"i9-h9\": there is no peg on i9"), 2)
    );
    assert_eq!(
        refusal(&ron[..ron.find("n13-m13").unwrap() + 5]),
        (format!("line {line}: it stops before the record's end"), 2)
    );
    assert!(
        refusal(&ron.replace("version: 3", "version: 4, clocks: []")).0.starts_with("line 2: it has format version 4")
    );
    assert_eq!(refusal("").0, "it holds no position and no moves");
    assert_eq!(refusal("pegstar:#game=eNo").0, "the link is damaged or cut short");
}

#[test]
fn limits_are_kept() {
    let cause = |text: String| Record::read(text.as_bytes()).unwrap_err().cause;
    assert_eq!(cause(" ".repeat(MAX_BYTES + 1)), Cause::TooLarge);
    assert_eq!(cause("n10-m10 m10-n10\n".repeat(MAX_MOVES / 2 + 1)), Cause::TooManyMoves);
    assert!(matches!(
        cause(format!("(\nversion: 1, title: {}{})", "[".repeat(100_000), "]".repeat(100_000))),
        Cause::Syntax(_)
    ));
    assert_eq!(read(&"n10-m10 m10-n10\n".repeat(MAX_MOVES / 2)).game.routes().len(), MAX_MOVES);
}

#[test]
fn taking_moves_back_drops_only_what_hung_on_them() {
    let mut record = read(&std::fs::read_to_string("tests/fixtures/record-v1.ron").unwrap());
    record.truncate(1);
    assert_eq!((record.tree().move_count(), record.comment(1, 2), record.evaluations.len()), (4, "Quieter.", 0));
    record.truncate(0);
    assert_eq!((record.tree().move_count(), record.tree().has_notes()), (0, false));
}
