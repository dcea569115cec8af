//! Games whose moves travel as links.

use pegstar::core::record::{Record, Turn};
use pegstar::core::rules::{Blocking, Seat};
use pegstar::store::{Origin, Pace};

use crate::driver::{PHONE, WIDE, World};
use crate::friend::Friend;

fn begin(friend: &mut Friend) {
    friend.app.press("Friends elsewhere");
    friend.app.type_into("Name", "Zoë");
    friend.app.press("Begin the game");
}

fn play_and_send(friend: &mut Friend) -> String {
    friend.make_a_move();
    friend.app.wait_until(|app| app.shows("Now send your move") || app.shows("Review"));
    let button = if friend.app.game().is_over() { "Send the result" } else { "Send your move" };
    friend.send(button)
}

/// Two people who have made a move each, with the two links. It is the first one's turn.
fn under_way() -> ([Friend; 2], [String; 2]) {
    let [mut first, mut second] = [WIDE, PHONE].map(Friend::new);
    begin(&mut first);
    let opening = play_and_send(&mut first);
    second.open_first_link(&opening);
    let reply = play_and_send(&mut second);
    first.app.paste(&reply);
    ([first, second], [opening, reply])
}

fn library(friend: &mut Friend) -> Vec<pegstar::store::GameId> {
    friend
        .app
        .app()
        .services
        .person
        .store
        .games
        .all()
        .keys()
        .filter(|id| id.origin != Origin::Sample)
        .cloned()
        .collect()
}

#[test]
fn two_people_finish_a_game_by_links_and_each_has_it_once_in_the_library() {
    let (mut friends, _) = under_way();
    let mut longest = 0;
    for turn in 0.. {
        let link = play_and_send(&mut friends[turn % 2]);
        longest = longest.max(link.len());
        let receiver = &mut friends[(turn + 1) % 2];
        assert_eq!(library(receiver), [], "a game that is running cannot be reviewed");
        receiver.app.paste(&format!("Your go! <{link}>."));
        if receiver.app.game().is_over() {
            break;
        }
    }
    assert!(longest < 400, "a link of {longest} characters");
    let game = friends[0].app.game().game.clone();
    for (friend, seat) in friends.iter_mut().zip([Seat::BOTTOM, Seat::TOP]) {
        friend.app.press("Review");
        assert_eq!((&friend.app.viewed().game.clone(), friend.app.viewer().view.seat), (&game, seat));
        assert_eq!(library(friend).len(), 1);
    }
}

#[test]
fn a_link_opens_in_play_from_the_receivers_side_with_the_move_animated_and_no_help() {
    let [mut first, mut second] = [WIDE, WIDE].map(Friend::new);
    begin(&mut first);
    let link = play_and_send(&mut first);
    first.app.expect("Waiting for Zoë");
    (second.app.settings().pace, second.app.settings().coach) = (Pace::Slow, true);
    second.app.paste(&link);
    second.app.stroke_at_once(&[second.app.find("I am Zoë").rect().center()]);
    let session = second.app.app().play.session.as_ref().unwrap();
    assert!(session.picker.widget.is_flying());
    assert_eq!(session.bottom, Seat::TOP);
    second.make_a_move();
    assert!(["Hint", "Share", "Coach"].iter().all(|help| !second.app.shows(help)) && !second.app.game().assisted);
}

#[test]
fn an_old_link_a_repeated_one_and_ones_own_are_explained_and_change_nothing() {
    let ([mut first, _], [opening, reply]) = under_way();
    let game = first.app.game().clone();
    first.app.paste(&reply);
    assert!(first.told().contains("opened this link before"));
    first.app.paste(&opening);
    assert!(first.told().contains("one more move has been played"));
    assert_eq!(*first.app.game(), game);

    first.make_a_move();
    first.app.paste(&reply);
    assert!(first.told().contains("has not been sent yet"));
    let own = first.send("Send your move");
    first.app.paste(&own);
    assert!(first.told().contains("the link that you sent"));
    first.app.paste(&own[..own.len() - 12]);
    first.app.expect("damaged or cut short");
    assert_eq!(first.app.app().services.person.store.link_games.all().len(), 1);
}

fn with_moves(link: &str, moves: &str) -> String {
    let mut turn = Turn::find(link).unwrap().unwrap();
    turn.record.truncate(1);
    moves.split(' ').for_each(|route| turn.record.game.play_text(route).unwrap());
    turn.to_link_fragment().unwrap()
}

#[test]
fn a_link_with_another_history_is_followed_only_on_request_and_then_loses_nothing() {
    let ([mut first, _], [_, reply]) = under_way();
    let game = first.app.game().game.clone();
    let other = with_moves(&reply, "d5-e5");
    first.app.paste(&other);
    first.app.expect("From round 1 on");
    assert_eq!(first.app.app().play.session.as_ref().unwrap().status(), "Your move");
    first.app.press("Cancel");
    assert_eq!(first.app.game().game, game);

    first.app.paste(&other);
    first.app.press("Follow the link");
    assert_eq!(first.app.game().game, Record::read(other.as_bytes()).unwrap().game);
    assert_eq!(first.app.game().line(1), Some(game));
}

#[test]
fn a_link_that_moves_for_the_receiver_asks_first() {
    let ([mut first, _], [_, reply]) = under_way();
    let mut turn = Turn::find(&reply).unwrap().unwrap();
    turn.record.game.play(crate::driver::good_move(turn.record.game.position())).unwrap();
    first.app.paste(&turn.to_link_fragment().unwrap());
    first.app.expect("not made on this device");
    first.app.press("Cancel");
    assert_eq!(first.plies(), 2);
}

#[test]
fn a_move_can_be_undone_until_it_is_sent_and_the_home_screen_remembers_to_send_it() {
    let ([mut first, _], _) = under_way();
    first.make_a_move();
    first.app.double_tap("Undo");
    assert_eq!(first.plies(), 2);
    first.make_a_move();

    let mut first = Friend::in_world(first.quit(), WIDE, |_| {});
    first.app.press("Send your move");
    let link = first.send("Send your move");
    assert!(!first.app.shows("Undo"));
    assert_eq!(first.send("Send again"), link);
    first.app.press("Play");
    first.app.expect("Waiting for Zoë");
}

#[test]
fn three_people_and_a_computer_pass_one_link_round_and_each_says_once_who_they_are() {
    let mut friends = [WIDE, WIDE, WIDE].map(Friend::new);
    friends[0].app.press("Friends elsewhere");
    friends[0].app.press("4");
    friends[0].seat_computer(2);
    friends[0].app.press("Begin the game");
    assert_eq!(friends[0].app.game().game.start().rules().blocking, Blocking::Any);
    let names: Vec<_> =
        friends[0].app.game().players.iter().map(|player| format!("I am {:?}", player.colour)).collect();

    let mut link = play_and_send(&mut friends[0]);
    assert_eq!(friends[0].plies(), 2, "the computer has moved before the link leaves");
    for (friend, name) in friends[1..].iter_mut().zip(&names[2..]) {
        friend.app.paste(&link);
        friend.app.press(name);
    }
    for turn in 1..=6 {
        friends[turn % 3].app.paste(&link);
        link = play_and_send(&mut friends[turn % 3]);
    }
    assert_eq!(friends[0].plies(), 10);
}

#[test]
fn a_resignation_travels_by_link_and_a_rematch_that_both_ask_for_is_one_game() {
    let ([mut first, mut second], _) = under_way();
    second.app.resign();
    second.app.double_tap("Send the result");
    first.app.paste(&second.send("Send again"));
    first.app.wait_for("You win");
    assert!(!first.app.shows("Send again"));
    second.app.press("Rematch");
    first.app.press("Rematch");
    let (invitation, opening) = (second.send("Send the link"), play_and_send(&mut first));
    first.app.paste(&invitation);
    second.app.paste(&opening);
    second.app.wait_for("Your move");
    for friend in [&mut first, &mut second] {
        assert_eq!((friend.plies(), friend.app.app().services.person.store.link_games.all().len()), (1, 2));
    }
}

#[test]
fn a_mistake_against_a_friend_becomes_a_puzzle_for_its_maker_alone() {
    let [mut first, mut second] = [WIDE, WIDE].map(Friend::new);
    begin(&mut first);
    first.app.drag("o11", "m11");
    second.open_first_link(&first.send("Send your move"));
    first.app.paste(&play_and_send(&mut second));
    first.app.wait_for("Your move");
    let before = *first.app.game().game.position();
    first.app.drag("m11", "o11");
    second.app.paste(&first.send("Send your move"));
    second.app.resign();
    first.app.paste(&second.send("Send the result"));
    for (friend, is_asked) in [(&mut first, true), (&mut second, false)] {
        friend.app.wait_for("Review");
        friend.app.press("Review");
        friend.app.wait_for_review();
        let store = &friend.app.app().services.person.store;
        assert_eq!(store.mistakes.all().any(|mistake| mistake.puzzle.position == before), is_asked);
    }
}

#[test]
fn the_native_apps_links_point_to_the_site_once_it_knows_one() {
    let [mut first, mut second] = [WIDE, WIDE].map(Friend::new);
    begin(&mut first);
    assert!(play_and_send(&mut first).starts_with("pegstar:#turn="));
    first.app.press("Menu");
    first.app.press("Settings");
    first.app.type_into("Address of your Pegstar site", " pegstar.invalid/games ");
    first.app.press("Close");
    second.open_first_link(&first.send("Send again"));
    assert!(play_and_send(&mut second).starts_with("https://pegstar.invalid/games/#turn="));
}

#[test]
fn a_game_by_link_is_in_the_backup_and_an_older_backup_takes_nothing_back() {
    let ([mut first, _], _) = under_way();
    let older = World::new();
    let older = (first.app.back_up(&older), older);
    first.make_a_move();
    first.app.restore(&older.0);
    assert_eq!(first.plies(), 3);

    let mut elsewhere = Friend::new(WIDE);
    elsewhere.app.restore(&older.0);
    elsewhere.app.expect("Your move");
    elsewhere.app.restore(&first.app.back_up(&first.world));
    elsewhere.app.press("Send your move");
    assert_eq!(elsewhere.app.game(), first.app.game());
}

#[test]
fn a_turns_link_in_a_games_comment_is_only_a_comment() {
    let (_, [link, _]) = under_way();
    let mut record = Record::read(b"position start\nn13-m13").unwrap();
    record.set_comment(0, 1, &format!("{link} http://pegstar.invalid/#live={}", "0".repeat(32)));
    let mut reader = Friend::new(WIDE);
    reader.app.paste(&record.to_ron());
    assert_eq!(reader.app.viewed().game, record.game);
}

#[test]
fn a_device_that_was_given_the_wrong_side_is_put_right_by_the_next_link_and_can_remove_the_game() {
    let (_, [own_link, reply]) = under_way();
    let mut other_device = Friend::new(WIDE);
    other_device.open_first_link(&own_link);
    other_device.app.paste(&reply);
    other_device.app.press("I am Red");
    other_device.make_a_move();
    assert_eq!(other_device.plies(), 3);

    other_device.app.press("Remove this game");
    other_device.app.press("Take it off");
    assert!(!other_device.app.shows("By link") && library(&mut other_device).len() == 1);
}

#[test]
fn a_resignation_that_crosses_a_move_ends_the_game_for_both() {
    let ([mut first, mut second], _) = under_way();
    second.app.paste(&play_and_send(&mut first));
    let reply = play_and_send(&mut second);
    first.app.resign();
    second.app.paste(&first.send("Send the result"));
    first.app.paste(&reply);
    assert!(first.told().contains("That link is old"));
    second.app.wait_for("You win");
    assert_eq!((second.app.game().game.clone(), second.plies()), (first.app.game().game.clone(), 3));
}

#[test]
fn among_three_a_resignation_is_sent_and_the_others_are_told() {
    let [mut first, mut second] = [WIDE, WIDE].map(Friend::new);
    ["Friends elsewhere", "3", "Begin the game"].into_iter().for_each(|name| first.app.press(name));
    let colour = first.app.game().players[1].colour;
    second.app.paste(&play_and_send(&mut first));
    second.app.press(&format!("I am {colour:?}"));
    second.app.resign();
    second.app.wait_for("Now send the link");
    first.app.paste(&second.send("Send the link"));
    first.app.wait_for(&format!("{colour:?} resigned"));
}

#[test]
fn a_double_tap_sends_one_link() {
    let ([mut first, _], _) = under_way();
    first.make_a_move();
    first.app.double_tap("Send your move");
    assert_eq!(first.links_waiting(), 1);
}

#[test]
fn a_first_link_asks_who_has_opened_it_and_the_name_that_they_give_travels_back() {
    let [mut first, mut second, mut own_phone] = [WIDE, PHONE, PHONE].map(Friend::new);
    ["Friends elsewhere", "Begin the game"].into_iter().for_each(|name| first.app.press(name));
    let link = play_and_send(&mut first);
    own_phone.app.paste(&link);
    own_phone.app.press("I am Red, and sent this link");
    own_phone.app.expect("Waiting for Blue");

    second.app.paste(&link);
    second.app.type_into("Your name", "Ben");
    second.app.press("I am Blue");
    let reply = play_and_send(&mut second);
    for device in [&mut first, &mut own_phone] {
        device.app.paste(&reply);
        device.app.wait_for("Your move");
        assert_eq!(device.app.game().players[1].name, "Ben");
    }
}

#[test]
fn among_three_a_resignation_and_the_move_that_it_crosses_both_stand() {
    let mut friends = [WIDE, WIDE, WIDE].map(Friend::new);
    ["Friends elsewhere", "3", "Begin the game"].into_iter().for_each(|name| friends[0].app.press(name));
    let opening = play_and_send(&mut friends[0]);
    friends[1].open_first_link(&opening);
    friends[2].app.paste(&opening);
    friends[2].app.press("I am Purple");
    let played = play_and_send(&mut friends[1]);
    friends[0].app.resign();
    let resignation = friends[0].send("Send the link");
    for (friend, links) in friends.iter_mut().zip([[&played; 2], [&resignation; 2], [&resignation, &played]]) {
        links.into_iter().for_each(|link| friend.app.paste(link));
        friend.app.wait_until(|app| app.game().game.routes().len() == 2 && app.game().quitters() == [Seat::BOTTOM]);
        assert!(!friend.app.shows("does not match"));
    }
}

#[test]
fn two_who_both_ask_for_a_rematch_that_a_computer_starts_get_one_game() {
    // Two lots could agree by chance.
    for _ in 0..3 {
        let [mut first, mut second] = [WIDE, WIDE].map(Friend::new);
        ["Friends elsewhere", "3"].into_iter().for_each(|name| first.app.press(name));
        first.seat_computer(1);
        first.app.press("Begin the game");
        second.open_first_link(&play_and_send(&mut first));
        second.app.resign();
        second.app.wait_for("Now send the link");
        first.app.paste(&second.send("Send the link"));
        first.app.wait_for("Your move");
        first.app.resign();
        second.app.paste(&first.send("Send the result"));
        for friend in [&mut first, &mut second] {
            friend.app.wait_for("Rematch");
            friend.app.press("Rematch");
            friend.app.wait_until(|app| app.game().game.routes().len() == 1);
        }
        assert_eq!(first.app.game().game, second.app.game().game);
    }
}

#[test]
fn removing_a_game_with_a_move_unsent_says_so_and_no_backup_brings_it_back() {
    let ([mut first, _], _) = under_way();
    first.make_a_move();
    let backup = first.app.back_up(&first.world);
    first.app.press("Remove this game");
    first.app.expect("has not been sent");
    first.app.press("Take it off");
    first.app.restore(&backup);
    let first = Friend::in_world(first.quit(), WIDE, |_| {});
    assert!(!first.app.shows("By link"));
}
