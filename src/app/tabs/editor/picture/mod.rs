//! A photograph of a board, from its arrival until its position is on the Editor's. It is held only in memory.

mod overlay;
mod screen;

use std::collections::BTreeMap;

pub use screen::Wish;

use crate::app::services::Device;
use crate::core::record::{Colour, Diagram};
use crate::core::rules::{Board, Hole, HoleSet};
use crate::picture::{Fit, Photo, PictureError, Reading};
use crate::platform::{Answer, Job, Lane, PictureSource};
use crate::text::refusals;

pub enum Picture {
    Searching(PictureSource),
    Refused(PictureError),
    Shown(Box<Proof>),
}

/// The picture with what was read in it, for the person to check.
pub struct Proof {
    photo: Photo,
    texture: egui::TextureHandle,
    fit: Fit,
    placing: Placing,
    /// The part of the photo that is on the screen, in its pixels.
    frame: egui::Rect,
    reading: Reading,
    /// The holes that the person has put right.
    mends: BTreeMap<Hole, Option<Colour>>,
    is_turned_round: bool,
    to_move: Option<Colour>,
    /// What all of that comes to.
    diagram: Diagram,
}

#[derive(Clone, Copy, PartialEq)]
enum Placing {
    Found,
    /// The star lies in the middle, on nothing.
    NotFound,
    ByHand,
}

impl Picture {
    pub fn tick(&mut self, device: &mut Device) {
        let Self::Searching(source) = self else { return };
        let Some(Answer::Picture(found)) = device.jobs.want(Lane::Aside, Job::Picture(source.clone())) else { return };
        *self = match found.clone().and_then(|(pixels, fit)| Ok((pixels.photo()?, fit))) {
            Ok((photo, fit)) => Self::Shown(Box::new(Proof::new(photo, fit, &device.ctx))),
            Err(error) => Self::Refused(error),
        };
        match self {
            Self::Shown(proof) => device.announce(proof.headline()),
            Self::Refused(error) => device.announce(refusals::picture(error)),
            Self::Searching(_) => {}
        }
    }
}

impl Proof {
    fn new(photo: Photo, fit: Option<Fit>, ctx: &egui::Context) -> Self {
        let image = egui::ColorImage::from_rgb(photo.size().map(|side| side as usize), photo.pixels.as_raw());
        let mut proof = Self {
            texture: ctx.load_texture("photograph", image, egui::TextureOptions::LINEAR),
            fit: fit.unwrap_or(Fit::centred(Board::Standard, &photo)),
            placing: if fit.is_some() { Placing::Found } else { Placing::NotFound },
            frame: egui::Rect::from_min_size(egui::Pos2::ZERO, photo.size().into()),
            photo,
            reading: Reading::default(),
            mends: BTreeMap::new(),
            is_turned_round: false,
            to_move: None,
            diagram: Diagram::of_armies(Board::Standard, &[]),
        };
        if let Some(fit) = fit {
            let star = egui::Rect::from_points(&fit.tips.map(egui::Pos2::from));
            proof.frame = star.scale_from_center(1.25).intersect(proof.frame);
            proof.read();
        }
        proof
    }

    /// To be called when the star has moved.
    fn read(&mut self) {
        self.reading = Reading::new(&self.photo, &self.fit);
        self.seat();
    }

    fn seat(&mut self) {
        let colour_in = |hole| self.mends.get(&hole).copied().unwrap_or(self.reading.colour_in(hole));
        let army = |colour| {
            (colour, self.fit.board.holes().iter().filter(|&hole| colour_in(hole) == Some(colour)).collect::<HoleSet>())
        };
        let armies: Vec<_> = Colour::EVERY.map(army).into_iter().filter(|(_, pegs)| !pegs.is_empty()).collect();
        let diagram = Diagram::of_armies(self.fit.board, &armies);
        self.diagram = if self.is_turned_round { diagram.turned_round() } else { diagram };
        let chosen = self.to_move.and_then(|colour| self.diagram.seat_of(colour));
        if let Some(seat) = chosen.filter(|&seat| self.diagram.setup.seats().contains(seat)) {
            self.diagram.setup.to_move = seat;
        }
    }

    fn colour_in(&self, hole: Hole) -> Option<Colour> {
        self.diagram.setup.owner(hole).map(|seat| self.diagram.colour(seat))
    }

    fn doubtful(&self) -> HoleSet {
        self.reading.doubtful - self.mends.keys().copied().collect()
    }

    /// Gives a hole its next reading. An empty one first gets the colour that was read with the fewest pegs.
    fn mend(&mut self, hole: Hole) {
        let mut armies = self.reading.armies.clone();
        armies.sort_by_key(|(_, pegs)| pegs.len());
        let cycle: Vec<_> = armies.into_iter().map(|(colour, _)| Some(colour)).collect();
        let was_read = self.reading.colour_in(hole);
        let cycle: Vec<_> =
            [was_read].into_iter().chain([None].into_iter().chain(cycle).filter(|&other| other != was_read)).collect();
        let now = cycle.iter().position(|&colour| colour == self.colour_in(hole)).unwrap_or(0);
        self.mends.insert(hole, cycle[(now + 1) % cycle.len()]);
        self.seat();
    }
}
