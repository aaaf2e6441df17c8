//! There is no speaker in a test, so sounds are measured as samples.

use std::{
    cell::Cell,
    f32::consts::TAU,
    sync::{Arc, Mutex},
    time::Duration,
};

use circenses::{
    content::{
        Content, Keyword, Sound, Tune,
        paths::{LESSONS, SOUNDS},
    },
    view::sound::{
        output::{AudioCommand, Clip, Level, Output},
        synthesis::{SAMPLES_A_SECOND, samples},
    },
};

use kira::{
    AudioManager, AudioManagerSettings,
    backend::{Backend, Renderer},
};

use crate::{content::refuses, support::*};

/// A sound card, whose samples the test takes by itself.
#[derive(Clone, Default)]
struct Card(Arc<Mutex<Option<Renderer>>>);

impl Backend for Card {
    type Settings = Self;
    type Error = ();

    fn setup(card: Self, _: usize) -> Result<(Self, u32), ()> {
        Ok((card, SAMPLES_A_SECOND))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        *self.0.lock().unwrap() = Some(renderer);
        Ok(())
    }
}

impl Card {
    fn open(&self) -> Option<AudioManager<Self>> {
        AudioManager::new(AudioManagerSettings {
            backend_settings: self.clone(),
            ..Default::default()
        })
        .ok()
    }

    fn listen(&self, seconds: usize) -> Vec<f32> {
        let mut heard = vec![0.0; seconds * SAMPLES_A_SECOND as usize];
        if let Some(renderer) = &mut *self.0.lock().unwrap() {
            for chunk in heard.chunks_mut(500) {
                renderer.on_start_processing();
                renderer.process(chunk, 1);
            }
        }
        heard
    }
}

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
fn a_note_has_its_pitch_and_its_length_on_the_device() {
    let file = r#"(format: 1, effects: {}, tunes: {"menu": (beats_a_minute: 60, parts: [(wave: Reed, volume: 0.5, notes: "A4 - | Eb5 .")])})"#;
    let (card, tune) = (Card::default(), Clip::Tune(Tune::Menu));
    let mut output = Output::new(|| card.open());
    output.tend(Duration::ZERO);
    let sounds = Content::load(files(&[(SOUNDS, file)])).unwrap().sounds;
    output.apply(AudioCommand::learn(tune, &samples(&sounds.tunes[&Tune::Menu])));
    output.apply(AudioCommand::Play(tune, 1.0));
    let heard = card.listen(2);
    let [first, held, second, rest]: [&[f32]; 4] =
        heard.chunks(SAMPLES_A_SECOND as usize / 2).collect::<Vec<_>>().try_into().unwrap();
    let strength = |samples: &[f32], hertz: u16| {
        let turns =
            (0..).map(|index| TAU * f32::from(hertz) * index as f32 / SAMPLES_A_SECOND as f32);
        let (sine, cosine) = samples.iter().zip(turns).fold((0.0, 0.0), |sum, (sample, turn)| {
            (sum.0 + sample * turn.sin(), sum.1 + sample * turn.cos())
        });
        (1000.0 * f32::hypot(sine, cosine)) as u64
    };
    let pitch = |samples: &[f32]| {
        (400..700).step_by(2).max_by_key(|&hertz| strength(samples, hertz)).unwrap()
    };
    assert_eq!([first, held, second].map(pitch), [440, 440, 622]);
    assert!(rest[4..].iter().all(|&sample| sample == 0.0));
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

#[test]
fn the_tune_comes_back_when_a_device_turns_up_or_takes_the_place_of_a_dead_one() {
    let (card, is_plugged_in, openings) = (Card::default(), Cell::new(false), Cell::new(0));
    let mut output = Output::new(|| {
        is_plugged_in.get().then(|| card.open())?.inspect(|_| openings.update(|count| count + 1))
    });
    let tune = Clip::Tune(Tune::Menu);
    let is_heard = || card.listen(1).iter().any(|sample| sample.abs() > 0.05);
    output.tend(Duration::ZERO);
    output.apply(AudioCommand::Loop([(tune, Level { gain: 1.0, speed: 1.0 })].into()));
    output
        .apply(AudioCommand::learn(tune, &samples(&Content::built_in().sounds.tunes[&Tune::Menu])));
    assert!(!is_heard());

    is_plugged_in.set(true);
    for seconds in [5, 10] {
        output.tend(Duration::from_secs(seconds));
        assert!(is_heard() && openings.get() == 1);
    }
    card.0.lock().unwrap().take();
    [15, 20].into_iter().for_each(|seconds| output.tend(Duration::from_secs(seconds)));
    assert!(is_heard() && openings.get() == 2);

    output.apply(AudioCommand::Loop([].into()));
    card.listen(1);
    assert!(!is_heard());
}
