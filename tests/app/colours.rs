//! A colour is free of its seat, and goes wherever the position goes.

use egui::Vec2;
use pegstar::app::Tab;
use pegstar::core::record::{Colour, Diagram, Record};
use pegstar::core::rules::Seat;

use crate::driver::{DESKTOP, Driver, PHONE, World};

const FACING: [(Seat, Colour); 2] = [(Seat::BOTTOM, Colour::Red), (Seat::TOP, Colour::Yellow)];

fn press_all(app: &mut Driver, names: &[&str]) {
    names.iter().for_each(|name| app.press(name));
}

fn seating(record: &Record) -> Vec<(Seat, Colour)> {
    record.players.iter().map(|player| (player.seat, player.colour)).collect()
}

fn edited(app: &mut Driver) -> Record {
    app.app().editor.diagram.record().unwrap()
}

fn red_against_yellow(world: &World, size: Vec2) -> Driver {
    let mut app = world.start(size);
    press_all(&mut app, &["Editor", "Clear the board"]);
    for (brush, holes) in [("Red pegs", ["e5", "f5"]), ("Yellow pegs", ["i9", "i11"])] {
        app.press(brush);
        holes.into_iter().for_each(|hole| app.tap(hole));
    }
    app.settle();
    app
}

#[test]
fn red_against_yellow_face_to_face_is_entered_by_taps_evaluated_played_and_replayed_in_those_colours() {
    for size in [DESKTOP, PHONE] {
        let mut app = red_against_yellow(&World::new(), size);
        assert_eq!(seating(&edited(&mut app)), FACING);
        app.wait_for("Red leads by");
        app.expect("i9, Yellow peg");

        press_all(&mut app, &["Play from here", "PLAY"]);
        assert_eq!(seating(app.game()), FACING);
        app.expect("i9, Yellow peg");
        app.play_to_the_end();
        app.press("Review");
        app.wait_for_review();
        app.press("Back one move");
        assert_eq!(seating(app.viewed()), FACING);
        assert!(app.shows("Yellow peg") && !app.shows("Blue peg"));

        press_all(&mut app, &["This game", "Play from here", "PLAY"]);
        assert_eq!(seating(app.game()), FACING);
    }
}

#[test]
fn a_players_colour_and_camp_are_each_changed_alone() {
    let mut app = World::new().start(DESKTOP);
    press_all(&mut app, &["Editor", "Blue: change colour", "Yellow"]);
    assert_eq!(seating(&edited(&mut app)), FACING);

    press_all(&mut app, &["Yellow’s camp", "Starts upper left"]);
    assert_eq!(seating(&edited(&mut app))[1], (Seat::ALL[2], Colour::Yellow));
    ["a5, empty", "e1, Yellow peg"].into_iter().for_each(|words| app.expect(words));

    // Once a game is under way, the pegs stay where the person put them.
    app.drag("n10", "i9");
    press_all(&mut app, &["Red’s camp", "Starts lower right"]);
    assert_eq!(seating(&edited(&mut app))[1], (Seat::ALL[5], Colour::Red));
    ["i9, Red peg", "q13, Red peg", "Red to move"].into_iter().for_each(|words| app.expect(words));

    press_all(&mut app, &["Undo"; 4]);
    assert_eq!(Ok(app.app().editor.diagram.clone()), Diagram::read("start"));
}

#[test]
fn a_camp_that_is_chosen_before_the_first_peg_is_kept() {
    let mut app = World::new().start(DESKTOP);
    press_all(&mut app, &["Editor", "Clear the board", "Pink pegs"]);
    app.tap("i9");
    press_all(&mut app, &["Blue pegs", "Blue’s camp", "Starts upper right"]);
    app.tap("i11");
    assert_eq!(seating(&edited(&mut app)), [(Seat::BOTTOM, Colour::Pink), (Seat::ALL[4], Colour::Blue)]);
}

#[test]
fn a_chosen_camp_is_kept_while_another_colour_is_seated() {
    let mut app = World::new().start(DESKTOP);
    press_all(&mut app, &["Editor", "Clear the board", "Pink pegs", "Pink’s camp", "Starts upper right"]);
    press_all(&mut app, &["Blue pegs", "Blue’s camp", "Starts lower right"]);
    app.tap("i9");
    app.press("Pink pegs");
    app.tap("i11");
    assert_eq!(seating(&edited(&mut app)), [(Seat::ALL[4], Colour::Pink), (Seat::ALL[5], Colour::Blue)]);

    // A second colour would otherwise sit facing the first, where Pink is to be.
    press_all(&mut app, &["Clear the board", "Red pegs", "Red’s camp", "Starts upper left"]);
    app.tap("i9");
    press_all(&mut app, &["Pink pegs", "Pink’s camp", "Starts upper right", "Pink’s camp", "Starts lower right"]);
    app.press("Yellow pegs");
    app.tap("i10");
    app.press("Pink pegs");
    app.tap("i11");
    assert!(seating(&edited(&mut app)).contains(&(Seat::ALL[5], Colour::Pink)));
}

#[test]
fn rotate_and_mirror_keep_the_colours_and_faults_name_them() {
    let mut app = red_against_yellow(&World::new(), DESKTOP);
    app.press("Rotate the position");
    assert_eq!(seating(&edited(&mut app)), [(Seat::ALL[1], Colour::Red), (Seat::ALL[4], Colour::Yellow)]);
    app.press("Mirror the position");
    assert_eq!(seating(&edited(&mut app)), [(Seat::ALL[2], Colour::Yellow), (Seat::ALL[5], Colour::Red)]);
    app.expect("i9, Yellow peg");
    app.stroke(&["m5", "m17", "m17"].map(|hole| app.hole(hole)));
    app.wait_for("Yellow has 15 pegs");
}

#[test]
fn every_shared_form_opens_in_the_editor_in_its_colours() {
    let shared = edited(&mut red_against_yellow(&World::new(), DESKTOP));
    for text in [shared.to_link_fragment(), shared.to_move_text(), shared.to_ron()] {
        let mut app = World::new().start(DESKTOP);
        app.paste(&text);
        assert_eq!((app.app().tab, edited(&mut app)), (Tab::Editor, shared.clone()), "{text}");
        press_all(&mut app, &["6", "This position"]);
        app.type_into("Position line", &text);
        assert_eq!(edited(&mut app), shared, "{text}");
    }
}

#[test]
fn replay_does_not_take_the_same_position_in_other_colours_for_this_one() {
    let mut app = World::new().start(DESKTOP);
    press_all(&mut app, &["Editor", "This position", "Analyse in Replay"]);
    press_all(&mut app, &["Editor", "Blue: change colour", "Yellow", "This position", "Analyse in Replay"]);
    assert_eq!(seating(app.viewed()), FACING);
    press_all(&mut app, &["Editor", "6", "Replay", "This game", "Edit this position"]);
    assert_eq!(seating(&edited(&mut app)), FACING);
}

#[test]
fn colours_survive_a_restart_and_a_backup() {
    let world = World::new();
    let mut app = red_against_yellow(&world, DESKTOP);
    let diagram = app.app().editor.diagram.clone();
    app.type_into("Name", "Sunday");
    app.press("Save");
    drop(app);

    let mut app = world.start(DESKTOP);
    assert_eq!(app.app().editor.diagram, diagram);
    app.paste("start");
    let mut elsewhere = World::new().start(DESKTOP);
    elsewhere.restore(&app.back_up(&world));
    press_all(&mut elsewhere, &["Editor", "Sunday"]);
    assert_eq!(elsewhere.app().editor.diagram, diagram);
}
