use std::collections::HashSet;

use pegstar::core::ai::{Computer, Level, Limit};
use pegstar::core::rules::{Game, Move, NO_BLOCKING_ROUND, Outcome, Seat};

use crate::support::{TABLES, placed, play_out, position, random_game};
use crate::variants::VARIANTS;

const NODES: u64 = 3000;

#[test]
fn every_level_ends_every_table_by_a_finish_without_spoiling() {
    let tables = TABLES.iter().chain(&VARIANTS);
    for (table, &level) in tables.flat_map(|table| Level::ALL.iter().map(move |level| (table, level))) {
        for seed in 0..if level == Level::Master { 2 } else { 4 } {
            let game = play_out(random_game(table, 4 * seed as usize, seed), seed, NODES, |_| level);
            assert!(
                matches!(game.outcome(), Some(Outcome::Finished(_))),
                "{table}, {level}, seed {seed}: {}",
                game.position()
            );
            for (ply, route) in game.routes().iter().enumerate().skip(4 * seed as usize) {
                let (position, seat) = (game.position_at(ply), game.mover(ply));
                let others =
                    position.seats().iter().filter(|&other| other != seat).map(|other| position.rules().target(other));
                let areas: Vec<_> = others.chain([position.rules().camp(seat)]).collect();
                let spoils = |m: Move| areas.iter().any(|area| area.contains(m.to) && !area.contains(m.from));
                assert!(
                    !spoils(route.ends()) || position.moves().into_iter().all(spoils),
                    "{level} spoils in {position}"
                );
            }
        }
    }
}

#[test]
fn every_level_has_left_its_camp_when_the_no_blocking_rule_starts() {
    for table in ["start", "start:3", "start:6", "start camp=wide"] {
        for &level in Level::ALL {
            for seed in 0..if level == Level::Master { 2 } else { 25 } {
                let game = play_out(Game::new(position(table)), seed, NODES, |_| level);
                let mut positions = (0..=game.routes().len()).map(|ply| game.position_at(ply));
                let then = positions.find(|position| position.round() == NO_BLOCKING_ROUND).unwrap_or(game.position());
                for seat in then.seats().iter() {
                    let stragglers = then.pegs(seat) & then.rules().camp(seat);
                    assert!(stragglers.is_empty(), "{level}, seed {seed}, seat {seat}: {then}");
                }
            }
        }
    }
}

#[test]
fn a_seed_reproduces_a_game_and_seeds_differ() {
    let game = |seed| play_out(Game::new(position("start:3")), seed, NODES, |seat| Level::ALL[seat.index() / 2]);
    assert_eq!(game(5), game(5));
    assert_ne!(game(5), game(6));
}

#[test]
fn the_last_peg_finds_a_last_hole_off_its_line_without_repeating() {
    for &level in Level::ALL {
        let game = play_out(Game::new(placed(&[(1, "a5 b5 b6 c5 c6 c7 d5 d6 d7 e2")], "1 1")), 1, NODES, |_| level);
        let seen: HashSet<_> = (0..=game.routes().len()).map(|ply| game.position_at(ply).pegs(Seat::BOTTOM)).collect();
        assert!(seen.len() == game.routes().len() + 1 && seen.len() <= 9, "{level}: {:?}", game.routes());
    }
}

/// The squatter moves one peg to and fro, far from everything.
fn against_squatter(level: Level, red: &str, squatting: &str) -> Option<Outcome> {
    let start = placed(&[(1, red), (4, &format!("{squatting} m17 e1 e2 e13 e12"))], "1 1");
    let (mut game, mut computer) = (Game::new(start), Computer::new(1));
    let mut shuffle = ["m17-m16", "m16-m17"].into_iter().cycle();
    while game.outcome().is_none() {
        match game.position().to_move() {
            Seat::BOTTOM => game.play(computer.choose(game.position(), level, Limit::Nodes(NODES), &|| false)?).ok()?,
            _ => game.play_text(shuffle.next()?).ok()?,
        }
    }
    game.outcome()
}

#[test]
fn every_level_beats_a_squatter() {
    const CAMP: &str = "n10 n11 n12 n13 o11 o12 o13 p12 p13 q13";
    const UNDER_WAY: &str = "k9 k10 k11 k12 l10 l11 l12 m11 m12 m13";
    for &level in Level::ALL {
        // From its camp, Easy can take 30 rounds to get nearer home than the squatter's few pegs, which is a stall.
        for red in [UNDER_WAY].into_iter().chain((level != Level::Easy).then_some(CAMP)) {
            for squatting in ["a5", "c6", "d5 d8"] {
                let outcome = against_squatter(level, red, squatting);
                assert_eq!(outcome, Some(Outcome::Finished(Seat::BOTTOM.into())), "{level}, {red}, {squatting}");
            }
            let walled_out = against_squatter(level, red, "b5 b6 c5 c7");
            assert_eq!(walled_out, Some(Outcome::Stalled(Seat::BOTTOM.into())), "{level}, {red}");
        }
    }
}

#[test]
fn every_computer_backs_out_of_a_gridlock() {
    let jam = "./../.../..../............./...333555.../..3333555../..3351555./.3331555./..331151../...11111.../\
        ....1111..../5......1....3/..../.../../. 1 33 camp=wide";
    for rules in ["", " foreign=closed"] {
        for &level in Level::ALL {
            let game = play_out(Game::new(position(&format!("{jam}{rules}"))), 1, 0, |_| level);
            assert!(matches!(game.outcome(), Some(Outcome::Finished(_))), "{level}{rules}: {}", game.position());
        }
    }
}
