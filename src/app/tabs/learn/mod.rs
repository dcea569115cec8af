//! The Learn tab: puzzles, a course, openings, solitaire and the person's progress.

pub mod course;
mod desk;
mod exercise;
mod next_step;
pub mod openings;
mod progress;
pub mod puzzles;
mod solitaire;

use egui::{Ui, vec2};
pub use exercise::Exercise;
use exercise::Next;
use progress::Progress;

use crate::app::services::Services;
use crate::app::theme::GAP;
use crate::app::widgets::arming::Arming;
use crate::app::widgets::controls;
use crate::app::widgets::stage::region;
use crate::text::tr;

const PAGE_WIDTH: f32 = 1240.0;
const PAGES_WIDTH: f32 = 560.0;
const TWO_COLUMNS_FROM: f32 = 640.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Puzzles,
    Course,
    Openings,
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

    /// Opens the first lesson where it was left.
    pub fn begin_lesson(&mut self, services: &mut Services) {
        self.go(Next::Lesson(0), services);
    }

    pub fn show_daily_puzzle(&mut self, services: &mut Services) {
        self.page = Page::Puzzles;
        self.go(Next::Puzzle(puzzles::Series::Daily), services);
    }

    pub fn tick(&mut self, services: &mut Services) {
        if let Some(exercise) = &mut self.exercise {
            exercise.tick(services);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        let next = match &mut self.exercise {
            Some(exercise) => exercise.ui(ui, services),
            None => self.home_ui(ui, services),
        };
        if let Some(next) = next {
            self.go(next, services);
        }
    }

    fn go(&mut self, next: Next, services: &mut Services) {
        if matches!(next, Next::Lesson(_)) {
            self.page = Page::Course;
        }
        self.exercise = Exercise::open(next, self.exercise.as_ref(), services);
        Arming::restart(&services.device.ctx);
        services.device.ctx.request_repaint();
    }

    fn home_ui(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Next> {
        let page = ui.available_rect_before_wrap().shrink(GAP);
        let narrowed = |width: f32| page.shrink2(vec2((page.width() - width).max(0.0) / 2.0, 0.0));
        let pages = [
            (Page::Puzzles, tr!("puzzles")),
            (Page::Course, tr!("course")),
            (Page::Openings, tr!("openings")),
            (Page::Progress, tr!("progress")),
        ];
        let top = region(ui, "pages", narrowed(PAGES_WIDTH), |ui| {
            controls::segmented_row(ui, &mut self.page, &pages);
            ui.cursor().top()
        });
        region(ui, "learn", narrowed(PAGE_WIDTH).with_min_y(top), |ui| {
            controls::scrolling(ui, self.page as u8, |ui| match self.page {
                Page::Puzzles => puzzles::page_ui(ui, services),
                Page::Course => course::page_ui(ui, services),
                Page::Openings => openings::page_ui(ui, services),
                Page::Progress => {
                    self.progress.take_if(|progress| progress.revision != services.person.store.revision());
                    self.progress.get_or_insert_with(|| Progress::of(&services.person.store)).ui(ui, services)
                }
            })
        })
    }
}

fn column_count(ui: &Ui) -> usize {
    if ui.available_width() >= TWO_COLUMNS_FROM { 2 } else { 1 }
}
