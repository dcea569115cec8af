//! Finds round things of any size and colour: the holes, the pegs, and much else.

use std::collections::HashMap;

use image::RgbImage;

use super::photo::shrunk;
use super::view::Point;

/// In the pixels of one level. Each level is smaller than the last, and so finds larger spots.
const RADIUS: f32 = 3.4;
const RING_WIDTH: f32 = 1.3;
const REACH: usize = 4;
const LEVELS: usize = 8;
const LEVEL_STEP: f32 = 1.38;
/// An edge with this contrast counts half. Beyond it, a faint hole's rim is as good as a bold one's.
const HALF_CONTRAST: f32 = 16.0;
const LEAST_ROUNDNESS: f32 = 0.22;
/// The side of the squares by which spots are looked up, in pixels.
const SQUARE: f32 = 16.0;

#[derive(Clone, Copy)]
pub struct Spot {
    pub centre: Point,
    pub radius: f32,
    /// Up to 1, for a sharp edge all the way round.
    pub roundness: f32,
}

pub struct Spots {
    /// The roundest first.
    pub all: Vec<Spot>,
    by_square: HashMap<(i32, i32), Vec<Spot>, foldhash::fast::FixedState>,
}

fn square(point: Point) -> (i32, i32) {
    ((point.x / SQUARE).floor() as i32, (point.y / SQUARE).floor() as i32)
}

impl Spots {
    pub fn find(pixels: &RgbImage) -> Self {
        let mut all = Vec::new();
        let mut level = pixels.clone();
        for _ in 0..LEVELS {
            if level.width().min(level.height()) as usize <= 4 * REACH {
                break;
            }
            let scale = Point::new(
                pixels.width() as f32 / level.width() as f32,
                pixels.height() as f32 / level.height() as f32,
            );
            add_peaks(&roundness(&level), level.width() as usize, scale, &mut all);
            level = shrunk(&level, LEVEL_STEP);
        }
        all.sort_by(|a, b| b.roundness.total_cmp(&a.roundness));
        let mut by_square: HashMap<_, Vec<_>, _> = HashMap::default();
        for &spot in &all {
            by_square.entry(square(spot.centre)).or_default().push(spot);
        }
        Self { all, by_square }
    }

    pub fn near(&self, point: Point, reach: f32) -> impl Iterator<Item = &Spot> {
        let (first, last) = (square(point.add_scalar(-reach)), square(point.add_scalar(reach)));
        let squares = (first.0..=last.0).flat_map(move |x| (first.1..=last.1).map(move |y| (x, y)));
        let spots = squares.filter_map(|square| self.by_square.get(&square)).flatten();
        spots.filter(move |spot| (spot.centre - point).norm_squared() <= reach * reach)
    }
}

/// The direction of the edge at each pixel, as the cosine and sine of twice its angle, so that dark on light is the same as
/// light on dark. Weak edges are short.
fn edges(pixels: &RgbImage) -> [Vec<f32>; 2] {
    let (width, bytes) = (pixels.width() as usize, pixels.as_raw().as_slice());
    let count = bytes.len() / 3;
    let [mut cosines, mut sines] = [vec![0.0; count], vec![0.0; count]];
    for index in width + 1..count - width - 1 {
        let (mut xx, mut yy, mut xy) = (0, 0, 0);
        for byte in 3 * index..3 * index + 3 {
            let across = i32::from(bytes[byte + 3]) - i32::from(bytes[byte - 3]);
            let down = i32::from(bytes[byte + 3 * width]) - i32::from(bytes[byte - 3 * width]);
            (xx, yy, xy) = (xx + across * across, yy + down * down, xy + across * down);
        }
        let weight = 1.0 / ((xx + yy) as f32 + HALF_CONTRAST * HALF_CONTRAST);
        (cosines[index], sines[index]) = ((xx - yy) as f32 * weight, 2.0 * xy as f32 * weight);
    }
    [cosines, sines]
}

/// How well the edges on a ring round each pixel face that pixel.
fn roundness(pixels: &RgbImage) -> Vec<f32> {
    let (width, [cosines, sines]) = (pixels.width() as usize, edges(pixels));
    let offsets = (0..=2 * REACH).flat_map(|y| (0..=2 * REACH).map(move |x| (x, y)));
    let from_middle = |(x, y)| (y * width + x, Point::new(x as f32, y as f32).add_scalar(-(REACH as f32)));
    let ring: Vec<_> =
        offsets.map(from_middle).filter(|(_, spoke)| (spoke.norm() - RADIUS).abs() <= RING_WIDTH / 2.0).collect();
    let margin = REACH * width + REACH;
    let mut sums = vec![0.0; cosines.len()];
    for (row, start) in sums[margin..cosines.len() - margin].chunks_mut(width).zip((0..).step_by(width)) {
        for &(offset, spoke) in &ring {
            let share = 1.0 / (spoke.norm_squared() * ring.len() as f32);
            let (cosine, sine) = ((spoke.x * spoke.x - spoke.y * spoke.y) * share, 2.0 * spoke.x * spoke.y * share);
            for ((sum, edge_cosine), edge_sine) in
                row.iter_mut().zip(&cosines[start + offset..]).zip(&sines[start + offset..])
            {
                *sum += edge_cosine * cosine + edge_sine * sine;
            }
        }
    }
    sums
}

fn add_peaks(roundness: &[f32], width: usize, scale: Point, spots: &mut Vec<Spot>) {
    for index in REACH * width..roundness.len() - REACH * width {
        let own = roundness[index];
        let is_peak = || {
            [1, width - 1, width, width + 1]
                .iter()
                .all(|step| own > roundness[index - step] && own >= roundness[index + step])
        };
        if own >= LEAST_ROUNDNESS && (REACH..width - REACH).contains(&(index % width)) && is_peak() {
            // The top of a parabola through three pixels.
            let nudge = |step: usize| {
                let (before, after) = (roundness[index - step], roundness[index + step]);
                0.5 + (after - before) / (2.0 * (2.0 * own - before - after))
            };
            let centre = Point::new((index % width) as f32 + nudge(1), (index / width) as f32 + nudge(width));
            spots.push(Spot { centre: centre.component_mul(&scale), radius: RADIUS * scale.x, roundness: own });
        }
    }
}
