//! The saved form of a record. It is flat, because deep nesting is refused.

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

use super::text::excerpt;
use super::{Cause, Comment, MAX_MOVES, MAX_SIDE_LINES, Player, ReadError, Record, SideLine, VERSION};
use crate::core::ai::{Evaluation, Forecast};
use crate::core::rules::{Game, Position, Route, Seat, SeatSet};

const MAX_NESTING: usize = 16;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields)]
struct Stored {
    version: u32,
    #[serde(default)]
    title: String,
    #[serde(default)]
    date: String,
    position: String,
    #[serde(default)]
    players: Vec<Player>,
    moves: Vec<String>,
    /// Only a resignation is read from it; any other result follows from the moves.
    #[serde(default)]
    result: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<Comment>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    side_lines: Vec<StoredLine>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    evaluations: Vec<StoredEvaluation>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredLine {
    parent: usize,
    ply: usize,
    moves: Vec<String>,
}

/// The lists have a number for each seat in play.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEvaluation {
    ply: usize,
    to_go: Vec<f32>,
    win: Vec<f32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lost: Option<f32>,
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(MAX_NESTING)
}

impl Record {
    /// Everything in the record as RON.
    pub fn to_ron(&self) -> String {
        let (game, board) = (&self.game, self.game.start().rules().board);
        let texts = |routes: &[Route]| routes.iter().map(|route| route.text(board)).collect();
        let by_seat = |values: [f32; 6]| game.start().seats().iter().map(|seat| values[seat.index()]).collect();
        let evaluation = |(&ply, evaluation): (_, &Evaluation)| StoredEvaluation {
            ply,
            to_go: by_seat(evaluation.forecast.to_go),
            win: by_seat(evaluation.forecast.win),
            best: evaluation
                .best
                .and_then(|best| game.position_at(ply).route(best).ok())
                .map(|route| route.text(board)),
            lost: evaluation.lost,
        };
        let side_line = |side: &SideLine| StoredLine { parent: side.parent, ply: side.ply, moves: texts(&side.routes) };
        let stored = Stored {
            version: VERSION,
            title: self.title.clone(),
            date: self.date.clone(),
            position: game.start().to_string(),
            players: self.players.clone(),
            moves: texts(game.routes()),
            result: self.result(),
            assisted: self.assisted,
            comments: self.comments.clone(),
            side_lines: self.side_lines.iter().map(side_line).collect(),
            evaluations: self.evaluations.iter().map(evaluation).collect(),
        };
        let layout = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
        options().to_string_pretty(&stored, layout).expect("plain data always has a RON form") + "\n"
    }
}

/// Whether text opens as a record does, after any comments and attributes.
pub(super) fn is_ron(text: &str) -> bool {
    let mut lines = text
        .lines()
        .map(str::trim)
        .skip_while(|line| line.is_empty() || line.starts_with("//") || line.starts_with("#!["));
    let Some(opening) = lines.next().and_then(|line| line.trim_start_matches("Record").trim_start().strip_prefix('('))
    else {
        return false;
    };
    !opening.contains(')') || opening.contains(':') && opening.contains("version")
}

/// The text after `name:`, where that begins a line or follows an opening bracket or a comma.
fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let begins = |at: usize| text[..at].trim_end_matches([' ', '\t']).ends_with(['(', ',', '\n']);
    text.match_indices(name)
        .filter(|&(at, _)| begins(at))
        .find_map(|(at, _)| text[at + name.len()..].trim_start().strip_prefix(':'))
}

/// The line on which `rest`, a tail of `text`, begins.
fn line_of(text: &str, rest: &str) -> usize {
    text[..text.len() - rest.len()].matches('\n').count() + 1
}

/// The line of the `index`th quoted string after a field's name.
fn line_of_item(text: &str, name: &str, index: usize) -> usize {
    line_of(text, field(text, name).and_then(|rest| rest.splitn(2 * index + 2, '"').last()).unwrap_or(text))
}

/// The whole, legal moves of a record that cannot be parsed.
fn salvage(text: &str) -> Option<Record> {
    let mut game = Game::new(field(text, "position")?.split('"').nth(1)?.parse().ok()?);
    let (list, _) = field(text, "moves")?.split(']').next()?.rsplit_once('"')?;
    let quotes = list.matches('"').count();
    let _ = list.split('"').skip(1).step_by(2).take(quotes.div_ceil(2)).try_for_each(|written| game.play_text(written));
    Some(Record::new(game))
}

fn parse(text: &str) -> Result<Stored, ReadError> {
    // The version comes first, since a later format may not parse at all.
    let version = field(text, "version").and_then(|rest| {
        let digits = rest.trim_start().split(|mark: char| !mark.is_ascii_digit()).next()?;
        Some((line_of(text, rest), digits.parse().ok()?))
    });
    if let Some((line, version)) = version.filter(|(_, version)| !(1..=VERSION).contains(version)) {
        return Err(ReadError::at(line, Cause::Version(version)));
    }
    options().from_str(text).map_err(|error| {
        let cut_short = !text.trim_end().ends_with(')') || matches!(error.code, ron::Error::Eof);
        match cut_short && error.span.end.line + 1 >= text.trim_end().lines().count() {
            true => ReadError::at(text.lines().count(), Cause::Truncated),
            false => ReadError::at(
                error.span.end.line,
                Cause::Syntax(super::text::one_line(&error.code.to_string().chars().take(300).collect::<String>())),
            ),
        }
    })
}

pub(super) fn read(text: &str) -> Result<Record, ReadError> {
    let stored = parse(text).map_err(|error| match salvage(text) {
        Some(record) => error.salvaging(record),
        None => error,
    })?;
    let at = |name, index, cause| ReadError::at(line_of_item(text, name, index), cause);
    if stored.moves.len() + stored.side_lines.iter().map(|side| side.moves.len()).sum::<usize>() > MAX_MOVES {
        return Err(Cause::TooManyMoves.into());
    }
    let start: Position = stored.position.parse().map_err(|error| at("position", 0, Cause::Position(error)))?;
    let mut record =
        Record { title: stored.title.clone(), date: stored.date.clone(), assisted: stored.assisted, ..start.into() };
    let seats: SeatSet = stored.players.iter().map(|player| player.seat).collect();
    let players_fit = seats == start.seats() && seats.len() == stored.players.len();
    if players_fit {
        record.players.clone_from(&stored.players);
    }
    for (index, written) in stored.moves.iter().enumerate() {
        if let Err(cause) = record.game.play_text(written) {
            return Err(at("moves", index, cause).salvaging(record));
        }
    }
    let checked =
        if players_fit || stored.players.is_empty() { annotate(&mut record, stored) } else { Err(("players", None)) };
    match checked {
        Ok(()) => Ok(record),
        Err((name, cause)) => {
            let line = line_of(text, field(text, name).unwrap_or(text));
            Err(ReadError::at(line, cause.unwrap_or(Cause::Mismatch(name))).salvaging(record))
        }
    }
}

/// Adds what is said about the moves. A fault is the field that it lies in, and its cause if more is known.
fn annotate(record: &mut Record, stored: Stored) -> Result<(), (&'static str, Option<Cause>)> {
    if let Some(seat) = stored.result.trim().to_lowercase().strip_prefix("resigned") {
        let seat = seat.trim().parse().ok().and_then(Seat::new).filter(|&seat| record.player(seat).is_some());
        record.resigned = Some(seat.ok_or((
            "result",
            Some(Cause::Syntax(format!("\"{}\" names no seat in play", excerpt(&stored.result)))),
        ))?);
    }
    let mut lengths = vec![record.game.routes().len()];
    for StoredLine { parent, ply, moves } in stored.side_lines {
        let fits = |game: &Game| ply <= game.routes().len() && !moves.is_empty() && lengths.len() <= MAX_SIDE_LINES;
        let mut game = record.line(parent).filter(fits).ok_or(("side_lines", None))?;
        game.truncate(ply);
        moves.iter().try_for_each(|written| game.play_text(written)).map_err(|cause| ("side_lines", Some(cause)))?;
        lengths.push(game.routes().len());
        record.side_lines.push(SideLine { parent, ply, routes: game.truncate(ply) });
    }
    if !stored.comments.iter().all(|comment| lengths.get(comment.line).is_some_and(|&length| comment.ply <= length)) {
        return Err(("comments", None));
    }
    record.comments = stored.comments;
    for evaluation in stored.evaluations {
        record.evaluations.insert(evaluation.ply, evaluation.checked(&record.game).ok_or(("evaluations", None))?);
    }
    Ok(())
}

impl StoredEvaluation {
    fn checked(&self, game: &Game) -> Option<Evaluation> {
        let (position, sane) = (game.position_at(self.ply), |value: &f32| (0.0..=10_000.0).contains(value));
        let by_seat = |values: &[f32]| {
            let mut all = [0.0; 6];
            position.seats().iter().zip(values).for_each(|(seat, &value)| all[seat.index()] = value);
            (values.len() == position.seats().len() && values.iter().all(sane)).then_some(all)
        };
        let best = self.best.as_ref().map(|text| position.read_route(text)).transpose().ok()?.map(|route| route.ends());
        let forecast = Forecast { to_go: by_seat(&self.to_go)?, win: by_seat(&self.win)? };
        (self.ply <= game.routes().len() && self.lost.iter().all(sane)).then_some(Evaluation {
            forecast,
            best,
            lost: self.lost,
        })
    }
}
