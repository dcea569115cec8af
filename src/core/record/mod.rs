//! A game with its players, side lines and notes. It is read from and written as move text, RON and links.
//!
//! ```
//! use pegstar::core::record::Record;
//!
//! let record = Record::read(b"1. o11-m11 c5-e5  2. n13-m13")?;
//! assert_eq!(record.game.routes().len(), 3);
//! assert_eq!(Record::read(record.to_ron().as_bytes())?.game, record.game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod course;
mod diagram;
mod edit;
pub(super) mod edited;
mod history;
mod leaving;
mod merge;
mod model;
mod notes;
mod player;
mod seating;
mod standings;
mod tree;

pub use diagram::Diagram;
pub use edit::Edit;
pub use history::History;
pub use leaving::{Departure, Leaver};
pub use model::Record;
pub use notes::{Drawing, Glyph, Ink, Notes};
pub use player::{Colour, Mover, Player};
pub use tree::{NodeId, Tree};

pub(crate) use super::formats::text;
pub use super::formats::{Cause, PositionError, ReadError, Turn};

/// The largest file from elsewhere that is read, in bytes.
pub const MAX_BYTES: usize = 4 << 20;
/// The largest file that is read if it begins as Pegstar's own do, in bytes. Escapes, whole routes and a review can
/// make a record several times larger than the file that it came from.
pub const MAX_EXPORT_BYTES: usize = 8 * MAX_BYTES;
/// The most moves in a record, side lines included.
pub const MAX_MOVES: usize = 20_000;
/// The most games in a file.
pub const MAX_GAMES: usize = 1_000;
/// The most moves in all the games of a file.
pub const MAX_FILE_MOVES: usize = 300_000;
/// The format version that is written. Every earlier one is read too.
pub const VERSION: u32 = 3;
