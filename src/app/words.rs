//! Names and sentences that several tabs need.

use super::text::{decimal_moves, tr};
use crate::core::ai::{Forecast, Level};
use crate::core::record::{Cause, Colour, MAX_BYTES, MAX_MOVES, Player, PositionError, ReadError, Record};
use crate::core::rules::{Board, Fault, IllegalMove, Move, OptionError, Position, Route, Rules, Seat, SeatSet};

pub fn colour(colour: Colour) -> String {
    tr!(format!("colour-{colour:?}").to_lowercase())
}

pub fn level(level: Level) -> String {
    tr!(format!("level-{level}"))
}

/// A level, or "Person".
pub fn kind(computer: Option<Level>) -> String {
    computer.map_or_else(|| tr!("person"), level)
}

/// A player's own name, or else their colour.
pub fn name(player: &Player) -> String {
    let name = crate::core::record::text::excerpt(&player.name);
    if name.is_empty() { colour(player.colour) } else { name }
}

pub fn names(players: &[Player], side: SeatSet) -> String {
    let names = players.iter().filter(|player| side.contains(player.seat)).map(name);
    names.reduce(|first, second| tr!("and", first = first, second = second)).unwrap_or_default()
}

/// The seat of the only person at a table.
pub fn lone_person(players: &[Player]) -> Option<Seat> {
    let mut people = players.iter().filter(|player| player.computer.is_none());
    people.next().filter(|_| people.next().is_none()).map(|player| player.seat)
}

/// Who has won. After a resignation it is whoever else stands best.
pub fn winners(record: &Record) -> SeatSet {
    match (record.game.outcome(), record.resigned) {
        (Some(outcome), _) => outcome.winners(),
        (None, Some(seat)) => {
            let first = record.game.position().winners();
            record.game.ranking().into_iter().find(|&side| side == first || !side.contains(seat)).unwrap_or_default()
        }
        (None, None) => SeatSet::EMPTY,
    }
}

/// How a finished game went, in a few words.
pub fn verdict(record: &Record) -> String {
    let winners = winners(record);
    match lone_person(&record.players) {
        _ if record.resigned.is_some() && winners.is_empty() => tr!("verdict-given-up"),
        _ if winners.is_empty() => tr!("verdict-draw"),
        Some(_) if record.players.len() == 1 => tr!("verdict-solo", moves = record.game.routes().len()),
        Some(seat) if winners.contains(seat) => tr!("verdict-you-win"),
        _ => tr!("verdict-wins", name = names(&record.players, winners), count = winners.len()),
    }
}

/// A move by its two ends.
pub fn short_move(Move { from, to }: Move, board: Board) -> String {
    format!("{}-{}", board.name(from), board.name(to))
}

/// "Red: o11 to k9, 2 hops".
pub fn spoken_move(player: &str, route: &Route, board: Board) -> String {
    let (ends, hops) = (route.ends(), if route.ends().is_step() { 0 } else { route.holes().len() - 1 });
    tr!("spoken-move", name = player, from = board.name(ends.from), to = board.name(ends.to), hops = hops)
}

/// "Blue leads by 2.0 moves".
pub fn outlook(players: &[Player], position: &Position, forecast: &Forecast) -> String {
    let lead = |side: SeatSet| side.first().map_or(0.0, |seat| forecast.lead(position, seat));
    let racing = position.sides().filter(|&side| (side - position.racing()).is_empty());
    match racing.max_by(|&a, &b| lead(a).total_cmp(&lead(b))) {
        _ if position.is_over() && !position.winners().is_empty() => {
            tr!("finished-first", name = names(players, position.winners()), count = position.winners().len())
        }
        Some(side) if position.seats().len() == 1 => tr!("outlook-solo", moves = decimal_moves(-lead(side))),
        Some(side) if lead(side) >= 0.15 => {
            tr!("outlook-lead", name = names(players, side), count = side.len(), moves = decimal_moves(lead(side)))
        }
        _ => tr!("outlook-level"),
    }
}

/// The names of the options that are off their default.
pub fn options(rules: Rules) -> Vec<String> {
    let small = (rules.board == Board::Small).then(|| tr!("board-small"));
    small.into_iter().chain(rules.changed_options().map(|(key, value)| tr!(format!("option-{key}-{value}")))).collect()
}

pub fn fault(fault: &Fault) -> String {
    let seat_colour = |seat: &Seat| colour(Colour::ALL[seat.index()]);
    match fault {
        Fault::PlayerCount(_) | Fault::NoPegs => tr!("fault-no-pegs"),
        Fault::TooManyPegs { seat, count, limit } => {
            tr!("fault-too-many", name = seat_colour(seat), count = *count, limit = *limit)
        }
        Fault::MoverAbsent(seat) => tr!("fault-mover", name = seat_colour(seat)),
        Fault::WideTable => tr!("fault-wide"),
        Fault::PairsTable => tr!("fault-pairs"),
        Fault::NotReturned(hole) => tr!("fault-returned", hole = hole),
        Fault::Round => tr!("fault-round"),
        Fault::Placed => tr!("fault-placed"),
        Fault::OffBoard => tr!("fault-off-board"),
    }
}

pub fn position_error(error: &PositionError) -> String {
    match error {
        PositionError::Incomplete => tr!("line-incomplete"),
        PositionError::RowCount(count) => tr!("line-row-count", count = *count),
        PositionError::RowLength { row, found, wanted } => {
            tr!("line-row-length", row = row.to_string(), found = *found, wanted = *wanted)
        }
        PositionError::Mark { row, mark } => {
            tr!("line-mark", row = row.to_string(), mark = mark.escape_debug().to_string())
        }
        PositionError::Seat(word) | PositionError::Players(word) => tr!("line-seat", word = word),
        PositionError::Round(word) => tr!("line-round", word = word),
        PositionError::Hole(word) => tr!("move-no-hole", hole = word),
        PositionError::Word(word) | PositionError::Option(OptionError::UnknownKey(word)) => {
            tr!("line-option", word = word)
        }
        PositionError::Option(OptionError::UnknownValue { key, value, allowed }) => {
            tr!("line-value", key = key, value = value, allowed = allowed)
        }
        PositionError::Unplayable(faults) => faults.0.iter().map(fault).collect::<Vec<_>>().join(" "),
    }
}

fn illegal_move(reason: &IllegalMove) -> String {
    match reason {
        IllegalMove::NotAMove => tr!("move-not-a-move"),
        IllegalMove::NoSuchHole(hole) => tr!("move-no-hole", hole = hole),
        IllegalMove::GameOver => tr!("move-game-over"),
        IllegalMove::NoPeg(hole) => tr!("move-no-peg", hole = hole),
        IllegalMove::WrongTurn { hole, owner, to_move } => {
            tr!("move-wrong-turn", hole = hole, owner = owner.number(), mover = to_move.number())
        }
        IllegalMove::GoesNowhere => tr!("move-nowhere"),
        IllegalMove::Occupied(hole) => tr!("move-occupied", hole = hole),
        IllegalMove::OutOfReach { from, to } => tr!("move-out-of-reach", from = from, to = to),
        IllegalMove::NotAHop { from, to } => tr!("move-not-a-hop", from = from, to = to),
    }
}

pub fn read_error(error: &ReadError) -> String {
    let cause = match &error.cause {
        Cause::TooLarge => tr!("read-too-large", megabytes = MAX_BYTES >> 20),
        Cause::TooManyMoves => tr!("read-too-many", moves = MAX_MOVES),
        Cause::Empty => tr!("read-empty"),
        Cause::Version(version) => tr!("read-version", version = *version),
        Cause::Truncated => tr!("read-truncated"),
        Cause::Syntax(detail) => tr!("read-syntax", detail = detail),
        Cause::Position(error) => position_error(error),
        Cause::Move { number, text, reason } => {
            tr!("read-move", number = *number, text = text, reason = illegal_move(reason))
        }
        Cause::LatePosition => tr!("read-late-position"),
        Cause::Mismatch(field) => tr!("read-mismatch", field = *field),
        Cause::Link => tr!("read-link"),
    };
    error.line.map_or(cause.clone(), |line| tr!("read-line", line = line, cause = cause))
}
