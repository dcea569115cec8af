//! Whole games by the app's own client, over a network that misbehaves, with a server that keeps being killed.

use std::time::{Duration, Instant};

use pegstar::online::Stage;
use pegstar::online::api::NewMove;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::client::{Table, eventually};
use crate::device::{Device, device};
use crate::process::Server;
use crate::wire::Wire;

const KILLS: usize = 100;
const GAMES_AT_ONCE: usize = 4;

struct Party {
    table: Table,
    /// The last one only watches.
    devices: Vec<Device>,
    people: usize,
}

impl Party {
    /// The guests take their seats over the bad network too.
    fn new(server: &Server, number: usize) -> Self {
        let (plan, people) = match number % 2 {
            0 => (json!({"position": "start:2 board=small"}), 2),
            _ => {
                (json!({"position": "start:4 board=small blocking=any", "seats": [{"seat": 2, "computer": "Hard"}]}), 3)
            }
        };
        let table = server.table(plan, 1);
        let mut devices: Vec<_> = (0..=people).map(|person| device(&table, (person == 0).then_some(0))).collect();
        devices[1..people].iter_mut().for_each(|guest| guest.join("Guest".into()));
        Self { table, devices, people }
    }

    fn is_over(&self) -> bool {
        self.devices.iter().all(|device| device.stage() == Some(Stage::Over) && !device.is_sending())
    }

    fn step(&mut self, wire: &Wire, lot: &mut Xoshiro256PlusPlus) {
        for device in &mut self.devices {
            if lot.random_bool(0.002) {
                *device = device.reloaded();
            }
            // Waking cuts short the wait before a retry, which would only make the test slow.
            if device.failure().is_some() && lot.random_bool(0.2) {
                device.follower.wake();
            }
            device.tick(wire);
            assert_eq!(device.take_refusals(), []);
            if device.is_own_turn() && !device.is_sending() {
                device.make_a_move();
            }
        }
    }
}

#[test]
fn no_acknowledged_move_is_lost_or_doubled_and_every_client_ends_on_the_same_game() {
    let mut server = Server::start("--max-rate 100000");
    let wire = Wire::to(&server.address).unreliable(1);
    let mut lot = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut parties: Vec<Party> = Vec::new();
    let step = |parties: &mut Vec<Party>, lot: &mut Xoshiro256PlusPlus| {
        parties.iter_mut().filter(|party| !party.is_over()).for_each(|party| party.step(&wire, lot));
    };
    for _ in 0..KILLS {
        while parties.iter().filter(|party| !party.is_over()).count() < GAMES_AT_ONCE {
            parties.push(Party::new(&server, parties.len()));
        }
        // Each kill comes at a random moment after this run of the server has taken something on.
        let acknowledged = wire.acknowledgements();
        eventually(|| {
            step(&mut parties, &mut lot);
            wire.acknowledgements() > acknowledged || parties.iter().all(Party::is_over)
        });
        let kill_at = Instant::now() + Duration::from_millis(lot.random_range(0..150));
        eventually(|| {
            step(&mut parties, &mut lot);
            Instant::now() >= kill_at
        });
        std::thread::sleep(Duration::from_micros(lot.random_range(0..3_000)));
        server.restart();
        wire.connect(&server.address);
    }
    eventually(|| {
        step(&mut parties, &mut lot);
        parties.iter().all(Party::is_over)
    });

    let acknowledged = wire.acknowledged();
    for Party { table, devices, people } in &parties {
        let state: pegstar::online::State = serde_json::from_value(table.state(&server)).unwrap();
        let record = state.record().unwrap();
        assert!(record.game.outcome().is_some());
        for device in devices {
            assert_eq!(device.record(), Some(&record));
        }
        let mut seats: Vec<_> = devices.iter().filter_map(|device| device.seat()).collect();
        seats.sort();
        seats.dedup();
        assert_eq!(seats.len(), *people);

        let moves = acknowledged.iter().filter(|call| call.url.ends_with(&table.path("/moves")));
        let moves = moves.map(|call| serde_json::from_slice::<NewMove>(call.body.as_ref().unwrap()).unwrap());
        let mut plies = std::collections::BTreeSet::new();
        for NewMove { ply, route, .. } in moves {
            assert_eq!(state.moves.get(ply), Some(&route), "ply {ply} was acknowledged");
            plies.insert(ply);
        }
        let by_people = (0..state.moves.len()).filter(|&ply| record.people().contains(record.game.mover(ply)));
        assert_eq!(plies, by_people.collect(), "every move of a person's is one that was sent for its ply");
    }
    println!("{} games, {} acknowledged requests", parties.len(), acknowledged.len());
}
