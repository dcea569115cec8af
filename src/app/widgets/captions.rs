//! What a game or a table is called in lists and headings.

use crate::core::record::Player;
use crate::core::record::text::excerpt;
use crate::store::{GameId, Origin, Table};
use crate::text::{tr, words};

/// Its title or, if it has none, who played.
pub fn game_name(id: &GameId, title: &str, players: &[Player]) -> String {
    let title = excerpt(title);
    if !title.is_empty() {
        return title;
    }
    match (words::strongest(players), id.own_seat(players)) {
        _ if id.origin() == Origin::Crossing => tr!("best-crossing"),
        _ if players.len() == 1 => tr!("solitaire"),
        _ if id.origin() == Origin::Friends => players_line(players),
        (Some(computer), Some(_)) => tr!("against", level = words::kind(computer.mover), count = players.len() - 1),
        (Some(computer), _)
            if players.len() > 2 && players.iter().all(|other| player_name(other) == player_name(computer)) =>
        {
            format!("{} × {}", players.len(), player_name(computer))
        }
        _ => players_line(players),
    }
}

pub fn players_line(players: &[Player]) -> String {
    players.iter().map(player_name).collect::<Vec<_>>().join(" – ")
}

/// A computer with no name goes by its level.
fn player_name(player: &Player) -> String {
    if !player.is_person() && player.name.is_empty() { words::kind(player.mover) } else { words::name(player) }
}

/// Who plays at a table and by which rules, such as "2 × Normal · partner Normal · Pairs".
pub fn table_name(table: &Table) -> String {
    let opponents = table.opponents();
    let mut levels = opponents.clone();
    for rank in &table.ranks {
        if let Some(index) = levels.iter().position(|&level| level == rank.level()) {
            levels.remove(index);
        }
    }
    let mut kinds: Vec<_> =
        levels.into_iter().map(words::level).chain(table.ranks.iter().copied().map(words::rank)).collect();
    kinds.dedup();
    let mut facts = Vec::new();
    match (table.people, opponents.len()) {
        (1, 0) => facts.push(tr!("solitaire")),
        (1, _) => {}
        (people, _) => facts.push(tr!("people", count = people)),
    }
    if !opponents.is_empty() {
        facts.push(tr!("statistics-opponents", count = opponents.len(), levels = kinds.join(", ")));
    }
    facts.extend(table.partner.map(|level| tr!("statistics-partner", level = words::level(level))));
    facts.extend(words::options(table.rules));
    facts.extend(table.assisted.then(|| tr!("statistics-assisted")));
    facts.join(" · ")
}
