//! The games that can be continued.

use egui::Ui;

use crate::app::services::Services;
use crate::app::widgets::captions::game_name;
use crate::app::widgets::controls;
use crate::store::{GameId, Summary};
use crate::text::tr;

/// The rest are in the library.
const MOST_SHOWN: usize = 4;

/// The game played last, then the others that have any moves, newest first.
pub fn games(services: &Services) -> Vec<(&GameId, &Summary)> {
    let is_current = |id: &GameId| services.settings.current.as_ref() == Some(id);
    let mut games: Vec<_> =
        services.store.unfinished_games().filter(|(id, game)| is_current(id) || game.moves_each > 0).collect();
    games.sort_by_key(|(id, _)| !is_current(id));
    games
}

fn description(id: &GameId, game: &Summary) -> String {
    format!("{} · {}", game_name(id, &game.title, &game.players), tr!("move-count", moves = game.moves_each))
}

/// Returns the game that the person chooses.
pub fn ui(ui: &mut Ui, games: &[(&GameId, &Summary)]) -> Option<GameId> {
    let ((latest, game), others) = games.split_first()?;
    let mut chosen = controls::primary(ui, &tr!("continue-button")).then_some(*latest);
    controls::note(ui, description(latest, game));
    if !others.is_empty() {
        controls::disclosure(ui, &tr!("other-unfinished", count = others.len()), |ui| {
            for (id, game) in others.iter().take(MOST_SHOWN) {
                if controls::button(ui, &description(id, game)) {
                    chosen = Some(*id);
                }
            }
        });
    }
    chosen.cloned()
}
