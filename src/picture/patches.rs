//! What the network is shown of each hole. It sees contrasts and never colours, so that any set's colours will do.

use image::RgbImage;
use nalgebra::Vector3;

use super::photo::shrunk;
use super::view::{Cell, Point, View, cells_within, place};

pub type Rgb = Vector3<f32>;

/// A patch is a grid on the board, which runs the way that pegs lean. It begins behind its hole, for the peg that may hide it.
const COLUMNS: usize = 9;
const ROWS: usize = 14;
const ROWS_BEHIND: usize = 5;
const STEP: f32 = 0.125;
const SAMPLES: usize = COLUMNS * ROWS;
const MIDDLE: usize = ROWS_BEHIND * COLUMNS + COLUMNS / 2;
const MAPS: usize = 5;
pub const FEATURES: usize = MAPS * SAMPLES + 4;
/// The pixels between holes at which a sample covers about one.
const SPACING: f32 = 14.0;

/// The picture as it lies on the board.
pub struct Surface<'a> {
    pixels: RgbImage,
    scale: Point,
    view: &'a View,
}

impl<'a> Surface<'a> {
    pub fn new(photo: &RgbImage, view: &'a View) -> Self {
        let pixels = shrunk(photo, (view.spacing(Point::zeros()) / SPACING).clamp(1.0, 10.0));
        let scale =
            Point::new(pixels.width() as f32 / photo.width() as f32, pixels.height() as f32 / photo.height() as f32);
        Self { pixels, scale, view }
    }

    /// From 0 to 1. Beyond the picture, it is that of the nearest edge.
    pub fn colour(&self, place: Point) -> Rgb {
        let point = self.view.at(place).component_mul(&self.scale).add_scalar(-0.5);
        let within = |value: f32, side: u32| value.max(0.0).min(side as f32 - 1.0);
        let (x, y) = (within(point.x, self.pixels.width()), within(point.y, self.pixels.height()));
        let pixel = image::imageops::interpolate_bilinear(&self.pixels, x, y).map_or([0; 3], |pixel| pixel.0);
        Rgb::from(pixel.map(|level| f32::from(level) / 255.0))
    }

    /// Of length 1, and how far things lean that way.
    pub fn lean(&self, cell: Cell) -> (Point, f32) {
        let lean = self.view.lean(place(cell));
        (lean.try_normalize(1e-3).unwrap_or(Point::y()), lean.norm())
    }

    /// Lightness and two hues, as logarithms, so that a shadow or a lamp adds the same to everything.
    fn tone(&self, place: Point) -> Rgb {
        let [red, green, blue] = self.colour(place).map(|level| (level + 0.1).ln()).into();
        Rgb::new((red + green + blue) / 3.0, red - green, (red + green) / 2.0 - blue)
    }

    fn patch(&self, cell: Cell) -> Patch {
        let (centre, (along, lean)) = (place(cell), self.lean(cell));
        let across = Point::new(-along.y, along.x);
        let sample = |index: usize| {
            let (column, row) =
                ((index % COLUMNS) as f32 - (COLUMNS / 2) as f32, (index / COLUMNS) as f32 - ROWS_BEHIND as f32);
            self.tone(centre + STEP * (column * across + row * along))
        };
        // Between three holes, the board shows.
        let gaps =
            [(1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2), (2, -1)].map(|cell| self.tone(centre + place(cell) / 3.0));
        Patch { tones: (0..SAMPLES).map(sample).collect(), ground: median(gaps.into_iter()), lean }
    }

    /// The network's input for each cell. The middle of the view must be near that of the board.
    pub fn features(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Vec<f32>> {
        let inner: Vec<_> = cells_within(4).map(|cell| self.patch(cell)).collect();
        let usual = Patch::most_usual(&inner.iter().collect::<Vec<_>>());
        cells.map(move |cell| self.patch(cell).features(&usual))
    }
}

/// Of each channel.
pub fn median(colours: impl Iterator<Item = Rgb> + Clone) -> Rgb {
    Rgb::from_fn(|channel, _| {
        let mut values: Vec<_> = colours.clone().map(|colour| colour[channel]).collect();
        values.sort_by(f32::total_cmp);
        f32::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
    })
}

struct Patch {
    tones: Vec<Rgb>,
    ground: Rgb,
    lean: f32,
}

impl Patch {
    /// An empty hole, most likely: no colour has as many pegs in the middle of the board as there are holes free.
    fn most_usual(patches: &[&Self]) -> Self {
        const LIKE: usize = 14;
        let marks = |patch: &Self| {
            [MIDDLE, MIDDLE - 2, MIDDLE + 2, MIDDLE + 2 * COLUMNS].map(|index| patch.tones[index] - patch.ground)
        };
        let gap = |a: &Self, b: &Self| marks(a).iter().zip(marks(b)).map(|(a, b)| (a - b).norm()).sum::<f32>();
        let nearest = |patch: &Self| {
            let mut others: Vec<_> = patches.iter().map(|&other| (gap(patch, other), other)).collect();
            others.sort_by(|a, b| a.0.total_cmp(&b.0));
            others.truncate(LIKE);
            others
        };
        let groups = patches.iter().map(|patch| nearest(patch));
        let group = groups.min_by(|a, b| a[LIKE - 1].0.total_cmp(&b[LIKE - 1].0)).unwrap_or_default();
        let tones = (0..SAMPLES).map(|index| median(group.iter().map(|(_, patch)| patch.tones[index]))).collect();
        Self { tones, ground: median(group.iter().map(|(_, patch)| patch.ground)), lean: 0.0 }
    }

    fn features(&self, usual: &Self) -> Vec<f32> {
        let hue_gap = |a: Rgb, b: Rgb| (a - b).yz().norm();
        let mut features = Vec::with_capacity(FEATURES);
        for (&tone, &usual_tone) in self.tones.iter().zip(&usual.tones) {
            let relief = tone.x - self.ground.x;
            let from_middle = (tone - self.tones[MIDDLE]).norm();
            features.extend([
                relief,
                hue_gap(tone, self.ground),
                from_middle,
                relief - (usual_tone.x - usual.ground.x),
                hue_gap(tone, usual_tone),
            ]);
        }
        features.extend([
            self.lean,
            self.ground.x - usual.ground.x,
            hue_gap(self.ground, usual.ground),
            self.tones[MIDDLE].x - usual.tones[MIDDLE].x,
        ]);
        // A faint contrast says nearly as much as a strong one.
        features.into_iter().map(|value| 2.0 * value / (0.4 + value.abs())).collect()
    }
}
