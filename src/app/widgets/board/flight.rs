//! A peg on its way, hop by hop.

use super::layout::Layout;
use super::leg::Leg;
use super::picture::Loose;
use super::scene::Style;
use crate::core::rules::Route;
use crate::platform::Sound;

/// The longest that a move takes, in ordinary hops. A longer chain is hurried.
const MOST_HOPS: f64 = 6.0;

pub struct Flight {
    route: Route,
    /// The time of leaving, and then of each landing.
    times: Vec<f64>,
    landings_heard: usize,
}

impl Flight {
    pub fn new(route: Route, now: f64, style: Style) -> Self {
        // A long hop is given more time to be followed, though not in proportion.
        let hops_worth = |length: i32| (f64::from(length) / 2.0).sqrt().max(1.0);
        let legs: Vec<f64> = route.holes().windows(2).map(|ends| hops_worth(ends[0].distance(ends[1]))).collect();
        let hurry = (MOST_HOPS / legs.iter().sum::<f64>()).min(1.0);
        let hop_seconds = if style.still { 0.0 } else { style.hop_seconds * hurry };
        let mut times = vec![now];
        for leg in legs {
            times.push(times[times.len() - 1] + leg * hop_seconds);
        }
        Self { route, times, landings_heard: 0 }
    }

    fn landings(&self, now: f64) -> usize {
        self.times[1..].partition_point(|&time| time <= now)
    }

    pub fn has_landed(&self, now: f64) -> bool {
        self.landings(now) == self.times.len() - 1
    }

    /// The sound of a landing that has not been heard yet.
    pub fn new_sound(&mut self, now: f64) -> Option<Sound> {
        let landings = self.landings(now);
        if landings <= self.landings_heard {
            return None;
        }
        self.landings_heard = landings;
        Some(if self.route.ends().is_step() { Sound::Step } else { Sound::Hop(landings - 1) })
    }

    /// The peg in the air, until it has landed for good.
    pub fn peg(&self, layout: &Layout, now: f64) -> Option<Loose> {
        if self.has_landed(now) {
            return None;
        }
        let done = self.landings(now);
        let leg = Leg::flown(layout, self.route.holes()[done], self.route.holes()[done + 1]);
        let share = egui::remap_clamp(now, self.times[done]..=self.times[done + 1], 0.0..=1.0) as f32;
        let greatest_height = if self.route.ends().is_step() { 0.3 } else { 1.0 };
        Some(Loose {
            hole: self.route.ends().to,
            centre: leg.point(egui::emath::easing::sin_in_out(share)),
            height: 4.0 * share * (1.0 - share) * greatest_height,
            crossing: leg.far_peg(),
        })
    }
}
