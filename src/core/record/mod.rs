//! Positions and games as text: the position line, move text, RON and links.
//!
//! ```
//! use pegstar::core::record::Record;
//!
//! let record = Record::read(b"1. o11-m11 c5-e5  2. n13-m13")?;
//! assert_eq!(record.game.routes().len(), 3);
//! assert_eq!(Record::read(record.to_ron().as_bytes())?.game, record.game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod link;
mod model;
mod move_text;
mod player;
mod position_line;
mod ron_form;
pub(crate) mod text;

pub use error::{Cause, ReadError};
pub use model::{Comment, Leaver, Record, SideLine};
pub use player::{Colour, Player};
pub use position_line::PositionError;

/// The largest file that is read, in bytes.
pub const MAX_BYTES: usize = 4 << 20;
/// The most moves in a record, side lines included.
pub const MAX_MOVES: usize = 20_000;
/// The format version that [`Record::to_ron`] writes. Every earlier one can be read.
pub const VERSION: u32 = 1;
/// The most side lines in a record. Reading one replays its ancestors, so this bounds the time to open a file.
pub const MAX_SIDE_LINES: usize = 500;
