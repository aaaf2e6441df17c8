//! There is no speaker in a test, so sounds are measured as samples.

use std::f32::consts::TAU;

use circenses::{
    content::{
        Content, Keyword, Sound, Tune,
        paths::{LESSONS, SOUNDS},
    },
    view::sound::synthesis::{SAMPLES_A_SECOND, samples, wav},
};

use crate::{content::refuses, support::*};

#[test]
fn every_sound_and_tune_can_be_heard_and_none_clips_clicks_or_is_another() {
    let sounds = Content::built_in().sounds;
    let effects = Sound::ALL.iter().map(|sound| (sound.name(), &sounds.effects[sound]));
    let all: Vec<_> =
        effects.chain(Tune::ALL.iter().map(|tune| (tune.name(), &sounds.tunes[tune]))).collect();
    for (index, &(name, passage)) in all.iter().enumerate() {
        let samples = samples(passage);
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(
            (0.1..0.95).contains(&peak) && mean.abs() < 0.01,
            "{name}: peak {peak}, mean {mean}"
        );
        assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.05, "{name}");
        assert!(all[..index].iter().all(|(_, other)| *other != passage), "{name}");
    }
}

#[test]
fn a_note_has_its_pitch_and_its_length_in_a_wav_file() {
    let file = r#"(format: 1, effects: {}, tunes: {"menu": (beats_a_minute: 60, parts: [(wave: Reed, volume: 0.5, notes: "A4 - | Eb5 .")])})"#;
    let bytes =
        wav(&Content::load(files(&[(SOUNDS, file)])).unwrap().sounds.tunes[&Tune::Menu]).unwrap();
    let heard: Vec<f32> = hound::WavReader::new(&bytes[..])
        .unwrap()
        .samples::<i16>()
        .map(|sample| sample.unwrap().into())
        .collect();
    let [first, held, second, rest]: [&[f32]; 4] =
        heard.chunks(SAMPLES_A_SECOND as usize / 2).collect::<Vec<_>>().try_into().unwrap();
    let strength = |samples: &[f32], hertz: u16| {
        let turns =
            (0..).map(|index| TAU * f32::from(hertz) * index as f32 / SAMPLES_A_SECOND as f32);
        let (sine, cosine) = samples.iter().zip(turns).fold((0.0, 0.0), |sum, (sample, turn)| {
            (sum.0 + sample * turn.sin(), sum.1 + sample * turn.cos())
        });
        f32::hypot(sine, cosine) as u64
    };
    let pitch = |samples: &[f32]| {
        (400..700).step_by(2).max_by_key(|&hertz| strength(samples, hertz)).unwrap()
    };
    assert_eq!([first, held, second].map(pitch), [440, 440, 622]);
    assert!(rest.iter().all(|&sample| sample == 0.0));
}

#[test]
fn mistakes_in_sounds_and_lessons_are_named() {
    refuses(SOUNDS, "\"coins\"", "\"cons\"", "did you mean `coins`");
    refuses(SOUNDS, "F4 G4 A4", "F4 H4 A4", "`H4` is not a note");
    refuses(SOUNDS, "hz: 880", "hz: 0", "20 to 8000");
    refuses(LESSONS, "Load(\"egg\")", "Load(\"eg\")", "did you mean `egg`");
    refuses(LESSONS, "(15, 3)", "(17, 3)", "0 to 16");
    refuses(LESSONS, "lesson-add", "lesson-ad", "no message");
    refuses(LESSONS, "hot_soup", "hot_sop", "did you mean `hot_soup`");
}
