//! Two accounts of one game by link. Links cross in the post, so each may know something that the other does not.

use crate::core::play::Action;
use crate::core::record::{Player, Record};
use crate::core::rules::Seat;

/// Names aside, which each person may add later.
pub(super) fn is_same_table(one: &Record, other: &Record) -> bool {
    let unnamed = |player: &Player| Player { name: String::new(), ..player.clone() };
    one.game.start() == other.game.start() && one.players.iter().map(unnamed).eq(other.players.iter().map(unnamed))
}

pub(super) fn is_same(one: &Record, other: &Record) -> bool {
    one.game.routes() == other.game.routes() && resignations(one) == resignations(other)
}

/// Each with the number of moves before it, earliest first.
fn resignations(record: &Record) -> Vec<(usize, Seat)> {
    let last = record.resigned.map(|seat| (record.game.routes().len(), seat));
    record.leavers.iter().map(|leaver| (leaver.ply, leaver.seat)).chain(last).collect()
}

/// The game with the moves and the resignations of both, which comes out the same on every device. There is none if
/// the moves differ, or if somebody moves in one after resigning in the other.
pub(super) fn joined(one: &Record, other: &Record) -> Option<Record> {
    let progress = |record: &Record| (record.game.routes().len(), resignations(record).len());
    let (shorter, longer) = if progress(one) < progress(other) { (one, other) } else { (other, one) };
    if shorter.game.shared_plies(&longer.game) < shorter.game.routes().len() {
        return None;
    }
    let mut leaving = resignations(longer);
    if leaving.starts_with(&resignations(shorter)) {
        return Some(longer.clone());
    }
    let crossing: Vec<_> = resignations(shorter).into_iter().filter(|each| !leaving.contains(each)).collect();
    for &(from, seat) in &crossing {
        let until =
            leaving.iter().find(|&&(_, leaver)| leaver == seat).map_or(longer.game.routes().len(), |&(ply, _)| ply);
        if (from..until).any(|ply| longer.game.mover(ply) == seat) {
            return None;
        }
    }
    leaving.extend(crossing);
    leaving.sort();
    let mut both = longer.same_players_at(*longer.game.start());
    for ply in 0..=longer.game.routes().len() {
        let resigning = leaving.iter().filter(|&&(at, _)| at == ply).map(|&(_, seat)| Action::Resign(seat));
        // Whatever comes after the end is refused, and so left out.
        for action in resigning.chain(longer.game.routes().get(ply).map(|route| Action::Move(route.ends()))) {
            let _ = both.apply(action);
        }
    }
    Some(both)
}
