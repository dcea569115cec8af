use super::counts::Way;
use crate::core::ai::Forecast;
use crate::core::ai::search::Search;
use crate::core::ai::threads::share_out;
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

/// A move, and the depth to take it to from the depth before.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub index: usize,
    pub depth: u32,
}

/// Carries out orders side by side, for a scorer whose `moves` have nothing in common.
pub(super) fn in_parallel<'a, M: Send>(
    searches: &mut [Search<'a>],
    moves: &mut [M],
    orders: &[Order],
    deepen: impl Fn(&mut Search<'a>, &mut M, u32) -> Step + Sync,
) -> Vec<(Order, Step)> {
    let mut moves: Vec<_> = moves.iter_mut().map(Some).collect();
    let jobs = orders.iter().filter_map(|&order| Some((order, moves[order.index].take()?))).collect();
    share_out(searches, jobs, |search, (order, state)| {
        // A search that has run out would only lose its bookmarks.
        (order, if search.budget.is_spent() { Step::Suspended } else { deepen(search, state, order.depth) })
    })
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

    /// Takes each move one depth further, on as many threads as there are `searches` if it can. It says how each ended.
    fn deepen(&mut self, searches: &mut [Search<'_>], orders: &[Order]) -> Vec<(Order, Step)>;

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
