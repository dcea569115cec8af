//! Which boards a reason can be told beside. Every `position` is the one before the move.

use super::branch::Branch;
use super::geometry::{landings, stones, with_turn};
use super::{Flaw, Reason, Rung};
use crate::core::rules::{HoleSet, Move, Position, Route, Seat};

impl Reason {
    /// Whether it holds on the board before the move. Otherwise it is about what that move has done.
    pub fn holds_before(&self) -> bool {
        !matches!(
            self.fact,
            Flaw::OpenedChain { .. } | Flaw::OpenedLater { .. } | Flaw::ShutIn { .. } | Flaw::Strayed { .. }
        )
    }

    /// Whether it holds on the board straight after `played`: its peg is still there, and its threat is ready.
    pub fn holds_after(&self, position: &Position, played: Move) -> bool {
        match self.fact {
            Flaw::OpenedChain { rival, .. } => {
                let turned = position.play(played).ok().and_then(|after| with_turn(&after, rival));
                let is_ready = |(_, chain): &(Seat, Route)| {
                    turned.is_some_and(|turned| turned.route_through(chain.holes()).is_ok())
                };
                self.routes(position).iter().all(is_ready)
            }
            Flaw::ShutIn { .. } => self.supposed(position).is_empty(),
            Flaw::MissedChain { .. } | Flaw::MissedLadder { rung: Rung::RunUp | Rung::Clearing, .. } => {
                self.ringed != Some(played.from)
            }
            _ => true,
        }
    }

    /// The moves that it takes for granted, each with its mover: all that lead from its first move to its
    /// [`stage`](Self::stage), and any later one that changes a hole which a move in focus goes on to use.
    pub fn supposed(&self, position: &Position) -> Vec<(Seat, Route)> {
        let Some(line) = Branch::new(position, &self.line) else { return Vec::new() };
        let is_needed = |index: usize| {
            let changed = HoleSet::from(line.moves[index].from).with(line.moves[index].to);
            let mut later = self.focus.iter().filter(|&&point| point > index).filter_map(|&at| line.routes.get(at));
            let uses = |route: &Route| (stones(route) | landings(route)).with(route.ends().from);
            later.any(|route| !(uses(route) & changed).is_empty())
        };
        let stage = self.focus.first().copied().unwrap_or(0);
        let unfocused = (1..line.moves.len()).filter(|index| !self.focus.contains(index));
        unfocused
            .filter(|&index| index < stage || is_needed(index))
            .map(|index| (line.positions[index].to_move(), line.routes[index].clone()))
            .collect()
    }
}
