//! The course: short lessons on the board, each with a few puzzles at its end.

mod lesson;
mod lessons;
mod page;
mod sitting;

pub use lesson::{Lesson, Rings, Stage};
pub use lessons::LESSONS;
pub(super) use page::{list_ui, page_ui, suggested_lesson};
pub use sitting::Sitting;
