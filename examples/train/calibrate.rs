//! Holds the engine's forecasts against what then happens.

use clap::Args;
use pegstar::core::ai::Master;
use pegstar::core::rules::Position;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::self_play;

#[derive(Args)]
pub struct Arguments {
    /// The position that games start from
    table: Position,
    #[arg(long, default_value_t = 2000)]
    games: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1000)]
    seed: u64,
}

#[derive(Default)]
struct Mean {
    total: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: f32) {
        self.total += f64::from(value);
        self.count += 1;
    }

    fn get(&self) -> f64 {
        self.total / f64::from(self.count)
    }
}

pub fn run(arguments: &Arguments) {
    let (mut rng, mut master) = (Xoshiro256PlusPlus::seed_from_u64(arguments.seed), Master::default());
    let mut tenths: [(usize, Mean, Mean); 10] = Default::default();
    let [mut brier, mut guessing, mut miss]: [Mean; 3] = Default::default();
    let seats = arguments.table.seats();
    for _ in 0..arguments.games {
        let turns = self_play::play(&arguments.table, &mut master, arguments.nodes, false, &mut rng);
        let Some(end) = turns.last().filter(|end| end.position.is_over()) else { continue };
        let mut forecasts: [Vec<(f32, f32)>; 10] = Default::default();
        for seat in seats.iter() {
            let (won, mut to_go) =
                (f32::from(end.position.winners().contains(seat)), end.analysis.forecast.to_go[seat.index()]);
            for (ply, turn) in turns.iter().enumerate().rev().skip(1).filter(|(_, turn)| turn.position.round() > 2) {
                let chance = turn.analysis.forecast.win[seat.index()];
                forecasts[((chance * 10.0) as usize).min(9)].push((chance, won));
                to_go += f32::from(turn.position.to_move() == seat);
                if ply >= turns.len() / 2 {
                    miss.add((turn.analysis.forecast.to_go[seat.index()] - to_go).abs());
                }
                if ply == turns.len() / 2 {
                    brier.add((chance - won).powi(2));
                    guessing.add((1.0 / seats.len() as f32 - won).powi(2));
                }
            }
        }
        for (forecasts, (games, said, happened)) in forecasts.iter().zip(&mut tenths) {
            *games += usize::from(!forecasts.is_empty());
            for &(chance, won) in forecasts {
                said.add(chance);
                happened.add(won);
            }
        }
    }
    println!("games  forecast  happened");
    for (games, said, happened) in tenths.iter().filter(|tenth| tenth.0 > 0) {
        println!("{games:5}  {:7.1}%  {:7.1}%", 100.0 * said.get(), 100.0 * happened.get());
    }
    let saving = 100.0 * (1.0 - brier.get() / guessing.get());
    println!("Brier score at half-way: {:.4}, {saving:.0}% below an equal share's {:.4}", brier.get(), guessing.get());
    println!("moves to go, from half-way on: off by {:.2} on average", miss.get());
}
