//! The Editor's board in progress, and the positions saved from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::{self, Document, checksum};
use super::shelf::{Shelf, folder_of};
use crate::core::record::{Colour, Diagram};

pub(super) const FOLDER: &str = "positions";
pub(super) const DRAFT: &str = "editor.ron";
/// Stands between a position line and the colours of the six seats, unless those are the usual ones.
const COLOURS: &str = " colours=";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedPosition {
    /// Empty for a board in progress that another has replaced.
    pub name: String,
    /// The position line, and any colours.
    pub line: String,
}

impl NamedPosition {
    pub fn new(name: String, diagram: &Diagram) -> Self {
        Self { name, line: write_line(diagram) }
    }

    pub fn diagram(&self) -> Option<Diagram> {
        read_line(&self.line)
    }
}

fn write_line(diagram: &Diagram) -> String {
    if diagram.colours() == Colour::ALL {
        return diagram.setup.to_string();
    }
    format!("{}{COLOURS}{}", diagram.setup, ron::to_string(&diagram.colours()).expect("colours have a RON form"))
}

fn read_line(text: &str) -> Option<Diagram> {
    match text.split_once(COLOURS) {
        Some((line, colours)) => Some(Diagram::new(line.parse().ok()?, ron::from_str(colours).ok()?)),
        None => Some(Diagram::new(text.parse().ok()?, Colour::ALL)),
    }
}

impl Document for NamedPosition {}

/// The line of the board in progress.
impl Document for String {}

pub struct Positions {
    shelf: Shelf,
    /// By key.
    saved: BTreeMap<String, NamedPosition>,
}

impl Positions {
    pub(super) fn new(shelf: Shelf) -> Self {
        Self { shelf, saved: BTreeMap::new() }
    }

    pub(super) fn refresh(&mut self, keys: &[String]) {
        let keys = keys.iter().filter(|key| folder_of(key) == FOLDER);
        self.saved = keys.filter_map(|key| Some((key.clone(), self.shelf.load(key)?))).collect();
    }

    pub fn all(&self) -> Vec<NamedPosition> {
        let mut positions: Vec<_> = self.saved.values().cloned().collect();
        positions.sort_by_key(|position| position.name.to_lowercase());
        positions
    }

    /// Its key comes from what it holds, so one position never replaces another.
    pub fn keep(&mut self, position: &NamedPosition) {
        if self.saved.values().all(|other| other != position) {
            let key = format!("{FOLDER}/{:016x}.ron", checksum(format::encode(position).as_bytes()));
            self.shelf.save(&key, position);
            self.saved.insert(key, position.clone());
        }
    }

    /// Keeps a board that has had to make way, unless it is saved under a name.
    pub fn keep_unnamed(&mut self, diagram: &Diagram) {
        self.keep_line(write_line(diagram));
    }

    fn keep_line(&mut self, line: String) {
        if self.saved.values().all(|saved| saved.line != line) {
            self.keep(&NamedPosition { name: String::new(), line });
        }
    }

    pub fn forget(&mut self, position: &NamedPosition) {
        for (key, _) in self.saved.extract_if(.., |_, other| other == position) {
            self.shelf.write(&key, None);
        }
    }

    /// The board in progress.
    pub fn draft(&self) -> Option<Diagram> {
        read_line(&self.shelf.load::<String>(DRAFT)?)
    }

    /// A board that was kept unnamed needs no keeping once it is back.
    pub fn save_draft(&mut self, diagram: &Diagram) {
        self.shelf.save(DRAFT, &write_line(diagram));
        self.forget(&NamedPosition::new(String::new(), diagram));
    }

    /// Takes a board in progress from elsewhere. If there is one here too, it goes among the saved positions.
    pub(super) fn add_draft(&mut self, line: String) {
        match self.shelf.load::<String>(DRAFT) {
            None => self.shelf.save(DRAFT, &line),
            Some(own) if own == line => {}
            Some(_) => self.keep_line(line),
        }
    }
}
