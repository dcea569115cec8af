//! The computer players, the engine's analysis and the finish solver.

mod analysis;
mod computer;
mod evaluator;
mod forecast;
mod hole_tables;
mod limit;
mod manners;
mod master;
#[doc(hidden)]
pub mod net;
mod race;
mod racers;
mod ranks;
mod review;
mod search;
mod solver;
mod stragglers;

pub use analysis::{Analysis, Line, Query};
pub use computer::{Computer, Level};
pub use forecast::Forecast;
pub(crate) use forecast::{delay, is_counted, is_whole_count};
pub use limit::{Limit, Stop};
pub use master::Master;
#[doc(hidden)]
pub use ranks::Style;
pub use ranks::{Rank, RankedComputer};
pub(crate) use review::tenths;
pub use review::{Evaluation, Mark};
pub use search::TableSearch;
pub use solver::Finish;
