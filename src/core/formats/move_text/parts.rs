//! Telling the comments on a line of move text from the rest.

use super::tags;

/// A stretch of a line.
pub(super) enum Part<'a> {
    /// Anything outside comments.
    Plain(&'a str),
    /// Between `{` and `}`.
    Braced(&'a str),
    /// From `#` or `//` to the end of the line.
    Remark(&'a str),
    Tag(&'a str),
}

/// Where a comment begins. The `//` of a web address is not one.
fn comment_start(text: &str) -> Option<usize> {
    let begins = |&(at, mark): &(usize, &str)| {
        mark != "/" || text[at..].starts_with("//") && text[..at].chars().next_back().is_none_or(char::is_whitespace)
    };
    text.match_indices(['#', '{', '/']).find(begins).map(|(at, _)| at)
}

/// The parts of a line. `open_brace` holds the number of the line on which a `{` was left open.
pub(super) fn split<'a>(mut rest: &'a str, number: usize, open_brace: &mut Option<usize>) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    loop {
        if open_brace.is_some() {
            let Some((comment, after)) = rest.split_once('}') else {
                parts.push(Part::Braced(rest));
                return parts;
            };
            parts.push(Part::Braced(comment));
            *open_brace = None;
            rest = after;
        }
        let (plain, comment) = rest.split_at(comment_start(rest).unwrap_or(rest.len()));
        parts.push(Part::Plain(plain));
        if let Some(after) = comment.strip_prefix('{') {
            *open_brace = Some(number);
            rest = after;
            continue;
        }
        if let Some(tag) = comment.strip_prefix(tags::PREFIX) {
            parts.push(Part::Tag(tag));
        } else if let Some(remark) = comment.strip_prefix('#').or(comment.strip_prefix("//")) {
            parts.push(Part::Remark(remark));
        }
        return parts;
    }
}

/// The line without its comments.
pub(super) fn uncommented(parts: &[Part<'_>]) -> String {
    let plain = parts.iter().filter_map(|part| if let Part::Plain(text) = part { Some(*text) } else { None });
    plain.collect::<Vec<_>>().join(" ").trim().into()
}
