//! Games of Master against itself, turned into positions labelled by its own search.

use pegstar::core::ai::net::baseline;
use pegstar::core::ai::{Analysis, Computer, Level, Limit, Master, Query};
use pegstar::core::rules::{Game, Hole, Move, Position, Seat};
use rand::{Rng, RngExt};

/// The share of a label that comes from the rest of the game rather than from this position's search.
const LAMBDA: f32 = 0.75;
/// A game this long has gone astray, and teaches little more.
const MAX_ROUNDS: u32 = 110;

/// A position, and for each seat in play how far its moves to go lie from the hand-written estimate.
pub struct Sample {
    pub pegs: Box<[(Seat, Hole)]>,
    pub to_move: Seat,
    pub corrections: [Option<f32>; 6],
}

pub struct Turn {
    pub position: Position,
    pub analysis: Analysis,
    /// Whether the move played was the search's, so that what followed says something about this position.
    pub followed: bool,
}

fn random_advance(position: &Position, rng: &mut impl Rng) -> Option<Move> {
    let seat = position.to_move();
    let mut moves = position.moves();
    moves.retain(|m| m.to.rows_towards(seat) < m.from.rows_towards(seat));
    (!moves.is_empty()).then(|| moves[rng.random_range(..moves.len())])
}

/// Plays a game from a random opening. The last turn is the final position. With `explore`, some moves are
/// random and some players weak, because people's games must be judged too.
pub fn play(start: &Position, master: &mut Master, nodes: u64, explore: bool, rng: &mut impl Rng) -> Vec<Turn> {
    let (mut game, mut turns, mut racer) = (Game::new(*start), Vec::new(), Computer::new(rng.random()));
    let random_rounds = if explore { rng.random_range(1..=4) } else { 2 };
    let players = start.seats().len() as f64;
    let weak =
        Seat::ALL.map(|_| (explore && rng.random_bool(0.12 / players)).then(|| Level::ALL[rng.random_range(..3usize)]));
    loop {
        let position = *game.position();
        let analysis = master.analyse(&position, &Query::new(Limit::Nodes(nodes)), &|| false, &mut |_| {});
        let best = analysis.best_move().filter(|_| game.outcome().is_none() && position.round() < MAX_ROUNDS);
        let other = match weak[position.to_move().index()] {
            _ if position.round() <= random_rounds => random_advance(&position, rng),
            _ if explore && rng.random_bool(0.04 / players) => random_advance(&position, rng),
            Some(level) => racer.choose(&position, level, Limit::default(), &|| false),
            None => None,
        };
        let played = best.and(other).or(best);
        turns.push(Turn { position, analysis, followed: played == best });
        if played.is_none_or(|played| game.play(played).is_err()) {
            return turns;
        }
    }
}

pub fn samples(start: &Position, master: &mut Master, nodes: u64, rng: &mut impl Rng) -> Vec<Sample> {
    let (baseline, mut samples) = (baseline(start), Vec::new());
    // With more players a round has more plies, and a label should look as many rounds ahead.
    let lambda = LAMBDA.powf(2.0 / start.seats().len() as f32);
    let mut later: Option<[f32; 6]> = None;
    for Turn { position, analysis, followed } in play(start, master, nodes, true, rng).into_iter().rev() {
        let mut labels = analysis.forecast.to_go;
        if let Some(mut later) = later.filter(|_| followed) {
            later[position.to_move().index()] += 1.0;
            labels = std::array::from_fn(|seat| (labels[seat] + lambda * (later[seat] - labels[seat])).min(70.0));
        }
        later = Some(labels);
        let seats = position.seats();
        samples.push(Sample {
            pegs: seats.iter().flat_map(|seat| position.pegs(seat).iter().map(move |hole| (seat, hole))).collect(),
            to_move: position.to_move(),
            corrections: Seat::ALL.map(|seat| {
                (seats.contains(seat) && position.racing().contains(seat))
                    .then(|| labels[seat.index()] - baseline(&position, seat))
            }),
        });
    }
    samples
}
