//! Where a live game is, and the link that says so.

use std::fmt;
use std::net::IpAddr;

use http::Uri;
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
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ServerAddress(String);

impl ServerAddress {
    /// The most that can be typed, in characters.
    pub const LONGEST: usize = 200;

    /// Reads an address as people type or copy it. One with no scheme is plain HTTP if it has a port.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        let scheme = match text.split(['/', '#', '?']).next()? {
            _ if text.contains("://") => "",
            host if host.contains(':') => "http://",
            _ => "https://",
        };
        let address: Uri = format!("{scheme}{text}").parse().ok()?;
        let scheme = address.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
        let host = address.host().filter(|host| !host.is_empty())?;
        let authority = format!("{host}{}", address.port().map(|port| format!(":{port}")).unwrap_or_default());
        let folder = address.path().trim_end_matches("index.html").trim_end_matches('/');
        // A user's name before the host, or a port that is no number, would make it lead elsewhere than it seems to.
        (*address.authority()? == *authority).then(|| Self(format!("{scheme}://{authority}{folder}/")))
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
        let Ok(address) = self.0.parse::<Uri>() else { return false };
        let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
        host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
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
    /// What follows the server's address in its link.
    pub fn fragment(id: &TableId) -> String {
        format!("{KEY}{id}")
    }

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
        write!(f, "{}{}", self.server, Self::fragment(&self.id))
    }
}

#[cfg(test)]
mod tests {
    use super::ServerAddress;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        let read = |text| ServerAddress::read(text).map(|address| address.to_string());
        assert_eq!(read(" example.org/games/index.html?x#y ").unwrap(), "https://example.org/games/");
        assert_eq!(read("192.168.1.20:8080").unwrap(), "http://192.168.1.20:8080/");
        assert_eq!(read("HTTP://[::1]:80/").unwrap(), "http://[::1]:80/");
        for wrong in ["", "pegstar:", "a b", "ftp://example.org", "https://bank.example@example.org", "example.org:x"] {
            assert_eq!(read(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn only_this_machine_is_loopback() {
        let is_loopback = |text| ServerAddress::read(text).unwrap().is_loopback();
        assert!(["127.0.0.2:80", "LocalHost", "http://[::1]:8080"].into_iter().all(is_loopback));
        assert!(!["127.example.com", "localhost.example.com", "10.0.0.1:80"].into_iter().any(is_loopback));
    }
}
