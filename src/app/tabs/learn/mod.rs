//! The Learn tab: a first lesson, puzzles, solitaire and the person's progress.

mod exercise;
mod lesson;
mod progress;
mod puzzles;

use egui::{Ui, vec2};
pub use exercise::Exercise;
use progress::Progress;
pub use puzzles::{Puzzle, PuzzleKind, all_puzzles};

use crate::app::services::{Request, Services};
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::stage::region;
use crate::core::rules::{Board, Position, Rules};
use crate::crossings::best_known_crossing;
use crate::text::tr;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Practice,
    Progress,
}

#[derive(Default)]
pub struct LearnTab {
    pub exercise: Option<Exercise>,
    page: Page,
    progress: Option<Progress>,
}

impl LearnTab {
    pub fn show_progress(&mut self) {
        self.exercise = None;
        self.page = Page::Progress;
    }

    pub fn begin_lesson(&mut self) {
        self.exercise = Exercise::lesson(0);
    }

    pub fn tick(&mut self, services: &mut Services) {
        self.exercise.iter_mut().for_each(|exercise| services.tick_board(&mut exercise.picker.widget));
    }

    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        if let Some(exercise) = self.exercise.take() {
            self.exercise = exercise.ui(ui, services);
            return;
        }
        let page = ui.available_rect_before_wrap().shrink(GAP);
        let column = page.shrink2(vec2((page.width() - 800.0).max(0.0) / 2.0, 0.0));
        region(ui, "learn", column, |ui| {
            controls::segmented(
                ui,
                &mut self.page,
                &[(Page::Practice, tr!("practice")), (Page::Progress, tr!("progress"))],
            );
            if self.page == Page::Progress {
                self.progress.take_if(|progress| progress.revision != services.store.revision);
                let progress = self.progress.get_or_insert_with(|| Progress::of(&services.store));
                return controls::scrolling(ui, "progress", |ui| progress.ui(ui));
            }
            controls::scrolling(ui, "learn", |ui| {
                controls::card(ui, |ui| self.lesson_ui(ui, services));
                controls::card(ui, |ui| solitaire_ui(ui, services));
                [PuzzleKind::Home, PuzzleKind::Move]
                    .into_iter()
                    .for_each(|kind| controls::card(ui, |ui| self.puzzles_ui(ui, kind, services)));
            });
        });
    }

    fn lesson_ui(&mut self, ui: &mut Ui, services: &mut Services) {
        ui.heading(tr!("lesson"));
        controls::note(ui, tr!("lesson-note"));
        ui.columns_const(|[first, second]| {
            if controls::button(first, &tr!("take-lesson")) {
                self.begin_lesson();
            }
            services.requests.extend(controls::button(second, &tr!("how-to-play")).then_some(Request::ShowHelp));
        });
    }

    fn puzzles_ui(&mut self, ui: &mut Ui, kind: PuzzleKind, services: &Services) {
        let own = all_puzzles().iter().enumerate().filter(|(_, puzzle)| puzzle.kind == kind);
        let is_solved = |puzzle: &Puzzle| services.store.is_solved(&puzzle.position);
        ui.heading(if kind == PuzzleKind::Home { tr!("puzzles-home") } else { tr!("puzzles-move") });
        for grade in 1..=3 {
            let graded = own.clone().filter(|(_, puzzle)| puzzle.grade == grade);
            let solved = graded.clone().filter(|(_, puzzle)| is_solved(puzzle)).count();
            controls::note(
                ui,
                tr!(
                    "puzzles-solved",
                    grade = tr!(format!("grade-{grade}")),
                    solved = solved,
                    count = graded.clone().count()
                ),
            );
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
                for (index, puzzle) in graded {
                    let (label, tone) =
                        if is_solved(puzzle) { ("puzzle-solved", Tone::Primary) } else { ("puzzle", Tone::Plain) };
                    let (response, ink) =
                        controls::surface(ui, vec2(CONTROL + 2.0, CONTROL), &tr!(label, number = index + 1), tone);
                    let text = if is_solved(puzzle) { "✓".into() } else { (index + 1).to_string() };
                    controls::fitted_text(ui, response.rect, &text, controls::body_font(ui), ink);
                    if response.clicked() {
                        self.exercise = Exercise::puzzle(index);
                    }
                }
            });
        }
    }
}

fn solitaire_ui(ui: &mut Ui, services: &mut Services) {
    ui.heading(tr!("solitaire"));
    let (id, mut rules) = (ui.scope_id().with("solitaire"), Rules::default());
    (rules.board, rules.wide) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    controls::segmented(
        ui,
        &mut rules.board,
        &[(Board::Standard, tr!("board-standard")), (Board::Small, tr!("board-small"))],
    );
    controls::segmented(ui, &mut rules.wide, &[(false, tr!("option-camp-point")), (true, tr!("option-camp-wide"))]);
    ui.data_mut(|data| data.insert_temp(id, (rules.board, rules.wide)));
    let Some((start, known)) =
        Position::start(1, rules).ok().and_then(|start| Some((start, best_known_crossing(&start)?)))
    else {
        return;
    };
    let own = services.store.best_solitaire(rules).map_or("–".into(), |moves| moves.to_string());
    controls::note(ui, tr!("solitaire-note", own = own, known = known.game.routes().len()));
    ui.columns_const(|[first, second]| {
        services
            .requests
            .extend(controls::button(first, &tr!("play-solitaire")).then(|| Request::Start(Box::new(start.into()))));
        services
            .requests
            .extend(controls::button(second, &tr!("watch-best")).then(|| Request::WatchCrossing(Box::new(known))));
    });
}
