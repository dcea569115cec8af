//! Every line of a record, as one tree of positions.

mod merge;
mod shape;

use std::iter::successors;

use super::Notes;
use super::edited::Edited;
use crate::core::rules::{Game, Moment, Move, Position, Route};

/// A place in one record's [`Tree`]. No edit, undo or redo changes what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Shown,
    /// Deleted, and kept for undo and so that no older copy brings it back.
    Hidden,
    /// No longer joined to the tree.
    Forgotten,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    parent: Option<NodeId>,
    route: Option<Route>,
    moment: Moment,
    ply: usize,
    state: State,
    children: Vec<NodeId>,
    /// In the order of their moves.
    hidden: Vec<NodeId>,
    pub notes: Notes,
    pub deleted: Edited<bool>,
    /// The order that somebody has given the children. Without one, the move that was played comes first.
    pub order: Edited<Vec<Move>>,
}

/// The game as played and all that was tried instead. An id that it never had is taken for the root.
#[derive(Clone, Debug)]
pub struct Tree {
    /// Each comes after its parent.
    nodes: Vec<Node>,
    /// The game as played, from the root.
    played: Vec<NodeId>,
    /// That game before its first move, whose rules hold in every line.
    opening: Game,
    shown_moves: usize,
}

impl Tree {
    pub(crate) fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(id.0).unwrap_or(&self.nodes[0])
    }

    pub(crate) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0]
    }

    /// The node one move earlier.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent
    }

    /// The nodes one move later. The first carries the main line on.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.node(id).children
    }

    /// The child that a move leads to.
    pub fn child(&self, id: NodeId, played: Move) -> Option<NodeId> {
        self.children(id).iter().copied().find(|&child| self.ends(child) == Some(played))
    }

    /// The move that led here. The root has none.
    pub fn route(&self, id: NodeId) -> Option<&Route> {
        self.node(id).route.as_ref()
    }

    /// The position after that move.
    pub fn position(&self, id: NodeId) -> &Position {
        &self.node(id).moment.position
    }

    /// Whether the game has ended here, by a finish or by the stall rule.
    pub fn is_over(&self, id: NodeId) -> bool {
        self.node(id).moment.is_over()
    }

    /// How many moves lead here.
    pub fn ply(&self, id: NodeId) -> usize {
        self.node(id).ply
    }

    /// What is noted here.
    pub fn notes(&self, id: NodeId) -> &Notes {
        &self.node(id).notes
    }

    /// The nodes from the root to this one.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// Where first children lead from here.
    pub fn line_end(&self, id: NodeId) -> NodeId {
        successors(Some(id), |&id| self.children(id).first().copied()).last().unwrap_or(id)
    }

    /// The moves that lead here, by which [`Tree::find`] finds the same place in another copy.
    pub fn moves_to(&self, id: NodeId) -> Vec<Move> {
        self.path(id).into_iter().filter_map(|id| self.ends(id)).collect()
    }

    /// The node that these moves lead to from the root.
    pub fn find(&self, moves: &[Move]) -> Option<NodeId> {
        moves.iter().try_fold(NodeId::ROOT, |id, &played| self.child(id, played))
    }

    /// Whether the node exists and is not deleted.
    pub fn contains(&self, id: NodeId) -> bool {
        self.nodes.get(id.0).is_some_and(|node| node.state == State::Shown)
    }

    /// Every node as one would read them: the root, a move, the lines that stand instead of it, then the next move.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + use<> {
        let mut order = Vec::new();
        let mut waiting = vec![(NodeId::ROOT, &[][..])];
        while let Some((id, instead)) = waiting.pop() {
            order.push(id);
            waiting.extend(self.children(id).split_first().map(|(&first, others)| (first, others)));
            waiting.extend(instead.iter().rev().map(|&other| (other, &[][..])));
        }
        order.into_iter()
    }

    /// Whether any node has words, a mark or a drawing.
    pub fn has_notes(&self) -> bool {
        self.nodes.iter().any(|node| node.state == State::Shown && !node.notes.is_empty())
    }

    /// The moves of every line.
    pub fn move_count(&self) -> usize {
        self.shown_moves
    }

    pub(crate) fn ends(&self, id: NodeId) -> Option<Move> {
        self.route(id).map(Route::ends)
    }

    /// The children that have been deleted.
    pub(crate) fn hidden(&self, id: NodeId) -> &[NodeId] {
        &self.node(id).hidden
    }

    /// The nodes of the game as played, from the root.
    pub(crate) fn played(&self) -> &[NodeId] {
        &self.played
    }

    pub(super) fn played_end(&self) -> NodeId {
        self.played[self.played.len() - 1]
    }

    pub(crate) fn is_played(&self, id: NodeId) -> bool {
        self.played.get(self.ply(id)) == Some(&id)
    }

    pub(super) fn child_moves(&self, id: NodeId) -> Vec<Move> {
        self.children(id).iter().filter_map(|&child| self.ends(child)).collect()
    }

    /// Whether both show the same, and with `and_edits` whether they remember the same too.
    pub(super) fn matches(&self, other: &Self, and_edits: bool) -> bool {
        fn edits(node: &Node) -> impl PartialEq {
            (&node.notes.text, &node.notes.glyph, &node.notes.drawings, &node.deleted, &node.order, node.hidden.len())
        }
        let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((own, theirs)) = waiting.pop() {
            let (own, theirs) = (self.node(own), other.node(theirs));
            let looks_alike =
                own.route == theirs.route && own.notes == theirs.notes && own.children.len() == theirs.children.len();
            if !looks_alike || and_edits && edits(own) != edits(theirs) {
                return false;
            }
            waiting.extend(own.children.iter().copied().zip(theirs.children.iter().copied()));
            waiting.extend(own.hidden.iter().copied().zip(theirs.hidden.iter().copied()).filter(|_| and_edits));
        }
        true
    }
}
