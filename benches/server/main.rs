//! `pegstar-server` under load, from clients on the same machine: `cargo bench --features server --bench server`.
//!
//! Each game has two clients, each with a poll for that one game. A move's time runs from when it was due to be sent
//! until the other player's poll has been read, so a server that falls behind cannot hide it.

mod connection;
#[path = "../../tests/server/process.rs"]
mod process;

use std::sync::Arc;
use std::time::Duration;

use connection::Connection;
use pegstar::core::ai::{Computer, Level, Limit};
use pegstar::core::rules::{Board, Game};
use pegstar::online::State;
use pegstar::online::api::Ticket;
use process::Server;
use serde_json::json;
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use tokio::time::Instant;

const GOAL: Duration = Duration::from_millis(100);
/// Longer than a poll's wait.
const LONGEST_RUN: Duration = Duration::from_secs(30);
/// Games begin the run with up to so many moves played, since an answer grows with its game.
const HEAD_START: usize = 60;
const SET_UP_AT_ONCE: usize = 64;
/// Every client has the same address here.
const FLAGS: &str = "--log warn --max-rate 1000000 --max-polls 100000 --max-connections 100000 --max-games 100000";

#[derive(Clone, Copy)]
struct Load {
    games: usize,
    moves_a_second: u32,
}

struct Table {
    tickets: [Ticket; 2],
    /// The connection that moves are sent on.
    mover: Connection,
    plies: usize,
}

/// The moves of one game between two Easy players, which every table plays.
fn script() -> Vec<String> {
    let mut game = Game::new("start".parse().unwrap());
    let mut computer = Computer::new(1);
    while game.outcome().is_none() {
        game.play(computer.choose(game.position(), Level::Easy, Limit::default(), &|| false).unwrap()).unwrap();
    }
    game.routes().iter().map(|route| route.text(Board::Standard)).collect()
}

impl Table {
    async fn set_up(address: &str, script: &[String], plies: usize) -> Self {
        let mut mover = Connection::open(address).await;
        let first: Ticket = mover.call("games", None, Some(json!({"position": "start:2", "name": "First"}))).await;
        let second = mover.call(&format!("games/{}/seats", first.id), None, Some(json!({"name": "Second"}))).await;
        let mut table = Self { tickets: [first, second], mover, plies: 0 };
        while table.plies < plies {
            table.play(script).await;
        }
        table
    }

    async fn play(&mut self, script: &[String]) {
        let Ticket { id, token, .. } = &self.tickets[self.plies % 2];
        let body = json!({"ply": self.plies, "move": script[self.plies]});
        let _: State = self.mover.call(&format!("games/{id}/moves"), Some(token), Some(body)).await;
        self.plies += 1;
    }

    /// Plays a move at each of the times, and gives how long the other side took to see it.
    async fn run(mut self, address: String, script: Arc<[String]>, times: Vec<Instant>) -> Vec<Duration> {
        let mut polls = JoinSet::new();
        let mut seen = self.tickets.clone().map(|ticket| {
            let (sender, seen) = watch::channel(0);
            polls.spawn(poll(address.clone(), ticket, sender));
            seen
        });
        let mut delays = Vec::new();
        for due in times {
            tokio::time::sleep_until(due).await;
            let ply = self.plies;
            let sight = async {
                seen[(ply + 1) % 2].wait_for(|&plies| plies > ply).await.unwrap();
                due.elapsed()
            };
            delays.push(tokio::join!(self.play(&script), sight).1);
        }
        // Its clients go on waiting while the other games finish.
        polls.detach_all();
        delays
    }
}

async fn poll(address: String, Ticket { id, token, .. }: Ticket, plies: watch::Sender<usize>) {
    let mut connection = Connection::open(&address).await;
    let mut query = String::new();
    loop {
        let state: State = connection.call(&format!("games/{id}{query}"), Some(&token), None).await;
        plies.send_replace(state.moves.len());
        let connected: String = state.connected().iter().map(|seat| seat.to_string()).collect();
        query = format!("?after={}&connected={connected}", state.version);
    }
}

async fn delays(address: &str, load: Load, script: Arc<[String]>) -> Vec<Duration> {
    let turns = Arc::new(Semaphore::new(SET_UP_AT_ONCE));
    let set_up = |index: usize| {
        let (address, script, turns) = (address.to_owned(), Arc::clone(&script), Arc::clone(&turns));
        async move {
            let _turn = turns.acquire().await;
            Table::set_up(&address, &script, index % HEAD_START).await
        }
    };
    let tables = (0..load.games).map(set_up).collect::<JoinSet<_>>().join_all().await;

    let gap = Duration::from_secs(1) / load.moves_a_second;
    let moves_each = (LONGEST_RUN.div_duration_f64(gap) as usize / load.games).min(script.len() - HEAD_START);
    let start = Instant::now() + Duration::from_secs(8);
    let mut games = JoinSet::new();
    for (index, table) in tables.into_iter().enumerate() {
        let times = (0..moves_each).map(|number| start + gap * (number * load.games + index) as u32);
        games.spawn(table.run(address.into(), Arc::clone(&script), times.collect()));
        // Clients arrive over a few seconds, as people would.
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    games.join_all().await.concat()
}

/// Linux only.
fn peak_megabytes(server: &Server) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Prints a row, and says whether 99% of the moves were seen within the goal.
fn measure(load: Load, script: &Arc<[String]>) -> bool {
    let server = Server::start(FLAGS);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let mut delays = runtime.block_on(delays(&server.address, load, Arc::clone(script)));
    delays.sort_unstable();
    let at = |share: f64| delays[((delays.len() - 1) as f64 * share).ceil() as usize];
    println!(
        "{} games, {} clients, {} moves a second: {} moves seen in {:.1?} (median), {:.1?} (99%), {:.1?} (worst); {:.0} MB",
        load.games,
        2 * load.games,
        load.moves_a_second,
        delays.len(),
        at(0.5),
        at(0.99),
        at(1.0),
        peak_megabytes(&server).unwrap_or(f64::NAN),
    );
    at(0.99) <= GOAL
}

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let script = script().into();
    measure(Load { games: 200, moves_a_second: 40 }, &script);
    let mut load = Load { games: 2_000, moves_a_second: 400 };
    while measure(load, &script) {
        load.moves_a_second *= 2;
    }
}
