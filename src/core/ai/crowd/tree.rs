//! The play that may follow one move. Each seat chooses for itself, and a node's outlook is the mean of its visits.

use std::array::from_fn;

use arrayvec::ArrayVec;

use super::ToGo;
use super::aims::Aims;
use super::scout::{Prospect, Scout, Width};
use crate::core::ai::evaluator::{Evaluator, MAX_PLY};
use crate::core::ai::limit::Budget;
use crate::core::ai::{Forecast, Line};
use crate::core::rules::{Move, Position, Seat};

/// How readily a seat tries a move that looks worse, in moves. It also makes the tree expect rivals to vary.
const CURIOSITY: f32 = 0.3;
/// The deepest node. The round that is played on from it must fit the evaluator's stack.
const DEEPEST_PLY: usize = MAX_PLY - 8;
/// The most rounds that a line is carried on to.
const LINE_ROUNDS: u32 = 4;

#[derive(Clone, Copy)]
struct Node {
    /// Its outlook is the mean of all visits, of which the first glance is one.
    prospect: Prospect,
    visits: u32,
    /// The children stand side by side.
    first_child: u32,
    children: u8,
}

impl Node {
    #[inline(always)]
    fn new(prospect: Prospect) -> Self {
        Self { prospect, visits: 1, first_child: 0, children: 0 }
    }

    #[inline(always)]
    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

/// Every method that takes an evaluator needs the tree's position at the bottom of its stack.
pub(in crate::core::ai) struct Tree {
    /// Before the move.
    position: Position,
    aims: Aims,
    /// The move itself comes first.
    nodes: Vec<Node>,
}

impl Tree {
    /// A tree for each of `moves`, which holds only the first glance.
    pub fn plant(position: &Position, moves: &[Move], evaluator: &mut Evaluator, budget: &mut Budget<'_>) -> Vec<Self> {
        let aims = Aims::new(position, evaluator.outlook(0, position));
        let mut scout = Scout::new(evaluator, budget, &aims, position);
        let tree = |&played| Self { position: *position, aims, nodes: vec![Node::new(scout.prospect(played))] };
        moves.iter().map(tree).collect()
    }

    pub fn played(&self) -> Move {
        self.nodes[0].prospect.played
    }

    pub fn worth(&self) -> f32 {
        self.nodes[0].prospect.worth
    }

    pub fn visits(&self) -> u32 {
        self.nodes[0].visits
    }

    /// The outlook after the move.
    pub fn forecast(&self) -> Forecast {
        Forecast::estimated(&self.position.play_unchecked(self.played()), self.nodes[0].prospect.to_go)
    }

    /// Visits until there have been `visits`, in a tree of about `room` nodes. It says whether the budget sufficed.
    pub fn grow(&mut self, visits: u32, room: usize, evaluator: &mut Evaluator, budget: &mut Budget<'_>) -> bool {
        while self.visits() < visits {
            if budget.is_spent() {
                return false;
            }
            if self.nodes.len() > room {
                self.prune(room / 2);
            }
            visit(self, evaluator, budget);
        }
        true
    }

    /// Forgets what follows the least visited nodes, until at most `room` are left. They keep their outlooks.
    pub fn prune(&mut self, room: usize) {
        let mut kept = vec![self.nodes[0]];
        // A child has fewer visits than its parent, so the most visited nodes hang together.
        let mut least_visits = 2;
        let size = |least| {
            self.nodes.iter().filter(|node| node.visits >= least).map(|node| node.children().len()).sum::<usize>()
        };
        while size(least_visits) >= room.max(1) {
            least_visits *= 2;
        }
        let mut next = 0;
        while let Some(&node) = kept.get(next) {
            let children = if node.visits >= least_visits { &self.nodes[node.children()] } else { &[] };
            kept[next] = Node { first_child: kept.len() as u32, children: children.len() as u8, ..node };
            kept.extend(children);
            next += 1;
        }
        self.nodes = kept;
    }

    /// The move and the play expected after it: the most visited moves, then whatever looks best at a glance.
    pub fn line(&self, evaluator: &mut Evaluator, budget: &mut Budget<'_>) -> Line {
        // A long line would cost a small tree more than all its visits.
        let rounds = (self.visits().ilog2() / 2).min(LINE_ROUNDS) as usize;
        let mut scout = Scout::new(evaluator, budget, &self.aims, &self.position);
        let mut moves = Vec::new();
        let mut next = Some(&self.nodes[0]);
        while let Some(node) = next {
            moves.push(node.prospect.played);
            scout.play(node.prospect.played);
            next = self.nodes[node.children()].iter().rev().max_by_key(|child| child.visits);
        }
        while moves.len() <= rounds * self.position.seats().len()
            && let Some(best) = scout.prospects(Width::BEST).first()
        {
            moves.push(best.played);
            scout.play(best.played);
        }
        Line::new(&self.position, moves, self.forecast())
    }
}

/// The child that its mover has most reason to visit.
#[inline(always)]
fn most_urgent(nodes: &[Node], parent: &Node) -> usize {
    let curiosity = CURIOSITY * (parent.visits as f32).sqrt().sqrt();
    let mut best = (f32::MIN, 0);
    for index in parent.children() {
        let urgency = nodes[index].prospect.worth + curiosity / (nodes[index].visits as f32).sqrt();
        if urgency > best.0 {
            best = (urgency, index);
        }
    }
    best.1
}

/// The mean outlook over a round in which `first` is played, and then each seat's best at a glance.
///
/// Whoever has just chosen looks better off than they are, and over a whole round that is everybody.
#[inline(always)]
fn play_on(scout: &mut Scout<'_, '_>, first: Prospect) -> ToGo {
    let (mut sum, mut made, mut count) = ([0.0; 6], [0.0; 6], 0);
    let mut next = Some(first);
    while let Some(Prospect { played, to_go, .. }) = next.take() {
        made[scout.position.to_move().index()] += 1.0;
        sum = from_fn(|seat| sum[seat] + made[seat] + to_go[seat]);
        count += 1;
        if count <= scout.position.seats().len() {
            scout.play(played);
            next = scout.prospects(Width::BEST).first().copied();
        }
    }
    sum.map(|sum| sum / count as f32)
}

vectorised! {
    /// Goes down to a leaf, gives it children, and adds what is found there to every node on the way.
    fn visit<'a>(tree: &mut Tree, evaluator: &mut Evaluator, budget: &mut Budget<'a>) {
        let Tree { position, aims, nodes } = tree;
        let mut scout = Scout::new(evaluator, budget, aims, position);
        let mut path = ArrayVec::<(usize, Seat), MAX_PLY>::new();
        let mut at = 0;
        loop {
            path.push((at, scout.position.to_move()));
            scout.play(nodes[at].prospect.played);
            if nodes[at].children == 0 {
                break;
            }
            at = most_urgent(nodes, &nodes[at]);
        }

        let is_own = position.rules().side(position.to_move()).contains(scout.position.to_move());
        let prospects = scout.prospects(if is_own { Width::OWN } else { Width::RIVAL });
        let mut found = match prospects.first() {
            Some(&best) if scout.ply < DEEPEST_PLY => {
                (nodes[at].first_child, nodes[at].children) = (nodes.len() as u32, prospects.len() as u8);
                nodes.extend(prospects.into_iter().map(Node::new));
                play_on(&mut scout, best)
            }
            _ => scout.outlook(),
        };

        for &(index, mover) in path.iter().rev() {
            let Node { prospect, visits, .. } = &mut nodes[index];
            *visits += 1;
            let share = 1.0 / *visits as f32;
            prospect.to_go = from_fn(|seat| prospect.to_go[seat] + share * (found[seat] - prospect.to_go[seat]));
            prospect.worth = aims.worth(mover, &prospect.to_go);
            found[mover.index()] += 1.0;
        }
    }
}
