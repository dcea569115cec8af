//! Reading RON of every version, and salvaging what can still be read of a damaged file.

use std::collections::HashMap;

use ron::error::SpannedError;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::draft::{Draft, Written};
use super::draft_tree::DraftLine;
use super::ron_form::{Stored, StoredLine, options};
use super::text::one_line;
use crate::core::record::{Cause, ReadError, Record, VERSION};

/// The fields that a refusal may point at, or that may open a record.
const FIELDS: [&str; 14] = [
    "version",
    "title",
    "date",
    "position",
    "players",
    "moves",
    "result",
    "leavers",
    "departures",
    "assisted",
    "comments",
    "side_lines",
    "evaluations",
    "edits",
];
/// In characters: ron's messages quote the input, however long it is.
const MAX_MESSAGE: usize = 300;

/// What follows a field's name, if the text begins with it.
fn after_name<'a>(text: &'a str, field: &str) -> Option<&'a str> {
    text.trim_start_matches([' ', '\t', '(']).strip_prefix(field)?.trim_start().strip_prefix(':')
}

fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1))
}

/// The number of the first line that begins with a field, and all the text after the field's name.
fn find_field<'a>(text: &'a str, field: &str) -> Option<(usize, &'a str)> {
    line_starts(text).zip(1..).find_map(|(at, line)| Some((line, after_name(&text[at..], field)?)))
}

/// The value at the start of some text, whatever follows it.
fn value<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(&mut ron::Deserializer::from_str_with_options(text, &options()).ok()?).ok()
}

fn field<T: DeserializeOwned + Default>(text: &str, name: &str) -> T {
    find_field(text, name).and_then(|(_, rest)| value(rest)).unwrap_or_default()
}

/// The items of a list, with `None` for a damaged one. Pegstar writes each on a line of its own.
fn items<T: DeserializeOwned>(text: &str, name: &str) -> impl Iterator<Item = Option<T>> {
    let rest = find_field(text, name).map_or("", |(_, rest)| rest);
    let is_item = |line: &&str| !line.trim_start().starts_with(']');
    value(rest).unwrap_or_else(|| rest.lines().skip(1).take_while(is_item).map(value).collect::<Vec<_>>()).into_iter()
}

/// Every field that is intact. Moves and side lines build on the earlier ones, so they stop at the first damage.
fn salvage(text: &str) -> Stored {
    // Deleted lines are numbered after the side lines.
    let has_every_side_line =
        find_field(text, "side_lines").is_some_and(|(_, rest)| value::<Vec<StoredLine>>(rest).is_some());
    let deleted_lines = items(text, "deleted_lines").map_while(|item| item);
    Stored {
        version: version_of(text),
        title: field(text, "title"),
        date: field(text, "date"),
        position: field(text, "position"),
        players: items(text, "players").flatten().collect(),
        moves: items(text, "moves").map_while(|item| item).collect(),
        result: field(text, "result"),
        leavers: items(text, "leavers").flatten().collect(),
        departures: field(text, "departures"),
        stand_ins_end_game: field(text, "stand_ins_end_game"),
        assisted: field(text, "assisted"),
        comments: items(text, "comments").flatten().collect(),
        side_lines: items(text, "side_lines").map_while(|item| item).collect(),
        evaluations: items(text, "evaluations").flatten().collect(),
        deleted_lines: if has_every_side_line { deleted_lines.collect() } else { Vec::new() },
        title_edits: items(text, "title_edits").flatten().collect(),
        edits: items(text, "edits").flatten().collect(),
    }
}

/// The version of a record whose other fields this build may not know. If it is lost, the first is assumed.
fn version_of(text: &str) -> u32 {
    #[derive(Deserialize)]
    #[serde(rename = "Record")]
    struct Versioned {
        version: u32,
    }
    value::<Versioned>(text).map(|record| record.version).or_else(|| field(text, "version")).unwrap_or(1)
}

fn refusal(text: &str, error: &SpannedError) -> ReadError {
    let lines = text.trim_end().lines();
    let last_line = lines.clone().count();
    let is_closed = lines.last().is_some_and(|line| line.ends_with(')') && !line.starts_with("  "));
    if error.span.end.line >= last_line && !is_closed && error.code != ron::Error::TrailingCharacters {
        return ReadError::at(last_line, Cause::Truncated);
    }
    let message: String = error.code.to_string().chars().take(MAX_MESSAGE).collect();
    ReadError::at(error.span.end.line.min(last_line), Cause::Syntax(one_line(&message)))
}

/// Gives each move the line on which it stands.
fn located(text: &str, moves: Vec<String>) -> Vec<Written> {
    let mut place = find_field(text, "moves");
    let locate = |text: String| {
        place = place.and_then(|(line, rest)| {
            let (before, after) = rest.split_once(&format!("\"{text}\""))?;
            Some((line + before.matches('\n').count(), after))
        });
        Written { text, line: place.map(|(line, _)| line) }
    };
    moves.into_iter().map(locate).collect()
}

fn draft(text: &str, stored: Stored) -> Draft {
    let field_lines: HashMap<_, _> =
        FIELDS.into_iter().filter_map(|field| Some((field, find_field(text, field)?.0))).collect();
    let line = field_lines.get("side_lines").copied();
    let side_line = |StoredLine { parent, ply, promoted, moves, added }, deleted| {
        let moves = Vec::into_iter(moves).map(|text| Written { text, line }).collect();
        DraftLine { parent, ply, promoted, deleted, moves, added }
    };
    let shown = stored.side_lines.into_iter().map(|side| side_line(side, false));
    Draft {
        version: stored.version,
        title: stored.title,
        title_edits: stored.title_edits,
        date: stored.date,
        players: stored.players,
        same_as_partner: Vec::new(),
        names_everybody: true,
        moves: located(text, stored.moves),
        result: stored.result,
        leavers: stored.leavers,
        departures: stored.departures,
        stand_ins_end_game: stored.stand_ins_end_game,
        assisted: stored.assisted,
        comments: stored.comments,
        side_lines: shown.chain(stored.deleted_lines.into_iter().map(|side| side_line(side, true))).collect(),
        edits: stored.edits,
        opens_at: None,
        evaluations: stored.evaluations,
        field_lines,
    }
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
        || FIELDS.iter().any(|field| after_name(opening, field).is_some())
}

/// The lines, counted from 0, on which a record opens after the first.
pub(super) fn later_records(text: &str) -> Vec<usize> {
    let opens_record = |rest: &str| {
        let fields = rest.trim_start_matches([' ', '\t']).trim_start_matches("Record").strip_prefix('(');
        fields.is_some_and(|fields| after_name(fields.trim_start(), "version").is_some())
    };
    let openings = line_starts(text).enumerate().filter(|&(_, at)| opens_record(&text[at..]));
    let later: Vec<_> = openings.map(|(line, _)| line).skip(1).collect();
    // Such a line may lie within a string.
    if later.is_empty() || options().from_str::<Stored>(text).is_err() { later } else { Vec::new() }
}

pub(super) fn read(text: &str) -> Result<Record, ReadError> {
    let (stored, damage) = match options().from_str(text) {
        Ok(stored) => (stored, None),
        Err(error) => (salvage(text), Some(refusal(text, &error))),
    };
    let start = stored.position.parse();
    let draft = draft(text, stored);
    if !(1..=VERSION).contains(&draft.version) {
        return Err(draft.fault_in("version", Cause::Version(draft.version)));
    }
    let start = start.map_err(|error| draft.fault_in("position", Cause::Position(error)));
    match start.and_then(|start| draft.check(start)) {
        Ok(mut checked) => {
            checked.fault = damage.or(checked.fault);
            checked.into_result()
        }
        Err(error) => Err(damage.unwrap_or(error)),
    }
}
