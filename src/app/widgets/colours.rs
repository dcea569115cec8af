//! Players' colours.

use egui::{Ui, vec2};

use super::board::paint_peg;
use super::controls::{self, Tone};
use crate::app::theme::CONTROL;
use crate::core::record::Colour;
use crate::core::rules::Position;
use crate::store::Skin;
use crate::text::words;

/// The colours of a puzzle, in which the side to move is red.
pub fn solver_in_red(position: &Position) -> [Colour; 6] {
    let mut colours = Colour::ALL;
    colours.rotate_right(position.to_move().index());
    colours
}

pub fn peg_button(ui: &mut Ui, colour: Colour, label: String, tone: Tone, skin: Skin) -> bool {
    let (response, _) = controls::surface(ui, vec2(CONTROL, CONTROL), &label, tone);
    paint_peg(ui.painter(), response.rect.center(), 14.0, colour, skin);
    response.on_hover_text(label).clicked()
}

/// Every colour, in as many rows as it takes. Returns the one that is pressed.
pub fn choice_ui(ui: &mut Ui, current: Colour, skin: Skin) -> Option<Colour> {
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for colour in Colour::EVERY {
            if peg_button(ui, colour, words::colour(colour), Tone::Choice(colour == current), skin) {
                pressed = Some(colour);
            }
        }
    });
    pressed
}
