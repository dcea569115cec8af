use std::collections::HashSet;

use pegstar::core::ai::{Level, Rank, RankedComputer};
use pegstar::core::record::{Mover, Player, Record};
use pegstar::core::rules::{Game, Move, NO_BLOCKING_ROUND, Outcome, Position, Seat};

use crate::support::{TABLES, output, placed, position, random_game, run};
use crate::variants::VARIANTS;

fn rank(number: u8) -> Rank {
    Rank::new(number).unwrap()
}

/// One seed serves the whole game, which is the least that a caller might give.
fn play_out(table: &str, seed: u64, rank: impl Fn(Seat) -> Rank) -> Game {
    let mut game = Game::new(position(table));
    let mut computer = RankedComputer::default();
    while game.outcome().is_none() {
        let position = game.position();
        game.play(computer.choose(rank(position.to_move()), position, seed, &|| false).unwrap()).unwrap();
    }
    game
}

fn advance(position: &Position, Move { from, to }: Move) -> i32 {
    let tip = position.rules().board.tip(position.to_move().opposite());
    from.distance(tip) - to.distance(tip)
}

#[test]
fn ranks_are_numbered_in_order_of_rating() {
    assert_eq!(Rank::ALL.map(Rank::number).to_vec(), (1..=16).collect::<Vec<u8>>());
    assert_eq!([Rank::new(0), Rank::new(17)], [None, None]);
    for pair in Rank::ALL.windows(2) {
        assert!(pair[0].rating() < pair[1].rating() && pair[0].level() <= pair[1].level());
    }
    for rank in Rank::ALL {
        assert_eq!([Rank::nearest(rank.rating() - 30.0), Rank::nearest(rank.rating() + 30.0)], [rank, rank]);
        assert_eq!(rank.to_string().parse(), Ok(rank));
    }
    assert!(0.0 < rank(1).rating() && rank(1).rating() < Level::Easy.rating());
    assert_eq!([rank(1).level(), rank(16).level()], [Level::Easy, Level::Master]);
    assert_eq!([Rank::nearest(f64::NEG_INFINITY), Rank::nearest(f64::INFINITY)], [rank(1), rank(16)]);
}

fn assert_clean(table: &str, rank: Rank, seed: u64) {
    let game = play_out(table, seed, |_| rank);
    let context = format!("{table}, {rank}, seed {seed}: {}", game.position());
    assert!(matches!(game.outcome(), Some(Outcome::Finished(_))), "{context}");
    let mut positions = (0..=game.routes().len()).map(|ply| game.position_at(ply));
    if let Some(late) = positions.find(|position| position.round() >= NO_BLOCKING_ROUND) {
        for seat in late.seats().iter() {
            assert!((late.pegs(seat) & late.rules().camp(seat)).is_empty(), "seat {seat} is in its camp: {context}");
        }
    }
}

#[test]
fn every_rank_leaves_its_camp_and_finishes() {
    for rank in Rank::ALL {
        for seed in 0..if rank.number() < 14 { 4 } else { 1 } {
            assert_clean("start", rank, seed);
            assert_clean("start:3", rank, seed);
        }
    }
}

#[test]
fn weak_middling_and_strong_ranks_finish_at_every_table() {
    for (seed, table) in (0..).zip(TABLES.iter().chain(&VARIANTS)) {
        for number in [1, 5, 9, 13] {
            let game = play_out(table, seed, |_| rank(number));
            assert!(matches!(game.outcome(), Some(Outcome::Finished(_))), "{table}, {number}: {}", game.position());
            assert!(!game.position().is_over() || rank(number).choose(game.position(), 1, &|| false).is_none());
        }
    }
}

#[test]
fn the_last_peg_finds_a_last_hole_off_its_line() {
    let start = placed(&[(1, "a5 b5 b6 c5 c6 c7 d5 d6 d7 e2")], "1 1").to_string();
    for rank in Rank::ALL {
        let game = play_out(&start, 1, |_| rank);
        assert!(game.routes().len() <= 8, "{rank}: {:?}", game.routes());
    }
}

#[test]
fn a_weak_rank_advances_until_its_pegs_reach_the_target() {
    for number in 1..=6 {
        let game = play_out("start", number.into(), |_| rank(number));
        for (ply, route) in game.routes().iter().enumerate() {
            let position = game.position_at(ply);
            let is_under_way = position.home(position.to_move()).len() < 5;
            let gain = advance(position, route.ends());
            // A straggler may have to step aside to get out.
            let is_straggler = position.rules().camp(position.to_move()).contains(route.ends().from);
            assert!(gain > 0 || !is_under_way || (is_straggler && gain == 0), "{number} in {position}");
        }
    }
}

#[test]
fn the_higher_the_rank_the_more_often_it_sees_a_long_chain() {
    let ladder = placed(&[(1, "m9 f6"), (4, "l9 j8 h7 e13")], "1 5");
    let chain = ladder.read_route("m9-e5").unwrap().ends();
    let times_seen =
        |number| (0..100).filter(|&seed| rank(number).choose(&ladder, seed, &|| false) == Some(chain)).count();
    let seen = [1, 4, 8].map(times_seen);
    assert!(seen[0] < 15 && seen[0] < seen[1] && seen[1] < seen[2] && seen[2] > 50, "{seen:?}");
}

#[test]
fn every_rank_varies_its_openings() {
    const PLIES: usize = 8;
    for rank in Rank::ALL {
        let opening = |seed| {
            let mut position = position("start");
            for _ in 0..PLIES {
                position = position.play(rank.choose(&position, seed, &|| false).unwrap()).unwrap();
            }
            position.to_string()
        };
        let openings: HashSet<_> = (0..10).map(opening).collect();
        assert!(openings.len() >= 6, "{rank} has {} openings in ten games", openings.len());
    }
}

#[test]
fn a_kept_computer_chooses_as_a_fresh_one_does_at_any_table() {
    let mut kept = RankedComputer::default();
    for (seed, table) in (0..).zip(TABLES.iter().chain(&VARIANTS)) {
        let game = random_game(table, 12, seed);
        for rank in [rank(3), rank(10), rank(13)] {
            let fresh = rank.choose(game.position(), seed, &|| false);
            assert_eq!(kept.choose(rank, game.position(), seed, &|| false), fresh, "{table}, {rank}");
        }
    }
}

#[test]
fn a_rank_that_is_stopped_at_once_still_moves() {
    for table in ["start", "start:6", "start:1"] {
        let start = position(table);
        assert!(start.moves().contains(&rank(16).choose(&start, 1, &|| true).unwrap()));
    }
}

#[test]
fn a_rank_beats_the_one_three_below() {
    const GAMES: u64 = 12;
    for number in [4, 7, 10, 13] {
        let wins = (0..GAMES).filter(|&seed| {
            let seat = if seed % 2 == 0 { Seat::BOTTOM } else { Seat::BOTTOM.opposite() };
            let game = play_out("start", seed, |mover| rank(if mover == seat { number } else { number - 3 }));
            game.outcome().unwrap().winners().contains(seat)
        });
        assert!(wins.count() >= 9, "rank {number}");
    }
}

fn ranked_record() -> Record {
    let mut record = Record::new(random_game("start:3", 9, 1));
    record.players[1] = Player::ranked(record.players[1].seat, rank(12));
    record.players[1].name = "7 of 9".into();
    record.players[2].mover = Mover::Computer(Level::Hard);
    record
}

#[test]
fn a_ranked_player_passes_through_every_form() {
    let record = ranked_record();
    assert_eq!(record.players[1].mover.level(), Some(rank(12).level()));
    for text in [record.to_ron(), record.to_move_text(), record.to_link_fragment()] {
        assert_eq!(Record::read(text.as_bytes()).unwrap(), record, "{text}");
    }
}

#[test]
fn a_rank_alone_marks_a_computer_and_an_unknown_rank_is_refused() {
    let record = ranked_record();
    let ron = record.to_ron();
    let bare = ron.replace(&format!("computer: {:?}, rank", rank(12).level()), "rank");
    assert_ne!(bare, ron);
    assert_eq!(Record::read(bare.as_bytes()).unwrap(), record);
    let error = Record::read(ron.replace("rank: 12", "rank: 17").as_bytes()).unwrap_err();
    assert!(error.to_string().contains("1 to 16"), "{error}");
    let error = Record::read(record.to_move_text().replace("rank12", "rank17").as_bytes()).unwrap_err();
    assert!(error.to_string().contains("rank17"), "{error}");
}

#[test]
fn the_engine_plays_at_a_rank_whatever_time_it_is_given() {
    let answers = |go: &str| output(&["engine", "--rank", "13"], &format!("position line start\n{go}\n").repeat(8));
    let hurried = answers("go movetime 1");
    assert_eq!(hurried, answers("go movetime 600000"));
    let moves: HashSet<_> = hurried.lines().map(|line| line.strip_prefix("bestmove ").unwrap()).collect();
    assert!(moves.len() > 1 && moves.iter().all(|text| position("start").read_route(text).is_ok()), "{hurried}");
    for number in ["0", "17"] {
        let refusal = run(&["engine", "--rank", number], b"");
        assert!(!refusal.status.success() && String::from_utf8_lossy(&refusal.stderr).contains("1 to 16"));
    }
}

#[test]
fn a_match_takes_ranks_and_records_them() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["match", "rank7", "rank1", "--games", "2", "--records", folder.path().to_str().unwrap()];
    assert!(output(&arguments, "").contains("2 games: A won 2"));
    let record = Record::read(&std::fs::read(folder.path().join("game-0001.ron")).unwrap()).unwrap();
    assert_eq!(
        record.players.iter().map(|player| player.mover.rank()).collect::<Vec<_>>(),
        [Some(rank(7)), Some(rank(1))]
    );
    let refusal = run(&["match", "rank17", "easy"], b"");
    assert!(!refusal.status.success() && String::from_utf8_lossy(&refusal.stderr).contains("rank1 to rank16"));
}

#[test]
fn the_weakest_ranks_empty_three_wide_camps_and_do_not_stall() {
    let games: Vec<Game> =
        (0..60).map(|seed| play_out("start:3 camp=wide", seed, |_| rank(1 + seed as u8 % 2))).collect();
    assert!(games.iter().all(|game| matches!(game.outcome(), Some(Outcome::Finished(_)))));
    let is_late = |game: &&Game| {
        let mut positions = (0..game.routes().len()).map(|ply| game.position_at(ply));
        positions.any(|at| at.round() == 30 && !(at.pegs(at.to_move()) & at.rules().camp(at.to_move())).is_empty())
    };
    assert!(games.iter().filter(is_late).count() <= 6);
}
