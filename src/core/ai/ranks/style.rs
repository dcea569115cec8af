//! How a rank picks a move: what it overlooks, what it is fond of, and whether it thinks ahead or plays at a glance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Habit, Rank};
use crate::core::ai::evaluator::{Evaluator, MOVE};
use crate::core::ai::gridlock::give_way;
use crate::core::ai::manners::{advances, fair_moves};
use crate::core::ai::net::{Kernel, NetworkKind};
use crate::core::ai::stragglers::leave_camp_in_time;
use crate::core::ai::{Level, Limit, Line, Master, Query, Stop, racers};
use crate::core::rules::{HoleSet, Move, Position, Seat};

/// Up to this round even the strongest ranks pick among several good moves, so that their games differ.
const OPENING_ROUNDS: u32 = 5;
/// How many moves they pick among.
const OPENING_LINES: usize = 4;
/// How much worse than the best an opening move may be, in hundredths of a move.
const OPENING_NOISE: i32 = 25;
/// The engine has mostly finished by this round. If it still makes moves that gain nothing, it may be going in circles.
const LATE_ROUND: u32 = 36;
/// From then on, the share of such moves that are left to a racer, who always finds the way on.
const DISTRUST_PERCENT: u32 = 30;

/// How many of the engine's best moves a habit chooses among.
const HABIT_LINES: usize = 6;
/// Before these rounds a habit would make every game begin alike. After them, or with half of its pegs home, a rival
/// only wants to finish.
const HABIT_ROUNDS: std::ops::RangeInclusive<u32> = 3..=27;

/// A habit, and how strong it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taste {
    /// Which.
    pub habit: Habit,
    /// What one unit of the habit's statistic seems worth, in hundredths of a move.
    pub weight: i32,
    /// The most that it gives up for the habit on one turn, in hundredths of a move.
    pub cap: i32,
}

impl Taste {
    /// The advance that it likes best, of those that cost little more than the move that it would have played.
    fn pick(self, position: &Position, plain: Candidate, candidates: &[Candidate]) -> Candidate {
        let is_reasonable = |other: &Candidate| other.cost <= plain.cost + self.cap && advances(position, other.played);
        let felt_cost =
            |other: &Candidate| other.seeming - (self.weight as f32 * self.habit.appeal(position, other.played)) as i32;
        let reasonable = candidates.iter().copied().filter(is_reasonable);
        std::iter::once(plain).chain(reasonable).min_by_key(felt_cost).unwrap_or(plain)
    }
}

/// A move with its cost, and what that seems to be. Both are in hundredths of a move.
#[derive(Clone, Copy)]
struct Candidate {
    played: Move,
    cost: i32,
    seeming: i32,
}

fn pick(position: &Position, taste: Option<Taste>, candidates: &[Candidate]) -> Option<Move> {
    let plain = *candidates.iter().rev().min_by_key(|candidate| candidate.seeming)?;
    Some(taste.map_or(plain, |taste| taste.pick(position, plain, candidates)).played)
}

/// A way of playing. It is public only for the program that measures the ranks, and may change in any release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The chance, in per cent, of noticing each hop of a chain after the first.
    pub sight: u32,
    /// How far a glance may misjudge a move, in hundredths of a move.
    pub noise: i32,
    /// The share of turns, in per cent, on which it thinks ahead. On the others it overlooks the rivals' replies.
    pub care: u32,
    /// How many positions it then evaluates.
    pub nodes: u64,
    /// What it is fond of, if anything.
    pub taste: Option<Taste>,
}

/// Chooses exactly the moves of [`Rank::choose`], but sooner over many moves, since it keeps what a table needs.
#[derive(Default)]
pub struct RankedComputer {
    evaluator: Option<Evaluator>,
}

impl RankedComputer {
    /// Chooses a move, or `None` if the game is over.
    pub fn choose(&mut self, rank: Rank, position: &Position, seed: u64, stop: Stop<'_>) -> Option<Move> {
        self.choose_in_style(rank.style(position), position, seed, stop)
    }

    #[doc(hidden)]
    pub fn choose_in_style(&mut self, style: Style, position: &Position, seed: u64, stop: Stop<'_>) -> Option<Move> {
        let mut moves = fair_moves(position);
        if moves.len() <= 1 {
            return moves.pop();
        }
        let mut rng = turn_rng(position, seed);
        let is_careful = rng.random_ratio(style.care, 100);
        leave_camp_in_time(position, if is_careful { Level::Master } else { Level::Normal }, &mut moves);
        give_way(position, &mut moves);
        overlook_chains(position, style.sight, &mut moves, &mut rng);
        let seat = position.to_move();
        let is_under_way =
            HABIT_ROUNDS.contains(&position.round()) && 2 * position.home(seat).len() < position.pegs(seat).len();
        let style = Style { taste: style.taste.filter(|_| is_under_way), ..style };
        if is_careful {
            think(position, style, moves, &mut rng, stop)
        } else {
            self.glance(position, style, moves, &mut rng)
        }
    }

    /// The advance that seems to leave the mover nearest home, with no thought for anybody else.
    fn glance(&mut self, position: &Position, style: Style, mut moves: Vec<Move>, rng: &mut impl Rng) -> Option<Move> {
        moves.retain(|&candidate| advances(position, candidate));
        if moves.is_empty() {
            // The last pegs may have to go sideways to reach the last holes.
            return racers::choose(position, Level::Normal, rng);
        }
        let noise = if position.round() <= OPENING_ROUNDS { style.noise.max(OPENING_NOISE) } else { style.noise };
        let seat = position.to_move();
        let evaluator = self.evaluator_for(position);
        evaluator.load_others(position, seat);
        evaluator.add_own(0, seat, position.pegs(seat));
        let judged = |played| {
            let cost = evaluator.after(0, seat, false, seat, played);
            Candidate { played, cost, seeming: cost + rng.random_range(0..=noise) }
        };
        pick(position, style.taste, &moves.into_iter().map(judged).collect::<Vec<_>>())
    }

    fn evaluator_for(&mut self, position: &Position) -> &mut Evaluator {
        self.evaluator.take_if(|evaluator| !evaluator.tables.fit(position));
        self.evaluator.get_or_insert_with(|| {
            let network = NetworkKind::of(position).map(NetworkKind::network).unwrap_or_default();
            Evaluator::new(position, network, Kernel::default())
        })
    }
}

/// Each turn gets luck of its own, even from a caller who gives one seed for a whole game.
fn turn_rng(position: &Position, seed: u64) -> Xoshiro256PlusPlus {
    let turn = u64::from(position.round()) * Seat::ALL.len() as u64 + position.to_move().index() as u64;
    let turn_bits: u64 = Xoshiro256PlusPlus::seed_from_u64(turn).random();
    Xoshiro256PlusPlus::seed_from_u64(seed ^ turn_bits)
}

/// Keeps the steps, the single hops, and the chains of which every further hop is noticed, unless that leaves none.
fn overlook_chains(position: &Position, sight: u32, moves: &mut Vec<Move>, rng: &mut impl Rng) {
    let seat = position.to_move();
    let generator = position.generator(seat);
    let mut noticed = Vec::new();
    for from in position.pegs(seat).iter() {
        let mut landings = generator.hops(from, from.into());
        let mut seen = landings | generator.steps(from);
        // An overlooked landing gets no second chance by another route.
        let mut considered = landings.with(from);
        while !landings.is_empty() {
            let further = generator.hops(from, landings) - considered;
            considered = considered | further;
            landings = further.iter().filter(|_| rng.random_ratio(sight, 100)).collect::<HoleSet>();
            seen = seen | landings;
        }
        noticed.extend(moves.iter().filter(|candidate| candidate.from == from && seen.contains(candidate.to)));
    }
    if !noticed.is_empty() {
        *moves = noticed;
    }
}

/// The engine's choice among `moves`. The engine is fresh, so that the choice depends on no earlier one.
fn think(position: &Position, style: Style, mut moves: Vec<Move>, rng: &mut impl Rng, stop: Stop<'_>) -> Option<Move> {
    // The order breaks the engine's ties.
    moves.shuffle(rng);
    let mut query = Query::new(Limit::Nodes(style.nodes));
    if style.taste.is_some() {
        query.lines = HABIT_LINES;
    } else if position.round() <= OPENING_ROUNDS {
        query.lines = OPENING_LINES;
    }
    let analysis = Master::default().analyse_moves(position, &query, &moves, stop, &mut |_| {});
    let judged = |line: &Line| {
        let cost = -(line.lead * MOVE as f32) as i32;
        Candidate { played: line.moves[0], cost, seeming: cost - rng.random_range(0..=OPENING_NOISE) }
    };
    let chosen = pick(position, style.taste, &analysis.lines.iter().map(judged).collect::<Vec<_>>())?;
    let is_suspect = position.round() >= LATE_ROUND && !advances(position, chosen);
    if is_suspect && rng.random_ratio(DISTRUST_PERCENT, 100) {
        return racers::choose(position, Level::Hard, rng);
    }
    Some(chosen)
}
