//! The line of one step or hop, which trails are drawn along and pegs fly along.

use egui::{Pos2, Vec2};

use super::layout::Layout;
use crate::core::rules::Hole;

/// How far an arch stands off its line, in hole spacings: clear of the peg that it crosses and of that peg's neighbours.
const ARCH_HEIGHT: f32 = 0.62;
/// The part of a long hop's arch that spans its whole length. The rest is a hump at the peg that it crosses.
const LONG_ARCH_SHARE: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct Leg {
    pub from: Pos2,
    pub to: Pos2,
    /// In hole spacings: 1 for a step, 2 for a hop, and more for a long hop.
    length: i32,
    /// From the middle of the straight line to the top of the arch.
    rise: Vec2,
}

impl Leg {
    /// `arch` is 1 for a full arch upwards, -1 for one downwards, and 0 for a straight line.
    pub fn new(layout: &Layout, from: Hole, to: Hole, arch: f32) -> Self {
        let length = from.distance(to);
        let sideways = (layout.at(to) - layout.at(from)).normalized().rot90();
        let upwards = sideways * -sideways.y.signum();
        let height = if length == 1 { ARCH_HEIGHT / 2.0 } else { ARCH_HEIGHT };
        Self { from: layout.at(from), to: layout.at(to), length, rise: upwards * arch * height * layout.unit }
    }

    /// The way that a peg travels: straight for a step, and arching upwards for a hop.
    pub fn flown(layout: &Layout, from: Hole, to: Hole) -> Self {
        Self::new(layout, from, to, if from.distance(to) == 1 { 0.0 } else { 1.0 })
    }

    /// The point that is `share` of the way along, from 0 to 1.
    pub fn point(&self, share: f32) -> Pos2 {
        let off_middle = 2.0 * share - 1.0;
        let mut lift = 1.0 - off_middle * off_middle;
        if self.length > 2 {
            let holes_off_middle = off_middle * self.length as f32 / 2.0;
            let hump = (1.0 - holes_off_middle * holes_off_middle).max(0.0);
            lift = LONG_ARCH_SHARE * lift + (1.0 - LONG_ARCH_SHARE) * hump;
        }
        self.from.lerp(self.to, share) + self.rise * lift
    }

    /// Points from end to end, close enough together to look like a curve.
    pub fn points(&self) -> Vec<Pos2> {
        let pieces = 12 * self.length.max(1);
        (0..=pieces).map(|piece| self.point(piece as f32 / pieces as f32)).collect()
    }

    /// Where the peg that a long hop crosses is. A short hop has only one that it could be.
    pub fn far_peg(&self) -> Option<Pos2> {
        (self.length > 2).then(|| self.from.lerp(self.to, 0.5))
    }
}
