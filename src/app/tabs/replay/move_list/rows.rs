//! Laying a tree of moves out in rows: the main line in columns, and each side line indented under its rival.

use foldhash::{HashMap, HashSet};

use crate::core::record::{NodeId, Record, Tree};
use crate::core::rules::Seat;

/// A side line with more moves than this, its own side lines included, is folded.
const LONGEST_UNFOLDED: usize = 8;
/// What a folded line shows.
const FOLDED_MOVES: usize = 2;

#[derive(Debug, PartialEq)]
pub enum Content {
    /// With two players the main line has a column for each, so its first cell can be empty.
    Moves(Vec<Option<NodeId>>),
    Note(NodeId),
    /// Heads the game as played, where another line has been promoted over it.
    AsPlayed,
    /// The button that shows so many more moves of the line that begins at `head`, or with none folds it.
    Fold {
        head: NodeId,
        hidden: usize,
    },
}

#[derive(Debug, PartialEq)]
pub struct Row {
    /// 0 for the main line.
    pub depth: usize,
    pub content: Content,
}

pub struct Plan<'a> {
    pub record: &'a Record,
    /// The only seat whose moves are listed, besides those that begin a line or have a note.
    pub only: Option<Seat>,
    /// The end of the line shown, which is never folded away.
    pub shown: NodeId,
    /// The first moves of the long lines that the person has opened.
    pub opened: &'a HashSet<NodeId>,
    /// How many moves fit side by side at a depth.
    pub cells_at: &'a dyn Fn(usize) -> usize,
}

enum Task {
    /// Lists a line from `node` on. Its first move begins a row.
    Line {
        node: NodeId,
        depth: usize,
        is_head: bool,
    },
    Row(Row),
}

/// The moves from each node on, in all lines, its own included.
fn sizes(tree: &Tree) -> HashMap<NodeId, usize> {
    let mut sizes: HashMap<NodeId, usize> = HashMap::default();
    let mut deepest_first: Vec<_> = tree.nodes().collect();
    deepest_first.sort_by_key(|&node| std::cmp::Reverse(tree.ply(node)));
    for node in deepest_first {
        sizes.insert(node, 1 + tree.children(node).iter().map(|child| sizes[child]).sum::<usize>());
    }
    sizes
}

impl Plan<'_> {
    pub fn rows(&self) -> Vec<Row> {
        let tree = self.record.tree();
        let (sizes, shown) = (sizes(tree), tree.path(self.shown));
        let mut rows = Vec::new();
        self.add_note(&mut rows, NodeId::ROOT, 0);
        let first = tree.children(NodeId::ROOT).first();
        let mut tasks = Vec::from_iter(first.map(|&node| Task::Line { node, depth: 0, is_head: false }));
        while let Some(task) = tasks.pop() {
            let (node, depth, is_head) = match task {
                Task::Line { node, depth, is_head } => (node, depth, is_head),
                Task::Row(row) => {
                    rows.push(row);
                    continue;
                }
            };
            if is_head {
                if self.record.is_played(node) {
                    rows.push(Row { depth, content: Content::AsPlayed });
                }
                let can_fold = sizes[&node] > LONGEST_UNFOLDED && shown.get(tree.ply(node)) != Some(&node);
                if can_fold && !self.opened.contains(&node) {
                    self.add_folded(&mut rows, node, depth, sizes[&node]);
                    continue;
                }
                tasks.extend(
                    can_fold.then_some(Task::Row(Row { depth, content: Content::Fold { head: node, hidden: 0 } })),
                );
            }
            let rivals = tree.parent(node).filter(|_| !is_head).map_or(&[][..], |parent| &tree.children(parent)[1..]);
            self.add_move(&mut rows, node, depth, is_head, !rivals.is_empty());
            tasks.extend(tree.children(node).first().map(|&node| Task::Line { node, depth, is_head: false }));
            tasks.extend(rivals.iter().rev().map(|&node| Task::Line { node, depth: depth + 1, is_head: true }));
        }
        rows
    }

    fn add_folded(&self, rows: &mut Vec<Row>, head: NodeId, depth: usize, size: usize) {
        let next = |node: &NodeId| self.record.tree().children(*node).first().copied();
        let listed: Vec<_> = std::iter::successors(Some(head), next).take(FOLDED_MOVES).collect();
        for &node in &listed {
            self.add_move(rows, node, depth, node == head, true);
        }
        rows.push(Row { depth, content: Content::Fold { head, hidden: size - listed.len() } });
    }

    fn add_move(&self, rows: &mut Vec<Row>, node: NodeId, depth: usize, is_head: bool, must_show: bool) {
        let tree = self.record.tree();
        let Some(before) = tree.parent(node).map(|parent| tree.position(parent)) else { return };
        let is_end = tree.children(node).is_empty() && depth > 0;
        let is_wanted = is_head || must_show || is_end || !tree.notes(node).is_empty();
        if !is_wanted && self.only.is_some_and(|seat| seat != before.to_move()) {
            return;
        }
        let cells = (self.cells_at)(depth);
        let column = (depth == 0 && cells == 2).then(|| usize::from(Some(before.to_move()) != before.seats().first()));
        match rows.last_mut() {
            Some(Row { depth: open, content: Content::Moves(moves) })
                if *open == depth && !is_head && moves.len() < cells && column.is_none_or(|at| at == moves.len()) =>
            {
                moves.push(Some(node));
            }
            _ => {
                let moves = std::iter::repeat_n(None, column.unwrap_or(0)).chain([Some(node)]);
                rows.push(Row { depth, content: Content::Moves(moves.collect()) });
            }
        }
        self.add_note(rows, node, depth);
    }

    fn add_note(&self, rows: &mut Vec<Row>, node: NodeId, depth: usize) {
        if !self.record.tree().notes(node).text().trim().is_empty() {
            rows.push(Row { depth, content: Content::Note(node) });
        }
    }
}
