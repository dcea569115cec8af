//! The kinds of route that a board can show.

use egui::Color32;

use super::inks::GREEN;
use crate::app::theme::peg_colour;
use crate::core::record::Colour;
use crate::core::rules::{Hole, Route};

/// Green for the best move, and ever greyer for the next, so that each can be followed where they cross.
const RANK_COLOURS: [Color32; 3] = [GREEN, Color32::from_rgb(0x17, 0x7a, 0x8c), Color32::from_rgb(0x66, 0x6e, 0x7e)];

/// How much a solid trail stands out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    /// Thin, so that it hides nothing.
    Faint,
    Plain,
    /// The one route that is being talked about. Its landings are numbered.
    Bold,
}

/// A route drawn on the board, under the pegs.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub holes: Vec<Hole>,
    pub colour: Color32,
    /// A move that could be played is solid with an arrowhead; one that was played is dashed.
    pub suggested: bool,
    /// Whether its hops arch round the pegs that they cross, or run straight under them.
    pub arched: bool,
    /// The number in a disc where it ends.
    pub number: Option<usize>,
    pub weight: Weight,
}

impl Trail {
    /// The move that was played: a dashed path, which is the one that its peg flies along.
    pub fn played(route: &Route, colour: Colour) -> Self {
        Self { suggested: false, arched: true, ..Self::threat(route, colour) }
    }

    /// A move to consider. `rank` 0 is the best move; later ones are fainter.
    pub fn suggested(route: &Route, rank: usize) -> Self {
        let strength = if rank == 0 { 1.0 } else { 0.5 };
        Self { arched: true, ..Self::solid(route, GREEN.gamma_multiply(strength)) }
    }

    /// What a player can do next, in that player's colour.
    pub fn threat(route: &Route, colour: Colour) -> Self {
        Self::solid(route, peg_colour(colour))
    }

    /// The move that should have been played.
    pub fn better(route: &Route) -> Self {
        Self::solid(route, GREEN)
    }

    /// One of the best moves. `rank` 0 is the best, and is numbered 1.
    pub fn numbered(route: &Route, rank: usize) -> Self {
        let colour = RANK_COLOURS[rank.min(RANK_COLOURS.len() - 1)];
        Self { arched: true, number: Some(rank + 1), ..Self::solid(route, colour) }
    }

    /// A move that nobody played, but which leads to the board shown.
    pub fn supposed(route: &Route, colour: Colour) -> Self {
        Self::threat(route, colour).weighted(false)
    }

    /// Bold or else faint, for a board with several routes.
    pub fn weighted(self, is_bold: bool) -> Self {
        let (weight, strength) = if is_bold { (Weight::Bold, 1.0) } else { (Weight::Faint, 0.6) };
        Self { weight, colour: self.colour.gamma_multiply(strength), ..self }
    }

    fn solid(route: &Route, colour: Color32) -> Self {
        Self {
            holes: route.holes().to_vec(),
            colour,
            suggested: true,
            arched: false,
            number: None,
            weight: Weight::Plain,
        }
    }
}
