use std::sync::{Arc, OnceLock};

use super::{INPUTS, Lanes};
use crate::core::rules::{Board, Position, Rules};

/// A hidden unit's range from 0 to 1, in integers.
pub const ACTIVATION_SCALE: i16 = 255;
/// An output weight of one move, in integers. Weights stay below it, so that unit × weight fits 16 bits.
pub const OUTPUT_SCALE: i16 = 128;

/// The kinds of table that have a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkKind {
    /// Two facing each other on the standard board.
    Duel,
    /// Any other two to six on the standard board.
    Crowd,
    /// Two to six on the small board.
    Small,
    /// Two with fifteen pegs each.
    Wide,
}

impl NetworkKind {
    /// The kind that a position belongs to. Networks know only full sets of pegs, and no solitaire.
    pub fn of(position: &Position) -> Option<Self> {
        // Every option is named, so that a new one does not compile until it is given a network or ignored here.
        // The ignored ones change little about how far a player has to go.
        let Rules { board, wide, long_hops, pairs: _, blocking: _, lock: _, foreign: _, places: _, no_stall: _ } =
            position.rules();
        let seats = position.seats();
        let full = seats.iter().all(|seat| position.pegs(seat).len() == position.rules().camp(seat).len());
        if !full || seats.len() == 1 || long_hops {
            return None;
        }
        let facing = seats.len() == 2 && seats.iter().all(|seat| seats.contains(seat.opposite()));
        match board {
            Board::Small if wide => None,
            Board::Small => Some(Self::Small),
            Board::Standard if wide => facing.then_some(Self::Wide),
            Board::Standard if facing => Some(Self::Duel),
            Board::Standard => Some(Self::Crowd),
        }
    }

    /// The network built into the program.
    pub fn network(self) -> Arc<Network> {
        static LOADED: [OnceLock<Arc<Network>>; 4] = [const { OnceLock::new() }; 4];
        let bytes: &[u8] = match self {
            Self::Duel => include_bytes!("../../../../assets/networks/duel.net"),
            Self::Crowd => include_bytes!("../../../../assets/networks/crowd.net"),
            Self::Small => include_bytes!("../../../../assets/networks/small.net"),
            Self::Wide => include_bytes!("../../../../assets/networks/wide.net"),
        };
        let load = || Arc::new(Network::from_bytes(bytes).expect("the built-in networks are whole"));
        LOADED[self as usize].get_or_init(load).clone()
    }
}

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
