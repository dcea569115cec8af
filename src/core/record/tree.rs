//! Changes to a record that move lines about. They are made on a tree of its moves, so no comment is left behind.

use std::collections::VecDeque;

use super::{Comment, Record, SideLine};
use crate::core::rules::{IllegalMove, Move, Route};

/// The index of the starting position.
const ROOT: usize = 0;

/// A position, with the moves that have been tried in it.
#[derive(Default)]
struct Node {
    comment: String,
    /// Each move and the index of the node that it leads to. The first carries its line on.
    children: Vec<(Route, usize)>,
}

struct Tree(Vec<Node>);

impl Tree {
    fn of(record: &Record) -> Self {
        let mut tree = Self(vec![Node::default()]);
        tree.add(record);
        tree
    }

    fn child(&self, node: usize, played: Move) -> Option<usize> {
        self.0[node].children.iter().find(|(route, _)| route.ends() == played).map(|&(_, child)| child)
    }

    fn find(&self, routes: &[Route]) -> Option<usize> {
        routes.iter().try_fold(ROOT, |node, route| self.child(node, route.ends()))
    }

    /// Adds whichever of the moves are new. Returns `from` and the node after each move.
    fn grow(&mut self, from: usize, routes: &[Route]) -> Vec<usize> {
        let mut path = vec![from];
        let mut node = from;
        for route in routes {
            node = self.child(node, route.ends()).unwrap_or_else(|| {
                let child = self.0.len();
                self.0.push(Node::default());
                self.0[node].children.push((route.clone(), child));
                child
            });
            path.push(node);
        }
        path
    }

    /// Adds a record's lines and comments.
    fn add(&mut self, record: &Record) {
        // For each line, the ply at which it begins and its nodes from there.
        let mut paths = vec![(0, self.grow(ROOT, record.game.routes()))];
        let node_at = |paths: &[(usize, Vec<usize>)], line: usize, ply: usize| {
            let (first_ply, nodes) = paths.get(record.origin(line, ply))?;
            nodes.get(ply.checked_sub(*first_ply)?).copied()
        };
        for side in &record.side_lines {
            let fork = node_at(&paths, side.parent, side.ply);
            paths.push((side.ply, fork.map(|fork| self.grow(fork, &side.routes)).unwrap_or_default()));
        }
        for comment in &record.comments {
            if let Some(node) = node_at(&paths, comment.line, comment.ply) {
                combine(&mut self.0[node].comment, &comment.text);
            }
        }
    }

    /// Writes the comments, and every move that is not the record's game, back into the record.
    fn write_to(mut self, record: &mut Record) {
        record.comments.clear();
        record.side_lines.clear();
        let main_line = self.grow(ROOT, record.game.routes());
        let mut branches = VecDeque::new();
        self.write_line(0, 0, &main_line, record, &mut branches);
        while let Some((mut side, first)) = branches.pop_front() {
            let mut path = vec![first];
            while let Some((route, next)) = self.0[path[path.len() - 1]].children.first() {
                side.routes.push(route.clone());
                path.push(*next);
            }
            let first_ply = side.ply + 1;
            record.side_lines.push(side);
            self.write_line(record.side_lines.len(), first_ply, &path, record, &mut branches);
        }
    }

    /// Writes the comments along a line, and queues each line that leaves it, with its first node.
    fn write_line(
        &self,
        line: usize,
        first_ply: usize,
        path: &[usize],
        record: &mut Record,
        branches: &mut VecDeque<(SideLine, usize)>,
    ) {
        for (index, &node) in path.iter().enumerate() {
            let ply = first_ply + index;
            let Node { comment, children } = &self.0[node];
            if !comment.is_empty() {
                record.comments.push(Comment { line, ply, text: comment.clone() });
            }
            for (route, child) in children.iter().filter(|(_, child)| path.get(index + 1) != Some(child)) {
                branches.push_back((SideLine { parent: line, ply, routes: vec![route.clone()] }, *child));
            }
        }
    }
}

/// Keeps the words of two comments on one position, and none of them twice.
fn combine(own: &mut String, other: &str) {
    if other.contains(own.as_str()) {
        *own = other.into();
    } else if !own.contains(other) {
        let new_lines: Vec<_> = other.lines().filter(|line| !own.contains(line)).collect();
        *own = [own.as_str()].into_iter().chain(new_lines).collect::<Vec<_>>().join("\n");
    }
}

impl Record {
    /// Takes back every move after the first `plies`. They stay as a side line, with all that was said about them.
    pub fn take_back(&mut self, plies: usize) {
        let tree = Tree::of(self);
        self.game.truncate(plies);
        self.evaluations.retain(|&ply, _| ply < plies);
        tree.write_to(self);
    }

    /// The first side line that goes on from the end of the game, such as the moves last taken back.
    pub fn continuation(&self) -> Option<&[Route]> {
        let end = self.game.routes().len();
        self.side_lines.iter().find(|side| side.parent == 0 && side.ply == end).map(|side| &side.routes[..])
    }

    /// Adds a move to the game. A side line that begins with it becomes the game, as far as that move.
    ///
    /// # Errors
    /// If the move is illegal, and then nothing changes.
    pub fn advance(&mut self, route: &Route) -> Result<(), IllegalMove> {
        self.withdraw_leavers();
        let tree = self.continuation().map(|_| Tree::of(self));
        self.game.play_route(route)?;
        if let Some(tree) = tree {
            tree.write_to(self);
        }
        Ok(())
    }

    /// Makes another copy's game this record's, with who left it and how it ended. Moves that it lacks stay as a side
    /// line, and the notes are this record's own. Both must have the same start.
    pub fn follow(&mut self, other: &Self) {
        let tree = Tree::of(self);
        let shared = self.game.shared_plies(&other.game);
        self.evaluations.retain(|&ply, _| ply < shared);
        self.game.clone_from(&other.game);
        self.resigned = other.resigned;
        self.leavers.clone_from(&other.leavers);
        self.reasons.clone_from(&other.reasons);
        tree.write_to(self);
        self.cut_side_lines_at_their_end();
    }

    /// Drops the moves of side lines that come after the game's end. Who has left can move that end.
    pub(super) fn cut_side_lines_at_their_end(&mut self) {
        let mut lengths = vec![0; self.side_lines.len()];
        self.visit_side_lines(|index, game| {
            let routes = self.side_lines[index].routes.iter();
            lengths[index] = routes.take_while(|route| game.play_route(route).is_ok()).count();
        });
        if self.side_lines.iter().zip(&lengths).any(|(side, &length)| side.routes.len() > length) {
            for (side, length) in self.side_lines.iter_mut().zip(lengths) {
                side.routes.truncate(length);
            }
            Tree::of(self).write_to(self);
        }
    }

    /// Removes a side line, with its comments and the lines that leave it. Lines may be numbered anew.
    pub fn remove_side_line(&mut self, number: usize) {
        let Some(side) = number.checked_sub(1).and_then(|index| self.side_lines.get(index)) else { return };
        let Some(game) = self.line(number) else { return };
        let mut tree = Tree::of(self);
        if let (Some(fork), Some(first)) = (tree.find(&game.routes()[..side.ply]), side.routes.first()) {
            tree.0[fork].children.retain(|(route, _)| route.ends() != first.ends());
        }
        tree.write_to(self);
    }

    /// Two copies of one game as one record: the copy that has gone further, with the notes of both.
    /// It is `None` if they have gone different ways, so that neither can stand for the other.
    ///
    /// ```
    /// use pegstar::core::record::Record;
    ///
    /// let mut early = Record::read(b"position start\no11-m11")?;
    /// early.set_comment(0, 1, "A quiet start");
    /// let later = Record::read(b"position start\no11-m11 c5-e5")?;
    /// let both = early.merged(&later).unwrap();
    /// assert_eq!((both.game.routes().len(), both.comment(0, 1)), (2, "A quiet start"));
    /// assert!(both.merged(&Record::read(b"position start\nn13-m13")?).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn merged(&self, other: &Self) -> Option<Self> {
        let progress = |record: &Self| (record.is_over(), record.game.routes().len(), record.leavers.len());
        let (ahead, behind) = match (self.holds(other), other.holds(self)) {
            (true, true) if progress(other) > progress(self) => (other, self),
            (true, _) => (self, other),
            (false, true) => (other, self),
            (false, false) => return None,
        };
        let mut merged = ahead.clone();
        let mut tree = Tree::of(ahead);
        tree.add(behind);
        tree.write_to(&mut merged);
        if ahead.game.withdrawals() != behind.game.withdrawals() {
            merged.cut_side_lines_at_their_end();
        }
        for (&seat, &why) in &behind.reasons {
            merged.reasons.entry(seat).or_insert(why);
        }
        merged.title.clone_from(if self.title.is_empty() { &other.title } else { &self.title });
        merged.assisted |= behind.assisted;
        let shared = ahead.game.shared_plies(&behind.game);
        // An evaluation judges the move played too, so the last shared position's holds only if both games end there.
        let same_end = ahead.game.routes().len() == shared && behind.game.routes().len() == shared;
        for (&ply, evaluation) in behind.evaluations.range(..shared + usize::from(same_end)) {
            merged.evaluations.entry(ply).or_insert(*evaluation);
        }
        Some(merged)
    }

    /// Whether everything that happened in `other`'s game is in this record too, if only as a side line.
    fn holds(&self, other: &Self) -> bool {
        let same_ending = self.game.position() == other.game.position()
            && self.game.routes().len() == other.game.routes().len()
            && self.resigned == other.resigned;
        self.game.start() == other.game.start()
            && self.players == other.players
            && self.leavers.starts_with(&other.leavers)
            && (same_ending || !other.is_over())
            && Tree::of(self).find(other.game.routes()).is_some()
    }
}
