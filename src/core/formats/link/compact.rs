//! The compact form: a line of [`Header`], then the moves of each line of play as bits.

use super::bits::{BitReader, BitWriter};
use super::header::{Header, PackedLine};
use super::routes;
use crate::core::formats::draft::{Draft, Written};
use crate::core::formats::draft_tree::DraftLine;
use crate::core::formats::lines::{Line, Lines};
use crate::core::formats::ron_form::options;
use crate::core::record::{Cause, MAX_BYTES, MAX_MOVES, NodeId, ReadError, Record, Tree};

/// Gives `None` if a route has no code.
pub(super) fn write(record: &Record, opens_at: Option<NodeId>) -> Option<Vec<u8>> {
    let tree = record.current_tree();
    let lines = Lines::of(&tree);
    let mut header = Header::new(record, &tree, &lines);
    header.opens_at = lines.places().find(|&(_, _, id)| Some(id) == opens_at).map(|(line, ply, _)| (line, ply));
    let mut moves = Vec::new();
    for Line { parent, ply, nodes, .. } in &lines.0 {
        let mut bits = BitWriter::default();
        for &id in nodes {
            routes::write(&mut bits, tree.position(tree.parent(id)?), tree.route(id)?)?;
        }
        header.lines.push(PackedLine { parent: *parent, ply: *ply, moves: nodes.len(), bytes: bits.bytes.len() });
        moves.extend(bits.bytes);
    }
    let mut bytes = options().to_string(&header).ok()?.into_bytes();
    bytes.push(b'\n');
    bytes.extend(moves);
    Some(bytes)
}

/// Reads the moves by playing them in `outline`, a tree that has none yet. The first line is the game itself.
fn read_lines(mut outline: Tree, packed_lines: &[PackedLine], mut bytes: &[u8]) -> Option<Vec<DraftLine>> {
    let board = outline.position(NodeId::ROOT).rules().board;
    let mut lines = Lines(Vec::new());
    let mut drafts = Vec::new();
    for &PackedLine { parent, ply, moves: count, bytes: length } in packed_lines {
        let mut bits = BitReader::new(bytes.split_off(..length)?);
        let mut id = if drafts.is_empty() { (ply == 0).then_some(NodeId::ROOT) } else { lines.node(parent, ply) }?;
        let (mut nodes, mut moves) = (Vec::new(), Vec::new());
        for _ in 0..count {
            let route = routes::read(&mut bits, outline.position(id)).filter(|_| !outline.is_over(id))?;
            id = outline.reach(id, &route);
            nodes.push(id);
            moves.push(Written { text: route.text(board), line: None });
        }
        lines.0.push(Line { parent, ply, nodes, promoted: false });
        drafts.push(DraftLine { parent, ply, moves, ..DraftLine::default() });
    }
    Some(drafts)
}

fn add_lines(draft: &mut Draft, mut lines: Vec<DraftLine>, promoted: &[usize]) -> Option<()> {
    for &number in promoted {
        lines.get_mut(number)?.promoted = true;
    }
    let mut lines = lines.into_iter();
    draft.moves = lines.next()?.moves;
    draft.side_lines = lines.collect();
    Some(())
}

pub(super) fn read(link_version: u32, bytes: &[u8]) -> Result<Record, ReadError> {
    let header_end = bytes.iter().position(|&byte| byte == b'\n').ok_or(Cause::Link)?;
    let header = Header::read(link_version, &bytes[..header_end]).ok_or(Cause::Link)?;
    let (lines, promoted, moves) = (header.lines.clone(), header.promoted.clone(), &bytes[header_end + 1..]);
    if moves.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    if lines.len() > MAX_MOVES + 1 || lines.iter().map(|line| line.moves).fold(0, usize::saturating_add) > MAX_MOVES {
        return Err(Cause::TooManyMoves.into());
    }
    let start = header.start.parse().map_err(Cause::Position)?;
    let mut draft = header.into_draft(link_version).ok_or(Cause::Link)?;
    let outline = draft.seated(start, draft.is_under_old_rule()).record.tree;
    let lines = read_lines(outline, &lines, moves).ok_or(Cause::Link)?;
    add_lines(&mut draft, lines, &promoted).ok_or(Cause::Link)?;
    draft.check(start)?.into_result()
}
