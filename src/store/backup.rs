//! All data as one file.

use std::collections::BTreeMap;

use super::{GameId, SOLVED, Store, decode, encode};
use crate::core::record::Record;

/// A backup's first line, which is a comment to RON.
const HEADING: &str = "// Pegstar backup\n";

pub fn is_backup(data: &[u8]) -> bool {
    data.strip_prefix("\u{feff}".as_bytes()).unwrap_or(data).starts_with(HEADING.trim_end().as_bytes())
}

/// Whether a key is one that the app could have made. A backup must not be able to write anywhere else.
fn is_ours(key: &str) -> bool {
    let (folder, name) = key.split_once('/').unwrap_or(("", key));
    let plain = name.chars().all(|mark| mark.is_alphanumeric() || "-_. ".contains(mark)) && !name.starts_with('.');
    match folder {
        "games" | "results" | "positions" | "set-aside" => plain && (1..200).contains(&name.len()),
        _ => ["settings.ron", "editor.ron", SOLVED].contains(&key),
    }
}

impl Store {
    pub fn backup(&mut self) -> Vec<u8> {
        let keys = self.storage.keys().into_iter().filter(|key| is_ours(key));
        let text = |key: String| Some((key.clone(), String::from_utf8_lossy(&self.read(&key)?).into_owned()));
        let files: BTreeMap<_, _> = keys.filter_map(text).collect();
        [HEADING.as_bytes(), &encode(&files)].concat()
    }

    /// Adds a backup's data to what is here, and says how many games were new. No game is replaced.
    pub fn restore(&mut self, data: &[u8]) -> Result<usize, String> {
        let files: BTreeMap<String, String> = decode(crate::core::record::text::decode(data).as_bytes())?;
        let before = self.games.len();
        for (key, text) in files.into_iter().filter(|(key, _)| is_ours(key)) {
            let Some(present) = self.read(&key).filter(|_| key != super::Settings::KEY) else {
                self.write(&key, Some(text.into()));
                continue;
            };
            if key == SOLVED {
                decode::<Vec<String>>(text.as_bytes())
                    .unwrap_or_default()
                    .iter()
                    .for_each(|puzzle| self.mark_solved(puzzle));
            } else if let Some(id) = GameId::from_key(&key, "games/").filter(|_| present != text.as_bytes())
                && Record::read(text.as_bytes()).is_ok_and(|record| self.find_game(&record).is_none())
            {
                self.write(
                    &GameId(format!("restored-{:08x}", id.seed() ^ super::checksum(text.as_bytes()))).key(),
                    Some(text.into()),
                );
            }
        }
        self.refresh();
        Ok(self.games.len().saturating_sub(before))
    }
}
