//! All that has been found out about one position, and the loop that finds out more.

use std::collections::VecDeque;
use std::time::Duration;

use super::counts::Counts;
use super::duel::Duel;
use super::ranking::{Candidate, KNOWN, Manner, needy, rank};
use super::scorer::{Order, Scorer, Step};
use super::trees::Trees;
use crate::core::ai::manners::fair_moves;
use crate::core::ai::race::conclude;
use crate::core::ai::search::Search;
use crate::core::ai::{Analysis, Forecast, Limit, Line, Query, is_counted};
use crate::core::rules::{Move, Position};

pub(super) struct Inquiry {
    /// A position that is not over.
    position: Position,
    scorer: Box<dyn Scorer>,
    /// Every legal move, the best first.
    candidates: Vec<Candidate>,
    /// The moves that end the game, with how they leave everybody.
    endings: Vec<(Move, Forecast)>,
    /// The last depth that is complete. It goes on past the scorer's deepest, until the lesser moves have caught up.
    depth: u32,
    /// Whether the scorer is ready for the depth after that.
    is_prepared: bool,
    /// The best move at that depth, and the depth since which it has been.
    held: Option<(Move, u32)>,
    nodes: u64,
    time: Duration,
}

fn scorer_for(position: &Position, search: &mut Search<'_>, recent: &VecDeque<Inquiry>) -> Box<dyn Scorer> {
    if is_counted(position) {
        let known: Vec<_> = recent.iter().flat_map(|inquiry| inquiry.scorer.ways()).collect();
        if let Some(counts) = Counts::new(position, search, &known) {
            return Box::new(counts);
        }
    }
    if position.seats().len() == 2 { Box::new(Duel::new(position)) } else { Box::new(Trees::new(position, search)) }
}

impl Inquiry {
    /// Gives every move its first score, for which `search` must have no limit.
    pub fn new(position: &Position, search: &mut Search<'_>, recent: &VecDeque<Self>) -> Self {
        let fair = fair_moves(position);
        let (mut candidates, mut endings) = (Vec::new(), Vec::new());
        for (index, played) in position.moves().into_iter().enumerate() {
            let after = position.play_unchecked(played);
            let manner = match fair.contains(&played) {
                true if after.has_finished(position.to_move()) => Manner::Finishing,
                true => Manner::Fair,
                false => Manner::Ill,
            };
            if after.is_over() {
                endings.push((played, conclude(search.evaluator, &after, &|| false).forecast));
            }
            candidates.push(Candidate {
                played,
                index,
                manner,
                depth: if after.is_over() { KNOWN } else { 0 },
                lead: 0.0,
            });
        }
        search.set_root(position);
        let mut inquiry = Self {
            position: *position,
            scorer: scorer_for(position, search, recent),
            candidates,
            endings,
            depth: 0,
            is_prepared: false,
            held: None,
            nodes: 0,
            time: Duration::ZERO,
        };
        inquiry.scorer.prepare(search, 1);
        for place in 0..inquiry.candidates.len() {
            if inquiry.candidates[place].depth == 0 {
                let order = inquiry.candidates[place].next_order();
                inquiry.deepen(std::slice::from_mut(search), &[order]);
            }
        }
        inquiry.rescore();
        inquiry.complete_depth();
        inquiry.nodes = search.budget.nodes;
        inquiry
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn add_time(&mut self, time: Duration) {
        self.time += time;
    }

    pub fn put_aside(&mut self) {
        self.scorer.put_aside();
    }

    /// Whether a limit asks for no more than has been done, or no more can be.
    pub fn has_met(&self, limit: Limit) -> bool {
        let is_reached = match limit {
            Limit::Time(time) => self.time >= time,
            Limit::Nodes(nodes) => self.nodes >= nodes,
            Limit::Depth(depth) => self.depth >= depth,
        };
        is_reached || self.is_exhausted()
    }

    fn is_exhausted(&self) -> bool {
        self.depth >= self.scorer.deepest() && self.candidates.iter().all(|candidate| candidate.depth == KNOWN)
    }

    /// Deepens the moves, on a thread for each of the `searches`, until one's budget is spent.
    pub fn work(&mut self, searches: &mut [Search<'_>], query: &Query) {
        while !self.has_met(query.limit) && !searches.iter_mut().any(|search| search.budget.is_spent()) {
            let depth = self.depth + 1;
            if !self.is_prepared {
                self.is_prepared = self.scorer.prepare(&mut searches[0], depth.min(self.scorer.deepest()));
                self.rescore();
                continue;
            }
            let orders = needy(&self.candidates, query, depth, self.scorer.depths_per_doubling());
            if orders.is_empty() {
                self.complete_depth();
            } else {
                // Alone, a thread does best to look at the ranking again after each move.
                self.deepen(searches, if searches.len() == 1 { &orders[..1] } else { &orders });
                rank(&mut self.candidates, self.depth);
            }
        }
        self.nodes += searches.iter().map(|search| search.budget.nodes).sum::<u64>();
    }

    fn deepen(&mut self, searches: &mut [Search<'_>], orders: &[Order]) {
        for (Order { index, depth }, step) in self.scorer.deepen(searches, orders) {
            let Some(place) = self.candidates.iter().position(|candidate| candidate.index == index) else { continue };
            self.candidates[place].depth = match step {
                Step::Suspended => continue,
                Step::Done if depth < self.scorer.deepest() => depth,
                Step::Done | Step::Proven => KNOWN,
            };
            self.candidates[place].lead = self.lead(&self.candidates[place]);
        }
    }

    fn rescore(&mut self) {
        for place in 0..self.candidates.len() {
            self.candidates[place].lead = self.lead(&self.candidates[place]);
        }
        rank(&mut self.candidates, self.depth);
    }

    fn complete_depth(&mut self) {
        self.depth += 1;
        self.is_prepared = false;
        self.held = Some((self.candidates[0].played, self.best_since()));
    }

    fn shown_depth(&self) -> u32 {
        self.depth.min(self.scorer.deepest())
    }

    fn best_since(&self) -> u32 {
        let held = self.held.filter(|&(played, _)| played == self.candidates[0].played);
        held.map_or(self.shown_depth(), |(_, since)| since)
    }

    fn forecast(&self, candidate: &Candidate) -> Forecast {
        let ending = self.endings.iter().find(|(played, _)| *played == candidate.played);
        ending.map_or_else(|| self.scorer.forecast(candidate.index), |(_, forecast)| *forecast)
    }

    fn lead(&self, candidate: &Candidate) -> f32 {
        self.forecast(candidate).lead(&self.position.play_unchecked(candidate.played), self.position.to_move())
    }

    pub fn analysis(&self) -> Analysis {
        let position = &self.position;
        let line =
            |candidate: &Candidate| Line::new(position, self.scorer.line(candidate.index), self.forecast(candidate));
        Analysis {
            depth: self.shown_depth(),
            best_since: self.best_since(),
            nodes: self.nodes,
            is_exhausted: self.is_exhausted(),
            ..Analysis::of_lines(position, self.candidates.iter().map(line).collect())
        }
    }
}
