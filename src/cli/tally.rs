//! The statistics of a match.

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
        let (mean, samples) = (self.score(), self.samples.iter().chain(&[0.0, 1.0]));
        samples.map(|sample| (sample - mean).powi(2)).sum::<f64>() / (self.samples.len() + 1) as f64
    }

    /// Half the width of the 95% interval.
    pub fn margin(&self) -> f64 {
        1.96 * (self.variance() / self.samples.len().max(1) as f64).sqrt()
    }

    /// The log-likelihood ratio of the higher Elo gain against the lower, in the normal approximation.
    pub fn likelihood_ratio(&self, sides: usize, elo: [f64; 2]) -> f64 {
        let [low, high] = elo.map(|gain| 1.0 / (1.0 + (sides - 1) as f64 * 10f64.powf(-gain / 400.0)));
        self.samples.len() as f64 * (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pattern: &[f64], times: usize) -> Tally {
        Tally { samples: pattern.repeat(times) }
    }

    #[test]
    fn the_sequential_test_tells_a_gain_from_none_and_waits_for_evidence() {
        assert!(tally(&[1.0, 0.5, 0.5, 0.5], 50).likelihood_ratio(2, [0.0, 20.0]) > Tally::BOUND);
        assert!(tally(&[1.0, 0.5, 0.5, 0.0], 300).likelihood_ratio(2, [0.0, 20.0]) < -Tally::BOUND);
        assert!(tally(&[1.0], 3).likelihood_ratio(2, [0.0, 20.0]).abs() < Tally::BOUND);
    }
}
