//! The computer players, the engine's analysis and the finish solver.

mod analysis;
mod computer;
mod course;
mod evaluator;
mod limit;
mod manners;
mod master;
#[doc(hidden)]
pub mod net;
mod race;
mod racers;
mod review;
mod search;
mod solver;

pub use analysis::{Analysis, Forecast, Line, Query};
pub use computer::{Computer, Level};
pub use limit::{Limit, Stop};
pub use master::Master;
pub use review::{Evaluation, Mark};
pub use search::TableSearch;
pub use solver::Finish;
