//! The Replay tab: the library, and the viewer of one game.

mod graph;
mod library;
mod move_list;
mod panel;
mod retry;
mod reviewer;
mod screen;
mod viewer;

use egui::Ui;
use library::Library;
pub use viewer::Viewer;

use crate::app::services::Services;
use crate::store::OpenGame;
use crate::text::tr;

#[derive(Default)]
pub struct ReplayTab {
    pub viewer: Option<Viewer>,
    library: Library,
}

impl ReplayTab {
    pub fn open(&mut self, game: Option<OpenGame>, services: &mut Services) {
        match game {
            Some(game) => self.viewer = Some(Viewer::new(game)),
            None => services.say(tr!("game-gone")),
        }
    }

    /// Takes in what Play, or another window, has saved meanwhile.
    pub fn reload(&mut self, services: &mut Services) {
        self.viewer.take_if(|viewer| !viewer.reload(services));
        if self.viewer.is_none() {
            services.store.refresh();
        }
    }

    pub fn tick(&mut self, services: &mut Services) {
        self.viewer.iter_mut().for_each(|viewer| viewer.tick(services));
    }

    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        match &mut self.viewer {
            Some(viewer) => {
                screen::ui(ui, viewer, services);
                self.viewer.take_if(|viewer| viewer.closed);
            }
            None => self.library.ui(ui, services),
        }
    }
}
