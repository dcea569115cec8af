//! Any table: who sits where, and by which rules.

use egui::{Sense, Ui, vec2};

use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::board::{Scene, paint_peg};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::rules_form;
use crate::core::ai::Level;
use crate::core::record::{Colour, Player, Record};
use crate::core::rules::{Board, Position, Rules, Seat, SeatSet, Setup};
use crate::store::{CustomTable, Skin};
use crate::text::tr;
use crate::text::words;

/// Gives a player a colour; whoever had it gets theirs.
fn recolour(players: &mut [Player], index: usize, colour: Colour) {
    let old = players[index].colour;
    players.iter_mut().filter(|player| player.colour == colour).for_each(|player| player.colour = old);
    players[index].colour = colour;
}

fn seat_ui(ui: &mut Ui, players: &mut [Player], index: usize, skin: Skin) {
    let (number, colour) = (players[index].seat.number(), players[index].colour);
    controls::row(ui, |ui| {
        let label = tr!("seat-colour", seat = number, colour = words::colour(colour));
        let (response, _) = controls::surface(ui, vec2(CONTROL, CONTROL), &label, Tone::Plain);
        paint_peg(ui.painter(), response.rect.center(), 14.0, colour, skin);
        if response.on_hover_text(label).clicked() {
            recolour(players, index, Colour::ALL[(colour as usize + 1) % 6]);
        }
        let kinds = [None].into_iter().chain(Level::ALL.iter().copied().map(Some));
        let kinds: Vec<_> = kinds.map(|kind| (kind, words::kind(kind))).collect();
        let player = &mut players[index];
        let width = if player.computer.is_none() { (ui.available_width() - GAP) / 2.0 } else { ui.available_width() };
        ui.allocate_ui(vec2(width, CONTROL), |ui| {
            controls::drop_down(ui, &tr!("seat", seat = number), &mut player.computer, &kinds)
        });
        if player.computer.is_none() {
            ui.push_id(number, |ui| controls::text_box(ui, &mut player.name, &tr!("name"), 1, 24));
        }
    });
}

pub fn seats_ui(ui: &mut Ui, players: &mut [Player], skin: Skin) {
    (0..players.len()).for_each(|index| seat_ui(ui, players, index, skin));
}

fn seats(table: &CustomTable) -> SeatSet {
    SeatSet::for_players(table.count).unwrap_or(Seat::BOTTOM.into())
}

/// The game that these choices make, leaving out any option that the table is the wrong size for.
fn record(table: &CustomTable) -> Option<Record> {
    let mut setup = Setup::start(seats(table), rules_form::fitted(table.rules, table.count));
    setup.to_move = if seats(table).contains(table.first) { table.first } else { Seat::BOTTOM };
    let mut record = Record::from(Position::try_from(&setup).ok()?);
    for player in &mut record.players {
        let chosen = &table.players[player.seat.index()];
        (player.computer, player.colour) = (chosen.computer, chosen.colour);
        player.name = if chosen.computer.is_none() { chosen.name.trim().into() } else { String::new() };
    }
    Some(record)
}

fn presets_ui(ui: &mut Ui, services: &mut Services) {
    let settings = &mut services.settings;
    ui.columns_const(|[first, second]| {
        if controls::button(first, &tr!("preset-standard")) {
            (settings.custom.rules, settings.skin) = (Rules::default(), Skin::Wood);
        }
        if controls::button(second, &tr!("preset-1983")) {
            (settings.custom.rules, settings.skin) = (Rules { board: Board::Small, ..Rules::default() }, Skin::Card);
            let boxed = [Colour::Red, Colour::Yellow, Colour::Purple, Colour::Blue, Colour::Orange, Colour::Pink];
            settings.custom.players.iter_mut().zip(boxed).for_each(|(player, colour)| player.colour = colour);
        }
    });
}

fn players_ui(table: &mut CustomTable, ui: &mut Ui, skin: Skin) {
    controls::choice(ui, tr!("players"), &mut table.count, &[1, 2, 3, 4, 5, 6].map(|count| (count, count.to_string())));
    seats(table).iter().for_each(|seat| seat_ui(ui, &mut table.players, seat.index(), skin));
    let Some(record) = record(table).filter(|_| table.count > 1) else { return };
    let starters: Vec<_> =
        record.players.iter().map(|player| (player.seat, tr!("starts", name = words::name(player)))).collect();
    table.first = record.game.start().to_move();
    controls::drop_down(ui, &tr!("who-starts"), &mut table.first, &starters);
}

/// The form, with a preview. Returns the game when the person starts it.
pub fn ui(ui: &mut Ui, services: &mut Services) -> Option<Record> {
    let (record, style, mut started) = (record(&services.settings.custom)?, services.board_style(), false);
    let mut preview_ui = |ui: &mut Ui, size: f32| {
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), size.min(ui.available_width())), Sense::hover());
        Scene::new(record.game.start().setup(), record.colours()).paint(ui, rect, style);
        started = controls::primary(ui, &tr!("play-button"));
    };
    let rules_ui = |ui: &mut Ui, table: &mut CustomTable| rules_form::ui(ui, &mut table.rules, Some(table.count));
    if ui.available_width() > 640.0 {
        ui.spacing_mut().item_spacing.x = 3.0 * GAP;
        ui.columns_const(|[first, second]| {
            (first.spacing_mut().item_spacing.x, second.spacing_mut().item_spacing.x) = (GAP, GAP);
            preview_ui(first, 220.0);
            players_ui(&mut services.settings.custom, first, style.skin);
            presets_ui(second, services);
            rules_ui(second, &mut services.settings.custom);
        });
    } else {
        preview_ui(ui, 170.0);
        presets_ui(ui, services);
        players_ui(&mut services.settings.custom, ui, style.skin);
        rules_ui(ui, &mut services.settings.custom);
    }
    started.then_some(record)
}
