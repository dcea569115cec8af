//! Everything about one position that needs a search.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use super::branch::Branch;
use super::geometry::{gain, longest_move};
use super::race::{Race, interleaved};
use super::{Book, Merit, Note, Reason, Virtue, merits, reasons};
use crate::core::ai::{Analysis, Evaluation, Forecast, Limit, Master, Query, Stop, is_counted, tenths};
use crate::core::rules::{Move, Position};

const DEFAULT_NODES: u64 = 700_000;
/// The most that a review gives a position. Most need less than half of it.
pub const DEFAULT_LIMIT: Limit = Limit::Nodes(DEFAULT_NODES);
/// For a first pass that draws a whole game's graph at once.
pub const ROUGH_LIMIT: Limit = Limit::Nodes(60_000);
/// For a second look at a game: ten times [`DEFAULT_LIMIT`].
pub const DEEP_LIMIT: Limit = Limit::Nodes(10 * DEFAULT_NODES);

/// Names what [`study`] gives, for caches. It is a checksum of some studies, which a test keeps up to date.
pub const VERSION: u32 = 3138550682;

/// The least loss, in moves, that is explained. Less is within the search's own error.
const LEAST_EXPLAINED: f32 = 0.3;
/// The most that a move may lose and still be praised.
const MOST_PRAISED: f32 = 0.1;
/// What every other move must lose for the best to have been hard to find.
const HARD_MARGIN: f32 = 0.5;
/// The rounds of a line that are kept. The search is unsure of later ones.
const LINE_ROUNDS: usize = 5;

// A depth that the limit cuts short is wasted, so a search ends with the first whole depth past a share of its nodes.
/// That share for a move that loses so little, or so much, that looking further would hardly change its mark.
const PLAIN_SHARE: f64 = 0.1;
/// That share for any other.
const DOUBTFUL_SHARE: f64 = 0.4;
/// The losses, in moves, whose mark is in doubt.
const DOUBTFUL_LOSSES: std::ops::Range<f32> = 0.15..3.0;

/// What the coach found out about a position, and about the move played in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Study {
    /// The outlook, the best move, and the loss in tenths of a move.
    pub evaluation: Evaluation,
    /// The move played and the play expected after it; empty if none was.
    pub played_line: Vec<Move>,
    /// The best move and the play expected after it; empty if the game is over.
    pub better_line: Vec<Move>,
    /// The ways home, once nobody can get in the mover's way.
    pub race: Option<Race>,
    /// Why the move played is worse, the weightiest first. It is empty where nothing was found.
    pub reasons: Vec<Reason>,
    /// Why the move played deserves praise, if it does.
    pub praise: Option<Merit>,
    /// What is good about the best move.
    pub hint: Option<Merit>,
}

/// An evaluation that was saved with a game has figures, but no lines or reasons.
impl From<Evaluation> for Study {
    fn from(evaluation: Evaluation) -> Self {
        Self {
            evaluation,
            played_line: Vec::new(),
            better_line: evaluation.best.into_iter().collect(),
            race: None,
            reasons: Vec::new(),
            praise: None,
            hint: None,
        }
    }
}

/// Studies a position and the move played in it. A move that is illegal counts as none, and one in the
/// [`Book`] loses nothing.
///
/// Each call starts a fresh engine, so with a limit in nodes the result depends on the arguments alone.
/// A study that `stop` cut short is sound but shallow, and should not be kept.
pub fn study(position: &Position, played: Option<Move>, limit: Limit, stop: Stop<'_>) -> Study {
    let played = played.filter(|&played| position.play(played).is_ok());
    let master = &mut Master::default();
    let counted = if is_counted(position) { count(master, position, played, limit, stop) } else { None };
    let study = counted.unwrap_or_else(|| search(master, position, played, limit, stop));
    study.concluded(position, played, || second_look(master, position, limit, stop))
}

impl Study {
    /// A study with no search of its own, from an analysis of `position`.
    ///
    /// There is none unless the analysis scored `played`, nor where the race is counted, which takes [`study`]. If
    /// `played` is the best move, a second line is taken to be the next best, and may earn it praise.
    pub fn from_analysis(position: &Position, played: Option<Move>, analysis: &Analysis) -> Option<Self> {
        let is_scored = match played {
            Some(played) => analysis.loss(played).is_some(),
            None => !analysis.lines.is_empty() || position.is_over(),
        };
        if !is_scored || is_counted(position) {
            return None;
        }
        Some(Self::of_lines(position, played, analysis).concluded(position, played, || lead_over_second(analysis)))
    }

    /// The figures and the two lines, with nothing said of them yet.
    fn of_lines(position: &Position, played: Option<Move>, analysis: &Analysis) -> Self {
        let line_from = |first: Option<Move>| {
            let line = analysis.lines.iter().find(|line| line.moves.first().copied() == first);
            let mut moves = line.map(|line| line.moves.clone()).unwrap_or_default();
            moves.truncate(LINE_ROUNDS * position.seats().len());
            moves
        };
        let evaluation = Evaluation {
            forecast: analysis.forecast.rounded(),
            best: analysis.best_move(),
            lost: played.and_then(|played| analysis.loss(played)).map(tenths),
        };
        Self { played_line: line_from(played), better_line: line_from(evaluation.best), ..evaluation.into() }
    }

    /// Adds the book's word, the reasons and the praise. `best_two` is asked only if a move may be hard to find.
    fn concluded(
        mut self,
        position: &Position,
        played: Option<Move>,
        best_two: impl FnOnce() -> Option<(Move, f32)>,
    ) -> Self {
        if played.is_some_and(|played| Book::standard().has(position, played)) {
            // The book was made by far longer searches than this one.
            self.evaluation.lost = Some(0.0);
            self.explain(position);
            return Self { praise: None, ..self };
        }
        self.explain(position);
        if self.praise.is_none() && self.race.is_none() && played == self.evaluation.best {
            self.praise = played.and_then(|played| hard_to_find(position, played, best_two));
        }
        self
    }

    /// Works out the reasons, the hint and any praise that needs no search, from the lines.
    #[doc(hidden)]
    pub fn explain(&mut self, position: &Position) {
        self.reasons.clear();
        let Some(better) = Branch::new(position, &self.better_line) else { return };
        self.hint = Some(merits::best_merit(&better, self.race.as_ref()));
        let Some(played) = Branch::new(position, &self.played_line) else { return };
        let Some(lost) = self.evaluation.lost else { return };
        if lost >= LEAST_EXPLAINED {
            self.reasons = reasons::find(&played, &better, self.race.as_ref());
        } else if lost <= MOST_PRAISED {
            self.praise = merits::praise(&played).or(self.praise.take());
        }
    }
}

/// Analyses until the limit, or until a depth is whole and the share of the nodes that `needed` gives for it is spent.
fn analyse(
    master: &mut Master,
    position: &Position,
    query: &Query,
    stop: Stop<'_>,
    needed: impl Fn(&Analysis) -> f64,
) -> Analysis {
    let has_enough = AtomicBool::new(false);
    master.analyse(position, query, &|| has_enough.load(Relaxed) || stop(), &mut |analysis| {
        if matches!(query.limit, Limit::Nodes(nodes) if analysis.nodes as f64 >= needed(analysis) * nodes as f64) {
            has_enough.store(true, Relaxed);
        }
    })
}

fn search(master: &mut Master, position: &Position, played: Option<Move>, limit: Limit, stop: Stop<'_>) -> Study {
    let query = Query { include: played.into_iter().collect(), ..Query::new(limit) };
    let in_book = played.is_some_and(|played| Book::standard().has(position, played));
    let needed = |analysis: &Analysis| {
        let loss = played.and_then(|played| analysis.loss(played));
        // With no move played, the best one is what is wanted.
        let is_plain = in_book || loss.is_some_and(|loss| !DOUBTFUL_LOSSES.contains(&loss));
        if is_plain { PLAIN_SHARE } else { DOUBTFUL_SHARE }
    };
    Study::of_lines(position, played, &analyse(master, position, &query, stop, needed))
}

fn count(
    master: &mut Master,
    position: &Position,
    played: Option<Move>,
    limit: Limit,
    stop: Stop<'_>,
) -> Option<Study> {
    // The way home is short by the time that rivals are out of it, but a solitaire's is the whole game.
    let for_each_way = limit.share(if position.seats().len() == 1 { 3 } else { 6 });
    let race = Race::solve(master, position, played, for_each_way, stop)?;
    let analysis = master.analyse(position, &Query::new(limit.share(6)), stop, &mut |_| {});
    let expected = &analysis.lines.first()?.moves;
    let mut to_go = analysis.forecast.to_go;
    to_go[position.to_move().index()] = race.best.moves.len() as f32;
    let evaluation = Evaluation {
        forecast: Forecast::from_moves(position, to_go).rounded(),
        best: race.best.moves.first().copied(),
        lost: race.loss(position),
    };
    Some(Study {
        played_line: race.played.as_ref().map(|way| interleaved(position, &way.moves, expected)).unwrap_or_default(),
        better_line: interleaved(position, &race.best.moves, expected),
        race: Some(race),
        ..evaluation.into()
    })
}

/// The best move and what the next best loses, from a short search for both.
fn second_look(master: &mut Master, position: &Position, limit: Limit, stop: Stop<'_>) -> Option<(Move, f32)> {
    let query = Query { lines: 2, ..Query::new(limit.share(4)) };
    let needed = |analysis: &Analysis| {
        let may_be_hard = lead_over_second(analysis).is_some_and(|(_, margin)| margin >= LEAST_EXPLAINED);
        if may_be_hard { DOUBTFUL_SHARE } else { PLAIN_SHARE }
    };
    lead_over_second(&analyse(master, position, &query, stop, needed))
}

fn lead_over_second(analysis: &Analysis) -> Option<(Move, f32)> {
    let second = *analysis.lines.get(1)?.moves.first()?;
    Some((analysis.best_move()?, tenths(analysis.loss(second)?)))
}

/// Praise for the best move, if a greedier one tempts and nothing else is nearly as good.
fn hard_to_find(position: &Position, best: Move, best_two: impl FnOnce() -> Option<(Move, f32)>) -> Option<Merit> {
    let seat = position.to_move();
    if gain(seat, best) >= gain(seat, longest_move(position)?) {
        return None;
    }
    let (first, margin) = best_two()?;
    (first == best && margin >= HARD_MARGIN).then(|| Note::new(Virtue::HardToFind { margin }, &[best], best.to))
}
