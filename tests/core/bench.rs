//! The node count of `bench` is the engine's signature: it changes only when the search or a network does.

use crate::support::output;

/// A commit that means to change the engine's play changes this, and states the new count.
const BENCH_NODES: &str = "7535365";

#[test]
fn the_bench_searches_the_stated_number_of_nodes_with_every_kernel() {
    let report = output(&["bench", "--all-kernels"], "");
    assert!(report.contains("portable"), "{report}");
    for line in report.lines() {
        assert_eq!(line.split(' ').next(), Some(BENCH_NODES), "{line}");
    }
}
