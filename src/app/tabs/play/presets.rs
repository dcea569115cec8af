//! The named tables that a custom game starts from.

use egui::{Rect, Ui, vec2};

use super::custom::Draft;
use crate::app::theme::peg_colour;
use crate::app::widgets::board::paint_thumbnail;
use crate::app::widgets::controls::Tone;
use crate::app::widgets::tile::Tile;
use crate::core::record::Colour;
use crate::core::rules::{Board, Rules, Seat};
use crate::store::{CustomGame, Settings, Skin};
use crate::text::tr;

const TWO_COLUMNS_FROM: f32 = 600.0;
/// The counters of the 1983 set, by seat.
const BOXED_COLOURS: [Colour; 6] =
    [Colour::Red, Colour::Yellow, Colour::Purple, Colour::Blue, Colour::Orange, Colour::Pink];

/// Each with the end of its messages' keys. The people and levels are those chosen last time.
fn presets(settings: &Settings) -> Vec<(&'static str, Draft)> {
    let table = |count, rules| {
        let mut table = CustomGame { rules, first: Seat::BOTTOM, two_colours_each: false, ..settings.custom.clone() };
        table.set_count(count);
        for (player, colour) in table.players.iter_mut().zip(Colour::ALL) {
            player.colour = colour;
        }
        Draft { table, skin: settings.skin }
    };
    let usual = Rules::default();
    let mut two_colours = table(4, Rules { pairs: true, ..usual });
    two_colours.table.two_colours_each = true;
    let mut boxed = table(2, Rules { board: Board::Small, ..usual });
    boxed.skin = Skin::Card;
    for (player, colour) in boxed.table.players.iter_mut().zip(BOXED_COLOURS) {
        player.colour = colour;
    }
    let mut presets = vec![
        ("standard", table(2, usual)),
        ("super", table(2, Rules { long_hops: true, ..usual })),
        ("fifteen", table(2, Rules { wide: true, ..usual })),
        ("diamond", table(3, Rules { board: Board::Small, wide: true, ..usual })),
        ("pairs", table(4, Rules { pairs: true, ..usual })),
        ("two-colours", two_colours),
        ("1983", boxed),
    ];
    if settings.custom != CustomGame::default() {
        presets.insert(0, ("last", Draft { table: settings.custom.clone(), skin: settings.skin }));
    }
    presets
}

/// Returns the one that is chosen.
pub fn ui(ui: &mut Ui, settings: &Settings) -> Option<Draft> {
    let columns = if ui.available_width() > TWO_COLUMNS_FROM { 2 } else { 1 };
    let mut chosen = None;
    ui.columns(columns, |uis| {
        for (index, (name, draft)) in presets(settings).into_iter().enumerate() {
            if preset_ui(&mut uis[index % columns], name, &draft) {
                chosen = Some(draft);
            }
        }
    });
    chosen
}

fn preset_ui(ui: &mut Ui, name: &str, draft: &Draft) -> bool {
    let tile =
        Tile { title: &tr!(format!("preset-{name}")), line: &tr!(format!("preset-{name}-note")), tone: Tone::Plain };
    tile.with_picture_ui(ui, |ui, picture| {
        if let Some(record) = draft.record() {
            paint_thumbnail(ui, picture, &record.game.start().setup(), record.colours(), Seat::BOTTOM);
        }
        if draft.table.rules.long_hops {
            paint_long_hop(ui, picture);
        }
    })
}

/// An arch over a far peg, since the starting position does not show the rule.
fn paint_long_hop(ui: &Ui, picture: Rect) {
    let reach = 0.34 * picture.width();
    let arch = (0..=16).map(|step| std::f32::consts::PI * step as f32 / 16.0);
    let arch = arch.map(|angle| picture.center() - reach * vec2(angle.cos(), 0.45 * angle.sin()));
    ui.painter().line(arch.collect(), egui::Stroke::new(2.0, peg_colour(Colour::Red)));
    ui.painter().circle_filled(picture.center() - vec2(reach, 0.0), 4.0, peg_colour(Colour::Red));
    ui.painter().circle_filled(picture.center(), 4.0, peg_colour(Colour::Blue));
}
