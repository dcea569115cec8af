//! Reading when something happened.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Deserializer};

/// An instant, or a local time or date as it was meant in `zone`.
pub(crate) fn read(text: &str, zone: &TimeZone) -> Option<Timestamp> {
    let text = text.trim();
    // Chess writes 2026.12.25.
    let local = || text.replacen('.', "-", 2).parse::<DateTime>().or_else(|_| text.parse());
    text.parse().or_else(|_| zone.to_timestamp(local()?)).ok()
}

/// For stored fields that once held a local time. What names no time at all comes before everything else.
#[cfg(feature = "gui")]
pub(crate) fn deserialize<'de, D: Deserializer<'de>>(field: D) -> Result<Timestamp, D::Error> {
    Ok(read(&String::deserialize(field)?, &TimeZone::system()).unwrap_or(Timestamp::UNIX_EPOCH))
}

pub(crate) fn deserialize_optional<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Timestamp>, D::Error> {
    Ok(Option::<String>::deserialize(field)?.and_then(|text| read(&text, &TimeZone::system())))
}
