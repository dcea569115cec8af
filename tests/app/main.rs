//! The app, worked by pointer and keyboard with no display.
#![cfg(not(target_arch = "wasm32"))]

mod access;
mod board;
mod coach;
mod colours;
mod driver;
mod editor;
mod editor_screens;
mod faults;
mod film;
mod learn;
mod learn_course;
mod learn_puzzles;
mod model;
mod openings;
mod pictures;
mod play;
mod ranked;
mod release;
mod replay;
mod screens;
mod tables;
mod truth;
mod window;
mod work;
