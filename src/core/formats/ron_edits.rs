//! What RON keeps of a record's edits, for merging. Words that were replaced or deleted are not in it.

use serde::{Deserialize, Serialize};

use crate::core::record::edited::{Edited, Stamp, Version, digest};
use crate::core::record::{Drawing, Glyph, NodeId, Tree};
use crate::core::rules::Move;

/// What became of an edit.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Fate<T> {
    Replaced,
    /// It made the value that the record shows.
    Shown,
    /// It made this value, which stands beside another that was made apart.
    Apart(T),
}

/// A record may have thousands, so the fields have no names.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredVersion<T>(Id, Second, Revision, Digest, Fate<T>);
type Id = u32;
type Second = i64;
type Revision = u32;
type Digest = u32;

/// Empty for a value that has no stamp and replaced nothing.
pub(super) fn write<T: Clone + Default + PartialEq + Serialize>(edited: &Edited<T>) -> Vec<StoredVersion<T>> {
    let versions = edited.versions();
    if versions.len() == 1
        && versions.iter().all(|(&id, it)| id == it.digest && it.value.as_ref() == Some(edited.value()))
    {
        return Vec::new();
    }
    let stored = |(&id, version): (&u32, &Version<T>)| {
        let fate = match &version.value {
            None => Fate::Replaced,
            Some(value) if value == edited.value() => Fate::Shown,
            Some(value) => Fate::Apart(value.clone()),
        };
        StoredVersion(id, version.at, version.revision, version.digest, fate)
    };
    versions.iter().map(stored).collect()
}

pub(super) fn read<T: Clone + Default + PartialEq + Serialize>(shown: T, stored: &[StoredVersion<T>]) -> Edited<T> {
    let shown_digest = (!stored.is_empty()).then(|| digest(&shown));
    let version = |StoredVersion(id, at, revision, digest, fate): &StoredVersion<T>| {
        let value = match fate {
            Fate::Shown if shown_digest == Some(*digest) => Some(shown.clone()),
            // The file has lost that value. With its edit forgotten too, a backup can bring it back.
            Fate::Shown => return None,
            Fate::Replaced => None,
            Fate::Apart(value) => Some(value.clone()),
        };
        Some((*id, Version { at: *at, revision: *revision, digest: *digest, value }))
    };
    let versions = stored.iter().filter_map(version).collect();
    Edited::restored(shown, versions)
}

/// The id of the edit that added a move, if nothing else has happened to it. That is so of most moves of a side line,
/// which lists these ids itself.
pub(super) fn addition(tree: &Tree, id: NodeId) -> Option<u32> {
    let versions = tree.node(id).deleted.versions();
    let (&edit, only) = versions.first_key_value().filter(|_| versions.len() == 1)?;
    ((only.at, only.revision, only.value) == (0, 0, Some(false)) && edit != NO_ADDITION).then_some(edit)
}

/// Stands in that list for any other move.
pub(super) const NO_ADDITION: u32 = 0;

pub(super) fn restore_addition(tree: &mut Tree, id: NodeId, edit: u32) {
    if edit != NO_ADDITION && tree.contains(id) && tree.node(id).deleted.versions().is_empty() {
        tree.node_mut(id).deleted.set(false, Some(Stamp { id: edit, at: 0 }));
    }
}

/// The edits of one node.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StoredEdits {
    pub line: usize,
    pub ply: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    text: Vec<StoredVersion<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mark: Vec<StoredVersion<Option<Glyph>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drawings: Vec<StoredVersion<Vec<Drawing>>>,
    /// Of whether the move is deleted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    presence: Vec<StoredVersion<bool>>,
    /// The order that was given to the next moves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    order: Vec<Move>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    promotions: Vec<StoredVersion<Vec<Move>>>,
}

impl StoredEdits {
    /// There are none for a node that nobody has edited.
    pub fn of(tree: &Tree, line: usize, ply: usize, id: NodeId) -> Option<Self> {
        let node = tree.node(id);
        let edits = Self {
            line,
            ply,
            text: write(&node.notes.text),
            mark: write(&node.notes.glyph),
            drawings: write(&node.notes.drawings),
            presence: if line > 0 && addition(tree, id).is_some() { Vec::new() } else { write(&node.deleted) },
            order: node.order.value().clone(),
            promotions: write(&node.order),
        };
        let Self { text, mark, drawings, presence, order, promotions, .. } = &edits;
        let count = text.len() + mark.len() + drawings.len() + presence.len() + order.len() + promotions.len();
        (count > 0).then_some(edits)
    }

    /// Gives them to a node that already shows all that it should.
    pub fn restore(&self, tree: &mut Tree, id: NodeId) {
        let is_deleted = !tree.contains(id);
        let node = tree.node_mut(id);
        node.notes.text = read(node.notes.text().into(), &self.text);
        node.notes.glyph = read(node.notes.glyph(), &self.mark);
        node.notes.drawings = read(node.notes.drawings().into(), &self.drawings);
        node.deleted = read(is_deleted, &self.presence);
        node.order = read(self.order.clone(), &self.promotions);
    }
}
