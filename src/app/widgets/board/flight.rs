//! A peg on its way, hop by hop.

use super::layout::along;
use super::picture::Loose;
use super::{Layout, Style};
use crate::core::rules::Route;
use crate::platform::Sound;

pub struct Flight {
    route: Route,
    began: f64,
    hop_seconds: f64,
    landings_heard: usize,
}

impl Flight {
    pub fn new(route: Route, now: f64, style: Style) -> Self {
        // A very long chain is hurried, so that no move takes more than six hops' time.
        let hurry = (6.0 / (route.holes().len() - 1) as f64).min(1.0);
        Self {
            route,
            began: now,
            hop_seconds: if style.still { 0.0 } else { style.hop_seconds * hurry },
            landings_heard: 0,
        }
    }

    fn legs(&self) -> usize {
        self.route.holes().len() - 1
    }

    fn progress(&self, now: f64) -> f64 {
        if self.hop_seconds == 0.0 {
            self.legs() as f64
        } else {
            ((now - self.began) / self.hop_seconds).clamp(0.0, self.legs() as f64)
        }
    }

    pub fn has_landed(&self, now: f64) -> bool {
        self.progress(now) as usize == self.legs()
    }

    /// The sound of a landing that has not been heard yet.
    pub fn new_sound(&mut self, now: f64) -> Option<Sound> {
        let landings = self.progress(now) as usize;
        let sound = if self.route.ends().is_step() { Sound::Step } else { Sound::Hop(landings.saturating_sub(1)) };
        (std::mem::replace(&mut self.landings_heard, landings) < landings).then_some(sound)
    }

    pub fn peg(&self, layout: &Layout, now: f64) -> Option<Loose> {
        let progress = self.progress(now);
        let (leg, share) = (self.route.holes().get(progress as usize..progress as usize + 2)?, progress.fract() as f32);
        let centre = along(layout.at(leg[0]), layout.at(leg[1]), layout.unit, egui::emath::easing::sin_in_out(share));
        let height = 4.0 * share * (1.0 - share) * if self.route.ends().is_step() { 0.3 } else { 1.0 };
        Some(Loose { hole: self.route.ends().to, centre, height })
    }
}
