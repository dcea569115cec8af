//! The words of a line of moves, and telling such a line from prose.

use super::tags::colour_named;
use crate::core::formats::notation::read_glyph;
use crate::core::formats::text::{is_dash, is_number, is_quote, plain};
use crate::core::record::Glyph;
use crate::core::rules::Board;

/// Words that stand for the hyphen of a move.
const JOINING_WORDS: [&str; 3] = ["to", "à", "vers"];
/// Words that people and engines put before a move or its number.
const LABELS: [&str; 8] = ["from", "de", "round", "tour", "move", "moves", "coup", "bestmove"];
/// The marks that chess programs write as `$1` to `$6`.
const NUMBERED_MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

#[derive(PartialEq)]
pub(super) enum Token {
    /// What should be a move, with plain hyphens.
    Word(String),
    /// On the move before it.
    Mark(Glyph),
    /// Words in brackets that name no hole.
    Aside(String),
    Open,
    Close,
}

fn joins(mark: char) -> bool {
    is_dash(mark) || matches!(mark, '>' | '=' | '⇒' | '⟶' | '➔' | '➡')
}

fn is_verdict(mark: char) -> bool {
    matches!(mark, '?' | '!')
}

/// Whether a move may go on after this.
fn is_blank(mark: char) -> bool {
    mark.is_whitespace() || mark.is_control() || is_quote(mark) || is_verdict(mark)
}

fn in_word(mark: char) -> bool {
    !is_blank(mark) && !joins(mark) && !",;|.…:()[]•、。".contains(mark)
}

/// Whether a word is a hole's name, or begins with one and ends like another.
fn names_hole(word: &str) -> bool {
    let mut marks = word.chars();
    marks.next();
    let after = marks.as_str().trim_start_matches(|mark: char| mark.is_ascii_digit());
    let name = &word[..word.len() - after.len()];
    word.ends_with(|mark: char| mark.is_ascii_digit()) && Board::ALL.iter().any(|board| board.hole(name).is_some())
}

fn has_holes(text: &str) -> bool {
    text.split(|mark: char| !mark.is_alphanumeric()).any(names_hole)
}

/// Whether a word is numbers joined by hyphens, none of them as long as a year.
pub(super) fn is_cell_route(word: &str) -> bool {
    word.contains('-') && word.split('-').all(|cell| is_number(cell) && cell.len() < 4)
}

/// Whether a word is a result as chess writes it.
pub(super) fn is_score(word: &str) -> bool {
    matches!(word, "1-0" | "0-1" | "1/2-1/2" | "½-½")
}

/// The words up to a closing bracket, and what follows it, unless they could be a side line.
fn aside(text: &str) -> Option<(&str, &str)> {
    let (words, rest) = text.split_at(text.find(['(', ')'])?);
    let rest = rest.strip_prefix(')')?;
    let has_route = has_holes(words) || words.contains(joins) && words.contains(|mark: char| mark.is_ascii_digit());
    (!has_route).then_some((words.trim(), rest))
}

#[derive(Default)]
struct Tokens {
    list: Vec<Token>,
    /// Whether a hyphen would carry on the last word.
    joinable: bool,
    /// The last word's mark, which waits until that word is whole.
    glyph: Option<Glyph>,
}

impl Tokens {
    fn push(&mut self, token: Token) {
        self.list.extend(self.glyph.take().map(Token::Mark));
        self.list.push(token);
    }

    fn mark(&mut self, symbol: &str) {
        if self.joinable {
            self.glyph = read_glyph(symbol).or(self.glyph);
        }
    }

    fn join(&mut self) {
        if let Some(Token::Word(route)) = self.list.last_mut()
            && self.joinable
            && !route.ends_with('-')
        {
            route.push('-');
        }
    }

    /// Takes a word, and gives back the text that is left after it.
    fn word<'a>(&mut self, word: &str, rest: &'a str) -> &'a str {
        let lower = word.to_lowercase();
        if JOINING_WORDS.contains(&lower.as_str()) && self.joinable {
            self.join();
        } else if let Some(Token::Word(route)) = self.list.last_mut()
            && self.joinable
            && route.ends_with('-')
        {
            route.push_str(word);
        } else if is_number(word) && self.is_round_number(rest) {
            self.joinable = false;
            return rest.strip_prefix(')').unwrap_or(rest);
        } else if let Some(number) = word.strip_prefix('$').filter(|number| is_number(number)) {
            let symbol = number.parse().ok().and_then(|number: usize| NUMBERED_MARKS.get(number.checked_sub(1)?));
            self.mark(symbol.unwrap_or(&""));
            self.joinable = false;
        } else if is_label(&lower, rest) {
            self.joinable = false;
        } else {
            self.push(Token::Word(word.into()));
            self.joinable = true;
        }
        rest
    }

    /// Whether a number that this text follows numbers a round, and does not begin a route of cells.
    fn is_round_number(&self, rest: &str) -> bool {
        let after_hyphen = rest.trim_start().strip_prefix(joins).map(|rest| rest.trim_start_matches(joins));
        let begins_route = after_hyphen.is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric));
        rest.starts_with(['.', ')', ':', '…']) || self.list.is_empty() && !begins_route
    }
}

fn is_label(word: &str, rest: &str) -> bool {
    LABELS.contains(&word) || rest.trim_start().starts_with(':') && colour_named(word).is_some()
}

/// The moves, marks and brackets of some text, without round numbers and labels.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let text = plain(text);
    let mut tokens = Tokens::default();
    let mut rest = text.as_str();
    while let Some(mark) = rest.chars().next() {
        if in_word(mark) {
            let (word, after) = rest.split_at(rest.find(|mark| !in_word(mark)).unwrap_or(rest.len()));
            rest = tokens.word(word, after);
            continue;
        }
        if is_verdict(mark) {
            let (run, after) = rest.split_at(rest.find(|mark| !is_verdict(mark)).unwrap_or(rest.len()));
            // No mark is stronger than `!!` or `??`.
            tokens.mark(run.get(..2).unwrap_or(run));
            rest = after;
            continue;
        }
        rest = &rest[mark.len_utf8()..];
        if joins(mark) {
            tokens.join();
        } else if !is_blank(mark) {
            tokens.joinable = false;
        }
        if mark == ')' {
            tokens.push(Token::Close);
        } else if mark == '(' {
            match aside(rest) {
                Some((words, after)) if is_number(words) => rest = after,
                Some((words, after)) => {
                    tokens.push(Token::Aside(words.into()));
                    rest = after;
                }
                None => tokens.push(Token::Open),
            }
        }
    }
    tokens.list.extend(tokens.glyph.map(Token::Mark));
    tokens.list
}

/// What a line that gives no position is meant as.
pub(super) enum Meaning {
    Moves,
    Prose,
    /// Prose with moves in it, which it would be wrong either to play or to pass over.
    Unclear,
}

/// Whether a word is a letter and a number, as a mistyped hole would be.
fn is_like_hole(word: &str) -> bool {
    word.strip_prefix(char::is_alphabetic).is_some_and(|digits| is_number(digits) && digits.len() < 4)
}

/// Whether a word is joined like a move, and has a hole in it or only the makings of holes, as `13n-13m` has.
fn is_like_route(word: &str) -> bool {
    let letters = |part: &str| part.chars().filter(|mark| mark.is_alphabetic()).count();
    let garbled = letters(word) > 0 && word.contains(char::is_numeric) && word.split('-').all(|part| letters(part) < 2);
    word.contains('-') && (garbled || word.split('-').any(is_like_hole))
}

/// What the moves before a line suggest about it.
pub(super) struct Context {
    pub in_side_line: bool,
    pub in_cell_numbers: bool,
}

pub(super) fn meaning(line: &str, context: &Context) -> Meaning {
    let line = plain(line);
    let tokens = tokens(&line);
    let mut words = Vec::new();
    for token in &tokens {
        if let Token::Word(word) = token {
            words.push(word.as_str());
        }
    }
    let has_digit = |word: &str| word.contains(char::is_numeric);
    let Some(first) = words.first() else {
        let numbers = line.split_whitespace().count();
        return if tokens.contains(&Token::Open) || context.in_side_line && tokens.contains(&Token::Close) {
            Meaning::Moves
        } else if numbers > 1 && line.split_whitespace().all(is_number) {
            Meaning::Unclear
        } else if is_numbered(&line) {
            Meaning::Moves
        } else {
            Meaning::Prose
        };
    };
    let joins_holes = words.iter().any(|word| is_like_route(word));
    let all_coded = words.iter().all(|word| has_digit(word) && word.starts_with(char::is_alphabetic));
    let all_cells = words.iter().all(|word| is_cell_route(word) || is_score(word));
    let some_cells = words.iter().filter(|word| is_cell_route(word)).count() > usize::from(!context.in_cell_numbers);
    if !(has_holes(&line) || joins_holes || all_coded || all_cells || some_cells || is_numbered(&line)) {
        Meaning::Prose
    } else if has_digit(first) {
        Meaning::Moves
    } else {
        Meaning::Unclear
    }
}

/// Whether a line opens with a round number, and not with a date or a decimal.
fn is_numbered(line: &str) -> bool {
    let opening = line.trim_start().split_once(['.', ')']);
    opening.is_some_and(|(number, rest)| is_number(number) && !rest.starts_with(char::is_numeric))
}
