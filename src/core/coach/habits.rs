//! Costs that come in slices, so that no single move shows them.

use std::collections::BTreeMap;

use super::geometry::{lag, pegs_behind};
use super::reasons::LAGGING_ROWS;
use super::{Theme, Verdict};
use crate::core::ai::tenths;
use crate::core::rules::{Game, Hole, Seat};

/// Twice is chance.
const FEWEST_TIMES: usize = 3;
/// The least that a habit costs in all, in moves: as much as a mistake.
const LEAST_COST: f32 = 1.0;

/// One kind of fault that a seat made again and again.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habit {
    /// Whose it is.
    pub seat: Seat,
    /// What kind it is.
    pub theme: Theme,
    /// The moves where it cost something, in order: three or more.
    pub plies: Vec<usize>,
    /// The moves that those lost in all.
    pub cost: f32,
    /// Where it is about one peg that waited at the back: its hole. The better move was with that peg each time.
    pub peg: Option<Hole>,
}

/// Everybody's habits, the dearest first. No move counts towards two.
pub(super) fn find(game: &Game, moves: &[Verdict]) -> Vec<Habit> {
    let mut waits: BTreeMap<(Seat, Hole), Vec<usize>> = BTreeMap::new();
    for (ply, verdict) in moves.iter().enumerate() {
        if let Some(peg) = waiting_peg(game, ply, verdict) {
            waits.entry((verdict.seat, peg)).or_default().push(ply);
        }
    }
    let mut habits: Vec<Habit> = Vec::new();
    for ((seat, peg), plies) in waits {
        habits.extend(habit(moves, seat, Theme::LeftBehind, plies, Some(peg)));
    }
    let mut faults: BTreeMap<(Seat, Theme), Vec<usize>> = BTreeMap::new();
    for (ply, verdict) in moves.iter().enumerate() {
        if let Some(theme) = verdict.theme()
            && habits.iter().all(|habit| habit.plies.binary_search(&ply).is_err())
        {
            faults.entry((verdict.seat, theme)).or_default().push(ply);
        }
    }
    for ((seat, theme), plies) in faults {
        habits.extend(habit(moves, seat, theme, plies, None));
    }
    habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    habits
}

fn habit(moves: &[Verdict], seat: Seat, theme: Theme, plies: Vec<usize>, peg: Option<Hole>) -> Option<Habit> {
    let cost = tenths(plies.iter().map(|&ply| moves[ply].loss).sum());
    (plies.len() >= FEWEST_TIMES && cost >= LEAST_COST).then_some(Habit { seat, theme, plies, cost, peg })
}

/// The last peg, if it lags and should have been moved, but was not.
fn waiting_peg(game: &Game, ply: usize, verdict: &Verdict) -> Option<Hole> {
    let position = game.position_at(ply);
    let peg = verdict.better?.from;
    let is_last = pegs_behind(position, verdict.seat, peg) == 0 && lag(position, verdict.seat, peg) >= LAGGING_ROWS;
    (is_last && game.routes()[ply].ends().from != peg).then_some(peg)
}
