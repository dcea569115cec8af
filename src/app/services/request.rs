//! How a tab asks the shell for something in another tab.

use crate::core::ai::Rank;
use crate::core::record::{Diagram, Record};
use crate::core::rules::{Board, Move, Seat};
use crate::online::Invitation;
use crate::store::{GameId, Origin};

pub enum Request {
    /// Open a game of the library in Replay.
    Review(GameId),
    /// Put a game in the library and open it in Replay.
    Study(Box<Record>),
    /// Open a record in Replay. It comes into the library only once it is edited.
    Analyse(Box<Record>, Origin),
    /// Add a line to the record that Replay shows, from the position shown.
    KeepLine(Vec<Move>),
    Resume(GameId),
    /// Show a game by link, whose latest link has just been taken in.
    OpenTurn(u64),
    /// Choose players, and play a game from this record's start that does not count.
    PlayFrom(Box<Record>),
    Edit(Box<Diagram>),
    /// Begin a game that counts.
    Start(Box<Record>, Origin),
    /// Ask whether to take the open game with friends off the home screen.
    RemoveGame,
    /// Ask what is to become of the open live game, which somebody has abandoned.
    ClaimGame,
    /// Ask whether to call off the open live game.
    AbortGame,
    /// Go to a live table.
    Visit(Invitation),
    NewGame,
    /// Begin a game against a rival.
    Challenge(Rank, Board),
    Home,
    BackUp,
    ShowLearn,
    ShowProgress,
    ShowLesson,
    ShowDailyPuzzle,
    ShowHelp,
    ShowOpen,
    Share(Box<Shared>),
}

/// A game or position to export, and how the screen shows it.
pub struct Shared {
    pub record: Record,
    pub board: egui::Rect,
    pub bottom: Seat,
}
