//! What a lesson is made of.

use std::sync::LazyLock;

use super::LESSONS;
use crate::core::rules::{Board, Game, Position, Rules, Seat, Setup};
use crate::puzzles::{self, Puzzle};
use crate::store::Store;
use crate::text::tr;

const PUZZLES_EACH: usize = 3;

pub struct Lesson {
    /// Names it in the person's data, and in its messages' keys.
    pub name: &'static str,
    pub stages: &'static [Stage],
    /// Whether a puzzle practises its idea.
    pub suits: fn(&Puzzle) -> bool,
}

/// One position, and the moves to make from it.
pub struct Stage {
    /// Its messages are `stage-NAME` as a headline, `stage-NAME-1` and so on for each task, and `stage-NAME-done`.
    pub name: &'static str,
    /// A rule option and its value.
    pub option: Option<(&'static str, &'static str)>,
    /// Each seat's number and pegs. The person has seat 1.
    pub pegs: &'static [(u8, &'static str)],
    /// Everybody's moves in turn. The rivals' are played for them.
    pub moves: &'static str,
    /// What is ringed for each of the person's moves.
    pub rings: &'static [Rings],
    /// A chain of the next player's that is drawn at the start.
    pub threat: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rings {
    None,
    Peg,
    PegAndHole,
}

impl Stage {
    pub fn position(&self) -> Option<Position> {
        let mut rules = Rules::default();
        if let Some((key, value)) = self.option {
            rules.set_option(key, value).ok()?;
        }
        let mut setup = Setup::empty(rules);
        for &(seat, names) in self.pegs {
            for name in names.split(' ') {
                setup.set(Board::Standard.hole(name)?, Seat::new(seat));
            }
        }
        Position::try_from(&setup).ok()
    }

    /// The stage played to its end.
    pub fn script(&self) -> Option<Game> {
        let mut game = Game::new(self.position()?);
        self.moves.split(' ').try_for_each(|text| game.play_text(text)).ok()?;
        Some(game)
    }
}

impl Lesson {
    pub fn title(&self) -> String {
        tr!(format!("course-{}", self.name))
    }

    /// The easiest that suit it, and that no earlier lesson has.
    pub fn puzzles(&self) -> &'static [&'static Puzzle] {
        static BY_LESSON: LazyLock<Vec<Vec<&Puzzle>>> = LazyLock::new(|| {
            let mut unused: Vec<_> = puzzles::all().iter().collect();
            let take =
                |lesson: &Lesson| unused.extract_if(.., |each| (lesson.suits)(each)).take(PUZZLES_EACH).collect();
            LESSONS.iter().map(take).collect()
        });
        LESSONS.iter().position(|lesson| lesson.name == self.name).map_or(&[], |index| &BY_LESSON[index])
    }

    pub fn steps(&self) -> usize {
        self.stages.len() + self.puzzles().len()
    }

    /// The first step that has not been done.
    pub fn unfinished_step(&self, store: &Store) -> Option<usize> {
        Some(store.learning.lesson_steps(self.name)).filter(|&done| done < self.steps())
    }

    pub fn caption(&self, step: usize) -> String {
        tr!("lesson-step", lesson = self.title(), number = step + 1, count = self.steps())
    }
}
