use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use pegstar::core::ai::net::Kernel;
use pegstar::core::ai::{Analysis, Level, Limit, Mark, Master, Query};
use pegstar::core::coach::study;
use pegstar::core::rules::{Game, Move, Position, Seat};

use crate::support::{TABLES, placed, play_out, position, random_game};
use crate::variants::VARIANTS;

fn analyse(mut master: Master, position: &Position, lines: usize) -> Analysis {
    let mut query = Query::new(Limit::Nodes(20_000));
    query.lines = lines;
    master.analyse(position, &query, &|| false, &mut |_| {})
}

#[test]
fn every_kernel_gives_the_same_analysis_every_time() {
    for (table, seed) in TABLES.into_iter().chain(VARIANTS).zip(0..) {
        let position = *random_game(table, 24, seed).position();
        let expected = analyse(Master::default(), &position, 2);
        for kernel in Kernel::available() {
            assert_eq!(analyse(Master::default().with_kernel(kernel), &position, 2), expected, "{kernel}: {position}");
        }
    }
}

#[test]
fn lines_are_legal_distinct_and_sorted_and_chances_add_up() {
    let masters = [Master::default, || Master::default().with_threads(2)];
    for (table, seed) in TABLES.into_iter().chain(VARIANTS).zip(0..) {
        let game = play_out(Game::new(position(table)), seed, 0, |_| Level::Normal);
        for (ply, master) in
            (0..=game.routes().len()).rev().step_by(game.routes().len() / 5).zip(masters.iter().cycle())
        {
            let position = game.position_at(ply);
            let Analysis { forecast, lines, .. } = analyse(master(), position, 3);
            let total: f32 =
                position.sides().filter_map(|side| side.first()).map(|seat| forecast.win[seat.index()]).sum();
            assert!(
                (total - 1.0).abs() < 1e-3 && forecast.to_go.iter().all(|moves| (0.0..120.0).contains(moves)),
                "{position}: {forecast:?}"
            );
            assert_eq!(lines.is_empty(), position.is_over());
            assert!(lines.iter().all(|line| position.routes(&line.moves).len() == line.moves.len()), "{position}");
            assert!(lines.is_sorted_by(|a, b| a.lead >= b.lead && a.moves[0] != b.moves[0]), "{position}: {lines:?}");
        }
    }
}

#[test]
fn an_endless_search_ends_when_told_and_still_has_a_move() {
    for table in ["start", "start:6", "start:1"] {
        let asked = AtomicU32::new(0);
        let stop = || asked.fetch_add(1, Relaxed) >= 3;
        let analysis =
            Master::default().analyse(&position(table), &Query::new(Limit::Nodes(u64::MAX)), &stop, &mut |_| {});
        assert!(analysis.best_move().is_some() && analysis.nodes < 200_000, "{table}: {} nodes", analysis.nodes);
    }
}

#[test]
fn a_decided_race_is_counted_and_run_by_the_shortest_way_even_when_lost() {
    let start = placed(&[(1, "a5 b5 b6 c5 c6 c7 d5 d6 g7 h9"), (4, "q13 p12 p13 o11 o12 o13 n10 n11 n12 l12")], "1 40");
    let shortest = Master::default().solve(&start, Limit::Nodes(5_000_000), &|| false).unwrap();
    let analysis = analyse(Master::default(), &start, 1);
    assert_eq!([0, 3].map(|seat| analysis.forecast.to_go[seat]), [shortest.moves.len() as f32, 2.0]);
    let next = start.play(analysis.best_move().unwrap()).unwrap();
    assert_eq!(analyse(Master::default(), &next, 1).forecast.to_go[0], shortest.moves.len() as f32 - 1.0);
    assert!(analysis.forecast.win[3] > 0.99);
}

#[test]
fn the_best_move_loses_exactly_nothing_and_a_long_retreat_is_a_mistake() {
    let game = play_out(Game::new(position("start")), 1, 0, |_| Level::Hard);
    let middle_game = (10..40).map(|ply| game.position_at(ply));
    let moves = middle_game.flat_map(|position| position.moves().into_iter().map(move |legal| (position, legal)));
    let rows_lost = |(position, m): &(&Position, Move)| {
        m.to.rows_towards(position.to_move()) - m.from.rows_towards(position.to_move())
    };
    let mut retreats: Vec<_> = moves.filter(|retreat| rows_lost(retreat) >= 6).collect();
    retreats.sort_by_key(|retreat| -rows_lost(retreat));
    let (position, retreat) = retreats[0];
    let review = study(position, Some(retreat), Limit::Nodes(50_000), &|| false).evaluation;
    assert!(review.mark() >= Some(Mark::Mistake), "{position}: {retreat:?} loses {:?}", review.lost);
    for played in position.moves() {
        let review = study(position, Some(played), Limit::Nodes(5000), &|| false).evaluation;
        assert!(if review.best == Some(played) { review.lost == Some(0.0) } else { review.lost >= Some(0.0) });
    }
}

#[test]
fn the_lead_has_no_saw_tooth_from_whose_turn_it_is() {
    let game = play_out(random_game("start", 4, 1), 1, 20_000, |_| Level::Master);
    let lead =
        |ply| analyse(Master::default(), game.position_at(ply), 1).forecast.lead(game.position_at(ply), Seat::BOTTOM);
    let rises: Vec<_> =
        (4..game.routes().len() - 2).step_by(2).map(|ply| lead(ply + 1) - (lead(ply) + lead(ply + 2)) / 2.0).collect();
    let mean = rises.iter().sum::<f32>() / rises.len() as f32;
    assert!(mean.abs() < 0.2, "the lead rises by {mean} with each own move");
}

#[test]
fn at_a_crowded_table_every_best_line_has_a_continuation() {
    for table in ["start:3", "start:4", "start:6", "start:6 board=small"] {
        let (position, mut query) = (table.parse().unwrap(), Query::new(Limit::Nodes(3_000_000)));
        query.lines = 3;
        let analysis = Master::default().analyse(&position, &query, &|| false, &mut |_| {});
        assert_eq!(analysis.lines.len(), 3);
        assert!(analysis.lines.iter().all(|line| line.moves.len() > 1), "{table}: {:?}", analysis.lines);
    }
}

#[test]
fn each_table_with_a_network_forecasts_about_as_many_moves_as_its_games_take() {
    for table in ["start", "start hops=long", "start:3 hops=long", "start:3 board=small camp=wide"] {
        let game = play_out(random_game(table, 6, 1), 1, 5000, |_| Level::Master);
        let winner = game.outcome().unwrap().winners().first().unwrap();
        let halfway = game.routes().len() / 2;
        let taken = (halfway..game.routes().len()).filter(|&ply| game.mover(ply) == winner).count() as f32;
        let forecast = analyse(Master::default(), game.position_at(halfway), 1).forecast.to_go[winner.index()];
        assert!((forecast / taken - 1.0).abs() < 0.3, "{table}: {forecast} moves forecast, {taken} taken");
    }
}

#[test]
fn with_two_pegs_a_side_the_moves_to_go_are_right_to_within_a_move() {
    let start = position(
        "./../.../..../......4....../............/.........../.........1/........./....4...../....1....../............/\
        ............./..../.../../. 1 1",
    );
    let query = Query::new(Limit::Nodes(1_000_000));
    let forecast = Master::default().analyse(&start, &query, &|| false, &mut |_| {}).forecast;
    let game = play_out(Game::new(start), 1, 100_000, |_| Level::Master);
    let winner = game.outcome().unwrap().winners().first().unwrap();
    assert!((forecast.to_go[winner.index()] - game.moves_by(winner) as f32).abs() <= 1.0, "{forecast:?}");
}
