//! What a board shows, and how.

use egui::Color32;

use super::trail::Trail;
use crate::core::record::{Colour, Drawing};
use crate::core::rules::{Hole, HoleSet, Seat, Setup};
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

impl Style {
    /// For a board that is only looked at.
    pub fn picture(skin: Skin) -> Self {
        Self { skin, hole_names: false, still: true, hop_seconds: 0.0, confirm_moves: false }
    }
}

/// A review's comment on a hole. Markers wait until a flying peg has landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    /// A round badge on the shoulder of the peg that moved: "?!", "?", "??" or "!".
    Judgement { hole: Hole, symbol: &'static str, colour: Color32 },
    /// A green ring with a star, where the better move ends.
    Better(Hole),
}

/// What a board shows.
pub struct Scene {
    pub setup: Setup,
    pub colours: [Colour; 6],
    /// The seat whose camp is at the bottom of the screen.
    pub bottom: Seat,
    /// Earlier ones lie on top of later ones.
    pub trails: Vec<Trail>,
    pub markers: Vec<Marker>,
    /// The seat whose target has a rim, and how strong the rim is, from 0 to 1.
    pub rim: Option<(Seat, f32)>,
    /// Whether an arrow shows where each colour is going.
    pub has_headings: bool,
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
    /// Figures that cover empty holes, each with its fill.
    pub scores: Vec<(Hole, String, Color32)>,
    /// Outlines of pegs that stand here on another board.
    pub ghosts: Vec<(Hole, Colour)>,
    /// The person's own arrows and rings.
    pub drawings: Vec<Drawing>,
}

impl Scene {
    pub fn new(setup: Setup, colours: [Colour; 6]) -> Self {
        Self {
            setup,
            colours,
            bottom: Seat::BOTTOM,
            trails: Vec::new(),
            markers: Vec::new(),
            rim: None,
            has_headings: false,
            lifted: None,
            destinations: HoleSet::EMPTY,
            magnets: HoleSet::EMPTY,
            draggable: HoleSet::EMPTY,
            pointed: HoleSet::EMPTY,
            faulty: HoleSet::EMPTY,
            badges: Vec::new(),
            scores: Vec::new(),
            ghosts: Vec::new(),
            drawings: Vec::new(),
        }
    }

    /// The colour of the peg in a hole.
    pub(super) fn colour_in(&self, hole: Hole) -> Option<Colour> {
        self.setup.owner(hole).map(|seat| self.colours[seat.index()])
    }

    /// Each seat's pegs and their colour, as a key to what is kept between frames.
    pub(super) fn pegs(&self) -> [(HoleSet, Colour); 6] {
        Seat::ALL.map(|seat| (self.setup.pegs(seat), self.colours[seat.index()]))
    }
}
