//! "Find the move" puzzles. Three ever longer searches each throw out most of what the one before let through.

use pegstar::core::ai::{Computer, Level, Limit, Master};
use pegstar::core::coach::{Flaw, Theme};
use pegstar::core::rules::{Move, Position};
use pegstar::puzzles::{Kind, Puzzle};

use super::rating;
use super::scores::{GENERATING_NODES, Scores};
use super::shelf::{Shelf, Sort};

const GLANCE_NODES: u64 = 12_000;
const SIFTING_NODES: u64 = 200_000;
/// The least that a refused move loses. It is twice what counts as just as good, since a longer search moves scores.
const CLEAR_GAP: f32 = 0.6;
/// How much the two short searches may miss each bound by.
const GLANCE_SLACK: f32 = 0.2;
const SIFTING_SLACK: f32 = 0.05;
/// The natural move leaves the solver at least this many moves behind.
const BEHIND: f32 = 0.2;
/// The rounds of a line that are kept.
const LINE_ROUNDS: usize = 3;
/// A chain of fewer hops is too plain to be a puzzle by itself.
const HIDDEN_HOPS: usize = 3;

/// Takes a first look at each position of one game.
pub struct Scout {
    master: Master,
    normal: Computer,
}

pub struct Glance {
    scores: Scores,
    /// What Normal plays: the best single move, with no thought for what follows.
    greedy: Move,
}

impl Scout {
    pub fn new(seed: u64) -> Self {
        Self { master: Master::default(), normal: Computer::new(seed) }
    }

    pub fn glance(&mut self, position: &Position) -> Option<Glance> {
        let greedy = self.normal.choose(position, Level::Normal, Limit::default(), &|| false)?;
        Some(Glance { scores: Scores::search(&mut self.master, position, vec![greedy], GLANCE_NODES), greedy })
    }
}

impl Glance {
    pub fn lead(&self) -> f32 {
        self.scores.lead()
    }
}

pub fn puzzle(position: &Position, glance: &Glance, shelf: &Shelf) -> Option<Puzzle> {
    if !is_clear_cut(&glance.scores, GLANCE_SLACK) || is_counted(position) {
        return None;
    }
    let is_greed_right = glance.scores.accepted().iter().any(|line| line.moves[0] == glance.greedy);
    let natural = if is_greed_right { overlooking(position, glance.greedy, shelf)? } else { glance.greedy };
    let wanted = |puzzle: &Puzzle| {
        shelf.has_room(Sort::of_move(position, puzzle.theme))
            && (!is_greed_right || puzzle.theme == Theme::MissedChains)
    };
    if !is_greed_right {
        draft(position, &glance.scores, natural, GLANCE_SLACK).filter(wanted)?;
    }
    if !shelf.is_new(position) {
        return None;
    }
    let sifted = Scores::search(&mut Master::default(), position, vec![natural], SIFTING_NODES);
    draft(position, &sifted, natural, SIFTING_SLACK).filter(wanted)?;
    let mut puzzle =
        draft(position, &Scores::deep(position, natural, GENERATING_NODES), natural, 0.0).filter(wanted)?;
    puzzle.rating = rating::of(&puzzle)?;
    Some(puzzle)
}

/// Once the sides have passed each other, the way home is counted, and makes the other kind of puzzle.
fn is_counted(position: &Position) -> bool {
    let seat = position.to_move();
    let rearmost = position.pegs(seat).iter().map(|peg| peg.rows_towards(seat)).max();
    let rivals = (position.racing() - seat.into()).iter();
    let mut travellers = rivals.flat_map(|rival| (position.pegs(rival) - position.home(rival)).iter());
    travellers.all(|peg| Some(peg.rows_towards(seat)) > rearmost)
}

/// Where the greedy move is a long chain and is right, the natural move is what beginners play for not seeing it.
fn overlooking(position: &Position, chain: Move, shelf: &Shelf) -> Option<Move> {
    let hops = position.route(chain).ok()?.holes().len() - 1;
    if hops < HIDDEN_HOPS || !shelf.has_room(Sort::of_move(position, Theme::MissedChains)) {
        return None;
    }
    rating::beginners_choice(position).filter(|&choice| choice != chain)
}

/// Whether a few moves stand out, and leave the mover ahead or level.
fn is_clear_cut(scores: &Scores, slack: f32) -> bool {
    let is_level = scores.accepted().iter().all(|line| line.lead >= -slack);
    is_level && scores.accepted().len() <= 2 && scores.gap().is_some_and(|gap| gap >= CLEAR_GAP - slack)
}

fn fails(scores: &Scores, natural: Move, slack: f32) -> bool {
    scores.line(natural).is_some_and(|line| line.lead <= slack - BEHIND)
}

/// The puzzle without its rating, if the scores make one and the coach can say why the natural move fails.
fn draft(position: &Position, scores: &Scores, natural: Move, slack: f32) -> Option<Puzzle> {
    if !is_clear_cut(scores, slack) || !fails(scores, natural, slack) {
        return None;
    }
    let kept = |moves: &[Move]| moves.iter().copied().take(LINE_ROUNDS * position.seats().len()).collect();
    let mut puzzle = Puzzle {
        kind: Kind::Move,
        theme: Theme::Packing,
        rating: 0,
        position: *position,
        lines: scores.accepted().iter().map(|line| kept(&line.moves)).collect(),
        natural: kept(&scores.line(natural)?.moves),
        gap: (scores.gap()? * 10.0).floor() / 10.0,
        useful: Vec::new(),
    };
    let flaw = puzzle.comparison(&puzzle.lines[0]).reasons.first()?.fact;
    puzzle.theme = flaw.theme();
    (!matches!(flaw, Flaw::NoProgress { .. })).then_some(puzzle)
}
