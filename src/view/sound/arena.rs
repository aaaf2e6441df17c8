//! What the arena sounds like: the tells, the shoves and the gladiator.

use bevy::prelude::*;

use super::SoundPlayer;
use crate::{
    content::Sound,
    replay::Game,
    session::{
        SessionSystems,
        games::{
            classic::{ClassicPhase, ClassicView},
            spectacle::SpectacleView,
        },
        in_workshop, showing,
    },
    sim::arena::{Fate, Gladiator, Outcome, Tell},
    view::arena::ArenaCue,
};

pub(super) fn plugin(app: &mut App) {
    let spectacle = follow_spectacle.run_if(showing(Game::Spectacle).and_then(not(in_workshop)));
    app.add_systems(
        Update,
        (spectacle, follow_classic.run_if(showing(Game::Classic))).in_set(SessionSystems::Show),
    );
}

fn reveal(gladiator: Gladiator, has_killed: bool, is_felled: bool, sounds: &mut SoundPlayer) {
    sounds.play(if gladiator.attacks { Sound::Blast } else { Sound::Snore });
    if has_killed {
        sounds.play(Sound::Gasp);
    } else if is_felled {
        sounds.play(Sound::Clang);
        sounds.play(Sound::Cheer);
    }
}

fn follow_spectacle(
    view: If<Res<SpectacleView>>,
    mut cues: MessageReader<ArenaCue>,
    mut sounds: SoundPlayer,
) {
    for &cue in cues.read() {
        match cue {
            ArenaCue::Count(0) => sounds.play(Sound::Start),
            ArenaCue::Count(_) => sounds.play(Sound::Count),
            ArenaCue::Announced => sounds.play(Sound::Trumpet),
            ArenaCue::Tell(Tell::Dust(_)) => sounds.play(Sound::Dust),
            ArenaCue::Tell(Tell::Gaze { .. }) => sounds.play(Sound::Sparkle),
            ArenaCue::Tell(Tell::Noise { is_growl: true, .. }) => sounds.play(Sound::Growl),
            ArenaCue::Tell(Tell::Noise { .. }) => sounds.play(Sound::Snore),
            ArenaCue::Dashed(_) => sounds.play(Sound::Throw),
            ArenaCue::Knocked(_) => sounds.play(Sound::Bump),
            ArenaCue::Paid(_, ..0) => sounds.play(Sound::Hit),
            ArenaCue::Revealed(gladiator) => reveal(gladiator, false, false, &mut sounds),
            ArenaCue::Fate(_, Fate::Ignored) => {}
            ArenaCue::Fate(_, Fate::Died(_)) => sounds.play(Sound::Gasp),
            ArenaCue::Fate(_, Fate::Spared) => sounds.play(Sound::Clang),
            ArenaCue::Fate(_, Fate::FelledHim(_)) => {
                [Sound::Clang, Sound::Cheer].into_iter().for_each(|sound| sounds.play(sound))
            }
            ArenaCue::Paid(..) | ArenaCue::Fate(..) => sounds.play(Sound::Coins),
        }
        let (runner, strength) = match cue {
            ArenaCue::Knocked(runner) => (runner, 0.5),
            ArenaCue::Fate(runner, Fate::Died(_)) => (runner, 1.0),
            _ => continue,
        };
        view.seats.get(runner).inspect(|&&seat| sounds.rumble_seat(seat, strength));
    }
}

/// Plays Classic's sounds. `heard` is whether the last frame was `Waiting`, and `Revealing`.
fn follow_classic(turns: Res<ClassicView>, mut heard: Local<[bool; 2]>, mut sounds: SoundPlayer) {
    let now = [
        matches!(turns.scene, ClassicPhase::Waiting(_)),
        matches!(turns.scene, ClassicPhase::Revealing(_)),
    ];
    match (&turns.scene, std::mem::replace(&mut *heard, now)) {
        (ClassicPhase::Waiting(_), [false, _]) => sounds.play(Sound::Gong),
        (ClassicPhase::Revealing(round), [_, false]) => {
            reveal(
                round.gladiator,
                round.outcome == Outcome::Died,
                round.outcome == Outcome::FelledHim,
                &mut sounds,
            );
        }
        _ => {}
    }
}
