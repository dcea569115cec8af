//! Text as people really save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Turns the bytes of a file from elsewhere into text. Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // `decode` lets a byte-order mark override the guess.
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    with_plain_line_ends(&text)
}

/// Whether [`decode`] can only guess at the accents. One damaged byte in UTF-8 is enough for that.
pub fn is_guesswork(bytes: &[u8]) -> bool {
    let (_, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    is_malformed
}

/// The text with `\n` for every line end, and with no byte-order marks.
pub(super) fn with_plain_line_ends(text: &str) -> String {
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}

/// The text without the invisible marks that web pages add, and with ASCII for the full-width forms of it.
pub(super) fn plain(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    let visible = |mark| match mark {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(mark) - FULL_WIDTH_OFFSET),
        _ => Some(mark),
    };
    text.chars().filter_map(visible).collect()
}

pub(super) fn is_dash(mark: char) -> bool {
    matches!(mark, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}' | '→')
}

/// Whether people put this round text that they quote or stress.
pub(super) fn is_quote(mark: char) -> bool {
    matches!(mark, '"' | '\'' | '`' | '*' | '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The first word, and what follows it.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Text on one line, with nothing that a terminal would act on.
pub(crate) fn one_line(text: &str) -> String {
    text.chars().map(|mark| if mark.is_control() { ' ' } else { mark }).collect::<String>().trim().to_owned()
}

/// Enough of some input to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 60;
    let cut = if text.chars().nth(LENGTH).is_some() { "…" } else { "" };
    one_line(&text.chars().take(LENGTH).collect::<String>()) + cut
}
