use std::fmt;

use super::{IllegalMove, Move, Position, Route, STALL_ROUNDS, Seat, SeatSet};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side finished first.
    Finished(SeatSet),
    /// The stall rule ended the game with this side nearest to its target.
    Stalled(SeatSet),
    /// The stall rule ended the game with several sides equally near.
    Draw,
}

impl Outcome {
    /// The winning side; empty for a draw.
    pub fn winners(self) -> SeatSet {
        match self {
            Self::Finished(side) | Self::Stalled(side) => side,
            Self::Draw => SeatSet::EMPTY,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finished(side) => write!(f, "winner {side}"),
            Self::Stalled(side) => write!(f, "stalled winner {side}"),
            Self::Draw => f.write_str("draw"),
        }
    }
}

/// A position with the stall count that the moves before it have led to.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Moment {
    position: Position,
    least_distance: u32,
    /// The round in which that low was reached.
    since: u32,
}

impl Moment {
    fn new(position: Position, previous: Option<&Self>) -> Self {
        let least_distance = racing_sides(&position).map(|side| position.distance(side)).min().unwrap_or(0);
        match previous {
            Some(old) if old.least_distance <= least_distance && old.position.racing() == position.racing() => {
                Self { position, ..*old }
            }
            _ => Self { position, least_distance, since: position.round() },
        }
    }
}

fn racing_sides(position: &Position) -> impl Iterator<Item = SeatSet> + Clone {
    position.sides().filter(|&side| (side - position.racing()).is_empty())
}

/// A start position and its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    routes: Vec<Route>,
    /// One more than there are routes.
    moments: Vec<Moment>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { routes: Vec::new(), moments: vec![Moment::new(start, None)] }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        self.position_at(0)
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        self.position_at(self.routes.len())
    }

    /// The position after `ply` moves, or the last one if there are fewer.
    pub fn position_at(&self, ply: usize) -> &Position {
        &self.moments[ply.min(self.routes.len())].position
    }

    /// The moves played.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// Who plays move number `ply`, counted from 0.
    pub fn mover(&self, ply: usize) -> Seat {
        self.position_at(ply).to_move()
    }

    /// How many moves a seat has made.
    pub fn moves_by(&self, seat: Seat) -> usize {
        (0..self.routes.len()).filter(|&ply| self.mover(ply) == seat).count()
    }

    /// Plays a move by a shortest route.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.play_route(&self.position().route(chosen)?)
    }

    /// Plays a move by the given route.
    pub fn play_route(&mut self, route: &Route) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let route = self.position().route_through(route.holes())?;
        self.moments.push(Moment::new(self.position().play_unchecked(route.ends()), self.moments.last()));
        self.routes.push(route);
        Ok(())
    }

    /// Takes back every move after the first `plies`, and returns them.
    pub fn truncate(&mut self, plies: usize) -> Vec<Route> {
        let plies = plies.min(self.routes.len());
        self.moments.truncate(plies + 1);
        self.routes.split_off(plies)
    }

    /// The rounds, this one included, before the stall rule ends the game. Solitaire has no such rule.
    pub fn rounds_until_stall(&self) -> Option<u32> {
        let now = self.moments.last().filter(|now| now.position.seats().len() > 1)?;
        Some((now.since + STALL_ROUNDS + 1).saturating_sub(now.position.round()))
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        if !position.is_over() && self.rounds_until_stall() != Some(0) {
            return None;
        }
        if !position.winners().is_empty() {
            return Some(Outcome::Finished(position.winners()));
        }
        let least = position.sides().map(|side| position.distance(side)).min();
        let mut nearest = position.sides().filter(|&side| Some(position.distance(side)) == least);
        Some(nearest.next().filter(|_| nearest.next().is_none()).map_or(Outcome::Draw, Outcome::Stalled))
    }

    /// The sides from first to last as things stand: finishers in order, then the rest by distance.
    pub fn ranking(&self) -> Vec<SeatSet> {
        let position = self.position();
        let mut rest: Vec<_> = racing_sides(position).collect();
        rest.sort_by_key(|&side| position.distance(side));
        position.podium().chain(rest).collect()
    }
}
