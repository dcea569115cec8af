use egui::Key;
use pegstar::app::Tab;
use pegstar::core::record::Record;

use crate::driver::{Driver, WIDE, World};

const MOVES: &str = "Short game\no11-m11 c5-e5 n13-m13 d8-e8";

fn place(app: &mut Driver) -> usize {
    app.viewer().line.ply
}

fn viewing(world: &World, text: &str) -> Driver {
    let mut app = world.start(WIDE);
    app.paste(text);
    assert_eq!(app.app().tab, Tab::Replay);
    app
}

#[test]
fn buttons_keys_the_wheel_and_the_list_step_through_a_game() {
    let mut app = viewing(&World::new(), MOVES);
    for (name, ply) in [
        ("Forward one move", 1),
        ("Go to the end", 4),
        ("Back one move", 3),
        ("Go to the start", 0),
        ("Forward one move", 1),
        ("Moves", 1),
        ("2. n13-m13", 3),
    ] {
        app.press(name);
        assert_eq!(place(&mut app), ply, "{name}");
    }
    for (key, ply) in [(Key::ArrowLeft, 2), (Key::Home, 0), (Key::ArrowRight, 1), (Key::End, 4)] {
        app.key(key);
        assert_eq!(place(&mut app), ply, "{key:?}");
    }
    // Several presses within one frame all count.
    let press = egui::Event::Key {
        key: Key::ArrowLeft,
        physical_key: None,
        pressed: true,
        repeat: true,
        modifiers: Default::default(),
    };
    app.harness.input_mut().events.extend([press.clone(), press]);
    app.settle();
    app.harness.hover_at(app.hole("i9"));
    app.turn_wheel(50.0);
    app.settle();
    assert_eq!(place(&mut app), 1);
    app.key(Key::Home);
    app.key(Key::Space);
    app.wait_until(|app| place(app) == 4);
}

#[test]
fn export_and_import_give_the_same_game_with_its_lines_and_comments() {
    let world = World::new();
    let mut app = viewing(&world, MOVES);
    ["Go to the start", "Analysis"].into_iter().for_each(|name| app.press(name));
    app.drag("n10", "m10");
    app.press("Note, mark or edit");
    app.type_into("Note on this position", "A quiet <start> \"here\"");
    app.press("Done");
    assert_eq!(app.place(), "n10-m10");
    ["Coach", "Back to the game"].into_iter().for_each(|name| app.press(name));
    assert_eq!(place(&mut app), 0);
    app.wait_until(|app| app.viewed().evaluations.len() == 5);
    ["This game", "Share…"].into_iter().for_each(|name| app.press(name));
    app.press("Type a path instead");
    app.type_into("The folder to save in", world.path("").to_str().unwrap());
    for (button, file) in
        [("Save the game as a file", "pegstar-short-game.ron"), ("Save the moves as text", "pegstar-short-game.txt")]
    {
        app.press(button);
        app.wait_for(file);
        let mut other = World::new().start(WIDE);
        ["Replay", "Open…"].into_iter().for_each(|name| other.press(name));
        other.type_into("Paste or type here", world.path(file).to_str().unwrap());
        other.press("Open this");
        other.wait_until(|other| other.app().replay.viewer.is_some());
        assert_eq!(other.viewed().game, app.viewed().game);
        assert!(other.viewed().same_content(app.viewed()), "{file}");
    }
    assert_eq!(app.viewed().comment(1, 1), "A quiet <start> \"here\"");
}

#[test]
fn a_shared_link_opens_and_never_costs_the_game_in_progress() {
    let mut sender = viewing(&World::new(), MOVES);
    ["This game", "Share…"].into_iter().for_each(|name| sender.press(name));
    let link = &sender.copy_with("Copy link");

    let world = World::new();
    let mut app = world.start(WIDE);
    app.press("PLAY");
    app.take_turn();
    let in_progress = app.game().clone();
    app.paste(link);
    assert_eq!(app.viewed().game, Record::read(MOVES.as_bytes()).unwrap().game);
    ["This game", "Play from here", "PLAY"].into_iter().for_each(|name| app.press(name));
    app.take_turn();
    app.expect("Not counted in the statistics");
    drop(app);
    let mut app = world.start(WIDE);
    app.press("CONTINUE");
    assert_eq!(*app.game(), in_progress);
}

#[test]
fn a_faulty_file_is_refused_and_its_good_moves_are_offered() {
    let mut app = World::new().start(WIDE);
    app.paste("o11-m11 c5-e5\nn13-n12");
    app.expect("Line 2: Move 3, “n13-n12”: n12 is occupied.");
    app.press("Open the first 2 moves");
    assert_eq!(app.viewed().game.routes().len(), 2);
}

#[test]
fn the_library_has_samples_and_filters_sorts_renames_and_deletes_with_undo() {
    let mut app = viewing(&World::new(), MOVES);
    app.press("Library");
    let games = |app: &Driver| {
        app.labels()
            .iter()
            .filter_map(|label| Some(label.strip_prefix("Rename, resume or delete: ")?.to_owned()))
            .collect::<Vec<_>>()
    };
    app.press("Moves");
    assert_eq!((games(&app).len(), &*games(&app)[4]), (5, "Short game"));
    app.press("Moves");
    assert_eq!(games(&app)[0], "Short game");
    app.press("Rename, resume or delete: Short game");
    app.type_into("Title", "Kitchen table");
    app.press("Close");
    app.type_into("Search the games", "KITCHEN");
    assert_eq!(games(&app), ["Kitchen table"]);
    ["Rename, resume or delete: Kitchen table", "Delete"].into_iter().for_each(|name| app.press(name));
    app.expect("No game matches");
    ["Bring back “Kitchen table”", "Rename, resume or delete: Kitchen table", "Resume game"]
        .into_iter()
        .for_each(|name| app.press(name));
    assert_eq!(app.game().game.routes().len(), 4);
}
