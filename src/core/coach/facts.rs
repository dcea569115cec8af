//! The kinds of thing that the coach can say. Rows are counted towards the target of whoever moves.

use serde::{Deserialize, Serialize};

use crate::core::rules::Seat;

/// What separates the move played from the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Flaw {
    /// The better move is a chain that gains `rows`, where the move played gains `played`.
    MissedChain { rows: i32, played: i32 },
    /// The better move is the same chain carried on, for `rows` more.
    StoppedShort { rows: i32 },
    /// The peg hopped `rows` beyond the better stop, where `uses` later moves of its own side would hop over it.
    HoppedTooFar { rows: i32, uses: usize },
    /// The line ends with a chain of `rival`'s that gains `rows`. After the better move they have `otherwise` at most.
    OpenedChain { rival: Seat, rows: i32, otherwise: i32, door: Door },
    /// The same for `rival`'s second move from now.
    OpenedLater { rival: Seat, rows: i32, otherwise: i32 },
    /// `turns` turns after the better move comes a chain of `rows`. After the move played that turn has `otherwise`.
    MissedLadder { turns: usize, rows: i32, otherwise: i32, rung: Rung },
    /// The same, where the chain hops over the ringed peg, which the move played took away.
    BrokeLadder { turns: usize, rows: i32, otherwise: i32 },
    /// The same, where the chain lands on the ringed hole, which the move played filled.
    BlockedLadder { turns: usize, rows: i32, otherwise: i32 },
    /// The better move is with the ringed peg, at the back. After the move played, half of the others are `rows` ahead or more.
    LeftBehind { rows: i32 },
    /// The ringed peg, at the back, can hop `rows` forward after the better move, and not at all after the move played.
    Stranded { rows: i32 },
    /// At the end of the line `rival`'s pegs leave the ringed peg no way forward out of its camp.
    ShutIn { rival: Seat },
    /// The peg moves outwards, and ends so many `holes` out along its row, counted from the middle of its road.
    Strayed { holes: i32 },
    /// The better move brings in the ringed peg, which is so many `holes` out.
    LeftOnEdge { holes: i32 },
    /// `ready` pegs could enter the target after the better move, and only `otherwise` can after the move played.
    PackedBadly { ready: usize, otherwise: usize },
    /// The move takes a peg that is already home, while the better one brings on one of the `outside` that are not.
    PackedTooSoon { outside: usize },
    /// The mover could be home in `best` moves, and now needs `now`, this one included in both.
    /// Unless `proven`, that is only the shortest way found.
    LongerFinish { best: usize, now: usize, proven: bool },
    /// The move gains `played` rows, which is none or fewer, where the better one gains `rows`.
    NoProgress { rows: i32, played: i32 },
}

/// What lets a rival's chain through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Door {
    /// It lands on the hole that the better move fills.
    Unblocked,
    /// It hops over the peg that was just moved.
    MovedPeg,
    /// It lands on the hole that was just left.
    VacatedHole,
    /// It hops over the peg that the better move takes away.
    UnmovedPeg,
}

/// How a move prepares a chain of one's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rung {
    /// The chain hops over the peg that it places.
    Stone,
    /// The chain starts where it ends.
    RunUp,
    /// The chain lands on the hole that it leaves.
    Clearing,
}

/// A family of flaws, for habits and for a player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Theme {
    LeftBehind,
    OpenRoads,
    MissedChains,
    Ladders,
    Wandering,
    Packing,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] =
        &[Self::LeftBehind, Self::OpenRoads, Self::MissedChains, Self::Ladders, Self::Wandering, Self::Packing];
}

impl Flaw {
    /// The family that it belongs to.
    pub fn theme(self) -> Theme {
        match self {
            Self::MissedChain { .. } | Self::StoppedShort { .. } => Theme::MissedChains,
            Self::OpenedChain { .. } | Self::OpenedLater { .. } => Theme::OpenRoads,
            Self::HoppedTooFar { .. }
            | Self::MissedLadder { .. }
            | Self::BrokeLadder { .. }
            | Self::BlockedLadder { .. } => Theme::Ladders,
            Self::LeftBehind { .. } | Self::Stranded { .. } | Self::ShutIn { .. } => Theme::LeftBehind,
            Self::Strayed { .. } | Self::LeftOnEdge { .. } | Self::NoProgress { .. } => Theme::Wandering,
            Self::PackedBadly { .. } | Self::PackedTooSoon { .. } | Self::LongerFinish { .. } => Theme::Packing,
        }
    }
}

/// What is good about a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Virtue {
    /// It starts a way home of `moves`, itself included.
    Finishes { moves: usize },
    /// It is a chain that gains `rows`.
    Chain { rows: i32 },
    /// `rival` had a chain of `rows`, and has `left` at most after it.
    ShutsRoad { rival: Seat, rows: i32, left: i32 },
    /// It prepares a chain of `rows` for the next turn.
    Prepares { rows: i32, rung: Rung },
    /// It brings up the last peg.
    BringsUp,
    /// It takes a peg into the target.
    EntersTarget,
    /// It takes a peg deeper into the target.
    MakesRoom,
    /// It brings a peg nearer to the middle of its road.
    Centres,
    /// It gains `rows`.
    Advances { rows: i32 },
    /// Nothing simple: it only comes out best in the search.
    LooksAhead,
    /// Another move gains more rows, yet every other move loses `margin` moves or more. This is only ever praise.
    HardToFind { margin: f32 },
}
