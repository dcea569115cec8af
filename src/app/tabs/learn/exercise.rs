//! A stage of the lesson or a puzzle, on the real board.

use egui::Ui;

use super::lesson::STAGES;
use super::{PuzzleKind, all_puzzles};
use crate::app::services::{Request, Services};
use crate::app::theme::{CONTROL, GAP, Palette};
use crate::app::widgets::board::{Picker, PickerOptions, Scene, Trail};
use crate::app::widgets::controls;
use crate::app::widgets::stage::{Stage, region};
use crate::core::record::Colour;
use crate::core::rules::{Game, HoleSet, Move, Position, Route};
use crate::platform::Sound;
use crate::text::tr;
use crate::text::words;

#[derive(Clone, Copy)]
enum Source {
    Lesson(usize),
    Puzzle(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Help {
    None,
    /// The peg to move is ringed.
    Hint,
    /// Each move is drawn. A puzzle done this way does not count as solved.
    Solution,
}

pub struct Exercise {
    source: Source,
    pub game: Game,
    pub solution: Game,
    pub picker: Picker,
    help: Help,
    /// In the lesson, the last move tried was not the one asked for.
    strayed: bool,
}

impl Exercise {
    fn new<'a>(source: Source, start: Position, moves: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut solution = Game::new(start);
        moves.into_iter().try_for_each(|text| solution.play_text(text)).ok()?;
        Some(Self {
            source,
            game: Game::new(start),
            solution,
            picker: Picker::default(),
            help: Help::None,
            strayed: false,
        })
    }

    pub fn lesson(index: usize) -> Option<Self> {
        let stage = STAGES.get(index)?;
        Self::new(Source::Lesson(index), stage.position()?, stage.moves.iter().copied())
    }

    pub fn puzzle(index: usize) -> Option<Self> {
        let puzzle = all_puzzles().get(index)?;
        Self::new(Source::Puzzle(index), puzzle.position.parse().ok()?, puzzle.solution.iter().map(String::as_str))
    }

    fn is_on_course(&self) -> bool {
        self.game.position() == self.solution.position_at(self.game.routes().len())
    }

    /// The solution's next move, while the player has kept to it.
    fn next_move(&self) -> Option<&Route> {
        self.solution.routes().get(self.game.routes().len()).filter(|_| self.is_on_course())
    }

    /// Whether the player has succeeded, once their moves are used up.
    fn outcome(&self) -> Option<bool> {
        let home = self.game.position().all_home(self.game.start().to_move());
        (self.game.routes().len() >= self.solution.routes().len()).then(|| home || self.is_on_course())
    }

    fn play(&mut self, chosen: Move, services: &mut Services) {
        self.strayed = matches!(self.source, Source::Lesson(_)) && self.next_move().map(Route::ends) != Some(chosen);
        if self.strayed || self.game.play(chosen).is_err() {
            return self.picker.widget.refuse(chosen.to, services.time());
        }
        self.game
            .routes()
            .last()
            .into_iter()
            .for_each(|route| self.picker.animate(&services.ctx, route, services.board_style()));
        if let (Some(true), Source::Puzzle(index)) =
            (self.outcome().filter(|_| self.help != Help::Solution), self.source)
        {
            services.store.mark_solved([all_puzzles()[index].position.clone()]);
            services.sound(Sound::Win);
        }
        services.announce(self.instruction());
    }

    fn instruction(&self) -> String {
        let (start, left) = (self.game.start(), self.solution.routes().len().saturating_sub(self.game.routes().len()));
        match (self.source, self.outcome()) {
            (Source::Lesson(index), Some(_)) => tr!(format!("lesson-{}-done", STAGES[index].name)),
            (Source::Lesson(_), None) if self.strayed => tr!("lesson-strayed"),
            (Source::Lesson(index), None) => {
                tr!(format!("lesson-{}-{}", STAGES[index].name, self.game.routes().len() + 1))
            }
            (Source::Puzzle(_), Some(true)) if self.help == Help::Solution => tr!("puzzle-shown"),
            (Source::Puzzle(_), Some(true)) => tr!("puzzle-right"),
            (Source::Puzzle(_), Some(false)) => tr!("puzzle-wrong"),
            (Source::Puzzle(index), None) if all_puzzles()[index].kind == PuzzleKind::Home => {
                tr!("puzzle-home", moves = left)
            }
            (Source::Puzzle(_), None) => tr!("puzzle-move", name = words::colour(Colour::ALL[start.to_move().index()])),
        }
    }

    fn scene(&self) -> Scene {
        let (seat, position) = (self.game.start().to_move(), self.game.position());
        let mut scene = Scene { bottom: seat, rim: Some((seat, 1.0)), ..Scene::new(position.setup(), Colour::ALL) };
        scene.trails.extend(self.game.routes().last().map(|route| Trail::played(route, Colour::ALL[seat.index()])));
        if let Some(route) = self.next_move() {
            match (self.source, self.help) {
                (Source::Lesson(_), _) => scene.pointed = HoleSet::from(route.ends().from).with(route.ends().to),
                (_, Help::Hint) => scene.pointed = route.ends().from.into(),
                (_, Help::Solution) => scene.trails.push(Trail::suggested(route, 0)),
                (_, Help::None) => {}
            }
        }
        scene
    }

    /// Goes back to the last position that is on the solution's way.
    fn rejoin(&mut self) {
        while !self.is_on_course() {
            self.game.truncate(self.game.routes().len() - 1);
        }
        self.picker.widget.land();
    }

    /// Returns the exercise to show next: this one, another, or none.
    pub fn ui(mut self, ui: &mut Ui, services: &mut Services) -> Option<Self> {
        let (stage, palette) =
            (Stage::new(ui, 5.6 * controls::body_font(ui).size, 0.0, 2.0 * CONTROL + 2.0 * GAP), Palette::of(ui));
        let title = match self.source {
            Source::Lesson(index) => tr!("lesson-stage", number = index + 1, count = STAGES.len()),
            Source::Puzzle(index) => format!(
                "{} · {}",
                tr!("puzzle", number = index + 1),
                tr!(format!("grade-{}", all_puzzles()[index].grade))
            ),
        };
        region(ui, "header", stage.header, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            controls::headline(ui, &[(title, palette.dim, false)], 0.9);
            controls::headline(
                ui,
                &[(
                    self.instruction(),
                    if self.outcome() == Some(true) { palette.accent_ink } else { palette.text },
                    true,
                )],
                1.0,
            );
        });
        let (position, scene) = (*self.game.position(), self.scene());
        let options =
            PickerOptions { position: &position, enabled: self.outcome().is_none(), style: services.board_style() };
        if let Some(chosen) = self.picker.show(ui, stage.board, scene, options) {
            self.play(chosen, services);
        }
        region(ui, "buttons", stage.panel, |ui| match self.source {
            Source::Lesson(index) => self.lesson_buttons_ui(ui, index, services),
            Source::Puzzle(index) => self.puzzle_buttons_ui(ui, index),
        })
    }

    fn lesson_buttons_ui(self, ui: &mut Ui, index: usize, services: &mut Services) -> Option<Self> {
        let label = if index + 1 < STAGES.len() { tr!("next") } else { tr!("play-first-game") };
        let onward = ui.add_enabled_ui(self.outcome().is_some(), |ui| controls::primary(ui, &label)).inner;
        let skip = controls::button(ui, &tr!("skip-lesson"));
        let next = if onward { Self::lesson(index + 1) } else { Some(self).filter(|_| !skip) };
        if next.is_none() {
            services.settings.introduced = true;
            services.requests.push(Request::NewGame);
        }
        next
    }

    fn puzzle_buttons_ui(mut self, ui: &mut Ui, index: usize) -> Option<Self> {
        let solved = self.outcome() == Some(true);
        ui.columns_const(|[first, second, third]| {
            if controls::button_if(first, !self.game.routes().is_empty(), &tr!("try-again")) {
                self.game.truncate(0);
                self.picker.widget.land();
            }
            if controls::button_if(second, !solved && self.help != Help::Solution, &tr!("hint")) {
                self.rejoin();
                self.help = Help::Hint;
            }
            if controls::button_if(third, !solved, &tr!("show-solution")) {
                self.rejoin();
                self.help = Help::Solution;
            }
        });
        let tone = if solved { controls::Tone::Primary } else { controls::Tone::Plain };
        let (back, onward) = ui.columns_const(|[first, second]| {
            (
                controls::button(first, &tr!("all-puzzles")),
                controls::sized_button(second, second.available_width(), &tr!("next"), tone).clicked(),
            )
        });
        if onward { Self::puzzle(index + 1) } else { Some(self).filter(|_| !back) }
    }
}
