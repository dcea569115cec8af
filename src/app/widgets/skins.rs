//! Choosing a board by its look.

use egui::Ui;

use super::board::{Scene, Style};
use super::controls::{self, Tone};
use super::tile::Tile;
use crate::core::record::Colour;
use crate::core::rules::{Board, Rules, SeatSet, Setup};
use crate::store::Skin;
use crate::text::tr;

pub fn ui(ui: &mut Ui, chosen: &mut Skin) {
    let sample =
        Setup::start(SeatSet::for_players(3).unwrap_or_default(), Rules { board: Board::Small, ..Rules::default() });
    let names = Skin::ALL.map(|skin| tr!(format!("skin-{skin:?}").to_lowercase()));
    let tiles: Vec<_> = Skin::ALL
        .into_iter()
        .zip(&names)
        .map(|(skin, title)| Tile { title, line: "", tone: Tone::Choice(skin == *chosen) })
        .collect();
    let paint = |ui: &Ui, rect, index: usize| {
        Scene::new(sample.clone(), Colour::ALL).paint(ui, rect, Style::picture(Skin::ALL[index]));
    };
    if let Some(index) = Tile::upright_row_ui(ui, &tiles, 72.0, paint) {
        *chosen = Skin::ALL[index];
    }
    controls::note(ui, if *chosen == Skin::Card { tr!("skin-card-note") } else { tr!("skin-wood-note") });
}
