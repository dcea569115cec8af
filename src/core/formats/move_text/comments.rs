//! What a comment can say besides words, and how it holds words that would otherwise end it or be trimmed.

const PROMOTED: &str = "[%promoted]";
const DRAW: &str = "[%draw ";
/// Digits enough for any character's number.
const LONGEST_NUMBER: usize = 7;

/// What one line of a comment means.
pub(super) enum Said {
    Words(String),
    Drawings(Vec<String>),
    /// That its side line comes before the move that was played.
    Promoted,
}

pub(super) fn read(line: &str, in_side_line: bool) -> Said {
    let line = line.trim();
    match line.strip_prefix(DRAW).and_then(|rest| rest.strip_suffix(']')) {
        Some(drawings) => Said::Drawings(drawings.split(',').map(String::from).collect()),
        None if line == PROMOTED && in_side_line => Said::Promoted,
        None => Said::Words(unescaped(line)),
    }
}

pub(super) fn promoted() -> String {
    format!("{{{PROMOTED}}}")
}

pub(super) fn drawings(drawings: &[String]) -> String {
    format!("{{{DRAW}{}]}}", drawings.join(", "))
}

/// Text as one line of a comment. A character that would be lost is written by its number, as in HTML: `&#125;`.
pub(super) fn escaped(line: &str, in_braces: bool) -> String {
    let mut written = String::new();
    for (at, mark) in line.char_indices() {
        let rest = &line[at..];
        let is_lost = mark.is_control()
            || mark == '\u{feff}'
            || mark.is_whitespace() && (at == 0 || rest.len() == mark.len_utf8())
            || in_braces && mark == '}'
            || rest.starts_with("&#")
            || at == 0 && rest.starts_with("[%");
        if is_lost {
            written += &format!("&#{};", u32::from(mark));
        } else {
            written.push(mark);
        }
    }
    written
}

/// The lines of a comment that holds these words.
pub(super) fn escaped_lines(text: &str, in_braces: bool) -> Vec<String> {
    // A reader passes over the blank lines that open a comment.
    let opening = text.len() - text.trim_start_matches('\n').len();
    let (first, others) = text.split_at(text[opening..].find('\n').map_or(text.len(), |end| opening + end));
    std::iter::once(first).chain(others.split('\n').skip(1)).map(|line| escaped(line, in_braces)).collect()
}

pub(super) fn unescaped(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once("&#") {
        let digits = after.bytes().take(LONGEST_NUMBER).take_while(u8::is_ascii_digit).count();
        let mark = after[..digits].parse().ok().and_then(char::from_u32);
        text += before;
        rest = match mark.zip(after[digits..].strip_prefix(';')) {
            Some((mark, after)) => {
                text.push(mark);
                after
            }
            None => {
                text += "&#";
                after
            }
        };
    }
    text + rest
}
