//! Links: short, lasting, and found in whatever they are sent with.

use pegstar::core::ai::Level;
use pegstar::core::record::{Cause, Mover, PositionError, Record, Turn};
use pegstar::core::rules::{Game, Seat, Setup};

use crate::records::{MOVES, annotated, read};
use crate::support::{after, placed, play_out, position, random_game};

const SITE: &str = "https://example.org/games/pegstar/";

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}

fn unreviewed(mut record: Record) -> Record {
    record.evaluations.clear();
    record
}

fn wrapped(text: &str, width: usize, line_end: &str) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join(line_end)
}

/// The ways in which mail and chat pass a link on.
fn wrappings(fragment: &str) -> Vec<String> {
    let link = format!("{SITE}{fragment}");
    let mut texts = vec![
        format!("Have a look at {link} and tell me"),
        format!("Hello,\n\nI played o11-m11 in game #3: {link}\nThanks\n2 more to come"),
        format!("<{link}>"),
        format!("{link}."),
        format!("(see {link}), then"),
        format!("[our game]({link})!"),
        format!("“{link}”"),
        format!("pegstar:{fragment}"),
        link.replace('#', "%23").replace('=', "%3D"),
    ];
    for width in 20..80 {
        texts.push(wrapped(&link, width, "\r\n"));
        texts.push(format!("> {}.\n> Bye", wrapped(&link, width, "\n> ")));
    }
    texts
}

#[test]
fn links_of_every_kind_and_version_still_open() {
    assert_eq!(read(&fixture("links/game.txt")), unreviewed(read(&fixture("record-v1.ron"))));
    assert_eq!(read(&fixture("links/position.txt")), position("start:3 lock=on").into());
    assert_eq!(read(&fixture("links/replay-1.txt")), unreviewed(read(&fixture("record-v2.ron"))));
    assert_eq!(read(&fixture("links/replay-2.txt")), unreviewed(read(&fixture("record-v3.ron"))));
    for (version, record) in [(1, "record-v2.ron"), (2, "record-v3.ron")] {
        let turn = Turn::new(7, Seat::TOP.into(), unreviewed(read(&fixture(record))));
        assert_eq!(Turn::find(&fixture(&format!("links/turn-{version}.txt"))), Some(Ok(turn)));
    }
}

#[test]
fn a_link_is_found_however_it_is_wrapped() {
    let late = placed(&[(1, "e5 f5"), (4, "i9 c5")], "4 31 lock=on returned=c5");
    let fragments = [
        fixture("links/game.txt"),
        fixture("links/position.txt"),
        annotated("start:3", 1).to_link_fragment(),
        Record::from(late).to_link_fragment(),
        Record::from(placed(&[(1, "e5")], "1 125")).to_link_fragment(),
    ];
    for fragment in fragments {
        let record = read(&fragment);
        for text in wrappings(fragment.trim()) {
            assert_eq!(read(&text), record, "{text}");
            assert_eq!(Setup::read(&text), Ok(record.game.position().setup()), "{text}");
        }
    }
}

#[test]
fn a_link_in_a_comment_does_not_displace_the_game() {
    let link = format!("{SITE}#position=start:3");
    let mut record = Record::new(after(position("start"), MOVES));
    record.title.clone_from(&link);
    record.set_comment(0, 1, &link);
    assert_eq!(read(&record.to_move_text()), record);
    assert_eq!(read(&record.to_ron()), record);
    assert_eq!(Record::read(format!("{link}\n{MOVES}").as_bytes()).unwrap_err().cause, Cause::LinkAndMoves);
}

#[test]
fn the_editor_takes_positions_that_cannot_be_played() {
    let line = position("start").to_string().replace(" 1 1", " 2 1");
    let setup: Setup = line.parse().unwrap();
    assert!(!setup.faults().is_empty());
    let link = format!("See <{SITE}#position={}>.", line.replace(' ', "_"));
    for text in [format!("Position: {line}\r\n"), format!("`{line}`"), line, link] {
        assert_eq!(Setup::read(&text).as_ref(), Ok(&setup), "{text}");
    }
    assert_eq!(Setup::read("1/2/3 1 1"), Err(PositionError::RowCount(3)));
    assert_eq!(Setup::read("#game=eNo"), Err(PositionError::Game(Box::new(Cause::Link))));
}

#[test]
fn a_six_player_game_fits_in_700_characters() {
    let mut records = vec![read(&std::fs::read_to_string("assets/games/six-players.ron").unwrap())];
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        for seed in 0..5 {
            let mut record = Record::new(play_out(Game::new(position("start:6")), seed, 0, |_| level));
            record.date = "2026-12-25T14:30:27Z".into();
            record.players[0].name = "Zoë".into();
            for player in &mut record.players[1..] {
                player.mover = Mover::Computer(level);
            }
            records.push(record);
        }
    }
    for record in records {
        let link = format!("{SITE}{}", record.to_link_fragment());
        println!("{} moves: {} characters", record.game.routes().len(), link.len());
        assert!(link.len() < 700);
        assert_eq!(read(&link), unreviewed(record));
    }
}

#[test]
fn a_link_keeps_the_route_that_was_chosen() {
    let start = placed(&[(1, "i9"), (4, "i10 h9 h10")], "1 1");
    for route in ["i9-i11", "i9-g9-i11", "i9-i11-g9-i9-g9"] {
        let record = Record::new(after(start, route));
        let link = record.to_link_fragment();
        assert!(link.starts_with("#replay=2"));
        assert_eq!(read(&link).game.routes()[0].text(start.rules().board), route);
    }
}

#[test]
fn a_link_that_is_cut_short_changed_or_too_new_says_so() {
    let record = annotated("start", 2);
    let link = record.to_link_fragment();
    for at in "#replay=".len()..link.len() {
        for damaged in [link[..at].to_owned(), format!("{}x{}", &link[..at], &link[at + 1..])] {
            // The last few bits are only padding.
            match Record::read(damaged.as_bytes()) {
                Ok(same) => assert!(same.same_content(&record)),
                Err(error) => assert_eq!(error.cause, Cause::Link),
            }
        }
    }
    let later = link.replace("#replay=2", "#replay=3");
    assert_eq!(Record::read(later.as_bytes()).unwrap_err().cause, Cause::LinkVersion(3));
}

#[test]
fn long_hops_have_a_compact_form_too() {
    for table in ["start:6 hops=long", "start:3 board=small camp=wide hops=long"] {
        let record = Record::new(random_game(table, 200, 1));
        let link = record.to_link_fragment();
        assert!(link.starts_with("#replay=2"));
        assert_eq!(read(&link), record);
    }
}
