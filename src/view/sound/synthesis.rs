//! Turns a passage's numbers into samples.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::content::{Passage, Voice, Wave};

pub const SAMPLES_A_SECOND: u32 = 32_000;
const RATE: f32 = SAMPLES_A_SECOND as f32;
/// The shortest fade in or out, in seconds. Any quicker would click.
const EDGE: f32 = 0.004;

/// Synthesises a passage. Each sample is within ±1.
pub fn samples(passage: &Passage) -> Vec<f32> {
    let mut mix = vec![0.0; (passage.seconds * RATE).ceil() as usize];
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    for voice in &passage.voices {
        let (start, length) = ((voice.at * RATE) as usize, mix.len());
        sing(voice, &mut dice, |index, sample| mix[(start + index) % length] += sample);
    }
    mix.into_iter().map(f32::tanh).collect()
}

fn sing(voice: &Voice, dice: &mut Xoshiro256PlusPlus, mut put: impl FnMut(usize, f32)) {
    let count = (voice.seconds * RATE) as usize;
    let glide = f64::from(voice.hertz[1] / voice.hertz[0]).powf(1.0 / count as f64);
    let (mut hertz, mut phase, mut filter) = (f64::from(voice.hertz[0]), 0.0, BandPass::default());
    for index in 0..count {
        let (time, turn) = (index as f32 / RATE, hertz as f32 / RATE);
        let left = 1.0 - index as f32 / count as f32;
        let sample = match voice.wave {
            Wave::Sine | Wave::Drum => harmonics(phase, turn, &[1.0]),
            Wave::Pluck => {
                harmonics(phase, turn, &[0.7, 0.4 * left, 0.25 * left * left, 0.15 * left * left])
            }
            Wave::Reed => harmonics(phase, turn, &[0.85, 0.1, 0.3, 0.0, 0.15]),
            Wave::Horn => harmonics(phase, turn, &[0.55, 0.4, 0.28, 0.18, 0.1, 0.06]),
            Wave::Noise => filter.pass(dice.random_range(-1.0..1.0), turn),
        };
        put(index, sample * voice.volume * loudness(voice, time));
        // A drum's skin is tight as it is struck, and slackens.
        let tension = if voice.wave == Wave::Drum { 1.0 + 1.5 * (-40.0 * time).exp() } else { 1.0 };
        (phase, hertz) = ((phase + turn * tension).fract(), hertz * glide);
    }
}

fn loudness(voice: &Voice, time: f32) -> f32 {
    let rise = (voice.swell * voice.seconds).clamp(EDGE, voice.seconds - EDGE);
    let left = (voice.seconds - time) / (voice.seconds - rise);
    match voice.wave {
        _ if time < rise => time / rise,
        Wave::Reed | Wave::Horn => {
            (0.75 + 0.25 * left) * ((voice.seconds - time) / (8.0 * EDGE)).min(1.0)
        }
        _ if voice.swell > 0.0 => left,
        _ => left * left,
    }
}

/// One sample of a tone and its overtones, leaving out any that are too high to be sampled. `turn`
/// is the change of phase per sample.
fn harmonics(phase: f32, turn: f32, weights: &[f32]) -> f32 {
    let (sine, cosine) = (TAU * phase).sin_cos();
    let (mut below, mut own, mut sum) = (0.0, sine, 0.0);
    for weight in weights.iter().take((0.5 / turn) as usize) {
        sum += weight * own;
        (below, own) = (own, 2.0 * cosine * own - below);
    }
    sum
}

/// A state-variable filter, which gives noise a pitch.
#[derive(Default)]
struct BandPass {
    low: f32,
    band: f32,
}

impl BandPass {
    fn pass(&mut self, sample: f32, turn: f32) -> f32 {
        // Above this it would be unstable.
        let step = (TAU * turn).min(1.0);
        self.low += step * self.band;
        self.band += step * (sample - self.low - 0.6 * self.band);
        // A narrower band lets less through.
        0.7 * self.band / step.sqrt()
    }
}
