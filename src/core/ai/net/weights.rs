use super::{INPUTS, Lanes};

/// A hidden unit's range from 0 to 1, in integers.
pub const ACTIVATION_SCALE: i16 = 255;
/// An output weight of one move, in integers. Weights stay below it, so that unit × weight fits 16 bits.
pub const OUTPUT_SCALE: i16 = 128;

/// One hidden layer of squared, clipped units, and two outputs: for a player who is to move, and one who waits.
///
/// The file is rows of little-endian `i16`, one value a hidden unit: a row for each input, the biases, the
/// weights of the output "to move", and those of "waiting". The width follows from the length.
#[derive(Debug, Default)]
pub struct Network {
    /// The length of a row.
    pub(in crate::core::ai) width: usize,
    rows: Vec<Lanes>,
}

impl Network {
    /// The number of rows in a file.
    pub const ROWS: usize = INPUTS + 3;

    /// Reads a file's bytes, if their length fits a width that is a multiple of 32.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let width = bytes.len() / (Self::ROWS * size_of::<Lanes>());
        let lanes = |line: &[u8]| Lanes(std::array::from_fn(|i| i16::from_le_bytes([line[2 * i], line[2 * i + 1]])));
        let whole = bytes.len() == width * Self::ROWS * size_of::<Lanes>();
        whole.then(|| Self { width, rows: bytes.chunks_exact(size_of::<Lanes>()).map(lanes).collect() })
    }

    #[inline(always)]
    pub(in crate::core::ai) fn row(&self, index: usize) -> &[Lanes] {
        &self.rows[index * self.width..][..self.width]
    }

    pub(in crate::core::ai) fn biases(&self) -> &[Lanes] {
        self.row(INPUTS)
    }

    #[inline(always)]
    pub(in crate::core::ai) fn output_weights(&self, to_move: bool) -> &[Lanes] {
        self.row(INPUTS + 2 - usize::from(to_move))
    }
}
