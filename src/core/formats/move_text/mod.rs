//! Moves as people type and paste them.

mod chess;
mod comments;
mod games;
mod parser;
mod parts;
mod start;
mod tags;
mod tokens;
mod write;

use chess::ChessTag;
pub(super) use games::later_games;
use start::{Guess, Start};

use super::draft::Draft;
use crate::core::record::{Cause, PositionError, ReadError, Record};
use crate::core::rules::{Position, Setup};

/// What move text says, before any move is checked.
#[derive(Default)]
pub(super) struct Typed {
    start: Start,
    draft: Draft,
    /// A result as chess writes it, such as `1-0`.
    score: Option<String>,
    /// Those that mean something only once the table is known.
    chess_tags: Vec<ChessTag>,
    /// What stopped the reading, if the text was not read to its end.
    fault: Option<ReadError>,
}

impl Typed {
    pub fn has_position(&self) -> bool {
        self.start.position.is_some()
    }

    pub fn has_moves(&self) -> bool {
        !self.draft.moves.is_empty()
    }

    /// The set-up, playable or not, if the text gives one and no moves.
    pub fn bare_setup(&self) -> Option<Result<Setup, PositionError>> {
        self.start.setup().filter(|_| !self.has_moves() && self.fault.is_none())
    }

    pub fn read(&self) -> Result<Record, ReadError> {
        if let Some(fault @ ReadError { cause: Cause::TooManyMoves, .. }) = &self.fault {
            return Err(fault.clone());
        }
        let guess = match self.start.setup() {
            Some(setup) => {
                let start = setup.and_then(|setup| Position::playable(&setup));
                start.map(|start| Guess { start, others_fit: false })
            }
            None if self.has_moves() || self.start.has_options() => self.start.guess(&self.draft.moves),
            None => return Err(self.fault.clone().unwrap_or(Cause::Empty.into())),
        };
        let guess = guess.map_err(|error| ReadError { line: self.start.line, cause: error.into(), salvaged: None })?;
        let mut checked = self.draft.check(guess.start)?;
        checked.record.seating_guessed = guess.others_fit;
        checked.fault = checked.fault.or_else(|| self.fault.clone());
        self.add_chess_tags(&mut checked);
        match checked.fault {
            Some(fault) if checked.record.game.routes().is_empty() => Err(fault),
            _ => checked.into_result(),
        }
    }
}
