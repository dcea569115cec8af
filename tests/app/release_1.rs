//! What the first release stored opens whole. The fixtures were written by that release, and are never edited.

use std::path::Path;

use pegstar::app::Tab;
use pegstar::core::ai::Level;
use pegstar::core::record::Record;
use pegstar::store::{Appearance, Lineup, Skin};
use pegstar::text::Language;

use crate::driver::{Driver, WIDE, World, files_in};

const FIXTURES: &str = "tests/fixtures/release-1";

pub fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for path in files_in(from) {
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() { copy_folder(&path, &copy) } else { _ = std::fs::copy(path, copy).unwrap() }
    }
}

fn released_game(name: &str) -> Record {
    Record::read(&std::fs::read(format!("{FIXTURES}/data/games/{name}.ron")).unwrap()).unwrap()
}

fn assert_whole(app: &mut Driver) {
    let settings = app.settings().clone();
    assert_eq!(
        (settings.level, settings.computers, settings.skin, settings.text_percent),
        (Level::Hard, 2, Skin::Card, 115)
    );
    assert_eq!((settings.appearance, settings.language), (Some(Appearance::Light), Some(Language::English)));
    assert!(settings.hole_names && settings.introduced && !settings.sound);

    let store = &mut app.app().services.person.store;
    assert_eq!(store.take_notices(), []);
    let ids: Vec<_> = store.games.all().keys().cloned().collect();
    let games: Vec<_> = ids.iter().map(|id| store.games.get(id).unwrap().record).collect();
    for path in files_in(format!("{FIXTURES}/data/games").as_ref()) {
        let released = released_game(path.file_stem().unwrap().to_str().unwrap());
        let copies: Vec<_> =
            games.iter().filter(|game| game.game == released.game && game.date == released.date).collect();
        assert_eq!(copies, [&released], "{path:?}");
    }
    let study = games.iter().find(|game| game.title == "Zoë’s study").unwrap();
    assert_eq!((study.evaluations.len(), study.comment(1, 1)), (7, "A quieter start"));
    assert!(study.line(2).is_some() && study.line(3).is_none());

    let against_easy =
        store.results.progress().statistics(&Lineup::of(&released_game("game-20261225-131031-9725912c")));
    assert_eq!(
        (against_easy.played, against_easy.won, against_easy.streak, against_easy.fewest_moves),
        (2, 1, 0, Some(45))
    );
    // Its winner was stored as "Rouge".
    let in_french = released_game("game-20261225-131032-56b1fd26");
    assert_eq!(store.results.progress().wins_of(&in_french.players[0], &Lineup::of(&in_french)), 1);
    assert_eq!(store.positions.all()[0].name, "Three-way");
    assert_eq!(store.learning.solved_count(), 2);

    app.press("CONTINUE");
    assert_eq!(*app.game(), released_game("game-20261225-131035-2d8128f6"));
    app.press("Editor");
    assert_eq!(format!("{:?}", app.app().editor.position().unwrap().occupied()), "{e5, f5, i9, i11}");
    app.press("Learn");
    app.expect("2 puzzles solved");
}

#[test]
fn its_data_folder_opens_whole_and_again_after_that() {
    let world = World::new();
    copy_folder(format!("{FIXTURES}/data").as_ref(), &world.path("data"));
    for _ in 0..2 {
        assert_whole(&mut world.start(WIDE));
    }
}

#[test]
fn its_backup_opens_whole_and_a_second_time_adds_nothing() {
    let mut app = World::new().start(WIDE);
    app.restore(format!("{FIXTURES}/backup.ron").as_ref());
    app.restore(format!("{FIXTURES}/backup.ron").as_ref());
    app.expect("It held nothing new.");
    assert_whole(&mut app);
}

#[test]
fn a_win_stored_in_french_counts_even_if_its_game_was_deleted() {
    let world = World::new();
    copy_folder(format!("{FIXTURES}/data/results").as_ref(), &world.path("data/results"));
    let game = released_game("game-20261225-131032-56b1fd26");
    let mut app = world.start(WIDE);
    let wins = game
        .players
        .iter()
        .map(|player| app.app().services.person.store.results.progress().wins_of(player, &Lineup::of(&game)));
    assert_eq!(wins.collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn its_links_open() {
    let links = std::fs::read_to_string(format!("{FIXTURES}/links.txt")).unwrap();
    let links: Vec<_> = links.lines().collect();
    let mut app = World::new().start(WIDE);
    app.paste(links[0]);
    let study = released_game("study-20261225-131033-4efa3fba");
    assert_eq!(app.viewed().to_move_text(), study.to_move_text());
    app.paste(links[1]);
    assert_eq!((app.app().tab, app.app().editor.position().unwrap().occupied().len()), (Tab::Editor, 4));
}
