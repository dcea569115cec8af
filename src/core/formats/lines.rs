//! The tree as every form holds it: a flat list of numbered lines. Line 0 is the game as played, and side lines count
//! from 1 in the order in which move text opens their brackets.

use crate::core::record::{MAX_MOVES, NodeId, Record, Tree};
use crate::core::rules::Game;

/// How many lines a place may lie before the line that it is named by. Pegstar names it by its own line.
const MAX_ANCESTORS: usize = 500;

#[derive(Default)]
pub(super) struct Line {
    pub parent: usize,
    /// How many moves from the start of the game come before its own.
    pub ply: usize,
    /// Whether it comes before the move that was played in its place.
    pub promoted: bool,
    /// After each of its own moves.
    pub nodes: Vec<NodeId>,
}

pub(super) struct Lines(pub Vec<Line>);

impl Lines {
    pub fn of_game(tree: &Tree) -> Self {
        Self(vec![Line { nodes: tree.played()[1..].to_vec(), ..Line::default() }])
    }

    /// The game and its side lines.
    pub fn of(tree: &Tree) -> Self {
        let mut lines = Self::of_game(tree);
        let mut waiting = lines.branches_of_last(tree);
        while let Some(mut line) = waiting.pop() {
            while let Some(&next) = line.nodes.last().and_then(|&last| tree.children(last).first()) {
                line.nodes.push(next);
            }
            lines.0.push(line);
            waiting.extend(lines.branches_of_last(tree));
        }
        lines
    }

    /// The first moves of the lines that leave the last line, the latest first.
    fn branches_of_last(&self, tree: &Tree) -> Vec<Line> {
        let parent = self.0.len() - 1;
        let mut branches = Vec::new();
        for (ply, fork) in self.places_in(parent) {
            let own = self.0[parent].nodes.get(ply - self.0[parent].ply);
            let own_place = tree.children(fork).iter().position(|child| Some(child) == own);
            for (place, &child) in tree.children(fork).iter().enumerate().filter(|&(place, _)| Some(place) != own_place)
            {
                branches.push(Line { parent, ply, promoted: Some(place) < own_place, nodes: vec![child] });
            }
        }
        branches.reverse();
        branches
    }

    /// Adds the lines that have been deleted, as far as a reader would take them.
    pub fn add_deleted(&mut self, tree: &Tree) {
        let (mut parent, mut room) = (0, MAX_MOVES);
        while parent < self.0.len() {
            for (ply, fork) in self.places_in(parent).collect::<Vec<_>>() {
                let own = self.0[parent].nodes.get(ply - self.0[parent].ply).copied();
                for &first in tree.hidden(fork).iter().filter(|&&child| Some(child) != own) {
                    let line = std::iter::successors(Some(first), |&id| tree.hidden(id).first().copied());
                    let nodes: Vec<_> = line.take(room).collect();
                    room -= nodes.len();
                    if !nodes.is_empty() {
                        self.0.push(Line { parent, ply, promoted: false, nodes });
                    }
                }
            }
            parent += 1;
        }
    }

    /// The ply and node of each place that belongs to a line.
    fn places_in(&self, number: usize) -> impl Iterator<Item = (usize, NodeId)> {
        let Line { ply, nodes, .. } = &self.0[number];
        let root = (number == 0).then_some((0, NodeId::ROOT));
        root.into_iter().chain((ply + 1..).zip(nodes.iter().copied()))
    }

    /// Every place once, as its line, its ply and its node.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize, NodeId)> {
        (0..self.0.len()).flat_map(|line| self.places_in(line).map(move |(ply, id)| (line, ply, id)))
    }

    /// The node after `ply` moves of a line, counted from the start of the game.
    pub fn node(&self, number: usize, ply: usize) -> Option<NodeId> {
        let mut line = self.0.get(number)?;
        if ply == 0 {
            return Some(NodeId::ROOT);
        }
        for _ in 0..=MAX_ANCESTORS {
            if ply > line.ply {
                return line.nodes.get(ply - line.ply - 1).copied();
            }
            line = self.0.get(line.parent)?;
        }
        None
    }
}

impl Record {
    /// The game as it goes in a line, from the start. Lines are numbered as in files: 0 is the game as played, and side
    /// lines count from 1 as move text opens them.
    pub fn line(&self, number: usize) -> Option<Game> {
        let tree = self.current_tree();
        Some(tree.game_to(Lines::of(&tree).0.get(number)?.nodes.last().copied().unwrap_or(NodeId::ROOT)))
    }

    /// The words on the position after `ply` moves of a [line](Record::line); empty if there are none.
    pub fn comment(&self, line: usize, ply: usize) -> &str {
        let tree = self.current_tree();
        // A move that the tree has yet to catch up with has no words.
        let id = Lines::of(&tree).node(line, ply).and_then(|id| self.tree.find(&tree.moves_to(id)));
        id.map_or("", |id| self.tree.notes(id).text())
    }

    /// Replaces those words, if there is such a position.
    pub fn set_comment(&mut self, line: usize, ply: usize, text: &str) {
        self.catch_up();
        if let Some(id) = Lines::of(&self.tree).node(line, ply) {
            self.tree.node_mut(id).notes.text.change(text.into(), None);
        }
    }
}
