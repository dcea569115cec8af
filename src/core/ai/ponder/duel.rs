//! Two players: each move has a search of its own, with an open window so that its score is more than a bound.

use super::scorer::{Order, Scorer, Step, in_parallel};
use crate::core::ai::Forecast;
use crate::core::ai::search::{Bookmarks, MAX_DEPTH, Search};
use crate::core::rules::{Move, Position};

struct Searched {
    line: Vec<Move>,
    forecast: Forecast,
    bookmarks: Bookmarks,
}

pub(super) struct Duel {
    position: Position,
    moves: Vec<Searched>,
}

impl Duel {
    pub fn new(position: &Position) -> Self {
        let unsearched =
            |played| Searched { line: vec![played], forecast: Forecast::default(), bookmarks: Bookmarks::default() };
        Self { position: *position, moves: position.moves().into_iter().map(unsearched).collect() }
    }
}

impl Scorer for Duel {
    fn deepest(&self) -> u32 {
        MAX_DEPTH
    }

    fn depths_per_doubling(&self) -> f32 {
        1.5
    }

    fn deepen(&mut self, searches: &mut [Search<'_>], orders: &[Order]) -> Vec<(Order, Step)> {
        let position = &self.position;
        in_parallel(searches, &mut self.moves, orders, |search, searched, depth| {
            let played = searched.line[0];
            let Some((lead, line)) = search.duel_line(position, played, depth, &mut searched.bookmarks) else {
                return Step::Suspended;
            };
            let mut to_go = search.outlook_after_first(position, &line);
            search.steady_length(position, &line, &mut to_go);
            searched.forecast = Forecast::leading_by(&position.play_unchecked(played), to_go, position.to_move(), lead);
            searched.line = line;
            Step::Done
        })
    }

    fn forecast(&self, index: usize) -> Forecast {
        self.moves[index].forecast
    }

    fn line(&self, index: usize) -> Vec<Move> {
        self.moves[index].line.clone()
    }
}
