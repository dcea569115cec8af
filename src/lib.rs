//! Chinese Checkers: the rules, the records and a strong engine. Everything public is in [`core`].

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
pub mod core;
