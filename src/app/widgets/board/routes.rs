//! Lays trails out so that none hides another, and draws them.

use std::collections::HashSet;
use std::f32::consts::{PI, TAU};

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

use super::inks::OUTLINE;
use super::layout::Layout;
use super::leg::Leg;
use super::marks;
use super::pegs::PEG_RADIUS;
use super::scene::Scene;
use super::trail::{Trail, Weight};
use crate::core::rules::Hole;

/// The arches that trails with a stretch in common can take, for each to have its own. The first is straight.
const LANES: [f32; 5] = [0.0, 1.0, -1.0, 0.5, -0.5];

// Sizes, in hole spacings.
const SOLID_WIDTH: f32 = 0.13;
const LANDING_RADIUS: f32 = 0.115;
const COLLAR_RADIUS: f32 = PEG_RADIUS + 0.03;
const COLLAR_WIDTH: f32 = 0.06;
const HEAD_LENGTH: f32 = 0.38;
const HEAD_HALF_WIDTH: f32 = 0.21;
const DASH_WIDTH: f32 = 0.085;
const DASH_LENGTH: f32 = 0.24;
const DASH_GAP: f32 = 0.13;
const ORIGIN_RADIUS: f32 = 0.24;
const NUMBER_RADIUS: f32 = 0.26;
/// What a faint trail keeps of each width.
const FAINT_SHARE: f32 = 0.55;
/// In points, so that a landing's number can be read on a phone.
const LEAST_LANDING_RADIUS: f32 = 7.0;

/// A trail with its place on the screen.
pub struct Course<'a> {
    trail: &'a Trail,
    legs: Vec<Leg>,
    /// The last hole, or the middle of the number's disc.
    end: Pos2,
    /// How far short of `end` an arrow's tip stops, in hole spacings.
    clearance: f32,
    unit: f32,
}

/// The scene's trails, from the bottom one up.
pub fn lay_out<'a>(layout: &Layout, scene: &'a Scene) -> Vec<Course<'a>> {
    let mut trails: Vec<&Trail> = scene.trails.iter().filter(|trail| trail.holes.len() > 1).collect();
    // Played moves choose their lanes first, to lie where their pegs fly.
    trails.sort_by_key(|trail| trail.suggested);
    let mut lanes = Lanes::default();
    let mut courses = Vec::new();
    for trail in trails {
        let mut legs = Vec::new();
        for ends in trail.holes.windows(2) {
            let arch = lanes.take(ends[0], ends[1], trail.arched);
            legs.push(Leg::new(layout, ends[0], ends[1], arch));
        }
        let last = trail.holes[legs.len()];
        let clearance = match (trail.number, scene.setup.owner(last)) {
            (_, Some(_)) => PEG_RADIUS,
            (Some(_), None) => NUMBER_RADIUS,
            (None, None) if trail.weight == Weight::Bold && legs.len() > 1 => NUMBER_RADIUS,
            (None, None) => 0.0,
        };
        courses.push(Course { trail, legs, end: layout.at(last), clearance, unit: layout.unit });
    }
    spread_numbers(&mut courses);
    let played = courses.partition_point(|course| !course.trail.suggested);
    courses[played..].reverse();
    courses
}

/// Which lanes are in use between each two neighbouring holes, which are known by the sum of their coordinates.
#[derive(Default)]
struct Lanes(HashSet<((i32, i32), usize)>);

impl Lanes {
    /// The first arch that is free all the way from one hole to the other.
    fn take(&mut self, from: Hole, to: Hole, arched: bool) -> f32 {
        let length = from.distance(to);
        let (from_q, from_r) = from.coordinates();
        let (to_q, to_r) = to.coordinates();
        let gap = |index: i32| {
            let halves = 2 * index + 1;
            (2 * from_q + halves * (to_q - from_q) / length, 2 * from_r + halves * (to_r - from_r) / length)
        };
        let first = usize::from(arched && length > 1);
        let is_free = |lane: &usize| (0..length).all(|index| !self.0.contains(&(gap(index), *lane)));
        let lane = (first..LANES.len()).find(is_free).unwrap_or(first);
        self.0.extend((0..length).map(|index| (gap(index), lane)));
        LANES[lane]
    }
}

/// Sets the numbers of trails that end in one hole side by side, each towards the way that its trail comes from.
fn spread_numbers(courses: &mut [Course<'_>]) {
    let mut numbered: Vec<_> = courses.iter_mut().filter(|course| course.trail.number.is_some()).collect();
    numbered.sort_by_key(|course| course.trail.holes.last().map(|hole| hole.reading_order()));
    for group in numbered.chunk_by_mut(|first, second| first.trail.holes.last() == second.trail.holes.last()) {
        if group.len() == 1 {
            continue;
        }
        group.sort_by(|first, second| first.arrival().total_cmp(&second.arrival()));
        let count = group.len() as f32;
        let place = |index: usize| TAU * index as f32 / count;
        let mut preferred_turn = Vec2::ZERO;
        for (index, course) in group.iter().enumerate() {
            preferred_turn += Vec2::angled(course.arrival() - place(index));
        }
        let reach = NUMBER_RADIUS / (PI / count).sin();
        for (index, course) in group.iter_mut().enumerate() {
            course.end += Vec2::angled(preferred_turn.angle() + place(index)) * reach * course.unit;
            if let Some(leg) = course.legs.last_mut() {
                leg.to = course.end;
            }
        }
    }
}

impl Course<'_> {
    /// The angle from its end back along its last leg.
    fn arrival(&self) -> f32 {
        (self.legs[self.legs.len() - 1].point(0.7) - self.end).angle()
    }

    /// Draws the part that goes under the pegs.
    pub fn paint(&self, painter: &Painter, is_board_dark: bool) {
        let colour = self.trail.colour;
        let outline = if is_board_dark { Color32::WHITE } else { OUTLINE };
        let outline = outline.gamma_multiply(0.75 * f32::from(colour.a()) / 255.0);
        let outline_width = (0.05 * self.unit).max(1.6);
        for (ink, extra_width) in [(outline, outline_width), (colour, 0.0)] {
            if self.trail.suggested {
                self.paint_solid(painter, ink, extra_width);
            } else {
                self.paint_dashed(painter, ink, extra_width);
            }
        }
        for peg in self.legs.iter().filter_map(Leg::far_peg) {
            marks::paint_crossing(painter, peg, self.unit, colour);
        }
    }

    pub fn paint_number(&self, painter: &Painter) {
        if let Some(number) = self.trail.number {
            marks::paint_token(painter, self.end, NUMBER_RADIUS * self.unit, self.trail.colour, &number.to_string());
        }
        if self.trail.weight == Weight::Bold && self.legs.len() > 1 {
            let radius = (NUMBER_RADIUS * self.unit).max(LEAST_LANDING_RADIUS);
            for (leg, number) in self.legs.iter().zip(1..) {
                marks::paint_token(painter, leg.to, radius, self.trail.colour, &format!("{number}"));
            }
        }
    }

    fn paint_solid(&self, painter: &Painter, ink: Color32, extra_width: f32) {
        let unit = self.unit;
        let share = if self.trail.weight == Weight::Faint { FAINT_SHARE } else { 1.0 };
        let extra_width = share * extra_width;
        let stroke = Stroke::new(share * SOLID_WIDTH * unit + extra_width, ink);
        let Some((last_leg, earlier_legs)) = self.legs.split_last() else { return };
        // A collar tells the peg that moves from those that the route passes under.
        painter.circle_stroke(
            self.legs[0].from,
            COLLAR_RADIUS * unit - extra_width / 2.0,
            (share * COLLAR_WIDTH * unit + extra_width, ink),
        );
        for leg in earlier_legs {
            painter.line(leg.points(), stroke);
            painter.circle_filled(leg.to, share * LANDING_RADIUS * unit + extra_width, ink);
        }
        let mut shaft = last_leg.points();
        // A number already shows where the route ends, and leaves little room.
        let head_size =
            if self.clearance == NUMBER_RADIUS || self.trail.weight == Weight::Faint { 0.7 * unit } else { unit };
        let neck_distance = self.clearance * unit + HEAD_LENGTH * head_size;
        while shaft.len() > 1 && shaft[shaft.len() - 1].distance(self.end) < neck_distance {
            shaft.pop();
        }
        let ahead = (self.end - shaft[shaft.len() - 1]).normalized();
        let neck = self.end - ahead * neck_distance;
        // The shaft runs a little into the head, so that no seam shows.
        shaft.push(neck + ahead * 0.05 * unit);
        painter.line(shaft, stroke);
        let tip = neck + ahead * (HEAD_LENGTH * head_size + extra_width);
        let base = neck - ahead * extra_width / 2.0;
        let aside = ahead.rot90() * (HEAD_HALF_WIDTH * head_size + extra_width);
        painter.add(Shape::convex_polygon(vec![tip, base - aside, base + aside], ink, Stroke::NONE));
    }

    fn paint_dashed(&self, painter: &Painter, ink: Color32, extra_width: f32) {
        let unit = self.unit;
        let origin = self.legs[0].from;
        let points = self.legs.iter().flat_map(|leg| leg.points().into_iter().skip(1));
        let path: Vec<Pos2> = points.skip_while(|point| point.distance(origin) < ORIGIN_RADIUS * unit).collect();
        for dash in dashes(&path, DASH_LENGTH * unit, DASH_GAP * unit) {
            painter.line(dash, Stroke::new(DASH_WIDTH * unit + extra_width, ink));
        }
        let ring = Stroke::new(0.06 * unit + extra_width, ink);
        painter.circle_stroke(origin, ORIGIN_RADIUS * unit - extra_width / 2.0, ring);
        // A step has room for only one dash, so its two ends are marked too.
        if matches!(self.trail.holes[..], [from, to] if from.distance(to) == 1) {
            painter.circle_stroke(origin, ORIGIN_RADIUS * unit, ring);
            let collar = Stroke::new((2.0 * COLLAR_WIDTH * unit).max(2.5) + extra_width, ink);
            painter.circle_stroke(self.end, COLLAR_RADIUS * unit - extra_width / 2.0, collar);
        }
    }
}

/// Cuts a path into dashes that keep its curve, where egui's own are straight pieces.
fn dashes(path: &[Pos2], length: f32, gap: f32) -> Vec<Vec<Pos2>> {
    let mut dashes: Vec<Vec<Pos2>> = Vec::new();
    let mut travelled = 0.0;
    for piece in path.windows(2) {
        for point in [piece[0], piece[0].lerp(piece[1], 0.5)] {
            let number = (travelled / (length + gap)) as usize;
            dashes.resize(number + 1, Vec::new());
            if travelled % (length + gap) <= length {
                dashes[number].push(point);
            }
            travelled += piece[0].distance(piece[1]) / 2.0;
        }
    }
    dashes
}
