use super::counts::Way;
use crate::core::ai::Forecast;
use crate::core::ai::search::Search;
use crate::core::rules::Move;

/// How a piece of work on a move ended.
#[derive(PartialEq)]
pub(super) enum Step {
    /// The budget ran out. Asked the same again, the scorer goes on from where it was.
    Suspended,
    Done,
    /// Done, and no depth would change the answer.
    Proven,
}

/// Scores the moves of one position, each to a depth of its own. A move is named by its place among the legal ones.
pub(super) trait Scorer: Send {
    fn deepest(&self) -> u32;

    /// About how many depths it takes to double a move's cost.
    fn depths_per_doubling(&self) -> f32;

    /// Does what all moves share at a depth, which may change any forecast. It says whether the budget sufficed.
    fn prepare(&mut self, _search: &mut Search<'_>, _depth: u32) -> bool {
        true
    }

    /// Takes a move to `depth` from the depth before.
    fn deepen(&mut self, search: &mut Search<'_>, index: usize, depth: u32) -> Step;

    /// The outlook after a move.
    fn forecast(&self, index: usize) -> Forecast;

    /// A move and the play expected after it.
    fn line(&self, index: usize) -> Vec<Move>;

    /// The ways home that it has found, which later positions can start from.
    fn ways(&self) -> &[Way] {
        &[]
    }

    /// Drops what is too large to keep while another position is analysed.
    fn put_aside(&mut self) {}
}
