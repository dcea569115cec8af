//! What a study makes of the move played.

use super::{Book, Figures, Merit, Reason, Study, Theme};
use crate::core::ai::{Mark, tenths};
use crate::core::rules::{Move, Position, Seat};

/// The coach's view of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// Who played it.
    pub seat: Seat,
    /// The moves that it lost, in tenths.
    pub loss: f32,
    /// The mark for that loss.
    pub mark: Option<Mark>,
    /// The better move, if it lost anything.
    pub better: Option<Move>,
    /// What it took from the mover's chance of winning between ordinary players, from 0 to 1.
    pub chance_lost: f32,
    /// Why it is worse, the weightiest first.
    pub reasons: Vec<Reason>,
    /// Why it deserves praise, if it does.
    pub praise: Option<Merit>,
    /// Whether it is in the opening book. Such a move loses nothing, and has no mark and no praise.
    pub in_book: bool,
}

impl Verdict {
    /// The verdict on `played`, from the study of that move alone. It is thus the same on every line of play.
    pub fn new(position: &Position, played: Move, study: &Study) -> Self {
        let seat = position.to_move();
        // An evaluation that was saved with the game may be older than the book.
        let in_book = Book::standard().has(position, played);
        let loss = if in_book { 0.0 } else { tenths(study.evaluation.lost.unwrap_or(0.0)) };
        let has_lost = loss > 0.0;
        Self {
            seat,
            loss,
            mark: Mark::for_loss(loss),
            better: study.evaluation.best.filter(|_| has_lost),
            chance_lost: if has_lost { chance_lost(position, study, loss) } else { 0.0 },
            reasons: if has_lost { study.reasons.clone() } else { Vec::new() },
            praise: study.praise.clone().filter(|_| !in_book),
            in_book,
        }
    }

    /// The theme of its first reason.
    pub fn theme(&self) -> Option<Theme> {
        self.reasons.first().map(|reason| reason.fact.theme())
    }
}

fn chance_lost(position: &Position, study: &Study, loss: f32) -> f32 {
    let mover = position.to_move().index();
    let figures = Figures::new(position, &study.evaluation.forecast);
    let mut worse = figures.forecast;
    worse.to_go[mover] += loss;
    (figures.practical[mover] - worse.practical(position)[mover]).max(0.0)
}
