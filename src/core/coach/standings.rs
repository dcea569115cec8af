//! How far each side is ahead of the field, as a game goes on.

use super::Figures;
use crate::core::rules::{Game, Seat, SeatSet};

/// The least lead, in moves, that makes a side the leader. Less is within the search's own error.
pub(super) const LEAST_LEAD: f32 = 0.3;

/// How the race stands after some move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// How many moves had been played.
    pub ply: usize,
    /// By [`Seat::index`], how many moves each side is ahead of the average one. A side that has retired has none.
    pub ahead: [Option<f32>; 6],
    /// The side that leads or has won; empty while the race is level.
    pub leader: SeatSet,
}

/// A stretch of the game in which one side led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spell {
    /// Who led.
    pub side: SeatSet,
    /// The ply of its first standing.
    pub first: usize,
    /// The ply of its last.
    pub last: usize,
}

impl Standing {
    /// How many moves a side is ahead of the average one.
    pub fn of(&self, side: SeatSet) -> Option<f32> {
        self.ahead[side.first()?.index()]
    }

    /// By how many moves a side leads its best rival; 0 if either is missing.
    pub fn lead(&self, side: SeatSet) -> f32 {
        let rivals = Seat::ALL.into_iter().filter(|&seat| !side.contains(seat));
        let best_rival = rivals.filter_map(|seat| self.ahead[seat.index()]).reduce(f32::max);
        self.of(side).zip(best_rival).map_or(0.0, |(own, rival)| own - rival)
    }
}

impl Spell {
    /// Every spell in a game's standings, in order.
    pub fn all(standings: &[Standing]) -> impl Iterator<Item = Self> {
        let runs = standings.chunk_by(|a, b| a.leader == b.leader).filter(|run| !run[0].leader.is_empty());
        runs.map(|run| Self { side: run[0].leader, first: run[0].ply, last: run[run.len() - 1].ply })
    }
}

pub(super) fn find(game: &Game, positions: &[Figures]) -> Vec<Standing> {
    let sides = game.start().sides().count();
    let Some(last) = positions.len().checked_sub(1).filter(|_| sides > 1) else { return Vec::new() };
    let mut finished_in = [None; 6];
    let exact: Vec<_> = (0..=last).map(|ply| ahead(game, ply, &positions[ply], &mut finished_in)).collect();
    // At a crowded table each forecast flatters its mover, which evens out over a round.
    let reach = if sides > 2 { game.start().seats().len() } else { 1 };
    let is_sampled = |&ply: &usize| {
        sides == 2 || ply == 0 || ply == last || game.position_at(ply).round() > game.position_at(ply - 1).round()
    };
    let standing = |ply: usize| {
        let position = game.position_at(ply);
        let ahead = if ply == game.routes().len() { exact[ply] } else { smoothed(&exact, ply, reach) };
        let mut standing = Standing { ply, ahead, leader: position.winners() };
        if standing.leader.is_empty() {
            standing.leader = position.sides().find(|&side| standing.lead(side) >= LEAST_LEAD).unwrap_or_default();
        }
        standing
    };
    (0..=last).filter(is_sampled).map(standing).collect()
}

/// `finished_in` keeps the round in which each side got home, so that it stays as far ahead as it finished.
fn ahead(game: &Game, ply: usize, figures: &Figures, finished_in: &mut [Option<u32>; 6]) -> [Option<f32>; 6] {
    let position = game.position_at(ply);
    let mut arrivals = [None; 6];
    for seat in (position.seats() - position.retired()).iter() {
        let side = position.rules().side(seat);
        if position.racing().contains(seat) {
            arrivals[seat.index()] = Some(figures.forecast.arrival(position, side));
        } else if side.iter().all(|seat| position.has_finished(seat)) {
            let round = *finished_in[seat.index()].get_or_insert(position.round());
            arrivals[seat.index()] = Some(-((position.round() - round) as f32));
        }
    }
    let mean = arrivals.iter().flatten().sum::<f32>() / arrivals.iter().flatten().count() as f32;
    arrivals.map(|arrival| Some(mean - arrival?))
}

/// The mean of the plies less than `reach` away, in which the nearer ones weigh more.
fn smoothed(exact: &[[Option<f32>; 6]], ply: usize, reach: usize) -> [Option<f32>; 6] {
    std::array::from_fn(|seat| {
        exact[ply][seat]?;
        let (mut total, mut weights) = (0.0, 0.0);
        for (other, values) in exact.iter().enumerate().take(ply + reach).skip((ply + 1).saturating_sub(reach)) {
            let Some(value) = values[seat] else { continue };
            let weight = (reach - other.abs_diff(ply)) as f32;
            total += weight * value;
            weights += weight;
        }
        Some(total / weights)
    })
}
