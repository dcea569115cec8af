//! The lines that the engine reads.

use std::time::Duration;

use crate::core::ai::Limit;
use crate::core::record::text::excerpt;
use crate::core::rules::{Blocking, Board, Position, Rules, Seat, Setup};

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
    Stop,
    Quit,
}

#[derive(Debug, Default, PartialEq)]
pub struct Go {
    limit: Option<Limit>,
    /// The time left to the player who moves first, and to the other.
    clocks: [Option<u64>; 2],
    increments: [u64; 2],
}

impl Go {
    pub fn limit(&self, table: &Table) -> Limit {
        let first = if table.numbered { Some(Seat::TOP) } else { table.position.seats().first() };
        let player = usize::from(Some(table.position.to_move()) != first);
        // A game lasts about 50 moves, and the last ten take no time.
        let share = |left: u64| (left / 25).saturating_add(self.increments[player] / 2).min(left / 2);
        let by_clock = self.clocks[player].map(|left| Limit::Time(Duration::from_millis(share(left))));
        self.limit.or(by_clock).unwrap_or_default()
    }
}

pub fn parse(line: &str) -> Result<Command, String> {
    let line = line.replace('\u{feff}', "").to_lowercase();
    let words: Vec<_> = line.split_whitespace().collect();
    Ok(match words[..] {
        [] | ["newgame" | "ccpnewgame"] => Command::Blank,
        ["ccp"] => Command::Hello,
        ["isready"] => Command::IsReady,
        ["position", ref rest @ ..] => Command::Position(parse_position(rest).map(Box::new)),
        ["go", ref rest @ ..] => Command::Go(parse_go(rest)?),
        ["stop"] => Command::Stop,
        ["quit"] => Command::Quit,
        _ => return Err(format!("unknown command \"{}\"", excerpt(&line))),
    })
}

fn number(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| format!("\"{}\" is not a whole number", excerpt(word)))
}

fn parse_go(words: &[&str]) -> Result<Go, String> {
    let mut go = Go::default();
    for pair in words.chunks(2) {
        match *pair {
            ["infinite"] => go.limit = Some(Limit::Nodes(u64::MAX)),
            ["movetime", value] => go.limit = Some(Limit::millis(number(value)?)),
            ["nodes", value] => go.limit = Some(Limit::Nodes(number(value)?)),
            ["depth", value] => go.limit = Some(Limit::Depth(number(value)?.min(1000) as u32)),
            ["wtime", value] => go.clocks[0] = Some(number(value)?),
            ["btime", value] => go.clocks[1] = Some(number(value)?),
            ["winc", value] => go.increments[0] = number(value)?,
            ["binc", value] => go.increments[1] = number(value)?,
            _ => {
                return Err(format!(
                    "go takes movetime, nodes, depth, wtime or btime with a number, not \"{}\"",
                    excerpt(&pair.join(" "))
                ));
            }
        }
    }
    Ok(go)
}

fn parse_position(words: &[&str]) -> Result<Table, String> {
    const PLAYERS: [Seat; 2] = [Seat::TOP, Seat::BOTTOM];
    let rules = Rules { blocking: Blocking::Any, lock: true, ..Rules::default() };
    let setup = match *words {
        ["line", ref line @ ..] => line.join(" ").parse::<Setup>().map_err(|error| error.to_string())?,
        ["startpos"] => {
            let mut setup = Setup::start(PLAYERS.into_iter().collect(), rules);
            setup.to_move = PLAYERS[0];
            setup
        }
        ["cells", cells, "player", player @ ("0" | "1"), "ply", ply] => {
            let (mut setup, holes) = (Setup::empty(rules), Board::Standard.holes().in_reading_order());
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
