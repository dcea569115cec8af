use std::fmt;

use super::{IllegalMove, Move, Position, Route, STALL_ROUNDS, Seat, SeatSet};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side finished first.
    Finished(SeatSet),
    /// The stall rule ended the game, and this side had come nearest to its target.
    Stalled(SeatSet),
    /// Nobody wins: no side ever came nearer than the others, or a solitaire has no move left.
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

/// The least distance that any side still racing has had, of those that have not withdrawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Low {
    distance: u32,
    /// The round in which it was reached.
    round: u32,
    /// The seats of the side that reached it, or of all the sides that shared it when the count began.
    holders: SeatSet,
}

impl Low {
    fn of(position: &Position, withdrawn: SeatSet) -> Self {
        let sides = racing_sides(position).filter(|&side| !(side - withdrawn).is_empty());
        let distance = sides.clone().map(|side| position.distance(side)).min().unwrap_or(0);
        let nearest = sides.filter(|&side| position.distance(side) == distance);
        Self { distance, round: position.round(), holders: nearest.flat_map(SeatSet::iter).collect() }
    }
}

/// A position with the stall count that the moves before it have led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub position: Position,
    low: Low,
}

impl Moment {
    fn first(position: Position, withdrawn: SeatSet) -> Self {
        Self { position, low: Low::of(&position, withdrawn) }
    }

    fn followed_by(&self, position: Position, withdrawn: SeatSet) -> Self {
        let low = Low::of(&position, withdrawn);
        // The count starts afresh for those who are left when a side takes a place, or the low's holder withdraws.
        let is_new = low.distance < self.low.distance
            || position.racing() - withdrawn != self.position.racing() - withdrawn
            || self.low.holders.iter().any(|seat| withdrawn.contains(seat));
        Self { position, low: if is_new { low } else { self.low } }
    }

    fn rounds_until_stall(&self) -> Option<u32> {
        let Self { position, low } = self;
        if position.seats().len() == 1 || position.rules().no_stall {
            return None;
        }
        Some((low.round + STALL_ROUNDS + 1).saturating_sub(position.round()))
    }

    pub fn is_over(&self) -> bool {
        self.position.is_over() || self.rounds_until_stall() == Some(0)
    }
}

fn racing_sides(position: &Position) -> impl Iterator<Item = SeatSet> + Clone {
    position.sides().filter(|&side| (side - position.racing()).is_empty())
}

/// A side that is out of the contest once `ply` moves have been played. Its pegs still move, but neither its finish
/// nor its progress can end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Withdrawal {
    pub side: SeatSet,
    pub ply: usize,
}

/// A start position and its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    routes: Vec<Route>,
    /// One more than there are routes.
    moments: Vec<Moment>,
    /// They hold in every line of play, so taking moves back leaves them.
    withdrawals: Vec<Withdrawal>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { routes: Vec::new(), moments: vec![Moment::first(start, SeatSet::EMPTY)], withdrawals: Vec::new() }
    }

    /// The same moves with other withdrawals, unless those would end the game before its last move.
    pub(crate) fn with_withdrawals(&self, withdrawals: Vec<Withdrawal>) -> Option<Self> {
        let mut game = Self { routes: Vec::new(), moments: Vec::new(), withdrawals };
        game.moments.push(Moment::first(*self.start(), game.withdrawn_at(0)));
        self.routes.iter().try_for_each(|route| game.play_route(route)).ok()?;
        Some(game)
    }

    pub(crate) fn withdrawals(&self) -> &[Withdrawal] {
        &self.withdrawals
    }

    /// The game before its first move.
    pub(crate) fn opening(&self) -> Self {
        Self { routes: Vec::new(), moments: vec![self.moments[0].clone()], withdrawals: self.withdrawals.clone() }
    }

    /// The game with more moves, each with what [`Game::moment_after`] gave for it.
    pub(crate) fn continued(&self, moves: impl Iterator<Item = (Route, Moment)>) -> Self {
        let mut game = self.clone();
        for (route, moment) in moves {
            game.routes.push(route);
            game.moments.push(moment);
        }
        game
    }

    pub(crate) fn first_moment(&self) -> Moment {
        self.moments[0].clone()
    }

    /// What a legal move leads to, in any line of this game that has come to `before` in `ply` moves.
    pub(crate) fn moment_after(&self, before: &Moment, ply: usize, legal: Move) -> Moment {
        let next = before.position.play_with_withdrawn(legal, self.withdrawn_at(ply));
        before.followed_by(next, self.withdrawn_at(ply + 1))
    }

    fn withdrawn_at(&self, ply: usize) -> SeatSet {
        let so_far = self.withdrawals.iter().filter(|withdrawal| withdrawal.ply <= ply);
        so_far.flat_map(|withdrawal| withdrawal.side.iter()).collect()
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

    /// How many moves, from the first, are the same in both games, by whatever routes.
    pub fn shared_plies(&self, other: &Self) -> usize {
        self.routes.iter().zip(&other.routes).take_while(|(own, other)| own.ends() == other.ends()).count()
    }

    /// Plays a move by a shortest route.
    ///
    /// # Errors
    ///
    /// If the move is illegal or the game is over.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.play_route(&self.position().route(chosen)?)
    }

    /// Plays a move by the given route.
    ///
    /// # Errors
    ///
    /// If the route is illegal or the game is over.
    pub fn play_route(&mut self, route: &Route) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let route = self.position().route_through(route.holes())?;
        self.moments.push(self.moment_after(self.now(), self.routes.len(), route.ends()));
        self.routes.push(route);
        Ok(())
    }

    /// Takes back every move after the first `plies`, and returns them.
    pub fn truncate(&mut self, plies: usize) -> Vec<Route> {
        let plies = plies.min(self.routes.len());
        self.moments.truncate(plies + 1);
        self.routes.split_off(plies)
    }

    fn now(&self) -> &Moment {
        &self.moments[self.routes.len()]
    }

    /// The rounds, this one included, before the stall rule ends the game. Solitaire and `stall=off` have no count.
    pub fn rounds_until_stall(&self) -> Option<u32> {
        self.now().rounds_until_stall()
    }

    /// The side that wins if the game stalls: the last to have come nearer home than any before it, wherever its
    /// pegs stand now. There is none in a solitaire, or while several have shared the low since the start.
    ///
    /// ```
    /// use pegstar::core::rules::{Game, Seat};
    ///
    /// let mut game = Game::new("start".parse()?);
    /// assert_eq!(game.stall_leader(), None);
    /// game.play_text("o11-m11")?;
    /// assert_eq!(game.stall_leader(), Some(Seat::BOTTOM.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stall_leader(&self) -> Option<SeatSet> {
        let Moment { position, low } = self.now();
        if position.seats().len() == 1 {
            return None;
        }
        position.sides().find(|&side| side == low.holders)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        if !self.now().is_over() {
            return None;
        }
        if !position.winners().is_empty() {
            return Some(Outcome::Finished(position.winners()));
        }
        Some(self.stall_leader().map_or(Outcome::Draw, Outcome::Stalled))
    }

    /// The sides from first to last as things stand: finishers in order, then whoever won a stall, then the rest by
    /// distance, and last any that have retired.
    pub fn ranking(&self) -> Vec<SeatSet> {
        let Moment { position, low } = self.now();
        let mut rest: Vec<_> = racing_sides(position).collect();
        rest.sort_by_key(|&side| position.distance(side));
        // After a finish the count has just begun again, so its holders are the nearest anyway.
        if self.outcome().is_some() {
            rest.sort_by_key(|&side| !(side - low.holders).is_empty());
        }
        let retired = position.sides().filter(|&side| (side - position.retired()).is_empty());
        position.podium().chain(rest).chain(retired).collect()
    }
}
