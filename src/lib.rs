//! Chinese Checkers: the rules, the records and a strong engine. The library is [`core`].

pub mod core;

// The programs' own parts. They are public only for `src/bin` and the tests, and may change in any release.
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod picture;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod puzzles;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod server;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;
