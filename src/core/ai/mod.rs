//! The computer players, the engine's analysis and the finish solver.

mod analysis;
mod beam;
mod computer;
mod crowd;
mod evaluator;
mod forecast;
mod gridlock;
mod hole_tables;
mod limit;
mod manners;
mod master;
#[doc(hidden)]
pub mod net;
mod ponder;
mod race;
mod racers;
mod ranks;
mod review;
mod search;
mod solver;
mod stragglers;
mod threads;
mod threats;

pub use analysis::{Analysis, Line, Query};
pub use computer::{Computer, Level};
pub use forecast::Forecast;
pub(crate) use forecast::{delay, is_counted, is_whole_count};
pub use limit::{Limit, Stop};
pub use master::Master;
pub use ponder::Ponderer;
pub use ranks::{Habit, Rank, RankedComputer, Statistic};
#[doc(hidden)]
pub use ranks::{Style, Taste};
pub(crate) use review::tenths;
pub use review::{Evaluation, Mark};
pub use solver::Finish;
pub use threats::threats;
