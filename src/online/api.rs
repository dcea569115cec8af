//! The bodies of the server's requests and answers, but for a game's [`State`](super::State). `docs/server.md`
//! describes them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{State, TableId};
use crate::core::ai::{Level, Rank};
use crate::core::record::Colour;
use crate::core::rules::Seat;

/// How long the server holds a poll of a game in which nothing happens.
pub const POLL_WAIT: Duration = Duration::from_secs(25);
/// The most games in one [`Watch`].
pub const MOST_WATCHED: usize = 1000;
/// In characters.
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    pub position: String,
    pub name: String,
    /// A random secret. With it, a request that is repeated makes no second game.
    pub key: Option<String>,
    /// A seat that is not listed is a person's, in its usual colour.
    #[serde(default)]
    pub seats: Vec<SeatPlan>,
    /// With pairs, whether one person takes both seats of each.
    #[serde(default)]
    pub two_colours_each: bool,
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatPlan {
    pub seat: Seat,
    pub colour: Option<Colour>,
    pub computer: Option<Level>,
    pub rank: Option<Rank>,
}

/// What each seat has to begin with, and gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub seconds: u64,
    #[serde(default)]
    pub increment: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Join {
    pub name: String,
    /// A random secret. With it, a request that is repeated takes no second seat.
    pub key: Option<String>,
}

/// A seat at a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub id: TableId,
    pub seat: Seat,
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewMove {
    pub ply: usize,
    #[serde(rename = "move")]
    pub route: String,
    /// The version that the player saw. With it, a copy that arrives after a take-back is not played again.
    pub version: Option<u64>,
    /// How long the player had the turn in view. The clock gives back some of the rest.
    pub think_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewAction {
    pub action: Action,
    /// The version that the player saw. With it, a late copy cannot answer a newer offer.
    pub version: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Gives the free seats to computers.
    Start,
    /// Frees one's seat before the game begins.
    Leave,
    /// Calls the game off, with no result, while it has fewer moves than seats.
    Abort,
    Resign,
    /// Asks to take back one's latest move.
    TakeBack,
    Rematch,
    Agree,
    /// Refuses an offer, or withdraws one's own.
    Decline,
    /// The player who has abandoned the game loses it.
    Claim,
    /// A computer takes that player's seat.
    Replace,
}

/// One poll for many games. It is answered as soon as any of them has news.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Watch {
    pub games: Vec<Watched>,
    /// How long to wait for news, up to [`POLL_WAIT`].
    pub wait_ms: Option<u64>,
}

/// A game, and what the asker knows of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Watched {
    pub id: TableId,
    /// Any other version is news, and so is the game itself if this is left out.
    pub version: Option<u64>,
    pub token: Option<String>,
    /// Given while the game is on screen: the connected seats as last seen. A change in them is then news too, and the
    /// token's seat counts as connected.
    pub connected: Option<Vec<Seat>>,
}

/// The answer to a [`Watch`], with an entry for each of its games in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bulletin {
    pub games: Vec<Option<News>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct News {
    /// `None` if the server has no such game.
    pub state: Option<State>,
    /// The seat that the token holds, if it holds one.
    pub seat: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    Malformed,
    Unauthorized,
    NotYourTurn,
    NotAllowed,
    NotFound,
    WrongMethod,
    TooSlow,
    NoFreeSeat,
    WrongPly,
    NotUnderWay,
    NotNow,
    TooLarge,
    IllegalMove,
    IllegalPosition,
    TooManyRequests,
    TooManyGames,
    Unavailable,
    /// One of a later server's.
    #[serde(other)]
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub error: ErrorCode,
    pub message: String,
}

impl Refusal {
    pub fn new(error: ErrorCode, message: impl ToString) -> Self {
        Self { error, message: message.to_string() }
    }

    /// Whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        matches!(self.error, ErrorCode::TooManyRequests | ErrorCode::TooSlow | ErrorCode::Unavailable)
    }
}

/// Its `pegstar` field, the program's version, tells the server from a static host that answers every path.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Health {
    pub pegstar: String,
}
