//! Making one tree of two copies, the same whichever comes first.

use super::{NodeId, State, Tree};
use crate::core::rules::{Game, Move};

/// A copy that has been taken into the merged tree.
struct Source<'a> {
    tree: &'a Tree,
    /// The merged tree's id for each of its nodes that the rules allow there.
    ids: Vec<Option<NodeId>>,
}

impl Source<'_> {
    /// Each shown node's own id and its merged one, parents first.
    fn shown(&self) -> impl Iterator<Item = (NodeId, NodeId)> {
        self.tree.nodes().filter_map(|own| Some((own, self.ids[own.0]?)))
    }
}

/// One copy's order of a node's children. The greater one leads: that with more moves, then with more edits to them.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Order {
    count: usize,
    edits: usize,
    moves: Vec<Move>,
}

impl Tree {
    /// Both trees in one that has this one's ids. `game` is the game as played in one of them.
    pub(crate) fn merged(&self, other: &Self, game: &Game) -> Self {
        let mut merged = self.clone();
        merged.take_rules_of(game);
        let sources = [self, other].map(|tree| merged.graft(tree));
        merged.played.truncate(1);
        for route in game.routes() {
            let id = merged.reach(merged.played_end(), route);
            merged.node_mut(id).route = Some(route.clone());
            merged.played.push(id);
        }
        merged.revive(&sources);
        merged.arrange(&sources);
        merged
    }

    /// Takes in a copy's nodes and edits, without yet showing or hiding any.
    fn graft<'a>(&mut self, tree: &'a Self) -> Source<'a> {
        let mut ids: Vec<Option<NodeId>> = Vec::new();
        for node in &tree.nodes {
            let id = match (node.parent, &node.route) {
                (Some(parent), Some(route)) => ids[parent.0]
                    .filter(|&parent| node.state != State::Forgotten && self.allows(parent, route))
                    .map(|parent| self.reach(parent, route)),
                _ => Some(NodeId::ROOT),
            };
            ids.push(id);
            let Some(own) = id.map(|id| self.node_mut(id)) else { continue };
            own.notes.merge(&node.notes);
            own.deleted.merge(&node.deleted, |verdicts| verdicts.iter().all(|&&is_deleted| is_deleted));
            own.order.merge(&node.order, |orders| orders.last().map_or_else(Vec::new, |&latest| latest.clone()));
            own.route = own.route.iter().chain(&node.route).min_by_key(|route| route.holes()).cloned();
        }
        Source { tree, ids }
    }

    fn is_deleted(&self, id: NodeId) -> bool {
        *self.node(id).deleted.value()
    }

    /// Brings back what one copy deleted, where the other has played it, gone on from it or noted something on it.
    fn revive(&mut self, sources: &[Source<'_>]) {
        let mut is_wanted = vec![false; self.nodes.len()];
        for source in sources {
            // A note speaks of the moves after it too.
            let mut follows_note = vec![false; source.ids.len()];
            for (own, id) in source.shown().filter(|&(_, id)| self.is_deleted(id)) {
                if follows_note[own.0] || !self.notes(id).is_empty() {
                    is_wanted[id.0] = true;
                    source.tree.children(own).iter().take(1).for_each(|next| follows_note[next.0] = true);
                }
            }
        }
        for id in (1..self.nodes.len()).rev().map(NodeId) {
            if self.is_deleted(id) && (is_wanted[id.0] || self.is_played(id)) {
                self.node_mut(id).deleted.set(false, None);
            }
            if let Some(parent) = self.parent(id).filter(|_| self.node(id).state != State::Forgotten) {
                is_wanted[parent.0] |= !self.is_deleted(id);
            }
        }
    }

    /// Shows every node that is not deleted, in order.
    fn arrange(&mut self, sources: &[Source<'_>; 2]) {
        let mut orders = vec![<[Order; 2]>::default(); self.nodes.len()];
        for (side, source) in sources.iter().enumerate() {
            for (own, id) in source.shown() {
                let is_kept = |child: &&NodeId| source.ids[child.0].is_some_and(|child| !self.is_deleted(child));
                let children = source.tree.children(own).iter().filter(is_kept).map(|&child| source.tree.node(child));
                let edits = children.clone().map(|child| child.deleted.versions().len()).sum();
                let mut moves: Vec<_> = children.filter_map(|child| Some(child.route.as_ref()?.ends())).collect();
                self.sort(id, &mut moves);
                orders[id.0][side] = Order { count: moves.len(), edits, moves };
            }
        }
        (1..self.nodes.len()).for_each(|index| _ = self.hide(NodeId(index)));
        for (index, mut orders) in orders.into_iter().enumerate() {
            orders.sort();
            let mut moves: Vec<_> = orders.into_iter().rev().flat_map(|order| order.moves).collect();
            self.sort(NodeId(index), &mut moves);
            for each in moves {
                if let Some(child) = self.branch(NodeId(index), each) {
                    self.show(child, usize::MAX);
                }
            }
        }
    }
}
