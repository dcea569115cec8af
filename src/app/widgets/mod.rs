//! What tabs are drawn with. A widget takes values and returns what the person did.

pub mod board;
pub mod controls;
pub mod dialog;
pub mod evaluation;
pub mod film;
pub mod icons;
pub mod keys;
pub mod raster;
pub mod rules_form;
pub mod stage;
