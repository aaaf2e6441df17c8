//! What the network sounds like: a knock, an arrival, and a host who is lost or says no.

use bevy::prelude::*;

use super::SoundPlayer;
use crate::{
    content::Sound,
    session::{
        SessionSystems,
        modes::online::{Machines, OnlineMenu, Visit},
    },
};

const CUES: [Sound; 3] = [Sound::Thud, Sound::Sparkle, Sound::Refusal];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(SessionSystems::Show));
}

/// Each cue is played when its count goes up.
fn follow(
    (machines, menu, visit): (Res<Machines>, Res<OnlineMenu>, Option<Res<Visit>>),
    mut heard: Local<[usize; 3]>,
    mut sounds: SoundPlayer,
) {
    let knocking = machines.iter().filter(|machine| machine.is_knocking).count();
    let is_lost = visit.is_some_and(|visit| visit.cut_off_for().is_some());
    let counts =
        [knocking, machines.len() - knocking, usize::from(is_lost || menu.trouble.is_some())];
    let before = std::mem::replace(&mut *heard, counts);
    for (sound, (before, now)) in CUES.into_iter().zip(before.into_iter().zip(counts)) {
        if now > before {
            sounds.play(sound);
        }
    }
}
