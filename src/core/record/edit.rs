//! What a person does to a record in studying it. Each edit is a list of small changes, and each has an inverse.

use jiff::Timestamp;

use super::edited::Stamp;
use super::{Drawing, Glyph, MAX_MOVES, NodeId, Record};
use crate::core::play::Refusal;
use crate::core::rules::Move;

/// A change to a record that leaves the game as played alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds whichever moves of a line are new, after any that have been tried in their place.
    Line {
        /// Where the line begins.
        from: NodeId,
        /// Its moves.
        moves: Vec<Move>,
    },
    /// Removes a move and all after it.
    Delete(NodeId),
    /// Makes the moves that lead here the main line, all the way from the root.
    Promote(NodeId),
    /// Replaces the words on a node.
    Text(NodeId, String),
    /// Replaces the mark on a move. The root takes none.
    Glyph(NodeId, Option<Glyph>),
    /// Replaces the drawings on a node.
    Drawings(NodeId, Vec<Drawing>),
    /// Renames the record.
    Title(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change {
    /// At this place among its parent's children.
    Show(NodeId, usize),
    Hide(NodeId),
    /// Speaks for a line against a deletion made apart.
    Keep(NodeId),
    Order(NodeId, Vec<Move>),
    Text(NodeId, String),
    Glyph(NodeId, Option<Glyph>),
    Drawings(NodeId, Vec<Drawing>),
    Title(String),
}

/// What an edit will do, and the nodes to show without it and with it.
#[derive(Debug)]
pub(super) struct Plan {
    pub changes: Vec<Change>,
    pub before: NodeId,
    pub after: NodeId,
}

impl Record {
    /// Makes an edit that cannot be undone, and returns the node to show. [`History`](super::History) can undo them.
    ///
    /// # Errors
    /// If the edit is not possible, and then nothing changes.
    pub fn edit(&mut self, edit: Edit, now: Timestamp) -> Result<NodeId, Refusal> {
        let plan = self.plan(edit)?;
        self.carry_out(plan.changes, Stamp::new(now));
        Ok(plan.after)
    }

    pub(super) fn plan(&mut self, edit: Edit) -> Result<Plan, Refusal> {
        self.catch_up();
        let tree = &self.tree;
        let board = self.game.start().rules().board.holes();
        let on = |id, changes| tree.contains(id).then_some(Plan { changes, before: id, after: id });
        let plan = match edit {
            Edit::Line { from, moves } => return self.plan_line(from, &moves),
            Edit::Delete(id) if tree.is_played(id) => return Err(Refusal::Played),
            Edit::Delete(id) => {
                let after = tree.parent(id).unwrap_or(id);
                on(id, self.deletion(id)).map(|plan| Plan { after, ..plan })
            }
            Edit::Promote(id) => on(id, self.promotion(id)),
            Edit::Text(id, text) => on(id, vec![Change::Text(id, text)]),
            Edit::Glyph(id, glyph) => on(id, vec![Change::Glyph(id, glyph.filter(|_| id != NodeId::ROOT))]),
            Edit::Drawings(_, list) if !list.iter().all(|it| board.contains(it.from) && board.contains(it.to)) => {
                return Err(Refusal::OffBoard);
            }
            Edit::Drawings(id, drawings) => on(id, vec![Change::Drawings(id, drawings)]),
            Edit::Title(title) => on(self.played(), vec![Change::Title(title)]),
        };
        plan.ok_or(Refusal::NoSuchNode)
    }

    fn plan_line(&mut self, from: NodeId, moves: &[Move]) -> Result<Plan, Refusal> {
        if !self.tree.contains(from) {
            return Err(Refusal::NoSuchNode);
        }
        let mut game = self.game_to(from);
        moves.iter().try_for_each(|&each| game.play(each))?;
        let known = moves.iter().scan(from, |id, &each| self.tree.child(*id, each).map(|child| *id = child)).count();
        if self.tree.move_count() + moves.len() - known > MAX_MOVES {
            return Err(Refusal::Full);
        }
        let mut plan = Plan { changes: Vec::new(), before: from, after: from };
        for route in &game.routes()[self.tree.ply(from)..] {
            plan.after = self.tree.reach(plan.after, route);
            plan.changes.push(Change::Show(plan.after, usize::MAX));
        }
        Ok(plan)
    }

    /// Clears and hides every node from the last back to this one, so that a merge can tell what was deleted.
    fn deletion(&self, id: NodeId) -> Vec<Change> {
        let mut changes = Vec::new();
        let mut waiting = vec![id];
        while let Some(id) = waiting.pop() {
            changes.push(Change::Hide(id));
            changes.extend([Change::Text(id, String::new()), Change::Glyph(id, None), Change::Drawings(id, vec![])]);
            waiting.extend(self.tree.children(id));
        }
        changes.reverse();
        changes
    }

    fn promotion(&self, id: NodeId) -> Vec<Change> {
        let tree = &self.tree;
        let mut changes = Vec::new();
        for step in tree.path(id).windows(2).filter(|step| tree.children(step[0]).first() != Some(&step[1])) {
            let mut order = tree.child_moves(step[0]);
            order.sort_by_key(|&each| Some(each) != tree.ends(step[1]));
            changes.push(Change::Order(step[0], order));
        }
        if !changes.is_empty() {
            changes.push(Change::Keep(tree.line_end(id)));
        }
        changes
    }

    /// Makes the changes, and returns those that would undo them.
    pub(super) fn carry_out(&mut self, changes: Vec<Change>, stamp: Stamp) -> Vec<Change> {
        self.catch_up();
        let mut inverse: Vec<_> = changes.into_iter().filter_map(|change| self.change(change, Some(stamp))).collect();
        inverse.reverse();
        inverse
    }

    /// Gives `None` for a change that makes no difference, or that a merge or a move played since has overtaken.
    fn change(&mut self, change: Change, stamp: Option<Stamp>) -> Option<Change> {
        let tree = &mut self.tree;
        match change {
            Change::Show(id, place) => {
                (tree.move_count() < MAX_MOVES && tree.show(id, place)).then_some(())?;
                let deleted = &mut tree.node_mut(id).deleted;
                // When a move was first tried decides nothing, and leaving it out keeps files small.
                let is_new = deleted.versions().is_empty();
                deleted.set(false, stamp.map(|stamp| if is_new { Stamp { at: 0, ..stamp } } else { stamp }));
                tree.keep_order(tree.parent(id)?, stamp);
                Some(Change::Hide(id))
            }
            Change::Hide(id) if tree.children(id).is_empty() && tree.notes(id).is_empty() && !tree.is_played(id) => {
                let place = tree.hide(id)?;
                tree.node_mut(id).deleted.set(true, stamp);
                Some(Change::Show(id, place))
            }
            Change::Keep(id) if tree.contains(id) => {
                tree.node_mut(id).deleted.set(false, stamp);
                Some(Change::Keep(id))
            }
            Change::Order(id, order) if tree.contains(id) => Some(Change::Order(id, tree.set_order(id, order, stamp))),
            Change::Text(id, text) if tree.contains(id) => {
                Some(Change::Text(id, tree.node_mut(id).notes.text.change(text, stamp)?))
            }
            Change::Glyph(id, glyph) if tree.contains(id) => {
                Some(Change::Glyph(id, tree.node_mut(id).notes.glyph.change(glyph, stamp)?))
            }
            Change::Drawings(id, drawings) if tree.contains(id) => {
                Some(Change::Drawings(id, tree.node_mut(id).notes.drawings.change(drawings, stamp)?))
            }
            Change::Title(title) => {
                self.title.clone_from(&title);
                self.title_edits.change(title, stamp).map(Change::Title)
            }
            _ => None,
        }
    }
}
