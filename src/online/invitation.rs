//! Where a live game is, and the link that says so.

use std::fmt;

use serde::{Deserialize, Serialize};

const KEY: &str = "#live=";
const ID_DIGITS: usize = 32;

/// A live game's name on its server: 32 hexadecimal digits, and so safe in a path or a file's name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TableId(String);

impl TableId {
    pub fn from_bytes(bytes: [u8; ID_DIGITS / 2]) -> Self {
        Self(hex::encode(bytes))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for TableId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(Self::from_bytes).map_err(|_| "a game's id is 32 hexadecimal digits")
    }
}

impl From<TableId> for String {
    fn from(id: TableId) -> Self {
        id.0
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The folder that the web app is served from, with its final slash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ServerAddress(String);

impl ServerAddress {
    /// The most that can be typed, in characters.
    pub const LONGEST: usize = 200;

    /// Reads an address as people type or copy it. One with no scheme is plain HTTP if it has a port.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().split(['#', '?']).next()?;
        let (scheme, rest) = match text.split_once("://") {
            Some((scheme, rest)) => (scheme.to_ascii_lowercase(), rest),
            None => (if text.contains(':') { "http" } else { "https" }.into(), text),
        };
        let rest = rest.trim_end_matches("index.html").trim_end_matches('/');
        let host = rest.split('/').next()?;
        let is_plain = !rest.contains(|mark: char| mark.is_whitespace() || mark.is_control() || "@\\".contains(mark));
        let is_sound = is_plain && !host.is_empty() && !host.ends_with(':') && matches!(&*scheme, "http" | "https");
        is_sound.then(|| Self(format!("{scheme}://{rest}/")))
    }

    /// The address that stands before the first `key` in some text, as in `https://example.org/#live=`.
    pub fn before(key: &str, text: &str) -> Option<Self> {
        let (before, _) = text.split_once(key)?;
        let start = before.rfind("https://").max(before.rfind("http://"))?;
        Self::read(&before[start..])
    }

    pub fn api(&self, path: &str) -> String {
        format!("{}api/v1/{path}", self.0)
    }

    /// Whether it means another machine to everybody who reads it.
    pub fn is_loopback(&self) -> bool {
        let host = self.0.split("://").nth(1).unwrap_or_default();
        ["127.", "localhost:", "localhost/", "[::1]"].iter().any(|start| host.starts_with(start))
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// It holds no seat: whoever opens it watches, until they take one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub server: ServerAddress,
    pub id: TableId,
}

impl Invitation {
    pub fn is_in(text: &str) -> bool {
        text.contains(KEY)
    }

    /// The first invitation in some text, unless it is cut short.
    pub fn find(text: &str) -> Option<Self> {
        let (_, after) = text.split_once(KEY)?;
        // Mail may wrap a link, and mark the lines of a quotation.
        let digits = after.chars().filter(|&mark| !mark.is_whitespace() && mark != '>').take(ID_DIGITS);
        Some(Self { server: ServerAddress::before(KEY, text)?, id: digits.collect::<String>().try_into().ok()? })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{KEY}{}", self.server, self.id)
    }
}
