//! Holds a review's marks against moves that are known to be bad, and against Master's own.

use clap::Args;
use pegstar::core::ai::{Limit, Mark, Master, Query};
use pegstar::core::coach::{DEFAULT_LIMIT, study};
use pegstar::core::rules::{Move, Position};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use crate::self_play;

/// What a planted move must lose in the deep search.
const PLANTED_LOSS: f32 = 3.0;

#[derive(Args)]
pub struct Arguments {
    /// The position that games start from
    table: Position,
    #[arg(long, default_value_t = 6)]
    games: usize,
    /// Positions of each game in which a bad move is looked for
    #[arg(long, default_value_t = 20)]
    plants: usize,
    /// Nodes for each of Master's moves. A search just like the review's would only agree with itself
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    /// Nodes for the deep search that says which moves are bad
    #[arg(long, default_value_t = 4_000_000)]
    deep_nodes: u64,
    #[arg(long, default_value_t = 2000)]
    seed: u64,
}

fn mark(position: &Position, played: Move) -> Option<Mark> {
    study(position, Some(played), DEFAULT_LIMIT, &|| false).evaluation.mark()
}

/// A bad move, found by deep searches alone, so that those which a review overlooks are as likely as any.
fn plant(position: &Position, limit: Limit, rng: &mut impl Rng) -> Option<Move> {
    let mut query = Query::new(limit);
    query.include = position.moves();
    let analysis = Master::default().analyse(position, &query, &|| false, &mut |_| {});
    query.include.shuffle(rng);
    let suspect = query.include.iter().copied().find(|&legal| analysis.loss(legal) >= Some(PLANTED_LOSS))?;
    query.include = vec![suspect];
    let lost = Master::default().analyse(position, &query, &|| false, &mut |_| {}).loss(suspect);
    (lost >= Some(PLANTED_LOSS)).then_some(suspect)
}

fn report(name: &str, marks: &[Option<Mark>]) {
    let marked = marks.iter().flatten().count();
    let grave = marks.iter().filter(|&&mark| mark >= Some(Mark::Mistake)).count();
    println!("{} {name}: {marked} marked, {grave} as a mistake or worse", marks.len());
}

pub fn run(arguments: &Arguments) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(arguments.seed);
    let mut own = Vec::new();
    let mut planted = Vec::new();
    for _ in 0..arguments.games {
        let mut turns = self_play::play(&arguments.table, &mut Master::default(), arguments.nodes, false, &mut rng);
        turns.retain(|turn| turn.followed && !turn.position.is_over());
        for turn in &turns {
            own.extend(turn.analysis.best_move().map(|played| mark(&turn.position, played)));
        }
        turns.shuffle(&mut rng);
        for turn in turns.iter().take(arguments.plants) {
            let bad = plant(&turn.position, Limit::Nodes(arguments.deep_nodes), &mut rng);
            planted.extend(bad.map(|bad| mark(&turn.position, bad)));
        }
    }
    report("planted moves", &planted);
    report("of Master's moves", &own);
}
