//! Tells the [`Output`] what to play, and how loud. Playing and synthesis each have a thread, so
//! that no sound and no device can hold up a frame.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use kira::{AudioManager, AudioManagerSettings, DefaultBackend};

use super::{
    PlaySound, Playlist,
    output::{AudioCommand, Clip, Level, Output},
    synthesis,
};
use crate::{
    content::{Passage, Sound, Sounds},
    session::{LiveContent, Options, SessionSystems},
};

/// A plugin that plays sound through the system's default device.
pub fn speaker(app: &mut App) {
    let ((orders, to_play), (edits, to_make)) = (mpsc::channel(), mpsc::channel());
    let made = orders.clone();
    thread::spawn(move || play(&to_play));
    thread::spawn(move || make(&to_make, &made));
    app.insert_resource(Speaker { orders, edits, sounds: default(), loops: default() })
        .add_systems(Update, (follow_edits, play_cues, steer_loops).after(SessionSystems::Show));
}

#[derive(Resource)]
struct Speaker {
    orders: Sender<AudioCommand>,
    edits: Sender<Arc<Sounds>>,
    /// The sounds as they were last sent to the synthesis thread.
    sounds: Arc<Sounds>,
    loops: BTreeMap<Clip, Level>,
}

fn play(orders: &Receiver<AudioCommand>) {
    let mut tries: u32 = 0;
    let open = || {
        tries += 1;
        // ALSA prints several lines for each failure, so there the tries grow rarer.
        let is_due = tries.is_power_of_two() || !cfg!(target_os = "linux");
        let manager =
            is_due.then(|| AudioManager::<DefaultBackend>::new(AudioManagerSettings::default()));
        manager?.inspect(|_| tries = 0).ok()
    };
    let (mut output, started) = (Output::new(open), Instant::now());
    loop {
        output.tend(started.elapsed());
        match orders.recv_timeout(Duration::from_millis(250)) {
            Ok(order) => output.apply(order),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// Synthesises each clip that an edit has changed, short ones first. A later edit interrupts it.
fn make(edits: &Receiver<Arc<Sounds>>, orders: &Sender<AudioCommand>) {
    let mut made: BTreeMap<Clip, Passage> = BTreeMap::new();
    let mut next = edits.recv().ok();
    while let Some(sounds) = next.take() {
        let effects = sounds.effects.iter().map(|(&sound, passage)| (Clip::Effect(sound), passage));
        let tunes = sounds.tunes.iter().map(|(&tune, passage)| (Clip::Tune(tune), passage));
        let wanted: BTreeMap<Clip, &Passage> = effects.chain(tunes).collect();
        for (clip, _) in made.extract_if(.., |clip, _| !wanted.contains_key(clip)) {
            orders.send(AudioCommand::Learn(clip, Vec::new())).ok();
        }
        for (&clip, &passage) in &wanted {
            next = edits.try_iter().last();
            if next.is_some() {
                break;
            }
            if made.get(&clip) != Some(passage) {
                orders.send(AudioCommand::learn(clip, &synthesis::samples(passage))).ok();
                made.insert(clip, passage.clone());
            }
        }
        next = next.or_else(|| edits.recv().ok());
    }
}

fn follow_edits(live: Res<LiveContent>, mut speaker: ResMut<Speaker>) {
    if !Arc::ptr_eq(&speaker.sounds, &live.content.sounds) {
        speaker.sounds = live.content.sounds.clone();
        speaker.edits.send(live.content.sounds.clone()).ok();
    }
}

/// A clip's amplitude under the volume settings. Ears hear ratios, so a slider's middle is much
/// less than half the amplitude.
fn gain(options: &Options, clip: Clip) -> f32 {
    let own = if matches!(clip, Clip::Tune(_)) { options.music } else { options.effects };
    (options.volume.share() * own.share()).powi(2)
}

fn play_cues(mut cues: MessageReader<PlaySound>, options: Res<Options>, speaker: Res<Speaker>) {
    let mut loudest: BTreeMap<Sound, f32> = BTreeMap::new();
    for cue in cues.read() {
        let volume = loudest.entry(cue.sound).or_default();
        *volume = volume.max(cue.volume);
    }
    for (clip, volume) in loudest.into_iter().map(|(sound, volume)| (Clip::Effect(sound), volume)) {
        speaker.orders.send(AudioCommand::Play(clip, volume * gain(&options, clip))).ok();
    }
}

fn steer_loops(playlist: Res<Playlist>, options: Res<Options>, mut speaker: ResMut<Speaker>) {
    let tune = playlist.tune.map(|tune| (Clip::Tune(tune), playlist.speed));
    let crowd = playlist.has_crowd.then_some((Clip::Effect(Sound::Crowd), 1.0));
    let level =
        |(clip, speed)| (clip, Level { gain: playlist.volume * gain(&options, clip), speed });
    let loops: BTreeMap<Clip, Level> = tune.into_iter().chain(crowd).map(level).collect();
    if loops != speaker.loops {
        speaker.orders.send(AudioCommand::Loop(loops.clone())).ok();
        speaker.loops = loops;
    }
}
