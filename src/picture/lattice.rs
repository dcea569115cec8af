//! Finds lattices among the spots, by growing each from a spot and its neighbours.

use std::collections::{BTreeMap, BTreeSet};

use super::spots::{Spot, Spots};
use super::view::{Cell, NEIGHBOURS, Point, View, cells_within, place, steps_from_middle};

const MOST_SEEDS: usize = 15_000;
const MOST_TRIES: usize = 200;
const LEAST_CELLS: usize = 20;
/// A lattice with more is a spotted cloth, or a finer one of holes and the gaps between them.
const MOST_CELLS: usize = 220;
/// The nearest spots may be those gaps, so a seed's neighbours are looked for at so many distances.
const SHELLS: usize = 2;
/// How well a spot fits its cell when it is no accident, and how well a lattice's do on average when that is none.
const GOOD: f32 = 0.7;
const FAIR: f32 = 0.55;
/// How far a lattice grows from its seed, in cells: from one tip to the opposite one.
const REACH: i32 = 16;
/// How far from its cell a spot may lie, in spacings.
const SLACK: f32 = 0.22;

/// The spot at each cell, and how well it fits.
type Found = BTreeMap<Cell, (Point, f32)>;

pub fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    NEIGHBOURS.into_iter().map(move |(q, r)| (cell.0 + q, cell.1 + r))
}

pub struct Search {
    pub spots: Spots,
    pub size: [f32; 2],
}

impl Search {
    /// Each with its middle on the cell amid its spots. The clearest come first.
    pub fn lattices(&self) -> impl Iterator<Item = View> {
        // The spacings of the lattices that a spot is already in, by where it is.
        let mut taken: BTreeMap<(i32, i32), Vec<f32>> = BTreeMap::new();
        let square = |point: Point| ((point.x / 3.0) as i32, (point.y / 3.0) as i32);
        let lattice = move |view: View| {
            let (seed, spacing) = (square(view.at(Point::zeros())), view.spacing(Point::zeros()));
            let nearby = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (seed.0 + x, seed.1 + y)));
            if nearby.filter_map(|square| taken.get(&square)).flatten().any(|other| (other / spacing - 1.0).abs() < 0.2)
            {
                return None;
            }
            let (view, found) = self.grow(view);
            if found.len() < LEAST_CELLS {
                return Some(None);
            }
            let (middle, worth) = densest_part(&found);
            // A poor lattice may be a bad fit, which another of its spots would better.
            for (&cell, &(point, _)) in found.iter().filter(|_| worth > FAIR) {
                taken.entry(square(point)).or_default().push(view.spacing(place(cell)));
            }
            let is_bounded = found.values().filter(|(_, fit)| *fit > GOOD).count() <= MOST_CELLS;
            // So far out, a star has only its points, and a cloth goes on.
            let rim = cells_within(7).filter(|&cell| steps_from_middle(cell) == 7);
            let spill = rim.filter(|(q, r)| found.contains_key(&(middle.0 + q, middle.1 + r))).count() as f32 / 42.0;
            Some(is_bounded.then(|| (worth - (spill - 0.3).max(0.0), view.centred_on(place(middle)))))
        };
        let first_views = self.spots.all.iter().take(MOST_SEEDS).flat_map(|seed| self.first_views(seed));
        let mut lattices: Vec<_> = first_views.filter_map(lattice).take(MOST_TRIES).flatten().collect();
        lattices.sort_by(|a, b| b.0.total_cmp(&a.0));
        lattices.into_iter().map(|(_, view)| view).filter(|view| view.roundness(Point::zeros()) > 0.8)
    }

    /// A better view, from the spots at these cells, if enough of them have one.
    pub fn refit(&self, view: View, cells: impl Iterator<Item = Cell>) -> View {
        let pairs: Vec<_> = cells.filter_map(|cell| Some((place(cell), self.spot_at(&view, place(cell))?.0))).collect();
        View::fit(&pairs, self.size).filter(|_| pairs.len() >= LEAST_CELLS).unwrap_or(view)
    }

    /// The views in which a spot has a ring of like ones round it.
    fn first_views(&self, seed: &Spot) -> Vec<View> {
        let is_like = |other: &&Spot| {
            (0.7..1.45).contains(&(other.radius / seed.radius)) && other.roundness > 0.55 * seed.roundness
        };
        let like = self.spots.near(seed.centre, 10.0 * seed.radius).filter(is_like);
        let mut spokes: Vec<Point> =
            like.map(|other| other.centre - seed.centre).filter(|spoke| spoke.norm() > 1.8 * seed.radius).collect();
        spokes.sort_by(|a, b| a.norm_squared().total_cmp(&b.norm_squared()));
        let view_along = |first: &Point| {
            let is_second = |spoke: &&Point| {
                let turn = first.perp(spoke).atan2(first.dot(spoke)).to_degrees();
                (42.0..80.0).contains(&turn) && (0.75..1.4).contains(&(spoke.norm() / first.norm()))
            };
            let pairs = [((0, 0), Point::zeros()), ((1, 0), *first), ((0, 1), *spokes.iter().find(is_second)?)];
            let view = View::fit(&pairs.map(|(cell, spoke)| (place(cell), seed.centre + spoke)), self.size)?;
            (around((0, 0)).filter(|&cell| self.spot_at(&view, place(cell)).is_some()).count() >= 5).then_some(view)
        };
        let next_shell = |last: &&Point| spokes.iter().find(|spoke| spoke.norm() > 1.45 * last.norm());
        std::iter::successors(spokes.first(), next_shell).take(SHELLS).filter_map(view_along).collect()
    }

    /// The spot that best fits a place, and how well, up to 1.
    fn spot_at(&self, view: &View, place: Point) -> Option<(Point, f32)> {
        let (expected, spacing) = (view.at(place), view.spacing(place));
        if !(4.0..self.size[0].max(self.size[1]) / 6.0).contains(&spacing) {
            return None;
        }
        let radii = 0.1 * spacing..0.56 * spacing;
        let fit = |spot: &Spot| {
            let miss = (spot.centre - expected).norm() / (SLACK * spacing);
            (spot.centre, (2.0 * spot.roundness).min(1.0) * (1.0 - 0.6 * miss * miss))
        };
        let near = self.spots.near(expected, SLACK * spacing).filter(|spot| radii.contains(&spot.radius));
        near.map(fit).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn grow(&self, mut view: View) -> (View, Found) {
        let mut found = Found::from([((0, 0), (view.at(Point::zeros()), 0.0))]);
        for _ in 0..REACH {
            // Grain and print make faint spots everywhere, along which a lattice would leak off the board.
            let least = (0.6 * found.values().map(|(_, fit)| fit).sum::<f32>() / found.len() as f32).max(0.4);
            let cells: BTreeSet<_> = found.keys().flat_map(|&cell| around(cell).chain([cell])).collect();
            let spot = |cell| Some((cell, self.spot_at(&view, place(cell)).filter(|&(_, fit)| fit > least)?));
            let wider: Found = cells.into_iter().filter_map(spot).collect();
            let pairs: Vec<_> = wider.iter().map(|(&cell, &(point, _))| (place(cell), point)).collect();
            let Some(better) = View::fit(&pairs, self.size).filter(|_| wider.len() > found.len()) else { break };
            (view, found) = (better, wider);
        }
        (view, found)
    }
}

/// The cell round which a lattice is fullest, and how well the cells there are filled on average.
fn densest_part(found: &Found) -> (Cell, f32) {
    let worth = |middle: Cell, steps| {
        let fits =
            cells_within(steps).map(|(q, r)| found.get(&(middle.0 + q, middle.1 + r)).map_or(0.0, |&(_, fit)| fit));
        fits.sum::<f32>() / cells_within(steps).count() as f32
    };
    let mean =
        |part: fn(&Cell) -> i32| (found.keys().map(part).sum::<i32>() as f32 / found.len() as f32).round() as i32;
    let (q, r) = (mean(|cell| cell.0), mean(|cell| cell.1));
    let middles = cells_within(4).map(|cell| (q + cell.0, r + cell.1)).map(|middle| (middle, worth(middle, 5)));
    let middle = middles.max_by(|a, b| a.1.total_cmp(&b.1)).map_or((q, r), |(middle, _)| middle);
    (middle, worth(middle, 4))
}
