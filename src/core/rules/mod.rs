//! The board, the moves and who has won.

mod board;
mod game;
mod hole;
mod hole_set;
mod long_hops;
mod movegen;
mod moves;
mod obstacles;
mod options;
mod perft;
mod position;
mod seat;
mod setup;

pub use board::Board;
pub use game::{Game, Outcome};
pub(crate) use game::{Moment, Withdrawal};
pub use hole::Hole;
pub use hole_set::HoleSet;
pub(crate) use movegen::MoveGenerator;
pub(crate) use moves::gain;
pub use moves::{IllegalMove, Move, Route};
pub use options::{Blocking, Foreign, OptionError, Rules};
pub use perft::perft;
pub use position::Position;
pub use seat::{Seat, SeatSet};
pub use setup::{Fault, Faults, Setup};

/// The round from which pegs that never left their camp stop keeping a player out.
pub const NO_BLOCKING_ROUND: u32 = 30;
/// How many full rounds without progress end a game.
pub const STALL_ROUNDS: u32 = 30;
