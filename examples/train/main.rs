//! Trains Master's networks by self-play, and checks its forecasts and reviews. `docs/engine.md` has the commands.

mod calibrate;
mod few;
mod learner;
mod marks;
mod self_play;

use std::collections::VecDeque;
use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use clap::{Args, Parser};
use learner::Learner;
use pegstar::core::ai::Master;
use pegstar::core::ai::net::Network;
use pegstar::core::rules::Position;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

#[derive(Parser)]
enum Command {
    /// Play and learn in turn. The same arguments give the same network
    Learn(Learn),
    /// Compare the built-in networks' forecasts with what happens in fresh games
    Calibrate(calibrate::Arguments),
    /// Count how often a review marks a planted bad move, and how often one of Master's own
    Marks(marks::Arguments),
    /// Measure how far the winner's moves to go are off with two to five pegs a side
    Few(few::Arguments),
}

#[derive(Args)]
struct Learn {
    /// Where to write the network, after every generation
    out: PathBuf,
    /// The positions that games start from, taken in turn
    #[arg(required = true)]
    tables: Vec<Position>,
    /// Go on from this network instead of a new one
    #[arg(long)]
    from: Option<PathBuf>,
    /// Take pegs away at random before each game, and often scatter the rest
    #[arg(long)]
    few: bool,
    /// Hidden units, a multiple of 64
    #[arg(long, default_value_t = 128)]
    width: usize,
    #[arg(long, default_value_t = 100)]
    generations: usize,
    /// Games in a generation
    #[arg(long, default_value_t = 500)]
    games: usize,
    /// Nodes a move in the first generation and in the last
    #[arg(long, num_args = 2, default_values_t = [200.0, 3000.0])]
    nodes: Vec<f32>,
    /// Learning rate in the first generation and in the last
    #[arg(long, num_args = 2, default_values_t = [2e-3, 1e-4])]
    rate: Vec<f32>,
    /// How many generations of games are learned from at once, at most
    #[arg(long, default_value_t = 60)]
    memory: usize,
    /// How often each position is learned from, on average
    #[arg(long, default_value_t = 8)]
    reuse: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn learn(plan: &Learn) -> Result<(), Box<dyn Error>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(plan.seed);
    let mut learner = Learner::new(plan.width, &mut rng);
    if let Some(path) = &plan.from {
        learner.load(&std::fs::read(path)?);
    }
    let (began, mut generations) = (Instant::now(), VecDeque::new());
    for generation in 0..plan.generations {
        let progress = generation as f32 / (plan.generations - 1).max(1) as f32;
        let network = Arc::new(Network::from_bytes(&learner.to_bytes()).ok_or("the width must be a multiple of 64")?);
        let nodes = (plan.nodes[0] + (plan.nodes[1] - plan.nodes[0]) * progress) as u64;
        let mut samples = Vec::new();
        for table in &plan.tables {
            let mut master = Master::default().with_network(network.clone());
            for _ in 0..plan.games / plan.tables.len() {
                let start = if plan.few { few::thinned(table, &mut rng) } else { *table };
                samples.extend(self_play::samples(&start, &mut master, nodes, &mut rng));
            }
        }
        let (fresh, played) = (samples.len(), began.elapsed());
        let unseen_error = learner.error(&samples);
        generations.push_back(samples);
        // Early games soon go out of date, so the memory grows with experience.
        while generations.len() > plan.memory.min(2 + generation / 2) {
            generations.pop_front();
        }
        let rate = plan.rate[1] + (plan.rate[0] - plan.rate[1]) * (1.0 - progress).powi(2);
        learner.study(&generations, fresh * plan.reuse, rate, &mut rng);
        std::fs::write(&plan.out, learner.to_bytes())?;
        let (length, studied) = (fresh / plan.games, began.elapsed() - played);
        eprintln!(
            "{generation}: {played:.0?} +{studied:.1?}, {nodes} nodes, {length} plies a game, error {unseen_error:.3}"
        );
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Learn(plan) => learn(&plan)?,
        Command::Calibrate(arguments) => calibrate::run(&arguments),
        Command::Marks(arguments) => marks::run(&arguments),
        Command::Few(arguments) => few::run(&arguments),
    }
    Ok(())
}
