//! Which network plays which table.

use std::sync::{Arc, OnceLock};

use super::Network;
use crate::core::rules::{Board, Position, Rules};

/// The kinds of table that have a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkKind {
    /// Two facing each other on the standard board.
    Duel,
    /// Any other two to six on the standard board, with ten pegs or fifteen.
    Crowd,
    /// Two facing each other with fifteen pegs.
    Wide,
    /// Two facing each other on the standard board, with long hops.
    Long,
    /// Any other two to six there with long hops.
    LongCrowd,
    /// Two to six there with short hops, where somebody has less than a full set of pegs.
    Few,
    /// Two to six on the small board.
    Small,
    /// Two or three with wide camps on the small board.
    Diamond,
}

impl NetworkKind {
    const COUNT: usize = Self::Diamond as usize + 1;

    /// The kind that a position belongs to. No network knows solitaire.
    pub fn of(position: &Position) -> Option<Self> {
        // Every option is named, so that a new one does not compile until it is given a network or ignored here.
        // The ignored ones change little about how far a player has to go.
        let Rules { board, wide, long_hops, pairs: _, blocking: _, lock: _, foreign: _, places: _, no_stall: _ } =
            position.rules();
        let seats = position.seats();
        let full = seats.iter().all(|seat| position.pegs(seat).len() == position.rules().camp(seat).len());
        if seats.len() == 1 {
            return None;
        }
        let facing = seats.len() == 2 && seats.iter().all(|seat| seats.contains(seat.opposite()));
        match board {
            Board::Standard if !full && !long_hops => Some(Self::Few),
            _ if !full => None,
            Board::Standard if long_hops && facing && !wide => Some(Self::Long),
            Board::Standard if long_hops => Some(Self::LongCrowd),
            // A network that knows only short hops plays long ones no better than the hand-written estimate.
            _ if long_hops => None,
            Board::Standard if facing && wide => Some(Self::Wide),
            Board::Standard if facing => Some(Self::Duel),
            Board::Standard => Some(Self::Crowd),
            Board::Small if wide => Some(Self::Diamond),
            Board::Small => Some(Self::Small),
        }
    }

    /// The network built into the program.
    pub fn network(self) -> Arc<Network> {
        static LOADED: [OnceLock<Arc<Network>>; NetworkKind::COUNT] = [const { OnceLock::new() }; NetworkKind::COUNT];
        let bytes: &[u8] = match self {
            Self::Duel => include_bytes!("../../../../assets/networks/duel.net"),
            Self::Crowd => include_bytes!("../../../../assets/networks/crowd.net"),
            Self::Wide => include_bytes!("../../../../assets/networks/wide.net"),
            Self::Long => include_bytes!("../../../../assets/networks/long.net"),
            Self::LongCrowd => include_bytes!("../../../../assets/networks/long-crowd.net"),
            Self::Few => include_bytes!("../../../../assets/networks/few.net"),
            Self::Small => include_bytes!("../../../../assets/networks/small.net"),
            Self::Diamond => include_bytes!("../../../../assets/networks/diamond.net"),
        };
        let load = || Arc::new(Network::from_bytes(bytes).expect("the built-in networks are whole"));
        LOADED[self as usize].get_or_init(load).clone()
    }
}
