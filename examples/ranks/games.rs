//! Games from the starting position, with no random opening: the players' own variety must do.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pegstar::core::ai::{Computer, Level, Limit, Rank, RankedComputer, Style, Taste};
use pegstar::core::rules::{Game, Outcome, Position, SeatSet};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The limit at which Master's rating is stated.
const MASTER_LIMIT: Limit = Limit::Nodes(100_000);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Level(Level),
    Rank(Rank),
    Style(Style),
}

impl FromStr for Opponent {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        if let [sight, noise, care, nodes, ref taste @ ..] = name.split('/').collect::<Vec<_>>()[..] {
            let taste = match *taste {
                [] => None,
                [rival, weight, cap] => {
                    let habit = rival.parse::<Rank>()?.habit().ok_or("that rival has no habit")?;
                    Some(Taste { habit, weight: weight.parse()?, cap: cap.parse()? })
                }
                _ => return Err("a taste is RIVAL/WEIGHT/CAP".into()),
            };
            let style = Style {
                sight: sight.parse()?,
                noise: noise.parse()?,
                care: care.parse()?,
                nodes: nodes.parse()?,
                taste,
            };
            if style.sight > 100 || style.care > 100 || style.noise < 0 {
                return Err("sight and care are percentages, and noise is not negative".into());
            }
            return Ok(Self::Style(style));
        }
        if let Ok(rank) = name.parse() {
            return Ok(Self::Rank(rank));
        }
        Ok(Self::Level(name.parse()?))
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Rank(rank) => rank.fmt(f),
            Self::Style(Style { sight, noise, care, nodes, .. }) => write!(f, "{sight}/{noise}/{care}/{nodes}"),
        }
    }
}

/// A finished game, and the side that the measured player had in it.
pub struct Played {
    pub game: Game,
    pub side: SeatSet,
}

impl Played {
    /// Game `number` of a series, in which `player` takes each side in turn and `rival` all the others.
    pub fn new(start: Position, player: Opponent, rival: Opponent, number: u64, seed: u64) -> Self {
        let sides: Vec<_> = start.sides().collect();
        let side = sides[number as usize % sides.len()];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed << 32 | number);
        let mut computer = Computer::new(rng.random());
        let mut ranked = RankedComputer::default();
        let mut game = Game::new(start);
        while game.outcome().is_none() {
            let position = game.position();
            let mover = if side.contains(position.to_move()) { player } else { rival };
            let chosen = match mover {
                Opponent::Level(level) => computer.choose(position, level, MASTER_LIMIT, &|| false),
                Opponent::Rank(rank) => ranked.choose(rank, position, rng.random(), &|| false),
                Opponent::Style(style) => ranked.choose_in_style(style, position, rng.random(), &|| false),
            };
            game.play(chosen.expect("a game that goes on has a move")).expect("computers play legal moves");
        }
        Self { game, side }
    }

    pub fn mean_score(games: &[Self]) -> f64 {
        games.iter().map(Self::score).sum::<f64>() / games.len() as f64
    }

    /// 1 for a win, 0 for a loss, and an equal share for a draw.
    pub fn score(&self) -> f64 {
        match self.game.outcome() {
            Some(outcome) if outcome.winners() == self.side => 1.0,
            Some(Outcome::Draw) => 1.0 / self.game.start().sides().count() as f64,
            _ => 0.0,
        }
    }
}

/// Does the jobs numbered from 0 to `count`, on so many threads. The results are in no particular order.
pub fn in_parallel<T: Send>(count: u64, threads: u8, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        numbers.take_while(|&number| number < count).map(&job).collect::<Vec<_>>()
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a job has failed")).collect()
    })
}

/// How each match is played.
#[derive(clap::Args)]
pub struct Schedule {
    /// The table: start, start:6 and so on
    #[arg(long, default_value = "start")]
    pub position: Position,
    /// Games in each match
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
    /// Seeds the games
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    /// Games played at once, which does not change the results
    #[arg(long, default_value_t = 2)]
    pub threads: u8,
}

impl Schedule {
    pub fn games(&self, player: Opponent, rival: Opponent) -> Vec<Played> {
        in_parallel(self.games, self.threads, |number| {
            Played::new(self.position, player, rival, number, self.seed.into())
        })
    }

    /// Plays a match, prints a line about it, and gives the player's score from 0 to 1.
    pub fn play(&self, player: Opponent, rival: Opponent) -> f64 {
        let played = self.games(player, rival);
        let count = played.len() as f64;
        let score = Played::mean_score(&played);
        let rounds = played.iter().map(|played| f64::from(played.game.position().round())).sum::<f64>() / count;
        let is_unfinished = |played: &&Played| !matches!(played.game.outcome(), Some(Outcome::Finished(_)));
        let stalled = played.iter().filter(is_unfinished).count();
        let moves_of = |played: &Played| played.game.routes().iter().map(|route| route.ends()).collect::<Vec<_>>();
        let different = played.iter().map(moves_of).collect::<HashSet<_>>().len();
        println!(
            "{player} against {rival}: {:.1}% of {count} games; {rounds:.0} rounds, {stalled} stalled, {different} different",
            100.0 * score
        );
        score
    }
}
