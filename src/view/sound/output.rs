//! The audio device, and what is playing on it.
//!
//! kira follows the system's default device by itself, as when a television is plugged in. It gives
//! up if there is no device at that moment, so an output whose clock has stopped is opened again.

use std::{collections::BTreeMap, time::Duration};

use kira::{
    AudioManager, Decibels, Frame, Tween,
    backend::Backend,
    clock::{ClockHandle, ClockSpeed},
    sound::{
        PlaybackState,
        static_sound::{StaticSoundData, StaticSoundHandle},
    },
};

use super::synthesis::SAMPLES_A_SECOND;
use crate::content::{Sound, Tune};

/// The most effects that play at once. More would only be a din.
const MOST_EFFECTS: usize = 16;
/// How long a loop takes to fade in or out, or to quicken.
const EASE: Duration = Duration::from_millis(600);
/// How often the device is checked, and looked for if there is none.
const CHECK_EVERY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clip {
    Effect(Sound),
    Tune(Tune),
}

/// How a loop is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    pub gain: f32,
    pub speed: f32,
}

pub enum AudioCommand {
    /// Sets a clip's samples. With none, the clip is silent.
    Learn(Clip, Vec<i16>),
    /// Plays a clip once, with that gain.
    Play(Clip, f32),
    /// Loops these clips, and fades out any other loops.
    Loop(BTreeMap<Clip, Level>),
}

impl AudioCommand {
    /// An [`AudioCommand::Learn`] with 16-bit samples, which take a quarter of the room of playing ones.
    pub fn learn(clip: Clip, samples: &[f32]) -> Self {
        Self::Learn(
            clip,
            samples.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16).collect(),
        )
    }
}

pub struct Output<B: Backend, Open> {
    open: Open,
    device: Option<Device<B>>,
    checked_at: Option<Duration>,
    clips: BTreeMap<Clip, Vec<i16>>,
    loops: BTreeMap<Clip, Level>,
}

struct Device<B: Backend> {
    manager: AudioManager<B>,
    /// A clock that runs only while the device takes samples, and its time at the last check.
    clock: (ClockHandle, u64),
    effects: Vec<StaticSoundHandle>,
    loops: BTreeMap<Clip, StaticSoundHandle>,
}

impl<B: Backend> Device<B> {
    fn new(mut manager: AudioManager<B>) -> Option<Self> {
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(100.0)).ok()?;
        clock.start();
        Some(Self { manager, clock: (clock, 0), effects: Vec::new(), loops: BTreeMap::new() })
    }

    /// Whether the device has taken any samples since the last call.
    fn has_played(&mut self) -> bool {
        let now = self.clock.0.time().ticks;
        std::mem::replace(&mut self.clock.1, now) != now
    }
}

impl<B: Backend, Open: FnMut() -> Option<AudioManager<B>>> Output<B, Open> {
    /// An output with no device yet. `open` gives the default device, if there is one.
    pub fn new(open: Open) -> Self {
        Self {
            open,
            device: None,
            checked_at: None,
            clips: BTreeMap::new(),
            loops: BTreeMap::new(),
        }
    }

    /// Opens the device if there is none, or if it has stopped. `now` counts from any fixed time.
    pub fn tend(&mut self, now: Duration) {
        if self.checked_at.is_some_and(|at| now - at < CHECK_EVERY) {
            return;
        }
        self.checked_at = Some(now);
        self.device.take_if(|device| !device.has_played());
        if self.device.is_none() {
            self.device = (self.open)().and_then(Device::new);
            self.steer_loops();
        }
    }

    pub fn apply(&mut self, order: AudioCommand) {
        match order {
            AudioCommand::Learn(clip, samples) => {
                self.clips.insert(clip, samples);
                let playing = self.device.as_mut().and_then(|device| device.loops.remove(&clip));
                playing.into_iter().for_each(|mut sound| sound.stop(Tween::default()));
                self.steer_loops();
            }
            AudioCommand::Play(clip, gain) => _ = self.play(clip, gain),
            AudioCommand::Loop(loops) => {
                self.loops = loops;
                self.steer_loops();
            }
        }
    }

    fn play(&mut self, clip: Clip, gain: f32) -> Option<()> {
        let device = self.device.as_mut()?;
        device.effects.retain(|sound| sound.state() != PlaybackState::Stopped);
        let samples = self.clips.get(&clip).filter(|_| device.effects.len() < MOST_EFFECTS)?;
        device.effects.push(device.manager.play(sound(samples)?.volume(decibels(gain))).ok()?);
        Some(())
    }

    fn steer_loops(&mut self) {
        let Some(device) = &mut self.device else { return };
        let ease = Tween { duration: EASE, ..Tween::default() };
        for (_, mut unwanted) in
            device.loops.extract_if(.., |clip, _| !self.loops.contains_key(clip))
        {
            unwanted.stop(ease);
        }
        for (&clip, level) in &self.loops {
            if !device.loops.contains_key(&clip)
                && let Some(data) = self.clips.get(&clip).and_then(|samples| sound(samples))
                && let Ok(playing) =
                    device.manager.play(data.loop_region(..).volume(Decibels::SILENCE))
            {
                device.loops.insert(clip, playing);
            }
            if let Some(playing) = device.loops.get_mut(&clip) {
                playing.set_volume(decibels(level.gain), ease);
                playing.set_playback_rate(f64::from(level.speed), ease);
            }
        }
    }
}

fn sound(samples: &[i16]) -> Option<StaticSoundData> {
    let frame = |&sample: &i16| Frame::from_mono(f32::from(sample) / f32::from(i16::MAX));
    (!samples.is_empty()).then(|| StaticSoundData {
        sample_rate: SAMPLES_A_SECOND,
        frames: samples.iter().map(frame).collect(),
        settings: Default::default(),
        slice: None,
    })
}

/// Converts a gain to decibels. kira takes −60 dB for silence, but the quietest settings are below
/// that and must still be heard.
fn decibels(gain: f32) -> Decibels {
    if gain > 0.0 {
        Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0 + 1.0))
    } else {
        Decibels::SILENCE
    }
}
