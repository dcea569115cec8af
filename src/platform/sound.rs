//! The sounds, made from decaying sine waves.

use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Lift,
    Step,
    /// The hop's number in its chain: each is a note higher.
    Hop(usize),
    Refusal,
    /// It is the person's turn in a live game, or somebody asks them something.
    Turn,
    Win,
    Loss,
}

pub trait Speaker {
    fn play(&mut self, sound: Sound);
}

impl Sound {
    pub const SAMPLE_RATE: u32 = 44_100;

    /// One channel, within ±1.
    pub fn samples(self) -> Vec<f32> {
        const PENTATONIC: [i32; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
        // Semitones from the C above middle C, the seconds between notes, their decay time, and their loudness.
        let (notes, gap, decay, volume): (&[i32], f32, f32, f32) = match self {
            Self::Lift => (&[9], 0.0, 0.018, 0.16),
            Self::Step => (&[-8], 0.0, 0.03, 0.4),
            Self::Hop(number) => (std::slice::from_ref(&PENTATONIC[number.min(7)]), 0.0, 0.045, 0.33),
            Self::Refusal => (&[-17, -19], 0.09, 0.04, 0.36),
            Self::Turn => (&[7, 12], 0.12, 0.12, 0.24),
            Self::Win => (&[0, 4, 7, 12, 16], 0.11, 0.22, 0.22),
            Self::Loss => (&[-1, -5, -8, -12], 0.17, 0.2, 0.22),
        };
        let note = |semitones: i32, time: f32| {
            let phase = TAU * 523.25 * (semitones as f32 / 12.0).exp2() * time;
            // A fourth harmonic that dies quickly is what makes a struck bar sound like wood.
            let tone = phase.sin() * (-time / decay).exp() + 0.35 * (3.9 * phase).sin() * (-5.0 * time / decay).exp();
            if time < 0.0 { 0.0 } else { tone * (time / 0.002).min(1.0) }
        };
        let at = |sample: u32| {
            let time = sample as f32 / Self::SAMPLE_RATE as f32;
            volume * notes.iter().zip(0..).map(|(&pitch, index)| note(pitch, time - gap * index as f32)).sum::<f32>()
        };
        (0..((gap * notes.len() as f32 + 7.0 * decay) * Self::SAMPLE_RATE as f32) as u32).map(at).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Sound;

    #[test]
    fn every_sound_is_audible_unclipped_and_dies_away() {
        for sound in [
            Sound::Lift,
            Sound::Step,
            Sound::Hop(0),
            Sound::Hop(40),
            Sound::Refusal,
            Sound::Turn,
            Sound::Win,
            Sound::Loss,
        ] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.1..1.0).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.last().unwrap().abs() < 0.002, "{sound:?} ends with a click");
        }
    }
}
