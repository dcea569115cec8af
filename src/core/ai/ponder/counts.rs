//! The race home: the way after each move is solved by beams that are twice as wide at each depth.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::scorer::{Order, Scorer, Step};
use crate::core::ai::beam::Beam;
use crate::core::ai::limit::Budget;
use crate::core::ai::race::{has_clear_road, interleaved};
use crate::core::ai::search::Search;
use crate::core::ai::solver::{FinishProblem, MAX_MOVES, moved};
use crate::core::ai::{Finish, Forecast, Level, Limit, racers};
use crate::core::rules::{HoleSet, Move, Position, Seat};

const FIRST_WIDTH: usize = 4;
/// A wider beam would take too much of a slice to sort one layer.
const DEEPEST: u32 = 13;

/// The best way home found for a seat's pegs, while the others stand still.
pub(super) struct Way {
    seat: Seat,
    pegs: HoleSet,
    finish: Option<Finish>,
    /// The widest beam that has searched for it.
    width: usize,
}

impl Way {
    /// Starts from the shortest of the `guesses` that leads home, or from no moves if the pegs are there.
    fn new(position: &Position, seat: Seat, pegs: HoleSet, guesses: impl Iterator<Item = Vec<Move>>) -> Self {
        let problem = FinishProblem { position, seat, pegs };
        let moves = guesses.chain([Vec::new()]).filter(|moves| problem.is_solved_by(moves)).min_by_key(Vec::len);
        Self { seat, pegs, finish: moves.map(|moves| Finish { proven: moves.is_empty(), moves }), width: 0 }
    }

    fn moves(&self) -> Option<&Vec<Move>> {
        self.finish.as_ref().map(|finish| &finish.moves)
    }

    fn is_proven(&self) -> bool {
        self.finish.as_ref().is_some_and(|finish| finish.proven)
    }
}

pub(super) struct Counts {
    position: Position,
    moves: Vec<Move>,
    /// The mover's way after each of the moves, and then those of the rivals who have a clear road.
    ways: Vec<Way>,
    /// The beam that was suspended, after its way's place and its width.
    under_way: Option<((usize, usize), Beam)>,
    /// The moves to go, and the play expected, of whoever has no way that is counted.
    estimates: [f32; 6],
    expected: [Vec<Move>; 6],
}

impl Counts {
    /// It is `None` if the mover is not seen to get home. `known` ways make sure that a plan never gets longer.
    pub fn new(position: &Position, search: &mut Search<'_>, known: &[&Way]) -> Option<Self> {
        let recalled = |seat: Seat, pegs: HoleSet| {
            let same = known.iter().filter(move |way| way.seat == seat && way.pegs == pegs);
            same.filter_map(|way| way.moves().cloned())
        };
        let current = |seat: Seat| Way::new(position, seat, position.pegs(seat), recalled(seat, position.pegs(seat)));
        let (mover, pegs) = (position.to_move(), position.pegs(position.to_move()));
        let mut estimates = search.outlook(position, &[]);
        let mut budget = Budget::new(Limit::Depth(1), &|| false);
        let problem = FinishProblem { position, seat: mover, pegs };
        let plan = problem.solve(search.evaluator, &mut budget, current(mover).finish);
        search.budget.nodes += budget.nodes;
        search.set_root(position);
        let plan = plan.filter(|plan| !plan.moves.is_empty())?.moves;
        // This is what a move costs that has to be taken back, and stands for any whose way is not found.
        estimates[mover.index()] = plan.len() as f32 + 1.0;

        let moves = position.moves();
        let way_after = |&played: &Move| {
            let taken_back = [&[Move { from: played.to, to: played.from }], &plan[..]].concat();
            let guesses = [plan[1..].to_vec(), taken_back].into_iter().chain(recalled(mover, moved(pegs, played)));
            Way::new(&position.play_unchecked(played), mover, moved(pegs, played), guesses)
        };
        let clear = (position.racing() - mover.into()).iter().filter(|&seat| has_clear_road(position, seat));
        let ways = moves.iter().map(way_after).chain(clear.map(current)).collect();
        let expected = expected_play(position, &plan);
        Some(Self { position: *position, moves, ways, under_way: None, estimates, expected })
    }

    /// Tries a way with the beam of a depth, and says whether the budget sufficed.
    fn widen(&mut self, search: &mut Search<'_>, index: usize, depth: u32) -> bool {
        let (way, width) = (&mut self.ways[index], FIRST_WIDTH << (depth - 1));
        if way.is_proven() || way.width >= width {
            return true;
        }
        let position = self.moves.get(index).map_or(self.position, |&played| self.position.play_unchecked(played));
        let mut beam = match self.under_way.take() {
            Some((task, beam)) if task == (index, width) => beam,
            _ => Beam::new(way.pegs, width, way.moves().map_or(MAX_MOVES, Vec::len)),
        };
        search.evaluator.load_others(&position, way.seat);
        let problem = FinishProblem { position: &position, seat: way.seat, pegs: way.pegs };
        let Some(found) = beam.advance(problem, search.evaluator, &mut search.budget, false) else {
            self.under_way = Some(((index, width), beam));
            return false;
        };
        let moves = found.moves.or(way.finish.take().map(|finish| finish.moves));
        way.finish = moves.map(|moves| Finish { moves, proven: found.exhaustive });
        way.width = width;
        true
    }

    /// The ways that were found for the mover after a move, and for the rivals.
    fn ways_after(&self, index: usize) -> impl Iterator<Item = (Seat, &Vec<Move>)> {
        let ways = self.ways[self.moves.len()..].iter().chain([&self.ways[index]]);
        ways.filter_map(|way| Some((way.seat, way.moves()?)))
    }
}

/// Each seat's moves while the mover follows `plan` and the others play as racers.
fn expected_play(start: &Position, plan: &[Move]) -> [Vec<Move>; 6] {
    let (mut position, mut rng) = (*start, Xoshiro256PlusPlus::seed_from_u64(0));
    let mut play: [Vec<Move>; 6] = Default::default();
    let mut plan = plan.iter().copied();
    for _ in 0..plan.len() * start.seats().len() {
        let is_mover = position.to_move() == start.to_move();
        let chosen = if is_mover { plan.next() } else { racers::choose(&position, Level::Hard, &mut rng) };
        let Some(chosen) = chosen.filter(|&chosen| position.allows(chosen)) else { break };
        if !is_mover {
            play[position.to_move().index()].push(chosen);
        }
        position = position.play_unchecked(chosen);
    }
    play
}

impl Scorer for Counts {
    fn deepest(&self) -> u32 {
        DEEPEST
    }

    fn depths_per_doubling(&self) -> f32 {
        1.0
    }

    fn prepare(&mut self, search: &mut Search<'_>, depth: u32) -> bool {
        (self.moves.len()..self.ways.len()).all(|rival| self.widen(search, rival, depth))
    }

    fn deepen(&mut self, searches: &mut [Search<'_>], orders: &[Order]) -> Vec<(Order, Step)> {
        let order @ Order { index, depth } = orders[0];
        let step = match self.widen(&mut searches[0], index, depth) {
            false => Step::Suspended,
            true if self.ways[index].is_proven() => Step::Proven,
            true => Step::Done,
        };
        vec![(order, step)]
    }

    fn forecast(&self, index: usize) -> Forecast {
        let mut to_go = self.estimates;
        for (seat, moves) in self.ways_after(index) {
            to_go[seat.index()] = moves.len() as f32;
        }
        Forecast::from_moves(&self.position.play_unchecked(self.moves[index]), to_go)
    }

    fn line(&self, index: usize) -> Vec<Move> {
        let mut plans = self.expected.clone();
        for (seat, moves) in self.ways_after(index) {
            plans[seat.index()].clone_from(moves);
        }
        plans[self.position.to_move().index()].insert(0, self.moves[index]);
        interleaved(&self.position, &plans)
    }

    fn ways(&self) -> &[Way] {
        &self.ways
    }

    fn put_aside(&mut self) {
        self.under_way = None;
    }
}
