//! Long hops, wide camps at any table, and the options that name them.

use pegstar::core::rules::{Board, Fault, Position, Rules, Seat, SeatSet, Setup, perft};

use crate::support::{placed, position};

/// Tables with long hops, or with wide camps that do not face each other.
pub const VARIANTS: [&str; 9] = [
    "start hops=long",
    "start:1 hops=long",
    "start:3 hops=long",
    "start:6 hops=long",
    "start:4 teams=pairs hops=long",
    "start board=small hops=long",
    "start camp=wide hops=long",
    "start:3 camp=wide",
    "start:3 board=small camp=wide",
];

#[test]
fn a_long_hop_crosses_one_peg_and_lands_as_far_beyond_it() {
    let can_play = |others: &str, text| placed(&[(1, "i5"), (4, others)], "1 1 hops=long").read_route(text).is_ok();
    assert!(can_play("i8", "i5-i11"));
    assert!(!can_play("i8", "i5-i9"));
    assert!(!can_play("i8 i10", "i5-i11"), "a second peg is in the way");
    assert!(!can_play("i8 i11", "i5-i11"), "the landing is taken");
    assert!(can_play("i8 h11", "i5-i11-g11"), "chains mix lengths");
    assert!(placed(&[(1, "i5"), (4, "i8")], "1 1").read_route("i5-i11").is_err());
}

#[test]
fn a_long_hop_may_pass_over_the_hole_that_its_peg_left_but_not_use_it_as_a_peg() {
    let start = placed(&[(1, "i9"), (4, "i10")], "1 1 hops=long");
    assert!(start.read_route("i9-i11-i7").is_err());
    let start = placed(&[(1, "i9"), (4, "h9 h10 j12 i8")], "1 1 hops=long");
    assert!(start.read_route("i9-g9-i11-i5").is_ok());
}

#[test]
fn perft_counts_with_long_hops_are_the_known_ones() {
    assert_eq!([1, 2, 3, 4].map(|plies| perft(&position("start hops=long"), plies)), [14, 196, 5348, 145_924]);
}

#[test]
fn wide_camps_are_for_any_table_without_neighbours() {
    let mut rules = Rules::default();
    rules.wide = true;
    for (board, pegs) in [(Board::Standard, 15), (Board::Small, 10)] {
        rules.board = board;
        let three = Position::start(3, rules).unwrap();
        assert!(three.seats().iter().all(|seat| three.pegs(seat).len() == pegs));
        for (other, allowed) in [(2, false), (3, true), (4, true), (5, true), (6, false)] {
            let seats = SeatSet::from(Seat::BOTTOM).with(Seat::new(other).unwrap());
            let faults = Setup::start(seats, rules).faults();
            assert_eq!(faults, if allowed { vec![] } else { vec![Fault::WideTable] }, "seats {seats}");
        }
        assert_eq!(Position::start(4, rules).unwrap_err().0, [Fault::WideTable]);
    }
}

#[test]
fn setting_an_option_changes_that_option_and_no_other() {
    for &(key, values) in Rules::OPTIONS {
        for &value in &values[1..] {
            let mut rules = Rules::default();
            rules.set_option(key, value).unwrap();
            assert_eq!(rules.changed_options().collect::<Vec<_>>(), [(key, value)]);
        }
    }
}

#[test]
fn rules_are_stored_without_the_options_that_older_versions_lack_unless_they_are_on() {
    let plain = "(board:Standard,wide:false,pairs:false,blocking:Stayers,lock:false,foreign:Open,places:false)";
    assert_eq!(ron::to_string(&Rules::default()).unwrap(), plain);
    assert_eq!(ron::from_str(plain), Ok(Rules::default()));

    let rules = position("start hops=long stall=off").rules();
    assert_eq!(ron::from_str(&ron::to_string(&rules).unwrap()), Ok(rules));
}
