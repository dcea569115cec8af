//! Games that cannot be finished: the stall rule, blocked players and stranded pegs.

use pegstar::core::ai::{Computer, Level, Limit, Master, Query};
use pegstar::core::rules::{Game, Outcome, Position, Seat, SeatSet};

use crate::support::{after, placed, position};

/// Seat 1's target, but for its tip and the last hole of its front row.
const EIGHT_HOME: &str = "b5 b6 c5 c6 c7 d5 d6 d7";

fn seat(number: u8) -> SeatSet {
    Seat::new(number).unwrap().into()
}

/// Repeats some moves until the game ends or reaches round 100.
fn shuffled(mut game: Game, moves: &str) -> Game {
    for text in moves.split(' ').cycle() {
        if game.outcome().is_some() || game.position().round() == 100 {
            break;
        }
        game.play_text(text).unwrap();
    }
    game
}

#[test]
fn thirty_rounds_without_progress_end_the_game() {
    let ahead = shuffled(Game::new(placed(&[(1, "h9"), (4, "i7")], "1 1")), "h9-h10 i7-i8 h10-h9 i8-i7");
    assert_eq!(ahead.position().round(), 32);
    assert_eq!(ahead.outcome(), Some(Outcome::Stalled(seat(1))));

    let level = shuffled(Game::new(placed(&[(1, "i10"), (4, "i7")], "1 1")), "i10-i11 i7-i8 i11-i10 i8-i7");
    assert_eq!(level.position().round(), 32);
    assert_eq!(level.outcome(), Some(Outcome::Draw));
    assert_eq!(level.stall_leader(), None);
}

#[test]
fn the_side_that_set_the_last_low_wins_a_stall_wherever_its_pegs_are_by_then() {
    // Seat 4 comes within three steps. Seat 1 then only equals that, and seat 4 falls back behind it.
    let opening = after(placed(&[(1, "i9"), (4, "j9")], "4 1"), "j9-k10 i9-h8 k10-j10 h8-g7 j10-i10");
    assert_eq!(opening.stall_leader(), Some(seat(4)));
    assert_eq!(opening.ranking(), [seat(1), seat(4)], "while the game goes on, the nearer side leads");

    let game = shuffled(opening, "g7-g8 i10-i9 g8-g7 i9-i10");
    assert_eq!(game.outcome(), Some(Outcome::Stalled(seat(4))));
    assert_eq!(game.ranking(), [seat(4), seat(1)]);
}

#[test]
fn without_the_stall_rule_the_game_goes_on() {
    let game = shuffled(Game::new(placed(&[(1, "h9"), (4, "i7")], "1 1 stall=off")), "h9-h10 i7-i8 h10-h9 i8-i7");
    assert_eq!(game.position().round(), 100);
    assert_eq!(game.outcome(), None);
    assert_eq!(game.rounds_until_stall(), None);
}

#[test]
fn without_the_stall_rule_a_game_still_ends_when_nobody_can_move() {
    let game = Game::new(placed(&[(1, "e1"), (4, "e13")], "1 1 foreign=pass stall=off"));
    assert_eq!(game.outcome(), Some(Outcome::Stalled(seat(1))));
}

#[test]
fn blockers_are_those_whose_pegs_are_all_that_is_left_in_the_way() {
    let blockers = |own: &str, others: &[(u8, &str)], rest| {
        let pegs: Vec<_> = [(1, own)].into_iter().chain(others.iter().copied()).collect();
        placed(&pegs, rest).blockers(Seat::BOTTOM)
    };
    let nine_home = format!("{EIGHT_HOME} d8 e7");
    let eight_home = format!("{EIGHT_HOME} e7 i9");
    assert_eq!(blockers(&nine_home, &[(3, "a5 k9")], "1 40"), seat(3));
    assert_eq!(blockers(&nine_home, &[(4, "a5 k9")], "1 20"), seat(4));
    assert_eq!(blockers(&eight_home, &[(3, "a5 k9")], "1 40"), SeatSet::EMPTY, "d8 is still to be filled");
    assert_eq!(blockers(&eight_home, &[(3, "d8 k9"), (4, "a5 k10")], "1 40"), seat(3), "a stayer no longer counts");
    assert_eq!(blockers("c6 d5 d6 d7 d8 i9", &[(4, "b5 b6 c5 c7")], "1 40"), seat(4), "the tip is walled off");
}

#[test]
fn a_blocked_computer_leaves_its_pegs_at_home_and_waits_beside_the_target() {
    for &level in Level::ALL {
        let own = format!("{EIGHT_HOME} a5 e6");
        let mut game = Game::new(placed(&[(1, &own), (3, "d8 m17"), (5, "e1")], "1 40"));
        let home = game.position().home(Seat::BOTTOM);
        let mut computer = Computer::new(1);
        for others in [["m17-m16", "e1-e2"], ["m16-m17", "e2-e1"]].into_iter().cycle().take(20) {
            let waiting = computer.choose(game.position(), level, Limit::Nodes(3000), &|| false).unwrap();
            game.play(waiting).unwrap();
            assert_eq!(game.position().home(Seat::BOTTOM), home, "{level}");
            assert_eq!(game.position().distance(seat(1)), 1, "{level}");
            others.into_iter().for_each(|text| game.play_text(text).unwrap());
        }
    }
}

fn win_chance(position: &Position) -> f32 {
    let analysis = Master::default().analyse(position, &Query::new(Limit::Nodes(20_000)), &|| false, &mut |_| {});
    analysis.forecast.win[position.to_move().index()]
}

#[test]
fn nobody_wins_a_solitaire_with_no_move() {
    let stuck = placed(&[(1, "e13")], "1 1 foreign=pass");
    assert_eq!(Game::new(stuck).outcome(), Some(Outcome::Draw));
    assert_eq!(win_chance(&stuck), 0.0);
}

#[test]
fn a_solitaire_with_a_stranded_peg_has_no_way_home_and_can_still_be_analysed() {
    let stranded = placed(&[(1, "e13 i9")], "1 1 foreign=pass");
    assert!(!stranded.has_way_home(Seat::BOTTOM));
    assert_eq!(win_chance(&stranded), 0.0);
    assert_eq!(Master::default().solve(&stranded, Limit::Nodes(20_000), &|| false), None);
    for &level in Level::ALL {
        assert!(Computer::new(1).choose(&stranded, level, Limit::Nodes(20_000), &|| false).is_some(), "{level}");
    }
}

#[test]
fn a_peg_that_others_can_help_out_of_a_foreign_point_has_a_way_home() {
    let has_way = |pegs: &[(u8, &str)], rest| placed(pegs, rest).has_way_home(Seat::BOTTOM);
    assert!(position("start:6 foreign=closed").has_way_home(Seat::BOTTOM));
    assert!(has_way(&[(1, "e13 i9")], "1 1"));
    assert!(has_way(&[(1, "e10")], "1 1 foreign=closed"), "it can step out");
    assert!(has_way(&[(1, "e11 e10")], "1 1 foreign=closed"), "it can hop out");
    assert!(has_way(&[(1, "e13 i9")], "1 1 foreign=pass hops=long"), "it can hop over e9");
    assert!(has_way(&[(1, "e13 i9"), (5, "k9 k10")], "1 1 foreign=pass"), "seat 5 can stop in its camp");
    assert!(!has_way(&[(1, "e13 i9"), (5, "k9 k10")], "1 1 foreign=closed"));
    assert!(!has_way(&[(1, "e13 i9"), (4, "k9 k10")], "1 1 foreign=pass"));
}
