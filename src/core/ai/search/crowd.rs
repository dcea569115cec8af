//! Three or more players. The searching side branches; each rival plays what looks best to that rival.
//! A score is always the searching side's.

use arrayvec::ArrayVec;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{INFINITE, RootMove, Search, is_finishing, is_near_finish};
use crate::core::ai::analysis::delay;
use crate::core::ai::evaluator::{MAX_PLY, MOVE};
use crate::core::ai::racers;
use crate::core::rules::{HoleSet, Move, Position, Seat, SeatSet};

/// What the search expects of rivals when three or more play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableSearch {
    /// Each plays for themselves, a little unpredictably; a move's score is the average of many short trials.
    #[default]
    Trials,
    /// Opponent-pruning paranoid search: the next rival plays whichever of their good moves hurts most.
    Paranoid,
}

/// How many trials the network's own opinion of a move counts as.
pub(in crate::core::ai) const FIRST_GLANCE_TRIALS: i64 = 3;
/// How many of the best moves get trials.
const CONTENDERS: usize = 10;
/// About how far one trial's score strays from the truth.
const DOUBT: f32 = 1.6 * MOVE as f32;
/// Longer trials see further, but are fewer and noisier.
pub(super) const TRIAL_ROUNDS: i32 = 3;
/// What holding the rivals up is worth beside getting on. At 100, six Masters jam the board for 40 rounds.
const RIVALRY_PERCENT: i32 = 80;
/// The share of rivals' moves in a trial that are a racer's. Most players race, and would not find the network's.
const RACER_PERCENT: u32 = 90;
/// The paranoid search tries only moves within this of the mover's best.
const PARANOID_MARGIN: i32 = 60;
/// How much worse than their best, by the network, a rival's move in a trial may be.
const WHIM: i32 = MOVE / 2;
/// A racer's choice takes about as long as this many evaluations.
const RACER_NODES: u64 = 300;
/// How many moves the paranoid search tries for its own side, and for the rival who replies.
const OWN_WIDTH: usize = 5;
const REPLY_WIDTH: usize = 3;

/// The best few moves, each after its mover's moves to go.
type Candidates = ArrayVec<(i16, Move), OWN_WIDTH>;

/// What a trial came to, as the mean over its rounds.
#[derive(Default)]
pub(super) struct Trial {
    /// How the searching side stands.
    score: i32,
    /// The moves that each seat needs from the trial's start.
    pub to_go: [i32; 6],
}

/// How many trials a move has had at a depth.
pub(in crate::core::ai) fn trials_at(depth: u32) -> u32 {
    (1..depth).fold(0, |trials, _| trials + 1 + trials / 4)
}

impl Search<'_> {
    pub(super) fn crowd_root(
        &mut self,
        position: &Position,
        root: &mut RootMove,
        rank: usize,
        depth: i32,
        alpha: i32,
    ) -> i32 {
        // Moves far behind keep the score that they have. The more trials there are, the less luck can hide.
        let doubt = DOUBT / (root.trials as f32 + 4.0).sqrt();
        if depth > 1 && alpha > -INFINITE && (rank >= CONTENDERS || root.score + (doubt as i32) < alpha) {
            return root.score.min(alpha - 1);
        }
        let next = position.play_unchecked(root.line[0]);
        self.evaluator.push(0, position, root.line[0]);
        if depth == 1 || self.style == TableSearch::Paranoid {
            let score = node(self, &next, 1, depth - 1, true);
            root.total = i64::from(score) * FIRST_GLANCE_TRIALS;
            return score;
        }
        self.lines[1] = root.line[1..].iter().copied().collect();
        // Every move gets the same trials in the same order, so that luck mostly cancels between them.
        let wanted = trials_at(depth as u32);
        while root.trials < wanted && !self.budget.is_spent() {
            let rounds = if root.trials == 0 { 1 } else { TRIAL_ROUNDS };
            root.total += i64::from(trial(self, &next, root.trials, rounds).score);
            root.trials += 1;
        }
        // Only trial 0 gives a line, and a move that trails now may lead later.
        root.continue_with(&self.lines[1]);
        (root.total / (i64::from(root.trials) + FIRST_GLANCE_TRIALS)) as i32
    }

    /// When a side is home. A pair waits for its slower partner, but the faster one's moves count a little too.
    #[inline(always)]
    fn arrival(&self, position: &Position, ply: usize, side: SeatSet) -> i32 {
        let time =
            |seat: Seat| self.evaluator.to_go(ply, position, seat) + (delay(position, seat) * MOVE as f32) as i32;
        let (latest, total) =
            side.iter().map(time).fold((-INFINITE, 0), |(latest, total), t| (latest.max(t), total + t));
        (latest + total / side.len() as i32) / 2
    }

    /// A score for the lead over the best rival and over the average one, who may yet become the best.
    #[inline(always)]
    fn standing(&self, position: &Position, ply: usize) -> i32 {
        let own = position.rules().side(self.seat);
        let mut first = INFINITE;
        let mut total = 0;
        let mut rivals = 0;
        for side in position.sides().filter(|&side| side != own) {
            let arrival = self.arrival(position, ply, side);
            first = first.min(arrival);
            total += arrival;
            rivals += 1;
        }
        // A solitaire is searched here when the solver has found no way home.
        let rivals_arrival = if rivals == 0 { 0 } else { (first + total / rivals) / 2 };
        rivals_arrival * RIVALRY_PERCENT / 100 - self.arrival(position, ply, own)
    }

    /// Adds how things stand to a trial's sums, for so many of its rounds. `moves_made` is by seat.
    #[inline(always)]
    fn tally(&self, sums: &mut Trial, position: &Position, ply: usize, moves_made: [i32; 6], rounds: i32) {
        sums.score += rounds * self.standing(position, ply);
        for seat in position.seats().iter() {
            let to_go = MOVE * moves_made[seat.index()] + self.evaluator.to_go(ply, position, seat);
            sums.to_go[seat.index()] += rounds * to_go;
        }
    }

    /// The mover's moves with their own moves to go after each, fewest first, at most `count`.
    #[inline(always)]
    fn promising(
        &mut self,
        position: &Position,
        ply: usize,
        count: usize,
        whim: impl Fn(Move) -> i32,
        best: &mut Candidates,
    ) {
        let (seat, near_finish) = (position.to_move(), is_near_finish(position));
        let partner = Some(seat.opposite()).filter(|&partner| position.rules().pairs && !position.all_home(partner));
        position.for_each_peg(
            #[inline(always)]
            |from, destinations| {
                for to in (destinations & self.evaluator.tables.onward(seat, from)).iter() {
                    self.budget.nodes += 1;
                    let candidate = Move { from, to };
                    let finishes = near_finish && is_finishing(position, candidate);
                    let own = if finishes { -MOVE } else { self.evaluator.after(ply, seat, false, seat, candidate) };
                    let helped =
                        partner.map_or(0, |partner| self.evaluator.after(ply, partner, false, seat, candidate));
                    let to_go = (own + helped + whim(candidate)) as i16;
                    if best.len() < count || to_go < best[count - 1].0 {
                        best.truncate(count - 1);
                        best.insert(best.partition_point(|other| other.0 <= to_go), (to_go, candidate));
                    }
                }
            },
        );
    }
}

vectorised! {
    /// The paranoid search. `depth` counts the searching side's moves still to play. `replying` says that it has just moved.
    fn node<'a>(search: &mut Search<'a>, position: &Position, ply: usize, depth: i32, replying: bool) -> i32 {
        search.lines[ply].clear();
        search.budget.nodes += 1;
        let done = position.is_over() || !position.racing().contains(search.seat);
        if depth <= 0 || done || ply + 2 >= MAX_PLY || search.budget.is_spent() {
            return search.standing(position, ply);
        }
        let ours = position.rules().side(search.seat).contains(position.to_move());
        let width = if ours { OWN_WIDTH } else if replying { REPLY_WIDTH } else { 1 };
        let mut candidates = Candidates::new();
        search.promising(position, ply, width, |_| 0, &mut candidates);
        let Some(&(least, _)) = candidates.first() else { return search.standing(position, ply) - MOVE * i32::from(ours) };
        let sign = if ours { 1 } else { -1 };
        let mut best = -INFINITE * sign;
        for &(_, candidate) in candidates.iter().take_while(|other| i32::from(other.0 - least) <= PARANOID_MARGIN) {
            let next = position.play_unchecked_inline(candidate);
            search.evaluator.push(ply, position, candidate);
            let score = node(search, &next, ply + 1, depth - i32::from(ours), ours);
            if score * sign > best * sign {
                best = score;
                search.extend_line(ply, candidate);
            }
        }
        // Rivals often play otherwise than expected, so what lies beyond their moves is only partly believed.
        if replying { (best + 2 * search.standing(position, ply)) / 3 } else { best }
    }
}

vectorised! {
    /// Plays `wanted` rounds on from `start`, which stands at ply 1.
    /// In trial 0 the network plays everybody, with no whims, and its moves are kept as the expected line.
    pub(super) fn trial<'a>(search: &mut Search<'a>, start: &Position, number: u32, wanted: i32) -> Trial {
        let (mut position, mut candidates) = (*start, Candidates::new());
        let side = position.rules().side(search.seat);
        let (mut ply, mut rounds) = (1, 0);
        let (mut sums, mut moves_made) = (Trial::default(), [0; 6]);
        while rounds < wanted && !position.is_over() && position.racing().contains(search.seat) && ply + 2 < MAX_PLY {
            let seat = position.to_move();
            let seed = u64::from(number) << 32 | (ply as u64) << 16;
            let (mut rng, unpredictable) = (Xoshiro256PlusPlus::seed_from_u64(seed), number > 0 && !side.contains(seat));
            let chosen = if unpredictable && rng.random_ratio(RACER_PERCENT, 100) {
                search.budget.nodes += RACER_NODES;
                racers::guess(&position, &mut rng)
            } else {
                let reach = if unpredictable { WHIM } else { 0 };
                let whim = |Move { from, to }: Move| {
                    let bits = HoleSet::from(from).with(to).fingerprint(seed);
                    ((bits >> 20 & 0xff) as i32 * reach) >> 8
                };
                candidates.clear();
                search.promising(&position, ply, 1, whim, &mut candidates);
                candidates.first().map(|best| best.1)
            };
            let Some(chosen) = chosen else { break };
            if number == 0 {
                search.lines[1].push(chosen);
            }
            search.evaluator.push(ply, &position, chosen);
            (position, ply) = (position.play_unchecked_inline(chosen), ply + 1);
            moves_made[seat.index()] += 1;
            if seat == search.seat {
                search.tally(&mut sums, &position, ply, moves_made, 1);
                rounds += 1;
            }
        }
        search.tally(&mut sums, &position, ply, moves_made, wanted - rounds);
        Trial { score: sums.score / wanted, to_go: sums.to_go.map(|sum| sum / wanted) }
    }
}
