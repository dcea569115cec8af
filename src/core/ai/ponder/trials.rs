//! Three or more players: Master's trials, read for every seat's moves to go.
//!
//! In a trial the mover plays better than the rivals, which flatters every move alike. So a move's outlook is the
//! network's first glance, corrected only by how its trials differ from those of the other moves.

use std::array::from_fn;

use super::scorer::{Scorer, Step};
use crate::core::ai::Forecast;
use crate::core::ai::search::{FIRST_GLANCE_TRIALS, MAX_DEPTH, Search, trials_at};
use crate::core::rules::{Move, Position};

/// How many rounds of play a line shows.
const LINE_ROUNDS: i32 = 4;

/// The arrays are of moves to go, by seat.
#[derive(Default)]
struct Tried {
    line: Vec<Move>,
    first_glance: [f32; 6],
    trials: u32,
    /// By how much the trials exceeded the first glance, in all.
    surprise: [f64; 6],
}

pub(super) struct Trials {
    position: Position,
    moves: Vec<Tried>,
    /// The mean surprise of all trials of all moves, up to the last depth.
    usual_surprise: [f64; 6],
}

impl Trials {
    pub fn new(position: &Position) -> Self {
        let untried = |played| Tried { line: vec![played], ..Tried::default() };
        Self {
            position: *position,
            moves: position.moves().into_iter().map(untried).collect(),
            usual_surprise: [0.0; 6],
        }
    }
}

impl Scorer for Trials {
    fn deepest(&self) -> u32 {
        MAX_DEPTH
    }

    /// It truly takes three, but a move with a thirtieth of the trials would have a score that was mostly luck.
    fn depths_per_doubling(&self) -> f32 {
        2.0
    }

    fn prepare(&mut self, _search: &mut Search<'_>, _depth: u32) -> bool {
        let trials: f64 = self.moves.iter().map(|tried| f64::from(tried.trials)).sum();
        let total = |seat: usize| self.moves.iter().map(|tried| tried.surprise[seat]).sum::<f64>();
        self.usual_surprise = from_fn(|seat| total(seat) / trials.max(1.0));
        true
    }

    fn deepen(&mut self, search: &mut Search<'_>, index: usize, depth: u32) -> Step {
        let (position, tried) = (&self.position, &mut self.moves[index]);
        let played = tried.line[0];
        if depth == 1 {
            tried.first_glance = search.outlook_after_first(position, &[played]);
            tried.line = search.crowd_line(position, played, LINE_ROUNDS);
        }
        // Every move gets the same trials in the same order, so that luck mostly cancels between them.
        while tried.trials < trials_at(depth) {
            if search.budget.is_spent() {
                return Step::Suspended;
            }
            tried.trials += 1;
            let to_go = search.crowd_trial(position, played, tried.trials);
            tried.surprise = from_fn(|seat| tried.surprise[seat] + f64::from(to_go[seat] - tried.first_glance[seat]));
        }
        Step::Done
    }

    fn forecast(&self, index: usize) -> Forecast {
        let tried = &self.moves[index];
        let after = self.position.play_unchecked(tried.line[0]);
        let trials = f64::from(tried.trials);
        let mut to_go = [0.0; 6];
        for seat in after.racing().iter().filter(|&seat| !after.all_home(seat)).map(|seat| seat.index()) {
            let unusual = tried.surprise[seat] - trials * self.usual_surprise[seat];
            let correction = unusual / (trials + FIRST_GLANCE_TRIALS as f64);
            to_go[seat] = (tried.first_glance[seat] + correction as f32).max(1.0);
        }
        Forecast::estimated(&after, to_go)
    }

    fn line(&self, index: usize) -> Vec<Move> {
        self.moves[index].line.clone()
    }
}
