//! A whole game: its studies, put together.

use super::{Book, Departure, Figures, Habit, Standing, Story, Study, Theme, Verdict, habits, moments, standings};
use crate::core::ai::tenths;
use crate::core::rules::{Game, Seat};

/// How fast a move's accuracy falls, for each move lost: a mistake scores a half, and a blunder a quarter.
const ACCURACY_HALF_LIFE: f32 = 1.0;
/// The accuracy of the best play that lost anything, so that rounding never makes it look perfect.
const BEST_IMPERFECT_ACCURACY: f32 = 99.0;

/// A game's review. It needs no search, so it can be made again whenever a study arrives.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The figures for each position that was studied, by ply.
    pub positions: Vec<Figures>,
    /// The verdict on the move played from each of them, by ply.
    pub moves: Vec<Verdict>,
    /// The plies of the three to five moves that mattered most, in order. A very short game has fewer.
    pub moments: Vec<usize>,
    /// Costs that were spread over many moves, the dearest first.
    pub habits: Vec<Habit>,
    /// How many moves the runner-up still needed when the winner finished.
    pub margin: Option<u32>,
    /// Where the game parts from the opening book.
    pub departure: Option<Departure>,
    /// How the sides stood: after each move with two, and once a round with more. A solitaire has none.
    pub standings: Vec<Standing>,
    /// Where the game was decided, and how its race went. It is empty until every position has been studied.
    pub story: Story,
    /// The same choice as `moments`, among each seat's own moves.
    moments_by_seat: [Vec<usize>; 6],
}

impl Review {
    /// Reviews a game from a study of each position in turn, the last included. With fewer, it reviews the start.
    pub fn new(game: &Game, studies: &[Study]) -> Self {
        let studies = &studies[..studies.len().min(game.routes().len() + 1)];
        let mut positions: Vec<Figures> = Vec::new();
        let mut moves: Vec<Verdict> = Vec::new();
        for (ply, study) in studies.iter().enumerate() {
            positions.push(Figures::of_game(game, ply, &study.evaluation.forecast));
            moves.extend(game.routes().get(ply).map(|route| Verdict::new(game.position_at(ply), route.ends(), study)));
        }
        let standings = standings::find(game, &positions);
        let is_whole = positions.len() > game.routes().len();
        Self {
            moments: moments::choose(game, &moves, None),
            moments_by_seat: Seat::ALL.map(|seat| moments::choose(game, &moves, Some(seat))),
            habits: habits::find(game, &moves),
            margin: margin(game, &positions),
            departure: Book::standard().departure(game),
            story: if is_whole { Story::new(game, &moves, &standings) } else { Story::default() },
            standings,
            positions,
            moves,
        }
    }

    /// A seat's accuracy from 0 to 100, if it has moved: the mean of its moves', which halve with each move lost.
    /// It is above 99 only if no move lost anything.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        let own = self.moves.iter().filter(|verdict| verdict.seat == seat);
        let scores: Vec<f32> = own.map(|verdict| libm::exp2f(-verdict.loss / ACCURACY_HALF_LIFE)).collect();
        let most = if scores.iter().all(|&score| score == 1.0) { 100.0 } else { BEST_IMPERFECT_ACCURACY };
        (!scores.is_empty()).then(|| (100.0 * scores.iter().sum::<f32>() / scores.len() as f32).min(most))
    }

    /// The plies of the three to five of a seat's own moves that mattered most, in order.
    pub fn moments_of(&self, seat: Seat) -> &[usize] {
        &self.moments_by_seat[seat.index()]
    }

    /// The moves that a seat lost to a theme, going by each move's first reason.
    pub fn cost(&self, seat: Seat, theme: Theme) -> f32 {
        let own = self.moves.iter().filter(|verdict| verdict.seat == seat && verdict.theme() == Some(theme));
        tenths(own.fold(0.0, |total, verdict| total + verdict.loss))
    }
}

fn margin(game: &Game, positions: &[Figures]) -> Option<u32> {
    let ply = (0..positions.len()).find(|&ply| !game.position_at(ply).winners().is_empty())?;
    let position = game.position_at(ply);
    let rivals = position.sides().filter(|&side| side != position.winners());
    let needed = rivals.map(|side| positions[ply].side_to_go(side)).reduce(f32::min)?;
    Some(needed.round() as u32)
}
