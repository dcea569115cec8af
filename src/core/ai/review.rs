//! Judging the moves of a game.

use serde::{Deserialize, Serialize};

use super::Forecast;
use crate::core::rules::Move;

/// A number of moves to one decimal, as it is shown.
pub(crate) fn tenths(moves: f32) -> f32 {
    // Adding zero turns a negative zero into a plain one.
    ((f64::from(moves) * 10.0).round() / 10.0) as f32 + 0.0
}

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    /// From mild to grave.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The least loss, in moves, that earns this mark.
    pub fn threshold(self) -> f32 {
        match self {
            Self::Inaccuracy => 0.5,
            Self::Mistake => 1.0,
            Self::Blunder => 2.0,
        }
    }

    /// The mark for losing so many moves, as that reads to one decimal.
    pub fn for_loss(lost: f32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|mark| tenths(lost) >= mark.threshold())
    }

    /// `?!`, `?` or `??`.
    pub fn symbol(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// What a review keeps about one position of a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evaluation {
    /// The outlook with best play.
    pub forecast: Forecast,
    /// The best move, unless the game is over.
    pub best: Option<Move>,
    /// How many moves worse the move played was, if one was.
    pub lost: Option<f32>,
}

impl Evaluation {
    /// The mark for the move played.
    pub fn mark(&self) -> Option<Mark> {
        Mark::for_loss(self.lost?)
    }

    /// The best move, if the move played lost enough to show to one decimal.
    pub fn better(&self) -> Option<Move> {
        self.best.filter(|_| self.lost.is_some_and(|lost| tenths(lost) > 0.0))
    }
}
