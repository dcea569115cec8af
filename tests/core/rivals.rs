use std::collections::BTreeMap;

use pegstar::core::ai::{Rank, RankedComputer, Statistic, Style};
use pegstar::core::coach::{Occasion, Remark, remarks};
use pegstar::core::head_start;
use pegstar::core::rules::{Game, Hole, Move, Position, Seat, SeatSet};

use crate::support::{output, position, run};

fn rival(name: &str) -> Rank {
    name.parse().unwrap()
}

fn play_out(start: Position, mut choose: impl FnMut(&Position) -> Option<Move>) -> Game {
    let mut game = Game::new(start);
    while game.outcome().is_none() {
        game.play(choose(game.position()).unwrap()).unwrap();
    }
    game
}

#[test]
fn the_rivals_are_listed_and_known_by_name() {
    let list: Vec<serde_json::Value> = serde_json::from_str(&output(&["rivals", "--json"], "")).unwrap();
    let rabbit =
        serde_json::json!({"name": "rabbit", "rank": 6, "rating": 1401.0, "habit": "chains", "direction": "more"});
    let dragon = serde_json::json!({"name": "dragon", "rank": 16, "rating": 3312.0, "habit": null, "direction": null});
    assert_eq!([&list[5], &list[15]], [&rabbit, &dragon]);
    assert_eq!(list.iter().filter(|entry| entry["habit"].is_string()).count(), 12);
    assert_eq!(Rank::ALL.map(|rank| rival(&rank.name().to_uppercase())), Rank::ALL);
    let answers = |flag, name| output(&["engine", flag, name], &"position line start\ngo movetime 1\n".repeat(6));
    assert_eq!(answers("--rival", "squirrel"), answers("--rank", "7"));
    assert!(output(&["match", "goat", "snail", "--games", "2"], "").contains("2 games: A won 2"));
    let refusal = run(&["engine", "--rival", "walrus"], b"");
    assert!(!refusal.status.success() && String::from_utf8_lossy(&refusal.stderr).contains("snail to dragon"));
}

#[test]
fn the_statistics_count_what_they_say() {
    let start = position("start");
    let hop = start.read_route("o11-m11").unwrap().ends();
    let of = |statistic: Statistic| statistic.of(&start, hop);
    // The camp's pegs lie 0, 1, 2 and 4 holes from the line, row by row, and the hop goes one further out.
    assert_eq!([Statistic::Chains, Statistic::Room, Statistic::Spread, Statistic::Width].map(of), [0.0, 2.0, 4.0, 0.6]);
}

/// The mean over seat 1's moves in rounds 5 to 25.
fn mean(statistic: Statistic, games: &[Game]) -> f32 {
    let moves = games
        .iter()
        .flat_map(|game| game.routes().iter().enumerate().map(|(ply, route)| (game.position_at(ply), route)));
    let own = moves.filter(|(at, _)| at.to_move() == Seat::BOTTOM && (5..=25).contains(&at.round()));
    let values: Vec<_> = own.map(|(at, route)| statistic.of(at, route.ends())).collect();
    values.iter().sum::<f32>() / values.len() as f32
}

#[test]
fn every_habit_shows_at_every_table() {
    const PLAIN: Style = Style { sight: 70, noise: 72, care: 0, nodes: 0, taste: None };
    let mut computer = RankedComputer::default();
    for table in ["start", "start:3", "start:6", "start hops=long", "start:4 teams=pairs"] {
        for (rank, habit) in Rank::ALL.into_iter().filter_map(|rank| Some((rank, rank.habit()?))) {
            let own = rank.style(&position(table));
            let mut mean_with = |style: Style| {
                let game = |seed| {
                    play_out(position(table), |at| {
                        let is_measured = at.to_move() == Seat::BOTTOM && at.round() <= 25;
                        computer.choose_in_style(if is_measured { style } else { PLAIN }, at, seed, &|| false)
                    })
                };
                mean(habit.statistic(), &(0..8).map(game).collect::<Vec<_>>())
            };
            let (with, without) = (mean_with(own), mean_with(Style { taste: None, ..own }));
            assert_eq!(with > without, habit.is_for_more(), "{} at {table}: {with} against {without}", rank.name());
        }
    }
}

fn rows(seat: Seat, Move { from, to }: Move) -> i32 {
    from.rows_towards(seat) - to.rows_towards(seat)
}

fn longest(position: &Position, seat: Seat) -> i32 {
    let mut setup = position.setup();
    setup.to_move = seat;
    Position::try_from(&setup).unwrap().moves().into_iter().map(|legal| rows(seat, legal)).max().unwrap()
}

/// Checks a remark against the board, and names its kind.
fn check(game: &Game, remark: Remark, listener: Seat) -> &'static str {
    let (before, after) = (game.position_at(remark.ply), game.position_at(remark.ply + 1));
    let (mover, holes) = (before.to_move(), game.routes()[remark.ply].holes());
    let is_good = rows(mover, game.routes()[remark.ply].ends()) >= 6;
    let crossed = |owner| {
        let middle = |hop: &[Hole]| {
            let ((q, r), (next_q, next_r)) = (hop[0].coordinates(), hop[1].coordinates());
            Hole::at((q + next_q) / 2, (r + next_r) / 2).unwrap()
        };
        holes.windows(2).filter(|hop| before.owner(middle(hop)) == Some(owner)).count()
    };
    let (kind, by, is_true) = match remark.occasion {
        Occasion::YourChain(hops) => ("your chain", listener, is_good && hops >= 4 && hops == holes.len() - 1),
        Occasion::MyChain(hops) => ("my chain", remark.speaker, is_good && hops >= 4 && hops == holes.len() - 1),
        Occasion::YouUsedMyPegs => ("my pegs", listener, is_good && crossed(remark.speaker) >= 2),
        Occasion::IUsedYourPegs => ("your pegs", remark.speaker, is_good && crossed(listener) >= 2),
        Occasion::YouShutMyRoad => {
            ("road", listener, longest(before, remark.speaker) >= 6 && longest(after, remark.speaker) <= 2)
        }
        Occasion::YouAreFirstHome => {
            let home = |at: &Position| at.seats().iter().map(|seat| at.home(seat).len()).sum::<usize>();
            ("home", listener, home(before) == 0 && after.home(listener).len() == 1)
        }
        other => panic!("{other:?} has no check"),
    };
    assert!(is_true && mover == by, "{remark:?} in {before}");
    kind
}

#[test]
fn every_remark_is_true_rare_and_of_a_move_already_played() {
    let mut kinds: BTreeMap<_, usize> = BTreeMap::new();
    let mut computer = RankedComputer::default();
    for seed in 0..200 {
        let start = position(["start", "start", "start:3", "start hops=long"][seed % 4]);
        let game = play_out(start, |at| computer.choose(Rank::ALL[seed % 7], at, seed as u64, &|| false));
        let listener = SeatSet::from(Seat::BOTTOM);
        let said = remarks(&game, start.seats() - listener, listener);
        let rounds: Vec<_> = said.iter().map(|remark| game.position_at(remark.ply).round()).collect();
        assert!(said.len() <= 4 && rounds.windows(2).all(|pair| pair[1] >= pair[0] + 5), "{rounds:?}");
        for (index, &remark) in said.iter().enumerate() {
            *kinds.entry(check(&game, remark, Seat::BOTTOM)).or_default() += 1;
            let mut so_far = game.clone();
            so_far.truncate(remark.ply + 1);
            assert_eq!(remarks(&so_far, start.seats() - listener, listener), said[..=index]);
        }
    }
    assert!(kinds.len() == 6 && kinds.values().all(|&count| count >= 3), "{kinds:?}");
}

fn with_head_start(pegs: usize) -> Position {
    let mut setup = position("start").setup();
    head_start::give(&mut setup, Seat::BOTTOM, pegs);
    Position::try_from(&setup).unwrap()
}

#[test]
fn a_head_start_takes_pegs_away_and_five_at_most() {
    let start = with_head_start(3);
    assert_eq!([Seat::BOTTOM, Seat::TOP].map(|seat| head_start::of(&start, seat)), [3, 0]);
    assert_eq!([start, with_head_start(99)].map(|start| start.pegs(Seat::BOTTOM).len()), [7, 5]);
    assert_eq!([head_start::suggested(1000.0, 1000.0), head_start::suggested(1000.0, 500.0)], [0, 0]);
}

#[test]
fn the_suggested_head_start_gives_a_close_game() {
    let mut computer = RankedComputer::default();
    for (weaker, stronger) in [("tortoise", "frog"), ("tortoise", "rabbit"), ("snail", "squirrel")] {
        let (weaker, stronger) = (rival(weaker), rival(stronger));
        let start = with_head_start(head_start::suggested(weaker.rating(), stronger.rating()));
        let is_won = |&seed: &u64| {
            let choose = |at: &Position| {
                computer.choose(if at.to_move() == Seat::BOTTOM { weaker } else { stronger }, at, seed, &|| false)
            };
            play_out(start, choose).outcome().unwrap().winners().contains(Seat::BOTTOM)
        };
        let wins = (0..100).filter(is_won).count();
        assert!((30..=70).contains(&wins), "{weaker} wins {wins} against {stronger}");
    }
}
