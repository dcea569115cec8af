//! How the moves to go fall along the engine's own line.

use pegstar::core::ai::Ponderer;
use pegstar::core::coach::Figures;
use pegstar::core::rules::{Game, Position};

use crate::{deviation, mean, middling_game, ponder};

/// The stages, by the least moves to go at the start of a round.
const STAGES: [f32; 4] = [24.0, 16.0, 8.0, 0.0];
/// Lines leave their games after 0, 1, 2 and so on times this many rounds.
const ROUNDS_BETWEEN_BRANCHES: usize = 4;
const BRANCHES: usize = 4;

#[derive(clap::Args)]
pub struct Arguments {
    /// The position that games start from
    table: Position,
    /// Lines, each from the first third or so of a game of its own, to the finish
    #[arg(long, default_value_t = 12)]
    lines: usize,
    /// Nodes for each position
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print every line's moves to go
    #[arg(long)]
    show: bool,
}

pub fn run(arguments: &Arguments) {
    let mut falls: [Vec<f32>; STAGES.len()] = Default::default();
    let players = arguments.table.seats().len();
    for number in 0..arguments.lines {
        let played = middling_game(&arguments.table, arguments.seed + number as u64);
        let ply = players * (1 + number % BRANCHES * ROUNDS_BETWEEN_BRANCHES);
        let (mut game, mut ponderer) =
            (Game::new(*played.position_at(ply.min(played.routes().len()))), Ponderer::default());
        let mut shown = Vec::new();
        while game.outcome().is_none() {
            let position = *game.position();
            let analysis = ponder(&mut ponderer, &position, arguments.nodes);
            shown.push(Figures::new(&position, &analysis.forecast).to_go[position.to_move().index()]);
            game.play(analysis.best_move().expect("a game that goes on has a move")).expect("lines are legal");
        }
        for (before, after) in shown.iter().zip(shown.iter().skip(players)) {
            falls[STAGES.iter().position(|least| before >= least).unwrap_or(0)].push(before - after);
        }
        if arguments.show {
            println!("{:?}", shown.iter().step_by(players).collect::<Vec<_>>());
        }
    }
    println!("to go    rounds  mean fall  standard deviation  median");
    let all = falls.concat();
    let stages = STAGES.iter().map(|least| format!("from {least}")).chain(["all".into()]);
    for (stage, falls) in stages.zip(falls.iter().chain([&all])) {
        let mut falls = falls.clone();
        falls.sort_by(f32::total_cmp);
        let (mean, median) = (mean(falls.iter().copied()), falls.get(falls.len() / 2).unwrap_or(&f32::NAN));
        println!("{stage:7}  {:6}  {mean:9.2}  {:18.2}  {median:6.1}", falls.len(), deviation(&falls));
    }
}
