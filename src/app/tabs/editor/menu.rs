//! The things that are seldom done with a position.

use egui::{Rect, Ui};

use super::{EditorTab, rules, saved};
use crate::app::services::{Request, Services, Shared};
use crate::app::widgets::controls;
use crate::core::record::{Diagram, PositionError};
use crate::core::rules::Setup;
use crate::store::Origin;
use crate::text::{refusals, tr};

/// Room for a link to a whole game.
const LONGEST_LINE: usize = 8000;

/// `with_saved` adds the saved positions, for a screen that has no column for them.
pub fn ui(ui: &mut Ui, editor: &mut EditorTab, board: Rect, with_saved: bool, services: &mut Services) {
    let mut request = None;
    let record = editor.diagram.record();
    ui.columns_const(|[first, second]| {
        if first.add_enabled_ui(record.is_some(), |ui| controls::primary(ui, &tr!("share"))).inner {
            let shared = record.clone().map(|record| Shared { record, board, bottom: editor.bottom });
            request = shared.map(Box::new).map(Request::Share);
        }
        if controls::button_if(second, record.is_some(), &tr!("analyse-in-replay")) {
            request = record.map(|record| Request::Analyse(Box::new(record), Origin::Analysis));
        }
        rules::button_ui(first, editor);
        if controls::button(second, &tr!("turn-view")) {
            editor.bottom = editor.bottom.rotated(5);
        }
    });
    if let Some(request) = request {
        services.requests.push(request);
        editor.sheet = None;
    }
    if with_saved {
        saved::ui(ui, editor, services);
    }
    controls::switch(ui, &mut editor.show_best, &tr!("show-best"));
    controls::switch(ui, &mut services.person.settings.hole_names, &tr!("hole-names"));
    controls::note(ui, tr!("position-line"));
    if let Some(typed) = editor.line.ui(ui, &editor.diagram) {
        // What is typed on the way to a line is not worth keeping.
        if !std::mem::replace(&mut editor.line.is_typed, true) {
            editor.make_way();
        }
        editor.diagram = typed;
    }
    if controls::button(ui, &tr!("copy-line")) {
        services.device.copy(editor.diagram.setup.to_string());
    }
}

/// The position line, to read, to change or to replace with a link.
#[derive(Default)]
pub struct LineBox {
    text: String,
    /// The set-up that the text was written from or read as. Until that changes, what is typed is left as it is.
    meaning: Option<Setup>,
    /// Whether that set-up was read from the text.
    is_typed: bool,
    error: Option<PositionError>,
}

impl LineBox {
    /// Returns what the text has just been changed to.
    fn ui(&mut self, ui: &mut Ui, diagram: &Diagram) -> Option<Diagram> {
        if self.meaning.as_ref() != Some(&diagram.setup) {
            self.text = diagram.setup.to_string();
            (self.is_typed, self.error) = (false, None);
        }
        let mut typed = None;
        if controls::text_box(ui, &mut self.text, &tr!("position-line"), 3, LONGEST_LINE).changed() {
            // A plain line names no colours, so those on the board stay.
            let plain = self.text.parse().map(|setup| Diagram::new(setup, diagram.colours()));
            self.error = plain.or_else(|_| Diagram::read(&self.text)).map(|read| typed = Some(read)).err();
        }
        self.meaning = Some(typed.as_ref().unwrap_or(diagram).setup.clone());
        if let Some(error) = &self.error {
            controls::warning(ui, refusals::position_error(error));
        }
        typed
    }
}
