//! The Replay tab: the library, and the viewer of one game.

mod analysis;
mod book;
mod coach_card;
mod compare;
mod document;
mod editing;
mod library;
mod line;
mod menu;
mod move_list;
mod moving;
mod pen;
mod replies;
mod retry;
mod scene;
mod screen;
mod shortcuts;
mod story;
mod tour;
mod transport;
mod viewer;

use egui::Ui;
use library::Library;
pub use viewer::Viewer;

use crate::app::services::Services;
use crate::store::{OpenGame, Store};
use crate::text::tr;

#[derive(Default)]
pub struct ReplayTab {
    pub viewer: Option<Viewer>,
    library: Library,
}

impl ReplayTab {
    pub fn open(&mut self, game: Option<OpenGame>, services: &mut Services) {
        match game {
            Some(game) => self.viewer = Some(Viewer::new(game, &mut services.person.store)),
            None => services.device.say(tr!("game-gone")),
        }
    }

    /// Takes in what Play, or another window, has saved meanwhile.
    pub fn reload(&mut self, store: &mut Store) {
        self.viewer.take_if(|viewer| !viewer.reload(store));
        if self.viewer.is_none() {
            store.refresh();
        }
    }

    pub fn tick(&mut self, services: &mut Services) {
        if let Some(viewer) = &mut self.viewer {
            viewer.tick(services);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        match &mut self.viewer {
            Some(viewer) => {
                screen::ui(ui, viewer, services);
                self.viewer.take_if(|viewer| viewer.view.is_closed);
            }
            None => self.library.ui(ui, services),
        }
    }
}
