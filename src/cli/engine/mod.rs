//! The engine protocol. A second thread reads the input, so that `stop` is heard during a search.

pub mod command;
mod input;

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use clap::builder::TypedValueParser;
use command::{Command, ENDLESS, Go, Table};
use input::Signals;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Outcome;
use crate::core::ai::{Analysis, Computer, Level, Master, Query, Rank};
use crate::core::record::text::excerpt;
use crate::core::rules::{Board, Hole, Move, Route};

/// `isready` waits for a search this short, so that a script's answers come in the order of its commands.
const SHORT_SEARCH: Duration = Duration::from_millis(200);
const NO_MOVE: &str = "none";

#[derive(clap::Args)]
pub struct Arguments {
    /// easy, normal, hard, crazy or master
    #[arg(long, default_value = "master")]
    level: Level,
    /// Play at a rank from 1 to 16 instead, whatever time is given
    #[arg(long, value_parser = clap::value_parser!(u8).try_map(Rank::try_from), conflicts_with_all = ["level", "network"])]
    rank: Option<Rank>,
    /// The same by the rival's name, such as rabbit
    #[arg(long, conflicts_with_all = ["level", "network", "rank"])]
    rival: Option<Rank>,
    /// Seeds the choices of the ranks, and of the levels below master
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Threads to search with
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// A network file from the trainer, to use instead of the built-in ones
    #[arg(long)]
    network: Option<std::path::PathBuf>,
}

impl Table {
    fn write(&self, moves: &[Move]) -> String {
        let holes = Board::Standard.holes().in_reading_order();
        let cell = |hole: &Hole| holes.iter().position(|other| other == hole).unwrap_or(0).to_string();
        let text = |route: &Route| match self.numbered {
            true => route.holes().iter().map(cell).collect::<Vec<_>>().join("-"),
            false => route.text(self.position.rules().board),
        };
        self.position.routes(moves).iter().map(text).collect::<Vec<_>>().join(" ")
    }
}

fn computer(arguments: &Arguments, threads: u16) -> Result<Computer, String> {
    let mut master = Master::default().with_threads(threads.into());
    if let Some(path) = &arguments.network {
        let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let network = crate::core::ai::net::Network::from_bytes(&bytes);
        master = master.with_network(Arc::new(network.ok_or_else(|| format!("{} is not a network", path.display()))?));
    }
    Ok(Computer::with_master(arguments.seed, master))
}

struct Engine<'a, W> {
    computer: Computer,
    level: Level,
    /// If there is one, it plays in place of the level.
    rank: Option<Rank>,
    /// Gives a rank a new seed for each move, so that one engine plays many different games.
    seeds: Xoshiro256PlusPlus,
    table: Option<Table>,
    /// How many of the best moves to report, once that has been set. They are then numbered.
    multi_pv: Option<u16>,
    signals: Arc<Signals>,
    /// Shared, because any thread of a search may be the one to answer `isready`.
    out: Mutex<&'a mut W>,
}

fn say(out: &Mutex<impl Write>, text: &str) -> io::Result<()> {
    let mut out = out.lock().unwrap_or_else(PoisonError::into_inner);
    writeln!(out, "{text}")?;
    out.flush()
}

impl<W: Write + Send> Engine<'_, W> {
    /// Searches as the `go` on line `number` of the input asks, and gives the best move's text.
    fn search(&mut self, go: &Go, number: u64) -> io::Result<String> {
        let Self { computer, level, rank, seeds, table, multi_pv, signals, out } = self;
        for fault in &go.faults {
            say(out, &format!("info string {fault}"))?;
        }
        let Some(table) = table else {
            say(out, "info string there is no position yet")?;
            return Ok(NO_MOVE.into());
        };
        let mut only = Vec::new();
        for text in &go.search_moves {
            match table.position.read_route(text) {
                Ok(route) => only.push(route.ends()),
                Err(fault) => say(out, &format!("info string not searching \"{}\": {fault}", excerpt(text)))?,
            }
        }
        let is_free = go.search_moves.is_empty();
        if let Some(rank) = rank.filter(|_| is_free) {
            // It answers within a second, and stopping it sooner would change its strength.
            let best = rank.choose(&table.position, seeds.random(), &|| false);
            return Ok(best.map_or(NO_MOVE.into(), |best| table.write(&[best])));
        }
        let limit = go.limit(table);
        let began = Instant::now();
        // An output that has closed is noticed when the best move is written.
        let stop = || {
            while (limit == ENDLESS || began.elapsed() > SHORT_SEARCH) && signals.take_ready_request() {
                let _ = say(out, "readyok");
            }
            // A piped script ends at once and still wants its answers; only an endless search ends with it.
            signals.stops(number) || (limit == ENDLESS && signals.has_ended())
        };
        let mut report = |Analysis { lines, depth, nodes, .. }: &Analysis| {
            let effort = format!("depth {depth} nodes {nodes} time {}", began.elapsed().as_millis());
            for (line, place) in lines.iter().zip(1..) {
                let place = multi_pv.map_or(String::new(), |_| format!(" multipv {place}"));
                let score = (100.0 * line.lead).round() as i32;
                let _ = say(out, &format!("info {effort}{place} score cp {score} pv {}", table.write(&line.moves)));
            }
        };
        let query = Query { lines: multi_pv.unwrap_or(1).into(), ..Query::new(limit) };
        let best = if is_free {
            computer.choose_answering(&table.position, *level, &query, &stop, &mut report)
        } else {
            computer.master().analyse_among(&table.position, &query, &only, &stop, &mut report).best_move()
        };
        Ok(best.map_or(NO_MOVE.into(), |best| table.write(&[best])))
    }
}

pub fn run(arguments: &Arguments, out: &mut (impl Write + Send)) -> Outcome {
    let first_computer = computer(arguments, arguments.threads.into())?;
    let (signals, commands) = input::listen();
    let mut engine = Engine {
        computer: first_computer,
        level: arguments.level,
        rank: arguments.rank.or(arguments.rival),
        seeds: Xoshiro256PlusPlus::seed_from_u64(arguments.seed),
        table: None,
        multi_pv: None,
        signals,
        out: Mutex::new(out),
    };
    for (number, command) in commands {
        let answer = match command {
            Ok(Command::Blank | Command::Stop) => continue,
            Ok(Command::Quit) => break,
            Ok(Command::Hello) => format!("id name Pegstar {}\nccpok", env!("CARGO_PKG_VERSION")),
            Ok(Command::IsReady) if engine.signals.take_ready_turn(number) => "readyok".into(),
            Ok(Command::IsReady) => continue,
            Ok(Command::Threads(threads)) => {
                engine.computer = computer(arguments, threads)?;
                continue;
            }
            Ok(Command::MultiPv(lines)) => {
                engine.multi_pv = Some(lines);
                continue;
            }
            Ok(Command::Position(Ok(table))) => {
                engine.table = Some(*table);
                continue;
            }
            Ok(Command::Position(Err(fault))) => {
                engine.table = None;
                format!("info string {fault}")
            }
            Ok(Command::Go(go)) => format!("bestmove {}", engine.search(&go, number)?),
            Err(fault) => format!("info string {fault}"),
        };
        say(&engine.out, &answer)?;
    }
    Ok(())
}
