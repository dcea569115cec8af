//! The walk through a game: its key moments in order, then the habits.

use std::collections::BTreeSet;

use super::Viewer;
use super::viewer::{Mode, Page};
use crate::app::services::Device;

/// More would be a lecture.
const MOST_HABITS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// By the number of moves before it.
    Move(usize),
    /// By its index in the review.
    Habit(usize),
}

impl Viewer {
    /// One's own moments in one's own game or at a crowded table, and otherwise both players'.
    pub fn stops(&self) -> Vec<Stop> {
        let review = &self.reviewer.review;
        let one_seat = self.you().is_some() || self.record().players.len() > 2;
        let moments = if one_seat { review.moments_of(self.seat) } else { &review.moments };
        let habits = review.habits.iter().enumerate().filter(|(_, habit)| !one_seat || habit.seat == self.seat);
        // Two pegs that were kept waiting are one lesson.
        let mut themes = BTreeSet::new();
        let habits = habits
            .filter(|(_, habit)| themes.insert((habit.seat, habit.theme)))
            .take(MOST_HABITS)
            .map(|(index, _)| Stop::Habit(index));
        moments.iter().copied().map(Stop::Move).chain(habits).collect()
    }

    /// The index of the first stop after what is shown.
    pub fn next_stop(&self) -> Option<usize> {
        self.stops().iter().position(|&stop| match (&self.mode, stop) {
            (Mode::Story, _) => true,
            (&Mode::Habit(shown), Stop::Habit(index)) => index > shown,
            (Mode::Habit(_), Stop::Move(_)) => false,
            (_, Stop::Move(ply)) => ply >= self.ply,
            (_, Stop::Habit(_)) => true,
        })
    }

    pub fn visit(&mut self, stop: Stop, device: &mut Device) {
        match stop {
            Stop::Move(ply) => {
                self.show_line(0, ply + 1, device);
                let Some(explanation) = self.explanation(ply) else { return };
                self.mode = Mode::Move(explanation.telling_angle());
                let saying = explanation.saying(&self.voice());
                device.announce(format!("{}. {}", saying.headline, saying.text));
            }
            Stop::Habit(index) => {
                let Some(habit) = self.reviewer.review.habits.get(index).cloned() else { return };
                self.show_line(0, habit.plies.last().copied().unwrap_or(0), device);
                self.mode = Mode::Habit(index);
                let saying = self.voice().habit(&self.record().game, &habit);
                device.announce(format!("{}. {}", saying.headline, saying.text));
            }
        }
        self.picker.widget.land();
        self.page = Page::Coach;
    }

    pub fn show_story(&mut self, device: &mut Device) {
        self.show_line(0, usize::MAX, device);
        self.mode = Mode::Story;
        self.page = Page::Coach;
    }
}
