//! The coach, in Replay and in Play.

use egui::vec2;
use pegstar::core::record::Record;
use pegstar::core::rules::Board;

use crate::driver::{DESKTOP, Driver, WIDE, World};

/// Red goes straight back at the third move.
const RETREAT: &str = "o11-m11 c5-e5 m11-o11 d8-e8 n13-m13 c7-e7";

fn reviewed(world: &World, size: egui::Vec2, text: &str) -> Driver {
    let mut app = world.start(size);
    app.paste(text);
    app.wait_for_review();
    app
}

#[test]
fn a_finished_game_opens_on_its_story_and_a_mistake_can_be_tried_again() {
    let world = World::new();
    let mut app = world.start(DESKTOP);
    ["Custom game", "Standard", "Small board", "PLAY"].into_iter().for_each(|name| app.press(name));
    for (from, to) in [("l9", "j9"), ("j9", "l9")] {
        app.drag(from, to);
        app.wait_for_turn();
    }
    app.play_to_the_end();
    app.press("Review");
    app.wait_for_review();
    [" won by ", "Accuracy", "Key moments", "the lead of Red"].into_iter().for_each(|words| app.expect(words));
    app.press("Walk me through it");
    app.expect("Next moment · 2 of");

    ["Go to the start", "2. j9-L9?", "Try it again"].into_iter().for_each(|name| app.press(name));
    app.drag("j9", "l9");
    app.wait_for("That one loses");
    app.press("Try again");
    let best = app.viewed().evaluations[&2].best.unwrap();
    app.tap_move(best, Board::Small);
    app.wait_for("That is the best move!");

    let saved = app.viewed().clone();
    let review = app.viewer().reviewer.review.clone();
    drop(app);
    let mut app = world.start(DESKTOP);
    app.paste(&saved.to_ron());
    assert_eq!(app.viewer().reviewer.progress(), None, "the review is kept");
    assert_eq!((app.viewed().clone(), &app.viewer().reviewer.review), (saved, &review));
}

#[test]
fn the_walk_visits_every_stop_and_looking_saves_nothing() {
    let mut app = reviewed(&World::new(), DESKTOP, RETREAT);
    let before = app.viewed().clone();
    app.press("Walk me through it");
    for _ in 1..app.viewer().stops().len() {
        app.press("Next moment");
    }
    app.press("Back to the summary");
    app.press("Round 2: Red");
    for angle in ["Better", "Played"] {
        [angle, "Play it out"].into_iter().for_each(|name| app.press(name));
        app.wait_for("Move 2 of");
        app.wait_for("Try it again");
    }
    app.press("Analysis");
    app.wait_for_engine();
    app.press_all(&["1: ", "Forward along the line", "Forward along the line"]);
    app.expect("move 2 of");
    assert_eq!((app.viewed().clone(), app.viewer().line.ply), (before, 3));
}

#[test]
fn a_phone_shows_the_reason_the_graph_and_the_controls_at_once() {
    let size = vec2(375.0, 667.0);
    let mut app = reviewed(&World::new(), size, RETREAT);
    app.press("Walk me through it");
    while app.viewer().line.ply < 3 {
        app.press("Next moment");
    }
    let row = app.find("Forward one move").rect();
    assert!(row.bottom() <= size.y && app.hole("q13").y < app.find("Graph of the lead").rect().top());
    assert!(app.find("Try it again").rect().bottom() <= row.top());
}

#[test]
fn a_comment_typed_while_the_moves_play_stays_on_one_position_and_shows_on_a_marked_move() {
    let mut app = reviewed(&World::new(), DESKTOP, RETREAT);
    app.press("Play the moves");
    app.wait_until(|app| app.viewer().line.ply == 3);
    app.type_into("Note on this position", "Oh");
    app.harness.run_steps(60);
    app.harness.event(egui::Event::Text(" dear".into()));
    app.settle();
    assert_eq!((app.viewer().noted_places().len(), app.viewed().comment(0, 3)), (1, "Oh dear"));
    app.expect("“Oh dear”");
}

#[test]
fn at_a_crowded_table_the_steps_can_keep_to_one_players_moves() {
    let mut record =
        Record::read(include_bytes!("../fixtures/release-1/data/games/game-20261225-131035-2d8128f6.ron")).unwrap();
    record.date.clear();
    let mut app = reviewed(&World::new(), DESKTOP, &record.to_ron());
    app.expect("Graph of the race");
    ["Only the moves of Red", "Forward one move", "Forward one move"].into_iter().for_each(|name| app.press(name));
    assert_eq!(app.viewer().line.ply, 4);
}

#[test]
fn a_review_saved_by_the_release_shows_at_once_with_both_kinds_of_chance() {
    let mut app = World::new().start(DESKTOP);
    app.paste(include_str!("../fixtures/release-1/data/games/study-20261225-131033-4efa3fba.ron"));
    assert_eq!(app.viewer().reviewer.review.positions.len(), 7);
    app.wait_for_review();
    app.press("Go to the end");
    let chances =
        |app: &Driver| app.labels().into_iter().filter(|label| label.contains(" to go · ")).collect::<Vec<_>>();
    let ordinary = chances(&app);
    app.press("Chances between ordinary players");
    app.expect("Chances with best play");
    assert_ne!(chances(&app), ordinary);
}

#[test]
fn in_play_the_coach_says_why_after_a_mistake_and_offers_it_back() {
    let mut app = World::new().start(WIDE);
    ["PLAY", "Menu", "Coach after a mistake", "Resume"].into_iter().for_each(|name| app.press(name));
    app.drag("o11", "m11");
    app.wait_until(|app| app.game().game.routes().len() == 2);
    assert!(!app.game().assisted, "the coach has said nothing yet");
    app.drag("m11", "o11");
    app.wait_for("Play on");
    app.harness.run_steps(20);
    assert!(app.shows("You ") && app.game().game.routes().len() == 3, "the computer waits");
    app.press("Take it back");
    assert!(app.game().game.routes().len() == 2 && app.game().assisted && app.shows("Played with help"));
    app.press("Hint");
    app.wait_for("green hole");
}

#[test]
fn a_coach_that_is_turned_off_before_it_speaks_has_given_no_help() {
    let mut app = World::new().start(WIDE);
    app.settings().coach = true;
    ["PLAY", "Menu", "Coach after a mistake", "Resume"].into_iter().for_each(|name| app.press(name));
    app.take_turn();
    assert!(!app.game().assisted && !app.shows("with help"));
}

#[test]
fn share_saves_a_game_as_an_animation() {
    let world = World::new();
    let mut app = reviewed(&world, WIDE, RETREAT);
    ["This game", "Share…", "Type a path instead"].into_iter().for_each(|name| app.press(name));
    app.type_into("The folder to save in", world.path("").to_str().unwrap());
    app.press("Save the game as an animation");
    app.wait_for("pegstar.gif");
    assert!(std::fs::read(world.path("pegstar.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_book_move_is_no_key_moment_while_there_are_others() {
    let mut app = reviewed(&World::new(), DESKTOP, RETREAT);
    let review = &app.viewer().reviewer.review;
    assert!(review.moves[0].in_book && review.moments.iter().all(|&ply| !review.moves[ply].in_book));
}

#[test]
fn the_figures_beside_the_better_move_or_a_retry_are_not_the_mistakes() {
    let mut app = reviewed(&World::new(), DESKTOP, RETREAT);
    let to_go = |app: &Driver| app.labels().into_iter().filter(|label| label.contains("to go")).collect::<Vec<_>>();
    ["2. m11-o11?", "Better"].into_iter().for_each(|name| app.press(name));
    let beside_better = to_go(&app);
    assert!(!beside_better.is_empty() && !app.shows("Best for"));
    app.press("Try it again");
    assert!(to_go(&app).is_empty());
    ["Back one move", "Forward one move"].into_iter().for_each(|name| app.press(name));
    assert_ne!(to_go(&app), beside_better);
    app.press("Back one move");
    assert_eq!(to_go(&app), beside_better);
}
