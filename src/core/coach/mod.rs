//! Reviews that say why. Everything here is a fact that was checked on the board; the words are the caller's.
//!
//! [`study`] searches one position, and [`Review`] puts a game's studies together.
//!
//! ```
//! use pegstar::core::ai::{Limit, Mark};
//! use pegstar::core::coach::{Review, Study, study};
//! use pegstar::core::record::Record;
//!
//! let game = Record::read(b"o11-m11 c5-e5 m11-o11")?.game;
//! let mut studies: Vec<Study> = Vec::new();
//! for ply in 0..=game.routes().len() {
//!     let played = game.routes().get(ply).map(|route| route.ends());
//!     studies.push(study(game.position_at(ply), played, Limit::Nodes(20_000), &|| false));
//! }
//! let retreat = &Review::new(&game, &studies).moves[2];
//! assert!(retreat.mark >= Some(Mark::Mistake));
//! assert!(!retreat.reasons.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod banter;
mod boards;
mod book;
mod branch;
mod facts;
mod figures;
mod geometry;
mod habits;
mod merits;
mod moments;
mod note;
mod race;
mod reasons;
mod review;
mod standings;
mod story;
mod study;
mod verdict;

pub use banter::{Occasion, Remark, remarks};
pub use book::{Book, Departure};
pub use facts::{Door, Flaw, Rung, Theme, Virtue};
pub use figures::Figures;
pub(crate) use geometry::gain;
pub use habits::Habit;
pub use note::{Merit, Note, Reason};
pub use race::Race;
pub use review::Review;
pub use standings::{Spell, Standing};
pub use story::{Decision, Edge, HoldUp, Obstacle, Story};
pub use study::{DEEP_LIMIT, DEFAULT_LIMIT, ROUGH_LIMIT, Study, VERSION, study};
pub use verdict::Verdict;
