//! The interface as a script would use it: plain JSON, with none of the app's types.

use std::time::{Duration, Instant};

use pegstar::core::ai::{Computer, Level, Limit};
use pegstar::core::rules::{Game, Position, Route};
use pegstar::online::Call;
use serde_json::{Value, json};

use crate::process::Server;
use crate::wire::fetch;

/// Long enough for a busy machine; it only stops a broken test from hanging.
pub const PATIENCE: Duration = Duration::from_secs(300);

pub type Answer = (u16, Value);

#[track_caller]
pub fn eventually(mut done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !done() {
        assert!(began.elapsed() < PATIENCE, "still waiting");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
pub fn assert_refused((status, body): Answer, expected: u16, code: &str) {
    assert_eq!((status, body["error"].as_str()), (expected, Some(code)), "{body}");
    assert!(body["message"].as_str().is_some_and(|message| !message.is_empty()), "{body}");
}

pub fn good_route(position: &Position) -> Route {
    let chosen = Computer::new(position.round().into()).choose(position, Level::Hard, Limit::default(), &|| false);
    position.route(chosen.unwrap()).unwrap()
}

pub fn game_of(state: &Value) -> Game {
    let mut game = Game::new(state["position"].as_str().unwrap().parse().unwrap());
    for route in state["moves"].as_array().unwrap() {
        game.play_text(route.as_str().unwrap()).unwrap();
    }
    game
}

impl Server {
    pub fn request(&self, path: &str, token: Option<&str>, body: Option<Vec<u8>>) -> Answer {
        let call =
            Call { token: token.map(String::from), body, ..Call::get(format!("{}/api/v1/{path}", self.address)) };
        let (status, body) = fetch(&call).unwrap();
        (status, serde_json::from_slice(&body).unwrap())
    }

    pub fn get(&self, path: &str) -> Answer {
        self.request(path, None, None)
    }

    pub fn post(&self, path: &str, token: Option<&str>, body: Value) -> Answer {
        self.request(path, token, Some(body.to_string().into()))
    }

    /// Makes a game, and seats so many people at it, its maker included.
    pub fn table(&self, mut plan: Value, people: usize) -> Table {
        plan["name"] = "Player 1".into();
        let (status, ticket) = self.post("games", None, plan);
        assert_eq!(status, 201, "{ticket}");
        let mut table = Table { id: ticket["id"].as_str().unwrap().into(), tickets: vec![ticket] };
        for number in 2..=people {
            let (status, ticket) = self.post(&table.path("/seats"), None, json!({"name": format!("Player {number}")}));
            assert_eq!(status, 201, "{ticket}");
            table.tickets.push(ticket);
        }
        table
    }

    pub fn duel(&self) -> Table {
        self.table(json!({"position": "start:2"}), 2)
    }
}

/// People are counted from 0, in the order in which they sat down.
pub struct Table {
    pub id: String,
    pub tickets: Vec<Value>,
}

impl Table {
    pub fn path(&self, rest: &str) -> String {
        format!("games/{}{rest}", self.id)
    }

    pub fn token(&self, person: usize) -> Option<&str> {
        self.tickets[person]["token"].as_str()
    }

    pub fn state(&self, server: &Server) -> Value {
        let (status, state) = server.get(&self.path(""));
        assert_eq!(status, 200, "{state}");
        state
    }

    pub fn play(&self, server: &Server, person: usize, ply: usize, route: &str) -> Answer {
        server.post(&self.path("/moves"), self.token(person), json!({"ply": ply, "move": route}))
    }

    pub fn act(&self, server: &Server, person: usize, action: &str) -> Answer {
        server.post(&self.path("/actions"), self.token(person), json!({"action": action}))
    }

    /// Waits for a person's turn, or the end, and plays a good move for them. Gives the state after that.
    pub fn advance(&self, server: &Server) -> Value {
        let mut state = self.state(server);
        loop {
            let seat = state["seats"].as_array().unwrap().iter().find(|seat| seat["seat"] == state["to_move"]);
            let Some(seat) = seat else { return state };
            if seat["computer"].is_null() && seat["left"].is_null() {
                let person = self.tickets.iter().position(|ticket| ticket["seat"] == seat["owner"]).unwrap();
                let game = game_of(&state);
                let route = good_route(game.position()).text(game.start().rules().board);
                let (status, state) = self.play(server, person, game.routes().len(), &route);
                assert_eq!(status, 200, "{state}");
                return state;
            }
            state = server.get(&self.path(&format!("?after={}", state["version"]))).1;
        }
    }

    pub fn finish(&self, server: &Server) -> Value {
        loop {
            let state = self.advance(server);
            if !state["result"].is_null() {
                return state;
            }
        }
    }
}
