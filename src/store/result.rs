//! What is kept of a finished game for good, even if the game is deleted.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::Document;
use super::lineup::Lineup;
use super::stars::stars_for_win;
use super::summary::fingerprint;
use crate::core::ai::{Level, Rank};
use crate::core::coach::Theme;
use crate::core::record::{Colour, Player, Record};
use crate::core::rules::Rules;
use crate::core::{head_start, instant};

/// Results with no fingerprint have an unnamed winner's colour in the language of the day, English or this.
const FRENCH_COLOURS: [&str; Colour::ALL.len()] = ["Rouge", "Orange", "Jaune", "Bleu", "Violet", "Rose"];
/// The ranks' and the levels' ratings when results did not hold them. They must not follow a retuning.
const VERSION_2_RANKS: [u16; 16] =
    [254, 490, 728, 948, 1141, 1401, 1624, 1775, 1990, 2176, 2334, 2525, 2716, 2904, 3126, 3312];
const VERSION_2_LEVELS: [(Level, u16); 5] =
    [(Level::Easy, 521), (Level::Normal, 1000), (Level::Hard, 1474), (Level::Crazy, 1538), (Level::Master, 3312)];

/// Whether a game of so many moves each says anything of how well somebody plays. Nearly any opening move is sound.
pub fn is_long_enough_to_judge(moves: usize) -> bool {
    moves >= 10
}

/// What is kept of the review of a lone person's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    /// From 0 to 100, if they moved at all.
    pub accuracy: Option<f32>,
    /// The moves lost to each kind of fault.
    pub costs: BTreeMap<Theme, f32>,
    /// How many moves the runner-up still needed, if somebody got home.
    #[serde(default)]
    pub margin: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GameResult {
    #[serde(rename = "table")]
    pub lineup: Lineup,
    #[serde(deserialize_with = "instant::deserialize")]
    pub ended: Timestamp,
    /// The opponent's rating on the day, if the game was rated.
    #[serde(default)]
    pub rated_against: Option<f64>,
    /// The people who won, if any did, as `winner_key` gives them.
    pub winners: Vec<String>,
    /// The moves that a winning person made, if they won by finishing.
    pub moves: Option<usize>,
    /// The most moves that any one player made, if that is known.
    #[serde(default)]
    pub moves_each: Option<usize>,
    /// Of the game that ended so. With it, copies of one game count once whatever their ids.
    #[serde(default)]
    pub fingerprint: Option<u64>,
    #[serde(default)]
    pub drawn: bool,
    /// What the coach made of a lone person's moves, once it has been through them.
    #[serde(default)]
    pub digest: Option<Digest>,
    /// In a game between two people, their names and the pegs that each was let off.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub head_starts: BTreeMap<String, usize>,
}

impl Document for GameResult {
    /// Up to version 2, every unassisted game against one computer by the standard rules was rated.
    fn upgrade(&mut self) {
        let Lineup { rules, people: 1, computers, ranks, assisted: false, .. } = &self.lineup else { return };
        let of_level = VERSION_2_LEVELS.iter().find(|(level, _)| computers[..] == [*level]).map(|&(_, rating)| rating);
        let of_rank = ranks.first().map(|rank| VERSION_2_RANKS[usize::from(rank.number()) - 1]);
        let rating = of_level.filter(|_| *rules == Rules::default()).map(|of_level| of_rank.unwrap_or(of_level));
        self.rated_against = rating.map(f64::from);
    }
}

/// A person's name or, if they have none, their colour as the formats write it.
fn winner_key(player: &Player) -> String {
    if player.name.is_empty() { format!("{:?}", player.colour) } else { player.name.clone() }
}

impl GameResult {
    pub fn new(record: &Record, is_rated: bool, ended: Timestamp) -> Self {
        let winners = record.winners();
        let has_won = |player: &&Player| player.is_person() && winners.contains(player.seat);
        let people: Vec<_> = record.players.iter().filter(has_won).collect();
        let finisher = people.first().filter(|person| record.game.position().winners().contains(person.seat));
        let opponent = record.players.iter().find_map(|player| player.mover.rank());
        let is_duel_of_people = record.players.len() == 2 && record.players.iter().all(Player::is_person);
        let let_off = |player: &Player| (winner_key(player), head_start::of(record.game.start(), player.seat));
        Self {
            lineup: Lineup::of(record),
            ended,
            rated_against: opponent.filter(|_| is_rated).map(|rank| rank.rating()),
            winners: people.iter().map(|person| winner_key(person)).collect(),
            moves: finisher.map(|person| record.game.moves_by(person.seat)),
            moves_each: record.players.iter().map(|player| record.game.moves_by(player.seat)).max(),
            fingerprint: Some(fingerprint(record)),
            drawn: winners.is_empty() && record.quitters().is_empty(),
            digest: None,
            head_starts: record.players.iter().filter(|_| is_duel_of_people).map(let_off).collect(),
        }
    }

    /// A result with no fingerprint, made anew from its game. That also mends its winners.
    pub fn mended(self, record: &Record) -> Self {
        if self.fingerprint.is_some() || !record.is_over() {
            return self;
        }
        Self { rated_against: self.rated_against, ..Self::new(record, false, self.ended) }
    }

    pub fn is_won_by(&self, player: &Player) -> bool {
        let in_french = self.fingerprint.is_none() && player.name.is_empty();
        let is_theirs = |key: &String| {
            *key == winner_key(player) || in_french && FRENCH_COLOURS.get(player.colour as usize) == Some(&key.as_str())
        };
        self.winners.iter().any(is_theirs)
    }

    /// The rival that was beaten, and the stars for that.
    pub fn stars(&self) -> Option<(Rank, u8)> {
        let rival = self.lineup.rival().filter(|_| !self.winners.is_empty())?;
        Some((rival, stars_for_win(&self.lineup, self.margin())))
    }

    pub fn margin(&self) -> Option<u32> {
        self.digest.as_ref()?.margin
    }

    pub fn score(&self) -> f64 {
        match self.winners.is_empty() {
            _ if self.drawn => 0.5,
            true => 0.0,
            false => 1.0,
        }
    }

    /// Whether it shows how one person plays against others.
    pub fn shows_habits(&self) -> bool {
        self.lineup.people == 1 && !self.lineup.is_solitaire() && self.moves_each.is_none_or(is_long_enough_to_judge)
    }
}
