//! The compact form: a line of [`Header`], then the moves of each line of play as bits.

use super::bits::{BitReader, BitWriter};
use super::header::{Header, PackedLine};
use super::routes;
use crate::core::formats::draft::{Draft, DraftLine, Written};
use crate::core::formats::ron_form::options;
use crate::core::record::{Cause, MAX_BYTES, MAX_MOVES, MAX_SIDE_LINES, ReadError, Record, SideLine};
use crate::core::rules::{Game, Route};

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
    let mut game = record.game.clone();
    let routes = game.truncate(0);
    let mut moves = write_line(&mut game, &routes)?;
    let mut lines = vec![PackedLine { parent: 0, ply: 0, moves: routes.len(), bytes: moves.len() }];
    let mut side_bytes = vec![None; record.side_lines.len()];
    record.visit_side_lines(|index, game| side_bytes[index] = write_line(game, &record.side_lines[index].routes));
    for (side, bytes) in record.side_lines.iter().zip(side_bytes) {
        let bytes = bytes?;
        lines.push(PackedLine { parent: side.parent, ply: side.ply, moves: side.routes.len(), bytes: bytes.len() });
        moves.extend(bytes);
    }
    let mut bytes = options().to_string(&Header::new(record, lines)).ok()?.into_bytes();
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

/// Reads the moves by playing them in `outline`, a record that has none yet.
fn add_moves(draft: &mut Draft, mut outline: Record, lines: &[PackedLine], mut bytes: &[u8]) -> Option<()> {
    let line_bytes: Vec<_> = lines.iter().map(|line| bytes.split_off(..line.bytes)).collect::<Option<_>>()?;
    let (main, sides) = lines.split_first()?;
    draft.moves = read_line(&mut outline.game, main.moves, line_bytes[0])?;
    let unplayed = |side: &PackedLine| SideLine { parent: side.parent, ply: side.ply, routes: Vec::new() };
    outline.side_lines = sides.iter().map(unplayed).collect();
    let mut side_moves: Vec<_> = sides.iter().map(|_| None).collect();
    outline.visit_side_lines(|index, game| {
        side_moves[index] = read_line(game, sides[index].moves, line_bytes[index + 1]);
    });
    for (side, moves) in sides.iter().zip(side_moves) {
        draft.side_lines.push(DraftLine { parent: side.parent, ply: side.ply, moves: moves? });
    }
    Some(())
}

pub(super) fn read(link_version: u32, bytes: &[u8]) -> Result<Record, ReadError> {
    let header_end = bytes.iter().position(|&byte| byte == b'\n').ok_or(Cause::Link)?;
    let header = Header::read(link_version, &bytes[..header_end]).ok_or(Cause::Link)?;
    let (lines, moves) = (header.lines.clone(), &bytes[header_end + 1..]);
    if moves.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    if lines.len() > MAX_SIDE_LINES + 1 {
        return Err(Cause::TooManySideLines.into());
    }
    if lines.iter().map(|line| line.moves).fold(0, usize::saturating_add) > MAX_MOVES {
        return Err(Cause::TooManyMoves.into());
    }
    let start = header.start.parse().map_err(Cause::Position)?;
    let mut draft = header.into_draft(link_version).ok_or(Cause::Link)?;
    let outline = draft.seated(start, draft.is_under_old_rule()).record;
    add_moves(&mut draft, outline, &lines, moves).ok_or(Cause::Link)?;
    draft.check(start)?.into_result()
}
