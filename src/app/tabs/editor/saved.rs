//! The positions that are kept under a name.

use egui::{Ui, vec2};

use super::EditorTab;
use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::board::paint_thumbnail;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::icons::Icon;
use crate::core::record::Diagram;
use crate::core::rules::Seat;
use crate::store::{NamedPosition, Store};
use crate::text::{isolated, tr};

#[derive(Default)]
pub struct SavedPositions {
    name: String,
    /// Each keeps its row, with a way back, so that a second click cannot fall on the next position's bin.
    deleted: Vec<NamedPosition>,
}

pub fn ui(ui: &mut Ui, editor: &mut EditorTab, services: &mut Services) {
    if let Some(chosen) = editor.saved.ui(ui, &editor.diagram, services) {
        editor.open(chosen);
    }
}

fn is_taken(name: &str, store: &Store) -> bool {
    !name.is_empty() && store.positions.all().iter().any(|other| other.name == name)
}

fn bring_back(position: &NamedPosition, services: &mut Services) {
    if is_taken(&position.name, &services.person.store) {
        services.device.say(tr!("name-taken-since", name = isolated(position.name.clone())));
    } else {
        services.person.store.positions.keep(position);
    }
}

impl SavedPositions {
    /// Returns the position that is pressed.
    fn ui(&mut self, ui: &mut Ui, diagram: &Diagram, services: &mut Services) -> Option<Diagram> {
        controls::heading(ui, tr!("saved-positions"));
        controls::row(ui, |ui| self.save_ui(ui, diagram, services));
        let mut rows = services.person.store.positions.all();
        self.deleted.retain(|deleted| !rows.contains(deleted));
        rows.extend(self.deleted.iter().cloned());
        rows.sort_by_key(|position| (position.name.to_lowercase(), position.line.clone()));
        let mut chosen = None;
        for position in rows {
            if controls::row(ui, |ui| self.row_ui(ui, &position, services)) {
                chosen = position.diagram();
            }
        }
        chosen
    }

    fn save_ui(&mut self, ui: &mut Ui, diagram: &Diagram, services: &mut Services) {
        let size = vec2(ui.available_width() - 110.0, CONTROL);
        let entry = ui.allocate_ui(size, |ui| controls::text_box(ui, &mut self.name, &tr!("name"), 1, 60)).inner;
        let entered = entry.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let name = self.name.trim().to_owned();
        if !(controls::button_if(ui, !name.is_empty(), &tr!("save")) || entered && !name.is_empty()) {
            return;
        }
        if is_taken(&name, &services.person.store) {
            return services.device.say(tr!("name-taken", name = isolated(name)));
        }
        services.device.say(tr!("saved", place = name.as_str()));
        services.person.store.positions.keep(&NamedPosition::new(name, diagram));
        self.name.clear();
    }

    /// Says whether the position was pressed.
    fn row_ui(&mut self, ui: &mut Ui, position: &NamedPosition, services: &mut Services) -> bool {
        let name = if position.name.is_empty() { tr!("earlier-board") } else { isolated(position.name.clone()) };
        let width = ui.available_width() - CONTROL - GAP;
        if self.deleted.contains(position) {
            if controls::sized_button(ui, width, &tr!("bring-back", name = name), Tone::Quiet).clicked() {
                bring_back(position, services);
            }
            return false;
        }
        let (response, ink) = controls::surface(ui, vec2(width, CONTROL), &name, Tone::Quiet);
        let picture = response.rect.with_max_x(response.rect.left() + CONTROL);
        if let Some(diagram) = ui.is_rect_visible(picture).then(|| position.diagram()).flatten() {
            paint_thumbnail(ui, picture, &diagram.setup, diagram.colours(), Seat::BOTTOM);
        }
        let left = picture.right_center() + vec2(GAP, 0.0);
        controls::cut_text(ui, left, width - CONTROL - GAP, &name, controls::body_font(ui), ink);
        if controls::icon_button(ui, CONTROL, Icon::Trash, &tr!("delete-named", name = name), Tone::Quiet) {
            services.person.store.positions.forget(position);
            self.deleted.push(position.clone());
        }
        response.clicked()
    }
}
