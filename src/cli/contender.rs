//! One side of a match: a level, a rank, or another program that speaks the engine protocol.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::core::ai::{Computer, Level, Limit, Rank, RankedComputer};
use crate::core::record::Player;
use crate::core::rules::{Move, Position, Seat};

/// How long past its time an engine may stay silent.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Contender {
    pub name: String,
    pub moves: u32,
    pub thinking: Duration,
    pub slowest: Duration,
    limit: Limit,
    brain: Brain,
}

enum Brain {
    BuiltIn(Box<Computer>, Level),
    Ranked { computer: Box<RankedComputer>, rank: Rank, seeds: Xoshiro256PlusPlus },
    Outside(Process),
}

struct Process {
    child: Child,
    lines: mpsc::Receiver<String>,
}

impl Process {
    fn start(command: &str) -> Result<Self, String> {
        let words = shlex::split(command).ok_or("a quote is left open")?;
        let (program, arguments) = words.split_first().ok_or("the command is empty")?;
        let child = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| {
            let built_in = "level (easy, normal, hard, crazy, master) or rival (snail to dragon, or rank1 to rank16)";
            format!("it is no {built_in}, and cannot be run: {error}")
        })?;
        let output = child.stdout.take().ok_or("it has no output")?;
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            // An engine's chatter may be in any encoding. Its answers are ASCII.
            for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
                let line = String::from_utf8_lossy(&line);
                if sender.send(line.trim_start_matches('\u{feff}').trim().to_owned()).is_err() {
                    break;
                }
            }
        });
        let mut process = Self { child, lines };
        process.ask("isready", "readyok", Duration::ZERO)?;
        Ok(process)
    }

    fn ask(&mut self, request: &str, reply: &str, time: Duration) -> Result<String, String> {
        let input = self.child.stdin.as_mut().ok_or("it takes no input")?;
        input
            .write_all(format!("{request}\n").as_bytes())
            .map_err(|error| format!("it has stopped listening: {error}"))?;
        let began = Instant::now();
        let allowed = time.saturating_add(PATIENCE);
        loop {
            let line = self.lines.recv_timeout(allowed.saturating_sub(began.elapsed()));
            if let Some(answer) = line.map_err(|_| format!("it never said {reply}"))?.strip_prefix(reply) {
                return Ok(answer.split_whitespace().next().unwrap_or("").into());
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Contender {
    pub fn new(name: &str, limit: Limit, seed: u64) -> Result<Self, String> {
        let brain = if let Ok(level) = name.parse() {
            Brain::BuiltIn(Box::new(Computer::new(seed)), level)
        } else if let Ok(rank) = name.parse() {
            Brain::Ranked { computer: Box::default(), rank, seeds: Xoshiro256PlusPlus::seed_from_u64(seed) }
        } else {
            Brain::Outside(Process::start(name).map_err(|fault| format!("\"{name}\": {fault}"))?)
        };
        Ok(Self { name: name.into(), moves: 0, thinking: Duration::ZERO, slowest: Duration::ZERO, limit, brain })
    }

    /// How a record names it.
    pub fn player(&self, seat: Seat) -> Player {
        match self.brain {
            Brain::BuiltIn(_, level) => Player::new(seat, Some(level)),
            Brain::Ranked { rank, .. } => Player::ranked(seat, rank),
            Brain::Outside(_) => Player { name: self.name.clone(), ..Player::new(seat, None) },
        }
    }

    pub fn choose(&mut self, position: &Position) -> Result<Move, Box<dyn Error>> {
        let began = Instant::now();
        let chosen = match &mut self.brain {
            Brain::BuiltIn(computer, level) => {
                computer.choose(position, *level, self.limit, &|| false).ok_or("it has no move".into())
            }
            Brain::Ranked { computer, rank, seeds } => {
                computer.choose(*rank, position, seeds.random(), &|| false).ok_or("it has no move".into())
            }
            Brain::Outside(process) => {
                let (go, time) = match self.limit {
                    Limit::Time(time) => (format!("movetime {}", time.as_millis()), time),
                    Limit::Nodes(nodes) => (format!("nodes {nodes}"), PATIENCE),
                    Limit::Depth(depth) => (format!("depth {depth}"), PATIENCE),
                };
                process.ask(&format!("position line {position}\ngo {go}"), "bestmove", time).and_then(|text| {
                    position
                        .read_route(&text)
                        .map(|route| route.ends())
                        .map_err(|reason| format!("it played {text:?}: {reason}"))
                })
            }
        };
        let taken = began.elapsed();
        self.moves += 1;
        self.thinking += taken;
        self.slowest = self.slowest.max(taken);
        Ok(chosen.map_err(|fault| format!("\"{}\" in {position}: {fault}", self.name))?)
    }
}
