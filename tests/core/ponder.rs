use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use pegstar::core::ai::{Analysis, Level, Limit, Line, Master, Ponderer, Query, threats};
use pegstar::core::coach::Figures;
use pegstar::core::rules::{Game, Move, Position, Seat};

use crate::support::{TABLES, after, placed, play_out, position, random_game};
use crate::variants::VARIANTS;

fn ask(ponderer: &mut Ponderer, position: &Position, query: &Query) -> Analysis {
    ponderer.analyse(position, query, &|| false, &mut |_| {})
}

fn ponder(ponderer: &mut Ponderer, position: &Position, nodes: u64) -> Analysis {
    ask(ponderer, position, &Query::new(Limit::Nodes(nodes)))
}

fn hard_game(table: &str, seed: u64) -> Game {
    play_out(Game::new(position(table)), seed, 0, |_| Level::Hard)
}

fn race() -> Position {
    placed(&[(1, "a5 b5 b6 c5 c6 c7 d5 d6 g7 h9"), (4, "q13 p12 p13 o11 o12 o13 n10 n11 l12 k9")], "1 40")
}

fn assert_leads_are_the_forecasts(position: &Position, analysis: &Analysis) {
    for line in &analysis.lines {
        let (after, mover) = (position.play(line.moves[0]).unwrap(), position.to_move());
        let lead = line.forecast.lead(&after, mover);
        assert!((lead - line.lead).abs() < 0.001, "{position}: {line:?} has a forecast of {lead}");
        // Counts are shown as whole moves, without the wait for one's turn, and so is whoever has finished.
        let figures = Figures::new(&after, &line.forecast);
        let tolerance = if figures.counted || after.has_finished(mover) { 1.0 } else { 0.11 };
        let has_rival = after.sides().count() > 1;
        assert!(!has_rival || (figures.lead[mover.index()] - lead).abs() < tolerance, "{position}: {line:?}");
    }
}

#[test]
fn every_legal_move_has_one_legal_line_in_order_at_every_table_and_stage() {
    for (table, seed) in TABLES.into_iter().chain(VARIANTS).zip(0..) {
        let game = play_out(Game::new(position(table)), seed, 0, |_| Level::Normal);
        let (plies, mut ponderer) = (game.routes().len(), Ponderer::default());
        for position in [plies / 3, plies * 9 / 10, plies - 1, plies].map(|ply| game.position_at(ply)) {
            let analysis = ponder(&mut ponderer, position, 30_000);
            let mut firsts: Vec<Move> = analysis.lines.iter().map(|line| line.moves[0]).collect();
            let mut legal = position.moves();
            firsts.sort();
            legal.sort();
            assert_eq!(firsts, legal, "{position}");
            assert!(analysis.lines.is_sorted_by(|a, b| a.lead >= b.lead), "{position}");
            assert!(analysis.lines.iter().all(|line| position.routes(&line.moves).len() == line.moves.len()));
            assert!(analysis.best_since <= analysis.depth, "{position}");
            assert_leads_are_the_forecasts(position, &analysis);
            // A worker's answers travel as JSON, which has no word for a number that is not finite.
            assert_eq!(serde_json::from_str::<Analysis>(&serde_json::to_string(&analysis).unwrap()).unwrap(), analysis);

            let mut query = Query::new(Limit::Nodes(5000));
            query.lines = 3;
            assert_leads_are_the_forecasts(
                position,
                &Master::default().analyse(position, &query, &|| false, &mut |_| {}),
            );
        }
    }
}

#[test]
fn a_limit_in_nodes_gives_the_same_answer_every_time() {
    for position in [*random_game("start", 20, 1).position(), *random_game("start:3", 20, 1).position(), race()] {
        let [first, second] = [(); 2].map(|()| ponder(&mut Ponderer::default(), &position, 300_000));
        assert_eq!(first, second);
    }
}

#[test]
fn a_position_is_taken_up_where_it_was_left() {
    for table in ["start", "start:3"] {
        let (game, mut ponderer) = (hard_game(table, 1), Ponderer::default());
        let here = game.position_at(20);
        let first = ponder(&mut ponderer, here, 300_000);
        assert!((300_000..310_000).contains(&first.nodes), "{}", first.nodes);
        ponder(&mut ponderer, game.position_at(21), 50_000);
        assert_eq!(ponder(&mut ponderer, here, 1000), first);

        let mut query = Query::new(Limit::Nodes(600_000));
        query.lines = 5;
        query.include = vec![first.lines.last().unwrap().moves[0]];
        let mut last = first;
        let second = ponderer.analyse(here, &query, &|| false, &mut |so_far| {
            assert!(so_far.depth >= last.depth && so_far.nodes > last.nodes);
            last = so_far.clone();
        });
        assert!(second.depth >= last.depth && (600_000..610_000).contains(&second.nodes));
    }
}

#[test]
fn a_move_that_is_asked_for_is_searched_as_deeply_as_the_best() {
    let (position, mut ponderer) = (*hard_game("start", 1).position_at(20), Ponderer::default());
    let mut query = Query::new(Limit::Depth(8));
    let worst = ask(&mut ponderer, &position, &query).lines.pop().unwrap();
    assert!(worst.moves.len() < 8, "{worst:?}");
    query.include = vec![worst.moves[0]];
    query.limit = Limit::Depth(9);
    let lines = ask(&mut ponderer, &position, &query).lines;
    assert_eq!(lines.iter().find(|line| line.moves[0] == worst.moves[0]).unwrap().moves.len(), 9);
}

#[test]
fn a_search_that_is_stopped_again_and_again_gets_as_deep_for_as_little() {
    let query = Query::new(Limit::Depth(11));
    for position in [*hard_game("start", 2).position_at(24), race()] {
        let steady = ask(&mut Ponderer::default(), &position, &query);
        let (mut ponderer, looks) = (Ponderer::default(), AtomicU32::new(0));
        let stop = || looks.fetch_add(1, Relaxed) % 2 == 1;
        let mut slices = std::iter::repeat_with(|| ponderer.think(&position, &query, &stop)).take(10_000);
        let fitful = slices.find_map(|slice| slice.break_value()).unwrap();
        assert!(looks.into_inner() > 100, "{position} is too easy to show anything");
        assert!(fitful.nodes < steady.nodes * 3 / 2, "{} nodes against {}", fitful.nodes, steady.nodes);
    }
}

#[test]
fn an_endless_search_that_is_stopped_at_once_has_scored_every_move() {
    for position in ["start", "start:6", "start:1"].map(position) {
        let analysis =
            Ponderer::default().analyse(&position, &Query::new(Limit::Nodes(u64::MAX)), &|| true, &mut |_| {});
        assert_eq!((analysis.lines.len(), analysis.depth), (position.moves().len(), 1));
        assert!(!analysis.is_settled());
    }
}

#[test]
fn a_choice_has_settled_once_much_thought_and_several_depths_have_not_changed_it() {
    let is_settled = |nodes, best_since| {
        let mut analysis = Analysis::default();
        (analysis.nodes, analysis.best_since, analysis.depth) = (nodes, best_since, 20);
        analysis.is_settled()
    };
    assert!(is_settled(20_000_000, 12) && !is_settled(20_000_000, 19) && !is_settled(100_000, 12));

    let (position, mut ponderer) = (*hard_game("start", 1).position_at(20), Ponderer::default());
    let steps = [1, 2, 3, 4, 5, 6, 7, 8].map(|depth| ask(&mut ponderer, &position, &Query::new(Limit::Depth(depth))));
    for (before, after) in steps.iter().zip(&steps[1..]) {
        assert_eq!(
            after.best_since,
            if after.best_move() == before.best_move() { before.best_since } else { after.depth }
        );
    }
}

#[test]
fn a_short_race_is_counted_for_every_move_and_then_nothing_is_left_to_learn() {
    let start = placed(&[(1, "a5 b5 b6 c5 c6 c7 d5 d6 d7 f8"), (4, "q13 p12 p13 o11 o12 o13 n10 n11 n12 l12")], "1 40");
    let analysis = ponder(&mut Ponderer::default(), &start, u64::MAX);
    assert!(analysis.is_exhausted && analysis.is_settled());
    for line in analysis.lines.iter().step_by(4) {
        let mut setup = start.play(line.moves[0]).unwrap().setup();
        setup.to_move = Seat::BOTTOM;
        let finish = Master::default().solve(&Position::try_from(&setup).unwrap(), Limit::Nodes(5_000_000), &|| false);
        assert_eq!([0, 3].map(|seat| line.forecast.to_go[seat]), [finish.unwrap().moves.len() as f32, 2.0]);
    }
}

#[test]
fn a_finish_comes_first_and_ill_manners_must_gain_half_a_move_to() {
    let game = hard_game("start:3", 1);
    let last = game.position_at(game.routes().len() - 1);
    assert!(last.play(ponder(&mut Ponderer::default(), last, 20_000).best_move().unwrap()).unwrap().is_over());

    let (game, mut ponderer, mut passed_over) = (hard_game("start:6 board=small", 1), Ponderer::default(), 0);
    for position in (0..game.routes().len()).map(|ply| game.position_at(ply)) {
        let rivals_targets =
            (position.seats() - position.to_move().into()).iter().map(|seat| position.rules().target(seat));
        let rivals_targets: Vec<_> = rivals_targets.collect();
        let parks =
            |Move { from, to }: Move| rivals_targets.iter().any(|area| area.contains(to) && !area.contains(from));
        let lines = ask(&mut ponderer, position, &Query::new(Limit::Depth(1))).lines;
        let lead_of = |parking: bool| lines.iter().find(|line| parks(line.moves[0]) == parking).map(|line| line.lead);
        let (Some(parking), Some(fair)) = (lead_of(true), lead_of(false)) else { continue };
        if parks(lines[0].moves[0]) {
            assert!(parking - fair > 0.45, "{position}: parking gains {}", parking - fair);
        } else if parking == fair {
            passed_over += 1;
        }
    }
    assert!(passed_over > 0);
}

#[test]
fn with_two_players_a_move_keeps_its_score_once_it_is_played() {
    let (game, mut changes) = (hard_game("start", 3), Vec::new());
    for position in (4..game.routes().len()).step_by(16).map(|ply| game.position_at(ply)) {
        for line in ponder(&mut Ponderer::default(), position, 1_000_000).lines.iter().skip(1).step_by(9) {
            let next = position.play(line.moves[0]).unwrap();
            let shown = Master::default().analyse(&next, &Query::new(Limit::Nodes(100_000)), &|| false, &mut |_| {});
            changes.push((shown.forecast.lead(&next, position.to_move()) - line.lead).abs());
        }
    }
    let mean = changes.iter().sum::<f32>() / changes.len() as f32;
    assert!(changes.len() > 20 && mean < 0.2, "{mean} over {} moves", changes.len());
}

#[test]
fn along_the_engines_line_the_moves_to_go_fall_by_about_one_a_round() {
    let (mut game, mut ponderer) = (after(position("start"), "o11-m11 c5-e5"), Ponderer::default());
    let mut shown = Vec::new();
    while game.outcome().is_none() {
        let analysis = ponder(&mut ponderer, game.position(), 40_000);
        shown.push(Figures::new(game.position(), &analysis.forecast).to_go[game.position().to_move().index()]);
        game.play(analysis.best_move().unwrap()).unwrap();
    }
    let falls: Vec<f32> = shown.iter().zip(&shown[2..]).map(|(before, after)| before - after).collect();
    for stage in falls.chunks(falls.len().div_ceil(3)) {
        let mean = stage.iter().sum::<f32>() / stage.len() as f32;
        let spread = (stage.iter().map(|fall| (fall - mean).powi(2)).sum::<f32>() / stage.len() as f32).sqrt();
        assert!((mean - 1.0).abs() < 0.3 && spread < 0.8, "{mean} with a spread of {spread} in {shown:?}");
    }
}

#[test]
fn threats_are_the_rivals_moves_in_order_of_play() {
    let seats = |position: &Position| -> Vec<u8> {
        let found = threats(position, &|| false);
        for &(seat, threat) in &found {
            let mut setup = position.setup();
            setup.to_move = seat;
            assert!(Position::try_from(&setup).unwrap().play(threat).is_ok());
        }
        found.iter().map(|(seat, _)| seat.number()).collect()
    };
    assert_eq!(seats(random_game("start:6", 14, 1).position()), [4, 5, 6, 1, 2]);
    assert_eq!(seats(random_game("start:6 teams=pairs", 14, 1).position()), [4, 5, 1, 2]);
    assert_eq!(seats(&position("start:1")), [0; 0]);
    assert_eq!(seats(hard_game("start", 1).position()), [0; 0]);
    let for_places = hard_game("start:3 places=on", 1);
    assert_eq!(seats(for_places.position_at(for_places.routes().len() - 1)).len(), 1);

    let about_to_lose = placed(&[(1, "i9"), (4, "m11")], "1 5");
    let [(_, threat)] = threats(&about_to_lose, &|| false)[..] else { panic!("there is one rival") };
    assert!(about_to_lose.rules().target(Seat::TOP).contains(threat.to));
}

#[test]
fn with_three_players_the_best_moves_keep_their_scores_once_they_are_played() {
    let start = position(
        "./../..1/..../........53.5./33.155....../..3...5555./31...1..3./..333..../........../.....1...../...55..3..../\
        ....1.11...../1.1./.../../. 1 12",
    );
    let change = |line: &Line| {
        let after = start.play(line.moves[0]).unwrap();
        let lead = ponder(&mut Ponderer::default(), &after, 1_000_000).forecast.lead(&after, start.to_move());
        (lead - line.lead).abs()
    };
    let changes: Vec<f32> = ponder(&mut Ponderer::default(), &start, 4_000_000).lines[..8].iter().map(change).collect();
    assert!(changes.iter().sum::<f32>() / 8.0 < 0.4, "{changes:?}");
}

#[test]
fn several_threads_score_every_move_and_go_deeper() {
    for table in ["start", "start:3"] {
        let position = *hard_game(table, 1).position_at(18);
        let mut ponderer = Ponderer::default().with_threads(3);
        let (first, second) = (ponder(&mut ponderer, &position, 20_000), ponder(&mut ponderer, &position, 2_000_000));
        assert!(second.depth > first.depth && second.lines.len() == position.moves().len(), "{table}");
        assert_leads_are_the_forecasts(&position, &second);
    }
}
