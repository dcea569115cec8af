//! Trains the network that tells a peg from an empty hole.

use pegstar::core::rules::Hole;
use pegstar::picture::Photo;
use pegstar::picture::network::{Network, WIDTHS};
use pegstar::picture::patches::Surface;
use pegstar::picture::view::{Cell, cells_within, place};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use crate::draw::{Drawing, Subject};

/// Small pictures are quick to draw, and a patch has little more detail than they have.
const WIDTHS_DRAWN: [u32; 6] = [360, 400, 440, 480, 560, 800];
/// The pictures that the reader is measured on have lower seeds.
const FIRST_SEED: u64 = 1_000_000;
const BATCH: usize = 128;
const RATE: f32 = 0.002;
const DECAY: f32 = 0.05;

struct Example {
    features: Vec<f32>,
    is_hole: bool,
    /// How far the peg's top leans, if there is a peg.
    lean: Option<f32>,
}

fn examples(seed: u64, rng: &mut impl Rng) -> Vec<Example> {
    let drawing = Drawing::new(seed, Subject::Familiar, *WIDTHS_DRAWN.choose(rng).unwrap());
    let photo = Photo::decode(&drawing.jpeg(rng.random_range(70..=98))).unwrap();
    let Drawing { set, mut fit, .. } = drawing;
    // No fit is perfect.
    let slack = fit.view(&photo).unwrap().spacing(Default::default()) * rng.random_range(0.02..0.2);
    fit.tips = fit.tips.map(|tip| tip.map(|value| value + rng.random_range(-slack..slack)));
    let view = fit.view(&photo).unwrap();
    let surface = Surface::new(&photo.pixels, &view);
    let hole_at = |(q, r): Cell| Hole::at(q, r).filter(|&hole| set.board.holes().contains(hole));
    let is_near_a_peg = |cell| set.pegs.iter().any(|peg| (place(peg.0.coordinates()) - place(cell)).norm() < 1.1);
    // Cells far from any peg are many, and all alike.
    let share = |cell| {
        if is_near_a_peg(cell) {
            1.0
        } else if hole_at(cell).is_some() {
            0.4
        } else {
            0.12
        }
    };
    let cells: Vec<_> =
        cells_within(2 * set.board.point_rows() + 1).filter(|&cell| rng.random_bool(share(cell))).collect();
    let example = |(&cell, features)| {
        let has_peg = set.pegs.iter().any(|peg| peg.0.coordinates() == cell);
        Example {
            features,
            is_hole: hole_at(cell).is_some(),
            lean: has_peg.then(|| 0.85 * set.peg_height * surface.lean(cell).1),
        }
    };
    let mut examples: Vec<_> = cells.iter().zip(surface.features(cells.iter().copied())).map(example).collect();
    // A lattice may lie between the holes.
    let between = view.centred_on(place(*[(1, 1), (-1, -1)].choose(rng).unwrap()) / 3.0);
    let cells: Vec<_> = cells_within(6).filter(|_| rng.random_bool(0.1)).collect();
    let surface = Surface::new(&photo.pixels, &between);
    examples.extend(surface.features(cells.into_iter()).map(|features| Example {
        features,
        is_hole: false,
        lean: None,
    }));
    examples
}

/// Adds an example's gradient, and says whether the network had it wrong.
fn learn(network: &Network, example: &Example, gradient: &mut Network) -> bool {
    let outputs = network.activations(&example.features);
    let [hole_chance, chance] = [0, 1].map(|output| 1.0 / (1.0 + (-outputs[2][output]).exp()));
    let mut errors = vec![
        0.5 * (hole_chance - f32::from(example.is_hole)),
        f32::from(example.is_hole) * (chance - f32::from(example.lean.is_some())),
        example.lean.map_or(0.0, |lean| outputs[2][2] - lean),
    ];
    for layer in (0..3).rev() {
        let (inputs, width) = (if layer == 0 { &example.features } else { &outputs[layer - 1] }, WIDTHS[layer + 1]);
        for (row, input) in gradient.0[layer].chunks_exact_mut(width).zip(inputs.iter().chain(&[1.0])) {
            row.iter_mut().zip(&errors).for_each(|(sum, error)| *sum += input * error);
        }
        if layer > 0 {
            let back = |(row, &input): (&[f32], &f32)| {
                f32::from(input > 0.0) * row.iter().zip(&errors).map(|(weight, error)| weight * error).sum::<f32>()
            };
            errors = network.0[layer].chunks_exact(width).zip(inputs).map(back).collect();
        }
    }
    example.is_hole && (chance > 0.5) != example.lean.is_some()
}

/// By Adam, at a rate that falls to nothing.
pub fn train(boards: u64, epochs: usize) -> Network {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut all: Vec<_> = (0..boards).flat_map(|number| examples(FIRST_SEED + number, rng)).collect();
    let mut network = Network::filled_by(|layer| rng.random_range(-1.0..1.0) / (WIDTHS[layer] as f32).sqrt());
    let [mut means, mut squares] = [(); 2].map(|()| Network::filled_by(|_| 0.0));
    let (steps, mut step) = ((epochs * all.len().div_ceil(BATCH)) as f32, 0.0);
    for epoch in 1..=epochs {
        all.shuffle(rng);
        let mut wrong = 0;
        for batch in all.chunks(BATCH) {
            let mut gradient = Network::filled_by(|_| 0.0);
            wrong += batch.iter().filter(|example| learn(&network, example, &mut gradient)).count();
            step += 1.0;
            let rate = RATE * (1.0 - step / steps) * (step / 200.0_f32).min(1.0);
            for layer in 0..3 {
                let moments = means.0[layer].iter_mut().zip(&mut squares.0[layer]);
                for ((weight, slope), (mean, square)) in
                    network.0[layer].iter_mut().zip(&gradient.0[layer]).zip(moments)
                {
                    // The small sums keep a dead unit's moments from becoming subnormal, which is slow.
                    *mean += 0.1 * (slope - *mean) + 1e-12;
                    *square += 0.005 * (slope * slope - *square) + 1e-12;
                    *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
                }
            }
        }
        println!("epoch {epoch}: {wrong} of {} cells wrong", all.len());
    }
    network
}
