//! The small network that tells a peg from an empty hole, and both from anything else.

use std::sync::LazyLock;

use super::patches::FEATURES;

/// The widths of the layers. The outputs are those of a [`Glimpse`].
pub const WIDTHS: [usize; 4] = [FEATURES, 64, 32, 3];
/// A stored weight is a signed 16-bit multiple of this.
const QUANTUM: f32 = 1.0 / 256.0;

pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../assets/networks/holes.bin")));

/// What the network makes of a cell.
pub struct Glimpse {
    /// The log odds that it is a hole of a board, empty or not.
    pub hole_odds: f32,
    /// The log odds of a peg, if it is.
    pub peg_odds: f32,
    /// How far the peg's top leans from its hole, in spacings.
    pub lean: f32,
}

/// For each layer, a row of weights for each input and then a row of biases.
#[derive(Clone)]
pub struct Network(pub [Vec<f32>; 3]);

impl Network {
    pub fn filled_by(mut weight: impl FnMut(usize) -> f32) -> Self {
        Self([0, 1, 2].map(|layer| (0..(WIDTHS[layer] + 1) * WIDTHS[layer + 1]).map(|_| weight(layer)).collect()))
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut stored = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * QUANTUM);
        Self::filled_by(|_| stored.next().unwrap_or(0.0))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flatten().flat_map(|weight| ((weight / QUANTUM).round() as i16).to_le_bytes()).collect()
    }

    pub fn glimpse(&self, features: &[f32]) -> Glimpse {
        let [.., output] = self.activations(features);
        Glimpse { hole_odds: output[0], peg_odds: output[1], lean: output[2] }
    }

    /// What each layer gives.
    pub fn activations(&self, features: &[f32]) -> [Vec<f32>; 3] {
        let mut outputs: [Vec<f32>; 3] = Default::default();
        for (layer, weights) in self.0.iter().enumerate() {
            let inputs = if layer == 0 { features } else { &outputs[layer - 1] };
            let mut sums = vec![0.0; WIDTHS[layer + 1]];
            for (row, input) in weights.chunks_exact(sums.len()).zip(inputs.iter().chain(&[1.0])) {
                sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
            }
            if layer < 2 {
                sums.iter_mut().for_each(|sum| *sum = sum.max(0.0));
            }
            outputs[layer] = sums;
        }
        outputs
    }
}
