//! The statistics of a match.

use std::ops::RangeInclusive;

/// Each opening is played once from every side, and those games together are one sample: they share their luck.
#[derive(Default)]
pub struct Tally {
    samples: Vec<f64>,
}

impl Tally {
    /// The bound on the log-likelihood ratio for a 5% chance of either wrong verdict: ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944;

    pub fn add(&mut self, score: f64) {
        self.samples.push(score);
    }

    pub fn score(&self) -> f64 {
        self.samples.iter().sum::<f64>() / self.samples.len().max(1) as f64
    }

    /// One win and one loss are counted in, so that a clean sweep of a few games does not look certain.
    fn variance(&self) -> f64 {
        let mean = self.score();
        let samples = self.samples.iter().chain(&[0.0, 1.0]);
        samples.map(|sample| (sample - mean).powi(2)).sum::<f64>() / (self.samples.len() + 1) as f64
    }

    /// The 95% interval of the score, by Wilson's method, which keeps within 0 to 1 and holds for few games.
    pub fn interval(&self) -> RangeInclusive<f64> {
        /// The normal distribution's two-sided 95% point.
        const Z: f64 = 1.96;
        let weight = Z * Z / self.coin_tosses();
        let bound = |score: f64, direction: f64| {
            let score = score.clamp(0.0, 1.0);
            let reach = (weight * score * (1.0 - score) + weight * weight / 4.0).sqrt();
            ((score + weight / 2.0 + direction * reach) / (1.0 + weight)).clamp(0.0, 1.0)
        };
        // Scores come in steps. Without half a game's allowance for that, one opening's interval is too narrow.
        let half_game = 0.25 / self.samples.len().max(1) as f64;
        bound(self.score() - half_game, -1.0)..=bound(self.score() + half_game, 1.0)
    }

    /// How many plain wins and losses would say as much as the samples, which vary less if some lie between.
    fn coin_tosses(&self) -> f64 {
        let padded: Vec<f64> = self.samples.iter().copied().chain([0.0, 1.0]).collect();
        let mean = padded.iter().sum::<f64>() / padded.len() as f64;
        let variance = padded.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / padded.len() as f64;
        self.samples.len().max(1) as f64 * mean * (1.0 - mean) / variance
    }

    /// The log-likelihood ratio of the higher Elo gain against the lower, in the normal approximation.
    pub fn likelihood_ratio(&self, sides: usize, elo: [f64; 2]) -> f64 {
        let [low, high] = elo.map(|gain| 1.0 / (1.0 + (sides - 1) as f64 * 10f64.powf(-gain / 400.0)));
        self.samples.len() as f64 * (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance())
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn tally(pattern: &[f64], times: usize) -> Tally {
        Tally { samples: pattern.repeat(times) }
    }

    #[test]
    fn the_interval_holds_the_true_score_about_19_times_in_20() {
        const MATCHES: usize = 2000;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for openings in [1, 5, 50] {
            for chance in [0.5, 0.7, 0.95] {
                let mut held = 0;
                for _ in 0..MATCHES {
                    let mut tally = Tally::default();
                    for _ in 0..openings {
                        let wins = (0..2).filter(|_| rng.random_bool(chance)).count();
                        tally.add(wins as f64 / 2.0);
                    }
                    held += usize::from(tally.interval().contains(&chance));
                }
                let share = held as f64 / MATCHES as f64;
                assert!(share > 0.93, "{share} of {openings} openings at {chance}");
                assert!(openings < 50 || share < 0.995, "too wide: {share} at {chance}");
            }
        }
    }

    #[test]
    fn the_sequential_test_tells_a_gain_from_none_and_waits_for_evidence() {
        assert!(tally(&[1.0, 0.5, 0.5, 0.5], 50).likelihood_ratio(2, [0.0, 20.0]) > Tally::BOUND);
        assert!(tally(&[1.0, 0.5, 0.5, 0.0], 300).likelihood_ratio(2, [0.0, 20.0]) < -Tally::BOUND);
        assert!(tally(&[1.0], 3).likelihood_ratio(2, [0.0, 20.0]).abs() < Tally::BOUND);
    }
}
