//! The quick start: a difficulty, how many computers, and PLAY.

use egui::Ui;

use super::new_game::Choice;
use crate::app::services::Person;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::stage::is_low;
use crate::core::ai::{Level, Rank};
use crate::core::record::{Mover, Record};
use crate::core::rules::{Position, Rules, Seat};
use crate::store::{GameId, Origin, Settings, Summary};
use crate::text::{tr, words};

/// The game played last, then the others that have any moves, newest first.
pub fn unfinished_games(person: &Person) -> Vec<(&GameId, &Summary)> {
    let is_current = |id: &GameId| person.settings.current.as_ref() == Some(id);
    let mut games = person.store.games.unfinished();
    games.retain(|(id, game)| is_current(id) || game.moves_each > 0);
    games.sort_by_key(|(id, _)| !is_current(id));
    games
}

/// `tone` is that of PLAY.
pub fn ui(ui: &mut Ui, settings: &mut Settings, tone: Tone) -> Option<Choice> {
    let levels: Vec<_> = Level::ALL.iter().map(|&level| (level, words::level(level))).collect();
    controls::segmented(ui, &mut settings.level, &levels);
    // The note gives way, so that PLAY shows without scrolling.
    if !is_low(ui.ctx()) {
        controls::note(
            ui,
            format!("{} {}", tr!(format!("level-{}-note", settings.level)), place_on_scale(settings.level)),
        );
    }
    controls::segmented(ui, &mut settings.computers, &[1, 2, 5].map(|count| (count, tr!("computers", count = count))));
    if !controls::sized_button(ui, ui.available_width(), &tr!("play-button"), tone).clicked() {
        return None;
    }
    let mut record = Record::from(Position::start(settings.computers.clamp(1, 5) + 1, Rules::default()).ok()?);
    for player in record.players.iter_mut().filter(|player| player.seat != Seat::BOTTOM) {
        player.mover = Mover::Computer(settings.level);
    }
    Some(Choice::Start(Box::new(record), Origin::Counted))
}

fn place_on_scale(level: Level) -> String {
    match level {
        Level::Master => tr!("level-unrated"),
        _ => tr!(
            "level-rating",
            rating = format!("{:.0}", level.rating()),
            rank = Rank::nearest(level.rating()).number()
        ),
    }
}
