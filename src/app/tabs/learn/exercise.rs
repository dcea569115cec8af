//! What is on Learn's board, and what follows it.

use egui::Ui;

use super::course::{LESSONS, Sitting};
use super::openings::Opening;
use super::puzzles::{Series, Solving};
use crate::app::services::Services;
use crate::text::tr;

pub enum Exercise {
    Stage(Box<Sitting>),
    Puzzle(Box<Solving>),
    Opening(Box<Opening>),
}

/// Where a press leads.
#[derive(Clone, Copy)]
pub enum Next {
    Home,
    /// A lesson, where it was left.
    Lesson(usize),
    /// A lesson's stages are its first steps, and its puzzles the rest.
    Step {
        lesson: usize,
        step: usize,
    },
    Puzzle(Series),
    /// A line of the opening book.
    Opening(usize),
}

impl Exercise {
    pub(super) fn open(next: Next, previous: Option<&Self>, services: &mut Services) -> Option<Self> {
        let solving = match next {
            Next::Home => return None,
            Next::Opening(line) => return Some(Self::Opening(Box::new(Opening::new(line)))),
            Next::Lesson(lesson) => {
                let step = LESSONS[lesson].unfinished_step(&services.person.store).unwrap_or(0);
                return Self::open(Next::Step { lesson, step }, previous, services);
            }
            Next::Step { lesson, step } if step < LESSONS[lesson].stages.len() => {
                return Sitting::new(lesson, step).map(|sitting| Self::Stage(Box::new(sitting)));
            }
            Next::Step { lesson, step } => {
                let solving = Solving::in_lesson(lesson, step, &mut services.person.store);
                if solving.is_none() {
                    let is_finished = LESSONS[lesson].unfinished_step(&services.person.store).is_none();
                    let key = if is_finished { "lesson-finished" } else { "lesson-unfinished" };
                    services.device.say(tr!(key, lesson = LESSONS[lesson].title()));
                }
                solving
            }
            Next::Puzzle(series) => {
                let last = match previous {
                    Some(Self::Puzzle(solving)) => Some(&solving.puzzle),
                    _ => None,
                };
                let solving = Solving::next_of(series, last, services);
                if solving.is_none() {
                    services.device.say(tr!("mistakes-done"));
                }
                solving
            }
        };
        solving.map(|solving| Self::Puzzle(Box::new(solving)))
    }

    pub(super) fn tick(&mut self, services: &mut Services) {
        match self {
            Self::Stage(sitting) => sitting.tick(services),
            Self::Puzzle(solving) => solving.tick(services),
            Self::Opening(opening) => opening.tick(services),
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Next> {
        match self {
            Self::Stage(sitting) => sitting.ui(ui, services),
            Self::Puzzle(solving) => solving.ui(ui, services),
            Self::Opening(opening) => opening.ui(ui, services),
        }
    }
}
