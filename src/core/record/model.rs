use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::{Colour, Departure, Leaver, Player};
use crate::core::ai::Evaluation;
use crate::core::instant;
use crate::core::rules::{Game, IllegalMove, Move, Outcome, Position, Route, Seat};

/// Moves that were tried instead of those of another line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SideLine {
    /// The line that it leaves: 0 for the game, 1 for the first side line, and so on.
    pub parent: usize,
    /// How many moves of the parent, from the start of the game, come before it.
    pub ply: usize,
    /// Its own moves.
    pub routes: Vec<Route>,
}

/// A remark on the position after `ply` moves of a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Comment {
    /// 0 for the game, 1 for the first side line, and so on.
    #[serde(default)]
    pub line: usize,
    /// The moves played, from the start of the game.
    pub ply: usize,
    /// Plain text.
    pub text: String,
}

/// A game with everything that is saved about it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// May be empty.
    pub title: String,
    /// When it began, as the file says it, such as `2026-12-25T14:30:00Z`; may be empty. [`Record::began`] reads it.
    pub date: String,
    /// One for each seat in play.
    pub players: Vec<Player>,
    /// The start and the moves.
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
    /// Remarks on positions.
    pub comments: Vec<Comment>,
    /// Moves tried instead. Line number `n` is `side_lines[n - 1]`.
    pub side_lines: Vec<SideLine>,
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
            date: String::new(),
            players: game.start().seats().iter().map(|seat| Player::new(seat, None)).collect(),
            game,
            resigned: None,
            leavers: Vec::new(),
            reasons: BTreeMap::new(),
            assisted: false,
            evaluations: BTreeMap::new(),
            comments: Vec::new(),
            side_lines: Vec::new(),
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

    /// The game as it goes in a line, from the start, if there is such a line and it is legal.
    pub fn line(&self, number: usize) -> Option<Game> {
        let (mut path, mut number) = (Vec::new(), number);
        while number > 0 {
            let side_line = self.side_lines.get(number - 1).filter(|side_line| side_line.parent < number)?;
            path.push(side_line);
            number = side_line.parent;
        }
        let mut game = self.game.clone();
        for side_line in path.into_iter().rev() {
            game.truncate(side_line.ply);
            side_line.routes.iter().try_for_each(|route| game.play_route(route)).ok()?;
        }
        Some(game)
    }

    /// The line in which the position after `ply` moves of `line` first arose.
    pub fn origin(&self, mut line: usize, ply: usize) -> usize {
        while let Some(side) = line.checked_sub(1).and_then(|index| self.side_lines.get(index))
            && ply <= side.ply
            && side.parent < line
        {
            line = side.parent;
        }
        line
    }

    /// Plays a move after `ply` moves of a line, and says which line holds it. The game itself never changes.
    pub fn explore(&mut self, line: usize, ply: usize, played: Move) -> Result<usize, IllegalMove> {
        let mut game = self.line(line).ok_or(IllegalMove::GameOver)?;
        let (ply, parent) = (ply.min(game.routes().len()), self.origin(line, ply));
        let followed = game.truncate(ply).first().map(Route::ends);
        game.play(played)?;
        let starts_here = |side: &SideLine| {
            (side.parent, side.ply, side.routes.first().map(Route::ends)) == (parent, ply, Some(played))
        };
        let in_parent = self.line(parent).is_some_and(|game| game.routes().get(ply).map(Route::ends) == Some(played));
        let known = self.side_lines.iter().position(starts_here).map(|index| index + 1);
        if let Some(known) = (followed == Some(played)).then_some(line).or(in_parent.then_some(parent)).or(known) {
            return Ok(known);
        }
        let routes = game.truncate(ply);
        if line > 0 && followed.is_none() {
            self.side_lines[line - 1].routes.extend(routes);
            return Ok(line);
        }
        self.side_lines.push(SideLine { parent, ply, routes });
        Ok(self.side_lines.len())
    }

    /// The remark on the position after `ply` moves of a line; empty if there is none.
    pub fn comment(&self, line: usize, ply: usize) -> &str {
        let place = (self.origin(line, ply), ply);
        self.comments.iter().find(|comment| (comment.line, comment.ply) == place).map_or("", |comment| &comment.text)
    }

    /// Replaces that remark. Empty text removes it.
    pub fn set_comment(&mut self, line: usize, ply: usize, text: &str) {
        let line = self.origin(line, ply);
        self.comments.retain(|comment| (comment.line, comment.ply) != (line, ply));
        if !text.is_empty() {
            self.comments.push(Comment { line, ply, text: text.into() });
        }
    }

    /// Takes back every move after the first `plies` and returns them, with whatever was noted about them.
    /// Nobody's leaving is taken back: it moves to the new end of the game.
    pub fn truncate(&mut self, plies: usize) -> Vec<Route> {
        let mut numbers = vec![Some(0)];
        for mut side in std::mem::take(&mut self.side_lines) {
            let parent = numbers.get(side.parent).copied().flatten().filter(|&parent| parent > 0 || side.ply <= plies);
            numbers.push(parent.map(|parent| {
                side.parent = parent;
                self.side_lines.push(side);
                self.side_lines.len()
            }));
        }
        self.comments.retain_mut(|comment| {
            let line = numbers.get(comment.line).copied().flatten().filter(|&line| line > 0 || comment.ply <= plies);
            line.inspect(|&line| comment.line = line).is_some()
        });
        self.evaluations.retain(|&ply, _| ply < plies);
        for leaver in &mut self.leavers {
            leaver.ply = leaver.ply.min(plies);
        }
        let taken_back = self.game.truncate(plies);
        self.withdraw_leavers();
        taken_back
    }
}

impl From<Position> for Record {
    fn from(start: Position) -> Self {
        Self::new(Game::new(start))
    }
}
