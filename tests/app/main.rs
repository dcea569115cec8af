//! The app, worked by pointer and keyboard with no display.
#![cfg(not(target_arch = "wasm32"))]

mod access;
mod board;
mod driver;
mod editor;
mod faults;
mod film;
mod learn;
mod pictures;
mod play;
mod replay;
mod tables;
mod window;
