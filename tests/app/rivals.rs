//! Rivals in the app: stars, remarks and head starts.

use pegstar::core::ai::{Rank, RankedComputer};
use pegstar::core::coach::remarks;
use pegstar::core::play::Action;
use pegstar::core::record::{Mover, Player, Record};
use pegstar::core::rules::{Position, Seat};
use pegstar::store::{GameId, OpenGame, Origin, Stars};

use crate::driver::{DESKTOP, Driver, PHONE, World};

pub fn rival(name: &str) -> Rank {
    name.parse().unwrap()
}

/// A whole game against a rival, in which another has made the person's moves.
pub fn game_against(opponent: Rank, stand_in: Rank, seed: u64) -> Record {
    let mut record = Record::from("start".parse::<Position>().unwrap());
    record.players[1] = Player::ranked(Seat::TOP, opponent);
    record.date = format!("2026-01-01T10:{:02}:00Z", seed % 60);
    let mut computer = RankedComputer::default();
    while !record.is_over() {
        let position = record.game.position();
        let mover = if position.to_move() == Seat::BOTTOM { stand_in } else { opponent };
        record.apply(Action::Move(computer.choose(mover, position, seed, &|| false).unwrap())).unwrap();
    }
    record
}

impl Driver {
    fn stars(&mut self) -> Stars {
        self.app().services.person.store.results.progress().stars()
    }

    pub fn file_game(&mut self, origin: Origin, record: Record) -> GameId {
        let services = &mut self.app().services;
        let mut game = OpenGame::unsaved(GameId::new(origin, services.device.now()), record);
        services.person.store.save_played(&mut game, services.device.now());
        game.id
    }

    pub fn resume(&mut self, id: GameId) {
        let app = self.app();
        app.play.resume(&id, &mut app.services);
        self.settle();
    }
}

#[test]
fn a_first_win_gives_stars_a_picture_and_the_next_rival() {
    let mut app = World::new().start(PHONE);
    app.expect("Your next rival, 1 of 16");
    app.press("Play Snail");
    assert_eq!(app.game().players[1].mover, Mover::Ranked(rival("snail")));
    app.expect("Snail has 0");
    app.play_to_the_end();
    app.wait_for("3 stars");
    ["You beat Snail!", "with no help", "Your best moment"].into_iter().for_each(|words| app.expect(words));
    assert!(!app.shows("streak"));
    app.press("Statistics");
    app.expect("streak");
    app.press_all(&["See the last position", "Results", "Next: Tortoise"]);
    assert_eq!(app.game().players[1].mover, Mover::Ranked(rival("tortoise")));
    app.press_all(&["Play", "All rivals"]);
    ["Rivals: 3 of 48 stars", "Snail: 3 stars", "Dragon: no star yet"].into_iter().for_each(|words| app.expect(words));
    app.press_all(&["Dragon", "Play Dragon"]);
    assert_eq!(app.game().players[1].mover, Mover::Ranked(rival("dragon")));
}

#[test]
fn past_wins_earn_their_stars_however_long_ago_they_were() {
    let mut app = World::new().start(DESKTOP);
    let (snail, chick, cat) = (rival("snail"), rival("chick"), rival("cat"));
    app.file_game(Origin::Counted, game_against(snail, cat, 1));
    let mut helped = game_against(chick, cat, 2);
    helped.assisted = true;
    app.file_game(Origin::Counted, helped);
    app.file_game(Origin::Practice, game_against(rival("frog"), cat, 3));
    // Only the latest twenty games are reviewed for Progress. These have been deleted since, so they need no review.
    for seed in 4..25 {
        let id = app.file_game(Origin::Counted, game_against(rival("goat"), snail, seed));
        app.app().services.person.store.games.remove(&id);
    }
    app.wait_until(|app| app.app().services.person.store.undigested_game().is_none());
    app.settle();
    let stars = app.stars();
    assert_eq!((stars.of(snail), stars.of(chick), stars.total()), (3, 1, 4));
    app.expect("Play Frog");
}

#[test]
fn after_a_loss_the_coach_says_how_to_use_the_habit() {
    let mut app = World::new().start(PHONE);
    let id = app.file_game(Origin::Counted, game_against(rival("cat"), rival("snail"), 1));
    app.resume(id);
    app.wait_for("Cat wins");
    app.expect("It goes the long way, round the side");
    assert!(app.can_press("Rematch") && !app.shows("Next:") && app.stars().total() == 0);
}

#[test]
fn a_rival_speaks_when_something_happens_unless_it_is_switched_off() {
    let mut app = World::new().start(PHONE);
    let whole = game_against(rival("rabbit"), rival("rabbit"), 1);
    let said = remarks(&whole.game, Seat::TOP.into(), Seat::BOTTOM.into());
    let mut record = whole.same_players_at(*whole.game.start());
    // Up to the person's next turn, so that the rival does not move on.
    for route in &whole.game.routes()[..=said[0].ply | 1] {
        record.apply(Action::Move(route.ends())).unwrap();
    }
    let id = app.file_game(Origin::Counted, record);
    app.resume(id);
    let is_speaking = |app: &Driver| !app.shows("Round ");
    assert!(is_speaking(&app), "{:?}", app.labels());
    app.expect("Rabbit says: ");
    app.press_all(&["Menu", "Settings", "Rivals make remarks", "Close"]);
    assert!(!is_speaking(&app));
}

#[test]
fn a_rival_takes_any_seat_and_a_head_start_is_suggested_from_results() {
    let mut app = World::new().start(PHONE);
    app.file_game(Origin::Counted, game_against(rival("chick"), rival("cat"), 1));
    app.press_all(&["Custom game", "Seat 4: ", "A rival…", "Squirrel", "Even it up", "PLAY"]);
    let start = *app.game().game.start();
    let suggested = pegstar::core::head_start::suggested(rival("chick").rating(), rival("squirrel").rating());
    assert!(suggested > 0);
    assert_eq!([start.pegs(Seat::BOTTOM).len(), start.pegs(Seat::TOP).len()], [10 - suggested, 10]);
    app.expect("Head start");
    app.play_to_the_end();
    assert!(app.app().services.person.store.results.progress().rating_history().is_empty());
    assert!(app.stars().of(rival("squirrel")) <= 1);
}

#[test]
fn play_shows_without_scrolling_on_any_screen() {
    for (width, height) in
        [(360, 640), (375, 667), (640, 360), (700, 560), (920, 600), (1000, 760), (1280, 560), (1440, 900)]
    {
        for text_percent in [100, 130] {
            let mut app = World::new().start(egui::vec2(width as f32, height as f32));
            app.settings().text_percent = text_percent;
            app.settle();
            assert!(app.find("PLAY").rect().bottom() <= height as f32, "{width} by {height} at {text_percent}%");
        }
    }
}
