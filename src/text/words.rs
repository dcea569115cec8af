//! Names and sentences that several tabs need.

use super::{decimal_moves, tr};
use crate::core::ai::{Level, Rank};
use crate::core::coach::{Figures, gain};
use crate::core::record::{Colour, Mover, Player, Record};
use crate::core::rules::{Board, Move, Position, Route, Rules, Seat, SeatSet};

pub fn colour(colour: Colour) -> String {
    tr!(format!("colour-{colour:?}").to_lowercase())
}

pub fn level(level: Level) -> String {
    tr!(format!("level-{level}"))
}

pub fn rank(rank: Rank) -> String {
    tr!("rank", number = rank.number())
}

/// A rank, a level, or "Person".
pub fn kind(mover: Mover) -> String {
    match mover {
        Mover::Person => tr!("person"),
        Mover::Computer(named) => level(named),
        Mover::Ranked(ranked) => rank(ranked),
    }
}

/// The strongest computer at a table.
pub fn strongest(players: &[Player]) -> Option<&Player> {
    players.iter().filter(|player| !player.is_person()).max_by_key(|player| (player.mover.level(), player.mover.rank()))
}

/// A player's own name, or else their colour.
pub fn name(player: &Player) -> String {
    let name = crate::core::record::text::excerpt(&player.name);
    if name.is_empty() { colour(player.colour) } else { name }
}

pub fn names(players: &[Player], side: SeatSet) -> String {
    let mut names: Vec<_> = players.iter().filter(|player| side.contains(player.seat)).map(name).collect();
    // One person may have both seats of a pair.
    names.dedup();
    names.into_iter().reduce(|first, second| tr!("and", first = first, second = second)).unwrap_or_default()
}

/// How a finished game went, in a few words. `you` is the seat of the person reading, if the game is theirs.
pub fn verdict(record: &Record, you: Option<Seat>) -> String {
    let winners = record.winners();
    let solitaire = record.players.len() == 1;
    if winners.is_empty() {
        return match record.resigned {
            Some(_) => tr!("verdict-given-up"),
            None if solitaire => tr!("verdict-stuck"),
            None => tr!("verdict-draw"),
        };
    }
    match you.filter(|&seat| winners.contains(seat)) {
        _ if solitaire => tr!("verdict-solo", moves = record.game.routes().len()),
        Some(_) if winners.len() > 1 => tr!("verdict-your-team-wins"),
        Some(_) => tr!("verdict-you-win"),
        None => tr!("verdict-wins", name = names(&record.players, winners), count = winners.len()),
    }
}

/// A move by its two ends. Row `l` is a capital, as on the board, or `l11` would read as 111.
pub fn short_move(Move { from, to }: Move, board: Board) -> String {
    format!("{}-{}", board.name(from), board.name(to)).replace('l', "L")
}

/// "Red: o11 to k9, 2 hops".
pub fn spoken_move(player: &str, route: &Route, board: Board) -> String {
    let (ends, hops) = (route.ends(), if route.ends().is_step() { 0 } else { route.holes().len() - 1 });
    tr!("spoken-move", name = player, from = board.name(ends.from), to = board.name(ends.to), hops = hops)
}

/// "3 hops, 6 rows forward".
pub fn move_in_brief(route: &Route, seat: Seat) -> String {
    let hops = if route.ends().is_step() { 0 } else { route.holes().len() - 1 };
    let rows = gain(seat, route.ends());
    let way = if rows < 0 { tr!("rows-back", rows = -rows) } else { tr!("rows-forward", rows = rows) };
    tr!("move-in-brief", hops = hops, way = way)
}

/// "Blue leads by 2.0 moves".
pub fn outlook(players: &[Player], position: &Position, figures: &Figures) -> String {
    if position.is_over() && !position.winners().is_empty() {
        return tr!("finished-first", name = names(players, position.winners()), count = position.winners().len());
    }
    let Some(seat) = figures.leader.first().filter(|&seat| position.has_way_home(seat)) else {
        return if players.len() == 1 { tr!("outlook-no-way") } else { tr!("outlook-level") };
    };
    let moves = |value: f32| if figures.counted { tr!("move-count", moves = value) } else { decimal_moves(value) };
    let name = names(players, figures.leader);
    match figures.lead[seat.index()] {
        _ if players.len() == 1 => tr!("outlook-solo", moves = moves(figures.to_go[seat.index()])),
        lead if lead > 0.0 => tr!("outlook-lead", name = name, count = figures.leader.len(), moves = moves(lead)),
        _ if figures.counted => tr!("outlook-turn", name = name),
        _ => tr!("outlook-level"),
    }
}

/// The names of the options that are off their default.
pub fn options(rules: Rules) -> Vec<String> {
    let small = (rules.board == Board::Small).then(|| tr!("board-small"));
    small.into_iter().chain(rules.changed_options().map(|(key, value)| tr!(format!("option-{key}-{value}")))).collect()
}
