//! Gives each input to every reader. None may panic, and whatever one accepts must survive being written.
#![no_main]

use base64::Engine;
use pegstar::core::record::Record;
use pegstar::core::rules::{Position, Setup};

fn position(text: &str) {
    let Ok(setup) = text.parse::<Setup>() else { return };
    assert_eq!(setup.to_string().parse().as_ref(), Ok(&setup));
    if let Ok(position) = Position::try_from(&setup) {
        assert_eq!(position.moves().is_empty(), position.is_over());
        assert_eq!(position.to_string().parse::<Position>().map(|again| again.is_over()), Ok(position.is_over()));
    }
}

fn record(data: &[u8]) {
    let Ok(mut record) = Record::read(data).or_else(|error| error.salvaged.map(|record| *record).ok_or(())) else {
        return;
    };
    record.seating_guessed = false;
    assert_eq!(Record::read(record.to_ron().as_bytes()).as_ref(), Ok(&record));
    for text in [record.to_move_text(), record.to_link_fragment()] {
        assert_eq!(Record::read(text.as_bytes()).map(|again| again.game).as_ref(), Ok(&record.game));
    }
}

/// A fuzzer would never get a link's checksum right, so the input is also packed into one.
fn link(data: &[u8]) {
    let packed =
        base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(data, 0));
    let _ = Record::read(format!("#game={packed}").as_bytes());
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    position(&text);
    record(data);
    link(data);
    text.lines().for_each(|line| drop(pegstar::cli::parse_engine_command(line)));
});
