//! Telling which form some text has, and keeping to the limits on its size.

use super::link::Link;
use super::move_text::Typed;
use super::text::{decode, with_plain_line_ends};
use super::{Cause, MAX_BYTES, MAX_EXPORT_BYTES, PositionError, ReadError, Record, ron_reader};
use crate::core::rules::Setup;

impl Record {
    /// Reads RON, move text, a position line or a link, whichever the bytes hold.
    ///
    /// # Errors
    /// The bytes hold no whole, legal game, or pass a limit. The error holds all that is intact.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() <= MAX_BYTES {
            return read_text(&decode(bytes));
        }
        if !opens_like_export(bytes) {
            return Err(Cause::TooLarge.into());
        }
        if bytes.len() > MAX_EXPORT_BYTES {
            return Err(Cause::ExportTooLarge.into());
        }
        let text = std::str::from_utf8(bytes).map_err(|_| Cause::TooLarge)?;
        read_text(&with_plain_line_ends(text)).and_then(exportable)
    }

    /// Reads what [`Record::to_ron`] wrote, however long it is. [`Record::read`] is for files from elsewhere.
    ///
    /// # Errors
    /// The text is not a whole, legal record of a known version. The error holds all that is intact.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        ron_reader::read(text.trim_start_matches('\u{feff}'))
    }
}

impl Setup {
    /// Reads a position, playable or not, as people paste it: a line with or without the word `position`, or a link.
    /// A whole game, in any form, gives its last position.
    ///
    /// ```
    /// use pegstar::core::rules::Setup;
    ///
    /// let setup = Setup::read("Try <https://example.org/#position=start:3_lock=on>.")?;
    /// assert_eq!(setup, Setup::read("position start:3 lock=on")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The text holds no well-formed position, or holds a game that cannot be read.
    pub fn read(text: &str) -> Result<Self, PositionError> {
        if text.len() > MAX_BYTES {
            return Err(PositionError::Game(Box::new(Cause::TooLarge)));
        }
        let text = with_plain_line_ends(text);
        let form = form_of(&text);
        let bare = match &form {
            Form::Link(link) => link.setup(),
            Form::Typed(typed) => typed.bare_setup(),
            Form::Ron(_) | Form::LinkAndMoves => None,
        };
        if let Some(setup) = bare {
            return setup;
        }
        match form.read().map_err(|error| error.cause) {
            Ok(record) => Ok(record.game.position().setup()),
            Err(Cause::Position(error)) => Err(error),
            // The position line's own reader says best what is missing.
            Err(Cause::Empty | Cause::Unclear(_)) => text.parse(),
            Err(cause) => Err(PositionError::Game(Box::new(cause))),
        }
    }
}

enum Form<'a> {
    Ron(&'a str),
    Link(Link),
    Typed(Box<Typed>),
    /// Either could be the one that is meant.
    LinkAndMoves,
}

impl Form<'_> {
    fn read(self) -> Result<Record, ReadError> {
        match self {
            Self::Ron(text) => ron_reader::read(text),
            Self::Link(link) => link.read().and_then(exportable),
            Self::Typed(typed) => typed.read(),
            Self::LinkAndMoves => Err(Cause::LinkAndMoves.into()),
        }
    }
}

fn form_of(text: &str) -> Form<'_> {
    if ron_reader::is_ron(text) {
        return Form::Ron(text);
    }
    let typed = Box::new(Typed::parse(text));
    let Some(link) = Link::find(text) else { return Form::Typed(typed) };
    if link.in_comment && (typed.has_position() || typed.has_moves()) {
        return Form::Typed(typed);
    }
    // The pieces of a wrapped link may look like moves or a position, but they do not make a legal game.
    match typed.read() {
        Ok(record) if record.game.routes().is_empty() => Form::Link(link),
        Ok(_) if typed.has_position() => Form::Typed(typed),
        Ok(_) => Form::LinkAndMoves,
        Err(error) if typed.has_position() && error.salvaged.is_some() => Form::Typed(typed),
        Err(_) => Form::Link(link),
    }
}

fn read_text(text: &str) -> Result<Record, ReadError> {
    form_of(text).read()
}

/// Whether the bytes begin as Pegstar begins RON, move text or a link.
fn opens_like_export(bytes: &[u8]) -> bool {
    /// Room for the address before a link's fragment.
    const OPENING_BYTES: usize = 1024;
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(OPENING_BYTES)]);
    opening.starts_with("# ")
        || opening.starts_with("position ")
        || ron_reader::is_ron(&opening)
        || Link::find(&opening).is_some()
}

/// Refuses a record that could not be read again once it was written.
fn exportable(record: Record) -> Result<Record, ReadError> {
    if record.to_ron().len() > MAX_EXPORT_BYTES || record.to_move_text().len() > MAX_EXPORT_BYTES {
        return Err(Cause::ExportTooLarge.into());
    }
    Ok(record)
}
