//! The search that judges every legal move of a puzzle.

use pegstar::core::ai::{Limit, Line, Master, Query};
use pegstar::core::rules::{Move, Position};
use pegstar::puzzles::AS_GOOD;

/// The search that decides which moves are accepted.
pub const GENERATING_NODES: u64 = 4_000_000;
/// Moves that the first pass puts within this many moves of the best are scored exactly in the second.
const CONTENDING: f32 = 0.9;
const MOST_CONTENDERS: usize = 8;
/// The second pass scores at least this many moves, which is more than a puzzle has answers.
const LINES: usize = 4;

/// The best moves and the natural one, best first. Every other legal move was found worse than the first four.
pub struct Scores(pub Vec<Line>);

impl Scores {
    /// A quarter of the nodes search every legal move to one depth, so that none is passed over for looking bad. The
    /// rest go deeper, where a move that did badly only has to be refuted.
    pub fn deep(position: &Position, natural: Move, nodes: u64) -> Self {
        let mut master = Master::default();
        let mut query = Query::new(Limit::Nodes(nodes / 4));
        query.include = position.moves();
        let broad = master.analyse(position, &query, &|| false, &mut |_| {}).lines;
        let contenders = broad.iter().take(MOST_CONTENDERS).filter(|line| broad[0].lead - line.lead <= CONTENDING);
        let include = contenders.map(|line| line.moves[0]).chain([natural]).collect();
        Self::search(&mut master, position, include, nodes - nodes / 4)
    }

    pub fn search(master: &mut Master, position: &Position, include: Vec<Move>, nodes: u64) -> Self {
        let mut query = Query::new(Limit::Nodes(nodes));
        query.lines = LINES;
        query.include = include;
        Self(master.analyse(position, &query, &|| false, &mut |_| {}).lines)
    }

    pub fn lead(&self) -> f32 {
        self.0[0].lead
    }

    pub fn line(&self, first: Move) -> Option<&Line> {
        self.0.iter().find(|line| line.moves[0] == first)
    }

    /// The moves that are as good as the best.
    pub fn accepted(&self) -> &[Line] {
        &self.0[..self.0.partition_point(|line| self.lead() - line.lead <= AS_GOOD)]
    }

    /// What the best of the others loses, if one was scored.
    pub fn gap(&self) -> Option<f32> {
        Some(self.lead() - self.0.get(self.accepted().len())?.lead)
    }
}
