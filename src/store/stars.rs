//! The three stars that each rival has to give.

use super::lineup::Lineup;
use crate::core::ai::Rank;

pub const MOST_STARS: u8 = 3;
/// The margin, in moves, that earns the last one.
pub const STAR_MARGIN: u32 = 3;

/// What a win earns: one star with any help, two with none, and three if it was also by a wide margin.
pub fn stars_for_win(lineup: &Lineup, margin: Option<u32>) -> u8 {
    if lineup.assisted || lineup.head_start > 0 {
        1
    } else if margin.is_some_and(|margin| margin >= STAR_MARGIN) {
        MOST_STARS
    } else {
        2
    }
}

/// A person's best against each rival.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stars([u8; Rank::ALL.len()]);

impl Stars {
    pub fn of(self, rival: Rank) -> u8 {
        self.0[rival.index()]
    }

    pub(super) fn earn(&mut self, rival: Rank, stars: u8) {
        self.0[rival.index()] = self.of(rival).max(stars);
    }

    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    /// The rival above the strongest one beaten. After the last, it is the first with a star left to give.
    pub fn next_rival(self) -> Rank {
        let beaten = self.0.iter().rposition(|&stars| stars > 0).map_or(0, |index| index + 1);
        let unfinished = || Rank::ALL.into_iter().find(|&rival| self.of(rival) < MOST_STARS);
        Rank::ALL.get(beaten).copied().or_else(unfinished).unwrap_or(Rank::ALL[Rank::ALL.len() - 1])
    }
}
