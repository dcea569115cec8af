//! The library and `pegstar-cli`, as their users see them.
#![cfg(not(target_arch = "wasm32"))]

mod bench;
mod commands;
mod levels;
mod master;
mod protocol;
mod records;
mod rules;
mod solver;
mod stalls;
mod support;
mod variants;
