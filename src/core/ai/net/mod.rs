//! The learned part of the evaluation. It is public only for the trainer, and may change in any release.

mod features;
mod kernel;
mod weights;

pub use features::{CELLS, INPUTS, cell, input};
pub use kernel::Kernel;
pub(super) use kernel::Lanes;
pub use weights::{ACTIVATION_SCALE, Network, NetworkKind, OUTPUT_SCALE};

use super::course::Course;
use crate::core::rules::Position;

/// For the positions of one table, the hand-written estimate of moves to go that a network corrects.
pub fn baseline(start: &Position) -> impl Fn(&Position, crate::core::rules::Seat) -> f32 + use<> {
    let course = Course::new(start);
    move |position, seat| course.cost(seat, position.pegs(seat)) as f32 / 100.0
}
