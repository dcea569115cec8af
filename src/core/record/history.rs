//! Undo and redo of edits.

use jiff::{SignedDuration, Timestamp};

use super::edit::Plan;
use super::edited::Stamp;
use super::{Edit, NodeId, Record};
use crate::core::play::Refusal;

/// A longer wait between two keys begins a new step.
const TYPING_PAUSE: SignedDuration = SignedDuration::from_secs(3);

/// Typing that more keys would carry on.
#[derive(Debug)]
struct Typing {
    /// `None` for the title.
    node: Option<NodeId>,
    stamp: Stamp,
    last_key: Timestamp,
}

/// The edits of one record. To a merge, undoing or redoing one is an edit like any other.
///
/// ```
/// use pegstar::core::record::{Edit, History, NodeId, Record};
///
/// let (mut record, mut history, now) = (Record::read(b"o11-m11")?, History::default(), jiff::Timestamp::now());
/// let moves = vec![record.game.start().read_route("n13-m13")?.ends()];
/// let tried = history.apply(&mut record, Edit::Line { from: NodeId::ROOT, moves }, now)?;
/// assert_eq!(record.tree().children(NodeId::ROOT), [record.played(), tried]);
/// assert_eq!(history.undo(&mut record, now), Some(NodeId::ROOT));
/// assert!(!record.tree().contains(tried));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct History {
    undoable: Vec<Plan>,
    redoable: Vec<Plan>,
    typing: Option<Typing>,
}

impl History {
    /// Makes an edit, and returns the node to show; for a title that is the end of the game as played. Keys typed in
    /// one place without a pause are one step, and an edit that changes nothing is none.
    ///
    /// # Errors
    /// If the edit is not possible, and then nothing changes.
    pub fn apply(&mut self, record: &mut Record, edit: Edit, now: Timestamp) -> Result<NodeId, Refusal> {
        let typed_in = match edit {
            Edit::Text(id, _) => Some(Some(id)),
            Edit::Title(_) => Some(None),
            _ => None,
        };
        let Plan { changes, before, after } = record.plan(edit)?;
        let goes_on = |typing: &&Typing| {
            Some(typing.node) == typed_in && now.duration_since(typing.last_key).abs() <= TYPING_PAUSE
        };
        let earlier_stamp = self.typing.as_ref().filter(goes_on).map(|typing| typing.stamp);
        let stamp = earlier_stamp.unwrap_or_else(|| Stamp::new(now));
        let inverse = record.carry_out(changes, stamp);
        if inverse.is_empty() {
            return Ok(after);
        }
        self.typing = typed_in.map(|node| Typing { node, stamp, last_key: now });
        self.redoable.clear();
        if earlier_stamp.is_none() {
            self.undoable.push(Plan { changes: inverse, before: after, after: before });
        }
        Ok(after)
    }

    /// Makes the next key begin a new step. Call it on sharing the record, so that the words as they were shared are
    /// remembered.
    pub fn end_step(&mut self) {
        self.typing = None;
    }

    /// Takes back the latest step, if there is one, and returns the node to show.
    pub fn undo(&mut self, record: &mut Record, now: Timestamp) -> Option<NodeId> {
        self.end_step();
        take_step(&mut self.undoable, &mut self.redoable, record, now)
    }

    /// Makes again the step that was last taken back, if there is one, and returns the node to show.
    pub fn redo(&mut self, record: &mut Record, now: Timestamp) -> Option<NodeId> {
        take_step(&mut self.redoable, &mut self.undoable, record, now)
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.undoable.is_empty()
    }

    /// Whether a step has been taken back since the last edit.
    pub fn can_redo(&self) -> bool {
        !self.redoable.is_empty()
    }
}

fn take_step(from: &mut Vec<Plan>, to: &mut Vec<Plan>, record: &mut Record, now: Timestamp) -> Option<NodeId> {
    let Plan { changes, before, after } = from.pop()?;
    to.push(Plan { changes: record.carry_out(changes, Stamp::new(now)), before: after, after: before });
    record.tree.path(after).into_iter().rfind(|&id| record.tree.contains(id)).or(Some(NodeId::ROOT))
}
