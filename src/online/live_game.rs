use serde::{Deserialize, Serialize};

use super::api::{NewAction, NewMove, Ticket};
use super::{Invitation, State, new_secret};

/// All that a device keeps of a live game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveGame {
    pub place: Invitation,
    /// When this device first saw it.
    pub date: String,
    /// The secret that a seat is asked for with.
    pub key: String,
    pub ticket: Option<Ticket>,
    /// As last seen.
    pub state: Option<State>,
    /// What the server has yet to answer, oldest first.
    pub unsent: Vec<Order>,
    /// When it left the home screen: the person had seen its end, or given up on its server.
    pub put_away: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Join { name: String },
    Move(NewMove),
    Act(NewAction),
}

impl LiveGame {
    pub fn new(place: Invitation, date: String, ticket: Option<Ticket>) -> Self {
        Self { place, date, key: new_secret(), ticket, state: None, unsent: Vec::new(), put_away: None }
    }

    pub fn version(&self) -> Option<u64> {
        self.state.as_ref().map(|state| state.version)
    }
}
