//! What the editor's board shows.

use egui::{Rect, Ui};

use super::{Brush, EditorTab, Mode, outlook};
use crate::app::services::Services;
use crate::app::widgets::board::{Scene, Trail};
use crate::app::widgets::rules_form;
use crate::core::rules::{Fault, HoleSet, Seat, Setup};
use crate::store::EngineSettings;

/// How many of the finish's coming moves are drawn. More would be a tangle.
const DRAWN_STEPS: usize = 3;

pub fn board_ui(ui: &mut Ui, rect: Rect, editor: &mut EditorTab, services: &Services) {
    let mut scene = editor.scene();
    if let Some(position) = editor.position().filter(|_| editor.shows_analysis()) {
        let (players, person) = (editor.diagram.players(), &services.person);
        let subject = outlook::subject(position, &players);
        // One route can be copied onto a real board, where three would hide each other.
        let settings = EngineSettings { lines: 1, ..person.settings.engine };
        scene = editor.analyst.decorate(scene, &subject, settings, &person.store.evaluations);
    }
    scene.bottom = editor.bottom;
    let mut gesture = editor.widget.show(ui, rect, &scene, services.device.board_style());
    // A touch on a board that is some moves on only brings the edited one back.
    if gesture.is_some() && editor.analyst.has_the_board() {
        editor.analyst.drop_choice();
        while editor.widget.next_gesture().is_some() {}
        gesture = None;
    }
    while let Some(next) = gesture {
        editor.apply(next);
        gesture = editor.widget.next_gesture();
        ui.ctx().request_repaint();
    }
    rules_form::reminder_ui(ui, rect, editor.diagram.setup.rules);
}

impl EditorTab {
    fn scene(&self) -> Scene {
        if let (Mode::Stepping(step), Some(search)) = (self.mode, &self.finish) {
            let mut scene = Scene::new(search.setup_after(step), self.diagram.colours());
            let coming = search.routes.iter().enumerate().skip(step).take(DRAWN_STEPS);
            for (index, route) in coming.filter(|_| !self.widget.is_flying()) {
                scene.trails.push(Trail { number: Some(index + 1), ..Trail::numbered(route, index - step) });
            }
            return scene;
        }
        let diagram = self.with_brush_seated();
        let setup = &diagram.setup;
        let mut scene = Scene::new(setup.clone(), diagram.colours());
        scene.has_headings = true;
        scene.faulty = setup.faults().iter().fold(HoleSet::EMPTY, |all, fault| all | holes_of(fault, setup));
        scene.badges = setup.returned.iter().map(|hole| (hole, "←".into())).collect();
        if self.mode == Mode::Marking {
            scene.magnets = self.can_be_marked();
            return scene;
        }
        if let Brush::Peg(colour) = self.brush {
            scene.draggable = self.pegs();
            scene.rim = diagram.seat_of(colour).map(|seat| (seat, 0.5));
        }
        scene
    }

    pub(super) fn shows_analysis(&self) -> bool {
        let is_at_rest = self.mode == Mode::Painting && self.carrying.is_none() && !self.widget.is_flying();
        // A board that is still being entered is left clear, until the engine is asked something.
        let is_complete = self.is_from_picture || !self.has_unequal_counts();
        is_at_rest && (self.show_best && is_complete && !self.asks_heading() || self.analyst.is_asked())
    }
}

/// The holes that a fault is about.
fn holes_of(fault: &Fault, setup: &Setup) -> HoleSet {
    let unpartnered = setup.seats().iter().filter(|seat| !setup.seats().contains(seat.opposite()));
    match fault {
        Fault::TooManyPegs { seat, .. } => setup.pegs(*seat),
        Fault::MoverAbsent(seat) => setup.rules.board.tip(*seat).into(),
        Fault::NotReturned(name) => setup.rules.board.hole(name).into_iter().collect(),
        Fault::WideTable => {
            let has_neighbour = |seat: &Seat| [1, 5].into_iter().any(|turn| setup.seats().contains(seat.rotated(turn)));
            setup.seats().iter().filter(has_neighbour).flat_map(|seat| setup.pegs(seat).iter()).collect()
        }
        Fault::PairsTable => unpartnered.flat_map(|seat| setup.pegs(seat).iter()).collect(),
        _ => HoleSet::EMPTY,
    }
}
