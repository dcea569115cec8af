use std::collections::BTreeSet;

use pegstar::app::tabs::learn::{PuzzleKind, all_puzzles};
use pegstar::core::ai::{Limit, Master, Query};
use pegstar::core::rules::{Board, Game, Position};
use pegstar::crossings::best_known_crossing;

use crate::driver::{Driver, PHONE, WIDE, World};

fn play_solution(app: &mut Driver) {
    for route in app.app().learn.exercise.as_ref().unwrap().solution.clone().routes() {
        app.tap_move(route.ends(), Board::Standard);
    }
    app.settle();
}

#[test]
fn every_puzzle_has_the_solution_that_it_claims() {
    assert!(all_puzzles().len() >= 60);
    assert_eq!(all_puzzles().iter().map(|puzzle| &puzzle.position).collect::<BTreeSet<_>>().len(), all_puzzles().len());
    for puzzle in all_puzzles() {
        let mut game = Game::new(puzzle.position.parse().unwrap());
        puzzle.solution.iter().for_each(|text| game.play_text(text).unwrap());
        if puzzle.kind == PuzzleKind::Home {
            let finish = Master::default().solve(game.start(), Limit::Nodes(20_000_000), &|| false).unwrap();
            assert!(
                game.outcome().is_some() && finish.proven && finish.moves.len() == game.routes().len(),
                "{puzzle:?}"
            );
        } else {
            let mut query = Query::new(Limit::Nodes(1_000_000));
            query.lines = 2;
            let analysis = Master::default().analyse(game.start(), &query, &|| false, &mut |_| {});
            assert_eq!(analysis.best_move(), Some(game.routes()[0].ends()), "{puzzle:?}");
            assert!(analysis.lines[0].lead - analysis.lines[1].lead >= 0.5, "{puzzle:?}");
        }
    }
}

#[test]
fn the_lesson_is_done_on_the_board_and_is_not_offered_again() {
    let mut app = World::new().start(PHONE);
    app.press("Take the lesson");
    ["k10", "k11"].into_iter().for_each(|hole| app.tap(hole));
    app.wait_for("Not that one");
    for (praise, onward) in
        [("That was a step", "Next"), ("Twice as far", "Next"), ("Three hops", "Next"), ("Ten rows", "Play a game")]
    {
        play_solution(&mut app);
        app.expect(praise);
        app.press(onward);
    }
    assert!(app.shows("PLAY") && !app.shows("New to Chinese Checkers?"));
}

#[test]
fn a_solved_puzzle_is_remembered_unless_its_solution_was_shown() {
    let world = World::new();
    let mut app = world.start(WIDE);
    ["Learn", "Puzzle 1", "Hint"].into_iter().for_each(|name| app.press(name));
    play_solution(&mut app);
    app.expect("Solved!");
    ["Next", "Solution"].into_iter().for_each(|name| app.press(name));
    play_solution(&mut app);
    app.expect("That was the solution");
    drop(app);
    let mut app = world.start(WIDE);
    app.press("Learn");
    assert!(app.shows("Puzzle 1, solved") && !app.shows("Puzzle 2, solved"));
}

#[test]
fn solitaire_keeps_your_best_beside_the_best_known() {
    for options in ["", "camp=wide", "board=small", "board=small camp=wide"] {
        assert!(
            best_known_crossing(&format!("start:1 {options}").parse::<Position>().unwrap()).unwrap().is_over(),
            "{options}"
        );
    }
    let mut app = World::new().start(WIDE);
    ["Learn", "Play solitaire"].into_iter().for_each(|name| app.press(name));
    app.play_to_the_end();
    let moves = app.game().game.routes().len();
    app.press("Watch the best known");
    assert_eq!(app.viewed().game.routes().len(), 27);
    app.press("Learn");
    app.expect(&format!("Your best: {moves}. Best known: 27."));
}
