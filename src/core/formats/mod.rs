//! The readers and writers of records: the position line, move text, RON and links. Their public names are in
//! [`record`](super::record).

mod draft;
mod draft_tree;
mod error;
mod lines;
mod link;
mod move_text;
mod notation;
mod position_line;
mod read;
mod ron_edits;
mod ron_form;
mod ron_reader;
pub(crate) mod text;

pub use error::{Cause, ReadError};
pub use link::Turn;
pub use position_line::PositionError;
