//! Moves as people type and paste them.

use std::fmt::Write;

use super::text::{is_dash, one_line};
use super::{Cause, MAX_MOVES, ReadError, Record};
use crate::core::rules::{Board, Game, Position, Rules, SeatSet, Setup};

impl Record {
    /// The title, the start, the moves and the comments on them as move text, a round to a line.
    pub fn to_move_text(&self) -> String {
        let (game, mut text) = (&self.game, String::new());
        if !self.title.is_empty() {
            let _ = writeln!(text, "# {}", one_line(&self.title));
        }
        let _ = write!(text, "position {}", game.start());
        let mut numbered = None;
        for ply in 0..=game.routes().len() {
            for remark in self.comment(0, ply).lines() {
                let _ = write!(text, "\n# {}", one_line(remark));
                numbered = None;
            }
            let (Some(route), round) = (game.routes().get(ply), game.position_at(ply).round()) else { break };
            if numbered.replace(round) != Some(round) {
                let _ = write!(text, "\n{round}.");
            }
            let _ = write!(text, " {}", route.text(game.start().rules().board));
        }
        text + "\n"
    }
}

/// What the text says, before any move is checked.
#[derive(Default)]
struct Draft {
    title: Option<String>,
    start: Option<Position>,
    /// Each with its line.
    moves: Vec<(usize, String)>,
    /// Each with the number of moves before it.
    comments: Vec<(usize, String)>,
}

/// A line's words, with round numbers dropped and each move's holes joined by plain hyphens.
fn words(line: &str) -> Vec<String> {
    let joined = line.replace("->", "-").split(is_dash).map(str::trim).collect::<Vec<_>>().join("-");
    let words = joined.split(|mark: char| mark.is_whitespace() || matches!(mark, ',' | ';')).map(|word| {
        let after_number = word.trim_start_matches(|mark: char| mark.is_ascii_digit());
        let numbered = after_number.len() < word.len() && after_number.starts_with(['.', ')', '…']);
        if numbered { after_number.trim_start_matches(['.', ')', '…']) } else { word }.trim_end_matches('.')
    });
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether a line is meant as moves, even if mistyped, rather than as a title.
fn looks_like_moves(line: &str) -> bool {
    let like_hole = |name: &str| {
        let mut marks = name.chars();
        marks.next().is_some_and(char::is_alphabetic)
            && (1..=3).contains(&marks.as_str().len())
            && marks.all(|mark| mark.is_ascii_digit())
    };
    let words = words(line);
    let joins_holes = |word: &String| word.contains('-') && word.split('-').any(like_hole);
    let all_coded = words
        .iter()
        .all(|word| word.contains(|mark: char| mark.is_ascii_digit()) && word.starts_with(char::is_alphabetic));
    let numbered = line
        .split_once(['.', ')'])
        .is_some_and(|(number, rest)| number.parse::<u32>().is_ok() && !rest.starts_with(char::is_numeric));
    words.iter().any(joins_holes) || all_coded || numbered
}

/// The position that a line gives, with or without the word `position`.
fn position_in(line: &str) -> Option<&str> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let first = first.to_lowercase();
    let is_start = |word: &str| word.starts_with("start:") || word == "start";
    let options_only = rest.split_whitespace().all(|word| word.contains('='));
    let names_one =
        rest.contains('/') || rest.split_whitespace().next().is_none_or(|word| is_start(&word.to_lowercase()));
    if first.trim_end_matches(':') == "position" && names_one {
        Some(rest)
    } else {
        (first.matches('/').count() > 5 || (is_start(&first) && options_only)).then_some(line)
    }
}

fn draft(text: &str) -> (Draft, Option<ReadError>) {
    let mut draft = Draft::default();
    for (whole_line, number) in text.lines().zip(1..) {
        let (line, remark) = whole_line
            .split_once('#')
            .map_or((whole_line.trim(), None), |(line, remark)| (line.trim(), Some(remark.trim())));
        if let Some(position) = position_in(line) {
            match position.parse() {
                _ if draft.start.is_some() || !draft.moves.is_empty() => {
                    return (draft, Some(ReadError::at(number, Cause::LatePosition)));
                }
                Ok(start) => draft.start = Some(start),
                Err(error) => return (draft, Some(ReadError::at(number, Cause::Position(error)))),
            }
        } else if looks_like_moves(line) {
            draft.moves.extend(words(line).into_iter().take(MAX_MOVES + 1).map(|word| (number, word)));
        } else if draft.title.is_none() && draft.moves.is_empty() {
            draft.title = Some(one_line(line));
        } else {
            draft.comments.push((draft.moves.len(), line.into()));
        }
        match remark {
            Some(remark) if draft.title.is_none() && draft.start.is_none() && draft.moves.is_empty() => {
                draft.title = Some(one_line(remark))
            }
            Some(remark) => draft.comments.push((draft.moves.len(), remark.into())),
            None => {}
        }
        if draft.moves.len() > MAX_MOVES {
            return (Draft::default(), Some(ReadError::at(number, Cause::TooManyMoves)));
        }
    }
    (draft, None)
}

/// Every full table on the standard board where the first move's peg could be, fewest players first.
fn likely_starts(first_move: &str) -> Vec<Position> {
    let (rules, origin) = (Rules::default(), first_move.split('-').next().and_then(|name| Board::Standard.hole(name)));
    let usual = [2, 1, 3, 4, 5, 6].into_iter().filter_map(SeatSet::for_players);
    let turned = usual
        .flat_map(|seats| (0..6).map(move |turn| seats.iter().map(|seat| seat.rotated(turn)).collect::<SeatSet>()));
    let mut starts = Vec::new();
    for mut setup in turned.map(|seats| Setup::start(seats, rules)) {
        let Some(mover) = origin.and_then(|hole| setup.owner(hole)) else { continue };
        setup.to_move = mover;
        starts.extend(Position::try_from(&setup).ok().filter(|start| !starts.contains(start)));
    }
    starts.sort_by_key(|start| start.seats().len());
    if starts.is_empty() { Position::start(2, rules).into_iter().collect() } else { starts }
}

pub(super) fn read(text: &str) -> Result<Record, ReadError> {
    let (draft, fault) = draft(text);
    let starts = match (draft.start, draft.moves.first()) {
        (Some(start), _) => vec![start],
        (None, Some((_, first))) => likely_starts(first),
        (None, None) => Vec::new(),
    };
    let attempt = |start| {
        let mut game = Game::new(start);
        let played = draft
            .moves
            .iter()
            .try_for_each(|(line, text)| game.play_text(text).map_err(|cause| ReadError::at(*line, cause)));
        (game, played.err())
    };
    let mut attempts: Vec<_> = starts.into_iter().map(attempt).collect();
    let fitting = attempts.iter().filter(|(_, error)| error.is_none()).count();
    // The table that gets furthest is the one that was meant, so its fault is the one to name.
    attempts.sort_by_key(|(game, _)| std::cmp::Reverse(game.routes().len()));
    let Some((game, error)) = attempts.into_iter().next() else { return Err(fault.unwrap_or(Cause::Empty.into())) };
    let mut record =
        Record { title: draft.title.unwrap_or_default(), seating_guessed: fitting > 1, ..Record::new(game) };
    for remarks in draft
        .comments
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|remarks| remarks[0].0 <= record.game.routes().len())
        .collect::<Vec<_>>()
    {
        let text = remarks.iter().map(|remark| remark.1.as_str()).collect::<Vec<_>>().join("\n");
        record.comments.extend((!text.is_empty()).then_some(super::Comment { line: 0, ply: remarks[0].0, text }));
    }
    match error.or(fault) {
        Some(error) => Err(error.salvaging(record)),
        None => Ok(record),
    }
}
