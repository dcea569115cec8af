//! Chess's tags and scores, which people borrow.

use super::Typed;
use super::tags::colour_named;
use super::tokens::is_score;
use crate::core::formats::draft::Checked;
use crate::core::formats::text::{first_word, is_dash, one_line};
use crate::core::record::edited::Edited;
use crate::core::record::{Departure, Record};
use crate::core::rules::{Seat, SeatSet};

/// Such as `[Date "2026.12.25"]`.
pub(super) struct ChessTag {
    /// In lower case.
    pub name: String,
    pub value: String,
    pub written: String,
}

/// The tags on a line that holds nothing else.
pub(super) fn tags(line: &str) -> Option<Vec<ChessTag>> {
    let line = line.trim().starts_with('[').then(|| line.trim().replace(['“', '”'], "\""))?;
    let tag = |written: &str| {
        let (name, value) = first_word(written.trim().strip_prefix('[')?.strip_suffix(']')?);
        let value = value.strip_prefix('"')?.strip_suffix('"')?.replace("\\\"", "\"").replace("\\\\", "\\");
        let tag = ChessTag { name: name.to_lowercase(), value: one_line(&value), written: written.trim().into() };
        name.chars().all(char::is_alphanumeric).then_some(tag)
    };
    line.split_inclusive("\"]").map(tag).collect()
}

/// The tag that a line such as `Result: 1-0` stands for.
pub(super) fn result_line(line: &str) -> Option<ChessTag> {
    let (label, value) = line.split_once([':', ' '])?;
    let tag = ChessTag { name: "result".into(), value: value.trim_matches([':', ' ']).into(), written: line.into() };
    (["result", "résultat"].contains(&label.to_lowercase().as_str()) && tag.score().is_some()).then_some(tag)
}

impl ChessTag {
    /// Whether its value is chess's way of giving none: `?`, `????.??.??`, `-` or `*`.
    pub fn is_unknown(&self) -> bool {
        self.value.chars().all(|mark| "?.-*".contains(mark))
    }

    pub fn score(&self) -> Option<String> {
        Some(self.value.replace(is_dash, "-").replace(' ', "")).filter(|score| self.name == "result" && is_score(score))
    }

    /// Whether it names a player, or says why one lost.
    pub fn is_about_players(&self) -> bool {
        self.name == "termination" || colour_named(&self.name).is_some()
    }

    /// The seat that it names.
    fn seat(&self, record: &Record) -> Option<Seat> {
        let coloured = record.players.iter().find(|player| Some(player.colour) == colour_named(&self.name));
        match (coloured, self.name.as_str()) {
            (Some(player), _) => Some(player.seat),
            (None, "white") => white_and_black(record).map(|(white, _)| white),
            (None, "black") => white_and_black(record).map(|(_, black)| black),
            (None, _) => None,
        }
    }

    fn departure(&self) -> Option<Departure> {
        match (self.name.as_str(), self.value.to_lowercase().as_str()) {
            ("termination", "time forfeit") => Some(Departure::OutOfTime),
            ("termination", "abandoned") => Some(Departure::Abandoned),
            _ => None,
        }
    }
}

/// Whoever moved first and the other, if two play.
fn white_and_black(record: &Record) -> Option<(Seat, Seat)> {
    let start = record.game.start();
    (start.seats().len() == 2).then(|| (start.to_move(), start.seats().after(start.to_move())))
}

fn add_comment(record: &mut Record, ply: usize, text: &str) {
    let comment = format!("{}\n{text}", record.comment(0, ply));
    let id = record.tree.played()[ply];
    record.tree.node_mut(id).notes.text = Edited::unstamped(comment.trim_start().into());
}

impl Typed {
    /// Adds the names and the score. What a record cannot hold is kept as a comment.
    pub(super) fn add_chess_tags(&self, checked: &mut Checked) {
        let mut scores = self.chess_tags.iter().filter_map(ChessTag::score).chain(self.score.clone());
        if let Some(score) = scores.next().filter(|_| checked.fault.is_none())
            && !(scores.all(|other| other == score) && add_score(&mut checked.record, &score))
        {
            checked.fault = Some(self.draft.mismatch("result"));
        }
        let record = &mut checked.record;
        let mut left_over = Vec::new();
        for tag in self.chess_tags.iter().filter(|tag| tag.score().is_none()) {
            let seat = tag.seat(record);
            if let Some(player) = record.players.iter_mut().find(|it| Some(it.seat) == seat && it.name.is_empty()) {
                player.name.clone_from(&tag.value);
            } else if let (Some(why), Some(loser)) = (tag.departure(), record.resigned) {
                record.set_reason(loser, why);
            } else {
                left_over.push(tag.written.as_str());
            }
        }
        if !left_over.is_empty() {
            add_comment(record, 0, &left_over.join("\n"));
        }
    }
}

/// `1-0` is a win for whoever moved first, by resignation if the moves do not show it. Says whether it fits the game.
fn add_score(record: &mut Record, score: &str) -> bool {
    let (winner, loser) = match (score, white_and_black(record)) {
        ("1-0", Some((white, black))) => (white, black),
        ("0-1", Some((white, black))) => (black, white),
        _ => {
            add_comment(record, record.game.routes().len(), score);
            return true;
        }
    };
    match record.game.outcome() {
        Some(outcome) => outcome.winners() == SeatSet::from(winner),
        None => *record.resigned.get_or_insert(loser) == loser,
    }
}
