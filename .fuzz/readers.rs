//! Gives each input to every reader. None may panic, and whatever one accepts must survive being written.
#![no_main]

use base64::Engine;
use pegstar::core::record::{Notes, ReadError, Record};
use pegstar::core::rules::{Position, Route, Setup};

fn position(text: &str) {
    let Ok(setup) = Setup::read(text) else { return };
    assert_eq!(setup.to_string().parse().as_ref(), Ok(&setup));
    assert_eq!(Setup::read(&format!("<#position={}>", setup.to_string().replace(' ', "_"))).as_ref(), Ok(&setup));
    if let Ok(position) = Position::try_from(&setup) {
        assert_eq!(position.moves().is_empty(), position.is_over());
    }
}

/// Text without the spacing that move text does not keep.
fn visible(text: &str) -> String {
    text.replace(|mark: char| mark.is_whitespace() || mark.is_control() || mark == '\u{feff}', "")
}

/// Every node in order, which is all of a tree.
fn contents(record: &Record) -> Vec<(usize, Option<&Route>, &Notes)> {
    let tree = record.tree();
    tree.nodes().map(|id| (tree.children(id).len(), tree.route(id), tree.notes(id))).collect()
}

fn round_trip(read: Result<Record, ReadError>) {
    let mut record = match read {
        Ok(record) => record,
        Err(ReadError { salvaged: Some(record), .. }) => *record,
        Err(_) => return,
    };
    record.seating_guessed = false;
    record.opens_at = None;
    let ron = record.to_ron();
    assert_eq!(Record::from_ron(&ron).as_ref(), Ok(&record));
    assert_eq!(Record::read(ron.as_bytes()).as_ref(), Ok(&record));

    let linked = Record::read(record.to_link_fragment().as_bytes()).unwrap();
    assert!(linked.same_content(&record));
    assert_eq!(linked.to_move_text(), record.to_move_text());

    let typed = Record::read(record.to_move_text().as_bytes()).unwrap();
    assert_eq!(typed.game, record.game);
    assert_eq!(typed.title, record.title);
    assert_eq!(contents(&typed), contents(&record));
    assert_eq!(typed.result(), record.result());
    assert_eq!(typed.leavers, record.leavers);
    assert_eq!(visible(&typed.date), visible(&record.date));
    for player in &record.players {
        let again = typed.player(player.seat).unwrap();
        assert_eq!(again.mover, player.mover);
        assert_eq!(typed.departure(player.seat), record.departure(player.seat));
        assert_eq!(visible(&again.name), visible(&player.name));
    }
}

/// A fuzzer would never get a link's checksum right, so the input is also packed into one of each kind.
fn links(data: &[u8]) {
    let compressed = miniz_oxide::deflate::compress_to_vec_zlib(data, 0);
    let packed = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(compressed);
    let _ = Record::read(format!("#game={packed}").as_bytes());
    for key in ["replay=1", "replay=2", "turn=1", "turn=2"] {
        round_trip(Record::read(format!("#{key}{packed}").as_bytes()));
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    position(&text);
    Record::read_all(data).into_iter().for_each(round_trip);
    round_trip(Record::from_ron(&text));
    links(data);
    let _ = pegstar::online::Invitation::find(&text);
    for line in text.lines() {
        let _ = pegstar::cli::parse_engine_command(line);
    }
});
