//! Any table: who sits where, and by which rules.

use egui::{Sense, Ui, vec2};

use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::board::{Scene, Style, paint_peg};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::rules_form;
use crate::core::ai::Level;
use crate::core::record::{Colour, Player, Record};
use crate::core::rules::{Position, Rules, Seat, SeatSet, Setup};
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

/// The choices in the form. They become settings only when a game is started.
pub struct Draft {
    pub table: CustomTable,
    pub skin: Skin,
}

impl Draft {
    fn seats(&self) -> SeatSet {
        SeatSet::for_players(self.table.count).unwrap_or(Seat::BOTTOM.into())
    }

    /// The rules, leaving out any option that the table is the wrong size for.
    fn rules(&self) -> Rules {
        rules_form::fitted(self.table.rules, self.table.count)
    }

    /// The seat whose player moves this one: itself, or with two colours each the first of its pair.
    fn owner(&self, seat: Seat) -> Seat {
        if self.table.two_colours_each && self.rules().pairs { seat.min(seat.opposite()) } else { seat }
    }

    pub fn record(&self) -> Option<Record> {
        let mut setup = Setup::start(self.seats(), self.rules());
        setup.to_move = if self.seats().contains(self.table.first) { self.table.first } else { Seat::BOTTOM };
        let mut record = Record::from(Position::try_from(&setup).ok()?);
        for player in &mut record.players {
            let owner = &self.table.players[self.owner(player.seat).index()];
            player.colour = self.table.players[player.seat.index()].colour;
            player.computer = owner.computer;
            player.name = if owner.computer.is_none() { owner.name.trim().into() } else { String::new() };
        }
        Some(record)
    }

    /// The form, with a preview. Returns the game when the person starts it.
    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Record> {
        let style = Style { skin: self.skin, ..services.board_style() };
        let started = if ui.available_width() > 640.0 {
            ui.spacing_mut().item_spacing.x = 3.0 * GAP;
            ui.columns_const(|[first, second]| {
                first.spacing_mut().item_spacing.x = GAP;
                second.spacing_mut().item_spacing.x = GAP;
                self.rules_ui(second);
                self.table_ui(first, 200.0, style)
            })
        } else {
            let started = self.table_ui(ui, 150.0, style);
            self.rules_ui(ui);
            started
        };
        if !started {
            return None;
        }
        services.settings.custom = self.table.clone();
        services.settings.skin = self.skin;
        self.record()
    }

    /// The preview, the players, and PLAY. Says whether that was pressed.
    fn table_ui(&mut self, ui: &mut Ui, preview_height: f32, style: Style) -> bool {
        let Some(record) = self.record() else { return false };
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), preview_height), Sense::hover());
        Scene::new(record.game.start().setup(), record.colours()).paint(ui, rect, style);
        controls::choice(
            ui,
            tr!("players"),
            &mut self.table.count,
            &[1, 2, 3, 4, 5, 6].map(|count| (count, count.to_string())),
        );
        for seat in self.seats().iter() {
            if self.owner(seat) == seat {
                seat_ui(ui, &mut self.table.players, seat.index(), self.skin);
            }
        }
        if record.players.len() > 1 {
            let starts = |player: &Player| (player.seat, tr!("starts", name = words::name(player)));
            let starters: Vec<_> = record.players.iter().map(starts).collect();
            self.table.first = record.game.start().to_move();
            controls::drop_down(ui, &tr!("who-starts"), &mut self.table.first, &starters);
        }
        controls::primary(ui, &tr!("play-button"))
    }

    fn rules_ui(&mut self, ui: &mut Ui) {
        if self.rules().pairs {
            controls::switch(ui, &mut self.table.two_colours_each, &tr!("preset-two-colours"));
        }
        controls::segmented(ui, &mut self.skin, &[(Skin::Wood, tr!("skin-wood")), (Skin::Card, tr!("skin-card"))]);
        rules_form::ui(ui, &mut self.table.rules, Some(self.table.count));
    }
}
