//! The one board widget. It takes a description and returns gestures, and knows no tab.

mod card;
mod dragon;
mod drawings;
mod flight;
mod glazed;
mod heading;
mod inks;
mod kept;
mod keyboard;
mod layout;
mod leg;
mod marks;
mod pegs;
mod picker;
mod picture;
mod pointer;
mod routes;
mod scene;
mod spoken;
mod thumbnail;
mod trail;
mod widget;
mod wood;

pub use drawings::{Sketcher, ink_colour};
use egui::{Rect, Ui};
pub use heading::heading_arrow;
pub(super) use layout::Layout;
pub use pegs::{paint_peg, star};
pub use picker::{Picker, PickerOptions};
pub use pointer::Gesture;
pub use scene::{Marker, Scene, Style};
pub use thumbnail::paint_thumbnail;
pub use trail::{Trail, Weight};
pub use widget::{BoardWidget, Cue};

use crate::core::rules::Hole;

impl Scene {
    /// Draws the board with nothing moving and nothing to touch.
    pub fn paint(&self, ui: &Ui, rect: Rect, style: Style) {
        let style = Style { hole_names: false, ..style };
        picture::paint(ui.painter(), &Layout::new(rect, self), self, style, &picture::Motion::default());
    }

    /// Draws only the holes round the first trail.
    pub fn paint_close_up(&self, ui: &Ui, rect: Rect) {
        let holes = self.trails.first().map_or(&[][..], |trail| &trail.holes);
        let reach = |middle: &Hole| holes.iter().map(|hole| hole.distance(*middle).pow(2)).max();
        self.paint_detail(ui, rect, self.setup.rules.board.holes().iter().min_by_key(reach).unwrap_or(Hole::CENTRE));
    }

    /// Draws only the holes round `middle`, as many as it takes to show every trail whole, for the help page.
    pub fn paint_detail(&self, ui: &Ui, rect: Rect, middle: Hole) {
        picture::paint_detail(&ui.painter_at(rect), &Layout::detail(rect, self, middle), self, rect);
    }
}
