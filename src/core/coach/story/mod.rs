//! The facts that tell a whole game.

mod decision;
mod edge;
mod hold_ups;

use std::cmp::Reverse;

pub use decision::Decision;
pub use edge::Edge;
pub use hold_ups::{HoldUp, Obstacle};

use super::{Spell, Standing, Verdict};
use crate::core::rules::{Game, SeatSet};

/// More spells in the lead than this make a list, not a story.
const MOST_SPELLS: usize = 4;

/// Where a game was decided and, with three or more sides, how its race went. It ends with the first finish.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Story {
    /// Where it was decided, if there is anything to say.
    pub decision: Option<Decision>,
    /// The longest spells in the lead, in order, and at most one for each side. Each lasted a round or more.
    pub spells: Vec<Spell>,
    /// The side that got home first, and what it did better than the others.
    pub edge: Option<(SeatSet, Edge)>,
    /// What held up the sides that did not win or lead, the weightiest first.
    pub hold_ups: Vec<HoldUp>,
}

impl Story {
    pub(super) fn new(game: &Game, moves: &[Verdict], standings: &[Standing]) -> Self {
        let finish = (0..moves.len()).find(|&ply| !game.position_at(ply).winners().is_empty());
        let moves = &moves[..finish.unwrap_or(moves.len())];
        // The standings of a crowded table come once a round, so the first with a winner may be a little later.
        let standings = &standings[..standings.len().min(1 + standings.partition_point(|at| at.ply < moves.len()))];
        let mut story = Self { decision: Decision::find(game, moves, standings), ..Self::default() };
        let is_race = game.start().sides().count() > 2;
        let Some(last) = standings.last().filter(|_| is_race && story.decision.is_some()) else { return story };
        story.spells = longest_spells(standings);
        let winner = game.position().winners();
        if !winner.is_empty() {
            let decisive_ply = standings.iter().rfind(|at| at.leader != winner).map_or(0, |at| at.ply);
            story.edge = Edge::find(game, moves, last, decisive_ply).map(|edge| (winner, edge));
        }
        let front = game.outcome().map_or(last.leader, |outcome| outcome.winners());
        story.hold_ups = hold_ups::find(game, moves, front, &story.spells);
        story
    }
}

fn longest_spells(standings: &[Standing]) -> Vec<Spell> {
    let mut spells: Vec<Spell> = Spell::all(standings).filter(|spell| spell.last > spell.first).collect();
    // One that lasts to the end is how the race came out, however short it was.
    let lasts = |spell: &Spell| standings.last().is_some_and(|end| end.ply == spell.last);
    spells.sort_by_key(|spell| Reverse((lasts(spell), spell.last - spell.first)));
    let mut chosen: Vec<Spell> = Vec::new();
    for spell in spells {
        if chosen.len() < MOST_SPELLS && chosen.iter().all(|other| other.side != spell.side) {
            chosen.push(spell);
        }
    }
    chosen.sort_by_key(|spell| spell.first);
    chosen
}
