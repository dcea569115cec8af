//! The network's first opinions: which moves are worth a place in a tree, and how each leaves everybody.

use arrayvec::ArrayVec;

use super::ToGo;
use super::aims::Aims;
use crate::core::ai::evaluator::{Evaluator, MOVE};
use crate::core::ai::limit::Budget;
use crate::core::ai::search::{is_finishing, is_near_finish};
use crate::core::rules::{Move, Position};

/// A move that leaves its mover so much further from home than their best is not considered.
const HOPELESS: i32 = 90;
/// Generating a position's moves takes about as long as this many evaluations.
const GENERATION_NODES: u64 = 12;
/// And so does playing a move, for each seat.
const NODES_PER_SEAT: u64 = 3;

/// The `glanced` moves that are best for the mover alone are judged for everybody, and of those the best are `kept`.
#[derive(Clone, Copy)]
pub(super) struct Width {
    glanced: usize,
    kept: usize,
}

impl Width {
    pub const OWN: Self = Self { glanced: 8, kept: 6 };
    pub const RIVAL: Self = Self { glanced: 5, kept: 4 };
    pub const BEST: Self = Self { glanced: 2, kept: 1 };
}

/// A move and the outlook after it.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub played: Move,
    pub to_go: ToGo,
    /// That outlook, to the mover.
    pub worth: f32,
}

/// The best first.
pub(super) type Prospects = ArrayVec<Prospect, { Width::OWN.glanced }>;

/// Walks down a line of play from the position at the bottom of its evaluator's stack.
pub(super) struct Scout<'a, 'b> {
    evaluator: &'a mut Evaluator,
    budget: &'a mut Budget<'b>,
    aims: &'a Aims,
    pub position: Position,
    pub ply: usize,
}

impl<'a, 'b> Scout<'a, 'b> {
    #[inline(always)]
    pub fn new(evaluator: &'a mut Evaluator, budget: &'a mut Budget<'b>, aims: &'a Aims, root: &Position) -> Self {
        Self { evaluator, budget, aims, position: *root, ply: 0 }
    }

    #[inline(always)]
    pub fn play(&mut self, played: Move) {
        self.evaluator.push(self.ply, &self.position, played);
        self.budget.nodes += NODES_PER_SEAT * self.position.seats().len() as u64;
        self.position = self.position.play_unchecked_inline(played);
        self.ply += 1;
    }

    /// Everybody's moves to go as the position stands.
    pub fn outlook(&self) -> ToGo {
        self.evaluator.outlook(self.ply, &self.position)
    }

    /// Any legal move's prospect.
    pub fn prospect(&mut self, played: Move) -> Prospect {
        let own = self.own_to_go(played, true);
        self.judge(played, own)
    }

    #[inline(always)]
    fn own_to_go(&mut self, played: Move, may_finish: bool) -> i32 {
        let seat = self.position.to_move();
        self.budget.nodes += 1;
        if may_finish && is_finishing(&self.position, played) {
            return 0;
        }
        self.evaluator.after(self.ply, seat, false, seat, played).max(MOVE)
    }

    #[inline(always)]
    fn judge(&mut self, played: Move, own_to_go: i32) -> Prospect {
        let (position, mover) = (&self.position, self.position.to_move());
        let next = position.racing().after(mover);
        let mut to_go = [0.0; 6];
        to_go[mover.index()] = own_to_go as f32 / MOVE as f32;
        for seat in (position.racing() - mover.into()).iter().filter(|&seat| !position.all_home(seat)) {
            self.budget.nodes += 1;
            let estimate = self.evaluator.after(self.ply, seat, seat == next, mover, played);
            to_go[seat.index()] = estimate.max(MOVE) as f32 / MOVE as f32;
        }
        Prospect { played, to_go, worth: self.aims.worth(mover, &to_go) }
    }

    /// The mover's most promising moves onwards. A finish stands alone.
    #[inline(always)]
    pub fn prospects(&mut self, Width { glanced, kept }: Width) -> Prospects {
        let mut prospects = Prospects::new();
        let position = self.position;
        if position.is_over() {
            return prospects;
        }
        self.budget.nodes += GENERATION_NODES;
        let (seat, may_finish) = (position.to_move(), is_near_finish(&position));
        let mut quickest = ArrayVec::<(i32, Move), { Width::OWN.glanced }>::new();
        position.for_each_peg(
            #[inline(always)]
            |from, destinations| {
                (destinations & self.evaluator.tables.onward(seat, from)).for_each(
                    #[inline(always)]
                    |to| {
                        let played = Move { from, to };
                        let to_go = self.own_to_go(played, may_finish);
                        if quickest.len() < glanced || to_go < quickest[glanced - 1].0 {
                            quickest.truncate(glanced - 1);
                            quickest.insert(quickest.partition_point(|other| other.0 <= to_go), (to_go, played));
                        }
                    },
                );
            },
        );
        for &(to_go, played) in quickest.iter().take_while(|other| other.0 <= quickest[0].0 + HOPELESS) {
            let prospect = self.judge(played, to_go);
            prospects.insert(prospects.partition_point(|other| other.worth >= prospect.worth), prospect);
        }
        prospects.truncate(kept);
        prospects
    }
}
