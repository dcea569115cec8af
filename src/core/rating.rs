//! A player's strength on the scale of the ranks, by Glicko-2.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::ai::Rank;

const START: f64 = 1000.0;
const START_DEVIATION: f64 = 700.0;
const SETTLED_DEVIATION: f64 = 170.0;
const OPPONENT_DEVIATION: f64 = 30.0;

/// What a player's games say about their strength. The default is a newcomer's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: START, deviation: START_DEVIATION, ..Glicko2Rating::new() })
    }
}

impl Rating {
    /// The rating, on the scale of [`Rank::rating`].
    pub fn value(self) -> f64 {
        self.0.rating
    }

    /// Whether too few games have been played to trust it.
    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }

    /// The rating after a game against a computer rated `opponent`. The score is 1 for a win, 0.5 for a draw and 0
    /// for a loss.
    #[must_use]
    pub fn after(self, opponent: f64, score: f64) -> Self {
        let opponent = Glicko2Rating { rating: opponent, deviation: OPPONENT_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if score > 0.5 {
            Outcomes::WIN
        } else if score < 0.5 {
            Outcomes::LOSS
        } else {
            Outcomes::DRAW
        };
        Self(glicko2(&self.0, &opponent, &outcome, &Glicko2Config::new()).0)
    }

    /// The rank to play next for an even game.
    pub fn even_rank(self) -> Rank {
        Rank::nearest(self.value())
    }
}
