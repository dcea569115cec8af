//! How a device keeps all its games up to date.

use std::time::Duration;

use pegstar::core::rules::Seat;
use pegstar::online::api::Watch;
use pegstar::online::{Follower, Following, Need};
use serde_json::json;

use crate::client::eventually;
use crate::device::{device, live_game};
use crate::process::Server;
use crate::wire::Wire;

#[test]
fn one_poll_brings_news_of_any_of_eight_games_with_none_in_view() {
    let server = Server::start("");
    let (tables, wire) = ([(); 8].map(|()| server.duel()), Wire::to(&server.address));
    let mut follower = Follower::default();
    for table in &tables {
        follower.follow(live_game(table, Some(1)));
    }
    let mut turns_after_tick = || {
        follower.tick(&wire, None);
        follower.games().all(Following::is_current).then(|| follower.games().filter_map(Following::need).count())
    };
    eventually(|| turns_after_tick() == Some(0));
    for (table, turns) in tables.iter().zip(1..) {
        table.advance(&server);
        eventually(|| turns_after_tick() == Some(turns));
    }
    let polls = wire.polls();
    assert!(polls.len() <= 2 + tables.len(), "{} polls", polls.len());
    for poll in polls {
        assert_eq!(serde_json::from_slice::<Watch>(&poll.body.unwrap()).unwrap().games.len(), 8);
    }
}

#[test]
fn under_a_clock_a_lost_answer_is_given_up_within_five_seconds_and_the_clock_stands() {
    let server = Server::start("");
    let table = server.table(json!({"position": "start:2", "clock": {"seconds": 600}}), 2);
    (0..2).for_each(|_| _ = table.advance(&server));
    let (mut device, wire) = (device(&table, Some(1)), Wire::to(&server.address));
    device.follow_until(&wire, Following::is_current);
    wire.set_deaf(true);
    device.follow_until(&wire, |game| game.failure().is_some());
    assert!(wire.polls().last().unwrap().timeout < Duration::from_secs(5));
    let left = device.time_left(Seat::BOTTOM);
    table.advance(&server);
    assert_eq!((device.time_left(Seat::BOTTOM), device.need()), (left, None));
    wire.set_deaf(false);
    device.follow_until(&wire, |game| game.need() == Some(Need::Move));
}

#[test]
fn a_device_that_wakes_does_not_wait_for_a_poll_that_has_died() {
    let server = Server::start("");
    let (table, wire) = (server.duel(), Wire::to(&server.address));
    let mut device = device(&table, Some(1));
    device.tick(&wire);
    wire.set_deaf(true);
    device.follow_until(&wire, Following::is_current);
    wire.set_deaf(false);
    table.advance(&server);
    device.follower.wake();
    device.follow_until(&wire, |game| {
        assert_eq!(game.failure(), None, "the dead poll was waited for");
        game.is_own_turn()
    });
}

#[test]
fn a_device_whose_polls_are_refused_asks_ever_more_slowly() {
    let server = Server::start("--max-polls 0");
    let (table, wire) = (server.duel(), Wire::to(&server.address));
    let mut device = device(&table, Some(0));
    eventually(|| {
        let rest = device.tick(&wire).unwrap();
        device.failure().is_some() && (Duration::from_secs(1)..=Duration::from_secs(4)).contains(&rest)
    });
    assert!(wire.polls().len() < 20);
}
