//! The home screen's list of games with friends, and whose move it is in each.

use egui::Ui;

use crate::app::services::Services;
use crate::app::tabs::play::new_game::Choice;
use crate::app::widgets::board::paint_thumbnail;
use crate::app::widgets::captions::players_line;
use crate::app::widgets::controls::Tone;
use crate::app::widgets::tile::Tile;
use crate::core::record::Record;
use crate::core::rules::{Seat, SeatSet};
use crate::online::{Follower, LinkGame, Stage};
use crate::text::{online, tr, words};

pub struct Entry<'a> {
    title: String,
    way: String,
    /// Whether the game waits for the person here.
    pub needs_you: bool,
    record: Option<&'a Record>,
    seats: SeatSet,
    choice: Choice,
}

fn whose_move(record: &Record) -> String {
    tr!("status-waiting-for", name = words::names(&record.players, record.game.position().to_move().into()))
}

fn link_entry(game: &LinkGame) -> Entry<'_> {
    let title = if game.is_own_turn() {
        tr!("status-your-move")
    } else if game.unsent {
        online::sending(game)
    } else {
        whose_move(&game.record)
    };
    Entry {
        title,
        way: tr!("way-link"),
        needs_you: game.is_own_turn() || game.unsent,
        record: Some(&game.record),
        seats: game.seats,
        choice: Choice::ContinueByLink(game.number),
    }
}

fn live_entry(follower: &Follower) -> Entry<'_> {
    let title = match (follower.stage(), follower.record()) {
        _ if follower.is_gone() => tr!("status-gone"),
        _ if follower.is_sending() => tr!("status-sending"),
        _ if follower.is_own_turn() => tr!("status-your-move"),
        (Some(Stage::Playing), Some(record)) => whose_move(record),
        (Some(Stage::Over), Some(record)) => match follower.offer().zip(follower.seat()) {
            Some((offer, you)) => online::offer(offer, record, you),
            None => words::verdict(record, follower.seat()),
        },
        _ => tr!("lobby-waiting"),
    };
    Entry {
        title,
        way: tr!("way-live"),
        needs_you: follower.is_own_turn() && !follower.is_gone(),
        record: follower.record(),
        seats: follower.seats(),
        choice: Choice::Visit(follower.game().place.clone()),
    }
}

fn is_listed(follower: &Follower) -> bool {
    follower.game().put_away.is_none() || follower.offer().is_some() && follower.failure().is_none()
}

/// Those that wait for the person here come first, and then the newest.
pub fn entries(services: &Services) -> Vec<Entry<'_>> {
    let by_link = services.store.link_games().values().filter(|game| game.unsent || !game.record.is_over());
    let live = services.live.followers.values().filter(|follower| follower.seat().is_some() && is_listed(follower));
    let mut entries: Vec<_> = by_link.map(link_entry).chain(live.map(live_entry)).collect();
    entries.sort_by_key(|entry| std::cmp::Reverse((entry.needs_you, entry.record.map(|record| record.date.clone()))));
    entries
}

/// The first game that waits for the person is the screen's main button.
pub fn ui(ui: &mut Ui, entries: Vec<Entry<'_>>) -> Option<Choice> {
    let mut choice = None;
    for (index, entry) in entries.into_iter().enumerate() {
        let players = entry.record.map(|record| players_line(&record.players));
        let line = players.into_iter().chain([entry.way]).collect::<Vec<_>>().join(" · ");
        let tone = if index == 0 && entry.needs_you { Tone::Primary } else { Tone::Card };
        let paint = |ui: &Ui, rect| {
            if let Some(record) = entry.record {
                let bottom = entry.seats.first().unwrap_or(Seat::BOTTOM);
                paint_thumbnail(ui, rect, &record.game.position().setup(), record.colours(), bottom);
            }
        };
        let tile = Tile { title: &entry.title, line: &line, tone };
        if ui.push_id(("friends", index), |ui| tile.with_picture_ui(ui, paint)).inner {
            choice = Some(entry.choice);
        }
    }
    choice
}
