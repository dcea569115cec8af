//! The card from which a solitaire is played or watched.

use egui::Ui;

use crate::app::services::{Request, Services};
use crate::app::widgets::controls;
use crate::core::rules::{Board, Position, Rules};
use crate::puzzles::best_known_crossing;
use crate::store::Origin;
use crate::text::tr;

pub fn ui(ui: &mut Ui, services: &mut Services) {
    controls::heading(ui, tr!("solitaire"));
    let id = egui::Id::unique("solitaire rules");
    let mut rules: Rules = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let boards = [(Board::Standard, tr!("board-standard")), (Board::Small, tr!("board-small"))];
    controls::segmented(ui, &mut rules.board, &boards);
    controls::segmented(ui, &mut rules.wide, &[(false, tr!("option-camp-point")), (true, tr!("option-camp-wide"))]);
    ui.data_mut(|data| data.insert_temp(id, rules));
    let Ok(start) = Position::start(1, rules) else { return };
    let Some(known) = best_known_crossing(&start) else { return };
    let own =
        services.person.store.results.progress().best_solitaire(rules).map_or("–".into(), |moves| moves.to_string());
    controls::note(ui, tr!("solitaire-note", own = own, known = known.game.routes().len()));
    ui.columns_const(|[first, second]| {
        if controls::button(first, &tr!("play-solitaire")) {
            services.requests.push(Request::Start(Box::new(start.into()), Origin::Counted));
        }
        if controls::button(second, &tr!("watch-best")) {
            services.requests.push(Request::Analyse(Box::new(known), Origin::Crossing));
        }
    });
}
