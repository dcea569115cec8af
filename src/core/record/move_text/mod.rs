//! Moves as people type and paste them.

mod parser;
mod start;
mod tags;
mod tokens;
mod write;

use start::{Guess, Start};

use super::draft::{Checked, Draft};
use super::{Cause, PositionError, ReadError, Record};
use crate::core::rules::{Position, SeatSet, Setup};

/// What move text says, before any move is checked.
#[derive(Default)]
pub(super) struct Typed {
    start: Start,
    draft: Draft,
    /// A result as chess writes it, such as `1-0`.
    score: Option<String>,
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
        if let Some(fault @ ReadError { cause: Cause::TooManyMoves | Cause::TooManySideLines, .. }) = &self.fault {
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
        self.add_score(&mut checked);
        match checked.fault {
            Some(fault) if checked.record.game.routes().is_empty() => Err(fault),
            _ => checked.into_result(),
        }
    }

    /// `1-0` is a win for whoever moved first, by resignation if the moves do not show it. A score that a record
    /// cannot hold is kept as a comment.
    fn add_score(&self, checked: &mut Checked) {
        let Some(score) = self.score.as_deref().filter(|_| checked.fault.is_none()) else { return };
        let record = &mut checked.record;
        let seats = record.game.start().seats();
        let first = record.game.start().to_move();
        let loser = match score {
            "1-0" if seats.len() == 2 => seats.after(first),
            "0-1" if seats.len() == 2 => first,
            _ => {
                let ply = record.game.routes().len();
                let comment = format!("{}\n{score}", record.comment(0, ply));
                return record.set_comment(0, ply, comment.trim_start());
            }
        };
        let agrees = match record.game.outcome() {
            Some(outcome) => outcome.winners() == seats - SeatSet::from(loser),
            None => *record.resigned.get_or_insert(loser) == loser,
        };
        if !agrees {
            checked.fault = Some(self.draft.mismatch("result"));
        }
    }
}
