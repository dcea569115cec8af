//! Where a game was decided.

use std::ops::Range;

use crate::core::coach::standings::LEAST_LEAD;
use crate::core::coach::{Standing, Verdict};
use crate::core::rules::{Game, STALL_ROUNDS, SeatSet};

/// A lead of so many moves is seldom lost.
const CLEAR_LEAD: f32 = 1.5;
/// A side that was so many moves behind has come from behind.
const CLEAR_DEFICIT: f32 = 1.0;
/// A lead that takes more rounds than this to build, or to overturn, is no turning point.
const MOST_TURNING_ROUNDS: u32 = 7;
/// A shorter game says nothing by being close.
const FEWEST_CLOSE_ROUNDS: u32 = 5;

/// Where a game was decided. A `side` is the winner or, with none, the one that is ahead at the end, and it never
/// loses the lead after the moves named.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Decision {
    /// `side` led from the first round on, and clearly so after the move at `clear`.
    FromTheStart { side: SeatSet, clear: usize },
    /// `side` was a move or more behind before the moves at `plies`, and ahead after them. `key` did most.
    Turned { side: SeatSet, plies: Range<usize>, key: usize },
    /// `side` did not lead before the moves at `plies`, and clearly led after them. `key` did most.
    PulledAhead { side: SeatSet, plies: Range<usize>, key: usize },
    /// `side` took the lead with the move at `ply`, and needed many rounds to make it clear.
    Gradual { side: SeatSet, ply: usize },
    /// The lead was never clear after it last changed hands.
    Close,
    /// The stall rule ended the game. Its count began in `round`.
    Stalled { round: u32 },
    /// In a solitaire, no move lost more than the marked one at `ply`.
    Slip { ply: usize },
}

impl Decision {
    pub(super) fn find(game: &Game, moves: &[Verdict], standings: &[Standing]) -> Option<Self> {
        let end = game.position();
        if game.start().sides().count() == 1 {
            return dearest(moves, 0..moves.len(), SeatSet::EMPTY).map(|ply| Self::Slip { ply });
        }
        if end.winners().is_empty() && game.rounds_until_stall() == Some(0) {
            return Some(Self::Stalled { round: end.round().saturating_sub(STALL_ROUNDS) });
        }
        let last = standings.last().filter(|_| !moves.is_empty())?;
        let is_long = end.round() >= game.start().round() + FEWEST_CLOSE_ROUNDS;
        Self::of_leader(game, moves, standings, last.leader).or(is_long.then_some(Self::Close))
    }

    fn of_leader(game: &Game, moves: &[Verdict], standings: &[Standing], side: SeatSet) -> Option<Self> {
        let round = |at: &Standing| game.position_at(at.ply).round();
        let is_sudden = |from: &Standing, to: &Standing| round(to) - round(from) <= MOST_TURNING_ROUNDS;
        let taken = standings.iter().rposition(|at| at.lead(side) < LEAST_LEAD).map_or(0, |level| level + 1);
        let (before, since) = standings.split_at(taken);
        let ahead = since.first()?;
        let clear = since.iter().find(|at| at.lead(side) >= CLEAR_LEAD);
        let stretch = |from: &Standing, to: &Standing| {
            let plies = from.ply..to.ply.min(moves.len());
            let key = dearest(moves, plies.clone(), side).unwrap_or(from.ply);
            (plies, key)
        };
        if let Some(behind) = before.iter().rfind(|at| at.lead(side) <= -CLEAR_DEFICIT && is_sudden(at, ahead)) {
            let (plies, key) = stretch(behind, clear.filter(|clear| is_sudden(behind, clear)).unwrap_or(ahead));
            return Some(Self::Turned { side, plies, key });
        }
        let clear = clear?;
        let Some(level) = before.last().filter(|level| round(level) > game.start().round()) else {
            return Some(Self::FromTheStart { side, clear: clear.ply.min(moves.len()).saturating_sub(1) });
        };
        if !is_sudden(level, clear) {
            return Some(Self::Gradual { side, ply: ahead.ply - 1 });
        }
        let (plies, key) = stretch(level, clear);
        Some(Self::PulledAhead { side, plies, key })
    }
}

/// The first of the marked moves that lost most, leaving out those of `except`.
fn dearest(moves: &[Verdict], plies: Range<usize>, except: SeatSet) -> Option<usize> {
    let marked = plies.filter(|&ply| moves[ply].mark.is_some() && !except.contains(moves[ply].seat));
    marked.rev().max_by(|&a, &b| moves[a].loss.total_cmp(&moves[b].loss))
}
