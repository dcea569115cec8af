use std::collections::HashSet;

use pegstar::core::ai::{Limit, Master};
use pegstar::core::rules::{Board, Position, Rules, Seat, Setup};
use rand::RngExt;

use crate::support::{placed, rng};

/// The fewest moves home, by trying every move at every depth while the other pegs stand still.
fn breadth_first(start: Position) -> usize {
    let (mut layer, mut seen) = (vec![start], HashSet::new());
    for moves in 1.. {
        let mut next = Vec::new();
        for (position, legal) in
            layer.iter().flat_map(|position| position.moves().into_iter().map(move |legal| (position, legal)))
        {
            let mut setup = position.setup();
            setup.set(legal.from, None);
            setup.set(legal.to, Some(Seat::BOTTOM));
            if (setup.pegs(Seat::BOTTOM) - setup.rules.target(Seat::BOTTOM)).is_empty() {
                return moves;
            }
            next.extend(seen.insert(setup.pegs(Seat::BOTTOM)).then(|| Position::try_from(&setup).unwrap()));
        }
        layer = next;
    }
    unreachable!()
}

#[test]
fn on_small_cases_the_solver_equals_a_breadth_first_search() {
    let (mut rng, mut rules) = (rng(1), Rules::default());
    rules.board = Board::Small;
    let holes: Vec<_> =
        rules.board.holes().iter().filter(|hole| (-3..=1).contains(&hole.rows_towards(Seat::BOTTOM))).collect();
    for case in 0..40 {
        rules.lock = case % 5 == 0;
        let mut setup = Setup::empty(rules);
        for seat in std::iter::repeat_n(Seat::TOP, case % 4).chain(std::iter::repeat_n(Seat::BOTTOM, 1 + case % 3)) {
            setup.set(holes[rng.random_range(..holes.len())], Some(seat));
        }
        let start = Position::try_from(&setup).unwrap();
        let finish = Master::default().solve(&start, Limit::Nodes(100_000_000), &|| false).unwrap();
        assert_eq!((finish.moves.len(), finish.proven), (breadth_first(start), true), "{start}");
        assert_eq!(finish.routes(&start).len(), finish.moves.len());
    }
}

#[test]
fn a_search_that_could_not_try_everything_claims_no_proof() {
    let finish = Master::default().solve(&"start:1".parse().unwrap(), Limit::Nodes(5_000_000), &|| false).unwrap();
    assert!(!finish.proven && (27..40).contains(&finish.moves.len()));
}

#[test]
fn a_target_that_cannot_be_filled_has_no_finish() {
    let start = placed(&[(1, "b5 b6 c5 c6 c7 d5 d6 d7 d8 e5"), (4, "a5 i9")], "1 1 blocking=off");
    assert_eq!(Master::default().solve(&start, Limit::Nodes(100_000), &|| false), None);
}
