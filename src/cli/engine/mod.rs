//! The engine protocol. A second thread reads the input, so that `stop` is heard during a search.

pub mod command;

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use command::{Command, Table};

use super::Outcome;
use crate::core::ai::{Analysis, Computer, Level, Limit, Master, TableSearch};
use crate::core::rules::{Board, Hole, Move, Route};

/// Far beyond any command; the rest of a longer line is read as a line of its own.
const MAX_LINE: u64 = 1 << 16;

#[derive(clap::Args)]
pub struct Arguments {
    /// easy, normal, hard, crazy or master
    #[arg(long, default_value = "master")]
    level: Level,
    /// Seeds the tie-breaks of the levels below master
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Threads to search two-player positions with
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// With three or more players, expect the next rival to play against Master rather than for themselves
    #[arg(long)]
    paranoid: bool,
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

/// Passes on each command with its line's number. `stopped` becomes the number of the latest line that ends searches.
fn listen(commands: &mpsc::Sender<(u64, Result<Command, String>)>, stopped: &AtomicU64, ended: &AtomicBool) {
    let mut input = io::stdin().lock();
    for number in 1.. {
        let mut line = Vec::new();
        if !matches!(input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line), Ok(1..)) {
            break;
        }
        let command = command::parse(&String::from_utf8_lossy(&line));
        if matches!(command, Ok(Command::Stop | Command::Quit)) {
            stopped.store(number, SeqCst);
        }
        if commands.send((number, command)).is_err() {
            break;
        }
    }
    ended.store(true, SeqCst);
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let style = if arguments.paranoid { TableSearch::Paranoid } else { TableSearch::Trials };
    let mut master = Master::default().with_threads(arguments.threads.into()).with_table_search(style);
    if let Some(path) = &arguments.network {
        let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let network = crate::core::ai::net::Network::from_bytes(&bytes);
        master = master.with_network(Arc::new(network.ok_or_else(|| format!("{} is not a network", path.display()))?));
    }
    let mut computer = Computer::with_master(arguments.seed, master);
    let (flags, (sender, commands)) = (Arc::new((AtomicU64::new(0), AtomicBool::new(false))), mpsc::channel());
    let shared = flags.clone();
    std::thread::spawn(move || listen(&sender, &shared.0, &shared.1));
    let ((stopped, ended), mut table) = (&*flags, None);
    for (number, command) in commands {
        match command {
            Ok(Command::Blank | Command::Stop) => {}
            Ok(Command::Quit) => break,
            Ok(Command::Hello) => writeln!(out, "id name Pegstar {}\nccpok", env!("CARGO_PKG_VERSION"))?,
            Ok(Command::IsReady) => writeln!(out, "readyok")?,
            Ok(Command::Position(Ok(new))) => table = Some(*new),
            Ok(Command::Position(Err(fault))) => {
                table = None;
                writeln!(out, "info string {fault}")?;
            }
            Ok(Command::Go(go)) => {
                let Some(table) = &table else {
                    writeln!(out, "info string there is no position yet\nbestmove none")?;
                    continue;
                };
                // A piped script ends at once and still wants its answers; only an endless search ends with it.
                let (limit, began) = (go.limit(table), Instant::now());
                let stop = || stopped.load(SeqCst) > number || (limit == Limit::Nodes(u64::MAX) && ended.load(SeqCst));
                let mut report = |Analysis { lines, depth, nodes, .. }: &Analysis| {
                    let Some(line) = lines.first() else { return };
                    let (score, pv, ms) =
                        ((100.0 * line.lead).round() as i32, table.write(&line.moves), began.elapsed().as_millis());
                    let _ = writeln!(out, "info depth {depth} nodes {nodes} time {ms} score cp {score} pv {pv}");
                };
                let best = computer.choose_reporting(&table.position, arguments.level, limit, &stop, &mut report);
                writeln!(out, "bestmove {}", best.map_or("none".into(), |best| table.write(&[best])))?;
            }
            Err(fault) => writeln!(out, "info string {fault}")?,
        }
        out.flush()?;
    }
    Ok(())
}
