//! Holds the chances between ordinary players against what then happens, and fits their curve.

use std::error::Error;

use clap::Args;
use pegstar::core::ai::{Level, Limit, Master, Query};
use pegstar::core::coach::Figures;
use pegstar::core::rules::{Position, SeatSet};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];
/// Neighbouring positions say much the same, so one in this many is taken. It shares no factor with a round's length.
const STRIDE: usize = 13;
/// Chances from here up are counted apart, since that is where too much confidence shows.
const CONFIDENT: f32 = 0.9;

#[derive(Args)]
pub struct Arguments {
    /// The position that games start from
    table: Position,
    /// Games for each level
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// Nodes for each forecast
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// The first game's seed; the others count on from it
    #[arg(long, default_value_t = 500_000)]
    seed: u64,
    /// Try other factors for the spread too, and show how each does
    #[arg(long)]
    fit: bool,
}

struct Sample {
    position: Position,
    figures: Figures,
    winners: SeatSet,
}

#[derive(Default)]
struct Tally {
    count: u32,
    said: f32,
    happened: f32,
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let percent = |total: f32| 100.0 * total / self.count.max(1) as f32;
        write!(f, "said {:4.1}%, won {:4.1}% of {:5}", percent(self.said), percent(self.happened), self.count)
    }
}

fn samples(arguments: &Arguments, level: Level) -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut master = Master::default();
    let query = Query::new(Limit::Nodes(arguments.nodes));
    let mut samples = Vec::new();
    for seed in arguments.seed..arguments.seed + arguments.games {
        let game = crate::play(&arguments.table, seed, |_| level)?;
        let winners = game.outcome().map_or(SeatSet::EMPTY, |outcome| outcome.winners());
        for ply in (seed as usize % STRIDE..game.routes().len()).step_by(STRIDE) {
            let position = *game.position_at(ply);
            let forecast = master.analyse(&position, &query, &|| false, &mut |_| {}).forecast;
            samples.push(Sample { position, figures: Figures::new(&position, &forecast), winners });
        }
    }
    Ok(samples)
}

/// Prints how the favourite did, and the mean surprise at the winner, which a fit makes least.
fn report(name: &str, samples: &[Sample], chances: impl Fn(&Sample) -> [f32; 6]) {
    let mut confident = Tally::default();
    let mut doubtful = Tally::default();
    let mut surprise = 0.0;
    for sample in samples {
        let chances = chances(sample);
        let Some(favourite) = sample.figures.leader.first() else { continue };
        let said = chances[favourite.index()];
        let tally = if said >= CONFIDENT { &mut confident } else { &mut doubtful };
        tally.count += 1;
        tally.said += said;
        tally.happened += f32::from(sample.winners.contains(favourite));
        surprise -= sample.winners.first().map_or(0.0, |winner| chances[winner.index()].max(1e-4).ln());
    }
    println!("{name:>7}  from 90%: {confident};  below: {doubtful};  log loss {:.4}", surprise / samples.len() as f32);
}

pub fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    for level in LEVELS {
        let samples = samples(arguments, level)?;
        report(&level.to_string(), &samples, |sample| sample.figures.practical);
        if arguments.fit {
            for factor in (4..=16).map(|twentieths| twentieths as f32 / 20.0) {
                let chances = |sample: &Sample| sample.figures.forecast.practical_with(&sample.position, factor);
                report(&format!("{factor:.2}"), &samples, chances);
            }
        }
    }
    Ok(())
}
