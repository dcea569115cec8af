//! One line of text for a position, and the `start` shorthand.

use std::fmt;
use std::str::FromStr;

use super::text::{excerpt, is_dash, is_number, plain};
use crate::core::record::Cause;
use crate::core::rules::{
    Blocking, Board, Fault, Faults, Hole, IllegalMove, OptionError, Position, Route, Rules, Seat, SeatSet, Setup,
};

/// Why a position line cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PositionError {
    #[error("a position is the rows, the seat to move and the round, or a word such as start or start:3")]
    Incomplete,
    #[error("the board has {0} rows, and needs 17 or 13 with / between them")]
    RowCount(usize),
    #[error("row {row} has {found} holes, and needs {wanted}")]
    RowLength { row: char, found: usize, wanted: usize },
    #[error("row {row} has {mark:?}, and a hole is . or a seat from 1 to 6")]
    Mark { row: char, mark: char },
    #[error("\"{0}\" is not a seat from 1 to 6")]
    Seat(String),
    #[error("\"{0}\" is not a round number")]
    Round(String),
    #[error("\"{0}\" is not a number of players from 1 to 6")]
    Players(String),
    #[error("this board has no hole \"{0}\"")]
    Hole(String),
    #[error("\"{0}\" is not an option such as blocking=any, or repeats or contradicts an earlier word")]
    Word(String),
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error(transparent)]
    Unplayable(#[from] Faults),
    /// [`Setup::read`] was given a link or a game that cannot be read.
    #[error("{0}")]
    Game(Box<Cause>),
}

/// The keys of a position line that are not options of the rules.
const OTHER_KEYS: [&str; 4] = ["board", "returned", "placed", "retired"];

pub(super) fn is_key(word: &str) -> bool {
    OTHER_KEYS.contains(&word) || Rules::OPTIONS.iter().any(|&(key, _)| key == word)
}

/// Whether a lower-case word is `key=value` with a known key.
pub(super) fn is_option(word: &str) -> bool {
    word.split_once('=').is_some_and(|(key, _)| is_key(key))
}

/// A line in lower case, with no spaces beside its separators, and with spaces for commas between options.
pub(super) fn tidy(line: &str) -> String {
    let mut text = plain(line).replace('…', "...").replace(';', ",").to_lowercase();
    for separator in ["=", ",", "/", ":"] {
        text = text.split(separator).map(str::trim).collect::<Vec<_>>().join(separator);
    }
    let mut tidy = String::new();
    for (index, item) in text.split(',').enumerate() {
        if index > 0 {
            tidy.push(if is_option(item) { ' ' } else { ',' });
        }
        tidy.push_str(item);
    }
    tidy
}

/// The hole with a name such as `m11`, or with one of the engine protocol's cell numbers.
pub(super) fn hole_named(board: Board, name: &str) -> Option<Hole> {
    if board == Board::Standard && is_number(name) {
        return board.holes().in_reading_order().get(name.parse::<usize>().ok()?).copied();
    }
    board.hole(name)
}

impl Setup {
    /// The start of a game in the engine protocol, where the top seat moves first.
    pub(crate) fn ccp_start() -> Self {
        let rules = Rules { blocking: Blocking::Any, lock: true, ..Rules::default() };
        let mut setup = Self::start([Seat::TOP, Seat::BOTTOM].into_iter().collect(), rules);
        setup.to_move = Seat::TOP;
        setup
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.rules.board;
        let mark = |&hole: &Hole| self.owner(hole).map_or('.', |seat| char::from(b'0' + seat.number()));
        let rows: Vec<String> = board.rows().iter().map(|row| row.iter().map(mark).collect()).collect();
        write!(f, "{} {} {}", rows.join("/"), self.to_move, self.round)?;
        for (key, value) in self.rules.changed_options() {
            write!(f, " {key}={value}")?;
        }
        let returned: Vec<_> = self.returned.in_reading_order().into_iter().map(|hole| board.name(hole)).collect();
        let placed: Vec<_> = self.placed.iter().map(Seat::to_string).collect();
        let retired: Vec<_> = self.retired.iter().map(|seat| seat.to_string()).collect();
        let lists = [("returned", returned), ("placed", placed), ("retired", retired)];
        let mut lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
        lists.try_for_each(|(key, list)| write!(f, " {key}={}", list.join(",")))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

/// Reads any well-formed line, playable or not.
impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(line: &str) -> Result<Self, PositionError> {
        let tidy = tidy(line);
        let words: Vec<_> = tidy.split_whitespace().collect();
        let (mut setup, options) = match words[..] {
            [first, ref options @ ..] if first == "start" || first.starts_with("start:") => {
                (read_start(first.strip_prefix("start:").unwrap_or("2"), options)?, options)
            }
            [rows, seat, round, ref options @ ..] => {
                let mut setup = read_rows(rows)?;
                setup.to_move = read_seat(seat)?;
                setup.round = round.parse().map_err(|_| PositionError::Round(excerpt(round)))?;
                (setup, options)
            }
            _ => return Err(PositionError::Incomplete),
        };
        let board = setup.rules.board;
        let mut seen = Vec::new();
        for &word in options {
            let bad_word = || PositionError::Word(excerpt(word));
            let (key, value) = word.split_once('=').filter(|(key, _)| !seen.contains(key)).ok_or_else(bad_word)?;
            seen.push(key);
            let items = value.split(',').filter(|item| !item.is_empty());
            let hole = |name| board.hole(name).ok_or_else(|| PositionError::Hole(excerpt(name)));
            match key {
                "returned" => setup.returned = items.map(hole).collect::<Result<_, _>>()?,
                "placed" => setup.placed = items.map(read_seat).collect::<Result<_, _>>()?,
                "retired" => setup.retired = items.map(read_seat).collect::<Result<_, _>>()?,
                "board" if value == if board == Board::Small { "small" } else { "standard" } => {}
                "board" => return Err(bad_word()),
                _ => setup.rules.set_option(&excerpt(key), &excerpt(value))?,
            }
        }
        Ok(setup)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(line: &str) -> Result<Self, PositionError> {
        Self::playable(&line.parse()?)
    }
}

fn read_start(players: &str, options: &[&str]) -> Result<Setup, PositionError> {
    let seats = players.parse().ok().and_then(SeatSet::for_players);
    let seats = seats.ok_or_else(|| PositionError::Players(excerpt(players)))?;
    let board = if options.contains(&"board=small") { Board::Small } else { Board::Standard };
    let wide = options.contains(&"camp=wide");
    let setup = Setup::start(seats, Rules { board, wide, ..Rules::default() });
    // Wide camps that overlap have no starting position to show, even in an editor.
    if setup.faults().contains(&Fault::WideTable) {
        return Err(Faults(vec![Fault::WideTable]).into());
    }
    Ok(setup)
}

fn read_seat(word: &str) -> Result<Seat, PositionError> {
    word.parse().ok().and_then(Seat::new).ok_or_else(|| PositionError::Seat(excerpt(word)))
}

pub(super) fn read_rows(text: &str) -> Result<Setup, PositionError> {
    let count = text.split('/').count();
    let board = Board::ALL.into_iter().find(|board| board.rows().len() == count);
    let board = board.ok_or(PositionError::RowCount(count))?;
    let mut setup = Setup::empty(Rules { board, ..Rules::default() });
    for ((marks, holes), row) in text.split('/').zip(board.rows()).zip('a'..) {
        if marks.chars().count() != holes.len() {
            return Err(PositionError::RowLength { row, found: marks.chars().count(), wanted: holes.len() });
        }
        for (mark, hole) in marks.chars().zip(holes).filter(|&(mark, _)| mark != '.') {
            let seat = mark.to_digit(10).and_then(|number| Seat::new(number as u8));
            setup.set(hole, Some(seat.ok_or(PositionError::Mark { row, mark })?));
        }
    }
    Ok(setup)
}

impl Position {
    /// The position of a set-up, provided that its own line can be read again.
    pub(super) fn playable(setup: &Setup) -> Result<Self, PositionError> {
        let position = Self::try_from(setup)?;
        // Skipping a player who cannot move may begin another round.
        if position.round() > Setup::MAX_ROUND {
            return Err(Faults(vec![Fault::Round]).into());
        }
        Ok(position)
    }

    /// Reads and checks a move: its whole route, `o11-m11-k9`, or its ends, `o11-k9`. On the standard board the holes
    /// may be the engine protocol's cell numbers, `3-14`.
    ///
    /// # Errors
    /// The text is not a move, or the move is illegal.
    pub fn read_route(&self, text: &str) -> Result<Route, IllegalMove> {
        let names: Vec<_> = text.trim_start_matches('\u{feff}').split(is_dash).map(str::trim).collect();
        if names.len() < 2 || names.contains(&"") {
            return Err(IllegalMove::NotAMove);
        }
        let board = self.rules().board;
        // A number among names is a name that has lost its letter.
        let in_cells = names.iter().all(|name| is_number(name));
        let hole = |name| {
            let hole = if in_cells { hole_named(board, name) } else { board.hole(name) };
            hole.ok_or_else(|| IllegalMove::NoSuchHole(excerpt(name)))
        };
        self.route_through(&names.into_iter().map(hole).collect::<Result<Vec<_>, _>>()?)
    }
}

/// As its position line.
impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
