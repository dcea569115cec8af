//! The form of every stored file but game records, which have their own.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::core::rules::Rules;

/// The latest format version. Version 2 adds rule options, ranks and colours, which version 1 would pass over in silence.
const VERSION: u32 = 2;

/// Something that is stored as a file of its own. Each version only adds fields, so one type reads them all.
pub(super) trait Document: Serialize + DeserializeOwned {
    /// The lowest version that holds this, so that an older Pegstar opens whatever it can understand.
    fn version_needed(&self) -> u32 {
        1
    }
}

pub(super) fn version_for(rules: Rules) -> u32 {
    const FIRST_OPTIONS: [&str; 6] = ["camp", "teams", "blocking", "lock", "foreign", "places"];
    if rules.changed_options().all(|(key, _)| FIRST_OPTIONS.contains(&key)) { 1 } else { 2 }
}

#[derive(Debug, PartialEq)]
pub enum FormatError {
    LaterVersion(u32),
    Syntax(String),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

pub(super) fn encode<T: Document>(data: &T) -> String {
    let layout = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    let versioned = Versioned { version: data.version_needed(), data };
    ron::ser::to_string_pretty(&versioned, layout).expect("plain data always has a RON form")
}

pub(super) fn decode<T: Document>(text: &str) -> Result<T, FormatError> {
    match ron::from_str::<Versioned<T>>(text) {
        Ok(Versioned { version: ..=VERSION, data }) => Ok(data),
        Ok(Versioned { version, .. }) => Err(FormatError::LaterVersion(version)),
        // A later version's data may mean nothing here, so its number is read alone.
        Err(error) => match ron::from_str::<Versioned<IgnoredAny>>(text) {
            Ok(Versioned { version, .. }) if version > VERSION => Err(FormatError::LaterVersion(version)),
            _ => Err(FormatError::Syntax(error.to_string())),
        },
    }
}

/// Tells changed data from unchanged. It is stored, so unlike a hash map's it is the same on every machine.
pub(super) fn checksum(data: &[u8]) -> u64 {
    let mix = |sum: u64, word: u64| (sum ^ word).wrapping_mul(0x100_0000_01b3).rotate_left(29);
    let (words, rest) = data.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    words.chain(rest.iter().map(|&byte| byte.into())).fold(data.len() as u64, mix)
}
