//! Live games, between apps and a real `pegstar-server`.

use egui::Vec2;
use pegstar::core::rules::Seat;
use pegstar::online::Follower;
use pegstar::platform::Sound;
use pegstar::store::Origin;

use crate::driver::{PHONE, WIDE, World};
use crate::friend::Friend;
use crate::process::Server;
use crate::wire::{SITE, Wire};

pub fn connected(world: World, size: Vec2, wire: &Wire) -> Friend {
    let wire = wire.clone();
    Friend::in_world(world, size, move |platform| platform.http = Box::new(wire.clone()))
}

pub fn open_form(host: &mut Friend) {
    host.app.settings().site = SITE.into();
    host.app.press("Friends elsewhere");
    host.app.wait_for("Make the table");
    host.app.type_into("Name", "Ana");
}

/// Gives the invitation.
pub fn make_table(host: &mut Friend) -> String {
    host.app.press("Make the table");
    host.app.wait_for("Send the invitation");
    host.send("Send the invitation")
}

pub fn take_seat(guest: &mut Friend, invitation: &str, name: &str) {
    guest.app.paste(invitation);
    guest.app.wait_for("You are invited");
    guest.app.type_into("Your name", name);
    guest.app.double_tap("Take a seat");
    // The seat is given first, and the table with the guest at it comes with the next answer.
    let is_seated =
        |follower: &Follower| follower.seat().and_then(|seat| follower.state()?.seat(seat)?.name.as_ref()).is_some();
    guest.app.wait_until(|app| app.app().services.live.followers.values().any(is_seated));
    guest.app.settle();
}

fn wait_until_sent(friend: &mut Friend) {
    friend.app.wait_until(|app| app.app().services.live.followers.values().all(|follower| !follower.is_sending()));
    // The frame in which the answer came was drawn before it.
    friend.app.settle();
}

fn play(friend: &mut Friend) {
    friend.make_a_move();
    wait_until_sent(friend);
}

struct Duel {
    server: Server,
    wire: Wire,
    ana: Friend,
    ben: Friend,
    invitation: String,
}

impl Duel {
    fn begin(flags: &str) -> Self {
        let server = Server::start(flags);
        let wire = Wire::to(&server.address);
        let [mut ana, mut ben] = [WIDE, PHONE].map(|size| connected(World::new(), size, &wire));
        open_form(&mut ana);
        let invitation = make_table(&mut ana);
        take_seat(&mut ben, &invitation, "Ben");
        Self { server, wire, ana, ben, invitation }
    }
}

fn library(friend: &mut Friend) -> usize {
    friend.app.app().services.store.games().keys().filter(|id| id.origin() != Origin::Sample).count()
}

#[test]
fn three_people_and_a_computer_finish_a_game_while_somebody_watches() {
    let server = Server::start("");
    let wire = Wire::to(&server.address);
    let mut friends = [WIDE, PHONE, WIDE].map(|size| connected(World::new(), size, &wire));
    open_form(&mut friends[0]);
    friends[0].app.press("4");
    friends[0].seat_computer(5);
    friends[0].app.press("Board and rules");
    friends[0].app.press("Small board");
    let invitation = make_table(&mut friends[0]);
    take_seat(&mut friends[1], &invitation, "Ben");
    take_seat(&mut friends[2], &invitation, "Cy");
    let mut watcher = connected(World::new(), WIDE, &wire);
    watcher.app.paste(&invitation);
    watcher.app.wait_for("You are watching");

    for turn in 0.. {
        let friend = &mut friends[turn % 3];
        friend.app.wait_until(|app| app.shows("Your move") || app.shows("Review"));
        if friend.app.game().is_over() {
            break;
        }
        assert!(library(friend) == 0 && !friend.app.shows("Hint") && !friend.app.shows("Share"));
        play(friend);
    }
    watcher.app.wait_for("Review");
    let game = watcher.app.game().game.clone();
    assert!(game.outcome().is_some());
    for friend in &mut friends {
        friend.app.wait_for("Review");
        friend.app.press("Review");
        assert_eq!((friend.app.viewed().game.clone(), library(friend)), (game.clone(), 1));
    }
}

#[test]
fn a_move_made_in_an_outage_says_sending_survives_a_reload_and_arrives_once() {
    let Duel { mut server, wire, mut ana, mut ben, .. } = Duel::begin("");
    ana.app.wait_for("Your move");
    wire.cut();
    server.kill();
    ana.make_a_move();
    ana.app.wait_for("cannot be reached");
    ana.app.expect("Sending…");

    let mut ana = connected(ana.quit(), WIDE, &wire);
    ana.app.expect("Sending…");
    server.restart();
    wire.connect(&server.address);
    ana.app.wait_for("Waiting for Ben");
    ben.app.wait_for("Your move");
    assert_eq!(ben.plies(), 1);
}

#[test]
fn the_title_a_sound_and_the_home_screen_say_when_it_is_ones_turn() {
    let Duel { server: _server, mut ana, mut ben, .. } = Duel::begin("");
    ana.app.wait_until(|app| {
        ben.app.settle();
        app.shows("Connected: Ben")
    });
    play(&mut ana);
    assert_eq!(ana.app.app().title, "Pegstar");
    ana.app.press("Play");
    ana.app.expect("Waiting for Ben");
    ana.world.sounds.borrow_mut().clear();
    play(&mut ben);

    ana.app.harness.event(egui::Event::WindowFocused(true));
    ana.app.wait_for("Your move");
    assert_eq!(ana.app.app().title, "Your move · Pegstar");
    assert_eq!(*ana.world.sounds.borrow(), [Sound::Turn]);
    assert_eq!(ana.told(), "It is your move: Ana – Ben");
}

#[test]
fn ones_own_invitation_opens_ones_own_seat_in_a_second_window_and_after_a_restore() {
    let server = Server::start("");
    let wire = Wire::to(&server.address);
    let mut ana = connected(World::new(), WIDE, &wire);
    open_form(&mut ana);
    let invitation = make_table(&mut ana);
    assert!(
        !invitation.contains(
            &ana.app.app().services.store.live_games().values().next().unwrap().ticket.clone().unwrap().token
        )
    );

    let mut restored = connected(World::new(), WIDE, &wire);
    restored.app.restore(&ana.app.back_up(&ana.world));
    // The seat reaches the disk on another thread.
    let seat_file = ana.world.path(&format!("data/live/{}.ron", ana.app.app().play.table().unwrap()));
    ana.app.wait_until(|_| seat_file.exists());
    for mut window in [connected(ana.world.clone(), WIDE, &wire), restored] {
        window.app.paste(&invitation);
        window.app.wait_for("Leave the table");
        assert!(window.app.shows("Free seat") && !window.app.shows("Take a seat"));
    }
    ana.app.press("Fill with computers");
    play(&mut ana);
    ana.app.wait_for("Your move");
    assert_eq!(ana.plies(), 2);
}

#[test]
fn a_seat_can_be_left_and_taken_again_and_a_latecomer_watches() {
    let server = Server::start("");
    let wire = Wire::to(&server.address);
    let [mut ana, mut ben, mut cy, mut late] = [(); 4].map(|()| connected(World::new(), WIDE, &wire));
    open_form(&mut ana);
    ana.app.press("3");
    let invitation = make_table(&mut ana);
    take_seat(&mut ben, &invitation, "Ben");
    ben.app.press("Leave the table");
    ben.app.wait_until(|app| app.app().services.store.live_games().is_empty());
    take_seat(&mut ben, &invitation, "Benjamin");

    late.app.paste(&invitation);
    late.app.wait_for("Benjamin");
    take_seat(&mut cy, &invitation, "Cy");
    late.app.app().services.live.followers.values_mut().for_each(|follower| follower.join("Late".into()));
    late.app.wait_for("You are watching");
    assert!(late.told().contains("Every seat has been taken") && late.app.app().services.store.live_games().is_empty());
}

#[test]
fn a_take_back_is_asked_declined_asked_again_and_agreed() {
    let Duel { server: _server, mut ana, mut ben, .. } = Duel::begin("");
    play(&mut ana);
    for (answer, outcome) in [("Decline", "The move stands"), ("Agree", "has been taken back")] {
        ana.app.wait_until(|app| app.shows("Invite to watch"));
        ana.app.double_tap("Ask to take back");
        ana.app.wait_for("Waiting for an answer from Ben");
        ben.app.wait_for("Agree");
        ben.app.double_tap(answer);
        wait_until_sent(&mut ben);
        ana.app.wait_for(outcome);
    }
    ana.app.wait_for("Your move");
    ben.app.wait_for("Waiting for Ana");
    assert_eq!((ana.plies(), ben.plies()), (0, 0));
}

#[test]
fn among_computers_a_double_tap_takes_back_one_move() {
    let server = Server::start("");
    let mut ana = connected(World::new(), WIDE, &Wire::to(&server.address));
    open_form(&mut ana);
    make_table(&mut ana);
    ana.app.press("Fill with computers");
    (0..2).for_each(|_| play(&mut ana));
    ana.app.wait_for_turn();
    ana.app.press("Ask to take back");
    // Frames are the app's time, so none is drawn while the answer is awaited.
    while ana.app.app().services.live.followers.values().any(Follower::is_sending) {
        std::thread::sleep(std::time::Duration::from_millis(5));
        ana.app.app().tick();
    }
    ana.app.harness.step();
    ana.app.stroke(&[ana.app.find("Ask to take back").rect().center()]);
    wait_until_sent(&mut ana);
    assert_eq!(ana.plies(), 2);
}

#[test]
fn after_a_resignation_both_go_to_the_rematch_and_the_old_game_leaves_the_home_screen() {
    let Duel { server: _server, mut ana, mut ben, .. } = Duel::begin("");
    play(&mut ana);
    ben.app.resign();
    wait_until_sent(&mut ben);
    ben.app.wait_for("You resigned");
    ana.app.wait_for("You win");
    ana.app.wait_for("Ben resigned");
    assert!(ana.world.spoken.borrow().iter().any(|sentence| sentence.contains("You win")));
    ben.app.double_tap("Rematch");
    ben.app.wait_for("Rematch offered");
    ana.app.wait_for("Ben asks for a rematch");
    ana.app.press("Accept");
    ana.app.wait_for("Waiting for Ben");
    ben.app.wait_for("Invite to watch");
    play(&mut ben);
    assert_eq!((ben.app.game().game.mover(0), library(&mut ben)), (Seat::TOP, 1));
    ben.app.press("Play");
    assert_eq!(ben.app.labels().iter().filter(|label| label.contains("Ana – Ben")).count(), 1);
}

#[test]
fn an_abandoned_game_is_claimed_and_its_record_says_so() {
    let Duel { server: _server, mut ana, mut ben, .. } = Duel::begin("--abandon-after 300ms");
    play(&mut ana);
    ana.app.wait_for("Ben has not moved for a long time");
    ben.app.wait_for("the others may now claim the game");
    ana.app.press("Stop waiting");
    ana.app.press("Claim the game");
    ben.app.wait_for("You did not move for a long time");
    assert!(ben.app.game().comment(0, 1).contains("was claimed"));
}

#[test]
fn the_question_of_a_claim_goes_when_the_absent_player_moves() {
    let Duel { server: _server, mut ana, mut ben, .. } = Duel::begin("--abandon-after 300ms");
    play(&mut ana);
    ana.app.wait_for("Stop waiting");
    ana.app.press("Stop waiting");
    ana.app.expect("Claim the game");
    play(&mut ben);
    ana.app.wait_until(|app| !app.shows("Claim the game"));
    ana.app.wait_for("Your move");
}

#[test]
fn a_game_that_the_server_has_lost_can_be_kept_and_its_invitation_is_explained() {
    let Duel { server, wire, mut ana, invitation, .. } = Duel::begin("");
    play(&mut ana);
    wire.cut();
    drop(server);
    ana.app.wait_until(|app| {
        let mut followers = app.app().services.live.followers.values();
        followers.all(|follower| follower.failure().is_some() && !follower.is_polling())
    });
    let empty = Server::start("");
    wire.connect(&empty.address);
    ana.app.harness.event(egui::Event::WindowFocused(true));
    ana.app.wait_for("No longer on the server");
    ana.app.press("Keep it in the library");
    assert_eq!(ana.app.viewed().game.routes().len(), 1);
    ana.app.press("Play");
    assert!(!ana.app.shows("Ana – Ben"));

    let mut stranger = connected(World::new(), PHONE, &wire);
    stranger.app.paste(&invitation);
    stranger.app.wait_for("It may have expired");
    stranger.app.paste(&invitation[..invitation.len() - 1]);
    stranger.app.expect("cut short");
}

#[test]
fn with_no_server_the_form_says_so_and_links_still_work() {
    let server = Server::start("");
    let wire = Wire::to(&server.address);
    wire.cut();
    let mut ana = connected(World::new(), WIDE, &wire);
    ana.app.press("Friends elsewhere");
    ana.app.press("Live");
    ana.app.expect("needs a Pegstar server");
    ana.app.type_into("Address of your Pegstar site", SITE);
    ana.app.key(egui::Key::Enter);
    ana.app.wait_for("No Pegstar server answers");
    ana.app.press("By link");
    ana.app.press("Begin the game");
    ana.make_a_move();
}

#[test]
fn a_watcher_is_told_why_they_watch_and_can_follow_to_the_rematch() {
    let Duel { server: _server, wire, mut ana, mut ben, invitation } = Duel::begin("");
    let mut watcher = connected(World::new(), WIDE, &wire);
    watcher.app.paste(&invitation);
    watcher.app.wait_for("You are watching");
    assert!(watcher.told().contains("Every seat has been taken") && !watcher.app.shows("Ask to take back"));
    ben.app.resign();
    wait_until_sent(&mut ben);
    ben.app.wait_for("Rematch");
    ben.app.press("Rematch");
    ana.app.wait_for("Accept");
    ana.app.press("Accept");
    wait_until_sent(&mut ana);
    watcher.app.wait_for("Go to the rematch");
    watcher.app.press("Go to the rematch");
    watcher.app.wait_for("You are watching");
    assert!(!watcher.app.game().is_over());
}

#[test]
fn a_rematch_is_offered_and_found_across_reloads() {
    let Duel { server: _server, wire, mut ana, mut ben, .. } = Duel::begin("");
    ben.app.resign();
    wait_until_sent(&mut ben);
    ben.app.wait_for("Rematch");
    ana.app.wait_for("Rematch");
    ana.app.press("Play");
    ben.app.press("Rematch");
    wait_until_sent(&mut ben);
    let [anas_world, bens_world] = [ana, ben].map(Friend::quit);

    let mut ana = connected(anas_world, WIDE, &wire);
    ana.app.wait_for("Ben asks for a rematch");
    ana.app.press("Ben asks for a rematch");
    ana.app.wait_for("Accept");
    ana.app.press("Accept");
    ana.app.wait_for("Waiting for Ben");
    let mut ben = connected(bens_world, WIDE, &wire);
    ben.app.wait_for("Your move");
    ben.app.press("Your move");
    play(&mut ben);
}

#[test]
fn a_seat_moves_to_a_new_address_only_when_asked_and_a_dead_servers_game_can_be_removed() {
    let Duel { server: _server, wire, mut ana, invitation, .. } = Duel::begin("");
    play(&mut ana);
    // The wire leads nowhere from this address.
    let elsewhere = invitation.replace(SITE, "http://elsewhere.invalid/");
    ana.app.paste(&elsewhere);
    ana.app.press("Cancel");
    ana.app.wait_for("Waiting for Ben");
    assert!(!ana.app.shows("Remove this game"));
    ana.app.paste(&elsewhere);
    ana.app.press("Use the new address");
    ana.app.wait_for("cannot be reached");
    ana.app.press("Remove this game");
    ana.app.press("Take it off");
    assert!(!ana.app.shows("Ana – Ben") && library(&mut ana) == 1);

    let mut ana = connected(ana.quit(), WIDE, &wire);
    ana.app.paste(&invitation);
    ana.app.press("Use the new address");
    ana.app.wait_for("Ask to take back");
    ana.app.press("Play");
    ana.app.expect("Ana – Ben");
}

#[test]
fn a_window_that_watches_leaves_alone_the_seat_that_another_is_taking() {
    let server = Server::start("");
    let (wire, slow) = (Wire::to(&server.address), Wire::to(&server.address));
    let mut ana = connected(World::new(), WIDE, &wire);
    open_form(&mut ana);
    let invitation = make_table(&mut ana);
    let world = World::new();
    let [mut joining, mut watching] = [&slow, &wire].map(|wire| connected(world.clone(), WIDE, wire));
    for window in [&mut joining, &mut watching] {
        window.app.paste(&invitation);
        window.app.wait_for("You are invited");
    }
    slow.cut();
    // The warning moves the button, so it must be there first.
    joining.app.harness.event(egui::Event::WindowFocused(true));
    joining.app.wait_for("cannot be reached");
    joining.app.press("Take a seat");
    watching.app.wait_until(|app| {
        app.app().services.store.refresh();
        app.app().services.store.live_games().len() == 1
    });
    ana.app.press("Fill with computers");
    watching.app.wait_for("You are watching");
    assert_eq!(watching.app.app().services.store.live_games().len(), 1);
}

#[test]
fn a_reload_returns_to_a_game_with_a_clock() {
    let server = Server::start("");
    let wire = Wire::to(&server.address);
    let [mut ana, mut ben] = [WIDE, WIDE].map(|size| connected(World::new(), size, &wire));
    open_form(&mut ana);
    ana.app.press("Clock: ");
    ana.app.press("20 min");
    take_seat(&mut ben, &make_table(&mut ana), "Ben");
    play(&mut ana);
    ben.app.wait_for_turn();
    let mut ben = connected(ben.quit(), WIDE, &wire);
    ben.app.expect("20:00");
    play(&mut ben);
}
