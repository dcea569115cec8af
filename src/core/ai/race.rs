//! Positions where nobody can get in the mover's way any more, so that moves are counted and not estimated.

use super::evaluator::{Evaluator, MOVE};
use super::limit::Budget;
use super::solver::{FinishProblem, moved};
use super::{Analysis, Finish, Forecast, Limit, Line, Query, Stop};
use crate::core::rules::{HoleSet, Move, Position, Seat};

/// Whether every other peg that still has to move is behind all of `seat`'s.
pub(super) fn has_clear_road(position: &Position, seat: Seat) -> bool {
    let rearmost = position.pegs(seat).iter().map(|peg| peg.rows_towards(seat)).max().unwrap_or(0);
    let others = (position.racing() - seat.into()).iter();
    let mut travellers = others.flat_map(|other| (position.pegs(other) - position.home(other)).iter());
    travellers.all(|peg| peg.rows_towards(seat) > rearmost)
}

/// The best way home found for each seat, kept from move to move so that a plan never gets longer.
#[derive(Default)]
pub(super) struct RacePlans([Option<(HoleSet, Finish)>; 6]);

struct Planner<'a> {
    evaluator: &'a mut Evaluator,
    position: &'a Position,
    stop: Stop<'a>,
    nodes: u64,
}

impl Planner<'_> {
    fn solve(&mut self, seat: Seat, pegs: HoleSet, limit: Limit, known: Option<Finish>) -> Option<Finish> {
        let mut budget = Budget::new(limit, self.stop);
        let finish = FinishProblem { position: self.position, seat, pegs }.solve(self.evaluator, &mut budget, known);
        self.nodes += budget.nodes;
        finish
    }

    /// The moves besides `best` that a query wants scored.
    fn alternatives(&mut self, query: &Query, best: Option<Move>) -> Vec<Move> {
        let (seat, mut moves) = (self.position.to_move(), self.position.moves());
        self.evaluator.load(self.position);
        moves.retain(|&m| Some(m) != best);
        moves.sort_by_cached_key(|&m| self.evaluator.after(0, seat, false, seat, m));
        let ranked = moves.into_iter().enumerate();
        ranked.filter(|(rank, m)| rank + 1 < query.lines || query.include.contains(m)).map(|(_, m)| m).collect()
    }
}

impl RacePlans {
    /// What is left of the plan for `seat`, if it has kept to it and the way is still open.
    fn remainder(&self, position: &Position, seat: Seat) -> Option<Finish> {
        let (start, plan) = self.0[seat.index()].as_ref()?;
        let (pegs, played) = (position.pegs(seat), usize::from(*start != position.pegs(seat)));
        let moves = plan.moves.get(played..)?.to_vec();
        // Other pegs may have moved since, so the proof does not carry over.
        FinishProblem { position, seat, pegs }.is_solved_by(&moves).then_some(Finish { moves, proven: false })
    }

    fn update(&mut self, planner: &mut Planner<'_>, seat: Seat, limit: Limit) -> Option<Finish> {
        let pegs = planner.position.pegs(seat);
        let finish = planner.solve(seat, pegs, limit, self.remainder(planner.position, seat))?;
        self.0[seat.index()] = Some((pegs, finish.clone()));
        Some(finish)
    }

    /// Analyses a position where the mover has a clear road, unless no way home is found.
    pub fn analyse(
        &mut self,
        evaluator: &mut Evaluator,
        position: &Position,
        query: &Query,
        stop: Stop<'_>,
    ) -> Option<Analysis> {
        let (mover, mut planner) = (position.to_move(), Planner { evaluator, position, stop, nodes: 0 });
        let jobs = query.lines.max(1) + query.include.len();
        // A quarter of the time goes to the rivals' ways home.
        let own_share = query.limit.share((4 * jobs).div_ceil(3));
        let best = self.update(&mut planner, mover, own_share).filter(|finish| !finish.moves.is_empty())?;
        let mut ways = vec![best.moves];
        for first in planner.alternatives(query, ways[0].first().copied()) {
            let rest = planner.solve(mover, moved(position.pegs(mover), first), own_share, None)?;
            ways.push(std::iter::once(first).chain(rest.moves).collect());
        }
        ways.sort_by_key(Vec::len);

        let (mut to_go, mut exact) = ([0.0; 6], true);
        planner.evaluator.load(position);
        let rivals = position.racing() - mover.into();
        let estimates = Seat::ALL.map(|seat| planner.evaluator.to_go(0, position, seat).max(MOVE) as f32 / MOVE as f32);
        let mut plans: [Vec<Move>; 6] = Default::default();
        for seat in rivals.iter() {
            let limit = query.limit.share(5 * rivals.len());
            let finish = has_clear_road(position, seat).then(|| self.update(&mut planner, seat, limit)).flatten();
            exact &= finish.is_some();
            to_go[seat.index()] = finish.as_ref().map_or(estimates[seat.index()], |finish| finish.moves.len() as f32);
            plans[seat.index()] = finish.map(|finish| finish.moves).unwrap_or_default();
        }
        let shortest = ways[0].len();
        to_go[mover.index()] = shortest as f32;
        let forecast = Forecast::new(position, to_go, exact);
        let line = |way: Vec<Move>| {
            to_go[mover.index()] = way.len() as f32 - 1.0;
            let after = Forecast::from_moves(&position.play_unchecked(way[0]), to_go);
            plans[mover.index()] = way;
            Line::new(position, interleaved(position, &plans), after)
        };
        Some(Analysis {
            forecast,
            lines: ways.into_iter().map(line).collect(),
            depth: shortest as u32,
            best_since: shortest as u32,
            nodes: planner.nodes,
            is_exhausted: false,
        })
    }
}

/// The players' plans in order of play, for as long as they are legal.
pub(super) fn interleaved(start: &Position, plans: &[Vec<Move>; 6]) -> Vec<Move> {
    let (mut position, mut plans) = (*start, plans.each_ref().map(|plan| plan.iter()));
    let next = || {
        let played =
            *plans[position.to_move().index()].next().filter(|m| position.destinations(m.from).contains(m.to))?;
        position = position.play_unchecked(played);
        Some(played)
    };
    std::iter::from_fn(next).collect()
}

/// How far from home the end of a game leaves everybody.
pub(super) fn conclude(evaluator: &mut Evaluator, position: &Position, stop: Stop<'_>) -> Analysis {
    evaluator.load(position);
    let mut to_go = evaluator.outlook(0, position);
    for seat in position.racing().iter() {
        // Each is timed on a board of their own, as the pegs in their way would have moved on.
        let mut alone = position.setup();
        (position.occupied() - position.pegs(seat)).iter().for_each(|hole| alone.set(hole, None));
        alone.to_move = seat;
        alone.rules.pairs = false;
        alone.placed.clear();
        let Ok(alone) = Position::try_from(&alone) else { continue };
        // The evaluator is shown the whole board, which is what its network knows.
        evaluator.load_others(position, seat);
        let problem = FinishProblem { position: &alone, seat, pegs: alone.pegs(seat) };
        if let Some(finish) = problem.solve_loaded(evaluator, &mut Budget::new(Limit::Depth(1), stop), None) {
            to_go[seat.index()] = finish.moves.len() as f32;
        }
    }
    Analysis { forecast: Forecast::new(position, to_go, true), is_exhausted: true, ..Analysis::default() }
}
