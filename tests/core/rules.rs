use std::collections::BTreeSet;

use pegstar::core::rules::{
    Board, Fault, Foreign, Hole, IllegalMove, Move, Outcome, Position, Seat, SeatSet, Setup, perft,
};

use crate::support::{TABLES, after, placed, position, random_game};
use crate::variants::VARIANTS;

const TOP_BUT_TIP: &str = "b5 b6 c5 c6 c7 d5 d6 d7 d8";

fn side(numbers: &[u8]) -> SeatSet {
    numbers.iter().filter_map(|&number| Seat::new(number)).collect()
}

/// The rules of movement once more, hole by hole and with no bit tricks.
fn plain_moves(position: &Position) -> BTreeSet<Move> {
    let (rules, seat) = (position.rules(), position.to_move());
    let foreign = |hole| [1, 2, 4, 5].iter().any(|&turn| rules.board.point(seat.rotated(turn)).contains(hole));
    let mut moves = BTreeSet::new();
    for from in position.pegs(seat).iter() {
        let taken = position.occupied().without(from);
        let can_land = |start: Hole, end: Hole| {
            let leaves_target = rules.lock && rules.target(seat).contains(start) && !rules.target(seat).contains(end);
            let closed = rules.foreign == Foreign::Closed && foreign(end);
            rules.board.holes().contains(end) && !taken.contains(end) && !leaves_target && !closed
        };
        let along = |hole: Hole, (dq, dr): (i32, i32), steps| {
            Hole::at(hole.coordinates().0 + dq * steps, hole.coordinates().1 + dr * steps)
        };
        let directions = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)];
        let (mut reached, mut frontier) = (BTreeSet::from([from]), vec![from]);
        while let Some(hole) = frontier.pop() {
            for way in directions {
                for half in 1..=if rules.long_hops { 6 } else { 1 } {
                    let is_taken = |&steps: &i32| along(hole, way, steps).is_some_and(|over| taken.contains(over));
                    if (1..2 * half).filter(is_taken).eq([half])
                        && let Some(end) = along(hole, way, 2 * half)
                        && can_land(hole, end)
                        && reached.insert(end)
                    {
                        frontier.push(end);
                    }
                }
            }
        }
        reached.extend(directions.into_iter().filter_map(|way| along(from, way, 1)).filter(|&end| can_land(from, end)));
        let ends = reached.into_iter().filter(|&to| to != from && (rules.foreign == Foreign::Open || !foreign(to)));
        moves.extend(ends.map(|to| Move { from, to }));
    }
    moves
}

#[test]
fn boards_have_their_holes_and_names() {
    for (board, holes, point, top, bottom) in
        [(Board::Standard, 121, 10, "a5", "q13"), (Board::Small, 73, 6, "a4", "m10")]
    {
        assert_eq!((board.holes().len(), board.point(Seat::TOP).len()), (holes, point));
        assert_eq!([Seat::TOP, Seat::BOTTOM].map(|seat| board.name(board.tip(seat))), [top, bottom]);
        assert!(board.holes().iter().all(|hole| board.hole(&board.name(hole).to_uppercase()) == Some(hole)));
    }
    assert_eq!(position("start camp=wide").pegs(Seat::TOP).len(), 15);
    assert_eq!(position("start board=small camp=wide").pegs(Seat::TOP).len(), 10);
}

#[test]
fn the_generator_agrees_with_a_plain_reading_of_the_rules() {
    let mixed = [
        "start:6 lock=on foreign=pass",
        "start:3 lock=on foreign=pass hops=long",
        "start:6 board=small foreign=closed hops=long",
    ];
    for (table, seed) in TABLES.into_iter().chain(mixed).chain(VARIANTS).zip(0..) {
        let game = random_game(table, 300, seed);
        for position in (0..game.routes().len()).map(|ply| game.position_at(ply)) {
            let moves = position.moves();
            assert_eq!(BTreeSet::from_iter(moves.clone()), plain_moves(position), "{position}");
            assert_eq!(perft(position, 1), moves.len() as u64, "{position}");
            for legal in moves {
                assert_eq!(position.route_through(position.route(legal).unwrap().holes()).unwrap().ends(), legal);
            }
        }
    }
}

#[test]
fn perft_counts_are_the_known_ones() {
    assert_eq!([1, 2, 3, 4].map(|plies| perft(&position("start"), plies)), [14, 196, 4760, 115_600]);
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let reason = |text| position("start").read_route(text).unwrap_err();
    assert_eq!(reason("i9-h9"), IllegalMove::NoPeg("i9".into()));
    assert_eq!(reason("o11-n10"), IllegalMove::Occupied("n10".into()));
    assert_eq!(reason("z9-h9"), IllegalMove::NoSuchHole("z9".into()));
    assert_eq!(reason("o11"), IllegalMove::NotAMove);
    assert!(matches!(reason("d5-e5"), IllegalMove::WrongTurn { .. }));
    assert!(matches!(reason("o11-k9"), IllegalMove::OutOfReach { .. }));
    assert!(matches!(reason("n10-m10-m9"), IllegalMove::NotAHop { .. }));
}

#[test]
fn a_stayer_stops_blocking_when_round_30_begins() {
    let pegs = [(1, &*format!("{TOP_BUT_TIP} i9")), (4, "a5 k9")];
    let game = after(placed(&pegs, "1 29"), "i9-h9");
    assert_eq!(game.outcome(), None);
    assert_eq!(after(*game.position(), "k9-l9").outcome(), Some(Outcome::Finished(side(&[1]))));
    assert!(!placed(&pegs, "1 30 returned=a5").is_over());
    assert!(!placed(&pegs, "1 30 blocking=off").is_over());
    assert_eq!(placed(&pegs, "1 1 blocking=any").winners(), side(&[1]));
}

#[test]
fn only_a_peg_that_ended_a_move_outside_its_camp_has_returned() {
    let start = placed(&[(1, "n10 q13")], "1 1");
    assert!(after(start, "n10-n11 q13-p12").position().to_string().ends_with(" 1 3"));
    assert!(after(start, "n10-m10 m10-n11 n11-o11").position().to_string().ends_with("returned=o11"));
}

#[test]
fn a_boxed_in_player_is_skipped() {
    let game = after(placed(&[(1, "b5 b6 c5 c7 i9"), (4, "a5")], "1 1"), "i9-h9");
    assert_eq!((game.position().to_move(), game.position().round()), (Seat::BOTTOM, 2));
}

#[test]
fn a_pair_wins_only_when_both_are_home() {
    let start = placed(&[(1, "e5"), (4, "m10"), (2, "i9"), (5, "i7")], "1 1 teams=pairs");
    assert_eq!(after(start, "e5-d5").outcome(), None);
    assert_eq!(after(start, "e5-d5 i9-i10 m10-n10").outcome(), Some(Outcome::Finished(side(&[1, 4]))));
}

#[test]
fn playing_for_places_goes_on_until_one_is_left() {
    let game = after(placed(&[(1, "e5"), (3, "j12"), (5, "i9")], "1 1 places=on"), "e5-d5 j12-j13 i9-i8");
    assert_eq!((game.outcome(), game.position().to_move().number()), (None, 3));
    assert_eq!(position(&game.position().to_string()), *game.position());
    let game = after(*game.position(), "j13-j14");
    assert_eq!(
        (game.outcome(), game.ranking()),
        (Some(Outcome::Finished(side(&[1]))), [1, 3, 5].map(|seat| side(&[seat])).into())
    );
}

#[test]
fn a_setup_reports_every_fault() {
    let mut setup: Setup = "start teams=pairs returned=h9".parse().unwrap();
    setup.set(Hole::CENTRE, Some(Seat::TOP));
    (setup.to_move, setup.round) = (Seat::ALL[1], 0);
    let crowded = Fault::TooManyPegs { seat: Seat::TOP, count: 11, limit: 10 };
    let faults =
        [Fault::MoverAbsent(Seat::ALL[1]), Fault::PairsTable, Fault::Round, crowded, Fault::NotReturned("h9".into())];
    assert_eq!(Position::try_from(&setup).unwrap_err().0, faults);
}

#[test]
fn turning_or_mirroring_a_position_keeps_its_moves() {
    let position = *random_game("start:3", 40, 1).position();
    for setup in [position.setup().rotated(1), position.setup().mirrored()] {
        assert_eq!(Position::try_from(&setup).unwrap().moves().len(), position.moves().len());
    }
    assert_eq!(position.setup().rotated(2).rotated(4).mirrored().mirrored(), position.setup());
}

#[test]
fn a_position_where_nobody_can_move_keeps_its_round_when_its_line_is_read() {
    let stuck = crate::support::placed(&[(1, "m5")], "1 7 foreign=pass");
    assert!(stuck.is_over() && stuck.winners().is_empty());
    assert_eq!((stuck.round(), stuck.to_string().parse()), (7, Ok(stuck)));
}
