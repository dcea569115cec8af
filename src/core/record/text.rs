//! Text as people really save it.

/// Turns a file's bytes into text: UTF-8, UTF-16 with or without a byte-order mark, or else Windows-1252.
/// Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let zeros_from = |first: usize| bytes.iter().skip(first).step_by(2).take(64).filter(|&&byte| byte == 0).count();
    let many = (bytes.len() / 4).clamp(1, 32);
    let guess = match std::str::from_utf8(bytes) {
        _ if zeros_from(1) >= many => encoding_rs::UTF_16LE,
        _ if zeros_from(0) >= many => encoding_rs::UTF_16BE,
        // A file cut short in the middle of a character is still UTF-8.
        Err(error) if error.error_len().is_some() => encoding_rs::WINDOWS_1252,
        _ => encoding_rs::UTF_8,
    };
    // A byte-order mark overrides the guess.
    guess.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "")
}

pub(super) fn is_dash(mark: char) -> bool {
    matches!(mark, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}' | '→')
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
