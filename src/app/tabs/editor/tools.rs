//! The row of tools, and what stands under the board.

use egui::{Align2, FontId, Ui, Vec2, vec2};

use super::{Brush, EditorTab, Mode, Sheet, finish, rules};
use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP, Palette};
use crate::app::widgets::board::paint_peg;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::icons::Icon;
use crate::app::widgets::keys;
use crate::core::record::Colour;
use crate::core::rules::Setup;
use crate::store::Skin;
use crate::text::{tr, words};

pub const FOOTER_HEIGHT: f32 = CONTROL + 1.5 * GAP;
const WIDEST_FOOTER: f32 = 480.0;

pub fn ui(ui: &mut Ui, editor: &mut EditorTab, services: &mut Services) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        ui.columns_const(|[undo, redo, rotate, mirror, clear, more]| {
            if controls::icon_button_if(undo, editor.history.can_undo(), Icon::Undo, &tr!("undo")) {
                editor.undo(services);
            }
            if controls::icon_button_if(redo, editor.history.can_redo(), Icon::Redo, &tr!("redo")) {
                editor.redo(services);
            }
            let has_pegs = !editor.pegs().is_empty();
            if controls::icon_button_if(rotate, has_pegs, Icon::Rotate, &tr!("rotate")) {
                editor.diagram = editor.diagram.rotated(1);
            }
            if controls::icon_button_if(mirror, has_pegs, Icon::Mirror, &tr!("mirror")) {
                // Left and right are the screen's, however the view is turned.
                editor.diagram = editor.diagram.mirrored().rotated(2 * editor.bottom.index());
            }
            if controls::icon_button_if(clear, true, Icon::Trash, &tr!("clear")) {
                editor.make_way();
                editor.diagram.setup = Setup::empty(editor.diagram.setup.rules);
                editor.camp_chosen_for.clear();
                editor.mode = Mode::Painting;
            }
            if controls::icon_button_if(more, true, Icon::More, &tr!("position-options")) {
                editor.sheet = Some(Sheet::Menu);
            }
        });
    });
}

pub fn take_keys(ui: &Ui, editor: &mut EditorTab, services: &mut Services) {
    match keys::undo_and_redo(ui) {
        (true, _) => editor.undo(services),
        (_, true) => editor.redo(services),
        _ => {}
    }
}

/// The controls of whatever a touch on the board now does.
pub fn footer_ui(ui: &mut Ui, editor: &mut EditorTab, services: &mut Services) {
    let room = ui.max_rect();
    let narrowed = room.shrink2(vec2((room.width() - WIDEST_FOOTER).max(0.0) / 2.0, 0.0));
    ui.scope_builder(egui::UiBuilder::new().max_rect(narrowed), |ui| match editor.mode {
        Mode::Painting => palette_ui(ui, editor, services.person.settings.skin),
        Mode::Marking => rules::marking_ui(ui, editor),
        Mode::Stepping(step) => finish::steps_ui(ui, editor, step, &mut services.device),
    });
}

fn palette_ui(ui: &mut Ui, editor: &mut EditorTab, skin: Skin) {
    let size = vec2(ui.available_width() / (Colour::ALL.len() + 1) as f32, FOOTER_HEIGHT);
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.horizontal(|ui| {
        for colour in Colour::ALL {
            colour_ui(ui, editor, colour, size, skin);
        }
        let (response, ink) = controls::surface(ui, size, &tr!("eraser"), Tone::Choice(editor.brush == Brush::Eraser));
        Icon::Eraser.paint(ui.painter(), response.rect.center(), ink);
        if response.on_hover_text(tr!("eraser")).clicked() {
            editor.brush = Brush::Eraser;
        }
    });
}

fn colour_ui(ui: &mut Ui, editor: &mut EditorTab, colour: Colour, size: Vec2, skin: Skin) {
    let seat = editor.diagram.seat_of(colour);
    let count = editor.diagram.setup.pegs(seat).len();
    let limit = editor.diagram.setup.rules.camp(seat).len();
    let label = tr!("brush-peg", colour = words::colour(colour), count = count, limit = limit);
    let (response, ink) = controls::surface(ui, size, &label, Tone::Choice(editor.brush == Brush::Peg(colour)));
    paint_peg(ui.painter(), response.rect.center() - vec2(0.0, GAP), 14.0, colour, skin);
    ui.painter().text(
        response.rect.center_bottom() - vec2(0.0, GAP / 2.0),
        Align2::CENTER_BOTTOM,
        format!("{count}/{limit}"),
        FontId::proportional(12.0),
        if count > limit { Palette::of(ui).danger } else { ink },
    );
    if response.clicked() {
        editor.brush = Brush::Peg(colour);
    }
}
