//! The lines of move text that say who played, when, and who gave up. Other programs take them for comments.

use crate::core::formats::draft::Draft;
use crate::core::formats::text::{excerpt, first_word, is_number, one_line};
use crate::core::record::{Cause, Colour, Departure, Leaver, Mover, Player, Record, VERSION};
use crate::core::rules::Seat;

pub(super) const PREFIX: &str = "#:";
/// The side lines after it go on from the last move, and do not stand instead of it.
pub(super) const LINES_FROM_HERE: &str = "lines-from-here";
const PERSON: &str = "person";
const SAME_PERSON: &str = "same-person";
const STAND_INS_END_GAME: &str = "stand-ins-end-game";

fn colour_name(colour: Colour) -> String {
    format!("{colour:?}").to_lowercase()
}

pub(super) fn colour_named(name: &str) -> Option<Colour> {
    Colour::EVERY.into_iter().find(|&colour| colour_name(colour).eq_ignore_ascii_case(name))
}

/// A tag for everything that a new record would not have.
pub(super) fn write(record: &Record) -> Vec<String> {
    let mut tags = Vec::new();
    // Only partners and leavers are read differently in text that has no version.
    if record.game.start().rules().pairs || !record.leavers.is_empty() {
        tags.push(format!("version {VERSION}"));
    }
    if !record.date.is_empty() {
        tags.push(format!("date {}", record.date));
    }
    for player in &record.players {
        if *player == (Player { same_as_partner: player.same_as_partner, ..Player::new(player.seat, None) }) {
            continue;
        }
        let kind = match player.mover {
            Mover::Ranked(rank) => rank.to_string(),
            Mover::Computer(level) => level.to_string(),
            Mover::Person => PERSON.into(),
        };
        tags.push(format!("player {} {} {kind} {}", player.seat, colour_name(player.colour), player.name));
    }
    for player in record.players.iter().filter(|player| player.same_as_partner && player.seat.number() <= 3) {
        tags.push(format!("{SAME_PERSON} {} {}", player.seat, player.seat.opposite()));
    }
    if record.assisted {
        tags.push("assisted".into());
    }
    for leaver in &record.leavers {
        tags.push(format!("left {} after {}", leaver.seat, leaver.ply));
    }
    for (seat, word) in record.departure_words() {
        tags.push(format!("departure {seat} {word}"));
    }
    if record.stand_ins_end_game() {
        tags.push(STAND_INS_END_GAME.into());
    }
    if record.resigned.is_some() {
        tags.push(format!("result {}", record.result()));
    }
    tags.iter().map(|tag| one_line(tag)).collect()
}

fn read_seat(word: &str) -> Option<Seat> {
    Seat::new(word.parse().ok()?)
}

fn read_player(text: &str) -> Option<Player> {
    let (seat, text) = first_word(text);
    let (colour, text) = first_word(text);
    let (kind, name) = first_word(text);
    let seat = read_seat(seat)?;
    let player = if kind.eq_ignore_ascii_case(PERSON) {
        Player::new(seat, None)
    } else if let Ok(rank) = kind.parse() {
        Player::ranked(seat, rank)
    } else {
        Player::new(seat, Some(kind.parse().ok()?))
    };
    Some(Player { name: one_line(name), colour: colour_named(colour)?, ..player })
}

fn read_leaver(text: &str) -> Option<Leaver> {
    let (seat, text) = first_word(text);
    let (after, ply) = first_word(text);
    let leaver = Leaver { seat: read_seat(seat)?, ply: ply.parse().ok()? };
    after.eq_ignore_ascii_case("after").then_some(leaver)
}

fn read_partners(text: &str) -> Option<[Seat; 2]> {
    let (first, second) = first_word(text);
    Some([read_seat(first)?, read_seat(second)?]).filter(|[first, second]| first.opposite() == *second)
}

fn read_departure(text: &str) -> Option<(Seat, String)> {
    let (seat, word) = first_word(text);
    Some((read_seat(seat)?, Departure::from_word(word)?.word().into()))
}

/// Adds the tag on a line to the draft. An unknown tag is given back, to be kept as a comment.
pub(super) fn read<'a>(draft: &mut Draft, line: usize, tag: &'a str) -> Result<Option<&'a str>, Cause> {
    let (keyword, value) = first_word(tag);
    let malformed = || Cause::Tag(excerpt(tag));
    let field = match keyword.to_lowercase().as_str() {
        "version" if is_number(value) => {
            draft.version = value.parse().map_err(|_| malformed())?;
            if !(1..=VERSION).contains(&draft.version) {
                return Err(Cause::Version(draft.version));
            }
            "version"
        }
        "date" => {
            draft.date = one_line(value);
            "date"
        }
        "player" => {
            draft.players.push(read_player(value).ok_or_else(malformed)?);
            "players"
        }
        SAME_PERSON => {
            draft.same_as_partner.extend(read_partners(value).ok_or_else(malformed)?);
            "players"
        }
        "departure" => {
            draft.departures.extend([read_departure(value).ok_or_else(malformed)?]);
            "departures"
        }
        STAND_INS_END_GAME if value.is_empty() => {
            draft.stand_ins_end_game = true;
            "leavers"
        }
        "assisted" if value.is_empty() => {
            draft.assisted = true;
            "assisted"
        }
        "left" => {
            draft.leavers.push(read_leaver(value).ok_or_else(malformed)?);
            "leavers"
        }
        "result" if value.to_lowercase().starts_with("resigned") => {
            draft.result = value.into();
            "result"
        }
        _ => return Ok(Some(tag)),
    };
    draft.field_lines.entry(field).or_insert(line);
    Ok(None)
}
