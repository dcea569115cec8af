//! Where holes are on the screen. Board coordinates have their origin in the middle and holes 1 apart.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Vec2, vec2};

use super::Scene;
use crate::core::rules::{Board, Hole, HoleSet, Rules, Seat};

const ROOT_3: f32 = 1.732_050_8;

#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Board,
    pub centre: Pos2,
    /// The distance between neighbouring holes, in points.
    pub unit: f32,
    /// Whether the board is a disc. A narrow screen gets a hexagon, on which the same star can be larger.
    pub round: bool,
    turn: usize,
}

impl Layout {
    /// How far the board reaches beyond a tip.
    pub const MARGIN: f32 = 0.95;

    pub fn new(rect: Rect, scene: &Scene) -> Self {
        let board = scene.setup.rules.board;
        let size = board.point_rows() as f32;
        let (by_height, by_width) = (
            rect.height() / 2.0 / (size * ROOT_3 + Self::MARGIN + 0.1),
            rect.width() / 2.0 / (size * 1.5 + Self::MARGIN),
        );
        let round = rect.width() >= rect.height();
        Self {
            board,
            centre: rect.center(),
            unit: by_height.min(by_width).max(1.0),
            round,
            turn: 6 - scene.bottom.index(),
        }
    }

    pub fn detail(rect: Rect, scene: &Scene, middle: Hole) -> Self {
        let layout = Self { unit: rect.height() / 4.7, ..Self::new(rect, scene) };
        Self { centre: layout.centre + (layout.centre - layout.at(middle)), ..layout }
    }

    pub fn screen_from_board(&self, point: Vec2) -> Pos2 {
        self.centre + point * self.unit
    }

    pub fn at(&self, hole: Hole) -> Pos2 {
        let (q, r) = hole.rotated(self.turn).coordinates();
        self.screen_from_board(vec2(q as f32 + r as f32 / 2.0, r as f32 * ROOT_3 / 2.0))
    }

    /// The nearest of `holes`, if it is within `reach` hole spacings.
    pub fn nearest(&self, point: Pos2, holes: HoleSet, reach: f32) -> Option<Hole> {
        let distances = holes.iter().map(|hole| (hole, self.at(hole).distance(point) / self.unit));
        distances.filter(|near| near.1 <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|near| near.0)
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
        let (camp, tip) = (rules.camp(seat), self.board.tip(seat));
        let furthest =
            |side: usize| camp.iter().max_by_key(|hole| hole.rows_towards(seat.rotated(side))).unwrap_or(tip);
        rounded(&[tip, furthest(2), furthest(4)].map(|hole| self.at(hole)), 0.43 * self.unit)
    }
}

/// The outline at `radius` round a convex polygon whose corners run clockwise on the screen.
pub fn rounded(corners: &[Pos2], radius: f32) -> Vec<Pos2> {
    let outward =
        |index: usize| (corners[(index + 1) % corners.len()] - corners[index % corners.len()]).rot90().angle();
    let arc = |index: usize| {
        let (from, to) = (outward(index + corners.len() - 1), outward(index));
        (0..=8).map(move |step| {
            corners[index] + radius * Vec2::angled(from + (to - from).rem_euclid(TAU) * step as f32 / 8.0)
        })
    };
    (0..corners.len()).flat_map(arc).collect()
}

/// A point on the way from one hole to the next. A hop bows upwards, or sideways if it runs steeply.
pub fn along(from: Pos2, to: Pos2, unit: f32, share: f32) -> Pos2 {
    let (span, hop) = (to - from, from.distance(to) > 1.5 * unit);
    let sideways = span.normalized().rot90();
    let bow = if hop { sideways * -sideways.y.signum() * 0.62 * unit } else { Vec2::ZERO };
    from + span * share + bow * 4.0 * share * (1.0 - share)
}
