//! A position or a game in the fragment of a web address, and finding one in the text that it was sent with.

mod bits;
mod compact;
mod header;
mod position;
mod routes;
mod turn;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
pub use turn::Turn;

use super::move_text::Typed;
use super::ron_reader;
use super::text::plain;
use crate::core::record::{Cause, MAX_EXPORT_BYTES, MAX_GAMES, PositionError, ReadError, Record};
use crate::core::rules::{Position, Setup};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Position,
    /// RON, packed.
    Game,
    Compact,
    /// The compact form, after the game's number and its sender.
    Turn,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Position, Self::Game, Self::Compact, Self::Turn];

    fn key(self) -> &'static str {
        match self {
            Self::Position => "position=",
            Self::Game => "game=",
            Self::Compact => "replay=",
            Self::Turn => "turn=",
        }
    }
}

/// The digit that opens a compact link. Every earlier one is read too.
const COMPACT_VERSION: u32 = 2;
/// The best that zlib offers.
const COMPRESSION_LEVEL: u8 = 9;

impl Record {
    /// The part of a link from `#` on. A bare position stays readable; a game is packed whole but for its review and
    /// its edits.
    pub fn to_link_fragment(&self) -> String {
        if self.same_content(&Self::from(*self.game.start())) {
            return format!("#{}{}", Kind::Position.key(), self.game.start()).replace(' ', "_");
        }
        if let Some(bytes) = compact::write(self, self.opens_at) {
            return format!("#{}{COMPACT_VERSION}{}", Kind::Compact.key(), pack(&bytes));
        }
        // RON holds any route, should one have no code.
        let ron = Self { evaluations: Default::default(), ..self.clone() }.to_ron();
        format!("#{}{}", Kind::Game.key(), pack(ron.as_bytes()))
    }
}

fn pack(bytes: &[u8]) -> String {
    let mut text = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, COMPRESSION_LEVEL));
    // Chat programs take a final - or _ for punctuation, and leave it out of the link.
    if text.ends_with(['-', '_']) {
        text.push('A');
    }
    text
}

/// Unpacks Base64 that may be wrapped and may run on into other words. The zlib stream knows its own end and checksum.
fn unpack(text: &str, max_bytes: usize) -> Result<Vec<u8>, Cause> {
    const GROUP: usize = 4;
    let is_digit = |mark: &char| mark.is_ascii_alphanumeric() || matches!(mark, '-' | '_');
    let mut digits: String = text.chars().filter(|&mark| !is_wrapping(mark)).take_while(is_digit).collect();
    while !digits.len().is_multiple_of(GROUP) {
        digits.push('A');
    }
    let bytes = URL_SAFE_NO_PAD.decode(digits).map_err(|_| Cause::Link)?;
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&bytes, max_bytes).map_err(|error| {
        let too_large = error.status == miniz_oxide::inflate::TINFLStatus::HasMoreOutput;
        if too_large { Cause::ExportTooLarge } else { Cause::Link }
    })
}

/// What mail puts into a long link: line ends, indents and quote marks, and what Markdown escapes `_` with.
fn is_wrapping(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '>' | '\\')
}

/// What follows `key` at the start of the text, even if a line ends within the key.
fn after_key<'a>(mut text: &'a str, key: &str) -> Option<&'a str> {
    for wanted in key.chars() {
        if text.starts_with('\n') {
            text = text.trim_start_matches(is_wrapping);
        }
        text = text.strip_prefix([wanted, wanted.to_ascii_uppercase()])?;
    }
    Some(text)
}

/// A link in some text.
pub(super) struct Link {
    kind: Kind,
    /// The text from the key to the next `#`, since only the content tells where a link ends.
    rest: String,
    /// Whether it is the text's first link, and move text would take it for part of a comment or a tag.
    pub in_comment: bool,
    /// The links of one text share the limit on what is unpacked.
    max_bytes: usize,
}

fn ends_in_comment(text: &str) -> bool {
    let line = text.rsplit('\n').next().unwrap_or("").trim_start();
    let in_chess_tag = line.starts_with('[') && line.contains(" \"");
    line.starts_with('#') || line.contains("# ") || in_chess_tag || text.rfind('{') > text.rfind('}')
}

impl Link {
    /// The links in order, up to one more than a file may hold.
    pub fn find_all(text: &str) -> Vec<Self> {
        let text = plain(&text.replace("%20", "_"));
        let text = percent_encoding::percent_decode_str(&text).decode_utf8_lossy();
        let keyed = |(at, _): (usize, &str)| {
            let fragment = text[at + 1..].split('#').next()?;
            Kind::ALL.into_iter().find_map(|kind| Some((at, kind, after_key(fragment, kind.key())?)))
        };
        let found: Vec<_> = text.match_indices('#').filter_map(keyed).take(MAX_GAMES + 1).collect();
        let link = |(index, &(at, kind, rest)): (usize, &(usize, Kind, &str))| Self {
            kind,
            rest: rest.into(),
            in_comment: index == 0 && ends_in_comment(&text[..at]),
            max_bytes: MAX_EXPORT_BYTES / found.len(),
        };
        found.iter().enumerate().map(link).collect()
    }

    /// The set-up, if this is a link to a position.
    pub fn setup(&self) -> Option<Result<Setup, PositionError>> {
        (self.kind == Kind::Position).then(|| position::read(&self.rest))
    }

    pub fn read(&self) -> Result<Record, ReadError> {
        match self.kind {
            Kind::Position => {
                let setup = position::read(&self.rest).map_err(Cause::Position)?;
                Ok(Position::playable(&setup).map_err(Cause::Position)?.into())
            }
            Kind::Game => {
                let text = String::from_utf8(unpack(&self.rest, self.max_bytes)?).map_err(|_| Cause::Link)?;
                if ron_reader::is_ron(&text) { ron_reader::read(&text) } else { Typed::parse(&text).read() }
            }
            Kind::Compact => {
                let (version, bytes) = self.unpacked()?;
                compact::read(version, &bytes)
            }
            Kind::Turn => Ok(turn::read(self)?.record),
        }
    }

    /// The version digit, and the bytes that are packed after it.
    fn unpacked(&self) -> Result<(u32, Vec<u8>), Cause> {
        let mut marks = self.rest.trim_start_matches(is_wrapping).chars();
        match marks.next().and_then(|mark| mark.to_digit(10)) {
            Some(version @ 1..=COMPACT_VERSION) => Ok((version, unpack(marks.as_str(), self.max_bytes)?)),
            Some(version) if version > COMPACT_VERSION => Err(Cause::LinkVersion(version)),
            _ => Err(Cause::Link),
        }
    }
}
