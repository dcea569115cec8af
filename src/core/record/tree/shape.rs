//! Adding, hiding and ordering nodes. A hidden node has no notes and no shown child, and was not played.

use super::{Node, NodeId, State, Tree};
use crate::core::record::edited::Stamp;
use crate::core::rules::{Game, Moment, Move, Route};

impl Node {
    fn new(parent: Option<NodeId>, route: Option<Route>, moment: Moment, ply: usize, state: State) -> Self {
        let (children, hidden, notes, deleted, order) = Default::default();
        Self { parent, route, moment, ply, state, children, hidden, notes, deleted, order }
    }
}

impl Tree {
    pub(crate) fn of(game: &Game) -> Self {
        let root = Node::new(None, None, game.first_moment(), 0, State::Shown);
        let mut tree = Self { nodes: vec![root], played: vec![NodeId::ROOT], opening: game.opening(), shown_moves: 0 };
        game.routes().iter().for_each(|route| tree.play(route));
        tree
    }

    /// The child that a move leads to, shown or hidden.
    pub(super) fn branch(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        self.children(parent).iter().chain(self.hidden(parent)).copied().find(|&id| self.ends(id) == Some(played))
    }

    pub(super) fn allows(&self, id: NodeId, route: &Route) -> bool {
        !self.is_over(id) && self.position(id).route_through(route.holes()).is_ok()
    }

    fn moment_after(&self, parent: NodeId, legal: &Route) -> Moment {
        self.opening.moment_after(&self.node(parent).moment, self.ply(parent), legal.ends())
    }

    /// The node that a legal route leads to. A new one is hidden until it is shown.
    pub(crate) fn reach(&mut self, parent: NodeId, legal: &Route) -> NodeId {
        self.branch(parent, legal.ends()).unwrap_or_else(|| {
            let (id, moment) = (NodeId(self.nodes.len()), self.moment_after(parent, legal));
            self.nodes.push(Node::new(Some(parent), Some(legal.clone()), moment, self.ply(parent) + 1, State::Hidden));
            self.list_as_hidden(parent, id);
            id
        })
    }

    fn list_as_hidden(&mut self, parent: NodeId, id: NodeId) {
        let place = self.hidden(parent).partition_point(|&other| self.ends(other) < self.ends(id));
        self.node_mut(parent).hidden.insert(place, id);
    }

    /// Shows a hidden child of a shown node at this place among the children, or last. Says whether it could.
    pub(crate) fn show(&mut self, id: NodeId, place: usize) -> bool {
        let parent = self.parent(id).filter(|&parent| self.contains(parent) && self.node(id).state == State::Hidden);
        let Some(parent) = parent else { return false };
        let Node { children, hidden, .. } = self.node_mut(parent);
        hidden.retain(|&other| other != id);
        children.insert(place.min(children.len()), id);
        self.node_mut(id).state = State::Shown;
        self.shown_moves += 1;
        true
    }

    /// Hides a node, and gives the place that it had among the children.
    pub(crate) fn hide(&mut self, id: NodeId) -> Option<usize> {
        let parent = self.parent(id)?;
        let place = self.children(parent).iter().position(|&child| child == id)?;
        self.node_mut(parent).children.remove(place);
        self.list_as_hidden(parent, id);
        self.node_mut(id).state = State::Hidden;
        self.shown_moves -= 1;
        Some(place)
    }

    /// Removes a node and all after it, leaving no trace.
    pub(crate) fn forget(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        if self.is_played(id) {
            self.played.truncate(self.ply(id));
        }
        self.hide(id);
        self.node_mut(parent).hidden.retain(|&other| other != id);
        let mut waiting = vec![id];
        while let Some(id) = waiting.pop() {
            let node = &mut self.nodes[id.0];
            self.shown_moves -= usize::from(node.state == State::Shown);
            node.state = State::Forgotten;
            waiting.append(&mut node.children);
            waiting.append(&mut node.hidden);
        }
        while self.nodes.pop_if(|node| node.state == State::Forgotten).is_some() {}
    }

    /// Puts a node's moves in the order that somebody gave them, and the move played before the rest.
    pub(super) fn sort(&self, id: NodeId, moves: &mut [Move]) {
        let order = self.node(id).order.value();
        let played = self.played.get(self.ply(id) + 1).filter(|_| self.is_played(id)).and_then(|&next| self.ends(next));
        moves.sort_by_key(|&each| {
            (order.iter().position(|&other| other == each).unwrap_or(usize::MAX), Some(each) != played)
        });
    }

    /// Gives a node's children this order, and returns the one that they had.
    pub(crate) fn set_order(&mut self, id: NodeId, order: Vec<Move>, stamp: Option<Stamp>) -> Vec<Move> {
        let before = self.child_moves(id);
        let mut after = before.clone();
        self.node_mut(id).order.set(order, stamp);
        self.sort(id, &mut after);
        self.node_mut(id).children = after.into_iter().filter_map(|each| self.child(id, each)).collect();
        before
    }

    /// Notes the order that a node's children have, if sorting would change it.
    pub(crate) fn keep_order(&mut self, id: NodeId, stamp: Option<Stamp>) {
        let moves = self.child_moves(id);
        let mut sorted = moves.clone();
        self.sort(id, &mut sorted);
        if sorted != moves {
            self.set_order(id, moves, stamp);
        }
    }

    /// Makes a node of the game its parent's first child, which ends any promotion of another.
    pub(crate) fn put_first(&mut self, id: NodeId) {
        let (Some(parent), Some(played)) = (self.parent(id), self.ends(id)) else { return };
        let Node { children, order, .. } = self.node_mut(parent);
        children.sort_by_key(|&child| child != id);
        if order.value().first().is_some_and(|&first| first != played) {
            order.set(Vec::new(), None);
        }
    }

    /// Adds a legal move to the game as played.
    pub(crate) fn play(&mut self, legal: &Route) {
        let id = self.reach(self.played_end(), legal);
        self.show(id, 0);
        self.put_first(id);
        self.played.push(id);
        let node = self.node_mut(id);
        node.route = Some(legal.clone());
        if *node.deleted.value() {
            node.deleted.set(false, None);
        }
    }

    /// Whether the game as played is this game.
    pub(crate) fn agrees_with(&self, game: &Game) -> bool {
        let routes = self.played.iter().filter_map(|&id| self.route(id));
        self.opening == game.opening() && routes.eq(game.routes())
    }

    /// Makes this the game as played. Moves that it lacks stay as a side line, if it has the same start.
    pub(crate) fn follow(&mut self, game: &Game) {
        if self.opening.start() != game.start() {
            *self = Self::of(game);
        }
        self.take_rules_of(game);
        let both = self.played[1..].iter().zip(game.routes());
        let shared = both.take_while(|&(&id, route)| self.route(id) == Some(route)).count();
        self.played.truncate(shared + 1);
        game.routes()[shared..].iter().for_each(|route| self.play(route));
    }

    /// Who has left decides where a line ends, and moves after that end are forgotten.
    pub(super) fn take_rules_of(&mut self, game: &Game) {
        if self.opening == game.opening() {
            return;
        }
        self.opening = game.opening();
        self.nodes[0].moment = game.first_moment();
        for id in (1..self.nodes.len()).map(NodeId) {
            let Node { parent: Some(parent), route: Some(route), state: State::Shown | State::Hidden, .. } =
                self.node(id)
            else {
                continue;
            };
            if self.allows(*parent, route) {
                self.nodes[id.0].moment = self.moment_after(*parent, route);
            } else {
                self.forget(id);
            }
        }
    }

    /// The game that leads to a node.
    pub(crate) fn game_to(&self, id: NodeId) -> Game {
        let nodes = self.path(id).into_iter().map(|id| self.node(id));
        self.opening.continued(nodes.filter_map(|node| Some((node.route.clone()?, node.moment.clone()))))
    }
}
