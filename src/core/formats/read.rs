//! Telling which form some text has and how many games, and keeping to the limits on its size.

use super::link::Link;
use super::move_text::{self, Typed};
use super::ron_reader;
use super::text::{decode, excerpt, with_plain_line_ends};
use crate::core::record::{
    Cause, MAX_BYTES, MAX_EXPORT_BYTES, MAX_FILE_MOVES, MAX_GAMES, MAX_MOVES, PositionError, ReadError, Record,
};
use crate::core::rules::{Game, Setup};

type Reading = Result<Record, ReadError>;

impl Record {
    /// Reads one game as RON, move text, a position line or a link, whichever the bytes hold.
    ///
    /// # Errors
    /// The bytes hold no whole, legal game, hold several, or pass a limit. The error holds all that is intact of one.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        only(Self::read_all(bytes))
    }

    /// Reads every game that the bytes hold, in order. The list is never empty: a fault of the whole file, such as
    /// more than [`MAX_GAMES`] games or [`MAX_FILE_MOVES`] moves, is its only item. Lines count from the file's top.
    ///
    /// ```
    /// use pegstar::core::record::Record;
    ///
    /// let games = Record::read_all(b"[Event \"First\"]\n1. o11-m11\n\n[Event \"Second\"]\n1. o11-a5");
    /// assert_eq!(games[0].as_ref().unwrap().title, "First");
    /// assert_eq!(games[1].as_ref().unwrap_err().line, Some(5));
    /// ```
    pub fn read_all(bytes: &[u8]) -> Vec<Result<Self, ReadError>> {
        read_file(bytes).unwrap_or_else(|cause| vec![Err(cause.into())])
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
        let of_game = |cause| PositionError::Game(Box::new(cause));
        let parts = parts_of(&text).map_err(of_game)?;
        let bare: Option<Vec<_>> = parts.iter().map(|part| part.form.bare_setup()).collect();
        if let Some([setup, repeats @ ..]) = bare.as_deref()
            && repeats.iter().all(|repeat| repeat == setup)
        {
            return setup.clone();
        }
        match only(read_parts(parts).map_err(of_game)?).map_err(|error| error.cause) {
            Ok(record) => Ok(record.game.position().setup()),
            Err(Cause::Position(error)) => Err(error),
            // The position line's own reader says best what is missing.
            Err(Cause::Empty | Cause::Unclear(_)) => text.parse(),
            Err(cause) => Err(of_game(cause)),
        }
    }
}

impl Game {
    /// Plays one written move.
    ///
    /// # Errors
    /// The move is illegal, or one too many. The refusal names the move and its number.
    pub fn play_text(&mut self, text: &str) -> Result<(), Cause> {
        let number = self.routes().len() + 1;
        if number > MAX_MOVES {
            return Err(Cause::TooManyMoves);
        }
        let played = self.position().read_route(text).and_then(|route| self.play_route(&route));
        played.map_err(|reason| Cause::Move { number, text: excerpt(text), reason })
    }
}

enum Form<'a> {
    Ron(&'a str),
    Link(Link),
    Typed(&'a str),
}

impl Form<'_> {
    fn read(&self) -> Reading {
        match self {
            Self::Ron(text) => ron_reader::read(text),
            Self::Link(link) => link.read().and_then(exportable),
            Self::Typed(text) => Typed::parse(text).read(),
        }
    }

    fn bare_setup(&self) -> Option<Result<Setup, PositionError>> {
        match self {
            Self::Ron(_) => None,
            Self::Link(link) => link.setup(),
            Self::Typed(text) => Typed::parse(text).bare_setup(),
        }
    }
}

/// One game of a file.
struct Part<'a> {
    form: Form<'a>,
    lines_before: usize,
}

/// Cuts text before each of these lines, counted from 0.
fn cut<'a>(text: &'a str, first_lines: &[usize], form: fn(&'a str) -> Form<'a>) -> Vec<Part<'a>> {
    let mut lines = text.split_inclusive('\n');
    let (mut rest, mut lines_before) = (text, 0);
    let mut parts = Vec::new();
    for &next in first_lines {
        let (part, after) = rest.split_at(lines.by_ref().take(next - lines_before).map(str::len).sum());
        parts.push(Part { form: form(part), lines_before });
        (rest, lines_before) = (after, next);
    }
    parts.push(Part { form: form(rest), lines_before });
    parts
}

fn parts_of(text: &str) -> Result<Vec<Part<'_>>, Cause> {
    if text.contains('\0') {
        return Err(Cause::NotText);
    }
    let parts = if ron_reader::is_ron(text) {
        cut(text, &ron_reader::later_records(text), Form::Ron)
    } else {
        let typed = cut(text, &move_text::later_games(text), Form::Typed);
        let links = Link::find_all(text);
        if are_meant(&links, &typed)? {
            links.into_iter().map(|link| Part { form: Form::Link(link), lines_before: 0 }).collect()
        } else {
            typed
        }
    };
    if parts.len() > MAX_GAMES { Err(Cause::TooManyGames) } else { Ok(parts) }
}

/// Whether some text is there for its links, and not for its moves. It is refused if it could be either.
fn are_meant(links: &[Link], typed: &[Part<'_>]) -> Result<bool, Cause> {
    let (Some(link), Form::Typed(first_game)) = (links.first(), &typed[0].form) else { return Ok(false) };
    let typed = Typed::parse(first_game);
    if link.in_comment && (typed.has_position() || typed.has_moves()) {
        return Ok(false);
    }
    // The pieces of a wrapped link may look like moves or a position, but they do not make a legal game.
    match typed.read() {
        Ok(record) if record.move_count() == 0 => Ok(true),
        Ok(_) if typed.has_position() => Ok(false),
        Ok(_) => Err(Cause::LinkAndMoves),
        Err(error) => Ok(!typed.has_position() || error.salvaged.is_none()),
    }
}

fn read_parts(parts: Vec<Part<'_>>) -> Result<Vec<Reading>, Cause> {
    let mut games = Vec::new();
    let mut moves = 0;
    for Part { form, lines_before } in parts {
        let game = form.read().map_err(|error| ReadError { line: error.line.map(|line| lines_before + line), ..error });
        moves += game.as_ref().map_or_else(|error| error.salvaged.as_deref(), Some).map_or(0, Record::move_count);
        if moves > MAX_FILE_MOVES {
            return Err(Cause::TooManyGames);
        }
        // Mail and Markdown give one link twice, as its text and as its target.
        if !matches!(form, Form::Link(_)) || games.last() != Some(&game) {
            games.push(game);
        }
    }
    Ok(games)
}

fn read_file(bytes: &[u8]) -> Result<Vec<Reading>, Cause> {
    if bytes.len() <= MAX_BYTES {
        return read_parts(parts_of(&decode(bytes))?);
    }
    if !opens_like_export(bytes) {
        return Err(Cause::TooLarge);
    }
    if bytes.len() > MAX_EXPORT_BYTES {
        return Err(Cause::ExportTooLarge);
    }
    let text = with_plain_line_ends(std::str::from_utf8(bytes).map_err(|_| Cause::TooLarge)?);
    Ok(read_parts(parts_of(&text)?)?.into_iter().map(|game| game.and_then(exportable)).collect())
}

fn only(games: Vec<Reading>) -> Reading {
    let [game] = games.try_into().map_err(|games: Vec<_>| Cause::SeveralGames(games.len()))?;
    game
}

/// Whether the bytes begin as Pegstar begins RON, move text or a link.
fn opens_like_export(bytes: &[u8]) -> bool {
    /// Room for the address before a link's fragment.
    const OPENING_BYTES: usize = 1024;
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(OPENING_BYTES)]);
    opening.starts_with("# ")
        || opening.starts_with("position ")
        || ron_reader::is_ron(&opening)
        || !Link::find_all(&opening).is_empty()
}

/// Refuses a record that could not be read again once it was written.
fn exportable(record: Record) -> Result<Record, ReadError> {
    if record.to_ron().len() > MAX_EXPORT_BYTES || record.to_move_text().len() > MAX_EXPORT_BYTES {
        return Err(Cause::ExportTooLarge.into());
    }
    Ok(record)
}
