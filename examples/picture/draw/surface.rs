//! What lies flat: the board, and the table with the things on it.

use std::collections::HashSet;
use std::f32::consts::TAU;

use pegstar::core::rules::{Hole, Seat};
use pegstar::picture::patches::Rgb;
use pegstar::picture::view::{Point, place};
use rand::{Rng, RngExt};

use super::set::{Material, Pit, Set, any_colour, wood};

const ROW: f32 = 0.866_025_4;

pub fn direction(angle: f32) -> Point {
    Point::new(angle.cos(), angle.sin())
}

/// From 1 well inside an edge to 0 well outside it.
pub fn cover(outside_by: f32, softness: f32) -> f32 {
    (0.5 - outside_by / softness).clamp(0.0, 1.0)
}

/// Smooth noise from −1 to 1.
pub fn noise(point: Point) -> f32 {
    let (left, top) = (point.x.floor(), point.y.floor());
    let corner = |x: i32, y: i32| {
        let mixed = ((left as i32 + x).wrapping_mul(374_761_393) ^ (top as i32 + y).wrapping_mul(668_265_263)) as u32;
        ((mixed ^ (mixed >> 13)).wrapping_mul(1_274_126_177) >> 16) as f32 / 32_768.0 - 1.0
    };
    let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
    mix(mix(corner(0, 0), corner(1, 0), point.x - left), mix(corner(0, 1), corner(1, 1), point.x - left), point.y - top)
}

fn nearest_cell(point: Point) -> (i32, i32) {
    let in_row = |r: f32| ((point.x - r / 2.0).round() as i32, r as i32);
    let [upper, lower] = [0.0, 1.0].map(|down| in_row((point.y / ROW).floor() + down));
    if (place(upper) - point).norm_squared() < (place(lower) - point).norm_squared() { upper } else { lower }
}

/// A pen, a cup, a coin or a box: all that is within `radius` of a line.
struct Thing {
    from: Point,
    along: Point,
    radius: f32,
    colour: Rgb,
}

pub struct Table {
    colour: Rgb,
    grain: Point,
    /// The rows of a spotted cloth, if there is one, and the colour of its spots.
    cloth: Option<(f32, Rgb)>,
    things: Vec<Thing>,
    /// Where shadows fall, for each unit of height.
    pub shadow: Point,
    shadow_depth: f32,
    occupied: HashSet<(i32, i32), foldhash::fast::FixedState>,
}

impl Table {
    pub fn new(set: &Set, has_board: bool, rng: &mut impl Rng) -> Self {
        let thing = |rng: &mut dyn Rng| Thing {
            from: direction(rng.random_range(0.0..TAU))
                * rng.random_range(if has_board { 6.0..16.0 } else { 0.0..12.0 }),
            along: direction(rng.random_range(0.0..TAU)) * rng.random_range(-5.0..7.0_f32).max(0.01),
            radius: rng.random_range(0.4..1.6_f32).powi(2),
            colour: any_colour(&mut &mut *rng),
        };
        let is_screen = set.material == Material::Screen;
        Self {
            colour: if rng.random_bool(0.5) { wood(rng) } else { any_colour(rng) },
            grain: direction(rng.random_range(0.0..TAU)),
            cloth: rng
                .random_ratio(1, if has_board { 10 } else { 2 })
                .then(|| (rng.random_range(0.6..2.0), any_colour(rng))),
            things: (0..rng.random_range(0..9)).map(|_| thing(rng)).collect(),
            shadow: direction(rng.random_range(0.0..TAU)) * rng.random_range(0.1..0.8),
            shadow_depth: if is_screen { 0.0 } else { rng.random_range(0.1..0.5) },
            occupied: set.pegs.iter().map(|(hole, _)| hole.coordinates()).collect(),
        }
    }

    fn grain(&self, point: Point) -> f32 {
        let (along, across) = (point.dot(&self.grain), point.perp(&self.grain));
        0.07 * noise(Point::new(0.15 * along, 1.7 * across)) + 0.05 * noise(Point::new(0.6 * along, 9.0 * across))
    }

    /// `pixel` is a pixel's width there.
    pub fn colour_at(&self, point: Point, pixel: f32) -> Rgb {
        let mut colour = self.colour * (1.0 + self.grain(point.yx()));
        if let Some((scale, spots)) = self.cloth {
            let scaled = point / scale;
            colour = colour.lerp(&spots, cover((place(nearest_cell(scaled)) - scaled).norm() - 0.25, pixel / scale));
        }
        for Thing { from, along, radius, colour: own } in &self.things {
            let share = ((point - from).dot(along) / along.norm_squared()).clamp(0.0, 1.0);
            colour = colour.lerp(own, cover((point - from - along * share).norm() - radius, pixel));
        }
        colour
    }

    /// The board where it lies, and the table round it.
    pub fn with_board_at(&self, set: &Set, point: Point, pixel: f32) -> Rgb {
        let rows = set.board.point_rows() as f32;
        let towards = [Point::y(), Point::new(-ROW, 0.5), Point::new(-ROW, -0.5)].map(|axis| point.dot(&axis) / ROW);
        let outside_by = match set.sides {
            4 => point.abs().max() - 2.0 * rows * ROW - 1.0,
            6 => {
                [Point::x(), Point::new(0.5, ROW), Point::new(0.5, -ROW)]
                    .map(|axis| point.dot(&axis).abs())
                    .into_iter()
                    .fold(0.0, f32::max)
                    - 1.5 * rows
                    - 1.0
            }
            _ => point.norm() - 2.0 * rows * ROW - 1.0,
        };
        if outside_by > 0.0 {
            return self.colour_at(point, pixel) * (1.0 - self.shadow_depth * cover(outside_by - 0.2, 0.4));
        }
        let mut colour = set.ground
            * match set.material {
                Material::Wood => 1.0 + self.grain(point),
                Material::Stone => 1.0 + 0.1 * noise(7.0 * point) + 0.1 * noise(0.8 * point),
                Material::Tin => 1.0 + 0.04 * noise(0.4 * point),
                _ => 1.0,
            };
        // Each of the star's two triangles is where three of the six rows count up to `rows` at most.
        let reach = [towards[0], towards[1], towards[2], -towards[0], -towards[1], -towards[2]];
        let beyond = |first: usize| (first..6).step_by(2).map(|seat| reach[seat]).fold(f32::MIN, f32::max) - rows;
        let outside_star_by = beyond(0).min(beyond(1));
        if let Some((camps, strength)) = set.camps
            && let Some(seat) = Seat::ALL.into_iter().find(|seat| reach[seat.index()] > rows + 0.45)
        {
            colour = colour.lerp(&camps[seat.index()], strength * cover(outside_star_by - 0.5, pixel));
        }
        if set.has_ornament && outside_star_by > 1.0 {
            colour = colour.lerp(&set.pit_colour, cover(noise(1.6 * point).abs() - 0.08, 2.0 * pixel));
        }
        if let Some((width, ink)) = set.lines.filter(|_| outside_star_by < 0.06) {
            let off_line = towards.map(|row| (row - row.round()).abs()).into_iter().fold(1.0, f32::min);
            colour = colour.lerp(&ink, cover(off_line * ROW - width, pixel) * (2.0 * width / pixel).min(1.0));
        }
        colour *= 1.0 - 0.35 * cover(-outside_by - 0.2, pixel);
        self.with_pit(set, colour, point, pixel) * self.light_past_pegs(set, point)
    }

    fn with_pit(&self, set: &Set, ground: Rgb, point: Point, pixel: f32) -> Rgb {
        let (q, r) = nearest_cell(point);
        let spoke = (point - place((q, r))) / set.pit_radius;
        if spoke.norm_squared() > 2.0 || !Hole::at(q, r).is_some_and(|hole| set.board.holes().contains(hole)) {
            return ground;
        }
        let (softness, facing) = (pixel / set.pit_radius, spoke.dot(&self.shadow.normalize()));
        let inside = match set.pit {
            Pit::Dark => set.pit_colour * (1.0 + self.shadow_depth * facing),
            Pit::Pale => set.pit_colour * (1.0 - 1.4 * self.shadow_depth * cover(facing + 0.6, 0.5)),
            Pit::Dimple => {
                ground * (0.74 + (0.1 + 0.5 * self.shadow_depth) * facing)
                    + Rgb::repeat(0.12 * (0.3 - ground.mean()).max(0.0) / 0.1)
            }
            Pit::Ring => set.pit_colour.lerp(&ground, cover(spoke.norm() - 0.78, softness)),
        };
        ground.lerp(&inside, cover(spoke.norm() - 1.0, softness))
    }

    fn light_past_pegs(&self, set: &Set, point: Point) -> f32 {
        let shade = |height: f32| {
            let foot = point - self.shadow * height;
            let cell = nearest_cell(foot);
            if self.occupied.contains(&cell) { cover((place(cell) - foot).norm() - set.peg_radius, 0.2) } else { 0.0 }
        };
        1.0 - self.shadow_depth * shade(set.peg_height).max(shade(0.3 * set.peg_height))
    }
}
