//! The look of everything around the board: colours, type, icons, controls and page layout.

mod controls;
mod icons;
mod keys;
mod stage;
mod theme;

pub use controls::*;
pub use icons::Icon;
pub use keys::{presses, shortcut, undo_and_redo};
pub use stage::{Stage, is_low, region};
pub use theme::{CONTROL, GAP, Palette, RADIUS, bold_family, counter_family, install_fonts, install_style, peg_colour};
