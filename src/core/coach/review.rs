//! A whole game: its studies, put right by what happened later.

use super::{Book, Departure, Figures, Flaw, Habit, Merit, Reason, Study, Theme, Virtue, habits, moments};
use crate::core::ai::{Mark, has_count, is_counted, tenths};
use crate::core::rules::{Game, Move, Seat};

/// How fast a move's accuracy falls, for each move lost: a mistake scores a half, and a blunder a quarter.
const ACCURACY_HALF_LIFE: f32 = 1.0;

/// The coach's view of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// Who played it.
    pub seat: Seat,
    /// The moves that it lost, in tenths.
    pub loss: f32,
    /// The mark for that loss.
    pub mark: Option<Mark>,
    /// The better move, if it lost anything.
    pub better: Option<Move>,
    /// What it took from the mover's chance of winning between ordinary players, from 0 to 1.
    pub chance_lost: f32,
    /// Why it is worse, the weightiest first. These replace the study's, which hindsight can outdate.
    pub reasons: Vec<Reason>,
    /// Why it deserves praise, if it does.
    pub praise: Option<Merit>,
    /// Whether it is in the opening book. Such a move loses nothing, and has no mark and no praise.
    pub in_book: bool,
}

/// A game's review. It needs no search, so it can be made again whenever a study arrives.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The figures for each position that was studied, by ply.
    pub positions: Vec<Figures>,
    /// The verdict on the move played from each of them, by ply.
    pub moves: Vec<Verdict>,
    /// The plies of the three to five moves that mattered most, in order. A very short game has fewer.
    pub moments: Vec<usize>,
    /// Costs that were spread over many moves, the dearest first.
    pub habits: Vec<Habit>,
    /// How many moves the runner-up still needed when the winner finished.
    pub margin: Option<u32>,
    /// Where the game parts from the opening book.
    pub departure: Option<Departure>,
    /// The same choice as `moments`, among each seat's own moves.
    moments_by_seat: [Vec<usize>; 6],
}

impl Review {
    /// Reviews a game from a study of each position in turn, the last included. With fewer, it reviews the start.
    pub fn new(game: &Game, studies: &[Study]) -> Self {
        let studies = &studies[..studies.len().min(game.routes().len() + 1)];
        let known = known_finishes(game, studies);
        let mut positions: Vec<Figures> = Vec::new();
        let mut moves: Vec<Verdict> = Vec::new();
        for (ply, study) in studies.iter().enumerate() {
            let position = game.position_at(ply);
            let mut ceilings = known[ply];
            // An estimate never leaves a mover further from home than before, but for what the move lost.
            if let Some((before, last)) = positions.last().zip(moves.last())
                && !is_counted(position)
                && !position.is_over()
            {
                let seat = last.seat.index();
                ceilings[seat] = ceilings[seat].min(before.to_go[seat] + last.loss);
            }
            let figures = Figures::within(position, &study.evaluation.forecast, ceilings);
            if ply < game.routes().len() {
                moves.push(verdict(game, ply, study, &figures, known[ply + 1][position.to_move().index()]));
            }
            positions.push(figures);
        }
        drop_repeated_praise(&mut moves);
        if let Some((outcome, last)) = game.outcome().zip(positions.get_mut(game.routes().len())) {
            // The stall rule ends games whose position goes on.
            last.leader = outcome.winners();
            last.best_play = Seat::ALL.map(|seat| f32::from(outcome.winners().contains(seat)));
            last.practical = last.best_play;
        }
        Self {
            moments: moments::choose(game, &moves, None),
            moments_by_seat: Seat::ALL.map(|seat| moments::choose(game, &moves, Some(seat))),
            habits: habits::find(game, &moves),
            margin: margin(game, &positions),
            departure: Book::standard().departure(game),
            positions,
            moves,
        }
    }

    /// A seat's accuracy from 0 to 100, if it has moved: the mean of its moves', which halve with each move lost.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        let own = self.moves.iter().filter(|verdict| verdict.seat == seat);
        let scores: Vec<f32> = own.map(|verdict| libm::exp2f(-verdict.loss / ACCURACY_HALF_LIFE)).collect();
        (!scores.is_empty()).then(|| 100.0 * scores.iter().sum::<f32>() / scores.len() as f32)
    }

    /// The plies of the three to five of a seat's own moves that mattered most, in order.
    pub fn moments_of(&self, seat: Seat) -> &[usize] {
        &self.moments_by_seat[seat.index()]
    }

    /// The moves that a seat lost to a theme, going by each move's first reason.
    pub fn cost(&self, seat: Seat, theme: Theme) -> f32 {
        let own = self.moves.iter().filter(|verdict| verdict.seat == seat && verdict.theme() == Some(theme));
        tenths(own.fold(0.0, |total, verdict| total + verdict.loss))
    }
}

impl Verdict {
    /// The theme of its first reason.
    pub fn theme(&self) -> Option<Theme> {
        self.reasons.first().map(|reason| reason.fact.theme())
    }
}

/// For each position, the fewest moves in which each seat is known to get home: by the moves that were played, or by
/// those and then a count. It is infinite where nothing is known.
fn known_finishes(game: &Game, studies: &[Study]) -> Vec<[f32; 6]> {
    let plies = game.routes().len();
    let mut known = vec![[f32::INFINITY; 6]; plies + 1];
    for ply in (0..=plies).rev() {
        let position = game.position_at(ply);
        if ply < plies {
            known[ply] = known[ply + 1];
            known[ply][position.to_move().index()] += 1.0;
        }
        for seat in position.seats().iter() {
            let to_go = studies.get(ply).map(|study| study.evaluation.forecast.to_go[seat.index()]);
            let count = to_go.filter(|&to_go| has_count(position, seat, to_go));
            let finish = &mut known[ply][seat.index()];
            if !position.racing().contains(seat) || position.all_home(seat) {
                *finish = 0.0;
            } else if let Some(count) = count {
                *finish = finish.min(count);
            }
        }
    }
    known
}

/// `known_after` is the mover's shortest known finish after the move.
fn verdict(game: &Game, ply: usize, study: &Study, figures: &Figures, known_after: f32) -> Verdict {
    let position = game.position_at(ply);
    let seat = position.to_move();
    // An evaluation that was saved with the game may be older than the book.
    let in_book = Book::standard().has(position, game.routes()[ply].ends());
    let mut loss = if in_book { 0.0 } else { tenths(study.evaluation.lost.unwrap_or(0.0)) };
    let mut reasons = study.reasons.clone();
    let best = study.evaluation.forecast.to_go[seat.index()];
    if has_count(position, seat, best) && 1.0 + known_after < best + loss {
        // The game went on to show a shorter way than the search found.
        loss = tenths((1.0 + known_after - best).max(0.0));
        for reason in &mut reasons {
            if let Flaw::LongerFinish { now, proven, .. } = &mut reason.fact {
                *now = 1 + known_after as usize;
                *proven = false;
                reason.contrast.clear();
            }
        }
    }
    if loss == 0.0 {
        reasons.clear();
    }
    let mut worse = figures.forecast;
    worse.to_go[seat.index()] += loss;
    Verdict {
        seat,
        loss,
        mark: Mark::for_loss(loss),
        better: study.evaluation.best.filter(|_| loss > 0.0),
        chance_lost: (figures.practical[seat.index()] - worse.practical(position)[seat.index()]).max(0.0),
        reasons,
        praise: study.praise.clone().filter(|_| !in_book),
        in_book,
    }
}

/// A player who shuts a road on several turns running is praised for the first.
fn drop_repeated_praise(moves: &mut [Verdict]) {
    let mut shut_last_turn = [false; 6];
    for verdict in moves {
        let shuts = verdict.praise.as_ref().is_some_and(|merit| matches!(merit.fact, Virtue::ShutsRoad { .. }));
        if std::mem::replace(&mut shut_last_turn[verdict.seat.index()], shuts) && shuts {
            verdict.praise = None;
        }
    }
}

fn margin(game: &Game, positions: &[Figures]) -> Option<u32> {
    let ply = (0..positions.len()).find(|&ply| !game.position_at(ply).winners().is_empty())?;
    let position = game.position_at(ply);
    let rivals = position.sides().filter(|&side| side != position.winners());
    let needed = rivals.map(|side| positions[ply].side_to_go(side)).reduce(f32::min)?;
    Some(needed.round() as u32)
}
