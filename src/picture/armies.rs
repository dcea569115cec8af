//! Sorts the pegs into colours, knowing that a set has a few colours of equal number.

use super::patches::{Rgb, median};
use crate::core::record::Colour;
use crate::core::rules::{Board, Hole, HoleSet, Seat};

/// How far two pegs of one colour may seem to differ, as a standard deviation of [`shade`].
const SCATTER: f32 = 0.075;
/// The costs below are in log odds.
const COST_OF_A_COLOUR: f32 = 7.0;
const COST_OF_A_LOST_PEG: f32 = 2.0;
const COST_OF_AN_EXTRA_PEG: f32 = 7.0;
/// An army that is far from full is a puzzle or a study, and any number will do.
const COST_OF_A_SHORT_ARMY: f32 = 9.0;
/// The most that an odd colour counts against a peg, since glare or a neighbour may have spoilt it.
const COST_OF_AN_ODD_SHADE: f32 = 6.0;
/// A hole is doubted if another reading of it costs less than this.
const DOUBT: f32 = 3.0;
/// The same for another number of colours, which is a wider difference.
const WIDE_DOUBT: f32 = 15.0;

/// What each colour looks like in an ordinary photograph.
const LOOKS: [(Colour, [u8; 3]); 13] = [
    (Colour::Red, [195, 40, 45]),
    (Colour::Red, [225, 85, 85]),
    (Colour::Orange, [240, 135, 35]),
    (Colour::Yellow, [230, 205, 50]),
    (Colour::Blue, [35, 85, 190]),
    (Colour::Blue, [80, 160, 215]),
    (Colour::Purple, [115, 65, 170]),
    (Colour::Pink, [235, 125, 170]),
    (Colour::Green, [45, 145, 70]),
    (Colour::Green, [120, 190, 70]),
    (Colour::Black, [38, 37, 38]),
    (Colour::White, [215, 215, 215]),
    (Colour::White, [225, 200, 165]),
];

#[derive(Clone, Copy)]
pub struct Sighting {
    pub hole: Hole,
    /// The log odds that it holds a peg.
    pub odds: f32,
    /// Of the peg, if there is one.
    pub colour: Rgb,
}

/// Two hues and a little of the lightness, which shadows change.
fn shade(colour: Rgb) -> Rgb {
    let strength = colour.max() + 0.12;
    Rgb::new((colour.x - colour.y) / strength, ((colour.x + colour.y) / 2.0 - colour.z) / strength, 0.3 * strength.ln())
}

/// A way to read every hole.
struct Sorting<'a> {
    sightings: &'a [Sighting],
    shades: Vec<Rgb>,
    /// The usual shade of each army.
    centres: Vec<Rgb>,
    /// The army in each hole, if any.
    owners: Vec<Option<usize>>,
    /// The pegs in a full army.
    full: usize,
}

impl Sorting<'_> {
    fn hole_cost(&self, index: usize, owner: Option<usize>) -> f32 {
        let Some(army) = owner else { return 0.0 };
        let gap = (self.shades[index] - self.centres[army]).norm() / SCATTER;
        // It goes on growing a little, so that the nearest colour is still the best.
        (gap * gap / 2.0).min(COST_OF_AN_ODD_SHADE + gap / 2.0) - 1.0 - self.sightings[index].odds
    }

    fn size_cost(&self, size: usize) -> f32 {
        match size.checked_sub(self.full) {
            Some(extra) => COST_OF_AN_EXTRA_PEG * extra as f32,
            None => (COST_OF_A_LOST_PEG * ((self.full - size) as f32).powf(1.3)).min(COST_OF_A_SHORT_ARMY),
        }
    }

    fn members(&self, army: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.owners.len()).filter(move |&index| self.owners[index] == Some(army))
    }

    fn sizes(&self) -> Vec<usize> {
        (0..self.centres.len()).map(|army| self.members(army).count()).collect()
    }

    fn cost(&self) -> f32 {
        let holes = self.owners.iter().enumerate().map(|(index, &owner)| self.hole_cost(index, owner));
        holes.chain(self.sizes().into_iter().map(|size| COST_OF_A_COLOUR + self.size_cost(size))).sum()
    }

    /// The best other reading of a hole, and what it would add to the cost.
    fn alternative(&self, index: usize, sizes: &[usize]) -> (f32, Option<usize>) {
        let own = self.owners[index];
        let resized = |owner: Option<usize>, by| {
            owner
                .map_or(0.0, |army| self.size_cost(sizes[army].saturating_add_signed(by)) - self.size_cost(sizes[army]))
        };
        let change =
            |other| self.hole_cost(index, other) - self.hole_cost(index, own) + resized(own, -1) + resized(other, 1);
        let others = (0..sizes.len()).map(Some).chain([None]).filter(|&other| other != own);
        others.map(|other| (change(other), other)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((f32::INFINITY, own))
    }

    /// What it would add to the cost for two holes to exchange their readings.
    fn exchange_cost(&self, a: usize, b: usize) -> f32 {
        let (first, second) = (self.owners[a], self.owners[b]);
        if first == second {
            return f32::INFINITY;
        }
        self.hole_cost(a, second) + self.hole_cost(b, first) - self.hole_cost(a, first) - self.hole_cost(b, second)
    }

    fn improve(&mut self) {
        const ROUNDS: usize = 3;
        for _ in 0..ROUNDS {
            for army in (0..self.centres.len()).filter(|&army| self.owners.contains(&Some(army))).collect::<Vec<_>>() {
                self.centres[army] = median(self.members(army).map(|index| self.shades[index]));
            }
            for _ in 0..self.owners.len() {
                let sizes = self.sizes();
                let changes = (0..self.owners.len()).map(|index| (index, self.alternative(index, &sizes)));
                let Some((index, (_, owner))) =
                    changes.filter(|(_, (cost, _))| *cost < 0.0).min_by(|a, b| a.1.0.total_cmp(&b.1.0))
                else {
                    break;
                };
                self.owners[index] = owner;
            }
            for a in 0..self.owners.len() {
                for b in 0..a {
                    if self.exchange_cost(a, b) < 0.0 {
                        self.owners.swap(a, b);
                    }
                }
            }
        }
    }

    fn is_doubtful(&self, index: usize, sizes: &[usize]) -> bool {
        let goes_against_sight = self.owners[index].is_some() != (self.sightings[index].odds > 0.0);
        let could_be_exchanged = (0..self.owners.len()).any(|other| self.exchange_cost(index, other) < DOUBT);
        goes_against_sight
            || could_be_exchanged
            || self.alternative(index, sizes).0 < DOUBT
            || self.sightings[index].odds.abs() < DOUBT
    }

    /// Where the pegs that an army lacks would be, if the set has not lost them.
    fn hiding_places(&self, army: usize) -> Vec<usize> {
        const MOST_MISSING: usize = 3;
        let cost = |index: usize| self.hole_cost(index, Some(army)) - self.hole_cost(index, self.owners[index]);
        let mut others: Vec<_> = (0..self.owners.len()).filter(|&index| self.owners[index] != Some(army)).collect();
        others.sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        let missing = self.full.saturating_sub(self.members(army).count());
        others.truncate(if missing <= MOST_MISSING { missing } else { 0 });
        others
    }

    /// No two armies get the same name.
    fn names(&self) -> Vec<Colour> {
        let gap = |army: usize, (name, look): (Colour, [u8; 3])| {
            ((self.centres[army] - shade(Rgb::from(look.map(|level| f32::from(level) / 255.0)))).norm(), army, name)
        };
        let mut gaps: Vec<_> = (0..self.centres.len()).flat_map(|army| LOOKS.map(|look| gap(army, look))).collect();
        gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut names = vec![None; self.centres.len()];
        for (_, army, name) in gaps {
            if names[army].is_none() && !names.contains(&Some(name)) {
                names[army] = Some(name);
            }
        }
        names.into_iter().flatten().collect()
    }
}

/// The likely pegs in one group, in two, and so on up to six, by joining the groups that are most alike.
fn groupings(sightings: &[Sighting], shades: &[Rgb]) -> Vec<Vec<Vec<usize>>> {
    let mut groups: Vec<_> = (0..shades.len())
        .filter(|&index| sightings[index].odds > 0.0)
        .map(|index| (vec![index], shades[index]))
        .collect();
    let mut groupings = Vec::new();
    loop {
        if groups.len() <= Seat::ALL.len() {
            groupings.push(groups.iter().map(|(members, _)| members.clone()).collect());
        }
        // Ward's measure, with sizes capped so that two whole armies are not joined before a stray peg is.
        let gap = |(a, b): (usize, usize)| {
            let [first, second] = [a, b].map(|group| groups[group].0.len() as f32);
            (groups[a].1 - groups[b].1).norm_squared().min(0.1) * first * second / (first + second)
                + 1e-3 * (groups[a].1 - groups[b].1).norm()
        };
        let pairs = (0..groups.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let Some((_, a, b)) = pairs.map(|(a, b)| (gap((a, b)), a, b)).min_by(|x, y| x.0.total_cmp(&y.0)) else {
            return groupings;
        };
        let (members, _) = groups.swap_remove(b);
        groups[a].0.extend(members);
        groups[a].1 = median(groups[a].0.iter().map(|&index| shades[index]));
    }
}

/// Each colour's pegs, and the holes that are in doubt.
pub fn sort(sightings: &[Sighting], board: Board) -> (Vec<(Colour, HoleSet)>, HoleSet) {
    let shades: Vec<_> = sightings.iter().map(|sighting| shade(sighting.colour)).collect();
    let mut sortings = Vec::new();
    for groups in groupings(sightings, &shades).into_iter().chain([Vec::new()]) {
        for wide in [false, true].into_iter().filter(|&wide| !wide || groups.len() <= 3) {
            let mut sorting = Sorting {
                sightings,
                shades: shades.clone(),
                centres: vec![Rgb::zeros(); groups.len()],
                owners: (0..shades.len()).map(|index| groups.iter().position(|group| group.contains(&index))).collect(),
                full: board.point(Seat::BOTTOM).len() + if wide { board.point_rows() as usize + 1 } else { 0 },
            };
            sorting.improve();
            sortings.push((sorting.cost(), sorting));
        }
    }
    sortings.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (least, best) = &sortings[0];
    let rivals: Vec<_> =
        sortings.iter().filter(|(cost, _)| *cost < least + WIDE_DOUBT).map(|(_, other)| other).collect();
    let hiding_places: Vec<_> = (0..best.centres.len()).flat_map(|army| best.hiding_places(army)).collect();
    let is_disputed =
        |index: usize| rivals.iter().any(|other| other.owners[index].is_some() != best.owners[index].is_some());
    let sizes = best.sizes();
    let pegs = |army| best.members(army).map(|index| sightings[index].hole).collect::<HoleSet>();
    let armies = best
        .names()
        .into_iter()
        .enumerate()
        .map(|(army, name)| (name, pegs(army)))
        .filter(|(_, pegs)| !pegs.is_empty());
    let doubtful = (0..sightings.len())
        .filter(|&index| best.is_doubtful(index, &sizes) || is_disputed(index) || hiding_places.contains(&index))
        .map(|index| sightings[index].hole);
    (armies.collect(), doubtful.collect())
}
