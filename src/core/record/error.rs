use super::{MAX_BYTES, MAX_MOVES, PositionError, Record, VERSION};
use crate::core::rules::IllegalMove;

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Cause {
    #[error("it is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it has more than {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("it holds no position and no moves")]
    Empty,
    #[error("it has format version {0}, and this Pegstar reads versions 1 to {VERSION}")]
    Version(u32),
    #[error("it stops before the record's end")]
    Truncated,
    #[error("{0}")]
    Syntax(String),
    #[error("{0}")]
    Position(#[from] PositionError),
    #[error("move {number}, \"{text}\": {reason}")]
    Move { number: usize, text: String, reason: IllegalMove },
    #[error("a position must come once, before the moves")]
    LatePosition,
    #[error("its \"{0}\" do not fit the game")]
    Mismatch(&'static str),
    #[error("the link is damaged or cut short")]
    Link,
}

/// Why a record was refused, and what could be saved of it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{cause}", line.map_or(String::new(), |line| format!("line {line}: ")))]
#[non_exhaustive]
pub struct ReadError {
    /// The line of the fault, counted from 1.
    pub line: Option<usize>,
    /// The fault.
    pub cause: Cause,
    /// The game up to the fault, if it has any moves.
    pub salvaged: Option<Box<Record>>,
}

impl ReadError {
    pub(super) fn at(line: usize, cause: impl Into<Cause>) -> Self {
        Self { line: Some(line), cause: cause.into(), salvaged: None }
    }

    pub(super) fn salvaging(self, record: Record) -> Self {
        Self { salvaged: (!record.game.routes().is_empty()).then(|| Box::new(record)), ..self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause, salvaged: None }
    }
}
