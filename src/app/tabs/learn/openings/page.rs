//! The list of lines.

use egui::{Rect, Ui, vec2};

use super::line::{LINES, Line, SIDES, side_name};
use crate::app::services::Services;
use crate::app::tabs::learn::exercise::Next;
use crate::app::theme::{GAP, badge_colour};
use crate::app::widgets::board::{Scene, Trail};
use crate::app::widgets::chart;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::explanation::paint_badge;
use crate::app::widgets::tile::Tile;
use crate::core::record::Colour;
use crate::store::Store;
use crate::text::tr;

/// From this width a family's idea stands beside its lines.
const BESIDE_FROM: f32 = 900.0;

fn is_learnt(line: &Line, store: &Store) -> bool {
    line.sides_known(store) == SIDES.len()
}

/// The lines under the first move that they share.
pub fn page_ui(ui: &mut Ui, services: &Services) -> Option<Next> {
    let store = &services.person.store;
    let learnt = LINES.iter().filter(|line| is_learnt(line, store)).count();
    controls::card(ui, |ui| {
        let figure = tr!("done-of", done = learnt, count = LINES.len());
        chart::bar_ui(ui, tr!("openings-learnt"), figure, learnt as f32 / LINES.len() as f32);
        controls::note(ui, tr!("openings-note"));
    });
    let suggested = LINES.iter().position(|line| !is_learnt(line, store));
    let lines: Vec<_> = LINES.iter().enumerate().collect();
    let families: Vec<_> = lines.chunk_by(|(_, one), (_, other)| one.move_at(0) == other.move_at(0)).collect();
    let mut next = None;
    for family in families {
        let first_move = family[0].1.first_move();
        let words_ui = |ui: &mut Ui| {
            controls::heading(ui, first_move.name());
            controls::note(ui, first_move.idea());
        };
        let pressed = if ui.available_width() >= BESIDE_FROM {
            let row = |ui: &mut Ui| {
                ui.allocate_ui(vec2(0.25 * ui.available_width(), 0.0), |ui| {
                    ui.vertical(|ui| controls::card(ui, words_ui))
                });
                ui.vertical(|ui| family_ui(ui, family, suggested, 156.0, services)).inner
            };
            ui.horizontal_top(row).inner
        } else {
            controls::heading(ui, first_move.name());
            family_ui(ui, family, suggested, 116.0, services)
        };
        next = pressed.or(next);
    }
    next
}

/// The lines of a family differ by the reply, so each is pictured by the longest chain that the reply leads to.
fn family_ui(
    ui: &mut Ui,
    family: &[(usize, &Line)],
    suggested: Option<usize>,
    picture: f32,
    services: &Services,
) -> Option<Next> {
    let store = &services.person.store;
    let captions: Vec<_> = family.iter().map(|&(index, line)| (index, line.title(), status(line, store))).collect();
    let tone = |index| if suggested == Some(index) { Tone::Primary } else { Tone::Card };
    let tiles: Vec<_> = captions.iter().map(|(index, title, line)| Tile { title, line, tone: tone(*index) }).collect();
    let paint = |ui: &Ui, rect: Rect, place: usize| {
        let (line, game) = (family[place].1, &family[place].1.game);
        let (ply, colour) = (line.climax(SIDES[1]), Colour::ALL[SIDES[1].index()]);
        let trails = vec![Trail::played(&game.routes()[ply], colour)];
        Scene { trails, ..Scene::new(game.position_at(ply + 1).setup(), Colour::ALL) }.paint_close_up(ui, rect);
        if is_learnt(line, store) {
            paint_badge(ui, rect.right_bottom() - vec2(GAP, GAP), "✓", badge_colour(None));
        }
    };
    Tile::upright_row_ui(ui, &tiles, picture, paint).map(|place| Next::Opening(family[place].0))
}

fn status(line: &Line, store: &Store) -> String {
    match line.sides_known(store) {
        0 => line.description(),
        1 => tr!("opening-half-learnt", name = side_name(SIDES[0])),
        _ => tr!("opening-learnt"),
    }
}

/// The lines in brief, beside the board.
pub fn list_ui(ui: &mut Ui, current: usize, store: &Store) -> Option<Next> {
    controls::card(ui, |ui| {
        controls::heading(ui, tr!("openings"));
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut next = None;
        for (index, line) in LINES.iter().enumerate() {
            let tile = Tile { title: &line.title(), line: &status(line, store), tone: Tone::Choice(index == current) };
            if tile.ui(ui) && index != current {
                next = Some(Next::Opening(index));
            }
        }
        next
    })
}
