//! Counts the mistakes that get a reason, and prints some beside their boards to be read.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use clap::Args;
use pegstar::core::ai::{Level, Mark};
use pegstar::core::coach::{DEFAULT_LIMIT, Review, Study, Verdict, study};
use pegstar::core::rules::{Game, Move, Position, Seat};
use pegstar::text::coach::{Pointing, Voice};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const LEVELS: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Crazy];

#[derive(Args)]
pub struct Arguments {
    /// The position that games start from
    table: Position,
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// The first game's seed; the others count on from it
    #[arg(long, default_value_t = 1000)]
    seed: u64,
    /// A folder to keep this table's searches in while the reasons are worked on. Empty it when the engine changes
    #[arg(long)]
    cache: Option<PathBuf>,
    /// Print one mistake in so many, with its board
    #[arg(long)]
    show: Option<usize>,
}

/// Reads a game back from its studies, and works their reasons out afresh.
fn read_cached(start: &Position, file: &Path) -> Result<(Game, Vec<Study>), Box<dyn Error>> {
    let mut game = Game::new(*start);
    let mut studies: Vec<Study> = serde_json::from_slice(&std::fs::read(file)?)?;
    for study in &mut studies {
        study.explain(game.position());
        if let Some(&played) = study.played_line.first() {
            game.play(played)?;
        }
    }
    Ok((game, studies))
}

fn studied_game(arguments: &Arguments, seed: u64, levels: [Level; 6]) -> Result<(Game, Vec<Study>), Box<dyn Error>> {
    let file = arguments.cache.as_ref().map(|folder| folder.join(format!("{seed}.json")));
    if let Some(file) = file.as_ref().filter(|file| file.exists()) {
        return read_cached(&arguments.table, file);
    }
    let game = crate::play(&arguments.table, seed, |seat| levels[seat.index()])?;
    let played = |ply: usize| game.routes().get(ply).map(|route| route.ends());
    let study_of = |ply| study(game.position_at(ply), played(ply), DEFAULT_LIMIT, &|| false);
    let studies: Vec<Study> = (0..=game.routes().len()).map(study_of).collect();
    if let Some(file) = file {
        std::fs::write(file, serde_json::to_vec(&studies)?)?;
    }
    Ok((game, studies))
}

pub fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let mut kinds: BTreeMap<String, usize> = BTreeMap::new();
    let mut accuracies: BTreeMap<Level, Vec<f32>> = BTreeMap::new();
    let mut mistakes = 0;
    let mut explained = 0;
    let mut praised = 0;
    for seed in arguments.seed..arguments.seed + arguments.games {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let levels = Seat::ALL.map(|_| LEVELS[rng.random_range(..LEVELS.len())]);
        let (game, studies) = studied_game(arguments, seed, levels)?;
        let review = Review::new(&game, &studies);
        for seat in arguments.table.seats().iter() {
            accuracies.entry(levels[seat.index()]).or_default().extend(review.accuracy(seat));
        }
        for (ply, verdict) in review.moves.iter().enumerate() {
            praised += usize::from(verdict.praise.is_some());
            if verdict.mark < Some(Mark::Mistake) {
                continue;
            }
            mistakes += 1;
            explained += usize::from(!verdict.reasons.is_empty());
            *kinds.entry(kind(verdict)).or_default() += 1;
            if arguments.show.is_some_and(|every| mistakes % every.max(1) == 0) {
                show(game.position_at(ply), &studies[ply], verdict);
            }
        }
    }
    let percent = |count: usize| 100.0 * count as f32 / mistakes.max(1) as f32;
    for (kind, count) in kinds {
        println!("{:5.1}%  {kind}", percent(count));
    }
    for (level, scores) in accuracies {
        println!("{level}: accuracy {:.0}", scores.iter().sum::<f32>() / scores.len() as f32);
    }
    println!("{praised} moves praised");
    println!("{explained} of {mistakes} mistakes and blunders have a reason: {:.1}%", percent(explained));
    Ok(())
}

/// The name of a move's first reason.
fn kind(verdict: &Verdict) -> String {
    let fact = verdict.reasons.first().map_or("nothing found".into(), |reason| format!("{:?}", reason.fact));
    fact.split(" {").next().unwrap_or_default().into()
}

/// Prints the board, where `x` ends the move played and `o` the better one, and a star follows the pegs that they take.
fn show(position: &Position, study: &Study, verdict: &Verdict) {
    let board = position.rules().board;
    let played = study.played_line[0];
    let better = study.better_line[0];
    println!("== {}, seat {} loses {}: {position}", kind(verdict), verdict.seat, verdict.loss);
    for row in board.rows() {
        let mut text = format!("{:4}{}", board.name(row[0]), " ".repeat(13 - row.len()));
        for hole in row {
            let empty = [(played.to, 'x'), (better.to, 'o')].into_iter().find(|(end, _)| *end == hole);
            let peg = position.owner(hole).map(|seat| char::from(b'0' + seat.number()));
            text.push(peg.or(empty.map(|(_, sign)| sign)).unwrap_or('.'));
            text.push(if hole == played.from || hole == better.from { '*' } else { ' ' });
        }
        println!("{}", text.trim_end());
    }
    let line_text = |line: &[Move]| position.routes(line).iter().map(|route| route.text(board)).collect::<Vec<_>>();
    println!("played: {}", line_text(&study.played_line).join(" "));
    println!("better: {}", line_text(&study.better_line).join(" "));
    let voice = Voice { players: &[], you: Some(verdict.seat), pointing: Pointing::Named };
    for saying in verdict.reasons.iter().map(|reason| voice.reason(position, reason)) {
        println!("> {}. {}", saying.headline, saying.text);
    }
}
