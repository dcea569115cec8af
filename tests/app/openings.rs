//! The opening book in Replay and in Learn.

use egui::{Key, Vec2};
use pegstar::app::tabs::learn::openings::{FirstMove, LINES, Line};
use pegstar::core::coach::Book;
use pegstar::core::rules::{Board, Hole, Move, Route, Seat};
use pegstar::store::Appearance;
use pegstar::text::Language;

use crate::driver::{DESKTOP, Driver, PHONE, World};
use crate::screens::Camera;

#[test]
fn replay_says_where_a_game_left_the_book_and_shows_what_it_has() {
    for size in [DESKTOP, PHONE] {
        let mut app = World::new().start(size);
        app.paste("n13-m12 d5-e6 p13-l11 e6-d5");
        app.wait_for_review();
        app.press("Blue left the opening book in round 2");
        assert_eq!(app.viewer().line.ply, 4);
        app.press("This move leaves the book, which has b5-f7");
        app.wait_for("f7, Blue peg");
        app.press("Back one move");
        app.expect("A book move");
        assert!(!app.shows("leaves the book") && app.viewed().line(1).is_none());
    }
}

fn open_line(world: &World, size: Vec2, line: &Line) -> Driver {
    let mut app = world.start(size);
    ["Learn", "Openings", &line.title()].into_iter().for_each(|name| app.press(name));
    app
}

/// Plays the line's moves at these plies, each once the other side's move before it is on the board.
fn play(app: &mut Driver, line: &Line, plies: impl Iterator<Item = usize>) {
    for ply in plies {
        if let Some(reply) = ply.checked_sub(1).and_then(|last| line.move_at(last)) {
            let colour = if ply % 2 == 0 { "Blue" } else { "Red" };
            app.wait_for(&format!("{}, {colour} peg", Board::Standard.name(reply.to)));
        }
        app.tap_move(line.move_at(ply).unwrap(), Board::Standard);
    }
}

fn try_move(app: &mut Driver, from: &str, to: &str) {
    [from, to].into_iter().for_each(|hole| app.tap(hole));
    app.settle();
}

#[test]
fn every_line_can_be_read_and_learnt_from_both_sides_and_that_is_kept() {
    let world = World::new();
    let mut app = open_line(&world, DESKTOP, &LINES[0]);
    for (index, line) in LINES.iter().enumerate() {
        app.expect(&line.idea());
        (0..Book::PLIES).for_each(|_| app.key(Key::ArrowRight));
        app.wait_for("The end of the line");
        for (first_ply, side) in ["Red", "Blue"].into_iter().enumerate() {
            app.press(&format!("Drill as {side}"));
            play(&mut app, line, (first_ply..Book::PLIES).step_by(2));
            app.wait_for(&format!("Learnt as {side}"));
        }
        app.press(if index + 1 < LINES.len() { "Next line" } else { "Done" });
    }
    let backup = app.back_up(&world);
    drop(app);
    let mut elsewhere = World::new().start(PHONE);
    elsewhere.restore(&backup);
    for mut app in [world.start(PHONE), elsewhere] {
        ["Learn", "Openings"].into_iter().for_each(|name| app.press(name));
        app.expect(&format!("{0} of {0}", LINES.len()));
    }
}

#[test]
fn a_line_is_read_by_making_its_moves_too() {
    let mut app = open_line(&World::new(), PHONE, &LINES[0]);
    try_move(&mut app, "n13", "m13");
    ["another move here", "m13, empty"].into_iter().for_each(|words| app.expect(words));
    try_move(&mut app, "n10", "m10");
    try_move(&mut app, "d8", "e8");
    ["m10, Red peg", "e8, Blue peg", "1. d8-e8"].into_iter().for_each(|words| app.expect(words));
}

#[test]
fn a_wrong_move_is_a_slip_and_another_book_move_is_not() {
    let line = &LINES[0];
    let mut app = open_line(&World::new(), PHONE, line);
    app.press("Drill as Red");
    try_move(&mut app, "n10", "m9");
    ["Not in the book", "m9, empty"].into_iter().for_each(|words| app.expect(words));
    try_move(&mut app, "n13", "m13");
    app.expect("This is the move");
    play(&mut app, line, (0..Book::PLIES).step_by(2));
    app.wait_for("One slip");
    assert_eq!(line.sides_known(&app.app().services.person.store), 0);

    app.double_tap_when_enabled("Try again");
    try_move(&mut app, "n13", "m12");
    app.expect("In the book, but another line");
    play(&mut app, line, (0..Book::PLIES).step_by(2));
    app.wait_for("Learnt as Red");
    assert_eq!(line.sides_known(&app.app().services.person.store), 1);
}

#[test]
fn a_double_tap_at_the_end_of_a_line_neither_starts_the_drill_nor_asks_for_help() {
    let mut app = open_line(&World::new(), PHONE, &LINES[0]);
    (1..Book::PLIES).for_each(|_| app.key(Key::ArrowRight));
    app.double_tap_when_enabled("Forward");
    app.expect("The end of the line");
    app.double_tap_when_enabled("Drill as Red");
    app.expect(&pegstar::text::translate("drill-prompt-text", None));
}

fn rows(route: &Route) -> i32 {
    let Move { from, to } = route.ends();
    from.rows_towards(Seat::BOTTOM) - to.rows_towards(Seat::BOTTOM)
}

fn hops_over(route: &Route, stone: Hole) -> bool {
    let crosses = |hop: &[Hole]| hop[0].distance(hop[1]) == 2 && hop.iter().all(|end| end.distance(stone) == 1);
    route.holes().windows(2).any(crosses)
}

#[test]
fn each_lines_idea_is_true_of_its_moves_and_its_title_is_its_own() {
    let is_among = |route: &Route, holes: [&str; 2]| holes.contains(&&*Board::Standard.name(route.ends().from));
    let corners = ["n10", "n13"];
    for (index, line) in LINES.iter().enumerate() {
        let [first, second, third] = [0, 2, 4].map(|ply| &line.game.routes()[ply]);
        let Move { from, to } = first.ends();
        let builds_a_ladder = rows(first) == 1 && hops_over(second, to) && hops_over(third, second.ends().to);
        let is_true = match line.first_move() {
            FirstMove::CornerStep => {
                builds_a_ladder && is_among(first, corners) && second.holes()[1] == from && rows(second) == 4
            }
            FirstMove::InnerStep => {
                builds_a_ladder && is_among(first, ["n11", "n12"]) && is_among(second, corners) && rows(second) == 2
            }
            FirstMove::Hop => {
                let is_last_choice = LINES.last().unwrap().move_at(0) == Some(first.ends());
                is_among(first, ["o11", "o13"]) && rows(first) == 2 && rows(second) <= 2 && is_last_choice
            }
        };
        assert!(is_true, "{}", line.title());
        let reds_rows: Vec<_> = line.game.routes().iter().step_by(2).map(rows).collect();
        let most = reds_rows.iter().max().unwrap();
        let round = reds_rows.iter().position(|rows| rows == most).unwrap() + 1;
        assert!(
            *most >= 4 && line.idea().contains(&format!("Red builds up to a chain of {most} rows in round {round}"))
        );
        assert!(LINES[..index].iter().all(|other| other.title() != line.title()), "{}", line.title());
    }
}

fn photograph(mut camera: Camera) {
    camera.press("tab-learn openings");
    camera.snap("openings");
    camera.app.press(&LINES[0].title());
    camera.snap("opening");
    camera.press("opening-forward");
    camera.snap("opening-move");
}

#[test]
fn the_screens_on_a_desktop() {
    photograph(Camera::new("wide", DESKTOP, Appearance::Light));
}

#[test]
fn the_screens_on_a_small_phone_in_french() {
    let mut camera = Camera::new("french", PHONE, Appearance::Dark);
    camera.app.settings().language = Some(Language::French);
    camera.app.settle();
    photograph(camera);
}
