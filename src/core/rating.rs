//! A player's strength on the scale of the ranks, by Glicko-2.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::ai::Rank;

/// A newcomer's first game is against about Normal.
const START: f64 = 1000.0;
/// A newcomer may be anywhere on the scale.
const START_DEVIATION: f64 = 1800.0;
/// A computer's deviation is taken to be this share of the player's. With a fixed small one, Glicko-2 would be so sure
/// after one game that six wins could not take a newcomer half way up the scale. With this one the steps start at
/// four ranks and shrink by a third each game, much as in a bisection.
const OPPONENT_DEVIATION_SHARE: f64 = 0.8;
/// Glicko-2 overshoots when an unsettled player meets an upset. This is just above a newcomer's step in an even game.
const LARGEST_STEP: f64 = 950.0;
/// About six even games bring the deviation below this.
const SETTLED_DEVIATION: f64 = 290.0;
/// No game can tell how far somebody is beyond the top rank, so a rating stops this far above it. It also stops at 0.
const HEADROOM: f64 = 400.0;

/// What a player's games say about their strength. The default is a newcomer's.
///
/// ```
/// use pegstar::core::rating::Rating;
///
/// let newcomer = Rating::default();
/// let first = newcomer.even_rank();
/// let winner = newcomer.after(first.rating(), 1.0);
/// assert!(winner.is_provisional() && winner.even_rank() > first);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: START, deviation: START_DEVIATION, ..Glicko2Rating::new() })
    }
}

impl Rating {
    /// The rating, on the scale of [`Rank::rating`]. It is never negative.
    pub fn value(self) -> f64 {
        self.0.rating
    }

    /// Whether too few games have been played to trust it, or only games that were far from even.
    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }

    /// The rating after a game against a computer rated `opponent`. The score is 1 for a win, 0.5 for a draw and 0
    /// for a loss. A game whose figures are not finite changes nothing.
    #[must_use]
    pub fn after(self, opponent: f64, score: f64) -> Self {
        if !opponent.is_finite() || !score.is_finite() {
            return self;
        }
        let ceiling = Rank::ALL[Rank::ALL.len() - 1].rating() + HEADROOM;
        let opponent = Glicko2Rating {
            rating: opponent.clamp(0.0, ceiling),
            deviation: OPPONENT_DEVIATION_SHARE * self.0.deviation,
            ..Glicko2Rating::new()
        };
        let outcome = if score > 0.5 {
            Outcomes::WIN
        } else if score < 0.5 {
            Outcomes::LOSS
        } else {
            Outcomes::DRAW
        };
        let after = glicko2(&self.0, &opponent, &outcome, &Glicko2Config::new()).0;
        let step = (after.rating - self.value()).clamp(-LARGEST_STEP, LARGEST_STEP);
        Self(Glicko2Rating { rating: (self.value() + step).clamp(0.0, ceiling), ..after })
    }

    /// The rank to play next for an even game.
    pub fn even_rank(self) -> Rank {
        Rank::nearest(self.value())
    }
}
