//! The opening book, and what reviews make of it.

use pegstar::core::ai::{Evaluation, Limit, Master, Query};
use pegstar::core::coach::{Book, Review, Study, study};
use pegstar::core::record::Record;
use pegstar::core::rules::{Game, Hole, Move, Position, Route};
use serde_json::Value;

use crate::support::{output, position, random_game};

/// Too short a search to agree with the book by itself.
const GLANCE: Limit = Limit::Nodes(300);

fn game(moves: &str) -> Game {
    Record::read(format!("position start\n{moves}").as_bytes()).unwrap().game
}

fn is_all_book(game: &Game) -> bool {
    game.routes().iter().enumerate().all(|(ply, route)| Book::standard().has(game.position_at(ply), route.ends()))
}

fn review(game: &Game, judge: impl Fn(&Position, Option<Move>) -> Study) -> Review {
    let judged = |ply| judge(game.position_at(ply), game.routes().get(ply).map(Route::ends));
    Review::new(game, &(0..=game.routes().len()).map(judged).collect::<Vec<_>>())
}

#[test]
fn every_line_is_six_book_moves_for_each_player_and_no_two_end_alike() {
    let lines = Book::standard().lines();
    assert!(lines.len() >= 6);
    for (index, line) in lines.iter().enumerate() {
        assert!(line.routes().len() == 12 && is_all_book(line), "line {index}");
        assert!(lines[..index].iter().all(|other| other.position() != line.position()), "line {index}");
    }
}

#[test]
fn it_knows_each_line_in_a_mirror_and_from_every_camp() {
    for line in Book::standard().lines() {
        for (sixths, mirror) in (0..6).flat_map(|sixths| [(sixths, false), (sixths, true)]) {
            let image = |hole: Hole| if mirror { hole.mirrored() } else { hole }.rotated(sixths);
            let mut game = Game::new(Position::try_from(&line.start().setup().rotated(sixths)).unwrap());
            for Move { from, to } in line.routes().iter().map(Route::ends) {
                game.play(Move { from: image(from), to: image(to) }).unwrap();
            }
            assert!(is_all_book(&game), "{sixths} {mirror}: {:?}", game.routes());
        }
    }
}

#[test]
fn it_knows_a_position_that_is_reached_in_another_order() {
    let direct = game("n10-m10 d8-e8 p12-l10 b6-f8");
    // Each player takes two turns over one chain.
    let transposed = game("n10-m10 d8-e8 p12-n10 b6-d8 n10-l10 d8-f8 o13-k9");
    assert_eq!(transposed.position_at(6).occupied(), direct.position().occupied());
    assert!(!Book::standard().has(transposed.position_at(2), transposed.routes()[2].ends()));
    assert!(Book::standard().has(transposed.position_at(6), transposed.routes()[6].ends()));
    assert_eq!(Book::standard().departure(&transposed), None);
}

#[test]
fn it_keeps_out_of_other_games() {
    for table in ["start:1", "start:3", "start:4", "start hops=long", "start camp=wide", "start board=small"] {
        assert_eq!(Book::standard().moves(&position(table)), [], "{table}");
        assert_eq!(Book::standard().departure(&random_game(table, 4, 1)), None, "{table}");
    }
    assert_eq!(Book::standard().moves(&position("start lock=on")), Book::standard().moves(&position("start")));
}

#[test]
fn a_game_leaves_the_book_or_the_book_runs_out() {
    let book = Book::standard();
    assert_eq!(book.departure(&game("n10-m10 d8-e8")), None);
    let left = game("n10-m10 d8-e8 m10-n10 e8-f8");
    let departure = book.departure(&left).unwrap();
    assert_eq!((departure.ply, departure.book_moves), (2, book.moves(left.position_at(2))));

    let mut followed = book.lines().remove(0);
    followed.play(followed.position().moves()[0]).unwrap();
    let departure = book.departure(&followed).unwrap();
    assert_eq!((departure.ply, departure.book_moves.len()), (12, 0));
}

/// An evaluation as a search that knew no book may have saved it.
fn older(position: &Position, played: Option<Move>) -> Evaluation {
    let mut query = Query::new(GLANCE);
    query.include.extend(played);
    let analysis = Master::default().analyse(position, &query, &|| false, &mut |_| {});
    let mut evaluation = study(position, None, GLANCE, &|| false).evaluation;
    evaluation.lost = played.and_then(|played| analysis.loss(played));
    evaluation
}

#[test]
fn no_book_move_is_marked_by_a_study_or_by_an_older_evaluation() {
    let mut marked_without_the_book = 0;
    for line in Book::standard().lines() {
        for (ply, route) in line.routes().iter().enumerate() {
            let before = line.position_at(ply);
            marked_without_the_book += usize::from(older(before, Some(route.ends())).mark().is_some());
            let study = study(before, Some(route.ends()), GLANCE, &|| false);
            assert!(study.evaluation.mark().is_none() && study.reasons.is_empty() && study.praise.is_none());
        }
        let review = review(&line, |position, played| older(position, played).into());
        assert!(review.moves.iter().all(|verdict| verdict.in_book && verdict.loss == 0.0 && verdict.mark.is_none()));
    }
    assert!(marked_without_the_book > 0, "the search must disagree with the book for this test to show anything");
}

#[test]
fn the_command_says_which_moves_are_book_and_where_the_game_left_it() {
    let moves = "n13-m12 d5-e6 m12-n13";
    let report: Value = serde_json::from_str(&output(&["review", "-", "--json", "--nodes", "2000"], moves)).unwrap();
    let flags: Vec<_> = report["moves"].as_array().unwrap().iter().map(|each| each["book"] == true).collect();
    assert_eq!((flags, &report["out_of_book"]), (vec![true, true, false], &Value::from(2)));
    assert!(output(&["review", "-", "--nodes", "2000"], moves).contains("left the book: round 2, seat 1, m12-n13"));
}
