//! Holds a review's marks against moves that are known to be bad, and against Master's own.

use clap::Args;
use pegstar::core::ai::{Limit, Mark, Master, Query};
use pegstar::core::rules::{Move, Position};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use crate::self_play;

/// What a planted move must lose at ten times the review's search.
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
    /// Nodes that the review gives each move
    #[arg(long, default_value_t = 400_000)]
    nodes: u64,
    #[arg(long, default_value_t = 2000)]
    seed: u64,
}

fn loss(position: &Position, played: Move, nodes: u64) -> f32 {
    Master::default().review(position, Some(played), Limit::Nodes(nodes), &|| false).lost.unwrap_or(0.0)
}

/// A bad move, found by deep searches alone, so that those which a review overlooks are as likely as any.
fn plant(position: &Position, nodes: u64, rng: &mut impl Rng) -> Option<Move> {
    let mut query = Query::new(Limit::Nodes(10 * nodes));
    query.include = position.moves();
    let analysis = Master::default().analyse(position, &query, &|| false, &mut |_| {});
    query.include.shuffle(rng);
    let suspect = query.include.into_iter().find(|&legal| analysis.loss(legal) >= Some(PLANTED_LOSS))?;
    (loss(position, suspect, 10 * nodes) >= PLANTED_LOSS).then_some(suspect)
}

fn report(name: &str, losses: &[f32]) {
    let count = |mark| losses.iter().filter(|&&lost| Mark::for_loss(lost) >= Some(mark)).count();
    let (marked, grave) = (count(Mark::Inaccuracy), count(Mark::Mistake));
    println!("{} {name}: {marked} marked, {grave} as a mistake or worse", losses.len());
}

pub fn run(&Arguments { ref table, games, plants, nodes, seed }: &Arguments) {
    let (mut rng, mut own, mut planted) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new(), Vec::new());
    for _ in 0..games {
        // Master plays on half the review's search, since an identical one would only agree with itself.
        let turns = self_play::play(table, &mut Master::default(), nodes / 2, false, &mut rng);
        let played =
            |turn: &self_play::Turn| Some((turn.position, turn.analysis.best_move().filter(|_| turn.followed)?));
        let mut moves: Vec<_> = turns.iter().filter_map(played).collect();
        own.extend(moves.iter().map(|(position, played)| loss(position, *played, nodes)));
        moves.shuffle(&mut rng);
        for (position, _) in moves.iter().take(plants) {
            planted.extend(plant(position, nodes, &mut rng).map(|bad| loss(position, bad, nodes)));
        }
    }
    report("planted moves", &planted);
    report("of Master's moves", &own);
}
