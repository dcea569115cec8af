//! The home screen, ranked games, the rating and Progress.

use pegstar::core::ai::Rank;
use pegstar::core::record::Colour;
use pegstar::core::rules::Seat;

use crate::driver::{Driver, PHONE, WIDE, World};

fn rated_games(app: &mut Driver) -> usize {
    app.app().services.store.rating_history().len()
}

#[test]
fn giving_up_ranked_games_lowers_the_rank_and_who_starts_alternates() {
    let mut app = World::new().start(WIDE);
    app.press("Play a ranked game");
    let mut games = Vec::new();
    // Two losses take a newcomer to the foot of the scale.
    for rating in [", −", "Rating 0, −", "Rating 0, +0"] {
        app.wait_for_turn();
        games.push((app.game().players[1].mover.rank().unwrap(), app.game().game.start().to_move()));
        app.resign();
        app.expect(rating);
        app.press("Next ranked game");
    }
    assert!(games[0].0 > games[2].0, "{games:?}");
    assert_eq!(games.iter().map(|game| game.1).collect::<Vec<_>>(), [Seat::BOTTOM, Seat::TOP, Seat::BOTTOM]);
}

#[test]
fn a_ranked_game_that_is_left_must_be_continued_and_the_coach_stays_out_of_it() {
    let mut app = World::new().start(PHONE);
    app.settings().coach = true;
    app.press("Play a ranked game");
    app.take_turn();
    let game = app.game().clone();
    ["Play", "Continue your ranked game"].into_iter().for_each(|name| app.press(name));
    assert!(*app.game() == game && !game.assisted);
}

#[test]
fn the_releases_games_are_rated_and_neither_a_restore_nor_an_assisted_game_adds_to_them() {
    let mut app = World::new().start(WIDE);
    for _ in 0..2 {
        app.restore("tests/fixtures/release-1/backup.ron".as_ref());
        let changes: Vec<_> = app.app().services.store.rating_history().iter().map(|step| step.change > 0.0).collect();
        assert_eq!(changes, [true, false], "a win against Easy, and then a resignation");
    }
    ["1 computer", "PLAY", "Hint", "Show the hint"].into_iter().for_each(|name| app.press(name));
    app.resign();
    assert_eq!(rated_games(&mut app), 2);
}

#[test]
fn a_game_left_at_once_is_reviewed_in_the_background_for_progress() {
    let world = World::new();
    let mut app = world.start(WIDE);
    app.press("PLAY");
    for (from, to) in [("o11", "m11"), ("m11", "o11")] {
        app.drag(from, to);
        app.wait_for_turn();
    }
    let session = app.app().play.session.as_ref().unwrap();
    let mut game = session.game.clone();
    game.record.resigned = Some(Seat::BOTTOM);
    app.app().services.store.save_game(&mut game);
    drop(app);

    let mut app = world.start(WIDE);
    ["Menu", "Progress"].into_iter().for_each(|name| app.press(name));
    app.wait_for("Your latest game: ");
    ["Moves lost in a game", "1 × Normal", "Won 0 of 1", "Pegstar’s own scale"]
        .into_iter()
        .for_each(|words| app.expect(words));
}

#[test]
fn a_rank_takes_a_seat_of_a_custom_game_and_a_colour_changes_only_its_holder() {
    let mut app = World::new().start(WIDE);
    ["Custom game", "Standard", "3", "Seat 3: Normal", "Rank 2 ", "Seat 1 is Red", "Purple", "PLAY"]
        .into_iter()
        .for_each(|name| app.press(name));
    let players = app.game().players.clone();
    assert_eq!(
        players.iter().map(|player| player.colour).collect::<Vec<_>>(),
        [Colour::Purple, Colour::Yellow, Colour::Red]
    );
    assert_eq!(players[1].mover.rank(), Rank::new(2));
    app.take_turn();
    assert_eq!(app.game().game.routes().len(), 3);
}

#[test]
fn looking_back_through_the_moves_undoes_nothing() {
    let mut app = World::new().start(WIDE);
    app.press("PLAY");
    app.drag("o11", "m11");
    app.wait_for_turn();
    app.take_turn();
    let game = app.game().clone();
    ["1. o11-m11", "Back one move"].into_iter().for_each(|name| app.press(name));
    app.expect("m11, empty");
    app.drag("n13", "m13");
    app.press("Back to the game");
    assert_eq!(*app.game(), game);
    let bottom = app.hole("q13");
    app.press("Turn the board");
    assert_eq!(app.hole("a5"), bottom);
}

#[test]
fn people_on_this_device_play_and_have_a_rematch() {
    let mut app = World::new().start(PHONE);
    ["People on this device", "PLAY", "Menu", "Resign", "Red gives up", "Rematch"]
        .into_iter()
        .for_each(|name| app.press(name));
    assert!(app.game().people().len() == 2 && !app.game().is_over());
}

#[test]
fn the_menu_says_why_the_coach_is_silent_in_a_ranked_game() {
    let mut app = World::new().start(WIDE);
    app.settings().coach = true;
    app.press("Menu");
    assert!(!app.shows("keeps quiet"));
    ["Close", "Play a ranked game", "Menu"].into_iter().for_each(|name| app.press(name));
    app.expect("keeps quiet in this game");
}
