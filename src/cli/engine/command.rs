//! The lines that the engine reads.

use std::time::Duration;

use crate::core::ai::Limit;
use crate::core::record::text::excerpt;
use crate::core::rules::{Board, Position, Seat, Setup};

/// What `go infinite` searches to.
pub const ENDLESS: Limit = Limit::Nodes(u64::MAX);
const MAX_THREADS: u16 = 64;
/// More than the moves of any position.
const MAX_LINES: u16 = 1000;
/// The most moves that a clock's time is shared among. A game lasts about 50, and the last ten take no time.
const MOVES_AHEAD: u64 = 25;
/// In plies, beyond any search.
const MAX_DEPTH: u64 = 1000;

/// A position, and whether its moves are written as CCP's cell numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    pub position: Position,
    pub numbered: bool,
}

#[derive(Debug, PartialEq)]
pub enum Command {
    Blank,
    Hello,
    IsReady,
    /// A faulty position still replaces the last one, so that no move is given for the wrong board.
    Position(Result<Box<Table>, String>),
    Go(Go),
    Threads(u16),
    MultiPv(u16),
    Stop,
    Quit,
}

#[derive(Debug, Default, PartialEq)]
pub struct Go {
    limit: Option<Limit>,
    /// The time left to the player who moves first, and to the other.
    clocks: [Option<u64>; 2],
    increments: [u64; 2],
    /// The moves until more time is given.
    moves_to_go: Option<u64>,
    /// The only moves to search, as they were written. If there are none, all are searched.
    pub search_moves: Vec<String>,
    /// What was not understood. The search goes ahead without it, since the other side is waiting for a move.
    pub faults: Vec<String>,
}

impl Go {
    pub fn limit(&self, table: &Table) -> Limit {
        let first = if table.numbered { Some(Seat::TOP) } else { table.position.seats().first() };
        let player = usize::from(Some(table.position.to_move()) != first);
        let moves = self.moves_to_go.unwrap_or(MOVES_AHEAD).clamp(1, MOVES_AHEAD);
        let share = |left: u64| (left / moves).saturating_add(self.increments[player] / 2).min(left / 2);
        let by_clock = self.clocks[player].map(|left| Limit::Time(Duration::from_millis(share(left))));
        self.limit.or(by_clock).unwrap_or_default()
    }
}

pub fn parse(line: &str) -> Result<Command, String> {
    let line = line.replace('\u{feff}', "").to_lowercase();
    let words: Vec<_> = line.split_whitespace().collect();
    Ok(match words[..] {
        [] | ["newgame" | "ccpnewgame"] => Command::Blank,
        ["ccp"] | ["protocol", ..] => Command::Hello,
        ["isready"] => Command::IsReady,
        ["position", ref rest @ ..] => Command::Position(parse_position(rest).map(Box::new)),
        ["go", ref rest @ ..] => Command::Go(parse_go(rest)),
        ["setoption", "name", "threads", "value", count] => {
            Command::Threads(parse_count("Threads", count, MAX_THREADS)?)
        }
        ["setoption", "name", "multipv", "value", count] => Command::MultiPv(parse_count("MultiPV", count, MAX_LINES)?),
        ["setoption", ..] => return Err("setoption takes: name Threads value N, or name MultiPV value N".into()),
        ["stop"] => Command::Stop,
        ["quit"] => Command::Quit,
        _ => return Err(format!("unknown command \"{}\"", excerpt(&line))),
    })
}

fn number(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| format!("\"{}\" is not a whole number", excerpt(word)))
}

fn parse_count(option: &str, word: &str, most: u16) -> Result<u16, String> {
    let count = word.parse().ok().filter(|count| (1..=most).contains(count));
    count.ok_or_else(|| format!("{option} is from 1 to {most}, not \"{}\"", excerpt(word)))
}

/// A time or a count. A clock that has run out is sent as a negative number, which counts as none.
fn amount(word: &str) -> Option<u64> {
    word.parse::<f64>().ok().filter(|value| value.is_finite()).map(|value| value as u64)
}

fn parse_go(words: &[&str]) -> Go {
    let mut go = Go::default();
    let mut words = words.iter().copied().peekable();
    while let Some(word) = words.next() {
        if word == "searchmoves" {
            go.search_moves = words.map(str::to_owned).collect();
            if go.search_moves.is_empty() {
                go.faults.push("ignoring \"searchmoves\", which no move follows".into());
            }
            break;
        }
        let value = words.next_if(|next| amount(next).is_some()).and_then(amount);
        match (word, value) {
            ("infinite", _) => go.limit = Some(ENDLESS),
            ("movetime", Some(value)) => go.limit = Some(Limit::millis(value)),
            ("nodes", Some(value)) => go.limit = Some(Limit::Nodes(value)),
            ("depth", Some(value)) => go.limit = Some(Limit::Depth(value.min(MAX_DEPTH) as u32)),
            ("wtime", Some(value)) => go.clocks[0] = Some(value),
            ("btime", Some(value)) => go.clocks[1] = Some(value),
            ("winc", Some(value)) => go.increments[0] = value,
            ("binc", Some(value)) => go.increments[1] = value,
            ("movestogo", Some(value)) => go.moves_to_go = Some(value).filter(|&moves| moves > 0),
            _ => go.faults.push(format!("ignoring \"{}\", which is not a limit with a number", excerpt(word))),
        }
    }
    go
}

fn parse_position(words: &[&str]) -> Result<Table, String> {
    const PLAYERS: [Seat; 2] = [Seat::TOP, Seat::BOTTOM];
    let setup = match *words {
        ["line", ref line @ ..] => line.join(" ").parse::<Setup>().map_err(|error| error.to_string())?,
        ["startpos"] => Setup::ccp_start(),
        ["cells", cells, "player", player @ ("0" | "1"), "ply", ply] => {
            let mut setup = Setup::empty(Setup::ccp_start().rules);
            let holes = Board::Standard.holes().in_reading_order();
            if cells.len() != holes.len() || !cells.bytes().all(|cell| b".01".contains(&cell)) {
                return Err("the cells must be 121 characters, each . or 0 or 1".into());
            }
            for (hole, cell) in holes.into_iter().zip(cells.chars()) {
                setup.set(hole, cell.to_digit(2).map(|player| PLAYERS[player as usize]));
            }
            setup.to_move = PLAYERS[usize::from(player == "1")];
            setup.round = (number(ply)? / 2 + 1).min(Setup::MAX_ROUND.into()) as u32;
            setup
        }
        _ => return Err("position takes: startpos, or line LINE, or cells CELLS player 0|1 ply N".into()),
    };
    Ok(Table {
        position: Position::try_from(&setup).map_err(|faults| faults.to_string())?,
        numbered: words[0] != "line",
    })
}
