//! The home screen's list of games with friends, and whose move it is in each.

use std::cmp::Reverse;

use egui::Ui;
use jiff::{SignedDuration, Timestamp};

use crate::app::services::Services;
use crate::app::tabs::play::new_game::Choice;
use crate::app::widgets::board::paint_thumbnail;
use crate::app::widgets::captions::players_line;
use crate::app::widgets::controls::Tone;
use crate::app::widgets::tile::Tile;
use crate::core::record::Record;
use crate::core::rules::{Seat, SeatSet};
use crate::online::{Following, LinkGame, Need, Stage};
use crate::text::{online, tr, words};

/// A live game stays so long after its end was seen, so that a rematch can be asked for.
const FINISHED_STAY: SignedDuration = SignedDuration::from_hours(24);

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

fn live_title(following: &Following) -> String {
    let state = following.state();
    match (following.record().zip(following.seat()), following.stage()) {
        _ if following.is_gone() => tr!("status-gone"),
        _ if following.is_sending() => tr!("status-sending"),
        _ if following.failure().is_some() => tr!("status-unchecked"),
        _ if !following.is_current() => tr!("status-checking"),
        (Some((record, you)), _)
            if let Some(offer) = following.offer().filter(|_| following.need() != Some(Need::Move)) =>
        {
            online::offer(offer, record, you)
        }
        _ if following.is_own_turn() => tr!("status-your-move"),
        _ if let Some(why) = state.and_then(|state| state.called_off) => online::called_off(why),
        (Some((record, _)), Some(Stage::Playing)) => whose_move(record),
        (Some((record, you)), Some(Stage::Over)) => tr!("over-rematch", verdict = words::verdict(record, Some(you))),
        _ => tr!("lobby-waiting"),
    }
}

fn live_entry(following: &Following) -> Entry<'_> {
    Entry {
        title: live_title(following),
        way: tr!("way-live"),
        needs_you: following.need().is_some(),
        record: following.record(),
        seats: following.seats(),
        choice: Choice::Visit(following.game().place.clone()),
    }
}

fn is_listed(following: &Following, now: Timestamp) -> bool {
    let is_fresh = following.game().put_away.is_none_or(|seen| now.duration_since(seen) < FINISHED_STAY);
    let is_open = following.seat().is_some() && !following.game().removed && following.rematch().is_none();
    is_open && (is_fresh || following.offer().is_some() && following.is_current())
}

/// Those that wait for the person here come first, and then the newest.
pub fn entries(services: &Services) -> Vec<Entry<'_>> {
    let (now, zone) = (services.device.now(), services.device.time_zone());
    let is_running = |game: &&LinkGame| !game.removed && (game.unsent || !game.record.is_over());
    let by_link = services.person.store.link_games.all().values().filter(is_running);
    let live = services.person.live.follower.games().filter(|following| is_listed(following, now));
    let mut entries: Vec<_> = by_link.map(link_entry).chain(live.map(live_entry)).collect();
    entries.sort_by_cached_key(|entry| Reverse((entry.needs_you, entry.record.and_then(|record| record.began(&zone)))));
    entries
}

/// The first game that waits for the person is the screen's main button.
pub fn ui(ui: &mut Ui, entries: Vec<Entry<'_>>) -> Option<Choice> {
    let mut choice = None;
    for (index, entry) in entries.into_iter().enumerate() {
        let players = entry.record.map(|record| players_line(&record.players));
        let rules = entry.record.into_iter().flat_map(|record| words::options(record.game.start().rules()));
        let line = players.into_iter().chain([entry.way]).chain(rules).collect::<Vec<_>>().join(" · ");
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
