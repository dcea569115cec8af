//! The Editor's board in progress, and the positions saved from it.

use serde::{Deserialize, Serialize};

use super::format::{self, Document};
use super::{Store, checksum};
use crate::core::record::{Colour, Diagram};

pub(super) const FOLDER: &str = "positions";
pub(super) const DRAFT: &str = "editor.ron";
/// Stands between a position line and the colours of the six seats, unless those are the usual ones.
const COLOURS: &str = " colours=";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedPosition {
    /// Empty for a board in progress that came from a backup.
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

impl Document for NamedPosition {
    fn version_needed(&self) -> u32 {
        self.line.version_needed()
    }
}

/// The line of the board in progress.
impl Document for String {
    fn version_needed(&self) -> u32 {
        match read_line(self) {
            Some(diagram) if diagram.colours() == Colour::ALL => format::version_for(diagram.setup.rules),
            _ => 2,
        }
    }
}

impl Store {
    pub(super) fn refresh_positions(&mut self, keys: &[String]) {
        self.positions.clear();
        for key in keys.iter().filter(|key| key.split_once('/').is_some_and(|(folder, _)| folder == FOLDER)) {
            if let Some(position) = self.load(key) {
                self.positions.insert(key.clone(), position);
            }
        }
    }

    pub fn positions(&self) -> Vec<NamedPosition> {
        let mut positions: Vec<_> = self.positions.values().cloned().collect();
        positions.sort_by_key(|position| position.name.to_lowercase());
        positions
    }

    /// Its key comes from what it holds, so one position never replaces another.
    pub fn keep_position(&mut self, position: &NamedPosition) {
        if self.positions.values().all(|other| other != position) {
            let key = format!("{FOLDER}/{:016x}.ron", checksum(format::encode(position).as_bytes()));
            self.save(&key, position);
            self.positions.insert(key, position.clone());
        }
    }

    pub fn forget_position(&mut self, position: &NamedPosition) {
        let keys: Vec<_> = self.positions.extract_if(.., |_, other| other == position).map(|(key, _)| key).collect();
        for key in keys {
            self.write(&key, None);
        }
    }

    /// The board in progress.
    pub fn draft(&mut self) -> Option<Diagram> {
        read_line(&self.load::<String>(DRAFT)?)
    }

    pub fn save_draft(&mut self, diagram: &Diagram) {
        self.save(DRAFT, &write_line(diagram));
    }

    /// Takes a backup's board in progress. If there is one here too, it goes among the saved positions.
    pub(super) fn add_draft(&mut self, line: String) {
        match self.load::<String>(DRAFT) {
            None => self.save(DRAFT, &line),
            Some(own) if own == line || self.positions.values().any(|saved| saved.line == line) => {}
            Some(_) => self.keep_position(&NamedPosition { name: String::new(), line }),
        }
    }
}
