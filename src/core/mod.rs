//! The rules, the records and the AI, with no screen and no files.
//!
//! ```
//! use pegstar::core::ai::{Computer, Level, Limit};
//! use pegstar::core::rules::{Game, Position, Rules};
//!
//! let mut game = Game::new(Position::start(2, Rules::default())?);
//! let mut computer = Computer::new(7);
//! while let Some(choice) = computer.choose(game.position(), Level::Normal, Limit::default(), &|| false) {
//!     game.play(choice)?;
//!     if game.outcome().is_some() {
//!         break;
//!     }
//! }
//! assert_eq!(game.outcome().unwrap().winners().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Compiles a function once for each kind of x86 vector unit and picks one at run time.
macro_rules! vectorised {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx512f+avx512bw+avx512vl+avx512vpopcntdq+avx2+bmi1+bmi2+lzcnt+popcnt",
            "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
        ))]
        $function
    };
}

pub mod ai;
pub mod coach;
mod formats;
pub mod head_start;
pub(crate) mod instant;
pub mod play;
pub mod rating;
pub mod record;
pub mod rules;
