//! Reading RON of every version, a field and an item at a time, so that damage costs only what it touches.

use std::collections::HashMap;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::draft::{Draft, DraftLine, Written};
use super::ron_form::{StoredLine, options};
use super::text::one_line;
use super::{Cause, ReadError, Record, VERSION};

const FIELDS: &[&str] = &[
    "version",
    "title",
    "date",
    "position",
    "players",
    "moves",
    "result",
    "leavers",
    "assisted",
    "comments",
    "side_lines",
    "evaluations",
];
const REQUIRED_FIELDS: [&str; 3] = ["version", "position", "moves"];
/// The lists whose items mean the same when an earlier one is lost.
const UNORDERED_FIELDS: [&str; 4] = ["players", "leavers", "comments", "evaluations"];
/// How many damaged places are read past. Each costs a copy of the text.
const MAX_DAMAGED_PLACES: usize = 16;
/// In characters: ron's messages quote the input, however long it is.
const MAX_MESSAGE: usize = 300;

/// A string or a field's name, with the address in memory that ron lent it from, which tells its line.
struct Located {
    text: String,
    address: usize,
}

impl<'de> Deserialize<'de> for Located {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Locator;
        impl Visitor<'_> for Locator {
            type Value = Located;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a string")
            }

            fn visit_str<E>(self, text: &str) -> Result<Located, E> {
                Ok(Located { text: text.into(), address: text.as_ptr().addr() })
            }
        }
        deserializer.deserialize_str(Locator)
    }
}

/// Appends a list's items as they are read, so that a fault leaves the earlier ones.
struct Items<'a, T>(&'a mut Vec<T>);

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for Items<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Items<'_, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element()? {
            self.0.push(item);
        }
        Ok(())
    }
}

/// The fields that have been read so far.
#[derive(Default)]
struct Fields {
    version: Option<u32>,
    position: Option<String>,
    moves: Vec<Located>,
    side_lines: Vec<StoredLine>,
    draft: Draft,
    /// The address of each field's name.
    seen: HashMap<&'static str, usize>,
    /// The field whose value is being read.
    unfinished: Option<&'static str>,
}

impl<'de> Visitor<'de> for &mut Fields {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<Located>()? {
            let Some(&field) = FIELDS.iter().find(|&&field| field == key.text) else {
                return Err(de::Error::unknown_field(&key.text, FIELDS));
            };
            if self.seen.insert(field, key.address).is_some() {
                return Err(de::Error::duplicate_field(field));
            }
            self.unfinished = Some(field);
            match field {
                "version" => self.version = Some(map.next_value()?),
                "title" => self.draft.title = map.next_value()?,
                "date" => self.draft.date = map.next_value()?,
                "position" => self.position = Some(map.next_value()?),
                "players" => map.next_value_seed(Items(&mut self.draft.players))?,
                "moves" => map.next_value_seed(Items(&mut self.moves))?,
                "result" => self.draft.result = map.next_value()?,
                "leavers" => map.next_value_seed(Items(&mut self.draft.leavers))?,
                "assisted" => self.draft.assisted = map.next_value()?,
                "comments" => map.next_value_seed(Items(&mut self.draft.comments))?,
                "side_lines" => map.next_value_seed(Items(&mut self.side_lines))?,
                _ => map.next_value_seed(Items(&mut self.draft.evaluations))?,
            }
            self.unfinished = None;
        }
        Ok(())
    }
}

/// Where and why ron stopped.
struct Damage {
    error: ron::Error,
    /// How many bytes of the text were left.
    unread: usize,
}

impl Damage {
    fn describe(&self, text: &str) -> ReadError {
        let (read, unread) = text.split_at(text.len() - self.unread);
        let on_last_line = !unread.trim().contains('\n');
        let unclosed = unread.trim().is_empty()
            || !text.trim_end().ends_with(')')
            || matches!(self.error, ron::Error::Eof | ron::Error::ExpectedStringEnd);
        if on_last_line && unclosed && self.error != ron::Error::TrailingCharacters {
            return ReadError::at(text.lines().count(), Cause::Truncated);
        }
        ReadError::at(read.matches('\n').count() + 1, syntax(&self.error))
    }
}

fn syntax(error: &ron::Error) -> Cause {
    Cause::Syntax(one_line(&error.to_string().chars().take(MAX_MESSAGE).collect::<String>()))
}

fn begins_with_field(line: &str, field: &str) -> bool {
    line.trim_start().strip_prefix(field).is_some_and(|rest| rest.trim_start().starts_with(':'))
}

impl Fields {
    fn read(&mut self, text: &str) -> Result<(), Damage> {
        let mut deserializer = ron::Deserializer::from_str_with_options(text, &options())
            .map_err(|error| Damage { error: error.code, unread: text.len() })?;
        let read = deserializer.deserialize_struct("Record", FIELDS, self).and_then(|()| deserializer.end());
        read.map_err(|error| Damage { error, unread: deserializer.remainder().len() })
    }

    /// The text from the next item or field after some damage, opened so that it can be read as a record.
    fn resumption(&mut self, text: &str, damage: &Damage) -> Option<String> {
        let (_, next_lines) = text.get(text.len().checked_sub(damage.unread)?..)?.split_once('\n')?;
        if let Some(field) = self.unfinished.take()
            && UNORDERED_FIELDS.contains(&field)
            && next_lines.trim_start().starts_with('(')
        {
            self.seen.remove(field);
            return Some(format!("({field}: [{next_lines}"));
        }
        let mut rest = text;
        while !FIELDS.iter().any(|field| !self.seen.contains_key(field) && begins_with_field(rest, field)) {
            rest = rest.split_once('\n')?.1.trim_start();
        }
        Some(format!("({rest}"))
    }

    fn read_past(&mut self, text: &str, mut damage: Damage) {
        for _ in 0..MAX_DAMAGED_PLACES {
            let Some(rest) = self.resumption(text, &damage) else { return };
            match self.read(&rest) {
                Ok(()) => return,
                Err(next) => damage = next,
            }
        }
    }

    fn into_draft(self, text: &str) -> Draft {
        let line_starts: Vec<_> = text.lines().map(|line| line.as_ptr().addr()).collect();
        let addresses = text.as_ptr().addr()..text.as_ptr().addr() + text.len();
        let line_at =
            |address| addresses.contains(&address).then(|| line_starts.partition_point(|&start| start <= address));
        let mut draft = Draft { names_everybody: true, ..self.draft };
        for (field, address) in self.seen {
            draft.field_lines.extend(line_at(address).map(|line| (field, line)));
        }
        for Located { text, address } in self.moves {
            draft.moves.push(Written { text, line: line_at(address) });
        }
        let line = draft.field_lines.get("side_lines").copied();
        for StoredLine { parent, ply, moves } in self.side_lines {
            let moves = moves.into_iter().map(|text| Written { text, line }).collect();
            draft.side_lines.push(DraftLine { parent, ply, moves });
        }
        draft
    }
}

/// The version of a record whose other fields this build may not know.
fn version_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    #[serde(rename = "Record")]
    struct Versioned {
        version: u32,
    }
    options().from_str::<Versioned>(text).ok().map(|record| record.version)
}

/// Whether text opens as a record does, after any comments and attributes.
pub(super) fn is_ron(text: &str) -> bool {
    let is_preamble = |line: &&str| line.is_empty() || line.starts_with("//") || line.starts_with("#![");
    let first = text.lines().map(str::trim).find(|line| !is_preamble(line)).unwrap_or("");
    let Some(opening) = first.trim_start_matches("Record").trim_start().strip_prefix('(') else { return false };
    let opening = opening.trim_start();
    opening.is_empty()
        || opening.starts_with('/')
        || opening.contains("version:")
        || FIELDS.iter().any(|field| begins_with_field(opening, field))
}

pub(super) fn read(text: &str) -> Result<Record, ReadError> {
    let mut fields = Fields::default();
    let mut fault = None;
    if let Err(damage) = fields.read(text) {
        fault = Some(damage.describe(text));
        fields.read_past(text, damage);
    } else if let Some(field) = REQUIRED_FIELDS.into_iter().find(|field| !fields.seen.contains_key(field)) {
        fault = Some(ReadError::at(text.lines().count(), syntax(&de::Error::missing_field(field))));
    }
    let version = fields.version.or_else(|| version_of(text));
    let position = fields.position.take().unwrap_or_default();
    let draft = fields.into_draft(text);
    if let Some(version) = version.filter(|version| !(1..=VERSION).contains(version)) {
        return Err(draft.fault_in("version", Cause::Version(version)));
    }
    let start = position.parse().map_err(|error| draft.fault_in("position", Cause::Position(error)));
    match start.and_then(|start| draft.check(start)) {
        Ok(mut checked) => {
            checked.fault = fault.or(checked.fault);
            checked.into_result()
        }
        Err(error) => Err(fault.unwrap_or(error)),
    }
}
