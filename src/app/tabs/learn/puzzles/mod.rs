//! Puzzles: which comes next, solving one, and what is said about it.

mod choice;
mod page;
mod screen;
mod showing;
mod solving;
mod words;

pub use choice::Series;
pub(super) use page::{page_ui, rating_ui};
pub use solving::Solving;
