//! A network in floating point, trained by Adam.

use std::collections::VecDeque;

use pegstar::core::ai::net::{ACTIVATION_SCALE, INPUTS, Network, OUTPUT_SCALE, input};
use pegstar::core::rules::Seat;
use rand::{Rng, RngExt};

use crate::self_play::Sample;

const BATCH: usize = 512;
/// How much an error that all players share counts, beside errors in who leads. Play depends only on the latter.
const SHARED_ERROR_WEIGHT: f32 = 0.15;

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct Block([f32; 16]);

/// Rows as in a network's file.
#[derive(Clone)]
struct Matrix {
    width: usize,
    blocks: Vec<Block>,
}

impl Matrix {
    fn new(rows: usize, width: usize) -> Self {
        Self { width, blocks: vec![Block::default(); (rows * width).div_ceil(16)] }
    }

    #[inline(always)]
    fn values(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.blocks)
    }

    #[inline(always)]
    fn row(&mut self, index: usize) -> &mut [f32] {
        let width = self.width;
        &mut self.values()[index * width..][..width]
    }
}

pub struct Learner {
    weights: Matrix,
    gradient: Matrix,
    momentum: Matrix,
    variance: Matrix,
    /// Each seat's hidden units for the sample in hand.
    hidden: Matrix,
    steps: i32,
}

fn scale(row: usize) -> f32 {
    f32::from(if row > INPUTS { OUTPUT_SCALE } else { ACTIVATION_SCALE })
}

/// Hidden units are worked on so many at a time, which keeps them in registers.
const CHUNK: usize = 64;

#[inline(always)]
fn chunk(row: &mut [f32], index: usize) -> &mut [f32; CHUNK] {
    &mut row.as_chunks_mut().0[index]
}

#[inline(always)]
fn add(sums: &mut [f32; CHUNK], values: [f32; CHUNK]) {
    for lane in 0..CHUNK {
        sums[lane] += values[lane];
    }
}

impl Learner {
    fn blank(width: usize) -> Self {
        let zeros = || Matrix::new(Network::ROWS, width);
        Self {
            weights: zeros(),
            gradient: zeros(),
            momentum: zeros(),
            variance: zeros(),
            hidden: Matrix::new(6, width),
            steps: 0,
        }
    }

    /// Output weights start at 0, so that the first games are played by the hand-written estimate, and end.
    pub fn new(width: usize, rng: &mut impl Rng) -> Self {
        let mut learner = Self::blank(width);
        learner.weights.values()[..INPUTS * width].fill_with(|| rng.random_range(-0.08..0.08));
        learner.weights.row(INPUTS).fill(0.2);
        learner
    }

    /// Takes over a network's units. If it is narrower, the other units stay new.
    pub fn load(&mut self, bytes: &[u8]) {
        let width = bytes.len() / 2 / Network::ROWS;
        for (index, row) in bytes.as_chunks().0.chunks_exact(width.max(1)).take(Network::ROWS).enumerate() {
            for (weight, pair) in self.weights.row(index).iter_mut().zip(row) {
                *weight = f32::from(i16::from_le_bytes(*pair)) / scale(index);
            }
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (width, values) = (self.weights.width, bytemuck::cast_slice::<_, f32>(&self.weights.blocks));
        let whole = values.iter().enumerate().map(|(index, weight)| (weight * scale(index / width)).round() as i16);
        whole.flat_map(i16::to_le_bytes).collect()
    }

    /// The root of the mean loss, in moves.
    pub fn error(&mut self, samples: &[Sample]) -> f32 {
        let (count, some) = (samples.len().div_ceil(7), samples.iter().step_by(7));
        let total: f32 = some.map(|sample| backpropagate(self, sample, false)).sum();
        self.gradient.values().fill(0.0);
        (total / count as f32).sqrt()
    }

    /// Learns from `count` samples drawn at random, half of them mirrored.
    pub fn study(&mut self, generations: &VecDeque<Vec<Sample>>, count: usize, rate: f32, rng: &mut impl Rng) {
        for _ in 0..count / BATCH {
            let draw = |_| {
                let games = &generations[rng.random_range(..generations.len())];
                (&games[rng.random_range(..games.len())], rng.random())
            };
            let batch: Vec<(&Sample, bool)> = (0..BATCH).map(draw).collect();
            // Touching every sample first lets their cache misses overlap.
            std::hint::black_box(batch.iter().map(|(sample, _)| sample.pegs[0].0.index()).sum::<usize>());
            for (sample, mirrored) in batch {
                backpropagate(self, sample, mirrored);
            }
            step(self, rate);
        }
    }
}

/// Adds one sample's gradient, and returns its loss.
#[multiversion::multiversion(targets("x86_64+avx512f+avx2", "x86_64+avx2"))]
fn backpropagate(learner: &mut Learner, sample: &Sample, mirrored: bool) -> f32 {
    let Learner { weights, gradient, hidden, .. } = learner;
    let inputs = |viewer: Seat| {
        sample.pegs.iter().map(move |&(owner, hole)| match mirrored {
            true => input(viewer.mirrored(), owner.mirrored(), hole.mirrored()),
            false => input(viewer, owner, hole),
        })
    };
    let (chunks, mut rows) = (weights.width / CHUNK, [const { arrayvec::ArrayVec::<usize, 61>::new_const() }; 6]);
    let output_row = |seat: Seat| INPUTS + if seat == sample.to_move { 1 } else { 2 };
    let mut errors = arrayvec::ArrayVec::<(Seat, f32), 6>::new();
    for (seat, label) in Seat::ALL.into_iter().zip(sample.corrections) {
        let (Some(label), units) = (label, hidden.row(seat.index())) else { continue };
        rows[seat.index()].extend(inputs(seat).chain([INPUTS]));
        let mut lanes = [0.0; CHUNK];
        for part in 0..chunks {
            let mut sums = [0.0; CHUNK];
            for &row in &rows[seat.index()] {
                add(&mut sums, *chunk(weights.row(row), part));
            }
            *chunk(units, part) = sums;
            let outputs = chunk(weights.row(output_row(seat)), part);
            for lane in 0..CHUNK {
                lanes[lane] += sums[lane].clamp(0.0, 1.0).powi(2) * outputs[lane];
            }
        }
        errors.push((seat, lanes.iter().sum::<f32>() - label));
    }
    let shared = errors.iter().map(|error| error.1).sum::<f32>() / errors.len() as f32;
    let mut loss = SHARED_ERROR_WEIGHT * shared * shared;
    for &(seat, error) in &errors {
        loss += (error - shared).powi(2) / errors.len() as f32;
        // Clipping keeps the odd wild game from outweighing the rest.
        let slope = (error - shared).clamp(-1.0, 1.0) + SHARED_ERROR_WEIGHT * shared.clamp(-4.0, 4.0);
        let units = hidden.row(seat.index());
        for ((unit, weight), change) in
            units.iter_mut().zip(&*weights.row(output_row(seat))).zip(gradient.row(output_row(seat)))
        {
            let active = unit.clamp(0.0, 1.0);
            *change += slope * active * active;
            *unit = if *unit < 1.0 { 2.0 * slope * weight * active } else { 0.0 };
        }
        for part in 0..chunks {
            let slopes = *chunk(units, part);
            for &row in &rows[seat.index()] {
                add(chunk(gradient.row(row), part), slopes);
            }
        }
    }
    loss
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx2", "x86_64+avx2"))]
fn step(learner: &mut Learner, rate: f32) {
    learner.steps += 1;
    let rate = rate * (learner.steps as f32 / 300.0).min(1.0);
    let Learner { weights, gradient, momentum, variance, .. } = learner;
    let moments = momentum.values().iter_mut().zip(variance.values());
    for ((weight, slope), (momentum, variance)) in weights.values().iter_mut().zip(gradient.values()).zip(moments) {
        // The small constants keep unused weights' moments from sinking into slow subnormal numbers.
        *momentum = 0.9 * *momentum + 0.1 * *slope + 1e-20;
        *variance = 0.995 * *variance + 0.005 * *slope * *slope + 1e-10;
        *weight = (*weight - rate * (*momentum / variance.sqrt() + 0.005 * *weight)).clamp(-0.99, 0.99);
        *slope = 0.0;
    }
}
