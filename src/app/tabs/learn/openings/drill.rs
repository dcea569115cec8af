//! Playing one side of a line from memory.

use egui::Ui;

use super::line::{Line, SIDES, side_name};
use super::{Action, scene_after};
use crate::app::services::{Preview, Services};
use crate::app::tabs::learn::desk::{Button, Buttons, Card, Desk};
use crate::app::tabs::learn::exercise::Next;
use crate::app::theme::badge_colour;
use crate::app::widgets::board::{Picker, PickerOptions, Scene, Trail};
use crate::core::coach::Book;
use crate::core::rules::{Move, Seat};
use crate::text::coach::Saying;
use crate::text::tr;

pub struct Drill {
    line: &'static Line,
    side: Seat,
    /// How many of the line's moves have been played.
    ply: usize,
    /// The other side's move, while it is on its way.
    reply: Option<Preview>,
    remark: Remark,
    /// How many of the moves were missed or shown.
    slips: usize,
}

/// What has happened at the move that is asked for.
#[derive(Clone, Copy, PartialEq)]
enum Remark {
    None,
    /// Another book move was tried, which is no slip.
    OtherLine,
    /// The peg is ringed.
    Missed,
    /// The move is drawn.
    Shown,
}

impl Drill {
    pub fn new(line: &'static Line, side: Seat, services: &mut Services) -> Self {
        let mut drill = Self { line, side, ply: 0, reply: None, remark: Remark::None, slips: 0 };
        drill.go_on(services);
        drill
    }

    fn asked(&self) -> Option<Move> {
        self.line.move_at(self.ply).filter(|_| self.reply.is_none())
    }

    fn is_done(&self) -> bool {
        self.line.move_at(self.ply).is_none()
    }

    fn go_on(&mut self, services: &mut Services) {
        let position = *self.line.game.position_at(self.ply);
        match self.line.move_at(self.ply) {
            Some(reply) if position.to_move() != self.side => {
                self.reply = Some(Preview::new(position, &[reply], &services.device));
                return;
            }
            None if self.slips == 0 => self.line.note_known(self.side, &mut services.person.store),
            _ => {}
        }
        services.device.announce(self.saying().text);
    }

    pub fn tick(&mut self, picker: &mut Picker, services: &mut Services) {
        let Some(reply) = &mut self.reply else { return };
        reply.tick(picker, &services.device);
        if reply.is_played_out() {
            self.reply = None;
            self.ply += 1;
            self.go_on(services);
        }
    }

    fn slip(&mut self, remark: Remark) {
        self.slips += usize::from(matches!(self.remark, Remark::None | Remark::OtherLine));
        self.remark = remark;
    }

    pub fn help(&mut self) {
        self.slip(Remark::Shown);
    }

    fn play(&mut self, chosen: Move, picker: &mut Picker, services: &mut Services) {
        if self.asked() == Some(chosen) {
            picker.animate(&services.device.ctx, &self.line.game.routes()[self.ply], services.device.board_style());
            self.ply += 1;
            self.remark = Remark::None;
            return self.go_on(services);
        }
        let is_book = Book::standard().has(self.line.game.position_at(self.ply), chosen);
        match self.remark {
            Remark::Missed | Remark::Shown => self.remark = Remark::Shown,
            _ if is_book => self.remark = Remark::OtherLine,
            _ => self.slip(Remark::Missed),
        }
        picker.widget.refuse(chosen.to, services.device.time());
        services.device.announce(self.saying().text);
    }

    fn scene(&self) -> Scene {
        let mut scene = scene_after(&self.line.game, self.ply);
        scene.bottom = self.side;
        scene.rim = Some((self.side, 1.0));
        match (self.remark, self.line.game.routes().get(self.ply)) {
            (Remark::OtherLine | Remark::Missed, Some(route)) => scene.pointed = route.ends().from.into(),
            (Remark::Shown, Some(route)) => scene.trails.insert(0, Trail::suggested(route, 0)),
            _ => {}
        }
        scene
    }

    fn saying(&self) -> Saying {
        let name = side_name(self.side);
        let (headline, text) = match self.remark {
            _ if self.is_done() && self.slips == 0 => (tr!("drill-clean", name = name), self.line.outcome()),
            _ if self.is_done() => (tr!("drill-slips", count = self.slips), tr!("drill-slips-text")),
            Remark::None => (tr!("drill-prompt", name = name), tr!("drill-prompt-text")),
            Remark::OtherLine => (tr!("drill-other"), tr!("drill-other-text")),
            Remark::Missed => (tr!("drill-missed"), tr!("drill-missed-text")),
            Remark::Shown => (tr!("drill-shown"), tr!("drill-shown-text")),
        };
        Saying { headline, text }
    }

    fn card(&self) -> Card {
        let count = self.line.game.moves_by(self.side);
        let number = self.line.game.position_at(self.ply).round();
        Card {
            caption: self.line.title(),
            badge: (self.is_done() && self.slips == 0).then(|| ("✓", badge_colour(None))),
            saying: self.saying(),
            aside: (!self.is_done()).then(|| tr!("drill-move", number = number, count = count)),
        }
    }

    /// `following` is the line after this one, if there is one.
    fn buttons(&self, following: Option<Next>) -> Buttons<Action> {
        let main = if !self.is_done() {
            let can_help = self.asked().is_some() && self.remark != Remark::Shown;
            Button(tr!("show-me"), can_help.then_some(Action::Help))
        } else if self.slips > 0 {
            Button(tr!("try-again"), Some(Action::DrillAs(self.side)))
        } else if self.side == SIDES[0] {
            Button(tr!("drill-as", name = side_name(SIDES[1])), Some(Action::DrillAs(SIDES[1])))
        } else if let Some(next) = following {
            Button(tr!("next-opening"), Some(Action::Go(next)))
        } else {
            Button(tr!("done"), Some(Action::Go(Next::Home)))
        };
        Buttons { back: Action::Go(Next::Home), others: vec![Button(tr!("see-the-line"), Some(Action::Read(0)))], main }
    }

    pub fn ui(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        picker: &mut Picker,
        following: Option<Next>,
        services: &mut Services,
    ) -> Option<Action> {
        let position = self.line.game.position_at(self.ply);
        let options = PickerOptions { position, enabled: self.asked().is_some(), style: services.device.board_style() };
        if let Some(chosen) = picker.show(ui, desk.board, self.scene(), options) {
            self.play(chosen, picker, services);
        }
        desk.panel_ui(ui, &self.card(), &self.buttons(following))
    }
}
