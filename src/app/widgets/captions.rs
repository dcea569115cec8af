//! What a game is called in lists and headings.

use crate::core::record::Player;
use crate::core::record::text::excerpt;
use crate::core::rules::Seat;
use crate::store::{GameId, Origin};
use crate::text::{tr, words};

/// The seat that is called "you": that of the only person in a game played on this device.
pub fn own_seat(id: &GameId, players: &[Player]) -> Option<Seat> {
    words::lone_person(players).filter(|_| id.is_own())
}

/// Its title or, if it has none, who played.
pub fn game_name(id: &GameId, title: &str, players: &[Player]) -> String {
    let title = excerpt(title);
    if !title.is_empty() {
        return title;
    }
    let strongest = players.iter().filter_map(|player| player.computer).max();
    match (strongest, own_seat(id, players)) {
        _ if id.origin() == Origin::Crossing => tr!("best-crossing"),
        _ if players.len() == 1 => tr!("solitaire"),
        (Some(level), Some(_)) => tr!("against", level = words::level(level), count = players.len() - 1),
        _ => players.iter().map(player_name).collect::<Vec<_>>().join(" – "),
    }
}

/// A computer with no name goes by its level.
fn player_name(player: &Player) -> String {
    player.computer.filter(|_| player.name.is_empty()).map_or_else(|| words::name(player), words::level)
}
