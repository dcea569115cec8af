//! The rows that say who sits where: a colour, a person or a computer, and a name.

use egui::{Ui, vec2};

use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::colours;
use crate::app::widgets::controls::{self, Tone};
use crate::core::ai::{Level, Rank};
use crate::core::record::{Mover, Player};
use crate::core::rules::SeatSet;
use crate::store::Skin;
use crate::text::{tr, words};

const LONGEST_NAME: usize = 24;

/// A row for each of the players whose seat is among `shown`. People among `named` can be given a name.
pub fn ui(ui: &mut Ui, players: &mut [Player], shown: SeatSet, named: SeatSet, skin: Skin) {
    for index in 0..players.len() {
        if shown.contains(players[index].seat) {
            ui.push_id(index, |ui| seat_ui(ui, players, index, named, skin));
        }
    }
}

fn seat_ui(ui: &mut Ui, players: &mut [Player], index: usize, named: SeatSet, skin: Skin) {
    let id = ui.scope_id().with("choosing a colour");
    let mut choosing: bool = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let own = players[index].colour;
    controls::row(ui, |ui| {
        let player = &mut players[index];
        let label = tr!("seat-colour", seat = player.seat.number(), colour = words::colour(own));
        choosing ^= colours::peg_button(ui, own, label, Tone::Plain, skin);
        let has_name = player.is_person() && named.contains(player.seat);
        let width = if has_name { 0.57 * (ui.available_width() - GAP) } else { ui.available_width() };
        ui.allocate_ui(vec2(width, CONTROL), |ui| kind_ui(ui, player));
        if has_name {
            controls::text_box(ui, &mut player.name, &tr!("name"), 1, LONGEST_NAME);
        }
    });
    if choosing && let Some(colour) = colours::choice_ui(ui, own, skin) {
        // Whoever had that colour gets this one's, and nobody else changes.
        players.iter_mut().filter(|other| other.colour == colour).for_each(|other| other.colour = own);
        players[index].colour = colour;
        choosing = false;
    }
    ui.data_mut(|data| data.insert_temp(id, choosing));
}

/// A person, a level or a rank. Each computer shows its rating, but for Master, whose strength depends on its time.
fn kind_ui(ui: &mut Ui, player: &mut Player) {
    let levels =
        Level::ALL.iter().map(|&level| (Mover::Computer(level), (level != Level::Master).then(|| level.rating())));
    let ranks = Rank::ALL.map(|rank| (Mover::Ranked(rank), Some(rank.rating())));
    let choice = |(mover, rating): (Mover, Option<f64>)| match rating {
        Some(rating) => (mover, format!("{} · {rating:.0}", words::kind(mover))),
        None => (mover, words::kind(mover)),
    };
    let kinds: Vec<_> = [(Mover::Person, None)].into_iter().chain(levels).chain(ranks).map(choice).collect();
    controls::drop_down(ui, &tr!("seat", seat = player.seat.number()), &mut player.mover, &kinds);
}
