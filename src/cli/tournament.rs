//! The `match` command.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Outcome;
use super::contender::Contender;
use super::progress::Progress;
use super::tally::Tally;
use crate::core::ai::Limit;
use crate::core::record::Record;
use crate::core::rules::{Game, Outcome as GameOutcome, Position, SeatSet};

#[derive(clap::Args)]
pub struct Arguments {
    /// The player being measured: a level, a rival such as rabbit or rank7, or an engine's command in quotes
    a: String,
    /// Who plays every other side
    b: String,
    /// The table: start, start:6, 'start:4 teams=pairs' and so on
    #[arg(long, default_value = "start")]
    position: Position,
    /// How many games, rounded up so that A plays each opening from every side
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds a move
    #[arg(long, default_value_t = 20)]
    ms: u64,
    /// Nodes a move instead, which does not depend on the machine's load
    #[arg(long, conflicts_with = "ms")]
    nodes: Option<u64>,
    /// Rounds of random forward moves that open each game
    #[arg(long, default_value_t = 2)]
    random_rounds: u8,
    /// Seeds the openings and the levels and ranks
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop as soon as A is shown to gain LOW or HIGH Elo, with 5% risk either way
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Write each game to this folder
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
}

fn opening(arguments: &Arguments, rng: &mut Xoshiro256PlusPlus) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::new(arguments.position);
    while game.outcome().is_none()
        && game.position().round() < game.start().round() + u32::from(arguments.random_rounds)
    {
        let (seat, mut moves) = (game.position().to_move(), game.position().moves());
        moves.retain(|m| m.to.rows_towards(seat) < m.from.rows_towards(seat));
        if moves.is_empty() {
            break;
        }
        game.play(moves[rng.random_range(..moves.len())])?;
    }
    Ok(game)
}

fn save(folder: &Path, number: u32, game: &Game, side: SeatSet, contenders: &[Contender; 2]) -> Result<(), String> {
    let mut record = Record::new(game.clone());
    for player in &mut record.players {
        let contender = &contenders[usize::from(!side.contains(player.seat))];
        *player = contender.player(player.seat);
    }
    let path = folder.join(format!("game-{number:04}.ron"));
    let written = std::fs::create_dir_all(folder)
        .and_then(|()| std::fs::File::create_new(&path)?.write_all(record.to_ron().as_bytes()));
    written.map_err(|error| format!("{}: {error}", path.display()))
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let sides: Vec<_> = arguments.position.sides().collect();
    let sprt = match arguments.sprt.as_deref() {
        Some(&[low, high]) if low < high && sides.len() > 1 => Some([low, high]),
        Some(_) => return Err("--sprt needs LOW below HIGH, and two players or more".into()),
        None => None,
    };
    let (limit, mut rng) = (
        arguments.nodes.map_or(Limit::millis(arguments.ms), Limit::Nodes),
        Xoshiro256PlusPlus::seed_from_u64(arguments.seed),
    );
    let mut contenders =
        [Contender::new(&arguments.a, limit, rng.random())?, Contender::new(&arguments.b, limit, rng.random())?];
    let (mut tally, progress) = (Tally::default(), Progress::new());
    let [mut games, mut won, mut drawn, mut stalled, mut winning_moves] = [0; 5];
    let ratio = |tally: &Tally| sprt.map_or(0.0, |elo| tally.likelihood_ratio(sides.len(), elo));
    while games < arguments.games && ratio(&tally).abs() < Tally::BOUND {
        let (opening, mut points) = (opening(arguments, &mut rng)?, 0.0);
        for &side in &sides {
            let mut game = opening.clone();
            let outcome = loop {
                match (game.outcome(), *game.position()) {
                    (Some(outcome), _) => break outcome,
                    (None, position) => {
                        game.play(contenders[usize::from(!side.contains(position.to_move()))].choose(&position)?)?
                    }
                }
                if game.routes().len() >= crate::core::record::MAX_MOVES {
                    return Err("a game has gone on too long to record".into());
                }
            };
            games += 1;
            stalled += u32::from(!matches!(outcome, GameOutcome::Finished(_)));
            if outcome.winners() == side {
                (won, points) = (won + 1, points + 1.0);
                winning_moves += side.iter().map(|seat| game.moves_by(seat)).max().unwrap_or(0) as u32;
            } else if outcome == GameOutcome::Draw {
                (drawn, points) = (drawn + 1, points + 1.0 / sides.len() as f64);
            }
            if let Some(folder) = &arguments.records {
                save(folder, games, &game, side, &contenders)?;
            }
            progress.show(format_args!("game {games} of {}: A has won {won}", arguments.games));
        }
        tally.add(points / sides.len() as f64);
    }
    drop(progress);
    for (letter, contender) in ["A", "B"].iter().zip(&contenders) {
        let Contender { name, thinking, moves, slowest, .. } = contender;
        writeln!(out, "{letter}: {name}, {:.2?} a move, {slowest:.1?} at worst", *thinking / (*moves).max(1))?;
    }
    let (lost, length) = (games - won - drawn, f64::from(winning_moves) / f64::from(won.max(1)));
    writeln!(
        out,
        "{games} games: A won {won} in {length:.1} moves on average, lost {lost}, drew {drawn}; {stalled} stalled"
    )?;
    let score = 100.0 * tally.score();
    let least = 100.0 * tally.interval().start();
    let most = 100.0 * tally.interval().end();
    let share = 100.0 / sides.len() as f64;
    writeln!(out, "score {score:.1}% (95% interval {least:.1}% to {most:.1}%; an equal share is {share:.0}%)")?;
    if let Some([low, high]) = sprt {
        let verdict = match ratio(&tally) {
            ratio if ratio >= Tally::BOUND => format!("accepts {high} Elo"),
            ratio if ratio <= -Tally::BOUND => format!("accepts {low} Elo"),
            _ => "is undecided".into(),
        };
        writeln!(out, "SPRT {verdict}: log-likelihood ratio {:.2}, bounds ±{}", ratio(&tally), Tally::BOUND)?;
    }
    Ok(())
}
