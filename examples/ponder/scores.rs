//! How far a move's score is from what is shown once it is played.

use pegstar::core::ai::Ponderer;
use pegstar::core::rules::Position;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::{deviation, mean, ponder, sample};

#[derive(clap::Args)]
pub struct Arguments {
    /// The position that games start from
    table: Position,
    /// Positions, each from a game of its own, spread evenly from the opening to the finish
    #[arg(long, default_value_t = 30)]
    positions: usize,
    /// How many of each position's legal moves to play, drawn by lot
    #[arg(long, default_value_t = 3)]
    moves: usize,
    /// Nodes for each position
    #[arg(long, default_value_t = 20_000_000)]
    nodes: u64,
    /// Nodes for the position after each move, if not as many
    #[arg(long)]
    nodes_after: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print every move
    #[arg(long)]
    show: bool,
}

pub fn run(arguments: &Arguments) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(arguments.seed);
    let mut thirds: [Vec<f32>; 3] = Default::default();
    for number in 0..arguments.positions {
        let position = sample(&arguments.table, number, arguments.positions, arguments.seed);
        let analysis = ponder(&mut Ponderer::default(), &position, arguments.nodes);
        for line in analysis.lines.sample(&mut rng, arguments.moves) {
            let after = position.play(line.moves[0]).expect("lines are legal");
            // A fresh engine, so that the second opinion owes nothing to the first.
            let shown =
                ponder(&mut Ponderer::default(), &after, arguments.nodes_after.unwrap_or(arguments.nodes)).forecast;
            let change = shown.lead(&after, position.to_move()) - line.lead;
            thirds[3 * number / arguments.positions].push(change);
            if arguments.show {
                let (depth, lost) = (analysis.depth, analysis.lines[0].lead - line.lead);
                println!("round {}, depth {depth}, loses {lost:.2}, changes by {change:+.2}", position.round());
            }
        }
    }
    println!("stage   moves  mean change  its standard error  bias   largest");
    let all = thirds.concat();
    for (stage, changes) in ["early", "middle", "late", "all"].into_iter().zip(thirds.iter().chain([&all])) {
        let sizes: Vec<f32> = changes.iter().map(|change| change.abs()).collect();
        let (size, error) = (mean(sizes.iter().copied()), deviation(&sizes) / (sizes.len() as f32).sqrt());
        let (bias, largest) = (mean(changes.iter().copied()), sizes.iter().copied().fold(0.0, f32::max));
        println!("{stage:6}  {:5}  {size:11.3}  {error:18.3}  {bias:+.2}  {largest:7.2}", sizes.len());
    }
}
