//! Draws photographs of made-up boards, for training and for tests.

mod set;
mod surface;

use std::f32::consts::TAU;

use image::RgbImage;
use nalgebra::{Matrix3, Rotation3, Vector3};
use pegstar::core::record::Colour;
use pegstar::core::rules::{Hole, Seat};
use pegstar::picture::patches::Rgb;
use pegstar::picture::view::{Point, place};
use pegstar::picture::{Fit, Reading};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
pub use set::Set;
use set::{Material, Piece};
use surface::{Table, cover, direction, noise};

const MOST_TILT_DEGREES: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    /// One of the kinds that the reader is trained and tuned on.
    Familiar,
    AnyBoard,
    NoBoard,
}

struct Camera {
    /// From the board's plane to the picture.
    plane: Matrix3<f32>,
    upwards: Vector3<f32>,
    focal: f32,
}

impl Camera {
    fn new(set: &Set, size: Point, rng: &mut impl Rng) -> Self {
        let is_screen = set.material == Material::Screen;
        let tilt = if is_screen { 0.0 } else { rng.random_range(0.0..MOST_TILT_DEGREES).to_radians() };
        let turn = if is_screen { TAU / 12.0 * rng.random_range(0..12) as f32 } else { rng.random_range(0.0..TAU) };
        let roll = if is_screen {
            0.0
        } else {
            rng.random_range(-0.3..0.3) + TAU / 4.0 * rng.random_range(-12..4_i32).max(0) as f32
        };
        let about = |axis, angle| Rotation3::from_axis_angle(&axis, angle).into_inner();
        let pose = about(Vector3::z_axis(), roll) * about(Vector3::x_axis(), -tilt) * about(Vector3::z_axis(), turn);
        let focal = size.max() * rng.random_range(0.7..1.3);
        let (reach, share) = (1.732 * set.board.point_rows() as f32 + 1.0, rng.random_range(0.5..0.96));
        let distance = 2.0 * reach * focal / (share * size.min()) + 0.5 * reach * tilt.sin();
        let middle = size.map(|side| side / 2.0 + rng.random_range(-0.35..0.35) * (side - share * size.min()));
        let aside = (middle - size / 2.0) * distance / focal;
        let lens = Matrix3::new(focal, 0.0, size.x / 2.0, 0.0, focal, size.y / 2.0, 0.0, 0.0, 1.0);
        let plane = Matrix3::from_columns(&[pose.column(0).into(), pose.column(1).into(), aside.push(distance)]);
        Self { plane: lens * plane, upwards: -lens * pose.column(2), focal }
    }

    /// A point of the picture, and how many pixels a spacing is there.
    fn see(&self, place: Point, height: f32) -> (Point, f32) {
        let seen = self.plane * place.push(1.0) + self.upwards * height;
        (seen.xy() / seen.z, self.focal / seen.z)
    }
}

pub struct Drawing {
    pub pixels: RgbImage,
    pub set: Set,
    pub fit: Fit,
}

impl Drawing {
    /// `width` is the longer side's, in pixels.
    pub fn new(seed: u64, subject: Subject, width: u32) -> Self {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        Self::of(Set::new(subject != Subject::Familiar, rng), subject, width, rng)
    }

    pub fn of(set: Set, subject: Subject, width: u32, rng: &mut impl Rng) -> Self {
        let (height, has_board) = (width * 3 / 4, subject != Subject::NoBoard);
        let camera = Camera::new(&set, Point::new(width as f32, height as f32), rng);
        let table = Table::new(&set, has_board, rng);
        let inverse = camera.plane.try_inverse().unwrap();
        let flat = |index: u32| {
            let ray = inverse * Vector3::new((index % width) as f32 + 0.5, (index / width) as f32 + 0.5, 1.0);
            let (point, pixel) = (ray.xy() / ray.z, 1.3 / (ray.z * camera.focal).abs());
            if has_board { table.with_board_at(&set, point, pixel) } else { table.colour_at(point, pixel) }
        };
        let mut canvas = Canvas { colours: (0..width * height).map(flat).collect(), width: width as usize };
        let scattered = |rng: &mut dyn Rng| direction(rng.random_range(0.0..TAU)) * rng.random_range(0.0..9.0);
        let mut pegs: Vec<_> = set
            .pegs
            .iter()
            .map(|&(hole, colour)| (if has_board { place(hole.coordinates()) } else { scattered(rng) }, colour))
            .collect();
        pegs.sort_by(|a, b| camera.see(a.0, 0.0).1.total_cmp(&camera.see(b.0, 0.0).1));
        let light =
            -(camera.see(table.shadow, 0.0).0 - camera.see(Point::zeros(), 0.0).0) / camera.see(Point::zeros(), 0.0).1;
        let gloss = rng.random_range(0.0..0.9);
        for (place, colour) in pegs {
            canvas.draw_peg(
                &set,
                &camera,
                place,
                set.paints[colour as usize],
                (light.push(1.0).normalize(), gloss),
                rng,
            );
        }
        let tips = Seat::ALL.map(|seat| camera.see(place(set.board.tip(seat).coordinates()), 0.0).0.into());
        Self { pixels: canvas.develop(set.material == Material::Screen, rng), fit: Fit { board: set.board, tips }, set }
    }

    /// As a camera would store it.
    pub fn jpeg(&self, quality: u8) -> Vec<u8> {
        let mut file = Vec::new();
        image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, quality).encode_image(&self.pixels).unwrap();
        file
    }

    /// The holes that a reading has wrong, by its own names for them, if its star lies on the board at all.
    /// A colour may have any name, so long as no other has it.
    pub fn wrong_holes(&self, fit: &Fit, reading: &Reading) -> Option<Vec<Hole>> {
        let gap = |seat: usize| (Point::from(self.fit.tips[seat]) - Point::from(fit.tips[0])).norm();
        let turn = (0..6).min_by(|&a, &b| gap(a).total_cmp(&gap(b)))?;
        let truth = |hole: Hole| self.set.pegs.iter().find(|peg| peg.0 == hole.rotated(turn)).map(|peg| peg.1);
        let mut meanings: Vec<(Colour, Colour)> = Vec::new();
        let mut overlaps: Vec<_> = reading
            .armies
            .iter()
            .flat_map(|&(read, pegs)| {
                Colour::EVERY.map(|real| (pegs.iter().filter(|&hole| truth(hole) == Some(real)).count(), read, real))
            })
            .collect();
        overlaps.sort_by_key(|&(count, ..)| std::cmp::Reverse(count));
        for (_, read, real) in overlaps {
            if meanings.iter().all(|meaning| meaning.0 != read && meaning.1 != real) {
                meanings.push((read, real));
            }
        }
        let meant =
            |hole| meanings.iter().find(|meaning| Some(meaning.0) == reading.colour_in(hole)).map(|meaning| meaning.1);
        (fit.board == self.set.board)
            .then(|| fit.board.holes().iter().filter(|&hole| meant(hole) != truth(hole)).collect())
    }
}

struct Canvas {
    colours: Vec<Rgb>,
    width: usize,
}

impl Canvas {
    /// `paint` is given a place within the unit disc, and what lies behind it.
    fn draw_disc(&mut self, centre: Point, radius: f32, paint: impl Fn(Point, Rgb) -> Rgb) {
        let span = |middle: f32, most: usize| {
            (middle - radius - 1.0).max(0.0) as usize..((middle + radius + 2.0) as usize).min(most)
        };
        for y in span(centre.y, self.colours.len() / self.width) {
            for x in span(centre.x, self.width) {
                let (spoke, behind) =
                    (Point::new(x as f32 + 0.5, y as f32 + 0.5) - centre, &mut self.colours[y * self.width + x]);
                *behind = behind
                    .lerp(&paint((spoke / radius).cap_magnitude(1.0), *behind), cover(spoke.norm() - radius, 1.2));
            }
        }
    }

    /// A peg is a pile of balls.
    fn draw_peg(
        &mut self,
        set: &Set,
        camera: &Camera,
        place: Point,
        paint: Rgb,
        (light, gloss): (Vector3<f32>, f32),
        rng: &mut impl Rng,
    ) {
        let (paint, twist) = (paint * rng.random_range(0.94..1.04), direction(rng.random_range(0.0..TAU)));
        let place = place + direction(rng.random_range(0.0..TAU)) * rng.random_range(0.0..0.03);
        let radii: &[f32] = match set.piece {
            Piece::Pawn => &[0.85, 0.75, 0.6, 0.55, 0.6, 1.0],
            Piece::Cone => &[1.1, 1.0, 0.9, 0.8, 0.7, 0.6, 0.5],
            Piece::Counter => &[1.0, 1.0],
            Piece::Marble | Piece::Glass => &[1.0],
        };
        for (level, share) in radii.iter().enumerate() {
            let (centre, spacing) = camera.see(place, set.peg_height * (level + 1) as f32 / radii.len() as f32);
            let is_top = level + 1 == radii.len();
            self.draw_disc(centre, spacing * set.peg_radius * share, |spoke, behind| {
                let normal = spoke.push((1.0 - spoke.norm_squared()).max(0.0).sqrt());
                let glint =
                    gloss * f32::from(is_top) * normal.dot(&(light + Vector3::z()).normalize()).max(0.0).powi(70);
                let lit = 0.5 + 0.55 * normal.dot(&light).max(0.0);
                match set.piece {
                    Piece::Counter => paint * if is_top && spoke.norm() < 0.88 { 1.0 } else { 0.6 },
                    Piece::Glass => {
                        behind.lerp(&paint, 0.55 + 0.45 * cover(spoke.dot(&twist).abs() - 0.45, 0.3))
                            * (0.55 + 0.45 * normal.z)
                            + Rgb::repeat(glint)
                    }
                    _ => (paint * lit).lerp(&Rgb::repeat(1.0), glint),
                }
            });
        }
    }

    /// Adds the room's light, the photographer's shadow, glare, blur and grain.
    fn develop(self, is_screen: bool, rng: &mut impl Rng) -> RgbImage {
        let (width, strength) = (self.width as f32, f32::from(!is_screen));
        let warmth = strength * rng.random_range(-0.4..1.0_f32).powi(3);
        let lamp =
            Rgb::new(1.0, 1.0 - 0.14 * warmth, 1.0 - 0.38 * warmth) * (1.0 + strength * rng.random_range(-0.3..0.15));
        let slope = direction(rng.random_range(0.0..TAU)) * strength * rng.random_range(0.0..0.4);
        let [shadow, glare] = [(); 2].map(|()| Point::new(rng.random(), 0.75 * rng.random::<f32>()));
        let [depth, shine] = [0.45, 0.4].map(|most: f32| strength * rng.random_range(-most..most).max(0.0));
        let grain = strength * rng.random_range(0.0..0.03);
        let pixels = RgbImage::from_fn(self.width as u32, (self.colours.len() / self.width) as u32, |x, y| {
            let point = Point::new(x as f32, y as f32) / width;
            let shaded = depth * cover((point - shadow).norm() + 0.06 * noise(6.0 * point) - 0.25, 0.05);
            let colour = self.colours[y as usize * self.width + x as usize];
            let colour = colour.lerp(&Rgb::repeat(1.0), shine * cover((point - glare).norm() - 0.08, 0.16));
            let lit = colour.component_mul(&lamp) * (1.0 + slope.dot(&point.add_scalar(-0.5))) * (1.0 - shaded);
            image::Rgb(lit.add_scalar(grain * rng.random_range(-1.0..1.0)).map(|level| (255.0 * level) as u8).into())
        });
        if is_screen {
            pixels
        } else {
            image::imageops::blur(&pixels, rng.random_range(0.4..1.2) * (width / 900.0).max(0.7))
        }
    }
}
