use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::crowd::Crowd;
use super::evaluator::{Evaluator, MOVE};
use super::limit::Budget;
use super::manners::fair_moves;
use super::net::{Kernel, Network, NetworkKind};
use super::race::{RacePlans, conclude, has_clear_road};
use super::search::{Crew, MoveStats, RootMove, Search, TranspositionTable};
use super::solver::FinishProblem;
use super::{Analysis, Finish, Forecast, Limit, Line, Query, Stop, is_counted};
use crate::core::rules::{Move, Position};

/// The engine. It keeps what it has found from one call to the next, so one engine should follow one game.
///
/// ```
/// use pegstar::core::ai::{Limit, Master, Query};
///
/// let position = "start".parse()?;
/// let analysis = Master::default().analyse(&position, &Query::new(Limit::Depth(4)), &|| false, &mut |_| {});
/// println!("{}", position.route(analysis.best_move().unwrap())?.text(position.rules().board));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Master {
    helpers: usize,
    kernel: Kernel,
    network: Option<Arc<Network>>,
    evaluator: Option<Evaluator>,
    transpositions: TranspositionTable,
    /// One for each thread. Their differences lead the threads down different lines.
    move_stats: Vec<MoveStats>,
    plans: RacePlans,
    /// Whether the search under way is among moves that the caller chose.
    is_restricted: bool,
}

impl Master {
    /// Searches on so many threads, from 1 to 64. A browser has only one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { helpers: super::threads::helpers(threads), ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_network(self, network: Arc<Network>) -> Self {
        Self { network: Some(network), evaluator: None, ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, evaluator: None, ..self }
    }

    /// Hands out the evaluator for a position's table; what was found at another table is forgotten.
    fn take_evaluator(&mut self, position: &Position) -> Evaluator {
        if let Some(evaluator) = self.evaluator.take()
            && evaluator.tables.fit(position)
        {
            return evaluator;
        }
        self.transpositions = TranspositionTable::default();
        self.move_stats.clear();
        self.plans = RacePlans::default();
        let network = NetworkKind::of(position).map(|kind| self.network.clone().unwrap_or_else(|| kind.network()));
        Evaluator::new(position, network.unwrap_or_default(), self.kernel)
    }

    /// Finds the best moves and the outlook, showing each deeper result to `report` on the way.
    pub fn analyse(
        &mut self,
        position: &Position,
        query: &Query,
        stop: Stop<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.analyse_moves(position, query, &fair_moves(position), stop, report)
    }

    /// The same among the legal ones of `moves` alone, ill-mannered or not. With none of those it has no lines.
    pub fn analyse_among(
        &mut self,
        position: &Position,
        query: &Query,
        moves: &[Move],
        stop: Stop<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut allowed = position.moves();
        allowed.retain(|legal| moves.contains(legal));
        if allowed.is_empty() {
            return Analysis::default();
        }
        // The race home is solved as a whole, so each move is asked for by name and the others are dropped.
        let include = if is_counted(position) { allowed.clone() } else { Vec::new() };
        let restrict = |analysis: &Analysis| {
            let mut analysis = analysis.clone();
            analysis.lines.retain(|line| allowed.contains(&line.moves[0]));
            analysis.lines.truncate(query.lines.max(1));
            if let Some(best) = analysis.lines.first() {
                analysis.forecast = best.forecast_before(position);
            }
            analysis
        };
        self.is_restricted = true;
        let query = Query { include, ..query.clone() };
        let analysis = self.analyse_moves(position, &query, &allowed, stop, &mut |so_far| report(&restrict(so_far)));
        self.is_restricted = false;
        restrict(&analysis)
    }

    /// The same, choosing among `moves` unless only the race home is left.
    pub(super) fn analyse_moves(
        &mut self,
        position: &Position,
        query: &Query,
        moves: &[Move],
        stop: Stop<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let budget = Budget::new(query.limit, stop);
        let mut evaluator = self.take_evaluator(position);
        let mut query = query.clone();
        query.include.retain(|m| position.destinations(m.from).contains(m.to));
        query.include.sort_unstable();
        query.include.dedup();
        let counted = if position.is_over() {
            Some(conclude(&mut evaluator, position, stop))
        } else if has_clear_road(position, position.to_move()) {
            self.plans.analyse(&mut evaluator, position, &query, stop)
        } else {
            None
        };
        let analysis = counted.inspect(|analysis| report(analysis));
        let analysis = analysis.unwrap_or_else(|| self.search(&mut evaluator, position, &query, moves, budget, report));
        self.evaluator = Some(evaluator);
        analysis
    }

    /// The shortest finish found for the seat to move if nobody else moves.
    pub fn solve(&mut self, position: &Position, limit: Limit, stop: Stop<'_>) -> Option<Finish> {
        let seat = position.to_move();
        let mut budget = Budget::new(limit, stop);
        let mut evaluator = self.take_evaluator(position);
        let finish =
            FinishProblem { position, seat, pegs: position.pegs(seat) }.solve(&mut evaluator, &mut budget, None);
        self.evaluator = Some(evaluator);
        finish
    }

    fn search(
        &mut self,
        evaluator: &mut Evaluator,
        position: &Position,
        query: &Query,
        moves: &[Move],
        budget: Budget<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut copies: Vec<_> = std::iter::repeat_n(&*evaluator, self.helpers).cloned().collect();
        let deepens_lone_move = self.is_restricted;
        if position.seats().len() != 2 {
            let evaluators = std::iter::once(evaluator).chain(&mut copies);
            return Crowd { position, query, deepens_lone_move }.analyse(moves, evaluators, &budget, report);
        }
        self.transpositions.reserve(query.limit);
        self.move_stats.resize_with(1 + self.helpers, MoveStats::default);
        self.move_stats.iter_mut().for_each(MoveStats::reserve);
        let (own_stats, helpers_stats) = self.move_stats.split_at_mut(1);
        let (transpositions, crew) = (&self.transpositions, &Crew::default());
        let finished = AtomicBool::new(false);
        let help = |evaluator, move_stats| {
            let stop = || finished.load(Relaxed);
            let limit = if let Limit::Depth(_) = query.limit { query.limit } else { Limit::Nodes(u64::MAX) };
            let mut search = Search::new(evaluator, transpositions, move_stats, Budget::new(limit, &stop));
            search.deepens_lone_move = deepens_lone_move;
            search.deepen(position, query, moves, crew, |_, _, _| {});
            search.budget.nodes
        };
        std::thread::scope(|scope| {
            let helpers = copies.iter_mut().zip(helpers_stats);
            let helpers: Vec<_> = helpers.map(|(evaluator, stats)| scope.spawn(|| help(evaluator, stats))).collect();
            let mut search = Search::new(evaluator, transpositions, &mut own_stats[0], budget);
            search.deepens_lone_move = deepens_lone_move;
            let mut analysis = Analysis::default();
            search.deepen(position, query, moves, crew, |search, roots, depth| {
                let has_held = analysis.best_move() == Some(roots[0].line[0]);
                let best_since = if has_held { analysis.best_since } else { depth };
                analysis = Analysis { best_since, ..summarise(search, position, query, roots, depth) };
                report(&analysis);
            });
            finished.store(true, Relaxed);
            analysis.nodes =
                search.budget.nodes + helpers.into_iter().filter_map(|helper| helper.join().ok()).sum::<u64>();
            analysis
        })
    }
}

fn summarise(search: &mut Search<'_>, position: &Position, query: &Query, roots: &[RootMove], depth: u32) -> Analysis {
    let seat = position.to_move();
    let best = &roots[0];
    let mut to_go = search.outlook(position, &best.line);
    // The line may end before the search did, so what the score says beyond it is shared between the two.
    let surplus = best.score as f32 / MOVE as f32 - Forecast { to_go, ..Forecast::default() }.lead(position, seat);
    let rival = position.seats().after(seat);
    let own = (to_go[seat.index()] - surplus / 2.0).max(1.0);
    to_go[rival.index()] = (to_go[rival.index()] + surplus + own - to_go[seat.index()]).max(0.0);
    to_go[seat.index()] = own;
    let lead = Forecast::new(position, to_go, false).lead(position, seat);
    search.steady_length(position, &best.line, &mut to_go);
    let forecast = Forecast::leading_by(position, to_go, seat, lead);
    let wanted = roots
        .iter()
        .enumerate()
        .filter(|(rank, root)| *rank < query.lines.max(1) || query.include.contains(&root.line[0]));
    to_go[seat.index()] -= 1.0;
    let line = |(_, root): (_, &RootMove)| {
        let lead = lead + (root.score - best.score) as f32 / MOVE as f32;
        let forecast = Forecast::leading_by(&position.play_unchecked(root.line[0]), to_go, seat, lead);
        Line { moves: root.line.to_vec(), lead, forecast }
    };
    Analysis { forecast, lines: wanted.map(line).collect(), depth, nodes: search.budget.nodes, ..Analysis::default() }
}
