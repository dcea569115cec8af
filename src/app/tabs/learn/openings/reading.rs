//! A line shown move by move, with what each move is for.

use egui::{Key, Ui};

use super::line::{Line, side_name};
use super::{Action, scene_after};
use crate::app::services::Services;
use crate::app::tabs::learn::desk::{Button, Buttons, Card, Desk};
use crate::app::tabs::learn::exercise::Next;
use crate::app::widgets::board::{Marker, Picker, PickerOptions, Scene, Trail};
use crate::app::widgets::keys;
use crate::core::record::{Colour, Record};
use crate::core::rules::{Board, Seat};
use crate::text::coach::{Pointing, Saying, Voice};
use crate::text::{tr, words};

pub struct Reading {
    pub line: &'static Line,
    /// How many moves the board shows.
    pub ply: usize,
}

impl Reading {
    fn scene(&self) -> Scene {
        let game = &self.line.game;
        let mut scene = scene_after(game, self.ply);
        let Some(last) = self.ply.checked_sub(1) else {
            scene.trails.push(Trail::suggested(&game.routes()[0], 0));
            scene.rim = Some((Seat::BOTTOM, 1.0));
            return scene;
        };
        if let Some(merit) = self.line.merit(last) {
            scene.markers.push(Marker::Better(merit.better_hole));
            scene.pointed = merit.ringed.into_iter().collect();
            for (seat, prepared) in merit.routes(game.position_at(last)).iter().skip(1) {
                scene.trails.push(Trail::threat(prepared, Colour::ALL[seat.index()]));
            }
        }
        scene
    }

    pub fn card(&self) -> Card {
        let game = &self.line.game;
        let caption = self.line.title();
        let Some((last, merit)) = self.ply.checked_sub(1).and_then(|last| Some((last, self.line.merit(last)?))) else {
            return Card {
                caption,
                badge: None,
                saying: Saying { headline: self.line.first_move().name(), text: self.line.idea() },
                aside: None,
            };
        };
        let before = game.position_at(last);
        let voice = Voice { players: &Record::from(*before).players, you: None, pointing: Pointing::Drawn };
        // Most of a line's moves have the same merit, so the headline gives the move itself.
        let (seat, route) = (before.to_move(), &game.routes()[last]);
        let headline = tr!("opening-move", name = side_name(seat), brief = words::move_in_brief(route, seat));
        let mut saying = Saying { headline, ..voice.hint(before, &merit) };
        if self.ply == game.routes().len() {
            saying = Saying { headline: tr!("opening-end"), text: self.line.outcome() };
        }
        let played = words::short_move(game.routes()[last].ends(), Board::Standard);
        Card { caption, badge: None, saying, aside: Some(format!("{}. {played}", before.round())) }
    }

    pub fn ui(&self, ui: &mut Ui, desk: &Desk, picker: &mut Picker, services: &mut Services) -> Option<Action> {
        let back = self.ply.checked_sub(1).map(Action::Read);
        let forward = self.line.move_at(self.ply).map(|_| Action::Read(self.ply + 1));
        let position = self.line.game.position_at(self.ply);
        let options = PickerOptions { position, enabled: forward.is_some(), style: services.device.board_style() };
        let chosen = picker.show(ui, desk.board, self.scene(), options);
        let is_lines_move = chosen == self.line.move_at(self.ply);
        if let Some(other) = chosen.filter(|_| !is_lines_move) {
            picker.widget.refuse(other.to, services.device.time());
            services.device.say(tr!("opening-other-move"));
        }
        let side = self.line.side_to_drill(&services.person.store);
        let drill = Button(tr!("drill-as", name = side_name(side)), Some(Action::DrillAs(side)));
        let onward = Button(tr!("opening-forward"), forward);
        let (other, main) = if forward.is_some() { (drill, onward) } else { (onward, drill) };
        let others = vec![Button(tr!("opening-back"), back), other];
        let pressed = desk.panel_ui(ui, &self.card(), &Buttons { back: Action::Go(Next::Home), others, main });
        let keyed = |key| keys::arrows_are_free(ui) && keys::shortcut(ui, key);
        pressed
            .or(forward.filter(|_| is_lines_move || keyed(Key::ArrowRight)))
            .or(back.filter(|_| keyed(Key::ArrowLeft)))
    }
}
