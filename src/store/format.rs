//! The form of every stored file but game records, which have their own.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

/// The format version that is written. Every earlier one is read.
pub(super) const VERSION: u32 = 3;

/// Something that is stored as a file of its own. One type reads every version of it.
pub(super) trait Document: Serialize + DeserializeOwned {
    /// Fills in what a file of an earlier version does not say.
    fn upgrade(&mut self) {}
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
    ron::ser::to_string_pretty(&Versioned { version: VERSION, data }, layout).expect("plain data always has a RON form")
}

pub(super) fn decode<T: Document>(text: &str) -> Result<T, FormatError> {
    decode_with_version(text).map(|(document, _)| document)
}

pub(super) fn decode_with_version<T: Document>(text: &str) -> Result<(T, u32), FormatError> {
    match ron::from_str::<Versioned<T>>(text) {
        Ok(Versioned { version, .. }) if version > VERSION => Err(FormatError::LaterVersion(version)),
        Ok(Versioned { version, mut data }) => {
            if version < VERSION {
                data.upgrade();
            }
            Ok((data, version))
        }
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
