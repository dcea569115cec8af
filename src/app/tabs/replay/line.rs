//! The line of the tree that is shown, and the place on it.

use crate::core::coach::Review;
use crate::core::record::{NodeId, Record};
use crate::core::rules::{Game, Move, Position, Route};
use crate::store::Evaluations;

pub struct Line {
    /// From the root, so that a node's index is its ply.
    nodes: Vec<NodeId>,
    pub game: Game,
    /// How many of its moves have been made on the board.
    pub ply: usize,
    /// How many of its moves are those of the game as played.
    pub played_plies: usize,
    /// The review of this line, and the revision of the evaluations that it was made from.
    review: Option<(u64, Review)>,
}

impl Line {
    /// The line that ends at a node, shown at its end.
    pub fn to(record: &Record, end: NodeId) -> Self {
        let nodes = record.tree().path(end);
        let played_plies = nodes.partition_point(|&node| record.is_played(node)).saturating_sub(1);
        Self { ply: nodes.len() - 1, game: record.game_to(end), nodes, played_plies, review: None }
    }

    /// The line that goes on from a node, shown at that node. It stops where the game as played stopped.
    pub fn through(record: &Record, node: NodeId) -> Self {
        let tree = record.tree();
        let end = tree.line_end(node);
        let passes_the_end = record.is_played(node) && tree.path(end).contains(&record.played());
        let has_a_game = record.played() != NodeId::ROOT;
        Self {
            ply: tree.ply(node),
            ..Self::to(record, if passes_the_end && has_a_game { record.played() } else { end })
        }
    }

    pub fn at(&self) -> NodeId {
        self.nodes[self.ply]
    }

    pub fn end(&self) -> NodeId {
        self.nodes[self.length()]
    }

    pub fn node(&self, ply: usize) -> Option<NodeId> {
        self.nodes.get(ply).copied()
    }

    pub fn length(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn position(&self) -> &Position {
        self.game.position_at(self.ply)
    }

    pub fn moves_so_far(&self) -> Vec<Move> {
        self.game.routes()[..self.ply].iter().map(Route::ends).collect()
    }

    /// Whether the position shown arose in the game as played.
    pub fn is_in_game(&self) -> bool {
        self.ply <= self.played_plies
    }

    /// Whether the game has ended in the position shown, by the stall rule too.
    pub fn has_ended(&self) -> bool {
        self.ply == self.length() && self.game.outcome().is_some()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().map(|(_, review)| review)
    }

    pub fn update_review(&mut self, evaluations: &Evaluations) {
        if self.review.as_ref().is_none_or(|(revision, _)| *revision != evaluations.revision()) {
            self.review = Some((evaluations.revision(), evaluations.review(&self.game)));
        }
    }
}
