//! Everything about one position that needs a search.

use serde::{Deserialize, Serialize};

use super::branch::Branch;
use super::geometry::{gain, longest_move};
use super::race::{Race, interleaved};
use super::{Book, Merit, Note, Reason, Virtue, merits, reasons};
use crate::core::ai::{Evaluation, Forecast, Limit, Master, Query, Stop, is_counted, tenths};
use crate::core::rules::{Move, Position};

/// What a review gives each position: about a twentieth of a second on one core.
pub const DEFAULT_LIMIT: Limit = Limit::Nodes(700_000);

/// Names what [`study`] gives, for caches. It is a checksum of some studies, which a test keeps up to date.
pub const VERSION: u32 = 1170674825;

/// The least loss, in moves, that is explained. Less is within the search's own error.
const LEAST_EXPLAINED: f32 = 0.3;
/// The most that a move may lose and still be praised.
const MOST_PRAISED: f32 = 0.1;
/// What every other move must lose for the best to have been hard to find.
const HARD_MARGIN: f32 = 0.5;
/// The rounds of a line that are kept. The search is unsure of later ones.
const LINE_ROUNDS: usize = 5;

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
    let mut study = counted.unwrap_or_else(|| search(master, position, played, limit, stop));
    if played.is_some_and(|played| Book::standard().has(position, played)) {
        // The book was made by far longer searches than this one.
        study.evaluation.lost = Some(0.0);
        study.explain(position);
        return Study { praise: None, ..study };
    }
    study.explain(position);
    if study.praise.is_none() && study.race.is_none() && played == study.evaluation.best {
        study.praise = played.and_then(|played| hard_to_find(master, position, played, limit, stop));
    }
    study
}

impl Study {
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

fn search(master: &mut Master, position: &Position, played: Option<Move>, limit: Limit, stop: Stop<'_>) -> Study {
    let query = Query { include: played.into_iter().collect(), ..Query::new(limit) };
    let analysis = master.analyse(position, &query, stop, &mut |_| {});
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
    Study { played_line: line_from(played), better_line: line_from(evaluation.best), ..evaluation.into() }
}

fn count(
    master: &mut Master,
    position: &Position,
    played: Option<Move>,
    limit: Limit,
    stop: Stop<'_>,
) -> Option<Study> {
    // A third goes to each of the mover's two ways, and the rest to the others' outlook.
    let third = limit.share(3);
    let race = Race::solve(master, position, played, third, stop)?;
    let analysis = master.analyse(position, &Query::new(third), stop, &mut |_| {});
    let expected = &analysis.lines.first()?.moves;
    let mut to_go = analysis.forecast.to_go;
    to_go[position.to_move().index()] = race.best.moves.len() as f32;
    let evaluation = Evaluation {
        forecast: Forecast::from_moves(position, to_go).rounded(),
        best: race.best.moves.first().copied(),
        lost: race.loss(),
    };
    Some(Study {
        played_line: race.played.as_ref().map(|way| interleaved(position, &way.moves, expected)).unwrap_or_default(),
        better_line: interleaved(position, &race.best.moves, expected),
        race: Some(race),
        ..evaluation.into()
    })
}

/// Praise for the best move, if a greedier one tempts and a second look finds nothing else nearly as good.
fn hard_to_find(master: &mut Master, position: &Position, best: Move, limit: Limit, stop: Stop<'_>) -> Option<Merit> {
    let seat = position.to_move();
    if gain(seat, best) >= gain(seat, longest_move(position)?) {
        return None;
    }
    let query = Query { lines: 2, ..Query::new(limit.share(4)) };
    let analysis = master.analyse(position, &query, stop, &mut |_| {});
    let margin = tenths(analysis.loss(analysis.lines.get(1)?.moves[0])?);
    let is_hard = analysis.best_move() == Some(best) && margin >= HARD_MARGIN;
    is_hard.then(|| Note::new(Virtue::HardToFind { margin }, &[best], best.to))
}
