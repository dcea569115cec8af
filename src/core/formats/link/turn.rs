//! The link that carries a game to its next player.

use super::{COMPACT_VERSION, Kind, Link, compact, pack};
use crate::core::record::{Cause, MAX_BYTES, ReadError, Record};
use crate::core::rules::{Seat, SeatSet};

/// A game that is played by sending links, as it stands after somebody's turn.
///
/// ```
/// use pegstar::core::record::{Record, Turn};
/// use pegstar::core::rules::Seat;
///
/// let turn = Turn::new(7, Seat::BOTTOM.into(), Record::read(b"position start\no11-m11")?);
/// let message = format!("Your move! https://example.org/{}", turn.to_link_fragment().unwrap());
/// assert_eq!(Turn::find(&message), Some(Ok(turn)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// Tells this game from any other with the same moves.
    pub game: u64,
    /// The seats of the person who sent it.
    pub sender: SeatSet,
    /// The players and all the moves.
    pub record: Record,
}

impl Turn {
    #[allow(missing_docs)]
    pub fn new(game: u64, sender: SeatSet, record: Record) -> Self {
        Self { game, sender, record }
    }

    /// The part of a link from `#` on. There is none if one of the routes has no compact form.
    pub fn to_link_fragment(&self) -> Option<String> {
        let mut bytes = self.game.to_le_bytes().to_vec();
        bytes.push(self.sender.iter().map(|seat| 1 << seat.index()).sum());
        bytes.extend(compact::write(&self.record, None)?);
        Some(format!("#{}{COMPACT_VERSION}{}", Kind::Turn.key(), pack(&bytes)))
    }

    /// Reads the first link in some text, if it is of this kind. [`Record::read`] gives its game alone.
    pub fn find(text: &str) -> Option<Result<Self, ReadError>> {
        let link = (text.len() <= MAX_BYTES).then(|| Link::find_all(text).into_iter().next())??;
        (link.kind == Kind::Turn).then(|| read(&link))
    }
}

pub(super) fn read(link: &Link) -> Result<Turn, ReadError> {
    let (version, bytes) = link.unpacked()?;
    let Some((&game, [sender, record @ ..])) = bytes.split_first_chunk() else { return Err(Cause::Link.into()) };
    let sender = Seat::ALL.into_iter().filter(|seat| sender >> seat.index() & 1 == 1).collect();
    Ok(Turn::new(u64::from_le_bytes(game), sender, compact::read(version, record)?))
}
