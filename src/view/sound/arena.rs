//! What the arena sounds like: the tells, the shoves and the gladiator.

use bevy::prelude::*;

use super::SoundPlayer;
use crate::{
    content::{Sound, TICKS_PER_SECOND, Ticks},
    replay::Game,
    session::{
        SessionSystems,
        games::{
            classic::{ClassicPhase, ClassicView},
            spectacle::SpectacleView,
        },
        in_workshop, showing,
    },
    sim::arena::{Fate, Gladiator, Outcome, RoundPhase, Tell},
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

#[derive(Default)]
struct Heard {
    tells: usize,
    is_revealed: bool,
    /// The seconds until the first round.
    count: Ticks,
    /// Whether each runner is dashing, and whether reeling.
    runners: Vec<[bool; 2]>,
}

fn follow_spectacle(show: Res<SpectacleView>, mut heard: Local<Heard>, mut sounds: SoundPlayer) {
    let spectacle = show.spectacle();
    let now = Heard {
        tells: spectacle.tells().len(),
        is_revealed: spectacle.act() != RoundPhase::Countdown,
        count: show.prelude.div_ceil(TICKS_PER_SECOND),
        runners: spectacle
            .runners()
            .iter()
            .map(|runner| [runner.is_dashing(), runner.is_reeling()])
            .collect(),
    };
    if now.count != heard.count {
        sounds.play(if now.count > 0 { Sound::Count } else { Sound::Start });
    }
    for (_, tell) in spectacle.tells().iter().skip(heard.tells).take(2) {
        sounds.play(match tell {
            Tell::Dust(_) => Sound::Dust,
            Tell::Gaze { .. } => Sound::Sparkle,
            Tell::Noise { is_growl: true, .. } => Sound::Growl,
            Tell::Noise { .. } => Sound::Snore,
        });
    }
    for ((&chef, [dashes, reels]), [dashed, reeled]) in
        show.seats.iter().zip(&now.runners).zip(&heard.runners)
    {
        if dashes > dashed {
            sounds.play(Sound::Throw);
        }
        if reels > reeled {
            sounds.play(Sound::Bump);
            sounds.rumble_seat(chef, 0.5);
        }
    }
    if let (RoundPhase::Reveal(gladiator), false) = (spectacle.act(), heard.is_revealed) {
        let fates = || {
            show.seats.iter().zip(spectacle.runners()).map(|(&chef, runner)| (chef, runner.fate))
        };
        let fallen: Vec<_> =
            fates().filter(|(_, fate)| matches!(fate, Some(Fate::Died(_)))).collect();
        reveal(
            gladiator,
            !fallen.is_empty(),
            fates().any(|(_, fate)| matches!(fate, Some(Fate::FelledHim(_)))),
            &mut sounds,
        );
        fallen.into_iter().for_each(|(chef, _)| sounds.rumble_seat(chef, 1.0));
    }
    *heard = now;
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
