//! Slides the star over each lattice, to where the network sees its holes.

use std::collections::{BTreeMap, BTreeSet};

use super::lattice::{Search, around};
use super::network::{Glimpse, Network};
use super::patches::Surface;
use super::photo::Photo;
use super::spots::Spots;
use super::view::{Cell, Point, View, cells_within, place};
use crate::core::rules::{Board, Hole};

const MOST_LATTICES: usize = 8;
/// How far the star's middle may be from the lattice's, in cells.
const DRIFT: i32 = 3;
/// No one cell counts for more than this, in log odds.
const WEIGHT: f32 = 3.0;
/// The shares of a star's cells that must look like holes, and that end the search.
const ENOUGH: f32 = 0.75;
const CONVINCING: f32 = 0.96;
/// How much smaller that share must be just outside. A spotted cloth or a grille has no such edge.
const EDGE: f32 = 0.55;

#[derive(Clone, Copy)]
pub struct Star {
    pub board: Board,
    pub view: View,
    score: f32,
    filled: f32,
    spilt: f32,
}

struct Finder<'a> {
    photo: &'a Photo,
    network: &'a Network,
    search: Search,
}

pub fn find(photo: &Photo, network: &Network) -> Option<Star> {
    let finder = Finder { photo, network, search: Search { spots: Spots::find(&photo.pixels), size: photo.size() } };
    // Printed lines make triangles, which may look rounder than the holes between them.
    let shifts = [(0, 0), (1, 1), (-1, -1)].map(|cell| place(cell) / 3.0);
    let lattices = finder.search.lattices().take(MOST_LATTICES);
    let mut best: Option<Star> = None;
    for view in lattices.flat_map(|view| shifts.map(|shift| view.centred_on(shift))) {
        let Some(star) = finder.settled_star(view) else { continue };
        if star.filled > ENOUGH && star.filled - star.spilt > EDGE && best.is_none_or(|best| star.score > best.score) {
            best = Some(star);
            if star.filled > CONVINCING && star.board == Board::Standard {
                break;
            }
        }
    }
    best
}

impl Finder<'_> {
    fn settled_star(&self, view: View) -> Option<Star> {
        let rough = self.place_star(view, DRIFT).filter(|star| star.filled > 0.5 && star.spilt < 0.6)?;
        let better = self.place_star(rough.view, 1)?;
        self.place_star(better.view, 0)
    }

    /// The best star whose middle is within `drift` of the view's, with a view that is fitted to its empty holes.
    fn place_star(&self, view: View, drift: i32) -> Option<Star> {
        let shapes = Board::ALL.map(|board| (board, Shape::of(board)));
        let moved = |cell: Cell, by: Cell| (cell.0 + by.0, cell.1 + by.1);
        let all_cells = shapes.iter().flat_map(|(_, shape)| shape.holes.iter().chain(&shape.border));
        let cells: BTreeSet<_> =
            all_cells.flat_map(|&cell| cells_within(drift).map(move |by| moved(cell, by))).collect();
        let surface = Surface::new(&self.photo.pixels, &view);
        let glimpses = surface.features(cells.iter().copied()).map(|features| self.network.glimpse(&features));
        let glimpses: BTreeMap<Cell, Glimpse> = cells.iter().copied().zip(glimpses).collect();
        let star = |board, shape: &Shape, middle: Cell| {
            let odds = |cell: &Cell| glimpses[&moved(*cell, middle)].hole_odds.clamp(-WEIGHT, WEIGHT);
            let share =
                |cells: &[Cell]| cells.iter().filter(|cell| odds(cell) > 0.0).count() as f32 / cells.len() as f32;
            let (score, view) = (shape.holes.iter().map(odds).sum(), view.centred_on(place(middle)));
            (Star { board, view, score, filled: share(&shape.holes), spilt: share(&shape.border) }, middle)
        };
        let stars =
            shapes.iter().flat_map(|(board, shape)| cells_within(drift).map(move |middle| star(*board, shape, middle)));
        let (best, middle) = stars.max_by(|a, b| a.0.score.total_cmp(&b.0.score))?;
        // A peg stands above the board, so only the empty holes say just where that is.
        let is_empty = |&cell: &Cell| glimpses[&moved(cell, middle)].peg_odds < 0.0;
        let view = self.search.refit(best.view, best.board.holes().iter().map(Hole::coordinates).filter(is_empty));
        (view.roundness(Point::zeros()) > 0.8).then_some(Star { view, ..best })
    }
}

struct Shape {
    holes: Vec<Cell>,
    /// The cells just outside.
    border: Vec<Cell>,
}

impl Shape {
    fn of(board: Board) -> Self {
        let holes: Vec<_> = board.holes().iter().map(Hole::coordinates).collect();
        let border: BTreeSet<_> =
            holes.iter().flat_map(|&cell| around(cell)).filter(|cell| !holes.contains(cell)).collect();
        Self { holes, border: border.into_iter().collect() }
    }
}
