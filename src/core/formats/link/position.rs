//! Reading a position link, which has no checksum to tell where it ends, from text that may have wrapped it.

use super::is_wrapping;
use crate::core::formats::position_line::is_option;
use crate::core::record::PositionError;
use crate::core::rules::Setup;

/// More pieces than the narrowest column breaks a position link into.
const MAX_PIECES: usize = 40;

/// A run of the marks that a position link is made of.
struct Piece {
    text: String,
    /// Whether it is the first, or follows a line end, which is where a link gets broken.
    follows_break: bool,
}

impl Piece {
    fn is_unlike_a_word(&self) -> bool {
        self.text.contains(['_', '=', '/']) || self.text.contains("..")
    }
}

/// The pieces up to the first other mark or web address.
fn pieces(mut rest: &str) -> Vec<Piece> {
    let belongs = |mark: char| mark.is_ascii_alphanumeric() || "._/=,:…\\".contains(mark);
    let mut pieces = Vec::new();
    while pieces.len() < MAX_PIECES {
        let after_gap = if rest.starts_with(char::is_whitespace) { rest.trim_start_matches(is_wrapping) } else { rest };
        let gap = &rest[..rest.len() - after_gap.len()];
        let (marks, after) = after_gap.split_at(after_gap.find(|mark| !belongs(mark)).unwrap_or(after_gap.len()));
        if marks.is_empty() || marks.contains("://") {
            break;
        }
        pieces.push(Piece { text: marks.replace('\\', ""), follows_break: pieces.is_empty() || gap.contains('\n') });
        rest = after;
    }
    pieces
}

/// Reads a line that the punctuation of a sentence may follow.
fn parse(line: &str) -> Result<Setup, PositionError> {
    line.trim_end_matches(['.', ',', ':', '…']).replace('_', " ").parse()
}

/// Joins pieces for as long as they carry the link on.
pub(super) fn read(text: &str) -> Result<Setup, PositionError> {
    let mut line = String::new();
    let mut setup = parse(&line);
    for piece in pieces(text) {
        let separator = if setup.is_ok() && is_option(&piece.text) { "_" } else { "" };
        let longer_line = format!("{line}{separator}{}", piece.text);
        let longer_setup = parse(&longer_line);
        let carries_on = match (&setup, &longer_setup) {
            _ if piece.is_unlike_a_word() => true,
            (Err(_), Ok(_)) => true,
            (Err(_), Err(_)) => piece.follows_break,
            // A break within a number leaves a line that already reads well.
            (Ok(_), Ok(_)) => piece.follows_break && !line.ends_with('.'),
            (Ok(_), Err(_)) => false,
        };
        if !carries_on {
            break;
        }
        (line, setup) = (longer_line, longer_setup);
    }
    setup
}
