use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::gridlock::give_way;
use super::manners::fair_moves;
use super::stragglers::leave_camp_in_time;
use super::{Analysis, Limit, Master, Query, Stop, racers};
use crate::core::rules::{HoleSet, Move, Position};

/// How well a computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// The largest advance, but one time in three any advance at all.
    Easy,
    /// The best single move, with the rearmost pegs weighted.
    #[default]
    Normal,
    /// The best pair of its own moves.
    Hard,
    /// Its move, the next player's strongest answer and its follow-up.
    Crazy,
    /// The full engine.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Crazy, Self::Master];
}

/// The name in lower case.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let level = Self::ALL.iter().find(|level| level.to_string().eq_ignore_ascii_case(name.trim()));
        level.copied().ok_or("the levels are easy, normal, hard, crazy and master")
    }
}

/// A player of any level. The same seed gives the same choices.
pub struct Computer {
    rng: Xoshiro256PlusPlus,
    master: Master,
    /// Where Master's latest moves left each seat's pegs.
    recent: [Vec<HoleSet>; 6],
}

impl Computer {
    /// A computer whose ties are broken from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_master(seed, Master::default())
    }

    /// A computer that uses this engine when it plays as Master.
    pub fn with_master(seed: u64, master: Master) -> Self {
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), master, recent: Default::default() }
    }

    /// The engine that it uses as Master.
    pub fn master(&mut self) -> &mut Master {
        &mut self.master
    }

    /// Starts the tie-breaks afresh from `seed`.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    }

    /// Chooses a move, or `None` if the game is over. Only Master heeds `limit` and `stop`.
    pub fn choose(&mut self, position: &Position, level: Level, limit: Limit, stop: Stop<'_>) -> Option<Move> {
        self.choose_reporting(position, level, limit, stop, &mut |_| {})
    }

    /// Like [`choose`](Self::choose), passing on Master's analysis each time it deepens.
    pub fn choose_reporting(
        &mut self,
        position: &Position,
        level: Level,
        limit: Limit,
        stop: Stop<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Move> {
        self.choose_answering(position, level, &Query::new(limit), stop, report)
    }

    /// Like [`choose_reporting`](Self::choose_reporting), with an analysis of as many lines as `query` asks for.
    pub fn choose_answering(
        &mut self,
        position: &Position,
        level: Level,
        query: &Query,
        stop: Stop<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Move> {
        const REMEMBERED: usize = 12;
        if level != Level::Master {
            return racers::choose(position, level, &mut self.rng);
        }
        let mut moves = fair_moves(position);
        leave_camp_in_time(position, level, &mut moves);
        give_way(position, &mut moves);
        let best = self.master.analyse_moves(position, query, &moves, stop, report).best_move()?;
        let seat = position.to_move();
        let (recent, pegs) = (&mut self.recent[seat.index()], position.play_unchecked(best).pegs(seat));
        if recent.last() != Some(&position.pegs(seat)) {
            recent.clear();
        }
        // The networks can be lost in a position unlike any game's. A racer always finds the way on.
        let chosen = if recent.contains(&pegs) { racers::choose(position, Level::Hard, &mut self.rng)? } else { best };
        recent.push(position.play_unchecked(chosen).pegs(seat));
        recent.drain(..recent.len().saturating_sub(REMEMBERED));
        Some(chosen)
    }
}
