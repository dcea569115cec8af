//! What a key says of its file.

pub const DISPLACED: &str = "displaced/";
pub const SET_ASIDE: &str = "set-aside/";

/// The key under which a version of a file waits for the app to merge it.
pub fn displaced(key: &str, checksum: u64) -> String {
    format!("{DISPLACED}{checksum:016x}/{key}")
}

/// The file of which this key holds a displaced version, if it does.
pub fn displaced_from(key: &str) -> Option<&str> {
    Some(key.strip_prefix(DISPLACED)?.split_once('/')?.1)
}

pub fn is_cache(key: &str) -> bool {
    // A profile's keys have its folder in front.
    let mut parts = key.rsplit('/');
    parts.next() == Some("summaries.ron") || parts.next() == Some("reviews")
}

/// Settings and samples are written at the first visit, when there is nothing yet to lose.
pub fn is_worth_keeping(key: &str) -> bool {
    !is_cache(key) && !["settings.ron", "samples.ron"].contains(&key) && !key.starts_with("games/sample-")
}
