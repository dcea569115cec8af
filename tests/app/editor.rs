use egui_kittest::kittest::NodeT;
use pegstar::app::Tab;
use pegstar::core::rules::{Board, Seat, Setup};

use crate::driver::{Driver, WIDE, World};

fn editor(world: &World) -> Driver {
    let mut app = world.start(WIDE);
    app.press("Editor");
    app
}

fn pegs(app: &mut Driver, seat: Seat) -> String {
    let names: Vec<_> = app
        .app()
        .editor
        .setup
        .pegs(seat)
        .in_reading_order()
        .into_iter()
        .map(|hole| Board::Standard.name(hole))
        .collect();
    names.join(" ")
}

#[test]
fn build_a_position_play_it_out_and_open_its_replay() {
    let mut app = editor(&World::new());
    app.press("Clear the board");
    ["e5", "f5"].into_iter().for_each(|hole| app.tap(hole));
    app.press("Blue pegs");
    app.tap("i9");
    app.wait_for("unequal numbers");
    app.tap("i11");
    ["Analysis", "Find the shortest finish"].into_iter().for_each(|name| app.press(name));
    app.wait_for("Moves home: 2, proven shortest");
    app.wait_for("Red leads by");
    ["Position", "Play from here", "PLAY"].into_iter().for_each(|name| app.press(name));
    app.play_to_the_end();
    ["You win!", "Not counted in the statistics"].into_iter().for_each(|words| app.expect(words));
    app.press("Review");
    let built = app.app().editor.position().unwrap();
    assert_eq!((*app.viewed().game.start(), app.viewed().is_over()), (built, true));
    ["Go to the start", "Forward one move", "This game", "Edit this position"]
        .into_iter()
        .for_each(|name| app.press(name));
    assert_eq!((app.app().tab, app.app().editor.setup.to_move), (Tab::Editor, Seat::TOP));
}

#[test]
fn painting_dragging_and_turning_can_be_undone_and_the_line_keeps_step() {
    let mut app = editor(&World::new());
    app.press("Clear the board");
    app.stroke(&["i7", "i8", "i8", "i9", "i9"].map(|hole| app.hole(hole)));
    assert_eq!(pegs(&mut app, Seat::BOTTOM), "i7 i8 i9");
    app.drag("i7", "g7");
    let (peg, outside) = (app.hole("i8"), app.hole("a5") + egui::vec2(200.0, 0.0));
    app.stroke(&[peg, outside, outside]);
    assert_eq!(pegs(&mut app, Seat::BOTTOM), "g7 i9");
    app.press("Mirror the position");
    assert_eq!(pegs(&mut app, Seat::BOTTOM), "g9 i9");
    app.press("Rotate the position");
    assert_eq!(pegs(&mut app, Seat::ALL[1]), "i9 i11");
    (0..4).for_each(|_| app.press("Undo"));
    assert_eq!(pegs(&mut app, Seat::BOTTOM), "i7 i8 i9");
    app.press("Redo");
    assert_eq!(app.find("Position line").value().unwrap().parse(), Ok(app.app().editor.setup.clone()));
    app.type_into("Position line", "start:3 lock=sometimes");
    app.expect("lock cannot be “sometimes”");
    app.type_into("Position line", "start:3 lock=on");
    assert_eq!(Ok(app.app().editor.setup.clone()), "start:3 lock=on".parse());
}

#[test]
fn empty_full_lopsided_and_finished_boards_load_and_say_why_they_cannot_be_played() {
    let mut app = editor(&World::new());
    let rows = "start".parse::<Setup>().unwrap().to_string().replace(" 1 1", "");
    let cases = [
        (rows.replace(['1', '4'], "."), "There are no pegs"),
        (rows.replace('.', "2"), "Orange has 101 pegs"),
        (rows.replace('1', "."), "Red is to move but has no pegs"),
        (rows.replace('1', ".").replace('4', "1"), "already over: Red finished"),
    ];
    for (rows, reason) in cases {
        app.paste(&format!("{rows} 1 1"));
        assert!(app.find("Play from here").accesskit_node().is_disabled(), "{reason}");
        for page in ["Rules", "Analysis", "Position"] {
            app.press(page);
            app.expect(reason);
        }
    }
    app.press("Analyse in Replay");
    app.wait_for("Red has finished first");
}

#[test]
fn the_board_in_progress_and_named_positions_survive_a_restart() {
    let world = World::new();
    let mut app = editor(&world);
    app.press("3");
    app.type_into("Name", "Three-way");
    ["Save", "Clear the board"].into_iter().for_each(|name| app.press(name));
    app.tap("o11");
    ["Rules", "A later round", "Tap pegs to mark"].into_iter().for_each(|name| app.press(name));
    app.tap("o11");
    drop(app);
    let mut app = editor(&world);
    assert!(app.app().editor.setup.to_string().ends_with("/1../../. 1 2 returned=o11"));
    app.press("Three-way");
    assert_eq!(Ok(app.app().editor.setup.clone()), "start:3".parse());
}
