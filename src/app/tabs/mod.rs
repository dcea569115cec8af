//! The tabs. None imports another: each asks the shell, with a `Request`.

pub mod editor;
pub mod learn;
pub mod play;
pub mod replay;
