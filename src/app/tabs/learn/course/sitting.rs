//! A stage of a lesson, on the real board.

use egui::Ui;

use super::{LESSONS, Rings, Stage, list_ui};
use crate::app::services::{Preview, Request, Services};
use crate::app::tabs::learn::desk::{Button, Buttons, Card, Desk};
use crate::app::tabs::learn::exercise::Next;
use crate::app::theme::badge_colour;
use crate::app::widgets::board::{Picker, PickerOptions, Scene, Trail};
use crate::core::ai::Rank;
use crate::core::record::Colour;
use crate::core::rules::{Board, Game, HoleSet, Move, Position, Route, Seat};
use crate::text::coach::Saying;
use crate::text::tr;

pub struct Sitting {
    lesson: usize,
    step: usize,
    /// The stage played to its end.
    pub script: Game,
    game: Game,
    /// The rivals' moves, while they are being played.
    replies: Option<Preview>,
    picker: Picker,
    /// The move is ringed, whatever the stage says.
    helped: bool,
    /// The last move tried was not the one asked for.
    strayed: bool,
}

#[derive(Clone, Copy)]
enum Action {
    Go(Next),
    Help,
    Skip,
    PlayAGame,
}

impl Sitting {
    pub fn new(lesson: usize, step: usize) -> Option<Self> {
        let script = LESSONS[lesson].stages.get(step)?.script()?;
        let game = Game::new(*script.start());
        Some(Self {
            lesson,
            step,
            script,
            game,
            replies: None,
            picker: Picker::default(),
            helped: false,
            strayed: false,
        })
    }

    fn stage(&self) -> &'static Stage {
        &LESSONS[self.lesson].stages[self.step]
    }

    /// The move that the person is asked for now.
    pub fn asked(&self) -> Option<Move> {
        self.script.routes().get(self.game.routes().len()).filter(|_| self.replies.is_none()).map(Route::ends)
    }

    pub fn is_done(&self) -> bool {
        self.game.routes().len() == self.script.routes().len()
    }

    /// Counted from 0. The last task stays while the rivals answer it.
    fn task(&self) -> usize {
        self.game.moves_by(Seat::BOTTOM).saturating_sub(usize::from(self.asked().is_none()))
    }

    fn rings(&self) -> Rings {
        if self.helped { Rings::PegAndHole } else { self.stage().rings[self.task()] }
    }

    fn play(&mut self, chosen: Move, services: &mut Services) {
        self.strayed = self.asked() != Some(chosen) || self.game.play(chosen).is_err();
        self.helped = self.strayed;
        if self.strayed {
            self.picker.widget.refuse(chosen.to, services.device.time());
            return services.device.announce(self.card().saying.text);
        }
        let played = self.game.routes().len();
        self.picker.animate(&services.device.ctx, &self.game.routes()[played - 1], services.device.board_style());
        let rivals_plies =
            (played..self.script.routes().len()).take_while(|&ply| self.script.mover(ply) != Seat::BOTTOM);
        let replies: Vec<Move> = rivals_plies.map(|ply| self.script.routes()[ply].ends()).collect();
        if replies.is_empty() {
            self.go_on(services);
        } else {
            self.replies = Some(Preview::new(*self.game.position(), &replies, &services.device));
        }
    }

    fn go_on(&mut self, services: &mut Services) {
        if self.is_done() {
            services.person.store.learning.note_lesson_steps(LESSONS[self.lesson].name, self.step + 1);
        }
        services.device.announce(self.card().saying.text);
    }

    pub fn tick(&mut self, services: &mut Services) {
        services.device.tick_board(&mut self.picker.widget);
        let Some(replies) = &mut self.replies else { return };
        replies.tick(&mut self.picker, &services.device);
        if let Some(replies) = self.replies.take_if(|replies| replies.is_played_out()) {
            let played = self.game.routes().len() + replies.length();
            self.game = self.script.clone();
            self.game.truncate(played);
            self.go_on(services);
        }
    }

    /// The game whose latest position is on the board.
    fn shown(&self) -> &Game {
        self.replies
            .as_ref()
            .map(|replies| &replies.game)
            .filter(|game| !game.routes().is_empty())
            .unwrap_or(&self.game)
    }

    fn scene(&self) -> Scene {
        let shown = self.shown();
        let mut scene = Scene { rim: Some((Seat::BOTTOM, 1.0)), ..Scene::new(shown.position().setup(), Colour::ALL) };
        match shown.routes().last() {
            Some(route) => {
                let mover = shown.mover(shown.routes().len() - 1);
                scene.trails.push(Trail::played(route, Colour::ALL[mover.index()]));
            }
            None => scene.trails.extend(self.threat()),
        }
        if let Some(Move { from, to }) = self.asked() {
            scene.pointed = match self.rings() {
                Rings::None => HoleSet::EMPTY,
                Rings::Peg => from.into(),
                Rings::PegAndHole => HoleSet::from(from).with(to),
            };
        }
        scene
    }

    fn threat(&self) -> Option<Trail> {
        let text = self.stage().threat?;
        let mut setup = self.script.start().setup();
        setup.to_move = setup.seats().after(Seat::BOTTOM);
        let mut game = Game::new(Position::try_from(&setup).ok()?);
        game.play_text(text).ok()?;
        Some(Trail::threat(&game.routes()[0], Colour::ALL[setup.to_move.index()]))
    }

    fn card(&self) -> Card {
        let name = self.stage().name;
        let text = if self.is_done() {
            tr!(format!("stage-{name}-done"))
        } else if self.strayed {
            tr!("lesson-strayed")
        } else {
            tr!(format!("stage-{name}-{}", self.task() + 1))
        };
        Card {
            caption: LESSONS[self.lesson].caption(self.step),
            badge: self.is_done().then(|| ("✓", badge_colour(None))),
            saying: Saying { headline: tr!(format!("stage-{name}")), text },
            aside: None,
        }
    }

    fn buttons(&self) -> Buttons<Action> {
        let onward = Action::Go(Next::Step { lesson: self.lesson, step: self.step + 1 });
        let can_help = self.asked().is_some() && self.rings() != Rings::PegAndHole;
        let mut other = Button(tr!("show-me"), can_help.then_some(Action::Help));
        let mut main = Button(tr!("next"), self.is_done().then_some(onward));
        // The first lesson is for somebody who came to play.
        if self.lesson == 0 && self.step + 1 == LESSONS[0].steps() && self.is_done() {
            other = Button(tr!("next-lesson"), Some(Action::Go(Next::Lesson(1))));
            main = Button(tr!("play-first-game"), Some(Action::PlayAGame));
        } else if self.lesson == 0 {
            other = Button(tr!("skip-lesson"), Some(Action::Skip));
        }
        Buttons { back: Action::Go(Next::Home), others: vec![other], main }
    }

    pub(in crate::app::tabs::learn) fn ui(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Next> {
        let desk = Desk::new(ui);
        let position = *self.shown().position();
        let options = PickerOptions {
            position: &position,
            enabled: self.asked().is_some(),
            style: services.device.board_style(),
        };
        if let Some(chosen) = self.picker.show(ui, desk.board, self.scene(), options) {
            self.play(chosen, services);
        }
        let action = desk.panel_ui(ui, &self.card(), &self.buttons());
        let chosen = desk.side_ui(ui, |ui| list_ui(ui, self.lesson, &services.person.store));
        match action.or(chosen.map(Action::Go))? {
            Action::Go(next) => Some(next),
            Action::Help => {
                self.helped = true;
                None
            }
            action @ (Action::Skip | Action::PlayAGame) => {
                services.person.settings.introduced = true;
                services.requests.push(if matches!(action, Action::Skip) {
                    Request::NewGame
                } else {
                    Request::Challenge(Rank::ALL[0], Board::Small)
                });
                Some(Next::Home)
            }
        }
    }
}
