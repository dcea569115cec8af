//! Where move text starts: the lines that give a position or options, or else the table that the moves fit.

use crate::core::formats::draft::{Written, play};
use crate::core::formats::position_line::{hole_named, is_key, is_option, read_rows, tidy};
use crate::core::formats::text::{first_word, is_number, is_quote};
use crate::core::record::PositionError;
use crate::core::rules::{Game, Position, Rules, Setup};

/// Words that may stand before a position, in Pegstar's text and in chess's.
const POSITION_LABELS: [&str; 2] = ["position", "fen"];
const OPTION_LABELS: [&str; 3] = ["options", "rules", "règles"];
/// In bytes, several times the longest position line. Past it, no more lines are tried as its continuation.
const MAX_POSITION: usize = 2000;

/// A line in lower case, without quotes round its words or spaces beside its separators.
pub(super) fn bare(line: &str) -> String {
    let unquoted = line.replace(|mark| is_quote(mark) || matches!(mark, '[' | ']' | '<' | '>' | '|'), " ");
    tidy(&unquoted).trim_matches(|mark: char| mark.is_whitespace() || matches!(mark, ',' | ';')).to_owned()
}

fn after_label<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let (label, rest) =
        line.split_once(|mark: char| mark.is_whitespace() || ":=,;".contains(mark)).unwrap_or((line, ""));
    labels.contains(&label).then(|| rest.trim())
}

fn is_row_mark(mark: char) -> bool {
    mark.is_ascii_digit() || matches!(mark, '.' | '/')
}

/// Whether a word is a board's rows, or the first few of them.
fn is_like_rows(word: &str) -> bool {
    let slashes = word.matches('/').count();
    !word.contains("://") && (slashes > 5 || slashes > 1 && word.contains(".."))
}

/// Whether a line of prose has a position or an option in it.
pub(super) fn is_mentioned_in(line: &str) -> bool {
    let names_start =
        |word: &str| word.strip_prefix("start:").is_some_and(|count| count.len() == 1 && is_number(count));
    let mut words = line.split(|mark: char| mark.is_whitespace() || matches!(mark, '(' | ')' | ','));
    let (key, value) = first_word(line);
    let lacks_equals_sign = Rules::default().set_option(key, value).is_ok();
    lacks_equals_sign || words.any(|word| is_like_rows(word) || names_start(word) || word.split(':').any(is_option))
}

/// The options on a line that holds nothing else.
fn options_in(line: &str) -> Option<String> {
    let mut options = String::new();
    for word in after_label(line, &OPTION_LABELS).unwrap_or(line).trim_end_matches('.').split_whitespace() {
        let (key, value) = word.split_once('=').or_else(|| word.split_once(':').filter(|(key, _)| is_key(key)))?;
        if key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return None;
        }
        options += &format!(" {key}={value}");
    }
    Some(options).filter(|options| !options.is_empty())
}

/// The position on a line, with or without a label.
pub(super) fn position_in(line: &str) -> Option<&str> {
    let labelled = after_label(line, &POSITION_LABELS);
    let position = labelled.unwrap_or(line);
    let (first, rest) = first_word(position);
    let is_start = first.trim_end_matches('.') == "start" || first.starts_with("start:");
    let found = if labelled.is_some() {
        is_start || ["", "startpos", "cells"].contains(&first) || first.contains(':') || position.contains(['/', '='])
    } else {
        is_like_rows(first) || is_start && rest.split_whitespace().all(|word| word.contains('=') || is_number(word))
    };
    found.then_some(position)
}

/// What the text says about its start, as yet unchecked.
#[derive(Default)]
pub(super) struct Start {
    pub position: Option<String>,
    /// Those on lines of their own.
    options: String,
    /// The line on which the position, or else the first option, stands.
    pub line: Option<usize>,
}

/// What a line added to the start.
#[derive(PartialEq)]
pub(super) enum Taken {
    Nothing,
    Part,
    SecondPosition,
}

impl Start {
    /// Takes a [`bare`] line if it gives a position or options.
    pub fn take(&mut self, number: usize, line: &str) -> Taken {
        if let Some(options) = options_in(line).filter(|_| position_in(line).is_none()) {
            self.options += &options;
            self.line.get_or_insert(number);
        } else if let Some(position) = position_in(line) {
            if self.position.is_some() {
                return Taken::SecondPosition;
            }
            // The engine protocol's start has its own rules and first mover.
            self.position = Some(if position == "startpos" { Setup::ccp_start().to_string() } else { position.into() });
            self.line = Some(number);
        } else {
            return Taken::Nothing;
        }
        Taken::Part
    }

    /// Takes a [`bare`] line if it carries on a position that a line end broke off.
    pub fn take_continuation(&mut self, line: &str) -> bool {
        let Some(position) = self.position.as_mut().filter(|position| position.len() < MAX_POSITION) else {
            return false;
        };
        let carries_on = position.is_empty() || first_word(line).0.chars().all(is_row_mark) && !line.contains('-');
        if !carries_on || position.parse::<Setup>().is_ok() {
            return false;
        }
        let (rows, rest) = first_word(position);
        if !rest.is_empty() || read_rows(rows).is_ok() {
            position.push(' ');
        }
        position.push_str(line);
        true
    }

    /// The set-up, if the text gives a position.
    pub fn setup(&self) -> Option<Result<Setup, PositionError>> {
        let position = self.position.as_ref()?;
        let is_rows_alone = !position.contains(' ') && position.contains('/');
        let position = if is_rows_alone { position } else { position.trim_end_matches('.') };
        Some(format!("{position}{}", self.options).parse())
    }

    pub fn has_options(&self) -> bool {
        !self.options.is_empty()
    }

    /// Every full table where the first move's peg could be, fewest players first.
    fn likely(&self, first_move: &str) -> Vec<Position> {
        let mut starts = Vec::new();
        for players in 1..=6 {
            let Ok(usual) = format!("start:{players}{}", self.options).parse::<Setup>() else { continue };
            let origin = hole_named(usual.rules.board, first_move.split('-').next().unwrap_or(""));
            for turn in 0..6 {
                let mut setup = usual.rotated(turn);
                let Some(mover) = origin.and_then(|hole| setup.owner(hole)) else { continue };
                setup.to_move = mover;
                starts.extend(Position::try_from(&setup).ok().filter(|start| !starts.contains(start)));
            }
        }
        starts
    }

    /// Works out the table from the moves. The one that gets furthest was meant, so its fault is the one to name.
    pub fn guess(&self, moves: &[Written]) -> Result<Guess, PositionError> {
        let mut best = None;
        let mut most_played = 0;
        let mut ties = 0;
        for start in self.likely(moves.first().map_or("", |first| &first.text)) {
            let mut game = Game::new(start);
            // A fault is named later, when the chosen table is checked.
            let _ = play(&mut game, moves);
            if best.is_none() || game.routes().len() > most_played {
                best = Some(start);
                most_played = game.routes().len();
                ties = 0;
            } else if game.routes().len() == most_played {
                ties += 1;
            }
        }
        match best {
            Some(start) => Ok(Guess { start, others_fit: ties > 0 && most_played == moves.len() }),
            None => Ok(Guess { start: format!("start{}", self.options).parse()?, others_fit: false }),
        }
    }
}

pub(super) struct Guess {
    pub start: Position,
    pub others_fit: bool,
}
