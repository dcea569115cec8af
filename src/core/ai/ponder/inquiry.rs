//! All that has been found out about one position, and the loop that finds out more.

use std::collections::VecDeque;
use std::time::Duration;

use super::counts::Counts;
use super::duel::Duel;
use super::ranking::{Candidate, KNOWN, Manner, neediest, rank};
use super::scorer::{Scorer, Step};
use super::trials::Trials;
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
    if position.seats().len() == 2 { Box::new(Duel::new(position)) } else { Box::new(Trials::new(position)) }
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
                inquiry.deepen(search, place);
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

    /// Deepens the moves until the search's budget is spent.
    pub fn work(&mut self, search: &mut Search<'_>, query: &Query) {
        while !self.has_met(query.limit) && !search.budget.is_spent() {
            let depth = self.depth + 1;
            if !self.is_prepared {
                self.is_prepared = self.scorer.prepare(search, depth.min(self.scorer.deepest()));
                self.rescore();
            } else if let Some(place) = neediest(&self.candidates, query, depth, self.scorer.depths_per_doubling()) {
                self.deepen(search, place);
                rank(&mut self.candidates, self.depth);
            } else {
                self.complete_depth();
            }
        }
        self.nodes += search.budget.nodes;
    }

    fn deepen(&mut self, search: &mut Search<'_>, place: usize) {
        let Candidate { index, depth, .. } = self.candidates[place];
        self.candidates[place].depth = match self.scorer.deepen(search, index, depth + 1) {
            Step::Suspended => return,
            Step::Done if depth + 1 < self.scorer.deepest() => depth + 1,
            Step::Done | Step::Proven => KNOWN,
        };
        self.candidates[place].lead = self.lead(&self.candidates[place]);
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
        let (position, mover) = (&self.position, self.position.to_move());
        let line =
            |candidate: &Candidate| Line::new(position, self.scorer.line(candidate.index), self.forecast(candidate));
        let mut lines: Vec<Line> = self.candidates.iter().map(line).collect();
        // A move that has not earned the first place is shown level with the one that holds it.
        let best_lead = lines[0].lead;
        for line in lines.iter_mut().filter(|line| line.lead > best_lead) {
            let after = position.play_unchecked(line.moves[0]);
            line.forecast = Forecast::leading_by(&after, line.forecast.to_go, mover, best_lead);
            line.lead = best_lead;
        }
        // A move whose trials were cut short has a newer lead than it was ranked by.
        lines[1..].sort_by(|a, b| b.lead.total_cmp(&a.lead));
        Analysis {
            forecast: lines[0].forecast_before(position),
            lines,
            depth: self.shown_depth(),
            best_since: self.best_since(),
            nodes: self.nodes,
            is_exhausted: self.is_exhausted(),
        }
    }
}
