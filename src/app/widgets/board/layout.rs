//! Where holes are on the screen. Board coordinates have their origin in the middle and holes 1 apart.

use std::f32::consts::TAU;
use std::hash::{Hash, Hasher};

use egui::{Pos2, Rect, Vec2, vec2};

use super::scene::Scene;
use crate::core::rules::{Board, Hole, HoleSet, Rules, Seat};

const ROOT_3: f32 = 1.732_050_8;
/// The distance between rows, in hole spacings.
pub const ROW_HEIGHT: f32 = ROOT_3 / 2.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Board,
    pub centre: Pos2,
    /// The distance between neighbouring holes, in points.
    pub unit: f32,
    /// Whether the board is a disc. A narrow screen gets a hexagon, on which the same star can be larger.
    pub round: bool,
    /// In sixths of a circle.
    turn: usize,
}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let lengths = [self.centre.x, self.centre.y, self.unit].map(f32::to_bits);
        (self.board, lengths, self.round, self.turn).hash(state);
    }
}

impl Layout {
    /// How far the board reaches beyond a tip, in hole spacings.
    pub const MARGIN: f32 = 0.95;

    pub fn new(rect: Rect, scene: &Scene) -> Self {
        let board = scene.setup.rules.board;
        let size = board.point_rows() as f32;
        let by_height = rect.height() / 2.0 / (size * ROOT_3 + Self::MARGIN + 0.1);
        let by_width = rect.width() / 2.0 / (size * 1.5 + Self::MARGIN);
        Self {
            board,
            centre: rect.center(),
            unit: by_height.min(by_width).max(1.0),
            round: rect.width() >= rect.height(),
            turn: 6 - scene.bottom.index(),
        }
    }

    /// A close view of five rows round `middle`, or of more if the scene's trails need them.
    pub fn detail(rect: Rect, scene: &Scene, middle: Hole) -> Self {
        /// The room beyond the outermost holes, in hole spacings: enough for a hop to arch in.
        const BORDER: f32 = 0.8;
        let mut layout = Self::new(rect, scene);
        let middle = layout.place(middle);
        let mut reach = vec2(0.0, 2.0 * ROW_HEIGHT);
        for &hole in scene.trails.iter().flat_map(|trail| &trail.holes) {
            reach = reach.max((layout.place(hole) - middle).abs());
        }
        layout.unit = (rect.size() / 2.0 / (reach + Vec2::splat(BORDER))).min_elem().max(1.0);
        layout.centre -= middle * layout.unit;
        layout
    }

    pub fn screen_from_board(&self, point: Vec2) -> Pos2 {
        self.centre + point * self.unit
    }

    /// A hole in board coordinates.
    pub fn place(&self, hole: Hole) -> Vec2 {
        let (q, r) = hole.rotated(self.turn).coordinates();
        vec2(q as f32 + r as f32 / 2.0, r as f32 * ROW_HEIGHT)
    }

    pub fn at(&self, hole: Hole) -> Pos2 {
        self.screen_from_board(self.place(hole))
    }

    /// The nearest of `holes`, if it is within `reach` hole spacings.
    pub fn nearest(&self, point: Pos2, holes: HoleSet, reach: f32) -> Option<Hole> {
        let distance = |hole: &Hole| self.at(*hole).distance(point) / self.unit;
        let within_reach = holes.iter().filter(|hole| distance(hole) <= reach);
        within_reach.min_by(|first, second| distance(first).total_cmp(&distance(second)))
    }

    /// The edge of the board, drawn in by `inset` hole spacings.
    pub fn outline(&self, inset: f32) -> Vec<Pos2> {
        if self.round {
            let radius = self.board.point_rows() as f32 * ROOT_3 + Self::MARGIN - inset;
            (0..120).map(|step| self.screen_from_board(radius * Vec2::angled(TAU * step as f32 / 120.0))).collect()
        } else {
            rounded(&Seat::ALL.map(|seat| self.at(self.board.tip(seat))), (Self::MARGIN - inset) * self.unit)
        }
    }

    /// A seat's camp as a triangle with round corners.
    pub fn camp_outline(&self, rules: Rules, seat: Seat) -> Vec<Pos2> {
        let camp = rules.camp(seat);
        let tip = self.board.tip(seat);
        let furthest =
            |side: usize| camp.iter().max_by_key(|hole| hole.rows_towards(seat.rotated(side))).unwrap_or(tip);
        rounded(&[tip, furthest(2), furthest(4)].map(|hole| self.at(hole)), 0.43 * self.unit)
    }
}

/// The outline at `radius` round a convex polygon whose corners run clockwise on the screen.
pub fn rounded(corners: &[Pos2], radius: f32) -> Vec<Pos2> {
    const PIECES: u8 = 8;
    let mut outline = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let before = corners[(index + corners.len() - 1) % corners.len()];
        let after = corners[(index + 1) % corners.len()];
        let first_angle = (corner - before).rot90().angle();
        let sweep = ((after - corner).rot90().angle() - first_angle).rem_euclid(TAU);
        for piece in 0..=PIECES {
            outline.push(corner + radius * Vec2::angled(first_angle + sweep * f32::from(piece) / f32::from(PIECES)));
        }
    }
    outline
}
