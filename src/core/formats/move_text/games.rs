//! Finding where one game of move text ends and the next begins.

use std::collections::HashSet;

use super::chess::{self, ChessTag};
use super::parts;
use super::start::{Start, bare, position_in};
use super::tokens::{Context, Meaning, Token, is_score, meaning, tokens};
use crate::core::formats::text::{first_word, is_number};
use crate::core::record::MAX_GAMES;

/// Tags that may follow their game's moves.
const CLOSING_TAGS: [&str; 2] = ["result", "termination"];
/// Words that head a game, before its number.
const HEADINGS: [&str; 2] = ["game", "partie"];

/// What a line is, as far as that can begin a game.
enum Line {
    Blank,
    /// A comment, a title, one of Pegstar's tags, or the rest of a wrapped position.
    Words,
    Heading,
    ChessTags(Vec<ChessTag>),
    Position(String),
    Moves(Moves),
}

struct Moves {
    /// The number that opens the line.
    round: Option<u32>,
    tokens: Vec<Token>,
    /// Whether it ends in a score, or in chess's `*` for none.
    ends_game: bool,
}

fn classify(line: &str, open_brace: &mut Option<usize>, seen: &mut Seen) -> Line {
    if open_brace.is_none() && line.trim().is_empty() {
        return Line::Blank;
    }
    if let Some(tags) = chess::tags(line).filter(|_| open_brace.is_none()) {
        return Line::ChessTags(tags);
    }
    let line = parts::uncommented(&parts::split(line, 0, open_brace));
    if line.is_empty() {
        return Line::Words;
    }
    let bare = bare(&line);
    if seen.moves == 0 && seen.start.take_continuation(&bare) {
        return Line::Words;
    }
    let (word, number) = first_word(bare.trim_end_matches([':', '.']));
    if HEADINGS.contains(&word) && is_number(number) {
        return Line::Heading;
    }
    if position_in(&bare).is_some() {
        return Line::Position(bare);
    }
    let context = Context { in_side_line: true, in_cell_numbers: false };
    if line != "*" && !matches!(meaning(&line, &context), Meaning::Moves) {
        return Line::Words;
    }
    // `1...` carries a round on.
    let numbered = line.split_once(['.', ')']).filter(|(_, rest)| !rest.trim_start().starts_with(['.', '…']));
    let tokens = tokens(&line);
    let ends_game = line.ends_with('*') || matches!(tokens.last(), Some(Token::Word(word)) if is_score(word));
    Line::Moves(Moves { round: numbered.and_then(|(number, _)| number.parse().ok()), tokens, ends_game })
}

/// What has been seen of one game.
#[derive(Default)]
struct Seen {
    tags: HashSet<String>,
    start: Start,
    moves: usize,
    open_brackets: usize,
    last_round: u32,
    has_ended: bool,
    /// The line after the first blank one since the game's last move or position.
    next_paragraph: Option<usize>,
}

impl Seen {
    fn is_ended_by(&self, line: &Line) -> bool {
        match line {
            Line::Blank | Line::Words => false,
            Line::Heading => self.moves > 0,
            Line::ChessTags(tags) => tags.iter().any(|tag| {
                self.tags.contains(&tag.name) || self.moves > 0 && !CLOSING_TAGS.contains(&tag.name.as_str())
            }),
            Line::Position(_) => self.start.position.is_some(),
            Line::Moves(Moves { round: Some(1), .. }) if self.moves > 0 && self.open_brackets == 0 => {
                // Round 1 is numbered again after a comment within it, and a Markdown list may number every line 1.
                let is_set_apart = self.next_paragraph.is_some() && self.moves > 1 && self.start.position.is_none();
                self.last_round > 1 || self.has_ended || is_set_apart
            }
            Line::Moves(_) => false,
        }
    }

    fn take(&mut self, number: usize, line: Line) {
        match line {
            Line::Blank => self.next_paragraph = self.next_paragraph.or(Some(number + 1)),
            Line::Words | Line::Heading => {}
            Line::ChessTags(tags) => {
                self.tags.extend(tags.into_iter().map(|tag| tag.name));
                self.next_paragraph = None;
            }
            Line::Position(bare) => {
                self.start.take(number, &bare);
                self.next_paragraph = None;
            }
            Line::Moves(Moves { round, tokens, ends_game }) => {
                self.last_round = round.unwrap_or(self.last_round);
                self.has_ended = ends_game;
                self.next_paragraph = None;
                for token in tokens {
                    match token {
                        Token::Word(_) => self.moves += 1,
                        Token::Open => self.open_brackets += 1,
                        Token::Close => self.open_brackets = self.open_brackets.saturating_sub(1),
                        Token::Aside(_) | Token::Mark(_) => {}
                    }
                }
            }
        }
    }
}

/// The lines, counted from 0, on which a game begins after the first. It stops once there are too many.
pub(in crate::core::formats) fn later_games(text: &str) -> Vec<usize> {
    let mut first_lines = Vec::new();
    let mut seen = Seen::default();
    let mut open_brace = None;
    let mut previous = "";
    for (number, text) in text.lines().enumerate() {
        let line = classify(text, &mut open_brace, &mut seen);
        if seen.is_ended_by(&line) {
            // Pegstar writes a title on the line before the position. Tags and headings come first in their game.
            let has_title = matches!(line, Line::Position(_)) && previous.starts_with("# ");
            let paragraph = seen.next_paragraph.filter(|_| matches!(line, Line::Position(_) | Line::Moves(_)));
            first_lines.push(paragraph.unwrap_or(number - usize::from(has_title)));
            seen = Seen::default();
        }
        if first_lines.len() >= MAX_GAMES {
            break;
        }
        seen.take(number, line);
        previous = text;
    }
    first_lines
}
