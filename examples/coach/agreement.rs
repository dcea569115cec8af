//! What a study gives up by stopping early, judged by a search with ten times its limit.

use std::error::Error;
use std::path::PathBuf;

use clap::Args;
use pegstar::core::ai::{Limit, Mark, Master, Query};
use pegstar::core::coach::{Book, study};
use pegstar::core::record::Record;
use pegstar::core::rules::{Move, Position};

#[derive(Args)]
pub struct Arguments {
    /// The games
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The limit of a study
    #[arg(long, default_value_t = 700_000)]
    nodes: u64,
}

/// What a move loses by a search that spends all of its nodes.
fn full_search(position: &Position, played: Move, nodes: u64) -> f32 {
    let mut query = Query::new(Limit::Nodes(nodes));
    query.include.push(played);
    Master::default().analyse(position, &query, &|| false, &mut |_| {}).loss(played).unwrap_or(0.0)
}

fn print_agreement(name: &str, losses: &[f32], truths: &[f32]) {
    let pairs = losses.iter().zip(truths);
    let count = losses.len().max(1) as f32;
    let error = pairs.clone().map(|(loss, truth)| (loss - truth).abs()).sum::<f32>() / count;
    let same = pairs.filter(|&(&loss, &truth)| Mark::for_loss(loss) == Mark::for_loss(truth)).count();
    println!("{name}: the loss is out by {error:.3} on average, and {same} of {} marks are the same", losses.len());
}

pub fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let (mut studied, mut searched, mut truths) = (Vec::new(), Vec::new(), Vec::new());
    for file in &arguments.files {
        let game = Record::read(&std::fs::read(file)?)?.game;
        for (ply, route) in game.routes().iter().enumerate() {
            let (position, played) = (game.position_at(ply), route.ends());
            let study = study(position, Some(played), Limit::Nodes(arguments.nodes), &|| false);
            // The book and the solver judge these.
            if study.race.is_some() || Book::standard().has(position, played) {
                continue;
            }
            studied.push(study.evaluation.lost.unwrap_or(0.0));
            searched.push(full_search(position, played, arguments.nodes));
            truths.push(full_search(position, played, 10 * arguments.nodes));
        }
    }
    print_agreement("studies", &studied, &truths);
    print_agreement("searches to the limit", &searched, &truths);
    Ok(())
}
