use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::edited::Edited;
use super::{Colour, Departure, Leaver, NodeId, Player, Tree};
use crate::core::ai::Evaluation;
use crate::core::instant;
use crate::core::rules::{Game, Outcome, Position, Seat};

/// A game with everything that is saved about it. Records are equal if they remember the same edits too; see
/// [`Record::same_content`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// May be empty.
    pub title: String,
    pub(crate) title_edits: Edited<String>,
    /// When it began, as the file says it, such as `2026-12-25T14:30:00Z`; may be empty. [`Record::began`] reads it.
    pub date: String,
    /// One for each seat in play.
    pub players: Vec<Player>,
    /// The game as played. After changing it directly, call [`Record::catch_up`] to see that in the tree.
    pub game: Game,
    /// Who ended the game by giving up, if anybody did.
    pub resigned: Option<Seat>,
    /// Those who gave up without ending it, earliest first. Change them with [`Record::set_leavers`].
    pub leavers: Vec<Leaver>,
    /// Why people went, where they did not simply resign. [`Record::departure`] reads it.
    pub(crate) reasons: BTreeMap<Seat, Departure>,
    /// Whether a move was taken back or a hint given.
    pub assisted: bool,
    /// The engine's review, by the number of moves played.
    pub evaluations: BTreeMap<usize, Evaluation>,
    pub(crate) tree: Tree,
    /// Where a `#replay=` link opens. No other form holds it.
    pub opens_at: Option<NodeId>,
    /// Whether the seating was worked out from move text that fitted larger tables too. It is not saved.
    pub seating_guessed: bool,
}

impl Record {
    /// A new game between the same players, from a position with the same seats.
    pub fn same_players_at(&self, start: Position) -> Self {
        Self { players: self.players.clone(), ..Self::from(start) }
    }

    /// A record of a game between people with no names.
    pub fn new(game: Game) -> Self {
        Self {
            title: String::new(),
            title_edits: Edited::default(),
            date: String::new(),
            players: game.start().seats().iter().map(|seat| Player::new(seat, None)).collect(),
            tree: Tree::of(&game),
            game,
            resigned: None,
            leavers: Vec::new(),
            reasons: BTreeMap::new(),
            assisted: false,
            evaluations: BTreeMap::new(),
            opens_at: None,
            seating_guessed: false,
        }
    }

    /// When the game began, if its date says. A date or time with no offset is taken to be in `zone`.
    ///
    /// ```
    /// use jiff::tz::{TimeZone, offset};
    /// use pegstar::core::record::Record;
    ///
    /// let record = Record::read(b"#: date 2026-12-25 14:30\no11-m11")?;
    /// assert_eq!(record.began(&TimeZone::fixed(offset(1))), Some("2026-12-25T13:30:00Z".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn began(&self, zone: &TimeZone) -> Option<Timestamp> {
        instant::read(&self.date, zone)
    }

    /// The player in a seat, if it is in play.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// Every seat's colour. Empty seats get colours that no player has.
    pub fn colours(&self) -> [Colour; 6] {
        let mut colours = Colour::ALL;
        for player in &self.players {
            let holder = colours.iter().position(|&colour| colour == player.colour).unwrap_or(player.seat.index());
            colours.swap(holder, player.seat.index());
            colours[player.seat.index()] = player.colour;
        }
        colours
    }

    /// Whether the game has ended, by the rules or by resignation.
    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.game.outcome().is_some()
    }

    /// The result in the words of the formats: `winner 1`, `resigned 4`, `unfinished` and so on.
    pub fn result(&self) -> String {
        match (self.game.outcome(), self.resigned) {
            // Those who left have not won, wherever their pegs are.
            (Some(Outcome::Finished(_)), _) => Outcome::Finished(self.winners()).to_string(),
            (Some(Outcome::Stalled(_)), _) => Outcome::Stalled(self.winners()).to_string(),
            (Some(outcome), _) => outcome.to_string(),
            (None, Some(seat)) => format!("resigned {seat}"),
            (None, None) => "unfinished".into(),
        }
    }

    /// The game and all its side lines, with their notes.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The last node of the game as played.
    pub fn played(&self) -> NodeId {
        self.tree.played_end()
    }

    /// Whether a node is part of the game as played, whichever line has been promoted.
    pub fn is_played(&self, id: NodeId) -> bool {
        self.tree.is_played(id)
    }

    /// The game that leads to a node.
    pub fn game_to(&self, id: NodeId) -> Game {
        self.tree.game_to(id)
    }

    /// Whether a person would see the same in both, whatever their edits, node ids and evaluations.
    pub fn same_content(&self, other: &Self) -> bool {
        self.header() == other.header() && self.current_tree().matches(&other.current_tree(), false)
    }

    fn header(&self) -> impl PartialEq {
        let ending = (self.resigned, &self.leavers, &self.reasons);
        (&self.title, &self.date, &self.players, &self.game, ending, self.assisted)
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        let opening = |record: &Self| record.opens_at.map(|id| record.tree.moves_to(id));
        self.header() == other.header()
            && (&self.evaluations, self.seating_guessed) == (&other.evaluations, other.seating_guessed)
            && (self.current_title(), opening(self)) == (other.current_title(), opening(other))
            && self.current_tree().matches(&other.current_tree(), true)
    }
}

impl From<Position> for Record {
    fn from(start: Position) -> Self {
        Self::new(Game::new(start))
    }
}
