use std::io::Write;
use std::time::Instant;

use super::Outcome;
use crate::core::ai::net::Kernel;
use crate::core::ai::{Computer, Level, Limit, Master, Query};
use crate::core::rules::{Position, Rules};

/// Players, plies of seeded play to reach the position, and search depth.
const CASES: [(usize, usize, u32); 8] =
    [(2, 0, 12), (2, 12, 12), (2, 24, 12), (2, 36, 12), (2, 48, 12), (3, 30, 20), (6, 60, 18), (1, 20, 5)];

#[derive(clap::Args)]
pub struct Arguments {
    /// Threads to search with; the node count is fixed only with one
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Run once with each kind of vector code that this machine has, not just the fastest
    #[arg(long)]
    all_kernels: bool,
    /// Print the positions instead of searching them
    #[arg(long)]
    positions: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let mut cases = Vec::new();
    for (players, plies, depth) in CASES {
        let (mut position, mut racer) = (Position::start(players, Rules::default())?, Computer::new(1));
        for _ in 0..plies {
            let chosen = racer.choose(&position, Level::Hard, Limit::default(), &|| false);
            position = chosen.map_or(Ok(position), |chosen| position.play(chosen))?;
        }
        cases.push((position, depth));
    }
    if arguments.positions {
        return Ok(cases.iter().try_for_each(|(position, _)| writeln!(out, "{position}"))?);
    }
    for kernel in if arguments.all_kernels { Kernel::available() } else { vec![Kernel::default()] } {
        let search = |(position, depth): &(Position, u32)| {
            let mut master = Master::default().with_kernel(kernel).with_threads(arguments.threads.into());
            master.analyse(position, &Query::new(Limit::Depth(*depth)), &|| false, &mut |_| {}).nodes
        };
        let began = Instant::now();
        let nodes: u64 = cases.iter().map(search).sum();
        let seconds = began.elapsed().as_secs_f64();
        writeln!(out, "{nodes} nodes {:.0} nps ({seconds:.2} s, {kernel})", nodes as f64 / seconds)?;
    }
    Ok(())
}
