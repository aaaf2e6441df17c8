//! Plays the cues, the tune and the crowd. The sounds are made off the main thread, and again when edited.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{
    audio::{PlaybackMode, Volume},
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Cue, Programme, synthesis};
use crate::{
    content::{Sound, Sounds, Tune},
    session::{LiveContent, Options, Step},
};

/// More at once would only be a din.
const MOST_EFFECTS: usize = 16;
/// How quickly a loop fades in or out, and quickens.
const EASE_RATE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recordings>().add_systems(
        Update,
        (record, play_cues, end_effects, start_loops, steer_loops).chain().after(Step::Show),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Clip {
    Effect(Sound),
    Tune(Tune),
}

type WavFiles = Vec<(Clip, Vec<u8>)>;

#[derive(Resource, Default)]
struct Recordings {
    /// What they are, or are being, made from.
    sounds: Arc<Sounds>,
    task: Option<Task<WavFiles>>,
    clips: BTreeMap<Clip, Handle<AudioSource>>,
}

/// With no audio device, Bevy would never take a finished sound away.
#[derive(Component)]
struct Effect(Timer);

#[derive(Component)]
struct Loop {
    clip: Clip,
    volume: f32,
    speed: f32,
}

fn record(
    live: Res<LiveContent>,
    mut recordings: ResMut<Recordings>,
    mut sources: ResMut<Assets<AudioSource>>,
    loops: Query<Entity, With<Loop>>,
    mut commands: Commands,
) {
    if !Arc::ptr_eq(&recordings.sounds, &live.content.sounds) {
        let sounds = live.content.sounds.clone();
        recordings.sounds = sounds.clone();
        recordings.task = Some(AsyncComputeTaskPool::get().spawn(async move {
            let effects =
                sounds.effects.iter().map(|(&sound, passage)| (Clip::Effect(sound), passage));
            let all = effects
                .chain(sounds.tunes.iter().map(|(&tune, passage)| (Clip::Tune(tune), passage)));
            all.filter_map(|(clip, passage)| Some((clip, synthesis::wav(passage).ok()?))).collect()
        }));
    }
    if let Some(made) = recordings.task.as_mut().and_then(check_ready) {
        let clips = made
            .into_iter()
            .map(|(clip, bytes)| (clip, sources.add(AudioSource { bytes: bytes.into() })));
        (recordings.clips, recordings.task) = (clips.collect(), None);
        loops.iter().for_each(|entity| commands.entity(entity).despawn());
    }
}

/// Ears hear ratios, so a slider's middle is much less than half the amplitude.
fn gain(options: &Options, clip: Clip) -> f32 {
    (options.volume.share()
        * if matches!(clip, Clip::Tune(_)) { options.music } else { options.effects }.share())
    .powi(2)
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    recordings: Res<Recordings>,
    options: Res<Options>,
    playing: Query<(), With<Effect>>,
    mut commands: Commands,
) {
    let mut loudest: BTreeMap<Sound, f32> = BTreeMap::new();
    for cue in cues.read() {
        let volume = loudest.entry(cue.sound).or_default();
        *volume = volume.max(cue.volume);
    }
    for (sound, volume) in loudest.into_iter().take(MOST_EFFECTS.saturating_sub(playing.count())) {
        let clip = Clip::Effect(sound);
        let Some((source, passage)) =
            recordings.clips.get(&clip).zip(recordings.sounds.effects.get(&sound))
        else {
            continue;
        };
        let settings =
            PlaybackSettings::ONCE.with_volume(Volume::Linear(volume * gain(&options, clip)));
        commands.spawn((
            AudioPlayer(source.clone()),
            settings,
            Effect(Timer::from_seconds(passage.seconds + 0.25, TimerMode::Once)),
        ));
    }
}

fn end_effects(
    time: Res<Time<Real>>,
    mut effects: Query<(Entity, &mut Effect)>,
    mut commands: Commands,
) {
    for (entity, mut effect) in &mut effects {
        if effect.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

fn wanted(programme: &Programme) -> impl Iterator<Item = Clip> {
    programme
        .tune
        .map(Clip::Tune)
        .into_iter()
        .chain(programme.has_crowd.then_some(Clip::Effect(Sound::Crowd)))
}

fn start_loops(
    programme: Res<Programme>,
    recordings: Res<Recordings>,
    loops: Query<&Loop>,
    mut commands: Commands,
) {
    for clip in wanted(&programme).filter(|&clip| loops.iter().all(|playing| playing.clip != clip))
    {
        if let Some(source) = recordings.clips.get(&clip) {
            let settings =
                PlaybackSettings { mode: PlaybackMode::Loop, volume: Volume::SILENT, ..default() };
            commands.spawn((
                AudioPlayer(source.clone()),
                settings,
                Loop { clip, volume: 0.0, speed: 1.0 },
            ));
        }
    }
}

fn steer_loops(
    time: Res<Time<Real>>,
    programme: Res<Programme>,
    options: Res<Options>,
    mut loops: Query<(Entity, &mut Loop, Option<&mut AudioSink>)>,
    mut commands: Commands,
) {
    for (entity, mut playing, sink) in &mut loops {
        let (clip, is_wanted) = (playing.clip, wanted(&programme).any(|clip| clip == playing.clip));
        playing.volume.smooth_nudge(
            &if is_wanted { programme.volume } else { 0.0 },
            EASE_RATE,
            time.delta_secs(),
        );
        if is_wanted && matches!(clip, Clip::Tune(_)) {
            playing.speed.smooth_nudge(&programme.speed, EASE_RATE, time.delta_secs());
        }
        if !is_wanted && playing.volume < 0.01 {
            commands.entity(entity).despawn();
        } else if let Some(mut sink) = sink {
            sink.set_volume(Volume::Linear(playing.volume * gain(&options, clip)));
            sink.set_speed(playing.speed);
        }
    }
}
