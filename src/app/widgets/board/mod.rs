//! The one board widget. It takes a description and returns gestures, and knows no tab.

mod card;
mod dragon;
mod flight;
mod gestures;
mod layout;
mod marks;
mod pegs;
mod picker;
mod picture;
mod wood;

use egui::{Color32, Rect, Ui};
pub use gestures::{BoardWidget, Cue, Gesture};
use layout::Layout;
pub use pegs::paint_peg;
pub use picker::{Picker, PickerOptions};

use crate::app::theme::peg_colour;
use crate::core::record::Colour;
use crate::core::rules::{Hole, HoleSet, Route, Seat, Setup};
use crate::store::Skin;

#[derive(Clone, Copy)]
pub struct Style {
    pub skin: Skin,
    pub hole_names: bool,
    /// Nothing travels, pulses or shakes.
    pub still: bool,
    pub hop_seconds: f64,
    /// A tapped destination waits for a second tap.
    pub confirm_moves: bool,
}

/// A route drawn on the board.
pub struct Trail {
    pub holes: Vec<Hole>,
    pub colour: Color32,
    /// A move that could be played is solid with an arrowhead; one that was played is dashed.
    pub suggested: bool,
}

impl Trail {
    pub fn played(route: &Route, colour: Colour) -> Self {
        Self { holes: route.holes().to_vec(), colour: peg_colour(colour), suggested: false }
    }

    /// `rank` 0 is the best move; later ones are fainter.
    pub fn suggested(route: &Route, rank: usize) -> Self {
        let colour = Color32::from_rgb(0x1f, 0xa3, 0x63).gamma_multiply(if rank == 0 { 1.0 } else { 0.5 });
        Self { holes: route.holes().to_vec(), colour, suggested: true }
    }
}

/// What a board shows.
pub struct Scene {
    pub setup: Setup,
    pub colours: [Colour; 6],
    /// The seat whose camp is at the bottom of the screen.
    pub bottom: Seat,
    pub trails: Vec<Trail>,
    /// The seat whose target has a rim, and how strong the rim is, from 0 to 1.
    pub rim: Option<(Seat, f32)>,
    pub lifted: Option<Hole>,
    /// Where the lifted peg can go.
    pub destinations: HoleSet,
    /// The holes that draw a near miss to themselves.
    pub magnets: HoleSet,
    /// The pegs that follow a drag.
    pub draggable: HoleSet,
    /// Holes ringed to be looked at.
    pub pointed: HoleSet,
    /// Holes ringed as being at fault.
    pub faulty: HoleSet,
    pub badges: Vec<(Hole, String)>,
}

impl Scene {
    pub fn new(setup: Setup, colours: [Colour; 6]) -> Self {
        let [destinations, magnets, draggable, pointed, faulty] = [HoleSet::EMPTY; 5];
        let (trails, badges) = (Vec::new(), Vec::new());
        Self {
            setup,
            colours,
            bottom: Seat::BOTTOM,
            trails,
            rim: None,
            lifted: None,
            destinations,
            magnets,
            draggable,
            pointed,
            faulty,
            badges,
        }
    }

    /// Draws the board with nothing moving and nothing to touch.
    pub fn paint(&self, ui: &Ui, rect: Rect, style: Style) {
        picture::paint(ui.painter(), &Layout::new(rect, self), self, Style { hole_names: false, ..style }, &[]);
    }

    /// Draws only the holes within two rows and four columns of `middle`, for the help page.
    pub fn paint_detail(&self, ui: &Ui, rect: Rect, middle: Hole) {
        picture::paint_detail(&ui.painter_at(rect), &Layout::detail(rect, self, middle), self, rect);
    }
}
