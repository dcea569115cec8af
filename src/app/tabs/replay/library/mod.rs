//! The saved games.

mod row;
mod table;

use egui::Ui;
use row::{Order, Row, searchable};
use table::Pressed;

use crate::app::services::{Request, Services};
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::captions::game_name;
use crate::app::widgets::stage::region;
use crate::app::widgets::{controls, dialog};
use crate::core::record::Edit;
use crate::store::OpenGame;
use crate::text::Language;
use crate::text::{self, tr};

const WIDEST: f32 = 940.0;

/// Everything that the rows depend on.
#[derive(Default, PartialEq)]
struct Source {
    revision: u64,
    filter: String,
    order: Order,
    language: Language,
}

#[derive(Default)]
pub struct Library {
    filter: String,
    order: Order,
    rows: Vec<Row>,
    made_from: Source,
    /// The game whose dialog is open.
    chosen: Option<OpenGame>,
    deleted: Vec<OpenGame>,
}

fn name_of(game: &OpenGame) -> String {
    game_name(&game.id, &game.record.title, &game.record.players, game.record.game.start().rules())
}

impl Library {
    fn update_rows(&mut self, services: &Services) {
        let filter = searchable(&self.filter);
        let source = Source {
            revision: services.person.store.revision(),
            filter,
            order: self.order,
            language: text::current_language(),
        };
        if self.made_from != source {
            let zone = services.device.time_zone();
            let store = &services.person.store;
            let rows = store.games.all().iter().map(|(id, game)| Row::new(id, game, store, &zone));
            self.rows = rows.filter(|row| row.matches(&source.filter)).collect();
            self.order.sort(&mut self.rows);
            self.made_from = source;
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        self.update_rows(services);
        let page = ui.available_rect_before_wrap().shrink(GAP);
        region(ui, "library", page.shrink2(egui::vec2((page.width() - WIDEST).max(0.0) / 2.0, 0.0)), |ui| {
            controls::row(ui, |ui| {
                let size = egui::vec2(ui.available_width() - 120.0, CONTROL);
                ui.allocate_ui(size, |ui| controls::text_box(ui, &mut self.filter, &tr!("filter"), 1, 80));
                if controls::button(ui, &tr!("open")) {
                    services.requests.push(Request::ShowOpen);
                }
            });
            if let Some(mut game) =
                self.deleted.pop_if(|game| controls::primary(ui, &tr!("bring-back", name = name_of(game))))
            {
                services.person.store.games.save(&mut game);
            }
            if self.rows.is_empty() {
                controls::note(ui, if self.filter.is_empty() { tr!("library-empty") } else { tr!("no-games") });
            }
            match table::ui(ui, &self.rows, &mut self.order) {
                Some(Pressed::Open(id)) => services.requests.push(Request::Review(id)),
                Some(Pressed::Menu(id)) => self.chosen = services.person.store.games.get(&id),
                None => {}
            }
        });
        self.dialog_ui(ui.ctx(), services);
    }

    fn dialog_ui(&mut self, ctx: &egui::Context, services: &mut Services) {
        let Some(game) = &mut self.chosen else { return };
        let mut done = false;
        let dismissed = dialog::show(ctx, &tr!("game-options"), 380.0, |ui| {
            let mut title = game.record.title.clone();
            if controls::text_box(ui, &mut title, &tr!("title"), 1, 120).changed()
                && game.record.edit(Edit::Title(title), services.device.now()).is_ok()
            {
                services.person.store.games.save(game);
            }
            if controls::primary(ui, &tr!("review")) {
                services.requests.push(Request::Review(game.id.clone()));
                done = true;
            }
            if !game.record.is_over() && controls::button(ui, &tr!("resume-game")) {
                services.requests.push(Request::Resume(game.id.clone()));
                done = true;
            }
            let is_at_stake = game.is_rated() && !game.record.is_over();
            if is_at_stake {
                controls::note(ui, tr!("rated-delete-warning"));
            }
            if controls::button(ui, &if is_at_stake { tr!("give-up-and-delete") } else { tr!("delete") }) {
                services.person.store.give_up_if_rated(game, services.device.now());
                self.deleted.extend(services.person.store.games.remove(&game.id));
                done = true;
            }
        });
        if done || dismissed {
            self.chosen = None;
        }
    }
}
