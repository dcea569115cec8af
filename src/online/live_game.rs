use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::api::{NewAction, NewMove, Ticket};
use super::invitation::Invitation;
use super::new_secret;
use super::state::State;
use crate::core::instant;

/// All that a device keeps of a live game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveGame {
    pub place: Invitation,
    /// When this device first saw it, as a record's date.
    pub date: String,
    /// The secret that a seat is asked for with.
    pub key: String,
    pub ticket: Option<Ticket>,
    /// As last seen.
    pub state: Option<State>,
    /// What the server has yet to answer, oldest first.
    pub unsent: Vec<Order>,
    /// When the person saw its end.
    #[serde(deserialize_with = "instant::deserialize_optional")]
    pub put_away: Option<Timestamp>,
    /// Whether the person has taken it off the home screen. Only its invitation brings it back.
    #[serde(default)]
    pub removed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Join { name: String },
    Move(NewMove),
    Act(NewAction),
}

impl LiveGame {
    pub fn new(place: Invitation, date: String, ticket: Option<Ticket>) -> Self {
        Self { place, date, key: new_secret(), ticket, state: None, unsent: Vec::new(), put_away: None, removed: false }
    }

    pub fn without_state(&self) -> Self {
        let Self { place, date, key, ticket, state: _, unsent, put_away, removed } = self;
        Self {
            place: place.clone(),
            date: date.clone(),
            key: key.clone(),
            ticket: ticket.clone(),
            state: None,
            unsent: unsent.clone(),
            put_away: *put_away,
            removed: *removed,
        }
    }

    pub fn version(&self) -> Option<u64> {
        self.state.as_ref().map(|state| state.version)
    }
}
