//! Any table: who sits where, and by which rules.

use egui::{Sense, Ui, vec2};

use super::seats;
use crate::app::services::Services;
use crate::app::theme::GAP;
use crate::app::widgets::board::{Scene, Style};
use crate::app::widgets::{controls, rules_form};
use crate::core::record::{Mover, Player, Record};
use crate::core::rules::{Position, Rules, Seat, SeatSet, Setup};
use crate::store::{CustomGame, Settings, Skin};
use crate::text::{tr, words};

/// The choices in the form. They become settings only when a game is started.
pub struct Draft {
    pub table: CustomGame,
    pub skin: Skin,
}

impl Draft {
    /// The standard game between two people, with the names used last.
    pub fn for_people(settings: &Settings) -> Self {
        let mut table = CustomGame::default();
        let mut last_game = settings.custom.clone();
        last_game.set_count(table.count);
        for (player, last) in table.players.iter_mut().zip(&last_game.players) {
            player.mover = Mover::Person;
            player.name.clone_from(&last.name);
        }
        Self { table, skin: settings.skin }
    }

    fn seats(&self) -> SeatSet {
        self.table.seats()
    }

    /// The rules, leaving out any option that the table is the wrong size for.
    fn rules(&self) -> Rules {
        rules_form::fitted(self.table.rules, self.table.count)
    }

    /// The seat whose player moves this one: itself, or with two colours each the first of its pair.
    fn owner(&self, seat: Seat) -> Seat {
        if self.has_two_colours_each() { seat.min(seat.opposite()) } else { seat }
    }

    fn owners(&self) -> SeatSet {
        self.seats().iter().map(|seat| self.owner(seat)).collect()
    }

    pub fn has_two_colours_each(&self) -> bool {
        self.table.two_colours_each && self.rules().pairs
    }

    /// How many people the table is for.
    pub fn people(&self) -> usize {
        self.owners().iter().filter(|seat| self.table.players[seat.index()].is_person()).count()
    }

    pub fn record(&self) -> Option<Record> {
        let mut setup = Setup::start(self.seats(), self.rules());
        setup.to_move = if self.seats().contains(self.table.first) { self.table.first } else { Seat::BOTTOM };
        let mut record = Record::from(Position::try_from(&setup).ok()?);
        for player in &mut record.players {
            let owner = &self.table.players[self.owner(player.seat).index()];
            player.colour = self.table.players[player.seat.index()].colour;
            player.mover = owner.mover;
            player.same_as_partner = self.has_two_colours_each() && owner.is_person();
            player.name = if owner.is_person() { owner.name.trim().into() } else { String::new() };
        }
        Some(record)
    }

    /// The form, with a preview. Returns the game when the person starts it.
    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Record> {
        let style = Style { skin: self.skin, ..services.device.board_style() };
        let started = if ui.available_width() > 640.0 {
            ui.spacing_mut().item_spacing.x = 3.0 * GAP;
            ui.columns_const(|[first, second]| {
                first.spacing_mut().item_spacing.x = GAP;
                second.spacing_mut().item_spacing.x = GAP;
                self.skin_and_rules_ui(second);
                self.table_ui(first, 200.0, style)
            })
        } else {
            let started = self.table_ui(ui, 120.0, style);
            self.skin_and_rules_ui(ui);
            started
        };
        started.then(|| self.start(services))?
    }

    pub fn players_only_ui(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Record> {
        self.table_ui(ui, 120.0, services.device.board_style()).then(|| self.start(services))?
    }

    fn start(&self, services: &mut Services) -> Option<Record> {
        services.person.settings.custom = self.table.clone();
        if std::mem::replace(&mut services.person.settings.skin, self.skin) != self.skin {
            services.device.say(tr!("skin-changed"));
        }
        self.record()
    }

    /// The preview, the players, and PLAY. Says whether that was pressed.
    fn table_ui(&mut self, ui: &mut Ui, preview_height: f32, style: Style) -> bool {
        let Some(record) = self.record() else { return false };
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), preview_height), Sense::hover());
        Scene::new(record.game.start().setup(), record.colours()).paint(ui, rect, style);
        self.seats_ui(ui, 1, self.seats());
        controls::primary(ui, &tr!("play-button"))
    }

    /// How many play, who they are, and who starts. People among `named` can be given a name.
    pub fn seats_ui(&mut self, ui: &mut Ui, fewest: usize, named: SeatSet) {
        let counts: Vec<_> = (fewest..=Seat::ALL.len()).map(|count| (count, count.to_string())).collect();
        let mut count = self.table.count;
        if controls::choice(ui, tr!("players"), &mut count, &counts) {
            self.table.set_count(count);
        }
        let owners = self.owners();
        seats::ui(ui, &mut self.table.players, owners, named, self.skin);
        if let Some(record) = self.record().filter(|record| record.players.len() > 1) {
            let starts = |player: &Player| {
                (player.seat, tr!("starts", name = words::names(&record.players, player.seat.into())))
            };
            let starters: Vec<_> = record.players.iter().map(starts).collect();
            self.table.first = record.game.start().to_move();
            controls::drop_down(ui, &tr!("who-starts"), &mut self.table.first, &starters);
        }
    }

    fn skin_and_rules_ui(&mut self, ui: &mut Ui) {
        controls::segmented(ui, &mut self.skin, &[(Skin::Wood, tr!("skin-wood")), (Skin::Card, tr!("skin-card"))]);
        self.rules_ui(ui);
    }

    pub fn rules_ui(&mut self, ui: &mut Ui) {
        rules_form::ui(ui, &mut self.table.rules, Some(self.table.count));
        if self.rules().pairs {
            controls::switch(ui, &mut self.table.two_colours_each, &tr!("preset-two-colours"));
        }
    }
}
