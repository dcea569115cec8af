//! Positions with missing pegs, as head starts and the Editor make them.

use pegstar::core::ai::{Computer, Level, Limit, Master, Query};
use pegstar::core::rules::{Game, Outcome, Position, Seat};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};

#[derive(clap::Args)]
pub struct Arguments {
    table: Position,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Nodes for the forecast. Each move of the game gets a tenth
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// `start` with so many pegs for each seat, in its camp or anywhere, if that is a position with a game left in it.
fn with_pegs(start: &Position, counts: [usize; 6], is_scattered: bool, rng: &mut impl Rng) -> Option<Position> {
    let mut setup = start.setup();
    start.occupied().iter().for_each(|hole| setup.set(hole, None));
    let mut free = start.rules().board.holes();
    for seat in start.seats().iter() {
        let holes = if is_scattered { free } else { start.pegs(seat) };
        for hole in holes.iter().sample(rng, counts[seat.index()]) {
            setup.set(hole, Some(seat));
            free = free.without(hole);
        }
    }
    Position::try_from(&setup).ok().filter(|position| !position.is_over())
}

/// `start` with fewer pegs, in equal numbers or not, and either in their camps or anywhere.
pub fn thinned(start: &Position, rng: &mut impl Rng) -> Position {
    let full = start.pegs(start.to_move()).len();
    loop {
        let (usual, is_equal, is_scattered) = (rng.random_range(1..full), rng.random_bool(0.4), rng.random_bool(0.5));
        let counts = Seat::ALL.map(|_| match rng.random_range(0..3) {
            _ if is_equal => usual,
            0 => rng.random_range(1..=full),
            _ => (usual + rng.random_range(..4usize)).min(full),
        });
        let position = with_pegs(start, counts, is_scattered, rng);
        if let Some(position) = position.filter(|position| position.occupied().len() < start.occupied().len()) {
            return position;
        }
    }
}

/// Scatters two to five pegs a side, and holds the winner's moves to go against the moves that Master then takes.
pub fn run(&Arguments { table, games, nodes, seed }: &Arguments) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut errors = Vec::new();
    while errors.len() < games {
        let Some(start) = with_pegs(&table, [2 + errors.len() % 4; 6], true, &mut rng) else { continue };
        let analysis = Master::default().analyse(&start, &Query::new(Limit::Nodes(nodes)), &|| false, &mut |_| {});
        let (mut game, mut computer) = (Game::new(start), Computer::new(seed));
        while let Some(chosen) = computer.choose(game.position(), Level::Master, Limit::Nodes(nodes / 10), &|| false)
            && game.play(chosen).is_ok()
        {}
        let Some(winner) = game.outcome().and_then(|outcome| Outcome::winners(outcome).first()) else { continue };
        errors.push((analysis.forecast.to_go[winner.index()] - game.moves_by(winner) as f32).abs());
    }
    let (mean, worst) = (errors.iter().sum::<f32>() / games as f32, errors.iter().copied().fold(0.0, f32::max));
    println!("the winner's moves to go are off by {mean:.2} on average, and {worst:.1} at worst");
}
