//! Version 1 of the compact form: a line of RON with no field names, then the moves of each line as bits.

use serde::{Deserialize, Serialize};

use super::bits::{BitReader, BitWriter};
use super::routes;
use crate::core::ai::{Level, Rank};
use crate::core::record::draft::{Draft, DraftLine, Written};
use crate::core::record::ron_form::options;
use crate::core::record::{
    Cause, Colour, Comment, Leaver, MAX_BYTES, MAX_MOVES, MAX_SIDE_LINES, Mover, Player, ReadError, Record, SideLine,
};
use crate::core::rules::{Board, Game, Position, Route, Seat};

/// Seat, name, level, the colour's place in [`Colour::ALL`], and the rank if there is one.
#[derive(Serialize, Deserialize)]
struct PackedPlayer(
    Seat,
    String,
    Option<Level>,
    usize,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Rank>,
);

/// Parent, ply, the number of moves, and the bytes that they take. The game itself is the first line.
type PackedLine = (usize, usize, usize, usize);
/// Line, ply and text.
type PackedComment = (usize, usize, String);

/// Title, date, start, players, who resigned, leavers, whether assisted, lines and comments.
#[derive(Serialize, Deserialize)]
struct Header(
    String,
    String,
    String,
    Vec<PackedPlayer>,
    Option<Seat>,
    Vec<(Seat, usize)>,
    u8,
    Vec<PackedLine>,
    Vec<PackedComment>,
);

/// The position line, or `start:N` with its options where that means the same.
fn short_line(start: &Position) -> String {
    let mut line = format!("start:{}", start.seats().len());
    if start.rules().board == Board::Small {
        line.push_str(" board=small");
    }
    for (key, value) in start.rules().changed_options() {
        line.push_str(&format!(" {key}={value}"));
    }
    if line.parse().as_ref() == Ok(start) { line } else { start.to_string() }
}

/// Plays the routes and gives their bits.
fn write_line(game: &mut Game, line: &[Route]) -> Option<Vec<u8>> {
    let mut bits = BitWriter::default();
    for route in line {
        routes::write(&mut bits, game.position(), route)?;
        game.play_route(route).ok()?;
    }
    Some(bits.bytes)
}

/// Gives `None` if a side line does not fit the game.
pub(super) fn write(record: &Record) -> Option<Vec<u8>> {
    let mut moves = write_line(&mut Game::new(*record.game.start()), record.game.routes())?;
    let mut lines = vec![(0, 0, record.game.routes().len(), moves.len())];
    let mut side_bytes = vec![None; record.side_lines.len()];
    record.visit_side_lines(|index, game| side_bytes[index] = write_line(game, &record.side_lines[index].routes));
    for (side, bytes) in record.side_lines.iter().zip(side_bytes) {
        let bytes = bytes?;
        lines.push((side.parent, side.ply, side.routes.len(), bytes.len()));
        moves.extend(bytes);
    }
    let packed = |player: &Player| {
        PackedPlayer(
            player.seat,
            player.name.clone(),
            player.mover.level(),
            player.colour as usize,
            player.mover.rank(),
        )
    };
    let header = Header(
        record.title.clone(),
        record.date.clone(),
        short_line(record.game.start()),
        record.players.iter().map(packed).collect(),
        record.resigned,
        record.leavers.iter().map(|leaver| (leaver.seat, leaver.ply)).collect(),
        record.assisted.into(),
        lines,
        record.comments.iter().map(|comment| (comment.line, comment.ply, comment.text.clone())).collect(),
    );
    let mut bytes = options().to_string(&header).ok()?.into_bytes();
    bytes.push(b'\n');
    bytes.extend(moves);
    Some(bytes)
}

/// Plays `count` moves from their bits.
fn read_line(game: &mut Game, count: usize, bytes: &[u8]) -> Option<Vec<Written>> {
    let mut bits = BitReader::new(bytes);
    let mut moves = Vec::new();
    for _ in 0..count {
        let route = routes::read(&mut bits, game.position())?;
        game.play_route(&route).ok()?;
        moves.push(Written { text: route.text(game.start().rules().board), line: None });
    }
    Some(moves)
}

fn add_moves(draft: &mut Draft, start: Position, lines: &[PackedLine], mut bytes: &[u8]) -> Option<()> {
    let mut line_bytes = Vec::new();
    for &(.., length) in lines {
        line_bytes.push(bytes.split_off(..length)?);
    }
    let (&(_, _, count, _), sides) = lines.split_first()?;
    let mut outline = Record::from(start);
    draft.moves = read_line(&mut outline.game, count, line_bytes[0])?;
    outline.side_lines = sides.iter().map(|&(parent, ply, ..)| SideLine { parent, ply, routes: Vec::new() }).collect();
    let mut side_moves: Vec<_> = sides.iter().map(|_| None).collect();
    outline.visit_side_lines(|index, game| {
        let (_, _, count, _) = sides[index];
        side_moves[index] = read_line(game, count, line_bytes[index + 1]);
    });
    for (side, moves) in outline.side_lines.iter().zip(side_moves) {
        draft.side_lines.push(DraftLine { parent: side.parent, ply: side.ply, moves: moves? });
    }
    Some(())
}

pub(super) fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    let header_end = bytes.iter().position(|&byte| byte == b'\n').ok_or(Cause::Link)?;
    let header = options().from_bytes(&bytes[..header_end]).map_err(|_| Cause::Link)?;
    let Header(title, date, start, players, resigned, leavers, assisted, lines, comments) = header;
    let moves = &bytes[header_end + 1..];
    if moves.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    if lines.len() > MAX_SIDE_LINES + 1 {
        return Err(Cause::TooManySideLines.into());
    }
    if lines.iter().map(|&(_, _, count, _)| count).fold(0, usize::saturating_add) > MAX_MOVES {
        return Err(Cause::TooManyMoves.into());
    }
    let start = start.parse().map_err(Cause::Position)?;
    let mut draft = Draft {
        title,
        date,
        result: resigned.map(|seat| format!("resigned {seat}")).unwrap_or_default(),
        leavers: leavers.into_iter().map(|(seat, ply)| Leaver { seat, ply }).collect(),
        assisted: assisted != 0,
        comments: comments.into_iter().map(|(line, ply, text)| Comment { line, ply, text }).collect(),
        ..Draft::default()
    };
    for PackedPlayer(seat, name, computer, colour, rank) in players {
        let colour = *Colour::ALL.get(colour).ok_or(Cause::Link)?;
        draft.players.push(Player { seat, name, mover: Mover::from_fields(computer, rank), colour });
    }
    add_moves(&mut draft, start, &lines, moves).ok_or(Cause::Link)?;
    draft.check(start)?.into_result()
}
