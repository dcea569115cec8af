//! A game from a position in another tab, for which only the players are left to choose.

use egui::Ui;

use super::seats;
use crate::app::services::{Person, Request, Services};
use crate::app::widgets::controls;
use crate::core::record::{Mover, Record};
use crate::store::Origin;
use crate::text::tr;

pub struct FromPosition(Box<Record>);

impl FromPosition {
    /// The person has the side to move.
    pub fn new(mut record: Box<Record>, person: &Person) -> Self {
        let mover = record.game.start().to_move();
        for player in record.players.iter_mut().filter(|player| player.seat != mover) {
            player.mover = Mover::Computer(person.settings.level);
        }
        Self(record)
    }

    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        let all = self.0.game.start().seats();
        seats::ui(ui, &mut self.0.players, all, all, &services.names_here(), services.person.settings.skin);
        controls::note(ui, tr!("not-counted"));
        if controls::primary(ui, &tr!("play-button")) {
            services.requests.push(Request::Start(self.0.clone(), Origin::Practice));
        }
    }
}
