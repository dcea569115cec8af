//! The positions that are kept under a name.

use egui::{Ui, vec2};

use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::icons::Icon;
use crate::core::rules::Setup;
use crate::store::NamedPosition;
use crate::text::tr;

#[derive(Default)]
pub struct SavedPositions {
    name: String,
    /// Each keeps its row, with a way back, so that a second click cannot fall on the next position's bin.
    deleted: Vec<NamedPosition>,
}

impl SavedPositions {
    pub fn ui(&mut self, ui: &mut Ui, setup: &mut Setup, services: &mut Services) {
        controls::note(ui, tr!("saved-positions"));
        controls::row(ui, |ui| self.save_ui(ui, setup, services));
        let mut rows = services.store.positions();
        self.deleted.retain(|deleted| !rows.contains(deleted));
        rows.extend(self.deleted.iter().cloned());
        rows.sort_by_key(|position| (position.name.to_lowercase(), position.line.clone()));
        for position in rows {
            controls::row(ui, |ui| self.row_ui(ui, position, setup, services));
        }
    }

    fn save_ui(&mut self, ui: &mut Ui, setup: &Setup, services: &mut Services) {
        let size = vec2(ui.available_width() - 110.0, CONTROL);
        let entry = ui.allocate_ui(size, |ui| controls::text_box(ui, &mut self.name, &tr!("name"), 1, 60)).inner;
        let entered = entry.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let name = self.name.trim().to_owned();
        if !(controls::button_if(ui, !name.is_empty(), &tr!("save")) || entered && !name.is_empty()) {
            return;
        }
        if services.store.positions().iter().any(|other| other.name == name) {
            return services.say(tr!("name-taken", name = name));
        }
        services.say(tr!("saved", place = name.as_str()));
        services.store.keep_position(&NamedPosition { name, line: setup.to_string() });
        self.name.clear();
    }

    fn row_ui(&mut self, ui: &mut Ui, position: NamedPosition, setup: &mut Setup, services: &mut Services) {
        let name = if position.name.is_empty() { tr!("board-from-backup") } else { position.name.clone() };
        let width = ui.available_width() - CONTROL - GAP;
        if self.deleted.contains(&position) {
            if controls::sized_button(ui, width, &tr!("bring-back", name = name), Tone::Quiet).clicked() {
                services.store.keep_position(&position);
            }
            return;
        }
        if controls::sized_button(ui, width, &name, Tone::Plain).clicked()
            && let Ok(saved) = position.line.parse()
        {
            *setup = saved;
        }
        if controls::icon_button(ui, CONTROL, Icon::Trash, &tr!("delete-named", name = name), Tone::Quiet) {
            services.store.forget_position(&position);
            self.deleted.push(position);
        }
    }
}
